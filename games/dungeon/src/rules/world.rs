//! A stage being played, without its decoration. It uses no chance: the same presses always end the
//! same way.

use kit::{Shared, Twists, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::boss::Boss;
use super::camera::Camera;
use super::enemy::{Enemy, Kind, Remains, Species};
use super::gear::Gear;
use super::gun::{Gun, Shot};
use super::hero::Hero;
use super::level::Level;
use super::loot::{Pickup, Prize};
use super::missile::Missile;
use super::pet::Pet;
use super::props::{Breakable, Cache, Prop};
use super::setup::{Journey, Setup};
use super::stall::Purse;
use super::thing::Thing;
use super::tile::TILE;
use super::twists;
use super::zone::{Ambush, Surge, Zone, ZoneKind};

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
    /// The one that he fights, or fought last, or else the first.
    pub boss: Option<Boss>,
    pub shots: Vec<Shot>,
    pub missiles: Vec<Missile>,
    pub pickups: Vec<Pickup>,
    pub props: Vec<Prop>,
    pub caches: Vec<Cache>,
    pub stalls: Vec<Vec2>,
    pub exit: Vec2,
    #[serde(default)]
    pub journey: Journey,
    #[serde(default)]
    pub other_bosses: Vec<Boss>,
    #[serde(default)]
    pub remains: Vec<Remains>,
    /// Those that he has not yet won.
    #[serde(default)]
    pub ambushes: Vec<Ambush>,
    /// The floods and chases that he has not yet outrun.
    #[serde(default)]
    pub surges_ahead: Vec<Zone>,
    #[serde(default)]
    pub surge: Option<Surge>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

pub fn door_area(at: Vec2) -> Area {
    Area::standing(at, DOOR_SIZE)
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let level = &setup.level;
        let start = level.find(Thing::Start).unwrap_or_default();
        let (ambushes, surges_ahead): (Vec<Zone>, _) =
            level.zones.iter().partition(|zone| zone.kind == ZoneKind::Ambush);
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
            journey: setup.journey,
            other_bosses: Vec::new(),
            remains: Vec::new(),
            ambushes: ambushes.iter().map(|zone| Ambush::new(zone.area)).collect(),
            surges_ahead,
            surge: None,
            twists: setup.twists,
        };
        if setup.twists.has(twists::LAST_HEAD) {
            world.hero.health = 1;
        }
        if setup.twists.has(twists::BLACKOUT) {
            world.level = Shared::new(Level { is_dark: true, ..Level::clone(level) });
        }
        for (index, placed) in (0..).zip(&level.things) {
            world.place(placed.thing, placed.at, index, setup.taken.contains(&index));
        }
        if let Some((boss, door)) = world.boss.zip(setup.from_boss.as_ref()) {
            world.start_before(&boss);
            world.hero.powers.add(door.powers);
        }
        world
    }

    fn start_before(&mut self, boss: &Boss) {
        let at = boss.doorstep(&self.level);
        (self.hero, self.camera) = (Hero::new(at, &self.gear), Camera::on(at, &self.level));
        self.hero.body.faces_left = boss.at.x < at.x;
        self.pet = self.gear.pet.map(|kind| Pet::new(kind, at));
    }

    fn place(&mut self, thing: Thing, at: Vec2, index: u32, has_paid: bool) {
        let pickup = |prize: Prize| Pickup {
            is_known: has_paid,
            ..Pickup::placed(prize, at - vec2(0.0, TILE / 2.0), index)
        };
        let is_second = self.journey == Journey::Second;
        match thing {
            Thing::Money(money) if !has_paid => self.pickups.push(pickup(Prize::Money(money))),
            Thing::Note => self.pickups.push(pickup(Prize::Note)),
            Thing::Key => self.pickups.push(pickup(Prize::Key)),
            Thing::Health => self.pickups.push(pickup(Prize::Health)),
            Thing::Breakable(Breakable::Chest) if is_second && has_paid => {
                self.place_enemy(Species { kind: Kind::Mimic, is_tough: true }, at, index);
            }
            Thing::Breakable(kind) => self.props.push(Prop::new(kind, at, index, has_paid)),
            Thing::Cache(_) => {
                self.caches.push(Cache { at, is_open: has_paid, is_visited: false, thing: index })
            }
            Thing::Enemy(species) if is_second => {
                self.place_enemy(species.on_second_journey(index as usize), at, index)
            }
            Thing::Enemy(species) => self.place_enemy(species, at, index),
            Thing::Boss(kind) => {
                let boss = Boss { is_hurried: is_second, ..Boss::new(kind, at, &self.level) };
                match self.boss {
                    None => self.boss = Some(boss),
                    Some(_) => self.other_bosses.push(boss),
                }
            }
            Thing::Shop => self.stalls.push(at),
            Thing::Money(_) | Thing::Start | Thing::Exit | Thing::Sign(_) | Thing::Landmark | Thing::Clue => {
            }
        }
    }

    fn place_enemy(&mut self, species: Species, foot: Vec2, index: u32) {
        let to_ceiling = if species.kind == Kind::Dripper { TILE - species.size().y } else { 0.0 };
        let enemy = Enemy { thing: Some(index), ..Enemy::new(species, foot - Vec2::Y * to_ceiling) };
        match self.ambushes.iter_mut().find(|ambush| ambush.area.contains(enemy.area().centre())) {
            Some(ambush) => ambush.waiting.push(enemy),
            None => self.enemies.push(enemy),
        }
    }

    pub fn bosses(&self) -> impl Iterator<Item = &Boss> {
        self.boss.iter().chain(&self.other_bosses)
    }

    pub fn ambush(&self) -> Option<&Ambush> {
        self.ambushes.iter().find(|ambush| ambush.is_sprung)
    }

    /// Whether the gates are shut.
    pub fn is_locked(&self) -> bool {
        self.boss.is_some_and(|boss| boss.is_fighting()) || self.ambush().is_some()
    }

    pub fn is_exit_open(&self) -> bool {
        self.bosses().all(Boss::is_gone) && !self.is_locked()
    }

    /// Where the secrets are that he has yet to find in this run.
    pub fn secrets_left(&self) -> impl Iterator<Item = Vec2> {
        let caches = self.caches.iter().filter(|cache| !cache.is_visited).map(|cache| cache.at);
        let lying = self.pickups.iter().filter(|pickup| matches!(pickup.prize, Prize::Note | Prize::Key));
        caches.chain(lying.map(|pickup| pickup.at))
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Leaving(_))
    }
}
