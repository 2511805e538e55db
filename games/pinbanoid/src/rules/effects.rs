//! Turns events into sounds, particles, shakes and words on the display. Places here are on the canvas.

use kit::{Cues, Particles, Popup, Shake, Spray, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::arena::Half;
use super::event::{Award, Deed, Event};
use super::notice::Notice;
use super::sounds::sound;
use crate::stages::{Material, PartKind, is_in_range};

const POINTS: Popup = Popup { ticks: 40, rise: 1.2 };
const BURST: Spray = Spray { lead_ticks: 3.0, gravity: 0.09, drag: 0.03, ..Spray::new((0.3, 1.0), 16..34) };
const NOTICE_TICKS: u32 = ticks(2.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decor {
    Crumb(Material),
    Spark,
    Glint,
    Ring,
    Points(u32),
    /// The antivirus's bolt, from the top of the screen.
    Bolt,
    Fire,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    pub particles: Particles<Decor>,
    pub shake: Shake,
    /// With its ticks left.
    pub notice: Option<(Notice, u32)>,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self { particles: Particles::new(seed), shake: Shake::default(), notice: None }
    }

    pub fn step(&mut self) {
        self.particles.step();
        self.shake.step();
        self.notice = self.notice.and_then(|(notice, left)| Some((notice, left.checked_sub(1)?)));
    }

    pub fn is_possible(&self) -> bool {
        self.particles.live.iter().all(|particle| {
            is_in_range(particle.at)
                && is_in_range(particle.velocity)
                && [particle.gravity, particle.drag].iter().all(|share| (0.0..1.0).contains(share))
        })
    }

    pub fn answer(&mut self, event: Event, half: Half, cues: &mut Cues) {
        sound(event, half, cues);
        let fresh = self.notice.filter(|(_, left)| *left == NOTICE_TICKS);
        self.notice = Notice::of(event).map(|notice| (notice, NOTICE_TICKS)).max(fresh).or(self.notice);
        self.decorate(event, half.corner());
        let (shake, rumble) = match event {
            Event::LastBallLost | Event::Tilted | Event::Virus { deed: Deed::Died, .. } => (7.0, 0.9),
            Event::Nudged { .. } | Event::Exited { .. } | Event::Virus { deed: Deed::Wounded, .. } => {
                (5.0, 0.6)
            }
            Event::Exploded { .. }
            | Event::ExitOpened
            | Event::Awarded { award: Award::Mission(_) | Award::Jackpot | Award::SuperJackpot, .. } => {
                (3.0, 0.4)
            }
            Event::PartHit { kind: PartKind::Bumper | PartKind::Sling { .. } | PartKind::Kicker, .. }
            | Event::PaddleHit { .. }
            | Event::Launched { .. } => (0.0, 0.25),
            _ => return,
        };
        self.shake.kick(shake);
        cues.rumble(0, rumble, 8);
    }

    fn decorate(&mut self, event: Event, corner: Vec2) {
        match event {
            Event::BlockHit { material, at, broke } => {
                let kind =
                    if broke || material.hits().is_some() { Decor::Crumb(material) } else { Decor::Spark };
                self.burst(kind, corner + at, if broke { 12 } else { 4 }, 2.6);
                if broke {
                    self.particles.place(Decor::Glint, corner + at, 12);
                }
            }
            Event::PartHit { kind: PartKind::Bumper | PartKind::Hole { .. } | PartKind::Kicker, at }
            | Event::Ejected { at }
            | Event::ShotMade { at, .. }
            | Event::Charged { at }
            | Event::LiveCatch { at }
            | Event::Virus { deed: Deed::Bared, at }
            | Event::Rescued { at }
            | Event::PickupTaken { at, .. }
            | Event::ShieldHit { at }
            | Event::Exited { at } => self.particles.place(Decor::Ring, corner + at, 16),
            Event::PartHit { kind: PartKind::Sling { .. } | PartKind::Target | PartKind::Post, at }
            | Event::PaddleHit { at }
            | Event::CeilingHit { at }
            | Event::BallsMet { at, .. }
            | Event::Virus { deed: Deed::Parried, at }
            | Event::Launched { at }
            | Event::WallHit { at, speed: 200.0.. } => self.burst(Decor::Spark, corner + at, 4, 2.0),
            Event::Drained { at } => {
                self.burst(Decor::Crumb(Material::Red), corner + at - Vec2::Y * 16.0, 20, 4.0)
            }
            Event::Zapped { at } => self.particles.place(Decor::Bolt, corner + at, 18),
            Event::Scored { at, points } => self.particles.pop_up(Decor::Points(points), corner + at, POINTS),
            Event::Exploded { at } => self.particles.place(Decor::Fire, corner + at, 18),
            Event::BlockCame { at } | Event::Splashed { at, .. } => {
                self.burst(Decor::Crumb(Material::Growing), corner + at, 8, 2.0)
            }
            Event::Healed { at } => self.burst(Decor::Crumb(Material::Healing), corner + at, 5, 1.2),
            Event::Awarded { at, .. } => self.burst(Decor::Crumb(Material::Yellow), corner + at, 14, 3.2),
            Event::Virus { deed: deed @ (Deed::Wounded | Deed::Died), at } => {
                self.burst(
                    Decor::Crumb(Material::Growing),
                    corner + at,
                    if deed == Deed::Died { 90 } else { 24 },
                    5.0,
                );
                self.particles.place(Decor::Fire, corner + at, 24);
            }
            Event::Celebrated => {
                let rng = &mut self.particles.rng;
                let at = corner + vec2(rng.between(60.0, 580.0), rng.between(40.0, 300.0));
                let material = Material::ALL[rng.below(3) as usize];
                self.burst(Decor::Crumb(material), at, 40, 4.5);
                self.particles.place(Decor::Ring, at, 20);
            }
            _ => {}
        }
    }

    fn burst(&mut self, kind: Decor, at: Vec2, count: usize, speed: f32) {
        self.particles.spray(kind, at, count, speed, BURST);
    }
}
