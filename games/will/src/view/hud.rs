//! The progress bar, the count of pickups, the beat, and Sloth's meter.

use kit::{Canvas, Paint, Rect, Sprite, Vec2, ease_out, vec2};

use super::palette::{GOLD, INK, MINT, PAPER, PINK, font, outlined, plain};
use super::scene::Scene;
use super::timing;
use crate::rules::{BEAT_PIXELS, Duel, Role, Visibility};

const BAR: Rect = Rect::new(308, 20, 344, 18);
const METER: Rect = BAR.shifted(0, 44);
const BAR_RIM: i32 = 4;
const COUNTER: Rect = Rect::new(800, 13, 144, 32);
const METRONOME: Vec2 = vec2(38.0, 29.0);
const MOST_BEATS_SHOWN: usize = 7;
const POP_TICKS: f32 = 9.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    /// Clear of the heading of the replay viewer.
    const LABEL_DY: i32 = 23;
    draw_progress(scene, canvas);
    draw_counter(scene, canvas);
    draw_beat(scene, canvas);
    timing::draw_streak(scene, canvas);
    if let Some(duel) = scene.game.duel() {
        draw_meter(scene, duel, canvas);
    }
    if let Some(slips) = scene.game.slips_to_fall() {
        let label = scene.view.tr_with("challenge-slips", &[("slips", slips.into())]);
        scene.view.remark(&label, canvas);
        canvas.text(&label, COUNTER.right(), COUNTER.bottom() + LABEL_DY, outlined(15, PINK).right());
    }
    if let Some(practice) = scene.game.setup.practice {
        let label = match practice.speed_percent {
            100 => scene.view.tr("practice"),
            speed => format!("{} {speed}%", scene.view.tr("practice")),
        };
        scene.view.remark(&label, canvas);
        canvas.text(&label, COUNTER.centre().x, COUNTER.bottom() + LABEL_DY, outlined(15, MINT));
    }
}

fn along(bar: Rect, share: f32) -> Vec2 {
    let inside = bar.inset(BAR_RIM);
    vec2(inside.x as f32 + inside.w as f32 * share.clamp(0.0, 1.0), bar.centre().y as f32)
}

fn draw_bar(scene: &Scene, bar: Rect, fill: &Sprite, share: f32, canvas: &mut Canvas) {
    canvas.draw(scene.art.props().sprite("bar"), bar.x, bar.y);
    let filled = Rect { w: along(bar, share).x as i32 - bar.x, ..bar };
    canvas.clipped(filled, |canvas| canvas.draw(fill, bar.x + BAR_RIM, bar.y + BAR_RIM));
}

fn draw_progress(scene: &Scene, canvas: &mut Canvas) {
    const HEAD_HOP_PIXELS: f32 = 3.0;
    let (props, finish) = (scene.art.props(), scene.level.finish_x());
    draw_bar(scene, BAR, props.sprite("bar-fill"), scene.x / finish, canvas);
    for stretch in scene.level.stretches.iter().filter(|stretch| stretch.role == Role::Arrival) {
        canvas.disc(along(BAR, stretch.x / finish), 7.0, INK);
        canvas.ring(along(BAR, stretch.x / finish), 5.0, 2.0, MINT);
    }
    if scene.game.earlier.furthest_x > 0.0 && scene.game.setup.practice.is_none() {
        let foot = along(BAR, scene.game.earlier.furthest_x / finish) + vec2(0.0, 9.0);
        canvas
            .triangle([vec2(0.0, -3.0), vec2(-9.0, 12.0), vec2(9.0, 12.0)].map(|corner| foot + corner), INK);
        canvas
            .triangle([vec2(0.0, 1.0), vec2(-5.0, 10.0), vec2(5.0, 10.0)].map(|corner| foot + corner), PAPER);
    }
    canvas.draw(props.sprite("goal"), BAR.right() + 4, BAR.centre().y);
    let head = scene.art.will(scene.game.setup.gender).sprite("will-head");
    canvas.draw_at(
        head,
        along(BAR, scene.x / finish) - vec2(0.0, HEAD_HOP_PIXELS * scene.pulse()),
        Paint::PLAIN,
    );
}

fn draw_pill(area: Rect, canvas: &mut Canvas) {
    canvas.rounded(area.inset(-1), area.h / 2 + 1, INK);
    canvas.rounded_frame(area, area.h / 2, 2, PAPER);
}

fn draw_counter(scene: &Scene, canvas: &mut Canvas) {
    const PADDING: i32 = 14;
    let ((taken, all), y) = (scene.game.attempt.haul(scene.level), COUNTER.centre().y);
    let (taken, all) = (taken.to_string(), format!("/{all}"));
    scene.view.count("hud-pickups", &format_args!("{taken}{all}"), canvas);
    draw_pill(COUNTER, canvas);
    let pop = 1.0 - ease_out(scene.game.effects.ticks_since_pickup as f32 / POP_TICKS);
    let icon = scene.world_at(scene.x).sprite("pickup-icon");
    canvas.draw_turned(
        icon,
        vec2(COUNTER.x as f32 + 8.0, y as f32),
        Vec2::splat(1.0 + 0.3 * pop),
        0.0,
        Paint::PLAIN,
    );
    let slash = COUNTER.right() - PADDING - font(14).width(&all);
    canvas.text(&taken, slash - 3, y, plain(21, PAPER).right());
    canvas.text(&all, slash, y + 2, plain(14, PINK));
}

/// A lamp for each beat of the bar, so that the game can be played with no sound.
fn draw_beat(scene: &Scene, canvas: &mut Canvas) {
    const PILL_DX: i32 = 22;
    const LAMP_PITCH: f32 = 26.0;
    let (bars, beats) = (&scene.level.music.bars, &scene.level.beats);
    let bar = bars.partition_point(|at| *at <= scene.second).saturating_sub(1);
    let beat_of = |bar: usize| bars.get(bar).map(|at| beats.partition_point(|beat| beat < at));
    let first = beat_of(bar).unwrap_or(0);
    let count = beat_of(bar + 1).map_or(4, |next| next - first).clamp(1, MOST_BEATS_SHOWN);
    let now = (scene.beats() as usize).saturating_sub(first) % count;
    draw_pill(Rect::new(METRONOME.x as i32 - PILL_DX, COUNTER.y, 26 * count as i32 + 18, COUNTER.h), canvas);
    for beat in 0..count {
        let at = METRONOME + vec2(LAMP_PITCH * beat as f32, 0.0);
        if beat == now {
            canvas.disc(at, 7.0 + 4.0 * scene.pulse(), GOLD.mix(PAPER, scene.pulse()));
        } else {
            canvas.disc(at, 4.0, PAPER.alpha(0.35));
        }
    }
}

fn draw_meter(scene: &Scene, duel: Duel, canvas: &mut Canvas) {
    const HEAD_DX: i32 = 12;
    const FEW_SLIPS: usize = 2;
    const LABEL_GAP: i32 = 10;
    const LINE_PITCH: i32 = 19;
    draw_bar(scene, METER, scene.art.props().sprite("bar-fill-sloth"), duel.meter(), canvas);
    canvas.draw(scene.art.sloth().sprite("sloth-head"), METER.x - HEAD_DX, METER.centre().y);
    if let Role::Call(phase) | Role::Answer(phase) = scene.level.stretch_at(scene.x).role {
        let label = scene.view.tr_with("duel-phase", &[("phase", phase.into())]);
        scene.view.remark(&label, canvas);
        canvas.text(&label, METER.right() + LABEL_GAP, METER.centre().y, plain(14, PAPER).outline(INK));
    }
    if duel.is_won() {
        return;
    }
    let slips = duel.slips_left().unwrap_or(0);
    let next = scene.level.route.iter().find(|press| press.end_x >= scene.x - BEAT_PIXELS);
    // Until the minions are phantoms, one touch ends the try however many slips are left.
    let can_be_hurt = next.is_some_and(|press| press.visibility < Visibility::Dark);
    let warning = can_be_hurt.then(|| (scene.view.tr("duel-touch"), PAPER));
    let count = (!can_be_hurt || slips < scene.level.allowed_slips).then(|| {
        let label = scene.view.tr_with("duel-slips", &[("slips", slips.into())]);
        (label, if slips <= FEW_SLIPS { PINK } else { PAPER })
    });
    for (row, (label, color)) in (0..).zip(warning.into_iter().chain(count)) {
        scene.view.remark(&label, canvas);
        let style = plain(14, color).outline(INK).right().fit(128);
        canvas.text(&label, METER.x - 3 * HEAD_DX, METER.centre().y + LINE_PITCH * row, style);
    }
}
