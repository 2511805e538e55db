//! Choosing among moves by playing each on a copy of the world.

use kit::{Input, Vec2, vec2};

use super::moves::{Move, Start};
use crate::controls::{FIRE, SPECIAL};
use crate::rules::{Ammo, Area, Boss, Event, Pattern, Phase, Stance, World};

/// A move is safe if nothing hurts him for this many ticks from its start, and a little after its end.
const FORESIGHT_TICKS: u32 = 36;
const AFTERMATH_TICKS: u32 = 10;
pub const AIM_PIXELS: f32 = 330.0;
const THREAT_PIXELS: Vec2 = vec2(380.0, 300.0);
const BARREL_HEIGHT: f32 = 17.0;
/// Around the top of the sine shot's first wave, from his feet.
const CREST: Area = Area { min: vec2(80.0, -116.0), max: vec2(140.0, -60.0) };

fn foes(world: &World) -> impl Iterator<Item = Area> {
    // From a rally's warning on he holds his fire, which would spoil the soul.
    let rallies = |boss: &Boss| {
        boss.pattern() == Pattern::Rally && matches!(boss.stance, Stance::Warn | Stance::Attack)
    };
    let bosses = world.boss.iter().filter(move |boss| boss.is_fighting() && !rallies(boss));
    let boss = bosses.map(|boss| boss.stack().unwrap_or(boss.area()));
    let targets = world.missiles.iter().filter(|missile| missile.is_target(world.hero.centre()));
    world.enemies.iter().map(|enemy| enemy.area()).chain(boss).chain(targets.map(|missile| missile.area()))
}

/// Whether a level shot, one way or the other, would hit it.
pub fn is_in_lane(world: &World, target: Area) -> bool {
    let barrel = world.hero.body.at - vec2(0.0, BARREL_HEIGHT);
    target.overlaps(Area::around(barrel, vec2(2.0 * AIM_PIXELS, 10.0)))
        && world.level.is_in_sight(barrel, vec2(target.centre().x, barrel.y))
}

pub fn is_threatened(world: &World) -> bool {
    let near = Area::around(world.hero.body.at, 2.0 * THREAT_PIXELS);
    world.surge.is_some()
        || !world.missiles.is_empty()
        || world.boss.is_some_and(|boss| boss.is_fighting())
        || foes(world).any(|foe| foe.overlaps(near))
}

/// The move's buttons, and the trigger when something is in front of him.
pub fn buttons(world: &World, current: Move, age: u32) -> Input {
    let body = &world.hero.body;
    let from_feet = |target: Area| (target.centre() - body.at) * vec2(body.facing(), 1.0);
    let is_hit = |target: Area| from_feet(target).x > 0.0 && is_in_lane(world, target);
    let is_open = world.boss.is_some_and(|boss| boss.stance == Stance::Dazed && is_hit(boss.area()));
    let is_overhead = || {
        world.gear.ammo == Ammo::Sine && world.ware_at_hand().is_none() && {
            let mut aloft = world.enemies.iter().filter(|enemy| !enemy.species.kind.walks());
            aloft.any(|enemy| CREST.overlaps(Area::around(from_feet(enemy.area()), enemy.species.size())))
        }
    };
    (current.input(age, body))
        .with_if(FIRE, foes(world).chain(world.props.iter().map(|prop| prop.area())).any(is_hit))
        .with_if(SPECIAL, is_open && world.gear.ammo != Ammo::Waterfall || is_overhead())
}

/// The ticks after which he would be hurt, making `moves` and then standing; `None` if he would not.
pub fn harm_in(world: &World, moves: impl IntoIterator<Item = Move>) -> Option<u32> {
    let (mut trial, mut events) = (world.clone(), Vec::new());
    trial.pickups.clear();
    // What is far off cannot matter so soon, and stepping it is most of the cost.
    let near = Area::around(world.hero.body.at, 4.0 * THREAT_PIXELS);
    trial.enemies.retain(|enemy| near.contains(enemy.at));
    trial.props.retain(|prop| near.contains(prop.at));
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
