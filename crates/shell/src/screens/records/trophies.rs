//! For each game: how much of it is done, its trophies, the time played and the best scores.

use kit::{Paint, Rect, Ui, WIDTH};

use super::decor::{AMBER, Cabinet, DETAILS, HEADING_Y, MARGIN, column, draw_figure, draw_heading};
use super::page::{Door, Page, Turn, Visit};
use super::words;
use crate::screens::hall::{Exhibit, Trophy, board_name, draw_gauge};
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{CYAN, NIGHT, THEME, bold, draw_bar, draw_plate, neon};

const CUPS: Rect = Rect::new(DETAILS.x + 14, DETAILS.y + 14, DETAILS.w - 28, 124);
const FIGURES: Rect = Rect { y: CUPS.bottom() + 8, h: 56, ..CUPS };
const BESTS: Rect = Rect { y: FIGURES.bottom() + 12, h: 154, ..CUPS };
const BEST_HEIGHT: i32 = 22;
const BEST_COLUMNS: usize = 2;

#[derive(Default)]
pub(super) struct TrophiesPage {
    game: usize,
    /// `Some(None)` is the way back.
    focus: Option<Option<usize>>,
}

impl Page for TrophiesPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        let (decor, exhibits) = (visit.decor, visit.exhibits);
        draw_heading(&ui.tr("records-trophies"), ui.canvas);
        let all =
            exhibits.iter().flat_map(|exhibit| Trophy::ALL.map(|trophy| trophy.is_won(exhibit.completion)));
        let count =
            [("won", all.clone().filter(|is_won| *is_won).count().into()), ("all", all.count().into())];
        ui.canvas.text(
            &ui.tr_with("trophies-count", &count),
            WIDTH - MARGIN,
            HEADING_Y + 4,
            bold(18, THEME.accent).right(),
        );
        draw_details(&decor.cabinets[self.game], &exhibits[self.game], visit, ui);
        for (game, exhibit) in exhibits.iter().enumerate() {
            decor.draw_game_row(game, game == self.game, self.focus == Some(Some(game)), ui);
            let row = decor.game_row(game);
            let gauge = Rect::around(row.right() - 80, row.centre().y, 136, 24);
            draw_gauge(gauge, exhibit.completion.percent, decor.cabinets[game].light, ui.canvas);
        }
        draw_bar(ui, &ui.tr("trophies-remark"), AMBER);

        let rows = (0..exhibits.len()).map(|game| Button::new(Some(game), decor.game_row(game), Face::Own));
        let all: Vec<_> = rows.chain([Button::back(None, ui.tr("ui-back"))]).collect();
        let pressed = buttons::show(&all, &mut self.focus, ui);
        self.game = self.focus.flatten().unwrap_or(self.game);
        (pressed == Some(None) || buttons::goes_back(ui)).then(|| Turn::back_to(Door::Trophies))
    }
}

fn draw_details(cabinet: &Cabinet, exhibit: &Exhibit, visit: &Visit, ui: &mut Ui) {
    draw_plate(ui.canvas, DETAILS, cabinet.light, 0.3);
    for (index, trophy) in Trophy::ALL.into_iter().enumerate() {
        let (area, is_won) = (column(CUPS, index, Trophy::ALL.len(), 8), trophy.is_won(exhibit.completion));
        let light = if trophy == Trophy::Ending { CYAN } else { AMBER };
        ui.canvas.rounded(area, 10, NIGHT.alpha(0.6));
        if is_won {
            visit.decor.draw_glow(
                Rect { w: 112, ..area },
                light.alpha(0.55 + 0.2 * ui.pulse(2.4)),
                ui.canvas,
            );
        }
        let paint = Paint::PLAIN.tint(THEME.edge.mix(NIGHT, 0.55), if is_won { 0.0 } else { 0.88 });
        ui.canvas.draw_with(visit.decor.art.sprite(trophy.id()), area.x + 54, area.bottom() - 10, paint);
        let words = Rect::new(area.x + 108, area.y + 38, area.w - 116, area.h);
        ui.canvas.text(
            &ui.tr(trophy.id()),
            words.x,
            area.y + 22,
            bold(19, if is_won { light } else { THEME.dim }),
        );
        if cabinet.text.has(trophy.id()) {
            ui.canvas.paragraph(
                &cabinet.text.tr(trophy.id()),
                words,
                neon(13, if is_won { THEME.ink } else { THEME.dim }),
            );
        }
    }
    let diary = &visit.keeper.diary;
    let dailies: Vec<_> = diary.dailies.first_tries().filter(|(game, _)| *game == cabinet.id).collect();
    let won = dailies.iter().filter(|(_, showing)| showing.is_won).count();
    let figures = [
        (ui.tr("trophies-done"), format!("{}%", exhibit.completion.percent)),
        (ui.tr("records-time"), words::duration(diary.seconds_in(cabinet.id))),
        (ui.tr("calendar-won"), format!("{won}/{}", dailies.len())),
    ];
    for (index, (label, value)) in figures.iter().enumerate() {
        draw_figure(label, value, column(FIGURES, index, figures.len(), 8), ui.canvas);
    }
    draw_bests(cabinet, exhibit, ui);
}

fn draw_bests(cabinet: &Cabinet, exhibit: &Exhibit, ui: &mut Ui) {
    let stages = cabinet.game.stages();
    let named = exhibit
        .leaders
        .iter()
        .filter_map(|(board, best)| Some((board_name(board, &stages, &cabinet.text)?, best)));
    let mut bests: Vec<_> = named.collect();
    bests.sort_by_key(|((order, _), _)| *order);
    if bests.is_empty() {
        let middle = BESTS.centre();
        return ui.canvas.text(&ui.tr("hall-no-best"), middle.x, middle.y, neon(16, THEME.dim).centred());
    }
    let rows = (BESTS.h / BEST_HEIGHT) as usize;
    for (index, ((_, name), best)) in bests.into_iter().take(rows * BEST_COLUMNS).enumerate() {
        let area = column(BESTS, index % BEST_COLUMNS, BEST_COLUMNS, 8);
        let line =
            Rect { y: area.y + (index / BEST_COLUMNS) as i32 * BEST_HEIGHT, h: BEST_HEIGHT - 2, ..area };
        let (y, score) =
            (line.centre().y, bold(14, THEME.accent).right().sprite(&ui.view.text.number(best.score)));
        ui.canvas.rounded(line, 6, NIGHT.alpha(0.45));
        ui.canvas.text(&name, line.x + 8, y, neon(13, THEME.ink).fit(line.w - score.width() - 68));
        ui.canvas.draw(&score, line.right() - 50, y);
        ui.canvas.text(&best.name, line.right() - 6, y, neon(12, THEME.dim).right().fit(40));
    }
}
