//! The chart of Arcade's stages, with the best grade of each. A finished sector, or any stage of it, can be picked.

use kit::{Clock, Focus, Next, Rect, RowState, Ui};

use super::screen::{Mode, Screen, Step};
use crate::progress::Progress;
use crate::rules::{ArcadeSetup, ArcadeStage, Loop, Setup};
use crate::stages::{SECTORS, STAGES_IN_A_SECTOR};
use crate::view::palette::{STEEL, THEME, bold, ramp_of_grade};
use crate::view::{self, Art, MIDDLE_X, Sky};

const PANEL: Rect = Rect::new(40, 70, 880, 400);
const SECTOR_CELL: Rect = Rect::new(PANEL.x + 24, PANEL.y + 44, 250, 48);
const STAGE_CELL: Rect = Rect { x: SECTOR_CELL.right() + 10, w: 88, ..SECTOR_CELL };
const PITCH: (i32, i32) = (96, 58);
const NOTE_Y: i32 = PANEL.bottom() - 38;
const PADDING: i32 = 14;

/// A sector, and one of its stages or else all of them.
#[derive(Clone, Copy)]
struct Cell {
    sector: usize,
    place: Option<usize>,
}

impl Cell {
    fn area(self) -> Rect {
        let first = self.place.map_or(SECTOR_CELL, |place| STAGE_CELL.shifted(PITCH.0 * place as i32, 0));
        first.shifted(0, PITCH.1 * self.sector as i32)
    }

    fn first(self) -> ArcadeStage {
        ArcadeStage::at(self.sector, self.place.unwrap_or(0))
    }

    fn last(self) -> ArcadeStage {
        if self.place.is_some() { self.first() } else { self.first().last_of_sector() }
    }
}

pub(super) fn show(
    focus: &mut Focus,
    lap: Loop,
    progress: &Progress,
    art: &Art,
    ui: &mut Ui,
) -> Option<Step> {
    let row = |sector| {
        [None].into_iter().chain((0..STAGES_IN_A_SECTOR).map(Some)).map(move |place| Cell { sector, place })
    };
    let cells = Vec::from_iter((0..SECTORS.len()).flat_map(row));
    let is_picked = focus.update(ui, &Vec::from_iter(cells.iter().map(|cell| cell.area()))).is_some();
    let (focused, is_open) = (cells[focus.index], progress.has_finished(lap, cells[focus.index].sector));

    view::draw_scenery(
        art,
        Sky::of_sector(if is_open { focused.sector } else { 0 }),
        Clock::new(ui.tick, 1.0),
        ui.canvas,
    );
    THEME.draw_titled_panel(ui.canvas, PANEL, &ui.tr("mode-practice"));
    cells
        .iter()
        .enumerate()
        .for_each(|(index, &cell)| draw_cell(cell, index == focus.index, lap, progress, ui));
    let note = match focused.place {
        _ if !is_open => ui.tr("practice-shut"),
        Some(_) => {
            let name = ui.tr(&format!("stage-{}", focused.first().id()));
            let best = progress.best(lap, focused.first()).map(|best| ui.view.text.number(best.score));
            best.map_or(name.clone(), |best| {
                format!("{name} · {}", ui.tr_with("menu-best", &[("score", best.into())]))
            })
        }
        None => ui.tr("practice-sector"),
    };
    ui.canvas.text(
        &note,
        MIDDLE_X,
        NOTE_Y,
        THEME.text().color(if is_open { THEME.accent } else { THEME.dim }).centred(),
    );

    if is_picked {
        ui.cues.sound(if is_open { "ui-confirm" } else { "ui-deny" });
    }
    let setup = Setup::Arcade(ArcadeSetup { lap, ..ArcadeSetup::between(focused.first(), focused.last()) });
    let start = (is_picked && is_open).then_some(Step::Ask(Next::Start(setup)));
    ui.back_button(&THEME).then_some(Step::Turn(Screen::Mode(Mode::Arcade))).or(start)
}

fn draw_cell(cell: Cell, is_focused: bool, lap: Loop, progress: &Progress, ui: &mut Ui) {
    let (area, y) = (cell.area(), cell.area().centre().y);
    let style =
        THEME.draw_row(ui.canvas, area, RowState::new(is_focused, progress.has_finished(lap, cell.sector)));
    if cell.place.is_none() {
        let name = ui.tr(&format!("sector-{}", SECTORS[cell.sector].id));
        return ui.canvas.text(&name, area.x + PADDING, y, style.fit(area.w - 2 * PADDING));
    }
    ui.canvas.text(&cell.first().id(), area.x + PADDING, y, THEME.small_text().color(style.ink()));
    let (letter, ramp) = progress
        .best(lap, cell.first())
        .map(|best| best.grade)
        .map_or(("-", STEEL), |grade| (grade.letter(), ramp_of_grade(grade)));
    ui.canvas.text(letter, area.right() - PADDING, y, bold(ramp).right());
}
