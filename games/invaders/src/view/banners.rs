//! What is written across the field between battles, and at the end.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Figure, Paint, Rect, Results, Vec2, WIDTH, ease_out, vec2};

use super::enemies::draw_enemy;
use super::layout::MIDDLE_X;
use super::palette::{BLUE, GOLD, GREEN, INK, Ramp, THEME, bold};
use super::scene::Scene;
use crate::controls::FIRE;
use crate::rules::{DESIGNED_WAVES, Goal, Kind, Phase};

/// Between the formation and the obstacles.
const WAVE_BAND: Rect = Rect::new(0, 298, WIDTH, 88);
const CLEARED_BAND: Rect = Rect::new(0, 196, WIDTH, 88);
const OPENING_SECONDS: f32 = 0.3;
/// The ship's last explosion is seen out first.
const GAME_OVER_DELAY_SECONDS: f32 = 0.9;
const SLIDE_PIXELS: f32 = 260.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    let number = game.wave.number();
    match game.phase {
        Phase::Arrival => {
            let stage = if number <= DESIGNED_WAVES { number.to_string() } else { "endless".to_owned() };
            let heading = view.tr_with("banner-wave", &[("wave", number.into())]);
            draw_notice(scene, WAVE_BAND, &heading, &view.tr(&format!("stage-{stage}")), GOLD, canvas);
        }
        Phase::Cleared => {
            let note = match game.goal {
                Goal::OneWave => format!("{} {}", view.tr("hud-score"), view.text.number(game.score)),
                _ => view.tr_with("banner-next", &[("wave", number.saturating_add(1).into())]),
            };
            draw_notice(scene, CLEARED_BAND, &view.tr("banner-cleared"), &note, GREEN, canvas);
        }
        Phase::Victory => {
            let looks_ahead =
                game.goal == Goal::Endless && scene.phase_seconds() > scene.phase_seconds_left();
            let note = if looks_ahead { "victory-endless" } else { "victory-note" };
            draw_closing(scene, 0.0, "victory", note, canvas);
        }
        Phase::GameOver => {
            draw_closing(scene, GAME_OVER_DELAY_SECONDS, "game-over", "game-over-note", canvas)
        }
        Phase::Battle | Phase::Ended(_) => {}
    }
}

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

fn draw_notice(scene: &Scene, band: Rect, heading: &str, note: &str, ramp: Ramp, canvas: &mut Canvas) {
    const HEADING_DY: i32 = 30;
    const NOTE_DY: i32 = 73;
    with_band(scene, band, ramp, canvas, |canvas, slide| {
        draw_heading(scene, heading, ramp, MIDDLE_X + slide, band.y + HEADING_DY, canvas);
        canvas.text(note, MIDDLE_X - slide, band.y + NOTE_DY, bold(BLUE).centred());
    });
}

/// With chevrons that run outwards on either side.
fn draw_heading(scene: &Scene, text: &str, ramp: Ramp, x: i32, y: i32, canvas: &mut Canvas) {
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

fn draw_closing(scene: &Scene, delay: f32, title: &str, lead: &str, canvas: &mut Canvas) {
    const PANEL_WIDTH: i32 = 680;
    const PICTURE_WIDTH: i32 = 190;
    let (game, view) = (scene.game, scene.view);
    let seconds = scene.phase_seconds() - delay;
    let score = Results::tally(game.score, seconds);
    let number = |number: u64| view.text.number(number);
    let figures = [
        Figure::new(view.tr("hud-wave"), game.wave.number().to_string()),
        Figure::new(view.tr("results-score"), number(score)),
    ];
    let best = (game.goal != Goal::OneWave).then(|| Figure::best(view, score, number));
    let results = Results {
        width: PANEL_WIDTH,
        lead: Some(view.tr(lead)),
        figures: figures.into_iter().chain(best).collect(),
        picture_width: PICTURE_WIDTH,
        go_on_key: game.may_skip_scene().then(|| view.key(FIRE)),
        // It leaves as it came.
        ..Results::new(&THEME, view.tr(title), seconds.min(scene.phase_seconds_left()))
    };
    results.draw_with(view, canvas, |canvas, area| draw_winner(scene, area, canvas));
}

/// The ship, or a squad of those who took the city.
fn draw_winner(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    const SQUAD: [(Kind, Vec2); 3] =
        [(Kind::Strong, vec2(0.0, -26.0)), (Kind::Medium, vec2(-40.0, 20.0)), (Kind::Weak, vec2(40.0, 20.0))];
    const BOB_PIXELS: f32 = 4.0;
    let middle = area.centre().as_vec2() + Vec2::Y * BOB_PIXELS * scene.clock.sway(2.0, 0.0);
    if scene.game.phase == Phase::Victory {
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
