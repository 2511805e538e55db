//! Players who never look, by whom the tables are measured.

use kit::{Input, Rng, ticks};

use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};

const NUDGE_TICKS: u32 = ticks(2.7);

/// For how many ticks each flipper's button is down and then up. Each is drawn anew from its least to its most.
#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    pub down: [u32; 2],
    pub up: [u32; 2],
}

impl Rhythm {
    pub const fn even(down: u32, up: u32) -> Self {
        Self { down: [down; 2], up: [up; 2] }
    }
}

pub struct Flapper {
    rhythm: Rhythm,
    is_by_turns: bool,
    nudges: bool,
    rng: Rng,
    tick: u32,
    /// For each hand, the ticks at which its next press starts and ends.
    presses: [(u32, u32); 2],
}

impl Flapper {
    pub fn new(rhythm: Rhythm, is_by_turns: bool, nudges: bool, seed: u64) -> Self {
        let lag = if is_by_turns { (rhythm.down[0] + rhythm.up[0]) / 2 } else { 0 };
        let presses = [0, lag].map(|start| (start, start + rhythm.down[0]));
        Self { rhythm, is_by_turns, nudges, rng: Rng::new(seed), tick: 0, presses }
    }

    /// It works the plunger once a second.
    pub fn input(&mut self) -> Input {
        let tick = self.tick;
        self.tick += 1;
        for hand in 0..2 {
            if hand == 1 && !self.is_by_turns {
                self.presses[1] = self.presses[0];
            } else if tick >= self.presses[hand].1 {
                let start = tick + self.draw(self.rhythm.up);
                self.presses[hand] = (start, start + self.draw(self.rhythm.down));
            }
        }
        Input::IDLE
            .with_if(LEFT, tick >= self.presses[0].0)
            .with_if(RIGHT, tick >= self.presses[1].0)
            .with_if(LAUNCH, tick % 60 < 30)
            .with_if(NUDGE, self.nudges && tick.is_multiple_of(NUDGE_TICKS))
    }

    fn draw(&mut self, [least, most]: [u32; 2]) -> u32 {
        (least + (self.rng.unit() * (most - least + 1) as f32) as u32).min(most)
    }
}
