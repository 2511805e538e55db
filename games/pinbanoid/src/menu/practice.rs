//! Choosing a stage that has been reached, with both its halves shown.

use kit::pixel_art::{GOLD, INK, PINK, SLATE, STEEL, bold, small};
use kit::{Color, Focus, Next, Paint, Rect, Style, Ui, WIDTH, vec2};

use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::Setup;
use crate::stages::{STAGES, Stage};
use crate::view::palette::{TEAL, THEME, digits, heading};
use crate::view::{Art, draw_miniature, draw_panel};

const TABLE: Rect = Rect::new(84, 196, 224, 280);
const FIELD: Rect = Rect::new(324, 196, 336, 280);

pub(super) fn show(focus: &mut Focus, progress: &Progress, art: &Art, ui: &mut Ui) -> Option<Step> {
    const LEFT_X: i32 = 84;
    const BUTTON_PITCH: i32 = 80;
    const BUTTONS_Y: i32 = 92;
    const BUTTON_WIDTH: i32 = 72;
    const BUTTON_HEIGHT: i32 = 48;
    const HEADING_Y: i32 = 44;
    const NOTE_Y: i32 = 518;
    let places: Vec<_> = (0..STAGES as i32)
        .map(|index| Rect::new(LEFT_X + BUTTON_PITCH * index, BUTTONS_Y, BUTTON_WIDTH, BUTTON_HEIGHT))
        .collect();
    let picked = focus.update(ui, &places);
    ui.canvas.text(&ui.tr("menu-practice"), WIDTH / 2, HEADING_Y, heading(GOLD));
    for (index, place) in places.iter().enumerate() {
        let (is_focused, middle) = (index == focus.index, place.centre());
        THEME.plate(ui.canvas, place.inset(-2), if is_focused { Color::WHITE } else { INK });
        THEME.plate(ui.canvas, *place, if is_focused { GOLD.dark } else { STEEL.dark });
        THEME.plate(
            ui.canvas,
            Rect { h: place.h - 4, ..*place },
            if is_focused { GOLD.light } else { SLATE },
        );
        let style = if is_focused { Style::new(kit::Font::Digits(2), INK) } else { digits(TEAL) };
        if index <= progress.furthest() {
            ui.canvas.text(&(index + 1).to_string(), middle.x, middle.y - 2, style.centred());
        } else {
            ui.canvas.draw(art.sprite("lock"), middle.x, middle.y - 2);
        }
    }
    let is_reached = focus.index <= progress.furthest();
    draw_preview(is_reached.then_some(focus.index), art, ui);
    ui.canvas.text(&ui.tr("practice-note"), WIDTH / 2, NOTE_Y, small(STEEL.glint).centred());
    if ui.back_button(&THEME) {
        return Some(Step::Turn(Screen::Title));
    }
    let index = picked?;
    ui.cues.sound(if is_reached { "ui-confirm" } else { "ui-deny" });
    is_reached.then_some(Step::Ask(Next::Start(Setup::Practice(index))))
}

fn draw_preview(index: Option<usize>, art: &Art, ui: &mut Ui) {
    const NAME_Y: i32 = 170;
    const IDEA_RIGHT_X: i32 = 876;
    const PADDING: i32 = 8;
    const MINIATURE_SCALE: f32 = 0.5;
    const BALL_LIFT: i32 = 38;
    const PADDLE_LIFT: i32 = 30;
    [TABLE, FIELD].into_iter().for_each(|panel| draw_panel(ui.canvas, panel, 0));
    let Some(index) = index else {
        ui.canvas.text(&ui.tr("practice-locked"), TABLE.x, NAME_Y, bold(STEEL));
        for middle in [TABLE, FIELD].map(Rect::centre) {
            ui.canvas.draw_with(art.sprite("virus"), middle.x, middle.y, Paint::PLAIN.tint(SLATE, 0.8));
        }
        return;
    };
    ui.canvas.text(&ui.tr(&format!("stage-{}", index + 1)), TABLE.x, NAME_Y, bold(PINK));
    ui.canvas.text(&ui.tr(&format!("idea-{}", index + 1)), IDEA_RIGHT_X, NAME_Y, small(Color::WHITE).right());
    ui.canvas.draw(art.miniature(index), TABLE.x + PADDING, TABLE.y + PADDING);
    let stage = Stage::built_in(index);
    for (layout, panel) in [(&stage.table, TABLE), (&stage.field, FIELD)] {
        draw_miniature(layout, vec2(panel.x as f32, panel.y as f32) + 8.0, MINIATURE_SCALE, art, ui.canvas);
    }
    ui.canvas.draw(art.cast.sprite("ball"), FIELD.centre().x + 6, FIELD.bottom() - BALL_LIFT);
    ui.canvas.fill(
        Rect::around(FIELD.centre().x, FIELD.bottom() - PADDLE_LIFT, 44, 6),
        crate::view::palette::RED.base,
    );
    ui.canvas.fill(Rect::around(FIELD.centre().x, FIELD.bottom() - PADDLE_LIFT, 32, 6), STEEL.glint);
}
