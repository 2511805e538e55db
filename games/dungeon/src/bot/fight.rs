//! Choosing among moves by playing each on a copy of the world.

use kit::{Input, Vec2, vec2};

use super::moves::{Move, Start};
use crate::controls::FIRE;
use crate::rules::{Area, Event, Phase, World};

/// A move is safe if nothing hurts him for this many ticks from its start, and a little after its end.
const FORESIGHT_TICKS: u32 = 36;
const AFTERMATH_TICKS: u32 = 10;
const AIM_PIXELS: f32 = 330.0;
const THREAT_PIXELS: Vec2 = vec2(380.0, 300.0);
const BARREL_HEIGHT: f32 = 17.0;

fn foes(world: &World) -> impl Iterator<Item = Area> {
    let boss = world.boss.iter().filter(|boss| boss.is_fighting()).map(|boss| boss.area());
    world.enemies.iter().map(|enemy| enemy.area()).chain(boss)
}

/// The way to the nearest of `targets` that a level shot would hit.
fn way_to(world: &World, targets: impl Iterator<Item = Area>) -> Option<i8> {
    let barrel = world.hero.body.at - vec2(0.0, BARREL_HEIGHT);
    let lane = Area::around(barrel, vec2(2.0 * AIM_PIXELS, 10.0));
    let offsets = targets.filter(|target| target.overlaps(lane)).map(|target| target.centre().x - barrel.x);
    let seen = offsets.filter(|offset| world.level.is_in_sight(barrel, barrel + vec2(*offset, 0.0)));
    seen.min_by(|one, other| one.abs().total_cmp(&other.abs())).map(|offset| offset.signum() as i8)
}

/// Standing to shoot, if there is something to shoot at.
pub fn aim(world: &World) -> Option<Move> {
    way_to(world, foes(world)).map(|way| Move::new(Start::Face, way))
}

pub fn is_threatened(world: &World) -> bool {
    let near = Area::around(world.hero.body.at, 2.0 * THREAT_PIXELS);
    !world.missiles.is_empty()
        || world.boss.is_some_and(|boss| boss.is_fighting())
        || foes(world).any(|foe| foe.overlaps(near))
}

/// The move's buttons, and the trigger when something is in front of him.
pub fn buttons(world: &World, current: Move, age: u32) -> Input {
    let ahead = world.hero.body.facing();
    let targets = foes(world).chain(world.props.iter().map(|prop| prop.area()));
    let in_front = targets.filter(|target| (target.centre().x - world.hero.body.at.x) * ahead > 0.0);
    current.input(age, &world.hero.body).with_if(FIRE, way_to(world, in_front).is_some())
}

/// The ticks after which he would be hurt, making `moves` and then standing; `None` if he would not.
pub fn harm_in(world: &World, moves: impl IntoIterator<Item = Move>) -> Option<u32> {
    let (mut trial, mut events) = (world.clone(), Vec::new());
    trial.pickups.clear();
    let mut horizon = u32::MAX;
    for current in moves.into_iter().chain(std::iter::repeat(Move::WAIT)) {
        let (began, from_x) = (trial.clock, trial.hero.body.at.x);
        while !current.is_over(trial.clock - began, from_x, &trial.hero.body) {
            trial.step(buttons(&trial, current, trial.clock - began), &mut events);
            if events.drain(..).any(|event| matches!(event, Event::Hurt | Event::Shielded)) {
                return Some(trial.clock - world.clock);
            }
            if trial.clock >= horizon && trial.hero.body.is_grounded || trial.phase != Phase::Playing {
                return None;
            }
        }
        horizon = horizon.min((world.clock + FORESIGHT_TICKS).max(trial.clock + AFTERMATH_TICKS));
        if trial.clock >= horizon {
            break;
        }
    }
    None
}

/// The first safe one of `choices`, or else the one that puts harm off longest. A choice is also safe if
/// a jump or a dodge right after it is.
pub fn safest(world: &World, choices: impl IntoIterator<Item = Move>) -> Move {
    let mut best = (0, Move::WAIT);
    for choice in choices {
        let Some(ticks) = harm_in(world, [choice]) else { return choice };
        let escapes =
            [Move::new(Start::Jump(19), 0), Move::new(Start::Dodge, 1), Move::new(Start::Dodge, -1)];
        let has_time = ticks > AFTERMATH_TICKS && matches!(choice.start, Start::Face | Start::Stride);
        if has_time && escapes.into_iter().any(|escape| harm_in(world, [choice, escape]).is_none()) {
            return choice;
        }
        if ticks > best.0 {
            best = (ticks, choice);
        }
    }
    best.1
}
