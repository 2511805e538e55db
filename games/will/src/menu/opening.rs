//! The three screens before the menu: the maker, the technologies and the age notice.

use std::cell::Cell;

use kit::{Color, Paint, Rect, ease_out, sway, vec2};

use super::destination::{Destination, Step};
use super::page::Page;
use crate::view::MIDDLE_X;
use crate::view::palette::{GOLD, INK, LILAC, MINT, PAPER, PINK, THEME, heading, plain};

const SCREENS: usize = 3;
const SCREEN_SECONDS: f32 = 2.2;
const TECHNOLOGIES: [(&str, &str, Color); 4] =
    [("Rust", "code", GOLD), ("winit", "window", MINT), ("resvg", "art", PINK), ("cpal", "sound", LILAC)];

thread_local! {
    // The menu is made anew for each visit, and these screens show once each launch.
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn first_screen() -> Destination {
    if HAS_OPENED.replace(true) { Destination::Title } else { Destination::Opening(0) }
}

pub(super) fn show(number: usize, page: &mut Page) -> Option<Step> {
    const DUSK: Color = Color::hex(0x3a2260);
    const NOTES: i32 = 16;
    const RISE_TICKS: f32 = 900.0;
    const NOTE_PITCH: f32 = 60.0;
    const NOTES_FROM_Y: f32 = 560.0;
    const RISE_PIXELS: f32 = 580.0;
    page.ui.canvas.gradient(Rect::SCREEN, INK.mix(Color::BLACK, 0.5), DUSK);
    for note in 0..NOTES {
        let rise = (page.ui.tick as f32 / RISE_TICKS + note as f32 * 0.381).fract();
        let at = vec2(
            30.0 + NOTE_PITCH * note as f32 + 10.0 * sway(rise * 3.0),
            NOTES_FROM_Y - RISE_PIXELS * rise,
        );
        page.ui.canvas.draw_at(
            page.art.props().frame("note", 2, note as f32),
            at,
            Paint::PLAIN.opacity(0.18),
        );
    }
    match number {
        0 => draw_maker(page),
        1 => draw_technologies(page),
        _ => draw_age_notice(page),
    }
    let ui = &mut *page.ui;
    ui.foot_button(&ui.view.prompts.confirm, &ui.tr("ui-skip"), &THEME);
    let next = if ui.nav.back { SCREENS } else { number + 1 };
    let screen = if next < SCREENS { Destination::Opening(next) } else { Destination::Title };
    (ui.nav.skips() || page.seconds >= SCREEN_SECONDS).then_some(Step::Turn(screen))
}

fn draw_maker(page: &mut Page) {
    const ENTRY_SECONDS: f32 = 0.6;
    const FROM_Y: f32 = 270.0;
    const RISE_PIXELS: f32 = 30.0;
    const PRESENTS_Y: i32 = 372;
    let (ui, shown) = (&mut *page.ui, ease_out(page.seconds / ENTRY_SECONDS));
    let at = vec2(MIDDLE_X as f32, FROM_Y - RISE_PIXELS * shown);
    ui.canvas.draw_at(page.art.title().sprite("maker"), at, Paint::PLAIN.opacity(0.3 + shown));
    ui.canvas.text(&ui.tr("opening-presents"), MIDDLE_X, PRESENTS_Y, plain(22, LILAC).centred());
}

fn draw_technologies(page: &mut Page) {
    const HEADING_Y: i32 = 110;
    const DROP_PIXELS: f32 = 24.0;
    const FIRST_CARD_DX: i32 = 315;
    const CARD_PITCH: i32 = 210;
    const CARDS_Y: i32 = 270;
    const CARD_WIDTH: i32 = 190;
    const CARD_HEIGHT: i32 = 210;
    const EMBLEM_DY: i32 = 72;
    const NAME_DY: i32 = 150;
    const USE_DY: i32 = 182;
    const REMARK_Y: i32 = 424;
    let ui = &mut *page.ui;
    ui.canvas.text(&ui.tr("opening-made-with"), MIDDLE_X, HEADING_Y, heading(34));
    for (index, (name, use_of_it, color)) in (0..).zip(TECHNOLOGIES) {
        let drop = DROP_PIXELS * (1.0 - ease_out(page.seconds * 3.0 - index as f32 * 0.25));
        let card = Rect::around(
            MIDDLE_X - FIRST_CARD_DX + CARD_PITCH * index,
            CARDS_Y + drop as i32,
            CARD_WIDTH,
            CARD_HEIGHT,
        );
        kit::Theme { edge: color, ..THEME }.draw_card(ui.canvas, card);
        ui.canvas.draw(
            page.art.title().sprite(&format!("emblem-{}", name.to_lowercase())),
            card.centre().x,
            card.y + EMBLEM_DY,
        );
        ui.canvas.text(name, card.centre().x, card.y + NAME_DY, plain(26, PAPER).fading_to(color).centred());
        ui.canvas.text(
            &ui.tr(&format!("technology-{use_of_it}")),
            card.centre().x,
            card.y + USE_DY,
            plain(16, LILAC).centred().fit(card.w - 20),
        );
    }
    ui.canvas.text(&ui.tr("opening-synthesised"), MIDDLE_X, REMARK_Y, plain(17, PAPER).centred());
}

fn draw_age_notice(page: &mut Page) {
    const BADGE_Y: i32 = 200;
    const HEADING_Y: i32 = 342;
    const REMARK_Y: i32 = 388;
    let ui = &mut *page.ui;
    ui.canvas.draw(page.art.title().sprite("all-ages"), MIDDLE_X, BADGE_Y);
    ui.canvas.text(&ui.tr("opening-all-ages"), MIDDLE_X, HEADING_Y, heading(34));
    ui.canvas.text(&ui.tr("opening-no-rating"), MIDDLE_X, REMARK_Y, plain(17, LILAC).centred());
}
