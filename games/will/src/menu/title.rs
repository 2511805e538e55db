//! The title screen, with the main menu.

use kit::{Focus, Next, Paint, Rect, sway, vec2};

use super::destination::{Destination, Purpose, Step};
use super::page::Page;
use super::script;
use crate::rules::Chapter;
use crate::view::MIDDLE_X;
use crate::view::palette::{LILAC, PAPER, THEME, outlined, plain};

const LABELS: [&str; 6] =
    ["menu-story", "menu-levels", "menu-songs", "menu-options", "menu-credits", "menu-exit"];
const FIRST_BUTTON: Rect = Rect::new(MIDDLE_X - 140, 240, 280, 44);
const BUTTON_PITCH: i32 = 48;
/// Of the title's music.
const BEAT_SECONDS: f32 = 60.0 / 126.0;

pub(super) fn show(focus: &mut Focus, page: &mut Page) -> Option<Step> {
    const ARROW_GAP: i32 = 24;
    const ARROW_SWAY_PIXELS: f32 = 6.0;
    const ARROW_SWAY_SECONDS: f32 = 0.8;
    draw_picture(page);
    let places: Vec<_> =
        (0..LABELS.len() as i32).map(|row| FIRST_BUTTON.shifted(0, row * BUTTON_PITCH)).collect();
    let (ui, props) = (&mut *page.ui, page.art.props());
    let picked = focus.update(ui, &places);
    for (index, (place, label)) in places.iter().zip(LABELS).enumerate() {
        let (sprite, style) = match index == focus.index {
            true => (props.sprite("button-on"), outlined(21, PAPER)),
            false => (props.sprite("button"), plain(19, LILAC.mix(PAPER, 0.5)).centred()),
        };
        ui.canvas.draw(sprite, place.centre().x, place.centre().y);
        ui.canvas.text(&ui.tr(label), place.centre().x, place.centre().y, style);
    }
    let arrow = places[focus.index];
    ui.canvas.draw(
        props.sprite("arrow"),
        arrow.x - ARROW_GAP + (ARROW_SWAY_PIXELS * ui.pulse(ARROW_SWAY_SECONDS)) as i32,
        arrow.centre().y,
    );
    if ui.back_button(&THEME) {
        return Some(Step::Ask(Next::Exit));
    }
    let picked = picked?;
    ui.cues.sound("ui-confirm");
    Some(Step::Turn(match LABELS[picked] {
        "menu-story" if !page.progress.has_cleared(Chapter::Intro) => {
            Destination::Scenes(script::OPENING, None)
        }
        "menu-story" => Destination::MapAt(page.progress.frontier(), Purpose::Story),
        "menu-levels" => Destination::MapAt(page.progress.frontier(), Purpose::Levels),
        "menu-songs" => Destination::Songs,
        "menu-options" => Destination::Options,
        "menu-credits" => Destination::Credits,
        _ => return Some(Step::Ask(Next::Exit)),
    }))
}

fn draw_picture(page: &mut Page) {
    const NOTES_X: f32 = 230.0;
    const NOTE_DRIFT_PIXELS: f32 = 90.0;
    const NOTES_Y: f32 = 320.0;
    const NOTE_RISE_PIXELS: f32 = 120.0;
    const WILL: kit::Vec2 = vec2(190.0, 420.0);
    const TITLE_Y: i32 = 120;
    const TITLE_BOB_PIXELS: f32 = 4.0;
    let (canvas, art, seconds) = (&mut *page.ui.canvas, &*page.art, page.seconds);
    canvas.draw(art.title().sprite("title-backdrop"), 0, 0);
    for note in 0..5 {
        let rise = (seconds * 0.2 + note as f32 / 5.0).fract();
        let at = vec2(
            NOTES_X + NOTE_DRIFT_PIXELS * rise + 16.0 * sway(rise * 2.0 + note as f32 * 0.3),
            NOTES_Y - NOTE_RISE_PIXELS * rise,
        );
        canvas.draw_at(art.props().frame("note", 2, note as f32), at, Paint::PLAIN.opacity(sway(rise / 2.0)));
    }
    let bounce = 0.03 * sway(seconds / BEAT_SECONDS);
    let will = art.will(page.progress.gender).sprite("will-portrait");
    canvas.draw_turned(will, WILL, vec2(1.0 - bounce, 1.0 + bounce), 0.0, Paint::PLAIN);
    canvas.draw(
        art.title().sprite("title"),
        MIDDLE_X,
        TITLE_Y + (TITLE_BOB_PIXELS * sway(seconds / (8.0 * BEAT_SECONDS))) as i32,
    );
}
