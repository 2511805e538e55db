use crate::gfx::{HEIGHT, WIDTH};
use crate::info::Info;
use crate::input::Input;
use crate::rng::Rng;

const MASHER_STREAM: u64 = 2;
/// Each button changes once in about this many ticks.
const TICKS_A_CHANGE: u32 = 14;
const TICKS_A_POINTER_MOVE: u32 = 10;

/// A player who presses buttons at random.
#[derive(Clone, Debug)]
pub struct Masher {
    rng: Rng,
    held: u16,
}

impl Masher {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::stream(seed, MASHER_STREAM), held: 0 }
    }

    pub fn input(&mut self, info: &Info) -> Input {
        for action in info.actions {
            if self.rng.below(TICKS_A_CHANGE) == 0 {
                self.held ^= Input::IDLE.with(action.button).buttons;
            }
        }
        let input = Input { buttons: self.held, ..Input::IDLE };
        match self.rng.below(TICKS_A_POINTER_MOVE) {
            0 => input.pointing_at(self.rng.range(0..WIDTH), self.rng.range(0..HEIGHT)),
            _ => input,
        }
    }
}
