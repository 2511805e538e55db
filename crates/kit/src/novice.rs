//! The one model of a newcomer, by which difficulty is measured. It sees late, judges paths roughly and
//! mistimes its presses. Its figures are round guesses at a person's, the same for every game: do not
//! change them to make a stage come out right.

use std::collections::VecDeque;

use crate::input::Input;
use crate::rng::Rng;
use crate::run::{Pilot, ticks};

pub const LATE_TICKS: u32 = ticks(0.25);
/// The standard deviation of a press's timing: 50 ms.
const TIMING_ERROR_TICKS: f32 = 3.0;
/// The standard deviation of a judged speed or distance, as a share of it.
const PATH_ERROR: f32 = 0.15;
/// How long it keeps to one misjudgement.
const GLANCE_TICKS: u32 = ticks(0.5);
/// A stream that no game draws from.
const NOVICE_STREAM: u64 = u64::MAX - 1;

/// What the novice has to go by in one tick.
pub struct Sight<'a, R> {
    /// The run as it was [`LATE_TICKS`] ago. Use only what its picture shows.
    pub seen: &'a R,
    /// The run as it is. Take from it only what a player knows without looking: ground that they have seen,
    /// and where their own presses have brought them.
    pub now: &'a R,
    /// What was held in each tick since `seen`.
    pub pressed: &'a VecDeque<Input>,
    /// The share by which it overestimates speeds and distances for the moment.
    pub error: f32,
    /// By how much its next press will be early, if it is one that it sees coming.
    pub early_ticks: u32,
    /// For its whims.
    pub rng: &'a mut Rng,
}

impl<R> Sight<'_, R> {
    /// How many ticks' worth it takes things to have moved since it saw them.
    pub fn guessed_ticks(&self) -> f32 {
        LATE_TICKS as f32 * (1.0 + self.error)
    }
}

/// A game's own part of the novice: what it means to press, given what it sees.
pub trait Newcomer<R> {
    /// It is not asked while a late press or release is on its way.
    fn wish(&mut self, sight: Sight<R>) -> Input;
}

/// The newcomer of a game that has none of its own: its autopilot, shown the run late.
pub(crate) struct LatePilot<P>(pub P);

impl<R, P: Pilot<R>> Newcomer<R> for LatePilot<P> {
    fn wish(&mut self, sight: Sight<R>) -> Input {
        self.0.input(sight.seen)
    }
}

/// Holds a seat for one run.
pub struct Novice<R> {
    newcomer: Box<dyn Newcomer<R>>,
    rng: Rng,
    /// The last [`LATE_TICKS`] states, and what it held in each; the oldest first.
    states: VecDeque<R>,
    pressed: VecDeque<Input>,
    tick: u32,
    error: f32,
    /// By how much its next press will be late; early is negative.
    slip_ticks: i32,
    /// The buttons that it last meant to hold, and the tick from which it does.
    meant: (u16, u32),
}

impl<R: Clone> Novice<R> {
    pub fn new(newcomer: Box<dyn Newcomer<R>>, seed: u64) -> Self {
        let mut rng = Rng::stream(seed, NOVICE_STREAM);
        let (slip_ticks, states, pressed) = (slip(&mut rng), VecDeque::new(), VecDeque::new());
        Self { newcomer, rng, states, pressed, tick: 0, error: 0.0, slip_ticks, meant: (0, 0) }
    }

    /// Call once a tick. It has buttons, and no pointer.
    pub fn input(&mut self, run: &R) -> Input {
        if self.tick.is_multiple_of(GLANCE_TICKS) {
            self.error = bell(&mut self.rng) * PATH_ERROR;
        }
        let mut held = self.pressed.back().copied().unwrap_or_default();
        if self.tick >= LATE_TICKS {
            if self.tick > self.meant.1 {
                self.decide(run);
            }
            if self.tick >= self.meant.1 {
                held.buttons = self.meant.0;
            }
            self.states.pop_front();
            self.pressed.pop_front();
        }
        self.states.push_back(run.clone());
        self.pressed.push_back(held);
        self.tick += 1;
        held
    }

    fn decide(&mut self, now: &R) {
        let (seen, pressed, error) = (&self.states[0], &self.pressed, self.error);
        let early_ticks = self.slip_ticks.min(0).unsigned_abs();
        let wish = self.newcomer.wish(Sight { seen, now, pressed, error, early_ticks, rng: &mut self.rng });
        let slip_ticks = if wish.buttons & !self.meant.0 != 0 {
            std::mem::replace(&mut self.slip_ticks, slip(&mut self.rng))
        } else if wish.buttons != self.meant.0 {
            // Letting go is mistimed too, or it could stop on any pixel that it liked.
            slip(&mut self.rng)
        } else {
            0
        };
        self.meant = (wish.buttons, self.tick + slip_ticks.max(0).unsigned_abs());
    }
}

fn slip(rng: &mut Rng) -> i32 {
    (bell(rng) * TIMING_ERROR_TICKS).round() as i32
}

/// Nearly normal, from -3 to 3, with a standard deviation of 1.
fn bell(rng: &mut Rng) -> f32 {
    (0..3).map(|_| rng.between(-1.0, 1.0)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Button;

    const PRESS: Input = Input::IDLE.with(Button(0));
    const CUE_TICK: u32 = 100;

    /// The run is only its tick. This one points, and presses, once it sees the cue.
    #[derive(Default)]
    struct Reacts;

    impl Pilot<u32> for Reacts {
        fn input(&mut self, tick: &u32) -> Input {
            if *tick >= CUE_TICK { PRESS.pointing_at(1, 1) } else { Input::IDLE }
        }
    }

    struct KeepsTime;

    impl Newcomer<u32> for KeepsTime {
        fn wish(&mut self, sight: Sight<u32>) -> Input {
            Reacts.input(&(sight.seen + LATE_TICKS + sight.early_ticks))
        }
    }

    /// For each of many seeds, the milliseconds from the cue to the press.
    fn delays(newcomer: fn() -> Box<dyn Newcomer<u32>>) -> Vec<f32> {
        let delay = |seed| {
            let mut novice = Novice::new(newcomer(), seed);
            let tick = (0..2 * CUE_TICK).find(|tick| novice.input(tick) == PRESS).unwrap();
            (tick as f32 - CUE_TICK as f32) * 1000.0 / 60.0
        };
        (0..500).map(delay).collect()
    }

    #[test]
    fn it_answers_a_surprise_no_sooner_than_a_quarter_of_a_second_later() {
        let delays = delays(|| Box::new(LatePilot(Reacts)));
        assert!(delays.iter().all(|delay| (250.0..=400.0).contains(delay)), "{delays:?}");
        assert!(delays.contains(&250.0) && delays.iter().any(|delay| *delay > 300.0));
    }

    #[test]
    fn it_is_as_often_late_to_let_go() {
        struct LetsGo;
        impl Newcomer<u32> for LetsGo {
            fn wish(&mut self, sight: Sight<u32>) -> Input {
                if *sight.now < CUE_TICK { PRESS } else { Input::IDLE }
            }
        }
        let is_late = |seed: &u64| {
            let mut novice = Novice::new(Box::new(LetsGo), *seed);
            (0..=CUE_TICK).fold(Input::IDLE, |_, tick| novice.input(&tick)) == PRESS
        };
        let late = (0..500).filter(is_late).count();
        assert!((180..250).contains(&late), "{late}");
    }

    #[test]
    fn a_press_that_it_sees_coming_is_off_by_fifty_milliseconds_either_way() {
        let delays = delays(|| Box::new(KeepsTime));
        let mean = delays.iter().sum::<f32>() / 500.0;
        let deviation = (delays.iter().map(|delay| delay * delay).sum::<f32>() / 500.0).sqrt();
        assert!(mean.abs() < 6.0 && (45.0..55.0).contains(&deviation), "{mean} {deviation}");
    }
}
