//! What is written across the field between battles, and at the end.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Figure, Paint, Rect, Results, Vec2, WIDTH, ease_out, vec2};

use super::enemies::draw_enemy;
use super::layout::MIDDLE_X;
use super::palette::{BLUE, INK, Ramp, THEME, bold};
use super::scene::Scene;
use crate::controls::FIRE;
use crate::rules::{Kind, Phase};

/// Between the enemies and the obstacles.
pub(super) const LOW_BAND: Rect = Rect::new(0, 284, WIDTH, 102);
pub(super) const HIGH_BAND: Rect = Rect::new(0, 182, WIDTH, 102);
/// From the top of a band, with room for accents.
pub(super) const HEADING_DY: i32 = 44;
const OPENING_SECONDS: f32 = 0.3;
/// The ship's last explosion is seen out first.
const GAME_OVER_DELAY_SECONDS: f32 = 0.9;
const SLIDE_PIXELS: f32 = 260.0;

/// Opens a dark band as the phase begins and shuts it at the end. `fill` is told how far what slides in is
/// from its place.
fn with_band(
    scene: &Scene,
    band: Rect,
    ramp: Ramp,
    canvas: &mut Canvas,
    fill: impl FnOnce(&mut Canvas, i32),
) {
    let [opened, unshut] = [scene.phase_seconds(), scene.phase_seconds_left()]
        .map(|seconds| ease_out(seconds / OPENING_SECONDS));
    let open = Rect::around(MIDDLE_X, band.centre().y, band.w, (band.h as f32 * opened * unshut) as i32);
    if open.is_empty() {
        return;
    }
    canvas.fill(open, INK.alpha(0.8));
    for (y, outwards) in [(open.y - ZOOM, -ZOOM), (open.bottom(), ZOOM)] {
        canvas.fill(Rect::new(0, y, WIDTH, ZOOM), ramp.base);
        canvas.fill(Rect::new(0, y + outwards, WIDTH, ZOOM), ramp.dark.alpha(0.5));
    }
    canvas.clipped(open, |canvas| fill(canvas, ((unshut - opened) * SLIDE_PIXELS) as i32));
}

pub(super) fn draw_notice(
    scene: &Scene,
    band: Rect,
    heading: &str,
    note: &str,
    ramp: Ramp,
    canvas: &mut Canvas,
) {
    const NOTE_DY: i32 = 87;
    with_band(scene, band, ramp, canvas, |canvas, slide| {
        draw_heading(scene, heading, ramp, MIDDLE_X + slide, band.y + HEADING_DY, canvas);
        canvas.text(note, MIDDLE_X - slide, band.y + NOTE_DY, bold(BLUE).centred());
    });
}

/// With chevrons that run outwards on either side.
pub(super) fn draw_heading(scene: &Scene, text: &str, ramp: Ramp, x: i32, y: i32, canvas: &mut Canvas) {
    const CHEVRONS: i32 = 5;
    const SHINE_SECONDS: f32 = 0.9;
    const CHEVRON_GAP: i32 = 30;
    const CHEVRON_PITCH: i32 = 26;
    let heading = scene.art.heading(text, ramp);
    canvas.draw(&heading, x, y);
    for place in 0..CHEVRONS {
        let shine = 0.55 + 0.45 * scene.clock.sway(SHINE_SECONDS, -0.15 * place as f32);
        let paint = Paint::PLAIN.tint(ramp.base, 1.0).opacity(shine * (1.0 - 0.17 * place as f32));
        let away = heading.width() / 2 + CHEVRON_GAP + CHEVRON_PITCH * place;
        canvas.draw_with(scene.art.sprite("chevron"), x + away, y, paint);
        canvas.draw_with(scene.art.sprite("chevron"), x - away, y, paint.flip_x(true));
    }
}

/// The panel of a victory or a defeat. `reached` is how far the run came.
pub(super) fn closing<'a>(scene: &Scene<'a>, lead: &str, reached: Figure, is_ranked: bool) -> Results<'a> {
    const PANEL_WIDTH: i32 = 680;
    const PICTURE_WIDTH: i32 = 190;
    let (field, view) = (scene.field, scene.view);
    let (title, delay) = if field.phase == Phase::Victory {
        (view.tr("victory"), 0.0)
    } else {
        (view.tr("game-over"), GAME_OVER_DELAY_SECONDS)
    };
    let seconds = scene.phase_seconds() - delay;
    let score = Results::tally(field.score, seconds);
    let number = |number: u64| view.text.number(number);
    let best = is_ranked.then(|| Figure::best(view, score, number));
    Results {
        width: PANEL_WIDTH,
        lead: Some(view.tr(lead)),
        figures: [reached, Figure::new(view.tr("results-score"), number(score))]
            .into_iter()
            .chain(best)
            .collect(),
        picture_width: PICTURE_WIDTH,
        go_on_key: field.may_skip_scene().then(|| view.key(FIRE)),
        // It leaves as it came.
        ..Results::new(&THEME, title, seconds.min(scene.phase_seconds_left()))
    }
}

/// The ship, or a squad of those who took the city.
pub(super) fn draw_winner(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    const SQUAD: [(Kind, Vec2); 3] =
        [(Kind::Strong, vec2(0.0, -26.0)), (Kind::Medium, vec2(-40.0, 20.0)), (Kind::Weak, vec2(40.0, 20.0))];
    const BOB_PIXELS: f32 = 4.0;
    let middle = area.centre().as_vec2() + Vec2::Y * BOB_PIXELS * scene.clock.sway(2.0, 0.0);
    if scene.field.phase == Phase::Victory {
        return canvas.draw_turned(
            scene.art.sprite("ship"),
            middle,
            Vec2::splat(2.0),
            0.0,
            Paint::PLAIN.crisp(),
        );
    }
    for (kind, offset) in SQUAD {
        draw_enemy(scene.art, kind, scene.clock.frame(1.0, 0.0), middle + offset, canvas);
    }
}
