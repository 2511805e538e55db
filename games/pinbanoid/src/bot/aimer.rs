//! A model of a practised player, by which the tables are measured. It traps the ball when it can, and aims
//! from the cradle. It reacts late, misjudges the ball and mistimes every flip. It never nudges.
//!
//! Its figures are round guesses at a person's: do not change them to make a table come out right.

use std::collections::VecDeque;

use kit::{Input, Rng, Vec2, libm, ticks, vec2};

use super::table::gain;
use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Arena, Ball, Event, Technique};
use crate::stages::{BALL_RADIUS, FLIPPER_LENGTH, Side};

const REACTION_TICKS: usize = ticks(0.2) as usize;
/// The standard deviations of a flip's timing, and of a judged velocity as a share of it.
const TIMING_ERROR_TICKS: f32 = 2.5;
const SPEED_ERROR: f32 = 0.05;
const GLANCE_TICKS: usize = 6;
const FLIP_TICKS: usize = 10;
/// It pictures this much of a catch, and of the wait for a dead bounce before one.
const CATCH_TICKS: usize = ticks(1.0) as usize;
const BOUNCE_TICKS: usize = ticks(0.4) as usize;
/// Ticks from letting a cradled ball go to the flip.
const DELAYS: std::ops::Range<usize> = 24..110;
const POST_PASS_TICKS: usize = Technique::PostPass.beat_ticks().unwrap() as usize;
/// With no shot worth this much, it passes the ball to the other flipper.
const POOR_SHOT: f32 = 0.5;
/// Pixels a second.
const RESTING_SPEED: f32 = 8.0;
const TRAPPED_SPEED: f32 = 60.0;

pub struct Aimer {
    rng: Rng,
    /// What its hands will do in the next ticks, whatever happens.
    hands: VecDeque<Input>,
    has_passed: bool,
}

impl Aimer {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), hands: [Input::IDLE; REACTION_TICKS].into(), has_passed: false }
    }

    pub fn input(&mut self, arena: &Arena) -> Input {
        if self.hands.len() <= REACTION_TICKS {
            let plan = self.plan(arena);
            self.hands.extend(plan);
        }
        let pulls = arena.balls.iter().any(Ball::is_waiting) && arena.tick % 60 < 30;
        self.hands.pop_front().unwrap_or_default().with_if(LAUNCH, pulls)
    }

    fn plan(&mut self, arena: &Arena) -> Vec<Input> {
        let mut seen = arena.clone();
        for ball in &mut seen.balls {
            ball.velocity += vec2(self.bell(), self.bell()) * SPEED_ERROR * ball.velocity.length();
        }
        self.hands.iter().for_each(|input| seen.step(*input, &mut Vec::new()));
        if let Some(side) = holder(&seen, RESTING_SPEED) {
            return self.aim(&seen, side);
        }
        let due = moment_to_flip(&seen);
        if seen.balls.len() == 1 && (due.is_some() || seen.is_at_flippers(&seen.balls[0])) {
            let mut catches = [0, BOUNCE_TICKS].into_iter().flat_map(|wait| SIDES.map(|side| (wait, side)));
            if let Some((wait, side)) = catches.find(|(wait, side)| is_caught(&seen, *wait, *side)) {
                return vec![if wait == 0 { hold(&seen, side) } else { Input::IDLE }; GLANCE_TICKS];
            }
        }
        match due {
            Some((wait, side)) if wait < 2 * GLANCE_TICKS => self.flip(wait, hold(&seen, side)),
            _ => vec![Input::IDLE; GLANCE_TICKS],
        }
    }

    /// It knows where each moment sends the ball, and picks the one that best allows for its own error.
    fn aim(&mut self, cradled: &Arena, side: Side) -> Vec<Input> {
        let (press, mut rolling, mut worths) = (hold(cradled, side), cradled.clone(), Vec::new());
        for delay in 0..DELAYS.end {
            worths.push(if DELAYS.contains(&delay) { worth_of_flip(&rolling, press) } else { 0.0 });
            rolling.step(Input::IDLE, &mut Vec::new());
        }
        let expected = |delay: usize| {
            let weight = |other: usize| {
                let miss = (other as f32 - delay as f32) / TIMING_ERROR_TICKS;
                libm::expf(-miss * miss / 2.0) / (TIMING_ERROR_TICKS * std::f32::consts::TAU.sqrt())
            };
            worths.iter().enumerate().map(|(other, worth)| worth * weight(other)).sum::<f32>()
        };
        let best = DELAYS.max_by(|one, other| expected(*one).total_cmp(&expected(*other))).unwrap();
        self.has_passed = !self.has_passed && expected(best) < POOR_SHOT;
        self.flip(if self.has_passed { POST_PASS_TICKS } else { best }, press)
    }

    fn flip(&mut self, wait: usize, press: Input) -> Vec<Input> {
        let wait = (wait as f32 + self.bell() * TIMING_ERROR_TICKS).round().max(0.0) as usize;
        [vec![Input::IDLE; wait], vec![press; FLIP_TICKS]].concat()
    }

    /// Nearly normal, with a standard deviation of 1.
    fn bell(&mut self) -> f32 {
        (0..3).map(|_| self.rng.between(-1.0, 1.0)).sum()
    }
}

const SIDES: [Side; 2] = [Side::Left, Side::Right];

fn hold(arena: &Arena, side: Side) -> Input {
    Input::IDLE.with(if (side == Side::Left) != arena.is_reversed() { LEFT } else { RIGHT })
}

/// The side of the raised flipper on which the only ball lies, slower than `speed`.
fn holder(arena: &Arena, speed: f32) -> Option<Side> {
    let [ball] = &arena.balls[..] else { return None };
    let mut flippers = arena.layout.flippers.iter().zip(&arena.flippers);
    let found = flippers.find(|(mount, flipper)| {
        let touch = mount.touch(mount.axis(flipper.raised), ball.at);
        flipper.is_up() && touch.gap < BALL_RADIUS + 4.0 && touch.normal.y < -0.7
    });
    found.filter(|_| ball.velocity.length() < speed).map(|(mount, _)| mount.side)
}

fn is_caught(seen: &Arena, wait: usize, side: Side) -> bool {
    let (mut arena, mut events) = (seen.clone(), Vec::new());
    for tick in 0..wait + CATCH_TICKS {
        arena.step(if tick < wait { Input::IDLE } else { hold(seen, side) }, &mut events);
        if arena.balls.first().is_none_or(|ball| ball.velocity.y < -400.0) {
            return false;
        }
        if tick >= wait && holder(&arena, TRAPPED_SPEED) == Some(side) {
            return true;
        }
    }
    false
}

/// In how many ticks a ball will be over the middle of a flipper, or beyond, if that is within half a second.
fn moment_to_flip(seen: &Arena) -> Option<(usize, Side)> {
    let mut arena = seen.clone();
    (0..ticks(0.5) as usize).find_map(|wait| {
        arena.step(Input::IDLE, &mut Vec::new());
        let due = arena.layout.flippers.iter().find(|mount| {
            arena.balls.iter().filter(|ball| ball.is_free() && ball.velocity.y > -100.0).any(|ball| {
                let (rest, next) = (mount.axis(0.0), ball.at + ball.velocity / 30.0);
                let touch = mount.touch(rest, ball.at);
                touch.gap < BALL_RADIUS + 2.0 + ball.velocity.y.max(0.0) / 20.0
                    && touch.normal.dot(Vec2::NEG_Y) > 0.0
                    && (next - mount.pivot).dot(rest) > FLIPPER_LENGTH / 2.0
            })
        });
        due.map(|mount| (wait, mount.side))
    })
}

/// Of what the ball does on its way up. A ball that is not sent up has rolled off.
fn worth_of_flip(rolling: &Arena, press: Input) -> f32 {
    const EXIT_WORTH: f32 = 8.0;
    const MOST_FOR_BLOCKS: f32 = 2.0;
    let (mut arena, mut events) = (rolling.clone(), Vec::new());
    (0..4).for_each(|_| arena.step(press, &mut events));
    let is_rising = |arena: &Arena| arena.balls.first().is_some_and(|ball| ball.velocity.y < -50.0);
    if !is_rising(&arena) {
        return -EXIT_WORTH / 2.0;
    }
    for _ in 0..ticks(0.8) {
        if is_rising(&arena) {
            arena.step(Input::IDLE, &mut events);
        }
    }
    if events.iter().any(|event| matches!(event, Event::Exited { .. })) {
        return EXIT_WORTH;
    }
    let needs_no_mission = rolling.blocks.iter().all(|block| block.seal == 0);
    let (hits, rest): (Vec<_>, Vec<_>) =
        events.into_iter().partition(|event| matches!(event, Event::BlockHit { .. }));
    let sum = |events: Vec<Event>| events.into_iter().map(|event| gain(event, needs_no_mission)).sum::<f32>();
    sum(hits).min(MOST_FOR_BLOCKS) + sum(rest).min(EXIT_WORTH / 2.0 + 1.0)
}
