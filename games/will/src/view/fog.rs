//! The fog of a challenge, which hides the way ahead.

use kit::{Canvas, Color, HEIGHT, Rect, WIDTH, smooth, vec2};

use super::layout::WILL_X;
use super::scene::Scene;
use crate::rules::BEAT_PIXELS;
use crate::rules::twists::FOG;

const MIST: Color = Color::hex(0x8d93b8);
/// From here on nothing shows.
const THICK_X: i32 = (WILL_X + 2.0 * BEAT_PIXELS) as i32;
const EDGE_PIXELS: i32 = 144;
const BAND_PIXELS: i32 = 4;
/// How many pixels into the fog each bank of cloud begins, and how white it is.
const BANKS: [(f32, f32); 3] = [(96.0, 0.09), (210.0, 0.18), (324.0, 0.27)];
const DRIFT_PIXELS: f32 = 18.0;
const PUFFS: i32 = 9;
const PUFF_RADIUS: f32 = 78.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    if !scene.game.setup.twists.has(FOG) {
        return;
    }
    for x in (0..EDGE_PIXELS).step_by(BAND_PIXELS as usize) {
        let band = Rect::new(THICK_X - EDGE_PIXELS + x, 0, BAND_PIXELS, HEIGHT);
        canvas.fill(band, MIST.alpha(smooth(x as f32 / EDGE_PIXELS as f32)));
    }
    canvas.fill(Rect::new(THICK_X, 0, WIDTH - THICK_X, HEIGHT), MIST);
    for (depth, shade) in BANKS {
        for puff in 0..PUFFS {
            let drift = DRIFT_PIXELS * kit::libm::sinf(0.7 * scene.clock + 2.4 * puff as f32 + depth);
            let at = vec2(THICK_X as f32 + depth + drift, (puff * HEIGHT / (PUFFS - 1)) as f32);
            canvas.disc(at, PUFF_RADIUS, MIST.mix(Color::WHITE, shade));
        }
        let bank = THICK_X + depth as i32;
        canvas.fill(Rect::new(bank, 0, WIDTH - bank, HEIGHT), MIST.mix(Color::WHITE, shade));
    }
}
