//! The chain in the bar: the multiplier and the sets on the left, and the set in hand on the right.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Paint, Rect, Sprite};

use crate::rules::arcade::{Arcade, LINKS_IN_A_SET, Prize, SETS_TO_A_FEVER};
use crate::view::art::Art;
use crate::view::hud::{OWN_LEFT, OWN_RIGHT, PADDING, draw_cell, draw_gauge};
use crate::view::palette::{GOLD, SLATE, STEEL, bold, digits};
use crate::view::scene::Scene;

const SET_PITCH: i32 = 26;
const LINK_PITCH: i32 = 52;

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    draw_sets(scene, game, canvas);
    draw_cell(OWN_RIGHT, canvas);
    if game.chain.fever > 0 {
        draw_fever(scene, game, canvas);
    } else {
        canvas.clipped(OWN_RIGHT, |canvas| draw_links(scene, game, canvas));
    }
}

/// What so many sets in a row earn.
pub fn prize_icon(art: &Art, sets: u32) -> &Sprite {
    match Prize::for_sets(sets) {
        Some(Prize::Weapon) => art.sprite("set-weapon"),
        Some(Prize::Fever) => art.sprite("set-fever"),
        None => art.sprite("set-plain"),
    }
}

/// Those that are made are lit, and the next one breathes.
fn draw_sets(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (chain, y) = (game.chain, OWN_LEFT.centre().y);
    let ramp = if chain.multiplier() > 1 { GOLD } else { STEEL };
    let x = OWN_LEFT.x + PADDING;
    scene.view.count(
        if chain.fever > 0 { "fever" } else { "hud-chain" },
        &format_args!("×{}", chain.multiplier()),
        canvas,
    );
    canvas.text("×", x, y + ZOOM, bold(ramp));
    canvas.text(&chain.multiplier().to_string(), x + bold(ramp).font.width("×") + ZOOM, y, digits(ramp));
    let made = if chain.fever > 0 { SETS_TO_A_FEVER } else { chain.sets % SETS_TO_A_FEVER };
    for set in 1..=SETS_TO_A_FEVER {
        let dimness = match set.checked_sub(made + 1) {
            None => 0.0,
            Some(0) => 0.6 + 0.15 * scene.clock.sway(1.0, 0.0),
            Some(_) => 0.85,
        };
        let x = OWN_LEFT.right() - SET_PITCH * (SETS_TO_A_FEVER - set) as i32 - SET_PITCH / 2 - ZOOM;
        canvas.draw_with(prize_icon(scene.art, set), x, y, Paint::PLAIN.tint(SLATE, dimness));
    }
}

/// Four of the kind that is wanted, of which those still to be shot are shadows.
fn draw_links(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (art, chain, middle) = (scene.art, game.chain, OWN_RIGHT.centre());
    let icon = match chain.kind {
        Some(kind) => art.frame(kind.id(), 0),
        None if game.boss.is_some() => art.sprite("link-hit"),
        None => art.sprite("link-any"),
    };
    for link in 0..LINKS_IN_A_SET {
        let x = middle.x + LINK_PITCH * (2 * i32::from(link) + 1 - i32::from(LINKS_IN_A_SET)) / 2;
        canvas.draw_with(
            icon,
            x,
            middle.y,
            Paint::PLAIN.tint(SLATE, if link < chain.links { 0.0 } else { 0.75 }),
        );
    }
}

fn draw_fever(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    const WORD_WIDTH: i32 = 84;
    const LAMPS: i32 = 10;
    let inside = OWN_RIGHT.inset(PADDING);
    canvas.text(&scene.view.tr("fever"), inside.x, inside.centre().y, bold(GOLD));
    let gauge = Rect { x: inside.x + WORD_WIDTH, w: inside.w - WORD_WIDTH, ..inside };
    draw_gauge(gauge, LAMPS, game.chain.fever as f32 / game.fever_ticks() as f32, GOLD, canvas);
}
