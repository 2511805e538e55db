//! How the light changes along a level: each place's second light in the middle of it, and the sea's storm.

use kit::{Canvas, Color, HEIGHT, Rect, WIDTH, vec2};

use super::backdrop::Light;
use super::scene::Scene;
use crate::rules::{BEAT_PIXELS, Chapter, Origin, Scenery};

/// The second light lasts from the section nearest to the first of these shares of the level, to the second's.
const MIDDLE: [f32; 2] = [0.4, 0.75];
const CHANGE_PIXELS: f32 = 8.0 * BEAT_PIXELS;
const STORM: Color = Color::hex(0x141c34);
/// The storm begins and is at its height at these tempos, in beats a minute.
const STORM_TEMPOS: (f32, f32) = (121.0, 141.0);
/// The sky follows the tempo of this many beats to come, and so warns of it.
const FORECAST_BEATS: f32 = 12.0;

fn second_light(scenery: Scenery) -> Color {
    let (rgb, strength) = match scenery {
        Scenery::Forest | Scenery::Fair => (0x281860, 0.6),
        Scenery::Jurassic | Scenery::Factory => (0x400c10, 0.55),
        Scenery::Egypt | Scenery::Sea | Scenery::Edo | Scenery::Samba => (0x0c1048, 0.62),
        Scenery::Jazz | Scenery::Future | Scenery::Limbo => (0x701440, 0.42),
        Scenery::Disco | Scenery::Rock | Scenery::Lair => (0x044858, 0.5),
        Scenery::Arcade => (0x580818, 0.5),
    };
    Color::hex(rgb).alpha(strength)
}

pub(super) fn of(scene: &Scene) -> Light {
    const DARKEST_STORM: f32 = 0.72;
    match scene.game.setup.origin {
        // It changes place instead.
        Origin::Story(Chapter::Intro) => Light::default(),
        Origin::Story(Chapter::Sea) => {
            let storm = storm(scene);
            Light { veil: Some(STORM.alpha(DARKEST_STORM * storm)).filter(|_| storm > 0.0), storm }
        }
        _ => {
            let [from, to] = MIDDLE.map(|share| {
                let wanted = share * scene.level.finish_x();
                let nearest =
                    scene.level.sections().min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
                nearest.unwrap_or(wanted)
            });
            let share = ((scene.x - from).min(to - scene.x) / CHANGE_PIXELS).min(1.0);
            let color = second_light(scene.level.stretch_at(scene.x).scenery);
            Light { veil: (share > 0.0).then(|| color.alpha(color.opacity() * share)), storm: 0.0 }
        }
    }
}

/// From 0 to 1.
fn storm(scene: &Scene) -> f32 {
    let seconds =
        scene.level.second_at(scene.x + FORECAST_BEATS * BEAT_PIXELS) - scene.level.second_at(scene.x);
    let tempo = 60.0 * FORECAST_BEATS / seconds as f32;
    ((tempo - STORM_TEMPOS.0) / (STORM_TEMPOS.1 - STORM_TEMPOS.0)).clamp(0.0, 1.0)
}

/// It falls behind the platforms, and so hides nothing.
pub(super) fn draw_rain(scene: &Scene, storm: f32, canvas: &mut Canvas) {
    const MOST_DROPS: f32 = 70.0;
    const RAIN: Color = Color::hex(0xb8d4f0);
    const FALL_PIXELS_A_SECOND: f32 = 900.0;
    const SLANT: f32 = 0.6;
    let area = Rect::new(0, 0, WIDTH + 40, HEIGHT);
    for drop in 0..(MOST_DROPS * storm) as usize {
        let (number, nearness) = (drop as f32, 0.7 + 0.1 * (drop % 4) as f32);
        let fallen = scene.clock * FALL_PIXELS_A_SECOND * nearness;
        let x = (number * 367.0 - fallen * SLANT).rem_euclid(area.w as f32);
        let at = vec2(x, (number * number * 53.0 + fallen).rem_euclid(area.h as f32));
        canvas.line(at, at + vec2(SLANT, -1.0) * 30.0 * nearness, 1.6, RAIN.alpha(0.5 * nearness));
    }
}
