//! Where to stand in Arcade, and when to fire.

use kit::{Input, ticks, vec2};

use super::dodge::{Dangers, FORESIGHT_TICKS};
use super::prospects::{Prospect, Prospects, Quarry};
use crate::controls::FIRE;
use crate::rules::arcade::{
    Act, Arcade, CHOICES, LINKS_IN_A_SET, Offer, RockKind, Slam, TRACTOR_HALF_WIDTH, Upgrade,
};
use crate::rules::{FIELD_WIDTH, Hitbox, Kind, Motion, Phase, SHIP_Y, Ship};

/// How far inside a target's edge a shot must be, and outside the edge of what hides it. In pixels.
const AIM_MARGIN: f32 = 5.0;
/// What a target's traits are worth, in pixels of walking.
const WORTH_OF_A_PIXEL_LOWER: f32 = 0.8;
const COST_OF_BEING_HIDDEN: f32 = 500.0;
const COST_OF_A_SET_THAT_CANNOT_BE_MADE: f32 = 700.0;
/// With nothing to shoot for so long, it gives up its chain.
const PATIENCE_TICKS: u32 = ticks(5.0);
/// The same, while all of the kind that it wants are behind others.
const BURIED_PATIENCE_TICKS: u32 = ticks(2.5);
/// It gives up its chain at once when the ranks are this low.
const HURRY_Y: f32 = 385.0;
/// It goes for a capsule that is this low.
const CAPSULE_Y: f32 = 380.0;
/// It looks at a grade for this long.
const READING_TICKS: u32 = ticks(3.0);
#[rustfmt::skip]
const FAVOURITES: [Upgrade; 8] = [
    Upgrade::Aegis, Upgrade::Thrusters, Upgrade::Portholes, Upgrade::Twin,
    Upgrade::Anchor, Upgrade::Parry, Upgrade::Furnace, Upgrade::Magnet,
];

#[derive(Default)]
pub struct Gunnery {
    ignores_chains: bool,
    /// Since it last had something worth a shot.
    idle_ticks: u32,
    was_firing: bool,
}

impl Gunnery {
    pub fn without_a_plan() -> Self {
        Self { ignores_chains: true, ..Self::default() }
    }

    pub fn input(&mut self, game: &Arcade, ship: &Ship) -> Input {
        let (stand, fires) = match game.field.phase {
            Phase::Battle => self.fight(game, ship),
            Phase::Choice => {
                let stand = favourite_offer(game);
                let is_under_it = Arcade::offer_over(stand) == Arcade::offer_over(ship.motion.at.x);
                (stand, is_under_it && !self.was_firing)
            }
            Phase::Cleared => (FIELD_WIDTH / 2.0, game.field.phase_age >= READING_TICKS && !self.was_firing),
            _ => (FIELD_WIDTH / 2.0, false),
        };
        self.was_firing = fires;
        dangers(game, ship).steer_towards(stand, game.handling().speed).with_if(FIRE, fires)
    }

    /// By kind, in pixels of walking; `None` for those that would break the chain.
    fn costs_of_kinds(&self, game: &Arcade, prospects: &Prospects) -> [Option<f32>; Kind::ALL.len()] {
        let (chain, any) = (prospects.chain, [Some(0.0); Kind::ALL.len()]);
        if self.ignores_chains || chain.fever > 0 || game.fleet.bottom() > HURRY_Y {
            return any;
        }
        let (mut all, mut within_reach) = ([0_u8; Kind::ALL.len()], [0_u8; Kind::ALL.len()]);
        game.fleet.enemies.iter().for_each(|enemy| all[enemy.shape() as usize] += 1);
        for prospect in &prospects.list {
            let Quarry::Enemy(kind) = prospect.quarry else { continue };
            let is_in_the_way = |other: &Prospect| {
                other.y > prospect.y && matches!(other.quarry, Quarry::Enemy(other) if other != kind)
            };
            within_reach[kind as usize] += u8::from(!prospects.over(prospect.x, 0.0).any(is_in_the_way));
        }
        let is_buried = chain.kind.is_some_and(|kind| within_reach[kind as usize] == 0);
        if self.idle_ticks > if is_buried { BURIED_PATIENCE_TICKS } else { PATIENCE_TICKS } {
            return any;
        }
        Kind::ALL.map(|kind| {
            let can_be_made =
                within_reach[kind as usize] >= (LINKS_IN_A_SET - chain.links).min(all[kind as usize]);
            let is_plain = can_be_made || chain.kind.is_some() || game.plan().is_bonus();
            chain.takes(kind).then_some(if is_plain { 0.0 } else { COST_OF_A_SET_THAT_CANNOT_BE_MADE })
        })
    }

    /// Where it wants to be, and whether to fire now.
    fn fight(&mut self, game: &Arcade, ship: &Ship) -> (f32, bool) {
        let (x, speed) = (ship.motion.at.x, game.handling().speed);
        let prospects = Prospects::of(game, ship);
        let costs = self.costs_of_kinds(game, &prospects);
        let cost_of = |prospect: &Prospect| match prospect.quarry {
            Quarry::Enemy(kind) => costs[kind as usize],
            Quarry::Free => Some(0.0),
            Quarry::Obstacle | Quarry::Guarded => None,
        };
        let is_hidden = |prospect: &Prospect, x: f32| {
            prospects
                .over(x, AIM_MARGIN)
                .any(|other| other.y > prospect.y && cost_of(other) != cost_of(prospect))
        };

        let wanted = || prospects.list.iter().filter_map(|prospect| Some((prospect, cost_of(prospect)?)));
        let stands = wanted().map(|(prospect, cost)| {
            let apart = prospect.x - x;
            let walk = apart.abs() / (speed - prospect.speed * apart.signum()).max(1.0);
            let hidden = if is_hidden(prospect, prospect.x) { COST_OF_BEING_HIDDEN } else { 0.0 };
            let total = cost + hidden + walk * speed - prospect.worth - prospect.y * WORTH_OF_A_PIXEL_LOWER;
            (total, cost, prospect.x + prospect.speed * walk.max(2.0))
        });
        let best = stands.min_by(|one, other| one.0.total_cmp(&other.0));
        let fires = wanted().any(|(prospect, cost)| {
            best.is_some_and(|(_, best_cost, _)| cost <= best_cost)
                && (prospect.x - x).abs() < prospect.half_width - AIM_MARGIN
                && !is_hidden(prospect, x)
        });
        let is_waiting =
            prospects.list.iter().any(|prospect| matches!(prospect.quarry, Quarry::Enemy(_) | Quarry::Free));
        self.idle_ticks = if fires && ship.recoil() > 0.0 || !is_waiting { 0 } else { self.idle_ticks + 1 };

        let capsule = game
            .capsules
            .iter()
            .map(|capsule| capsule.motion.at)
            .find(|at| (CAPSULE_Y..SHIP_Y).contains(&at.y));
        let guarded = prospects
            .list
            .iter()
            .filter(|prospect| prospect.quarry == Quarry::Guarded && game.boss.is_some());
        let waiting = guarded.map(|prospect| prospect.x).min_by_key(|other| (other - x).abs() as u32);
        (capsule.map(|at| at.x).or(best.map(|(.., x)| x)).or(waiting).unwrap_or(FIELD_WIDTH / 2.0), fires)
    }
}

/// The `x` under it.
fn favourite_offer(game: &Arcade) -> f32 {
    let rank = |offer: Offer| FAVOURITES.iter().position(|&upgrade| offer == Offer::Upgrade(upgrade));
    let place =
        (0..CHOICES).min_by_key(|&place| rank(game.offers()[place]).unwrap_or(usize::MAX)).unwrap_or(0);
    (place as f32 + 0.5) * FIELD_WIDTH / CHOICES as f32
}

fn dangers<'a>(game: &Arcade, ship: &'a Ship) -> Dangers<'a> {
    let safe_ticks = if game.plan().is_bonus() { u32::MAX } else { 0 };
    let mut dangers = Dangers::of(&game.field, ship, safe_ticks, kit::Vec2::ZERO, game.wind());
    let on_the_ground = |x: f32, half_width: f32| Hitbox {
        motion: Motion::still(vec2(x, SHIP_Y)),
        half_size: vec2(half_width, 0.0),
    };
    for &(mut enemy) in &game.fleet.enemies {
        if enemy.is_ramming() {
            dangers.follow(&game.field, || {
                enemy.ram(ship.motion.at.x);
                enemy.hitbox()
            });
        } else if let Act::Beaming(_) = enemy.act {
            let unfolded = (1..=FORESIGHT_TICKS).filter(|tick| *tick >= enemy.ticks_to_capture());
            unfolded.for_each(|tick| dangers.add(tick, on_the_ground(enemy.motion.at.x, TRACTOR_HALF_WIDTH)));
        }
    }
    for &(mut rock) in game.rocks.iter().filter(|rock| rock.kind == RockKind::Meteor) {
        dangers.follow(&game.field, || {
            rock.motion.move_by(rock.velocity);
            rock.hitbox()
        });
    }
    for (_, part, plan) in
        game.boss.iter().zip(game.plan().boss_plan()).flat_map(|(boss, plan)| boss.awake(plan))
    {
        let Some(slam) = part.slam else { continue };
        let harmful = (1..=FORESIGHT_TICKS).filter(|tick| Slam { age: slam.age + tick, ..slam }.is_harmful());
        harmful.for_each(|tick| dangers.add(tick, on_the_ground(slam.x, plan.half_size.x)));
    }
    dangers
}
