//! Plays the table. As a ball comes down, it pictures a few moments to flip and takes a good one.

use kit::{Button, Input, ticks};

use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::{Arena, Award, Deed, Event, Hold};
use crate::stages::{BALL_RADIUS, CLIMB_LENGTH, PartKind, Side};

const LOOK_AHEAD_TICKS: u32 = ticks(1.5);
/// It chooses this long before the ball arrives, which leaves time for a nudge.
const DECIDING_TICKS: u32 = ticks(0.6);
/// It looks again this soon, to see a ball that is bound for an outlane while a nudge can still turn it.
const GLANCE_TICKS: u32 = ticks(0.3);
const FOLLOW_THROUGH_TICKS: u32 = ticks(2.2);
const FLIP_TICKS: u32 = 8;
const MOMENTS_TRIED: usize = 16;
/// A ball is within a flipper's sweep when it is this near to it at half stroke.
const REACH: f32 = BALL_RADIUS + 14.0;
/// Pixels a second.
const CRADLED_SPEED: f32 = 10.0;
/// While a ball waits, it pulls the plunger for the second of these in every first.
const PLUNGE_TICKS: (u32, u32) = (61, 24);
const PATIENCE_TICKS: u32 = ticks(120.0);
const DRAIN_COST: f32 = 100.0;
/// The worth of a shot for which it looks no further; a hit on a block is worth 1.
const GOOD_SHOT: f32 = 4.0;
const NUDGE_COST: f32 = 8.0;

/// One press, from this tick of the arena.
#[derive(Clone, Copy)]
struct Press {
    button: Button,
    tick: u32,
}

impl Press {
    fn input(self, tick: u32) -> Input {
        Input::IDLE.with_if(self.button, tick.wrapping_sub(self.tick) < FLIP_TICKS)
    }
}

#[derive(Default)]
pub struct Player {
    plan: Option<Press>,
    thinks_at: u32,
}

impl Player {
    pub fn input(&mut self, arena: &Arena) -> Input {
        if arena.balls.iter().any(|ball| ball.hold == Some(Hold::Plunger)) {
            *self = Self::default();
            return Input::IDLE
                .with_if(LAUNCH, arena.tick % PLUNGE_TICKS.0 >= PLUNGE_TICKS.0 - PLUNGE_TICKS.1);
        }
        if arena.tick >= self.thinks_at {
            self.think(arena);
        }
        self.plan.map_or(Input::IDLE, |press| press.input(arena.tick))
    }

    fn think(&mut self, arena: &Arena) {
        // Flip upon flip would keep a cradled ball where it is for ever.
        if self.plan.take().is_some() && arena.balls.iter().all(|ball| ball.velocity.length() < CRADLED_SPEED)
        {
            self.thinks_at = arena.tick + GLANCE_TICKS;
            return;
        }
        let (chances, drains_at) = foresee(arena);
        let first =
            chances.first().map(|press| press.tick).or(drains_at).unwrap_or(arena.tick + LOOK_AHEAD_TICKS);
        // A ball that will miss the flippers is best nudged early.
        let is_lost = chances.is_empty() && drains_at.is_some();
        if first > arena.tick + DECIDING_TICKS && !is_lost {
            self.thinks_at = (first - DECIDING_TICKS).min(arena.tick + GLANCE_TICKS);
            return;
        }
        // The moments tried change with the clock, or it could repeat one fruitless shot for ever.
        let stride = chances.len().div_ceil(MOMENTS_TRIED).max(1);
        let mut best =
            best_of(arena, chances.iter().copied().skip(arena.tick as usize % stride).step_by(stride));
        if best.is_none_or(|(worth, _)| worth < 0.0) {
            let nudges = (1..=FLIP_TICKS).map(|wait| Press { button: NUDGE, tick: arena.tick + wait });
            let mut rescues = chances.into_iter().chain(nudges).map(|press| (worth(arena, press), press));
            best = rescues.find(|(worth, _)| *worth > -DRAIN_COST / 2.0);
        }
        self.plan = best.map(|(_, press)| press);
        self.thinks_at = self.plan.map_or(arena.tick, |press| press.tick) + FLIP_TICKS + 1;
    }
}

/// With no button pressed: the moments at which a flip would meet a ball, and when a ball would drain.
fn foresee(arena: &Arena) -> (Vec<Press>, Option<u32>) {
    let (mut arena, mut events, mut chances) = (arena.clone(), Vec::new(), Vec::<Press>::new());
    let mut end = arena.tick + LOOK_AHEAD_TICKS;
    while arena.tick < end {
        let tick = arena.tick;
        arena.step(Input::IDLE, &mut events);
        if events.drain(..).any(|event| matches!(event, Event::Drained { .. })) {
            return (chances, Some(tick));
        }
        for ball in arena.balls.iter().filter(|ball| arena.is_at_flippers(ball)) {
            let near = arena
                .layout
                .flippers
                .iter()
                .filter(|mount| mount.touch(mount.axis(0.4), ball.at).gap < REACH)
                // An outlane passes close under a flipper.
                .filter(|mount| mount.touch(mount.axis(0.0), ball.at).normal.y < 0.0);
            let button = |side| if (side == Side::Left) != arena.is_reversed() { LEFT } else { RIGHT };
            chances.extend(near.map(|mount| Press { button: button(mount.side), tick }));
        }
        end = chances.first().map_or(end, |first| first.tick + DECIDING_TICKS + FLIP_TICKS);
    }
    (chances, None)
}

/// The first press that is good enough, or else the best.
fn best_of(arena: &Arena, presses: impl Iterator<Item = Press>) -> Option<(f32, Press)> {
    let enough = if arena.table.is_exit_open() && has_seen_all(arena) { DRAIN_COST } else { GOOD_SHOT };
    let mut best: Option<(f32, Press)> = None;
    for press in presses {
        let worth = worth(arena, press);
        best = best.filter(|(most, _)| *most > worth).or(Some((worth, press)));
        if worth >= enough {
            break;
        }
    }
    best
}

fn worth(arena: &Arena, press: Press) -> f32 {
    let (mut arena, mut events) = (arena.clone(), Vec::new());
    let mut worth = if press.button == NUDGE { -NUDGE_COST } else { 0.0 };
    let has_seen_all = has_seen_all(&arena);
    let mut highest = f32::MAX;
    while arena.tick < press.tick + FOLLOW_THROUGH_TICKS {
        arena.step(press.input(arena.tick), &mut events);
        for event in events.drain(..) {
            match event {
                Event::Exited { .. } => return if has_seen_all { DRAIN_COST } else { 0.0 },
                Event::Tilted => return -2.0 * DRAIN_COST,
                Event::Drained { .. } => return worth - DRAIN_COST,
                event => worth += gain(event, has_seen_all),
            }
        }
        let [ball] = &arena.balls[..] else { continue };
        let is_safe = match ball.hold {
            Some(Hold::Ramp { along, .. }) => along > CLIMB_LENGTH,
            hold => hold.is_some(),
        };
        if is_safe && arena.tick > press.tick {
            break;
        }
        if arena.tick > press.tick {
            highest = highest.min(ball.at.y);
        }
        if arena.tick > press.tick + 2 * FLIP_TICKS && ball.velocity.y > 0.0 && is_over_a_flipper(&arena) {
            break;
        }
    }
    // Between shots that hit nothing, the higher is the better.
    worth + 1.0 / highest.max(10.0)
}

/// It plays the missions and the final mode once through, if they come soon, and then makes for the exit.
fn has_seen_all(arena: &Arena) -> bool {
    let is_through = usize::from(arena.features.missions_done) >= arena.layout.missions.len();
    is_through && arena.features.final_ticks == 0
        || arena.tick > PATIENCE_TICKS && arena.blocks.iter().all(|block| block.seal == 0)
}

pub(super) fn gain(event: Event, has_seen_all: bool) -> f32 {
    match event {
        Event::BlockHit { material, .. } if material.hits().is_some() => 1.0,
        Event::PartHit { kind: PartKind::Target, .. } => 0.6,
        Event::ShotMade { .. } | Event::Charged { .. } => 0.3,
        Event::Awarded { .. } if has_seen_all => 0.0,
        Event::Awarded { award: Award::SkillShot, .. } => 0.0,
        Event::Awarded { .. } | Event::Virus { deed: Deed::Wounded, .. } => GOOD_SHOT,
        Event::Splashed { has_hit: true, .. } => -NUDGE_COST,
        _ => 0.0,
    }
}

/// Whether the next flip can take over from here.
fn is_over_a_flipper(arena: &Arena) -> bool {
    let mut pairs = arena
        .balls
        .iter()
        .flat_map(|ball| arena.layout.flippers.iter().take(2).map(move |mount| (ball, mount)));
    pairs.any(|(ball, mount)| {
        let touch = mount.touch(mount.axis(0.0), ball.at);
        touch.gap < BALL_RADIUS + 3.0 && touch.normal.y < -0.7 && ball.at.distance(mount.pivot) < 32.0
    })
}
