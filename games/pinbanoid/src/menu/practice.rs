//! Choosing a lesson, or a stage or field that has been reached.

use kit::pixel_art::{GOLD, GREEN, INK, PINK, SLATE, STEEL, bold, small};
use kit::{Color, Focus, Next, Rect, Style, Ui, WIDTH, ivec2};

use super::preview::{self, FIELD_SIZE, TABLE_SIZE};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Goal, Route, Setup, Technique};
use crate::stages::{self, FIELDS, STAGES, Stage};
use crate::view::palette::{TEAL, THEME, heading};
use crate::view::{Art, draw_panel};

const LEFT_X: i32 = 100;
const GRID_WIDTH: i32 = 840;
const COLUMNS: usize = 20;
const ROW_YS: [i32; 4] = [62, 102, 142, 174];
const NAME_Y: i32 = 226;
/// Clear of the back button.
const PREVIEW_X: i32 = 142;
const PREVIEW_Y: i32 = 244;

#[derive(Clone, Copy)]
enum Choice {
    Lesson(Technique),
    /// Counted from 0.
    Stage(usize),
    Field(usize),
}

impl Choice {
    /// The stages first, since there the focus starts.
    fn all() -> Vec<Self> {
        let lessons = Technique::ALL.map(Self::Lesson);
        (0..STAGES).map(Self::Stage).chain((0..FIELDS).map(Self::Field)).chain(lessons).collect()
    }

    fn place(self) -> Rect {
        let (row, column, columns) = match self {
            Self::Lesson(technique) => (0, technique as usize, Technique::ALL.len()),
            Self::Stage(index) => (1, index, COLUMNS),
            Self::Field(index) => (2 + index / COLUMNS, index % COLUMNS, COLUMNS),
        };
        let pitch = GRID_WIDTH / columns as i32;
        Rect::new(LEFT_X + pitch * column as i32, ROW_YS[row], pitch - 4, 28)
    }

    fn is_open(self, progress: &Progress) -> bool {
        match self {
            Self::Lesson(_) => true,
            Self::Stage(index) => index <= progress.furthest(),
            Self::Field(index) => index <= progress.furthest_field(),
        }
    }

    fn setup(self) -> Setup {
        match self {
            Self::Lesson(technique) => Setup::Lesson(technique),
            Self::Stage(index) => Setup::Practice(index),
            Self::Field(from) => Setup::Along { route: Route::Paddle, from, goal: Goal::OneStage },
        }
    }
}

pub(super) fn show(focus: &mut Focus, progress: &Progress, art: &Art, ui: &mut Ui) -> Option<Step> {
    const HEADING_Y: i32 = 32;
    let choices = Choice::all();
    let picked = focus.update(ui, &Vec::from_iter(choices.iter().map(|choice| choice.place())));
    let focused = choices[focus.index];
    let theme = if let Choice::Stage(index) = focused { index.min(progress.furthest()) } else { 0 };
    ui.canvas.draw(art.sky(theme), 0, 0);
    ui.canvas.text(&ui.tr("menu-practice"), WIDTH / 2, HEADING_Y, heading(GOLD));
    for (y, label) in ROW_YS.into_iter().zip(["practice-lessons", "practice-stages", "practice-fields"]) {
        ui.canvas.text(&ui.tr(label), LEFT_X - 10, y + 14, small(TEAL.light).right());
    }
    for (index, choice) in choices.iter().enumerate() {
        draw_button(*choice, index == focus.index, progress, art, ui);
    }
    draw_preview(focused, focused.is_open(progress), art, ui);
    if ui.back_button(&THEME) {
        return Some(Step::Turn(Screen::Title));
    }
    let choice = choices[picked?];
    ui.cues.sound(if choice.is_open(progress) { "ui-confirm" } else { "ui-deny" });
    choice.is_open(progress).then(|| Step::Ask(Next::Start(choice.setup())))
}

fn draw_button(choice: Choice, is_focused: bool, progress: &Progress, art: &Art, ui: &mut Ui) {
    let (place, middle) = (choice.place(), choice.place().centre());
    let [rim, edge, face] =
        if is_focused { [Color::WHITE, GOLD.dark, GOLD.light] } else { [INK, STEEL.dark, SLATE] };
    THEME.plate(ui.canvas, place.inset(-2), rim);
    THEME.plate(ui.canvas, place, edge);
    THEME.plate(ui.canvas, Rect { h: place.h - 2, ..place }, face);
    let (label, color) = match choice {
        _ if !choice.is_open(progress) => return ui.canvas.draw(art.sprite("lock"), middle.x, middle.y),
        Choice::Lesson(technique) => (
            ui.tr(&format!("lesson-{}", technique.id())),
            if progress.has_learnt(technique) { GREEN.light } else { Color::WHITE },
        ),
        Choice::Stage(index) | Choice::Field(index) => ((index + 1).to_string(), TEAL.glint),
    };
    let style = Style::new(THEME.small_font, if is_focused { INK } else { color });
    ui.canvas.text(&label, middle.x, middle.y, style.centred().fit(place.w - 4));
}

fn draw_preview(choice: Choice, is_open: bool, art: &Art, ui: &mut Ui) {
    const GAP: i32 = 16;
    let table = ivec2(PREVIEW_X, PREVIEW_Y);
    let field = table + ivec2(TABLE_SIZE.x + GAP, 0);
    let field_panel = Rect::between(field, field + FIELD_SIZE);
    let (name, idea) = match choice {
        _ if !is_open => {
            preview::draw_locked(Rect::between(table, table + TABLE_SIZE), art, ui.canvas);
            preview::draw_locked(field_panel, art, ui.canvas);
            return ui.canvas.text(&ui.tr("practice-locked"), PREVIEW_X, NAME_Y, bold(STEEL));
        }
        Choice::Lesson(technique) => {
            preview::draw_table(0, table, art, ui.canvas);
            draw_panel(ui.canvas, field_panel, 0);
            let words = ["how", "why"].map(|part| ui.tr(&format!("lesson-{}-{part}", technique.id())));
            ui.canvas.paragraph(&words.join(" "), field_panel.inset(GAP + 4), small(Color::WHITE).as_typed());
            (format!("lesson-{}", technique.id()), "practice-note".to_owned())
        }
        Choice::Stage(index) => {
            preview::draw_table(index, table, art, ui.canvas);
            preview::draw_field(Stage::built_in(index), field, art, ui.canvas);
            (format!("stage-{}", stages::id(index)), format!("idea-{}", stages::id(index)))
        }
        Choice::Field(index) => {
            preview::draw_field(Stage::built_in_field(index), table, art, ui.canvas);
            (format!("stage-{}", stages::field_id(index)), format!("idea-{}", stages::field_id(index)))
        }
    };
    ui.canvas.text(&ui.tr(&name), PREVIEW_X, NAME_Y, bold(PINK));
    ui.canvas.text(&ui.tr(&idea), LEFT_X + GRID_WIDTH - 4, NAME_Y, small(Color::WHITE).right());
}
