//! The answer to each of the rules' Events: a sound, and something to see. Positions are in Cells.

use kit::{Cues, Particle, Particles, Shake, Sound, TICKS_PER_SECOND, Vec2, WIDTH, vec2};
use serde::{Deserialize, Serialize};

use super::field::{Block, Cell, Curse, Event, FLAME_TURNS, Field, Kind, Powerup, Source, Treasure};
use super::seat::Seat;

/// A walking Character raises dust and is heard once in this many turns.
const TURNS_A_FOOTSTEP: u32 = 14;
const COUNTDOWN_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decor {
    Scorch,
    Dust,
    Smoke,
    /// Smoke that shows in the second half of its life, once the flame is gone.
    Afterburn,
    Spark,
    Star,
    Debris,
    Ring,
    Points(u32),
    Took(Powerup),
    Cursed(Curse),
    /// A Powerup that added nothing.
    Spare,
    Found(Treasure),
    Splash,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effects {
    pub particles: Particles<Decor>,
    pub shake: Shake,
}

impl Effects {
    pub(super) fn new(seed: u64) -> Self {
        Self { particles: Particles::new(seed), shake: Shake::default() }
    }

    pub(super) fn step(&mut self) {
        self.particles.step();
        self.shake.step();
    }

    pub(super) fn clear(&mut self) {
        self.particles.live.clear();
    }

    pub(super) fn answer(&mut self, field: &Field, seats: &[Seat], cues: &mut Cues) {
        let mut stage = Answer { effects: self, field, seats, cues };
        field.events.iter().for_each(|event| stage.event(*event));
        stage.footsteps();
        let left = field.turns_left().unwrap_or(0);
        let is_counting = (1..=COUNTDOWN_SECONDS * TICKS_PER_SECOND).contains(&left) && !field.is_decided;
        if is_counting && left.is_multiple_of(TICKS_PER_SECOND) {
            cues.sound("tick");
        }
    }
}

struct Answer<'a> {
    effects: &'a mut Effects,
    field: &'a Field,
    seats: &'a [Seat],
    cues: &'a mut Cues,
}

impl Answer<'_> {
    fn event(&mut self, event: Event) {
        let cell_of = |seat: u8| self.field.characters[usize::from(seat)].body.cell;
        match event {
            Event::Laid { cell } => self.puff("lay", cell, Decor::Dust, 3),
            Event::Refused { seat } if self.is_person(seat) => {
                self.puff("refuse", cell_of(seat), Decor::Dust, 1)
            }
            Event::Refused { .. } => {}
            Event::Kicked { cell } => self.puff("kick", cell, Decor::Star, 3),
            Event::BombStopped { cell } => self.puff("bump", cell, Decor::Dust, 3),
            Event::Detonated { seat } => self.puff("detonate", cell_of(seat), Decor::Spark, 3),
            Event::Exploded { cell, source: Source::Grass, .. } => self.puff("kindle", cell, Decor::Spark, 1),
            Event::Exploded { cell, source: Source::Mirror, .. } => {
                self.puff("mirror", cell, Decor::Spark, 3)
            }
            Event::Exploded { cell, source: Source::Cannon, .. } => {
                self.puff("cannon", cell, Decor::Smoke, 4)
            }
            Event::Exploded { cell, source: Source::Lightning, .. } => {
                self.puff("thunder", cell, Decor::Spark, 8)
            }
            Event::Exploded { cell, strength, .. } => self.explosion(cell, strength),
            Event::Crumbled { cell, .. } => self.puff("crumble", cell, Decor::Debris, 6),
            Event::Revealed { cell } => self.puff("reveal", cell, Decor::Spark, 4),
            Event::PowerupBurnt { cell } => self.puff("fizzle", cell, Decor::Smoke, 3),
            Event::Collected { powerup: Powerup::Curse, .. } => {}
            Event::Collected { seat, powerup, is_spare } => {
                self.puff("collect", cell_of(seat), Decor::Spark, 6);
                self.label(seat, if is_spare { Decor::Spare } else { Decor::Took(powerup) });
            }
            Event::Cursed { seat, curse } => {
                self.puff("curse", cell_of(seat), Decor::Smoke, 4);
                self.label(seat, Decor::Cursed(curse));
            }
            Event::Cured { seat } => self.puff("cure", cell_of(seat), Decor::Spark, 6),
            Event::Tunnelled { from, to } => {
                self.puff("tunnel", from, Decor::Dust, 5);
                self.ring(to);
            }
            Event::Survived { seat } => self.hit(seat, ["shield-break", "boss-hurt"], 8),
            Event::Died { seat, .. } => self.hit(seat, ["death", "boss-death"], 14),
            Event::Respawned { seat } => {
                self.puff("respawn", cell_of(seat), Decor::Spark, 8);
                self.ring(cell_of(seat));
            }
            Event::MonsterHurt { cell } => self.puff("monster-hurt", cell, Decor::Star, 4),
            Event::MonsterDied { cell, kind, by } => {
                self.puff("monster-death", cell, Decor::Star, 7);
                if !self.field.terms.is_battle() && by.is_some_and(|seat| self.is_person(seat)) {
                    self.float(cell, Decor::Points(kind.traits().points));
                }
            }
            Event::Threatened { cell, kind } => self.threat(cell, kind),
            Event::Thudded { cell } => self.puff("bump", cell, Decor::Dust, 5),
            Event::Stomped { cell } if self.field.grid.block(cell) == Block::Pit => {
                self.puff("splash", cell, Decor::Splash, 1)
            }
            Event::Stomped { cell } => {
                self.sound("block-fall", cell).semitones(-5.0);
                cell.around().into_iter().for_each(|next| self.scatter(next, Decor::Dust, 5));
                self.ring(cell);
                self.effects.shake.kick(5.0);
            }
            Event::BombEaten { cell } => self.puff("gulp", cell, Decor::Smoke, 2),
            Event::Hatched { cell } => self.puff("hatch", cell, Decor::Star, 6),
            Event::TrickBegun { cell, world } => {
                self.sound("roar", cell).semitones([5.0, 2.0, -4.0, 0.0, 7.0, -7.0][world as usize]);
                self.effects.shake.kick(3.0);
                self.ring(cell);
            }
            Event::Enraged { cell } => {
                self.puff("enrage", cell, Decor::Smoke, 8);
                self.effects.shake.kick(7.0);
            }
            Event::Deflected { cell } => self.puff("clang", cell, Decor::Spark, 5),
            Event::Stunned { cell } => self.puff("bonk", cell, Decor::Star, 5),
            Event::Tossed { cell } => self.puff("toss", cell, Decor::Star, 2),
            Event::Lifted { cell } => self.puff("lift", cell, Decor::Dust, 2),
            Event::Sank { cell } => self.puff("splash", cell, Decor::Splash, 1),
            Event::Stunt { seat, mount } => {
                self.puff(["sprint", "leap", "shell"][mount as usize], cell_of(seat), Decor::Dust, 4)
            }
            Event::Unseated { seat } => self.hit(seat, ["unseat"; 2], 8),
            Event::Boarded { seat } => self.puff("join", cell_of(seat), Decor::Smoke, 2),
            Event::Found { seat, treasure } => {
                self.puff(
                    ["key", "quack", "secret", "crown"][treasure as usize],
                    cell_of(seat),
                    Decor::Spark,
                    10,
                );
                self.label(seat, Decor::Found(treasure));
            }
            Event::CrownDropped { cell } => self.puff("clang", cell, Decor::Star, 5),
            Event::Switched { cell } => self.puff("lever", cell, Decor::Spark, 4),
            Event::BeaconLit { cell } => self.puff("beacon", cell, Decor::Spark, 8),
            Event::BeaconOut { cell } => self.puff("fizzle", cell, Decor::Smoke, 3),
            Event::IdolBroken { cell } => self.puff("idol", cell, Decor::Star, 10),
            Event::FloorCracked { cell } => self.puff("creak", cell, Decor::Dust, 2),
            Event::FloorFell { cell } => self.puff("crumble", cell, Decor::Dust, 3),
            Event::FriendHurt { cell } => self.puff("quack", cell, Decor::Star, 7),
            Event::ExitOpened { cell } => self.puff("beacon", cell, Decor::Spark, 10),
            Event::Flood => _ = self.cues.sound("tide"),
            Event::WindTurned => _ = self.cues.sound("gust"),
            Event::WaveBegun => _ = self.cues.sound("roar"),
            Event::Hurry => _ = self.cues.sound("hurry"),
            // No shake: at five Blocks a second, it would make ice flash.
            Event::BlockFell { cell } => self.puff("block-fall", cell, Decor::Dust, 5),
        }
    }

    fn is_person(&self, seat: u8) -> bool {
        self.seats.get(usize::from(seat)).is_some_and(|seat| seat.brain.is_none())
    }

    fn sound(&mut self, name: &'static str, cell: Cell) -> &mut Sound {
        self.cues.sound(name).at((f32::from(cell.x) + 0.5) / self.field.grid.width as f32 * WIDTH as f32)
    }

    fn puff(&mut self, sound: &'static str, cell: Cell, decor: Decor, count: usize) {
        self.sound(sound, cell);
        self.scatter(cell, decor, count);
    }

    fn scatter(&mut self, cell: Cell, decor: Decor, count: usize) {
        let at = cell.xy().as_vec2();
        self.effects.particles.add_many(count, |rng| {
            let (way, life) = (rng.direction() * rng.between(0.5, 1.0), rng.range(20..34) as u16);
            let particle = Particle::new(decor, at + way * 0.15, life);
            match decor {
                Decor::Debris | Decor::Star => particle.moving(way * 0.06 - Vec2::Y * 0.08).falling(0.007),
                Decor::Splash => Particle { at, ..particle },
                Decor::Smoke => particle.moving(way * 0.02).falling(-0.001),
                Decor::Dust => Particle { at: at + vec2(0.0, 0.25), ..particle }
                    .moving(way * vec2(0.06, 0.025))
                    .slowing(0.1),
                _ => particle.moving(way * 0.11).slowing(0.1),
            }
        });
    }

    fn ring(&mut self, cell: Cell) {
        self.effects.particles.place(Decor::Ring, cell.xy().as_vec2(), 18);
    }

    fn float(&mut self, cell: Cell, decor: Decor) {
        let at = cell.xy().as_vec2() - Vec2::Y * 0.9;
        self.effects.particles.add(Particle::new(decor, at, 75).moving(-Vec2::Y * 0.04).slowing(0.07));
    }

    /// Only a person's, or a battle of eight would be all words.
    fn label(&mut self, seat: u8, decor: Decor) {
        if self.is_person(seat) {
            self.float(self.field.characters[usize::from(seat)].body.cell, decor);
        }
    }

    fn explosion(&mut self, cell: Cell, strength: u8) {
        self.sound("explosion", cell).semitones(2.0 - 0.6 * f32::from(strength));
        self.effects.shake.kick(1.6 + 0.2 * f32::from(strength));
        self.effects.particles.place(Decor::Scorch, cell.xy().as_vec2(), 420);
        self.scatter(cell, Decor::Spark, 6);
        let smoke = Particle::new(Decor::Afterburn, cell.xy().as_vec2(), 2 * FLAME_TURNS);
        self.effects.particles.add(smoke.falling(-0.0003));
        for (seat, character) in self.field.characters.iter().enumerate() {
            if self.is_person(seat as u8) && character.is_alive() && character.body.cell.distance(cell) <= 4 {
                self.cues.rumble(seat, 0.3, 8);
            }
        }
    }

    fn hit(&mut self, seat: u8, [sound, boss_sound]: [&'static str; 2], stars: usize) {
        let character = &self.field.characters[usize::from(seat)];
        let cell = character.body.cell;
        self.puff(if character.boss.is_some() { boss_sound } else { sound }, cell, Decor::Star, stars);
        self.ring(cell);
        self.effects.shake.kick(stars as f32 / 2.0);
        if self.is_person(seat) {
            self.cues.rumble(seat.into(), 0.9, 20);
        }
    }

    fn threat(&mut self, cell: Cell, kind: Kind) {
        let (sound, decor) = match kind {
            Kind::Firefly | Kind::Cloud | Kind::Cactus => ("glow", Decor::Spark),
            Kind::Armadillo | Kind::Beetle => ("rev", Decor::Dust),
            Kind::Mask => ("cackle", Decor::Star),
            Kind::Anteater | Kind::Piranha => ("slurp", Decor::Dust),
            _ => ("croak", Decor::Dust),
        };
        self.puff(sound, cell, decor, 2);
    }

    fn footsteps(&mut self) {
        for (seat, character) in (0..).zip(&self.field.characters) {
            let is_due = (self.field.turn + u32::from(seat) * 3).is_multiple_of(TURNS_A_FOOTSTEP);
            if is_due && character.is_walking && character.body.has_moved() {
                let behind = character.facing.xy().as_vec2() * -0.25 + vec2(0.0, 0.22);
                self.effects.particles.add(Particle::new(
                    Decor::Dust,
                    character.body.during(1.0) + behind,
                    16,
                ));
                if self.is_person(seat) {
                    self.sound("step", character.body.cell);
                }
            }
        }
    }
}
