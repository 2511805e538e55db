//! Specks, stains and notices. Nothing here changes the play.

use kit::{Cues, Particle, Particles, Shake, Spray, Vec2, ivec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::body::Burst;
use super::boss::{BOSS_DEATH_TICKS, Stance};
use super::deeds::Deed;
use super::enemy::Species;
use super::level::{Level, cell_of, foot_of};
use super::props::Breakable;
use super::tile::{Eruption, TILE, Tile};
use super::world::World;

pub const NOTICE_TICKS: u32 = ticks(3.0);
/// Past this many, the oldest are wiped.
const MOST_STAINS: usize = 240;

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
    /// Where a shot bounced off.
    Spark,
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
    pub(super) streak: u8,
    /// Ticks since he changed his special shot.
    #[serde(default = "long_ago")]
    pub swapped: u8,
    /// Ticks for which the news of a key stays on screen.
    #[serde(default)]
    pub key_left: u32,
}

fn long_ago() -> u8 {
    u8::MAX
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
            swapped: long_ago(),
            key_left: 0,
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
        (self.swapped, self.key_left) = (self.swapped.saturating_add(1), self.key_left.saturating_sub(1));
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

    pub(super) fn jolt(&mut self, pixels: f32, sound: &'static str) -> &'static str {
        self.shake.kick(pixels);
        sound
    }

    pub(super) fn flourish(&mut self, speck: Speck, at: Vec2, sound: &'static str) -> &'static str {
        self.specks.place(speck, at, 16);
        self.scatter(Speck::Sparkle, at, 9, 2.6, 0.0);
        sound
    }

    pub(super) fn scatter(&mut self, speck: Speck, at: Vec2, count: usize, speed: f32, gravity: f32) {
        let spray = Spray { lift: gravity * 9.0, gravity, ..Spray::new((0.4, 1.0), 18..36) };
        self.specks.spray(speck, at, count, speed, spray);
    }

    pub(super) fn spray(&mut self, at: Vec2, way: f32, count: usize, speed: f32) {
        self.specks.add_many(count, |rng| {
            let throw = (rng.direction() * rng.unit() + vec2(way * 0.7, -0.6)) * speed;
            Particle::new(Speck::Drop(rng.below(2) as u8), at, 45).moving(throw).falling(0.3)
        });
    }

    /// A burst of blood and bits, which stays on the wall and the floor.
    pub(super) fn butcher(&mut self, at: Vec2, way: f32, level: &Level) {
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

    pub(super) fn stain(&mut self, mark: Mark, at: Vec2) {
        self.stains.drain(..self.stains.len().saturating_sub(MOST_STAINS));
        self.stains.push((mark, at));
    }
}

pub(super) fn floor_under(at: Vec2, level: &Level) -> Option<Vec2> {
    let mut below = (0..8).map(|rows| cell_of(at) + ivec2(0, rows));
    let floor = below.find(|cell| level.tile(*cell) != Tile::Air)?;
    level.tile(floor).is_firm().then(|| vec2(at.x, floor.y as f32 * TILE))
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
