//! The answer to each event: a sound, a rumble, sparks, shake and hit-stop. Nothing here changes the rules.

use kit::{Cues, Particles, Popup, Shake, Spray, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::{Event, Feat};
use super::geometry::FIELD_WIDTH;
use super::sounds::sound;
use crate::stages::{Kind, Weapon};

const BLAST_TICKS: u16 = ticks(0.4) as u16;
const BLAST_RADIUS: f32 = 40.0;
const WRECK_TICKS: u16 = ticks(0.9) as u16;
const LABEL_TICKS: u16 = ticks(0.9) as u16;
const RING_TICKS: u16 = ticks(0.35) as u16;
const FLASH_TICKS: u16 = ticks(0.12) as u16;
const LABEL: Popup = Popup { ticks: LABEL_TICKS, rise: 1.6 };
const NOTICE: Popup = Popup { ticks: ticks(1.2) as u16, rise: 0.8 };
const NOTICE_PITCH: f32 = 22.0;
/// How near another a label may come, in pixels.
const LABEL_ROOM: Vec2 = vec2(80.0, 40.0);
/// Under its place in the bar.
const MULTIPLIER_PLACE: Vec2 = vec2(230.0, 72.0);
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
    Feat(Feat, u32),
    /// The name of a weapon that was picked up.
    Armed(Weapon),
    /// The multiplier that a set has just earned.
    Multiplier(u32),
    ChainBroken,
    /// Lightning, to this far away.
    Arc(i16, i16),
}

/// Whose colours a particle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hue {
    Enemy(Kind),
    Weapon(Weapon),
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

    pub(super) fn answer(&mut self, event: Event, seats: usize, cues: &mut Cues) {
        sound(event, cues);
        self.show(event);
        self.hit_stop = self.hit_stop.max(hit_stop(event));
        if let Some((pixels, rumble)) = jolt(event) {
            self.shake.kick(pixels);
            (0..seats).for_each(|seat| cues.rumble(seat, rumble, ticks(0.1 + rumble * 0.3)));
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
            Event::ShipReturned { at } | Event::Rebuilt { at } => {
                self.particles.place(Decor::Ring(Hue::Ship), at, RING_TICKS)
            }
            Event::LifeGained { at } => self.particles.pop_up(Decor::ExtraLife, at - Vec2::Y * 20.0, LABEL),
            Event::EnemyFired { kind, at } => {
                self.particles.place(Decor::Flash(Hue::Enemy(kind)), at, FLASH_TICKS)
            }
            Event::EnemyKilled { kind, points, at } => {
                let was_burning = self.is_burning(at);
                self.explode(Hue::Enemy(kind), at, 1.0);
                if !was_burning {
                    self.particles.place(Decor::Ghost(kind), at, FLASH_TICKS / 2);
                }
                if points > 0 {
                    self.show_points(points, at - Vec2::Y * 10.0);
                }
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
            Event::Scored { points, at } => self.show_points(points, at),
            Event::Achieved { feat, points, at } => {
                self.show_notice(Decor::Feat(feat, points), at);
            }
            Event::SetMade { multiplier, at } => {
                self.particles.place(Decor::Ring(Hue::Fire), at, 2 * RING_TICKS);
                self.particles.live.retain(|particle| !matches!(particle.kind, Decor::Multiplier(_)));
                self.particles.place(Decor::Multiplier(multiplier), MULTIPLIER_PLACE, NOTICE.ticks);
            }
            Event::ChainBroken { at } => self.show_notice(Decor::ChainBroken, at),
            Event::Armed { weapon, at } => {
                self.particles.place(Decor::Ring(Hue::Weapon(weapon)), at, RING_TICKS);
                self.particles.pop_up(Decor::Armed(weapon), at - Vec2::Y * 24.0, LABEL);
            }
            Event::WeaponFired { weapon, at } => self.pop(Hue::Weapon(weapon), at),
            Event::Arced { from, to } => {
                self.particles.place(
                    Decor::Arc((to.x - from.x) as i16, (to.y - from.y) as i16),
                    from,
                    RING_TICKS,
                );
            }
            Event::Burst { at } | Event::PartLost { at } => {
                self.explode(Hue::Fire, at, 2.0);
                self.particles.place(Decor::Wreck, at, WRECK_TICKS / 2);
            }
            Event::Glanced { at } => self.pop(Hue::Steel, at),
            Event::Reflected { at } => self.pop(Hue::Enemy(Kind::Mirror), at),
            Event::Hopped { at } => self.sparks(Hue::Enemy(Kind::Imp), at, 8, 2.5),
            Event::Hatched { kind, at } => {
                self.particles.place(Decor::Ring(Hue::Enemy(kind)), at, RING_TICKS)
            }
            Event::ShipCaptured { at } | Event::ShipFreed { at } | Event::ShieldLost { at } => {
                self.particles.place(Decor::Ring(Hue::Ship), at, 2 * RING_TICKS);
                self.sparks(Hue::Ship, at, 24, 5.0);
            }
            Event::WingmanLost { at } => self.explode(Hue::Ship, at, 1.5),
            Event::RockBroke { at } | Event::BossBurned { at } => self.explode(Hue::Steel, at, 1.2),
            Event::Slammed { at } => self.debris(Hue::Steel, at, 26, 6.0),
            Event::PartHit { at } => self.pop(Hue::Fire, at),
            // These are seen in the pieces themselves, in the score bar or in a banner.
            Event::PowerGiven(_)
            | Event::PowerEnded
            | Event::Marched { .. }
            | Event::SteppedDown
            | Event::EnemiesLanded
            | Event::BonusCalled { .. }
            | Event::WaveArrived
            | Event::WaveCleared
            | Event::Linked { .. }
            | Event::FeverBegan
            | Event::Reared { .. }
            | Event::CaptorBeamed { .. }
            | Event::Warned { .. }
            | Event::BeamLit { .. }
            | Event::Gusted
            | Event::BossArrived
            | Event::BossRoared
            | Event::BossFell
            | Event::Graded(_)
            | Event::Chose => {}
        }
    }

    /// Points that come close together add up in one label.
    fn show_points(&mut self, mut points: u32, at: Vec2) {
        self.particles.live.retain(|particle| match particle.kind {
            Decor::Points(earlier) if (particle.at - at).abs().cmplt(LABEL_ROOM).all() => {
                points = points.saturating_add(earlier);
                false
            }
            _ => true,
        });
        self.particles.pop_up(Decor::Points(points), at, LABEL);
    }

    /// Under the points of the kill at `at`, and under the notices that are there.
    fn show_notice(&mut self, notice: Decor, at: Vec2) {
        let is_notice = |kind| matches!(kind, Decor::Feat(..) | Decor::ChainBroken);
        let others = self.particles.live.iter().filter(|other| is_notice(other.kind));
        let near = others.filter(|other| (other.at - at).abs().cmplt(2.0 * LABEL_ROOM).all());
        let y = near.map(|other| other.at.y).fold(at.y, f32::max) + NOTICE_PITCH;
        self.particles.pop_up(notice, at.with_y(y), NOTICE);
    }

    fn pop(&mut self, hue: Hue, at: Vec2) {
        self.particles.place(Decor::Flash(hue), at, FLASH_TICKS);
        self.sparks(hue, at, 8, 3.5);
    }

    /// No blast begins inside another, so that a stream of kills in one place does not flash.
    fn is_burning(&self, at: Vec2) -> bool {
        self.particles
            .live
            .iter()
            .any(|other| other.kind == Decor::Blast && other.at.distance(at) < BLAST_RADIUS)
    }

    /// An enemy's death has a `size` of 1.
    fn explode(&mut self, hue: Hue, at: Vec2, size: f32) {
        self.particles.place(Decor::Ring(hue), at, RING_TICKS);
        self.debris(hue, at, (10.0 * size) as usize, 3.5 * size);
        if !self.is_burning(at) {
            self.particles.place(Decor::Blast, at, BLAST_TICKS);
        }
        self.sparks(Hue::Fire, at, (10.0 * size) as usize, 5.0 * size);
    }

    fn firework(&mut self, (left, right): (f32, f32)) {
        let rng = &mut self.particles.rng;
        let at = vec2(rng.between(left, right) * FIELD_WIDTH, rng.between(80.0, 420.0));
        let hue = rng.pick(&Kind::CLASSIC).map_or(Hue::Fire, |&kind| Hue::Enemy(kind));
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

/// The shake in pixels, and the rumble from 0 to 1. What comes with a large explosion shakes little, since a bright
/// picture that shakes is a flashing one.
fn jolt(event: Event) -> Option<(f32, f32)> {
    match event {
        Event::EnemyKilled { .. } | Event::ShotBlocked { .. } => Some((2.0, 0.15)),
        Event::PartHit { .. } => Some((1.0, 0.15)),
        Event::Burst { .. } | Event::BossBurned { .. } => Some((1.0, 0.4)),
        Event::PartLost { .. } | Event::BossRoared | Event::BossFell => Some((2.0, 0.9)),
        Event::ObstacleLost { .. } | Event::BonusKilled { .. } | Event::ShieldLost { .. } => Some((6.0, 0.5)),
        Event::Slammed { .. } | Event::WingmanLost { .. } => Some((7.0, 0.7)),
        Event::ShipLost { .. } | Event::EnemiesLanded => Some((14.0, 1.0)),
        _ => None,
    }
}

/// In ticks. A common kill has none: at three a second, they would make the steering stutter.
const fn hit_stop(event: Event) -> u8 {
    match event {
        Event::BonusKilled { .. } | Event::PartLost { .. } | Event::FeverBegan => ticks(0.07) as u8,
        Event::WaveCleared => ticks(0.1) as u8,
        Event::ShipLost { .. } => ticks(0.15) as u8,
        _ => 0,
    }
}
