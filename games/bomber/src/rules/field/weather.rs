//! The tide and the wind, which go by the turn alone.

use crate::stages::{Direction, Weather, Wind};

const LOW_TIDE_TURNS: u32 = 400;
const HIGH_TIDE_TURNS: u32 = 140;
/// The shore shows that the tide is coming this long before it does.
pub const TIDE_WARNING_TURNS: u16 = 120;
pub const WIND_TURNS: u32 = 480;

/// Turns from `turn` until the water is high, which is 0 while it is, and until it has gone again.
pub fn next_flood(turn: u32) -> (u16, u16) {
    let since = turn % (LOW_TIDE_TURNS + HIGH_TIDE_TURNS);
    (LOW_TIDE_TURNS.saturating_sub(since) as u16, (LOW_TIDE_TURNS + HIGH_TIDE_TURNS - since) as u16)
}

impl Weather {
    pub fn wind_at(self, turn: u32) -> Option<Direction> {
        self.wind.map(|wind| match wind {
            Wind::Steady(way) => way,
            Wind::Turning => Direction::ALL[(turn / WIND_TURNS) as usize % 4],
        })
    }
}
