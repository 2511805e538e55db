//! Arcade's own readings: a boss's health under the bar, and weapons and time on the ground.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Rect, TICKS_PER_SECOND, WIDTH};

use crate::rules::arcade::Arcade;
use crate::rules::{CEILING_Y, GROUND_Y, Hue, Phase, Ship};
use crate::stages::boss_plan::BOSS_PHASES;
use crate::view::hints::CAPTION_Y;
use crate::view::hud::PADDING;
use crate::view::palette::{GOLD, INK, Ramp, SILVER, SLATE, STEEL, THEME, bold, ramp_of, small};
use crate::view::scene::Scene;

/// At the ground's two ends.
const CORNERS: [Rect; 2] =
    [Rect::around(74, CAPTION_Y, 140, 22), Rect::around(WIDTH - 74, CAPTION_Y, 140, 22)];

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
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

/// A bar for each phase; the rightmost is the first to go.
fn draw_boss_health(game: &Arcade, canvas: &mut Canvas) {
    const PITCH: i32 = WIDTH / BOSS_PHASES as i32;
    const BAR: Rect = Rect::new(ZOOM, CEILING_Y as i32 - ZOOM, PITCH - 2 * ZOOM, 3 * ZOOM);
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
    if game.lent_weapon().is_none() {
        scene.view.count(&format!("weapon-{}", weapon.id()), &format_args!("×{rounds}"), canvas);
        canvas.text(&format!("×{rounds}"), area.right() - PADDING, y, bold(ramp).right());
        draw_rounds(scene, ship, rounds, ramp, canvas);
    } else {
        scene.view.count(&format!("weapon-{}", weapon.id()), &"∞", canvas);
    }
}

/// Under the ship, where the player is looking.
fn draw_rounds(scene: &Scene, ship: &Ship, rounds: u8, ramp: Ramp, canvas: &mut Canvas) {
    const PITCH: i32 = 3 * ZOOM;
    let row = Rect::around(0, 0, PITCH * i32::from(rounds) - ZOOM, 2 * ZOOM);
    canvas.scrolled(scene.place(ship.motion).with_y(GROUND_Y), |canvas| {
        canvas.fill(row.inset(-ZOOM), INK);
        (0..i32::from(rounds))
            .for_each(|round| canvas.fill(Rect { w: 2 * ZOOM, ..row }.shifted(PITCH * round, 0), ramp.light));
    });
}

/// What is left of the stage's par.
fn draw_time(scene: &Scene, game: &Arcade, area: Rect, canvas: &mut Canvas) {
    let left = kit::ticks(game.plan().par).saturating_sub(game.tally.ticks).div_ceil(TICKS_PER_SECOND);
    let (color, y) = (if left > 0 { Color::WHITE } else { STEEL.base }, area.centre().y);
    THEME.plate(canvas, area, INK);
    canvas.text(&scene.view.tr("hud-par"), area.x + PADDING, y, small(STEEL.light));
    let time = format!("{}:{:02}", left / 60, left % 60);
    scene.view.count("hud-par", &time, canvas);
    canvas.text(&time, area.right() - PADDING, y, small(color).right());
}
