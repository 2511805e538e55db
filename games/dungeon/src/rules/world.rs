//! A stage being played, without its decoration. It uses no chance: the same presses always end the
//! same way.

use kit::{Shared, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::boss::{BOSS_DEATH_TICKS, Boss, Stance};
use super::camera::Camera;
use super::enemy::Enemy;
use super::gear::Gear;
use super::gun::{Gun, Shot};
use super::hero::Hero;
use super::level::{Level, TILE, Thing};
use super::loot::{Pickup, Prize};
use super::missile::Missile;
use super::pet::Pet;
use super::props::{Cache, Prop};
use super::setup::Setup;
use super::stall::Purse;

pub const DYING_TICKS: u32 = ticks(3.2);
pub const LEAVING_TICKS: u32 = ticks(2.6);
const DOOR_SIZE: Vec2 = vec2(28.0, 80.0);

/// The last two hold the ticks that they have lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    Dying(u32),
    Leaving(u32),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub level: Shared<Level>,
    pub gear: Gear,
    pub phase: Phase,
    /// Ticks of play. It stands still in a hit-stop.
    pub clock: u32,
    /// Ticks of hit-stop left.
    pub freeze: u8,
    /// Buttons held during the hit-stop, so that no press is lost to it.
    pub(super) latched: u16,
    pub hero: Hero,
    pub gun: Gun,
    pub pet: Option<Pet>,
    pub purse: Purse,
    pub camera: Camera,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    pub shots: Vec<Shot>,
    pub missiles: Vec<Missile>,
    pub pickups: Vec<Pickup>,
    pub props: Vec<Prop>,
    pub caches: Vec<Cache>,
    pub stalls: Vec<Vec2>,
    pub exit: Vec2,
}

pub fn door_area(at: Vec2) -> Area {
    Area::standing(at, DOOR_SIZE)
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let level = &setup.level;
        let start = level.find(Thing::Start).unwrap_or_default();
        let mut world = Self {
            level: level.clone(),
            gear: setup.gear.clone(),
            phase: Phase::Playing,
            clock: 0,
            freeze: 0,
            latched: 0,
            hero: Hero::new(start, &setup.gear),
            gun: Gun::LOADED,
            pet: setup.gear.pet.map(|kind| Pet::new(kind, start)),
            purse: Purse { brought: setup.wallet, ..Purse::default() },
            camera: Camera::on(start, level),
            enemies: Vec::new(),
            boss: None,
            shots: Vec::new(),
            missiles: Vec::new(),
            pickups: Vec::new(),
            props: Vec::new(),
            caches: Vec::new(),
            stalls: Vec::new(),
            exit: level.find(Thing::Exit).unwrap_or_default(),
        };
        for (index, placed) in (0..).zip(&level.things) {
            world.place(placed.thing, placed.at, index, setup.taken.contains(&index));
        }
        world
    }

    fn place(&mut self, thing: Thing, at: Vec2, index: u32, has_paid: bool) {
        let pickup = |prize: Prize| Pickup::placed(prize, at - vec2(0.0, TILE / 2.0), index);
        match thing {
            Thing::Money(money) if !has_paid => self.pickups.push(pickup(Prize::Money(money))),
            Thing::Note if !has_paid => self.pickups.push(pickup(Prize::Note)),
            Thing::Health => self.pickups.push(pickup(Prize::Health)),
            Thing::Breakable(kind) => self.props.push(Prop::new(kind, at, index, has_paid)),
            Thing::Cache(_) => self.caches.push(Cache { at, is_open: has_paid, thing: index }),
            Thing::Enemy(species) => self.enemies.push(Enemy::new(species, at)),
            Thing::Boss(kind) => self.boss = Some(Boss::new(kind, at, &self.level)),
            Thing::Shop => self.stalls.push(at),
            Thing::Money(_) | Thing::Note | Thing::Start | Thing::Exit | Thing::Sign(_) | Thing::Landmark => {
            }
        }
    }

    pub fn is_exit_open(&self) -> bool {
        self.boss.is_none_or(|boss| boss.stance == Stance::Dead && boss.age >= BOSS_DEATH_TICKS)
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Leaving(_))
    }
}
