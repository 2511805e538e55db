//! The timing of the campaign's ending: its lines, and its fireworks.

use kit::{Cues, Vec2, ticks, vec2};

use super::game::Game;

pub const ENDING_LINES: u32 = 3;
pub const ENDING_LINE_TICKS: u32 = ticks(5.5);
/// Where each bursts, in turn, and its radius in pixels.
pub const FIREWORKS: [(Vec2, f32); 6] = [
    (vec2(85.0, 195.0), 70.0),
    (vec2(735.0, 200.0), 55.0),
    (vec2(335.0, 225.0), 36.0),
    (vec2(875.0, 185.0), 70.0),
    (vec2(225.0, 200.0), 55.0),
    (vec2(625.0, 220.0), 36.0),
];
pub const TICKS_BETWEEN_FIREWORKS: u32 = ticks(0.4);
/// Pixels. A firework of this radius is heard in full, and a smaller one as if further off.
const LOUDEST_RADIUS: f32 = 70.0;

impl Game {
    pub(super) fn sound_fireworks(&self, cues: &mut Cues) {
        if self.tick.is_multiple_of(TICKS_BETWEEN_FIREWORKS) {
            let (centre, radius) =
                FIREWORKS[(self.tick / TICKS_BETWEEN_FIREWORKS) as usize % FIREWORKS.len()];
            let nearness = radius / LOUDEST_RADIUS;
            cues.sound("firework").at(centre.x).gain(nearness * nearness);
        }
    }

    /// Says whether there was another.
    pub(super) fn turn_ending_line(&mut self, cues: &mut Cues) -> bool {
        let next = self.phase_age / ENDING_LINE_TICKS + 1;
        if next < ENDING_LINES {
            self.phase_age = next * ENDING_LINE_TICKS;
            cues.sound("ui-move");
        }
        next < ENDING_LINES
    }
}
