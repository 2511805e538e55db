//! Turns events into sound, specks and stains. Nothing here changes the play.

use kit::{Cues, Particle, Particles, Popup, Shake, Spray, Vec2, ivec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::body::{Act, Burst};
use super::boss::{BOSS_DEATH_TICKS, Stance};
use super::camera::SCREEN;
use super::deeds::Deed;
use super::enemy::{Kind, Species};
use super::event::Event;
use super::gear::Ammo;
use super::level::{Eruption, Level, TILE, Tile, cell_of, foot_of};
use super::props::Breakable;
use super::stall::Ware;
use super::world::World;

pub const NOTICE_TICKS: u32 = ticks(3.0);
const SUM: Popup = Popup { ticks: 45, rise: 2.2 };
const NOTE_TICKS: u32 = ticks(10.0);
/// Past this many, the oldest are wiped.
const MOST_STAINS: usize = 240;
/// Coins taken within this many ticks of each other ring ever higher.
const COIN_STREAK_TICKS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Speck {
    Dust,
    Puff,
    Ring,
    Hit,
    Sparkle,
    Casing,
    Drop(u8),
    Bit(u8),
    Burst,
    Debris(Breakable),
    Sum(u32),
    /// What a dash leaves behind; whether it faces left.
    Trail(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Splat(u8),
    Pool(u8),
    Corpse(Species, bool),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Effects {
    pub specks: Particles<Speck>,
    pub stains: Vec<(Mark, Vec2)>,
    pub shake: Shake,
    /// Achievements waiting to be shown, with their medal from 1 to 3.
    pub notices: Vec<(Deed, u8)>,
    pub notice_age: u32,
    /// Ticks for which the note stays on screen.
    pub note_left: u32,
    /// Ticks since he last landed, for the squash.
    pub landed: u8,
    /// Ticks since his last double jump.
    pub flipped: u8,
    /// Ticks since the last coin.
    pub paid: u32,
    streak: u8,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            specks: Particles::new(seed),
            stains: Vec::new(),
            shake: Shake::default(),
            notices: Vec::new(),
            notice_age: 0,
            note_left: 0,
            landed: u8::MAX,
            flipped: u8::MAX,
            paid: u32::MAX,
            streak: 0,
        }
    }

    pub fn step(&mut self, world: &World, has_time_passed: bool, cues: &mut Cues) {
        self.shake.step();
        self.specks.step();
        self.specks.live.retain(|speck| {
            !matches!(speck.kind, Speck::Drop(_) | Speck::Casing) || !world.level.tile_at(speck.at).is_solid()
        });
        (self.landed, self.flipped) = (self.landed.saturating_add(1), self.flipped.saturating_add(1));
        (self.paid, self.note_left) = (self.paid.saturating_add(1), self.note_left.saturating_sub(1));
        self.turn_notices(cues);
        if !has_time_passed {
            return;
        }
        let body = &world.hero.body;
        match body.burst {
            Some(Burst::Dash) if body.burst_age.is_multiple_of(2) => {
                self.specks.place(Speck::Trail(body.faces_left), body.at, 12)
            }
            Some(Burst::Dodge) if body.burst_age.is_multiple_of(4) => {
                self.specks.place(Speck::Dust, body.at, 13)
            }
            _ => {}
        }
        let dying = world.boss.filter(|boss| boss.stance == Stance::Dead && boss.age < BOSS_DEATH_TICKS);
        if let Some(boss) = dying.filter(|boss| boss.age.is_multiple_of(22)) {
            let at = boss.area().centre() + self.specks.rng.direction() * 45.0;
            self.butcher(at, 0.0, &world.level);
            cues.sound("splat");
        }
        sound_vents(world, cues);
    }

    fn turn_notices(&mut self, cues: &mut Cues) {
        if self.notices.is_empty() {
            return;
        }
        if self.notice_age == 0 {
            cues.sound("achievement");
        }
        self.notice_age = self.notice_age.saturating_add(1);
        if self.notice_age >= NOTICE_TICKS {
            self.notices.remove(0);
            self.notice_age = 0;
        }
    }

    pub fn show(&mut self, event: Event, world: &World, cues: &mut Cues) {
        let (name, at) = self.stage(event, world);
        let left = world.camera.centre.x - SCREEN.x / 2.0;
        if world.camera.view().grown(2.0 * TILE).contains(at) {
            let rise = if matches!(event, Event::Collected(..)) { self.streak } else { 0 };
            cues.sound(name).at(at.x - left).semitones(f32::from(rise));
        }
        match event {
            Event::Hurt | Event::BossKilled(..) => cues.rumble(0, 0.9, 16),
            Event::Killed { .. } | Event::Slammed(_) | Event::Fired(Ammo::Laser) => cues.rumble(0, 0.35, 6),
            _ => {}
        }
    }

    /// Shows an event, and gives its sound and where that comes from.
    fn stage(&mut self, event: Event, world: &World) -> (&'static str, Vec2) {
        let (feet, hero, level) = (world.hero.body.at, world.hero.centre(), &*world.level);
        match event {
            Event::Moved(act) => (self.show_act(act, feet), feet),
            Event::Stepped => {
                self.specks.place(Speck::Dust, feet - vec2(world.hero.body.facing() * 8.0, 0.0), 12);
                ("step", feet)
            }
            Event::Fired(ammo) => {
                let throw = vec2(-world.hero.body.facing() * self.specks.rng.between(0.8, 2.0), -3.5);
                self.specks.add(Particle::new(Speck::Casing, hero, 40).moving(throw).falling(0.35));
                self.shake.kick([0.0, 1.5, 1.5, 4.0][ammo as usize]);
                (["shot", "sine", "waterfall", "laser"][ammo as usize], hero)
            }
            Event::PetFired => ("pet-shot", hero),
            Event::Emptied => ("empty", hero),
            Event::Reloaded => ("reload", hero),
            Event::Hurt => {
                self.shake.kick(8.0);
                self.butcher(hero, 0.0, level);
                ("hurt", hero)
            }
            Event::Shielded => (self.flourish(Speck::Ring, hero, "shield"), hero),
            Event::Fell => (self.flourish(Speck::Puff, hero, "fall"), world.camera.centre),
            Event::Died => {
                self.shake.kick(14.0);
                self.spray(hero, 0.0, 40, 8.0);
                ("death", hero)
            }
            Event::Won => (self.flourish(Speck::Ring, hero, "door"), hero),
            Event::ShotSpent(at) => {
                self.specks.place(Speck::Puff, at, 12);
                ("ricochet", at)
            }
            Event::Hit { at, way } => {
                self.specks.place(Speck::Hit, at, 10);
                self.spray(at, way, 5, 4.0);
                ("hit", at)
            }
            Event::Warned(at) => ("warn", at),
            Event::Attacked(at) => ("swish", at),
            Event::Slammed(at) => {
                self.shake.kick(5.0);
                self.scatter(Speck::Dust, at, 5, 1.6, 0.0);
                ("slam", at)
            }
            Event::Killed { species, at, way } => {
                self.shake.kick(if species.kind == Kind::Butcher { 7.0 } else { 3.5 });
                self.butcher(at, way, level);
                if let Some(floor) = floor_under(at, level) {
                    self.stain(Mark::Corpse(species, way > 0.0), floor);
                }
                ("splat", at)
            }
            Event::BossWoke => {
                self.shake.kick(12.0);
                ("roar", hero)
            }
            Event::BossKilled(_, at) => {
                self.shake.kick(16.0);
                self.spray(at, 0.0, 60, 10.0);
                ("boss-death", at)
            }
            Event::Chipped(kind, at) => {
                self.scatter(Speck::Debris(kind), at, 2, 3.0, 0.35);
                ("chip", at)
            }
            Event::Broke(kind, at) => {
                self.specks.place(Speck::Puff, at, 15);
                self.scatter(Speck::Debris(kind), at, 8, 4.5, 0.35);
                (breaking_sound(kind), at)
            }
            Event::Collected(money, at) => {
                self.streak =
                    if self.paid < COIN_STREAK_TICKS { self.streak.saturating_add(1).min(12) } else { 0 };
                self.paid = 0;
                self.specks.place(Speck::Sparkle, at, 16);
                if money.worth() >= 5 {
                    self.specks.pop_up(Speck::Sum(money.worth()), at, SUM);
                }
                (if money.worth() >= 10 { "treasure" } else { "money" }, at)
            }
            Event::Healed(at) => (self.flourish(Speck::Ring, at, "heal"), at),
            Event::ReadNote => {
                self.note_left = NOTE_TICKS;
                (self.flourish(Speck::Puff, hero, "note"), hero)
            }
            Event::OpenedCache(at) => (self.flourish(Speck::Ring, at, "secret"), at),
            Event::Bought(ware) => {
                (self.flourish(Speck::Ring, hero, if ware == Ware::Heal { "heal" } else { "buy" }), hero)
            }
            Event::Refused => {
                self.shake.kick(2.0);
                ("ui-deny", hero)
            }
        }
    }

    fn show_act(&mut self, act: Act, feet: Vec2) -> &'static str {
        match act {
            Act::Land => self.landed = 0,
            Act::DoubleJump => self.flipped = 0,
            _ => {}
        }
        let (speck, sound) = match act {
            Act::Jump => (Speck::Dust, "jump"),
            Act::Land => (Speck::Dust, "land"),
            Act::Dodge => (Speck::Dust, "dodge"),
            Act::DoubleJump => (Speck::Ring, "double-jump"),
            Act::Spring => (Speck::Ring, "spring"),
            Act::Dash => (Speck::Puff, "dash"),
            Act::Glide => (Speck::Puff, "glide"),
        };
        self.specks.place(speck, feet, 14);
        sound
    }

    fn flourish(&mut self, speck: Speck, at: Vec2, sound: &'static str) -> &'static str {
        self.specks.place(speck, at, 16);
        self.scatter(Speck::Sparkle, at, 9, 2.6, 0.0);
        sound
    }

    fn scatter(&mut self, speck: Speck, at: Vec2, count: usize, speed: f32, gravity: f32) {
        let spray = Spray { lift: gravity * 9.0, gravity, ..Spray::new((0.4, 1.0), 18..36) };
        self.specks.spray(speck, at, count, speed, spray);
    }

    fn spray(&mut self, at: Vec2, way: f32, count: usize, speed: f32) {
        self.specks.add_many(count, |rng| {
            let throw = (rng.direction() * rng.unit() + vec2(way * 0.7, -0.6)) * speed;
            Particle::new(Speck::Drop(rng.below(2) as u8), at, 45).moving(throw).falling(0.3)
        });
    }

    /// A burst of blood and bits, which stays on the wall and the floor.
    fn butcher(&mut self, at: Vec2, way: f32, level: &Level) {
        self.specks.place(Speck::Burst, at, 13);
        self.spray(at, way, 16, 6.0);
        for _ in 0..2 {
            let variant = self.specks.rng.below(4) as u8;
            self.scatter(Speck::Bit(variant), at, 2, 5.0, 0.35);
            let wall = at + vec2(way * 26.0, -18.0) + self.specks.rng.direction() * 24.0;
            self.stain(Mark::Splat(variant), wall);
        }
        if let Some(floor) = floor_under(at + vec2(way * 14.0, 0.0), level) {
            let variant = self.specks.rng.below(2) as u8;
            self.stain(Mark::Pool(variant), floor);
        }
    }

    fn stain(&mut self, mark: Mark, at: Vec2) {
        self.stains.drain(..self.stains.len().saturating_sub(MOST_STAINS));
        self.stains.push((mark, at));
    }
}

fn floor_under(at: Vec2, level: &Level) -> Option<Vec2> {
    let mut below = (0..8).map(|rows| cell_of(at) + ivec2(0, rows));
    let floor = below.find(|cell| level.tile(*cell) != Tile::Air)?;
    level.tile(floor).is_firm().then(|| vec2(at.x, floor.y as f32 * TILE))
}

fn breaking_sound(kind: Breakable) -> &'static str {
    match kind {
        Breakable::Corpse => "splat",
        Breakable::Vase | Breakable::Crystal => "break-glass",
        Breakable::Crate | Breakable::Barrel | Breakable::Chest => "break-wood",
        Breakable::Skull | Breakable::Bones | Breakable::Stone | Breakable::Statue => "break-stone",
    }
}

/// Sounds the nearest vent that begins to bubble or to erupt in this tick.
fn sound_vents(world: &World, cues: &mut Cues) {
    const EARSHOT_TILES: i32 = 9;
    for vent in [Tile::Vent, Tile::LateVent] {
        let name = match vent.eruption(world.clock) {
            Eruption::Warning(0) => "bubble",
            Eruption::Jet(0) => "erupt",
            _ => continue,
        };
        let hero = cell_of(world.hero.body.at);
        let cells = (-4..6).flat_map(|y| (-EARSHOT_TILES..=EARSHOT_TILES).map(move |x| hero + ivec2(x, y)));
        let vents = cells.filter(|cell| world.level.tile(*cell) == vent);
        if let Some(cell) = vents.min_by_key(|cell| cell.distance_squared(hero)) {
            cues.sound(name).at(foot_of(cell).x - world.camera.view().min.x);
        }
    }
}
