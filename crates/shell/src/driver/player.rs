//! Who can hold a seat in place of a person.

use kit::{HEIGHT, Info, Input, Rng, Run, WIDTH};

use super::input_log::InputLog;
use crate::game::{Autopilot, Play};

/// A stream that no game draws from.
const RANDOM_PLAYER_STREAM: u64 = u64::MAX;
const RANDOM_HOLD_TICKS: std::ops::Range<i32> = 1..30;
const RANDOM_PRESS_PERCENT: u32 = 35;

/// Who holds the first seat in place of a person.
#[derive(Clone, Debug)]
pub enum Player {
    Bot,
    Novice,
    Idle,
    Random,
    Log(InputLog),
}

/// A [`Player`] in the course of one run.
pub(crate) enum StandIn {
    Bot(Autopilot),
    Random { rng: Rng, held: Input, ticks_left: i32 },
    Log { log: InputLog, tick: u64 },
}

impl StandIn {
    pub fn new(player: Player, play: &dyn Play, seat: usize, seed: u64) -> Self {
        match player {
            Player::Bot => Self::Bot(play.autopilot(seat)),
            Player::Novice => Self::Bot(play.novice(seat, seed)),
            Player::Idle => Self::Log { log: InputLog::default(), tick: 0 },
            Player::Random => Self::Random {
                rng: Rng::stream(seed, RANDOM_PLAYER_STREAM),
                held: Input::IDLE,
                ticks_left: 0,
            },
            Player::Log(log) => Self::Log { log, tick: 0 },
        }
    }

    /// Call once a tick. Only what a person could do gets through, and so a log can hold all of it.
    pub fn input(&mut self, run: &dyn Run, info: &Info) -> Input {
        match self {
            Self::Bot(pilot) => within_reach(pilot(run), info),
            Self::Random { rng, held, ticks_left } => {
                *ticks_left -= 1;
                if *ticks_left > 0 {
                    return *held;
                }
                *ticks_left = rng.range(RANDOM_HOLD_TICKS);
                let press = |input: Input, action: &kit::Action| {
                    input.with_if(action.button, rng.percent(RANDOM_PRESS_PERCENT))
                };
                *held = info.actions.iter().fold(Input::IDLE, press);
                if run.holds_pointer() {
                    held.pointing_at(rng.range(0..WIDTH), rng.range(0..HEIGHT))
                } else {
                    *held
                }
            }
            Self::Log { log, tick } => {
                *tick += 1;
                log.input_at(*tick - 1)
            }
        }
    }
}

fn within_reach(wish: Input, info: &Info) -> Input {
    let buttons = info.actions.iter().map(|action| action.button);
    let input = buttons.fold(Input::IDLE, |input, button| input.with_if(button, wish.holds(button)));
    wish.pointer_moved_to()
        .map_or(input, |at| input.pointing_at(at.x.clamp(0, WIDTH - 1), at.y.clamp(0, HEIGHT - 1)))
}
