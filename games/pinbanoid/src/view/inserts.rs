//! The lamps in the table's floor, which say what to shoot and what has been earned.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, NIGHT, PINK, RED, Ramp};
use kit::{Canvas, Color, Paint, Sprite, Vec2, ticks, vec2};

use super::art::EMBLEM_LIFT;
use super::liveries::LIVERIES;
use super::parts::draw_insert;
use super::pixels::dot;
use super::scene::Scene;
use crate::rules::{Ball, HIGHEST_BONUS_MULTIPLIER};
use crate::stages::{FLIPPER_LENGTH, MISSIONS, ShotKind, heading};

/// What each colour of arrow means.
pub(super) const LEGEND: [(&str, Ramp); 4] =
    [("legend-mission", GOLD), ("legend-antivirus", GREEN), ("legend-lock", BLUE), ("legend-jackpot", PINK)];
const PULSE_SECONDS: f32 = 0.8;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    draw_running_lights(scene, canvas);
    draw_mission_ring(scene, canvas);
    draw_shots(scene, canvas);
    draw_way_to_block(scene, canvas);
    draw_bonus_and_save(scene, canvas);
}

/// They race in multiball and in the final mode.
fn draw_running_lights(scene: &Scene, canvas: &mut Canvas) {
    const WAVELENGTH: f32 = 260.0;
    let (features, neon) = (scene.arena.features, LIVERIES[scene.game.stage.theme].neon);
    let seconds = if features.jackpots.is_some() || features.final_ticks > 0 { 0.6 } else { 2.0 };
    for lamp in scene.scenery.lamps.iter().filter(|_| !scene.arena.table.is_tilted) {
        let strength = 0.5 + 0.5 * scene.clock.sway(seconds, (lamp.x + lamp.y) / WAVELENGTH);
        scene.art.draw_glow(canvas, *lamp, neon.base, 0.5 * strength);
        dot(canvas, *lamp, 2, neon.dark.mix(neon.glint, strength));
    }
}

/// A third of the ring for each mission, with a lamp for each of its steps. With no missions, it counts blocks.
fn draw_mission_ring(scene: &Scene, canvas: &mut Canvas) {
    const RADIUS: f32 = 38.0;
    const BLOCK_LAMPS: usize = 12;
    let (arena, layout) = (scene.arena, &scene.arena.layout);
    let mut lamp = |degrees: f32, is_lit: bool| {
        let at = layout.mouth() + EMBLEM_LIFT + heading(degrees) * RADIUS + 1.0;
        draw_round(scene, at, if layout.missions.is_empty() { BLUE } else { GOLD }, is_lit, canvas);
    };
    if layout.missions.is_empty() {
        let total = layout.breakable_blocks().max(1);
        let cleared = total.saturating_sub(arena.blocks_left()) * BLOCK_LAMPS / total;
        (0..BLOCK_LAMPS).for_each(|index| lamp(index as f32 * 360.0 / BLOCK_LAMPS as f32, index < cleared));
    }
    let present = arena.features.mission(layout).map_or(MISSIONS, |(index, _)| index);
    for (index, mission) in layout.missions.iter().enumerate() {
        let (sector, steps) = (360.0 / layout.missions.len() as f32, mission.steps.len());
        let made = if index == present { arena.features.made.count() } else { 0 };
        for step in 0..steps {
            let is_lit =
                index < present || step < made || index == present && step == made && scene.clock.blinks();
            lamp(sector * (index as f32 + (step as f32 + 1.0) / (steps as f32 + 1.0)), is_lit);
        }
    }
}

pub(super) fn draw_round(scene: &Scene, at: Vec2, ramp: Ramp, is_lit: bool, canvas: &mut Canvas) {
    let at = super::pixels::snap(at).as_vec2();
    if is_lit {
        scene.art.draw_glow(canvas, at, ramp.base, 0.7);
    }
    let (sprite, paint) = lamp(scene, ramp, is_lit);
    canvas.draw_at(sprite, at, paint);
}

pub(super) fn lamp<'a>(scene: &Scene<'a>, ramp: Ramp, is_lit: bool) -> (&'a Sprite, Paint) {
    let (sprite, color, share) =
        if is_lit { ("lamp-on", ramp.light, 0.75) } else { ("lamp-off", ramp.dark, 0.25) };
    (scene.art.sprite(sprite), Paint::PLAIN.tint(color, share))
}

/// An arrow for the mission, the lock or a jackpot, and behind it a round lamp for the antivirus.
fn draw_shots(scene: &Scene, canvas: &mut Canvas) {
    const ARROW_DISTANCE: f32 = 20.0;
    const LAMP_DISTANCE: f32 = 42.0;
    let (arena, layout) = (scene.arena, &scene.arena.layout);
    let (wanted, jackpots) = (arena.features.mission_shots(layout), arena.features.jackpot_shots(layout));
    let is_charged = arena.balls.iter().all(|ball: &Ball| ball.is_charged);
    for (index, shot) in
        layout.shots.iter().enumerate().filter(|(index, shot)| shot.kind.is_aimed() || wanted.has(*index))
    {
        let from = layout
            .flipper_for(shot.mouth)
            .map_or(layout.mouth(), |mount| mount.pivot + mount.axis(0.0) * FLIPPER_LENGTH / 2.0);
        let way = (shot.mouth - from).normalize_or(Vec2::NEG_Y);
        let is_lit_lock = shot.kind == ShotKind::Lock && arena.is_lock_lit();
        let reasons = [(wanted.has(index), GOLD), (is_lit_lock, BLUE), (jackpots.has(index), PINK)];
        let lit: Vec<_> = reasons.iter().filter(|(is_lit, _)| *is_lit && !arena.table.is_tilted).collect();
        let turn = (scene.clock.seconds / PULSE_SECONDS) as usize;
        let tones = turn.checked_rem(lit.len()).map(|turn| lit[turn].1);
        draw_arrow(scene, shot.mouth - way * ARROW_DISTANCE, way, tones, canvas);
        if shot.kind.flows() {
            let is_lit = arena.features.antivirus_shot(layout) == Some(index) && !is_charged;
            draw_round(scene, shot.mouth - way * LAMP_DISTANCE, GREEN, is_lit, canvas);
        }
    }
}

pub(super) fn draw_arrow(scene: &Scene, at: Vec2, way: Vec2, tones: Option<Ramp>, canvas: &mut Canvas) {
    let Some(tones) = tones else {
        return scene.art.draw_arrow_insert(canvas, at, way, [Color::hex(0x4a4a78), NIGHT]);
    };
    let pulse = 0.5 + 0.5 * scene.clock.sway(PULSE_SECONDS, 0.0);
    canvas.draw_at(&scene.art.large_glow, at, Paint::LIGHT.tint(tones.base, 1.0).opacity(0.3 + 0.3 * pulse));
    scene.art.draw_arrow_insert(canvas, at, way, [tones.glint, tones.base.mix(tones.light, pulse)]);
}

/// From the flipper that has the shot.
fn draw_way_to_block(scene: &Scene, canvas: &mut Canvas) {
    const PITCH: f32 = 26.0;
    let Some(block) = scene.arena.sighted_block() else { return };
    let Some(mount) = scene.arena.layout.flipper_for(block.at) else { return };
    let from = mount.pivot + mount.axis(0.0) * FLIPPER_LENGTH / 2.0;
    let (way, steps) = ((block.at - from).normalize_or_zero(), (from.distance(block.at) / PITCH) as u16);
    for step in (1..steps).map(f32::from) {
        let strength = 1.0 - scene.clock.cycle(2.0 * PULSE_SECONDS, -step * 0.06);
        scene.art.draw_arrow(
            canvas,
            from + way * PITCH * step,
            way,
            RED.dark.mix(INK, 0.3).mix(RED.light, strength),
        );
    }
}

fn draw_bonus_and_save(scene: &Scene, canvas: &mut Canvas) {
    /// From midway between the flippers.
    const BONUS_LAMPS: [Vec2; HIGHEST_BONUS_MULTIPLIER as usize - 1] =
        [vec2(-42.0, -56.0), vec2(-14.0, -48.0), vec2(14.0, -48.0), vec2(42.0, -56.0)];
    const SAVE_LAMP: Vec2 = vec2(0.0, 38.0);
    const SAVE_LAMP_OVER_POST: Vec2 = vec2(0.0, -24.0);
    const SAVE_WARNING_TICKS: u32 = ticks(2.0);
    let (arena, mouth) = (scene.arena, scene.arena.layout.mouth());
    for (times, offset) in (2..).zip(BONUS_LAMPS) {
        draw_insert(
            scene,
            &format!("{times}X"),
            mouth + offset,
            GOLD,
            arena.features.bonus.multiplier() >= times,
            canvas,
        );
    }
    let save = arena.table.save_ticks;
    let is_saving = save > SAVE_WARNING_TICKS || save > 0 && scene.clock.blinks();
    let has_centre_post = arena.layout.parts.iter().any(|part| part.at.distance(mouth + SAVE_LAMP) < 20.0);
    let at = mouth + if has_centre_post { SAVE_LAMP_OVER_POST } else { SAVE_LAMP };
    if save > 0 {
        scene.view.remark(&scene.view.tr("hud-save"), canvas);
    }
    draw_insert(scene, &scene.view.tr("hud-save"), at, RED, is_saving, canvas);
}
