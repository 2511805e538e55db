//! Arcade's own readings: the chain in the bar, a boss's health under it, and weapons and time on the ground.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Rect, TICKS_PER_SECOND, WIDTH};

use crate::rules::arcade::{Arcade, LINKS_IN_A_SET, Prize, SETS_TO_A_FEVER};
use crate::rules::{CEILING_Y, Hue, Phase, Ship};
use crate::stages::boss_plan::BOSS_PHASES;
use crate::view::hints::CAPTION_Y;
use crate::view::hud::{OWN, PADDING, draw_cell, draw_gauge};
use crate::view::layout::MIDDLE_X;
use crate::view::palette::{GOLD, INK, SILVER, SLATE, STEEL, THEME, bold, digits, ramp_of, small};
use crate::view::scene::Scene;

const PORTRAIT: Rect = Rect { w: 56, ..OWN };
const LINKS: Rect = Rect::new(PORTRAIT.right() + 2, OWN.y + 6, 98, 10);
const SETS: Rect = Rect::new(LINKS.x, OWN.y + 19, 100, 12);
/// At the ground's two ends.
const CORNERS: [Rect; 2] =
    [Rect::around(74, CAPTION_Y, 140, 22), Rect::around(WIDTH - 74, CAPTION_Y, 140, 22)];

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    draw_chain(scene, game, canvas);
    if scene.field.phase != Phase::Battle {
        return draw_upgrades(scene, game, canvas);
    }
    draw_boss_health(game, canvas);
    for (ship, corner) in scene.field.ships.iter().zip(CORNERS) {
        draw_weapon(scene, game, ship, corner, canvas);
    }
    if scene.field.ships.len() == 1 && !game.plan().is_bonus() {
        draw_time(scene, game, CORNERS[1], canvas);
    }
}

/// The kind that is wanted, the links of its set, the sets on the way to a fever, and the multiplier.
fn draw_chain(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (chain, middle) = (game.chain, PORTRAIT.centre());
    draw_cell(OWN, canvas);
    match chain.kind {
        _ if chain.fever > 0 => {
            canvas.draw(scene.art.frame("saucer", scene.clock.frame(0.4, 0.0)), middle.x, middle.y)
        }
        Some(kind) => {
            canvas.clipped(PORTRAIT, |canvas| canvas.draw(scene.art.frame(kind.id(), 0), middle.x, middle.y))
        }
        None => canvas.text(&scene.view.tr("hud-any"), middle.x, middle.y, small(STEEL.light).centred()),
    }
    if chain.fever > 0 {
        canvas.text(&scene.view.tr("fever"), SETS.centre().x, LINKS.centre().y, small(GOLD.light).centred());
        draw_gauge(SETS, 10, chain.fever as f32 / game.fever_ticks() as f32, GOLD, canvas);
    } else {
        let ramp = chain.kind.map_or(SILVER, |kind| ramp_of(Hue::Enemy(kind)));
        draw_gauge(
            LINKS,
            LINKS_IN_A_SET.into(),
            f32::from(chain.links) / f32::from(LINKS_IN_A_SET),
            ramp,
            canvas,
        );
        draw_sets(scene, chain.sets % SETS_TO_A_FEVER, canvas);
    }
    let (times, right) = (chain.multiplier().to_string(), OWN.right() - PADDING + ZOOM);
    let ramp = if chain.multiplier() > 1 { GOLD } else { STEEL };
    canvas.text(&times, right, middle.y, digits(ramp).right());
    canvas.text("×", right - digits(ramp).font.width(&times) - ZOOM, middle.y + ZOOM, bold(ramp).right());
}

fn draw_sets(scene: &Scene, made: u32, canvas: &mut Canvas) {
    let pitch = SETS.w / SETS_TO_A_FEVER as i32;
    for set in 1..=SETS_TO_A_FEVER {
        let icon = match Prize::for_sets(set) {
            Some(Prize::Weapon) => scene.art.sprite("set-weapon"),
            Some(Prize::Fever) => scene.art.sprite("set-fever"),
            None => scene.art.sprite("set-plain"),
        };
        let paint = Paint::PLAIN.tint(STEEL.dark, if set <= made { 0.0 } else { 0.85 });
        canvas.draw_with(icon, SETS.x + pitch * set as i32 - pitch / 2, SETS.centre().y, paint);
    }
}

/// A bar for each phase; the rightmost is the first to go.
fn draw_boss_health(game: &Arcade, canvas: &mut Canvas) {
    const BAR: Rect = Rect::new(MIDDLE_X - 240, CEILING_Y as i32 + 8, 156, 6);
    const PITCH: i32 = 162;
    let (Some(boss), Some(plan)) = (&game.boss, game.plan().boss_plan()) else { return };
    for phase in 0..BOSS_PHASES {
        let parts = boss.parts.iter().zip(plan.parts).filter(|(_, plan)| plan.phase == phase);
        let (left, whole) = parts.fold((0, 0), |sums, (part, plan)| {
            (sums.0 + i32::from(part.health), sums.1 + i32::from(plan.health))
        });
        let bar = BAR.shifted(PITCH * (BOSS_PHASES - 1 - phase) as i32, 0);
        canvas.fill(bar.inset(-ZOOM), INK);
        canvas.fill(bar, SLATE);
        canvas.fill(
            Rect { w: bar.w * left / whole, ..bar },
            if phase == boss.phase { GOLD.light } else { SILVER.base },
        );
    }
}

fn draw_upgrades(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    const FIRST_X: i32 = 24;
    const PITCH: usize = 38;
    for (upgrade, x) in game.upgrades.iter().zip((FIRST_X..).step_by(PITCH)) {
        canvas.draw(scene.art.sprite(&format!("upgrade-{}", upgrade.id())), x, CAPTION_Y - 2 * ZOOM);
    }
}

fn draw_weapon(scene: &Scene, game: &Arcade, ship: &Ship, area: Rect, canvas: &mut Canvas) {
    const ICON_WIDTH: i32 = 30;
    let Some((weapon, rounds)) = ship.weapon else { return };
    let (ramp, y) = (ramp_of(Hue::Weapon(weapon)), area.centre().y);
    THEME.plate(canvas, area, INK);
    canvas.draw(scene.art.sprite(&format!("weapon-{}", weapon.id())), area.x + ICON_WIDTH / 2, y);
    canvas.text(
        &scene.view.tr(&format!("weapon-{}", weapon.id())),
        area.x + ICON_WIDTH,
        y,
        small(ramp.light),
    );
    if game.plan().lent_weapon().is_none() {
        canvas.text(&format!("×{rounds}"), area.right() - PADDING, y, bold(ramp).right());
    }
}

/// What is left of the stage's par.
fn draw_time(scene: &Scene, game: &Arcade, area: Rect, canvas: &mut Canvas) {
    let left = kit::ticks(game.plan().par).saturating_sub(game.tally.ticks).div_ceil(TICKS_PER_SECOND);
    let (color, y) = (if left > 0 { Color::WHITE } else { STEEL.base }, area.centre().y);
    THEME.plate(canvas, area, INK);
    canvas.text(&scene.view.tr("hud-par"), area.x + PADDING, y, small(STEEL.light));
    canvas.text(&format!("{}:{:02}", left / 60, left % 60), area.right() - PADDING, y, small(color).right());
}
