//! The answer to each event: a sound, a rumble, sparks, shake and hit-stop. Nothing here changes the rules.

use kit::{Cues, Particles, Popup, Shake, Spray, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::field::FIELD_WIDTH;
use crate::stages::Kind;

/// The march's four falling notes, in semitones.
const MARCH_NOTES: [f32; 4] = [0.0, -2.0, -4.0, -5.0];
const BLAST_TICKS: u16 = ticks(0.4) as u16;
const WRECK_TICKS: u16 = ticks(0.9) as u16;
const LABEL_TICKS: u16 = ticks(0.9) as u16;
const RING_TICKS: u16 = ticks(0.35) as u16;
const FLASH_TICKS: u16 = ticks(0.12) as u16;
const LABEL: Popup = Popup { ticks: LABEL_TICKS, rise: 1.6 };
const SPARKS: Spray = Spray { drag: 0.07, ..Spray::new((0.4, 1.0), 12..26) };
const DEBRIS: Spray = Spray { lift: 1.0, gravity: 0.09, drag: 0.03, ..Spray::new((0.3, 1.0), 24..46) };
const FIREWORK: Spray = Spray { gravity: 0.03, drag: 0.045, ..Spray::new((3.0, 5.0), 45..80) };
/// On either side of the banner's words, as shares of the field's width.
const FIREWORK_SPANS: [(f32, f32); 2] = [(0.04, 0.22), (0.78, 0.96)];

/// What a particle looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decor {
    /// An enemy's explosion.
    Blast,
    /// The ship's explosion.
    Wreck,
    /// An enemy's white outline, in the instant of its death.
    Ghost(Kind),
    Flash(Hue),
    Ring(Hue),
    Spark(Hue),
    Debris(Hue),
    Points(u32),
    ExtraLife,
}

/// Whose colours a particle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hue {
    Enemy(Kind),
    Ship,
    Fire,
    Steel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    pub particles: Particles<Decor>,
    pub shake: Shake,
    /// Ticks for which the picture of a big hit is still held, this one included.
    #[serde(default)]
    hit_stop: u8,
}

impl Effects {
    pub(super) fn new(seed: u64) -> Self {
        Self { particles: Particles::new(seed), shake: Shake::default(), hit_stop: 0 }
    }

    pub(super) fn step(&mut self) {
        self.shake.step();
        self.hit_stop = self.hit_stop.saturating_sub(1);
        if !self.is_frozen() {
            self.particles.step();
        }
    }

    pub const fn is_frozen(&self) -> bool {
        self.hit_stop > 0
    }

    pub(super) fn answer(&mut self, event: Event, cues: &mut Cues) {
        sound(event, cues);
        self.show(event);
        self.hit_stop = self.hit_stop.max(hit_stop(event));
        if let Some((pixels, rumble)) = jolt(event) {
            self.shake.kick(pixels);
            cues.rumble(0, rumble, ticks(0.1 + rumble * 0.3));
        }
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::ShipFired { at, .. } => self.particles.place(Decor::Flash(Hue::Ship), at, FLASH_TICKS),
            Event::FireRefused { at } => self.sparks(Hue::Steel, at, 3, 1.5),
            Event::ShipLost { at } => {
                self.explode(Hue::Ship, at, 2.0);
                self.particles.place(Decor::Wreck, at, WRECK_TICKS);
            }
            Event::ShipReturned { at } => self.particles.place(Decor::Ring(Hue::Ship), at, RING_TICKS),
            Event::LifeGained { at } => self.particles.pop_up(Decor::ExtraLife, at - Vec2::Y * 20.0, LABEL),
            Event::EnemyFired { kind, at } => {
                self.particles.place(Decor::Flash(Hue::Enemy(kind)), at, FLASH_TICKS)
            }
            Event::EnemyKilled { kind, at } => {
                self.explode(Hue::Enemy(kind), at, 1.0);
                self.particles.place(Decor::Ghost(kind), at, FLASH_TICKS / 2);
                self.particles.pop_up(Decor::Points(kind.points()), at - Vec2::Y * 10.0, LABEL);
            }
            Event::BonusKilled { points, at } => {
                self.explode(Hue::Enemy(Kind::Lancer), at, 1.8);
                self.particles.place(Decor::Wreck, at, WRECK_TICKS);
                self.particles.place(Decor::Points(points), at, 2 * LABEL_TICKS);
            }
            Event::BoltLeft { at } => self.pop(Hue::Enemy(Kind::Lancer), at),
            Event::Bounced { at } => self.pop(Hue::Enemy(Kind::Ricochet), at),
            Event::ShotsCancelled { kind, at } => {
                self.pop(Hue::Enemy(kind), at);
                self.particles.place(Decor::Ring(Hue::Ship), at, RING_TICKS / 2);
            }
            Event::ShotBlocked { at } => self.pop(Hue::Ship, at),
            Event::ShotFizzled { kind, at } => self.sparks(Hue::Enemy(kind), at, 6, 2.0),
            Event::ObstacleHit { at, .. } => {
                self.pop(Hue::Fire, at);
                self.debris(Hue::Steel, at, 5, 2.5);
            }
            Event::ObstacleLost { at } => {
                for x in [-28.0, 28.0] {
                    self.explode(Hue::Steel, at + Vec2::X * x, 1.2);
                }
            }
            Event::Celebrated => FIREWORK_SPANS.into_iter().for_each(|span| self.firework(span)),
            // These are seen in the pieces themselves, in the score bar or in a banner.
            Event::PowerGiven(_)
            | Event::PowerEnded
            | Event::Marched { .. }
            | Event::SteppedDown
            | Event::EnemiesLanded
            | Event::BonusCalled { .. }
            | Event::WaveArrived
            | Event::WaveCleared => {}
        }
    }

    fn pop(&mut self, hue: Hue, at: Vec2) {
        self.particles.place(Decor::Flash(hue), at, FLASH_TICKS);
        self.sparks(hue, at, 8, 3.5);
    }

    /// An enemy's death has a `size` of 1.
    fn explode(&mut self, hue: Hue, at: Vec2, size: f32) {
        self.particles.place(Decor::Ring(hue), at, RING_TICKS);
        self.debris(hue, at, (10.0 * size) as usize, 3.5 * size);
        self.particles.place(Decor::Blast, at, BLAST_TICKS);
        self.sparks(Hue::Fire, at, (10.0 * size) as usize, 5.0 * size);
    }

    fn firework(&mut self, (left, right): (f32, f32)) {
        let rng = &mut self.particles.rng;
        let at = vec2(rng.between(left, right) * FIELD_WIDTH, rng.between(80.0, 420.0));
        let hue = rng.pick(&Kind::ALL).map_or(Hue::Fire, |&kind| Hue::Enemy(kind));
        self.particles.place(Decor::Ring(hue), at, RING_TICKS);
        self.pop(hue, at);
        self.particles.spray(Decor::Spark(hue), at, 56, 1.0, FIREWORK);
    }

    fn sparks(&mut self, hue: Hue, at: Vec2, count: usize, speed: f32) {
        self.particles.spray(Decor::Spark(hue), at, count, speed, SPARKS);
    }

    fn debris(&mut self, hue: Hue, at: Vec2, count: usize, speed: f32) {
        self.particles.spray(Decor::Debris(hue), at, count, speed, DEBRIS);
    }
}

/// The shake in pixels, and the rumble from 0 to 1.
fn jolt(event: Event) -> Option<(f32, f32)> {
    match event {
        Event::EnemyKilled { .. } | Event::ShotBlocked { .. } => Some((2.0, 0.15)),
        Event::ObstacleLost { .. } | Event::BonusKilled { .. } => Some((6.0, 0.5)),
        Event::ShipLost { .. } | Event::EnemiesLanded => Some((14.0, 1.0)),
        _ => None,
    }
}

/// In ticks. A common kill has none: at three a second, they would make the steering stutter.
const fn hit_stop(event: Event) -> u8 {
    match event {
        Event::BonusKilled { .. } => ticks(0.07) as u8,
        Event::WaveCleared => ticks(0.1) as u8,
        Event::ShipLost { .. } => ticks(0.15) as u8,
        _ => 0,
    }
}

fn sound(event: Event, cues: &mut Cues) {
    let middle = FIELD_WIDTH / 2.0;
    let (name, x, semitones) = match event {
        Event::ShipFired { at, doubled: false } => ("ship-fire", at.x, 0.0),
        Event::ShipFired { at, doubled: true } => ("ship-fire", at.x, 4.0),
        Event::FireRefused { at } => ("ship-refuse", at.x, 0.0),
        Event::ShipLost { at } => ("ship-lost", at.x, 0.0),
        Event::ShipReturned { at } => ("ship-return", at.x, 0.0),
        Event::LifeGained { .. } => ("life", middle, 0.0),
        Event::PowerGiven(_) => ("power-on", middle, 0.0),
        Event::PowerEnded => ("power-off", middle, 0.0),
        Event::Marched { beat, x } => ("march", x, MARCH_NOTES[beat as usize % MARCH_NOTES.len()]),
        Event::SteppedDown => ("step-down", middle, 0.0),
        Event::EnemyFired { kind, at } => (firing_sound(kind), at.x, 0.0),
        // The more it is worth, the deeper it bursts.
        Event::EnemyKilled { kind, at } => ("enemy-lost", at.x, 4.0 - kind.points() as f32 / 5.0),
        Event::EnemiesLanded => ("landing", middle, 0.0),
        Event::BonusCalled { at } => ("bonus-siren", at.x, 0.0),
        Event::BonusKilled { at, .. } => ("bonus-lost", at.x, 0.0),
        Event::BoltLeft { at } => ("bolt", at.x, 0.0),
        Event::Bounced { at } => ("bounce", at.x, 0.0),
        Event::ShotsCancelled { at, .. } => ("cancel", at.x, 0.0),
        Event::ShotBlocked { at } => ("block", at.x, 0.0),
        Event::ShotFizzled { at, .. } => ("fizzle", at.x, 0.0),
        Event::ObstacleHit { at, damage } => ("obstacle-hit", at.x, -0.6 * f32::from(damage)),
        Event::ObstacleLost { at } => ("obstacle-lost", at.x, 0.0),
        Event::WaveArrived => ("wave-arrive", middle, 0.0),
        Event::WaveCleared => ("wave-clear", middle, 0.0),
        Event::Celebrated => ("firework", middle, 0.0),
    };
    cues.sound(name).at(x).semitones(semitones);
}

const fn firing_sound(kind: Kind) -> &'static str {
    match kind {
        Kind::Weak => "fire-weak",
        Kind::Medium => "fire-medium",
        Kind::Strong => "fire-strong",
        Kind::Ricochet => "fire-ricochet",
        Kind::Lancer => "fire-lancer",
        Kind::Moth => "fire-moth",
    }
}
