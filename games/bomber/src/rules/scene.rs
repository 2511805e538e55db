//! The timing of the scene that opens a world.

use kit::{Cues, ticks};

use super::game::Game;
use super::phase::Phase;

pub const SCENE_LINES: u32 = 3;
pub const SCENE_LINE_TICKS: u32 = ticks(4.5);

impl Game {
    /// The Bomb button turns a line, and the second button skips them all.
    pub(super) fn play_scene(&mut self, turns_line: bool, skips: bool, cues: &mut Cues) {
        if turns_line {
            self.phase_age = self.phase_age.next_multiple_of(SCENE_LINE_TICKS);
        }
        if skips || self.phase_age >= SCENE_LINES * SCENE_LINE_TICKS {
            self.enter(Phase::Ready);
        } else if self.phase_age.is_multiple_of(SCENE_LINE_TICKS) {
            cues.sound("ui-move");
        }
    }
}
