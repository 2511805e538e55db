//! Turns events into sounds, particles, shakes and words on the display. Places here are on the canvas.

use kit::{Cues, Particles, Popup, Shake, Spray, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::arena::Half;
use super::event::Event;
use super::pickups::Pickup;
use crate::stages::{Material, PartKind, is_in_range};

const POINTS: Popup = Popup { ticks: 40, rise: 1.2 };
const BURST: Spray = Spray { lead_ticks: 3.0, gravity: 0.09, drag: 0.03, ..Spray::new((0.3, 1.0), 16..34) };
const NOTICE_TICKS: u32 = ticks(2.0);
/// Pixels a second of impact at which a knock is at its loudest.
const LOUDEST_IMPACT: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decor {
    Crumb(Material),
    Spark,
    Glint,
    Ring,
    Points(u32),
    /// The antivirus's bolt, from the top of the screen.
    Bolt,
}

/// What the dot-matrix display announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Multiball,
    BallSaved,
    BallLost,
    TargetsDown,
    Danger,
    ExtraLife,
    Antivirus,
    Kickback,
    Pickup(Pickup),
}

impl Notice {
    pub fn message(self) -> String {
        match self {
            Notice::Multiball => "notice-multiball".into(),
            Notice::BallSaved => "notice-saved".into(),
            Notice::BallLost => "notice-lost".into(),
            Notice::TargetsDown => "notice-targets".into(),
            Notice::Danger => "notice-danger".into(),
            Notice::ExtraLife => "notice-life".into(),
            Notice::Antivirus => "notice-antivirus".into(),
            Notice::Kickback => "notice-kickback".into(),
            Notice::Pickup(pickup) => format!("pickup-{}", pickup.id()),
        }
    }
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
        self.notice = notice(event).map(|notice| (notice, NOTICE_TICKS)).or(self.notice);
        self.decorate(event, half.corner());
        let (shake, rumble) = match event {
            Event::LastBallLost | Event::Tilted => (7.0, 0.9),
            Event::Nudged { .. } | Event::Exited { .. } => (5.0, 0.6),
            Event::Zapped { .. } | Event::ExitOpened => (3.0, 0.4),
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
                let kind = if material.hits().is_some() { Decor::Crumb(material) } else { Decor::Spark };
                self.burst(kind, corner + at, if broke { 12 } else { 4 }, 2.6);
                if broke {
                    self.particles.place(Decor::Glint, corner + at, 12);
                }
            }
            Event::PartHit { kind: PartKind::Bumper | PartKind::Hole { .. } | PartKind::Kicker, at }
            | Event::Ejected { at }
            | Event::Rescued { at }
            | Event::PickupTaken { at, .. }
            | Event::ShieldHit { at }
            | Event::Exited { at } => self.particles.place(Decor::Ring, corner + at, 16),
            Event::PartHit { kind: PartKind::Sling { .. } | PartKind::Target | PartKind::Post, at }
            | Event::PaddleHit { at }
            | Event::CeilingHit { at }
            | Event::Launched { at }
            | Event::WallHit { at, speed: 200.0.. } => self.burst(Decor::Spark, corner + at, 4, 2.0),
            Event::Drained { at } => {
                self.burst(Decor::Crumb(Material::Red), corner + at - Vec2::Y * 16.0, 20, 4.0)
            }
            Event::Zapped { at } => self.particles.place(Decor::Bolt, corner + at, 18),
            Event::Scored { at, points } => self.particles.pop_up(Decor::Points(points), corner + at, POINTS),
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

fn notice(event: Event) -> Option<Notice> {
    Some(match event {
        Event::Multiball => Notice::Multiball,
        Event::BallSaved => Notice::BallSaved,
        Event::LastBallLost => Notice::BallLost,
        Event::TargetsDown => Notice::TargetsDown,
        Event::Nudged { is_warning: true } => Notice::Danger,
        Event::LifeGained => Notice::ExtraLife,
        Event::PartHit { kind: PartKind::Kicker, .. } => Notice::Kickback,
        Event::Zapped { .. } => Notice::Antivirus,
        Event::PickupTaken { pickup, .. } => Notice::Pickup(pickup),
        _ => return None,
    })
}

fn sound(event: Event, half: Half, cues: &mut Cues) {
    let x = |at: Vec2| half.corner().x + at.x;
    let loudness = |speed: f32| (speed / LOUDEST_IMPACT).clamp(0.25, 1.0);
    match event {
        Event::BlockHit { material, at, broke } => {
            if broke && material.hits() > Some(1) {
                cues.sound("crumble").at(x(at));
            }
            cues.sound(material.id()).at(x(at))
        }
        Event::WallHit { at, speed } => cues.sound("wall").at(x(at)).gain(loudness(speed)),
        Event::CeilingHit { at } => cues.sound("ceiling").at(x(at)),
        Event::FlipperHit { at, speed } => cues.sound("rubber").at(x(at)).gain(loudness(speed)),
        Event::PaddleHit { at } => cues.sound("paddle").at(x(at)),
        Event::PartHit { kind, at } => match kind {
            PartKind::Bumper => cues.sound("bumper"),
            PartKind::Post => cues.sound("post"),
            PartKind::Sling { .. } => cues.sound("sling"),
            PartKind::Target => cues.sound("target"),
            PartKind::Spinner => cues.sound("spinner"),
            PartKind::Lane => cues.sound("lane"),
            PartKind::Rollover => cues.sound("rollover"),
            PartKind::Hole { .. } => cues.sound("hole"),
            PartKind::Kicker => cues.sound("kicker"),
            PartKind::Well | PartKind::Wind { .. } => return,
        }
        .at(x(at)),
        Event::Flipped { side, is_up: true } => cues.sound("flipper-up").at(480.0 - 160.0 * side.inward()),
        Event::Flipped { side, is_up: false } => cues.sound("flipper-down").at(480.0 - 160.0 * side.inward()),
        Event::Ejected { at } | Event::Rescued { at } => cues.sound("eject").at(x(at)),
        Event::LanesLit | Event::TargetsDown => cues.sound("award"),
        Event::Multiball => cues.sound("multiball"),
        Event::Pulled => cues.sound("pull"),
        Event::Launched { at } => cues.sound("plunger").at(x(at)),
        Event::Served { at } => cues.sound("serve").at(x(at)),
        Event::Nudged { is_warning: false } => cues.sound("nudge"),
        Event::Nudged { is_warning: true } => cues.sound("danger"),
        Event::Tilted => cues.sound("tilt"),
        Event::Drained { at } => cues.sound("drain").at(x(at)),
        Event::BallSaved => cues.sound("saved"),
        Event::LastBallLost => cues.sound("life-lost"),
        Event::ExitOpened => cues.sound("exit-open"),
        Event::Exited { .. } => cues.sound("warp"),
        Event::PickupTaken { at, .. } => cues.sound("pickup").at(x(at)),
        Event::LaserFired { at } => cues.sound("laser").at(x(at)),
        Event::ShieldHit { at } => cues.sound("shield").at(x(at)),
        Event::Zapped { at } => cues.sound("zap").at(x(at)),
        Event::ComboRose { multiplier } => cues.sound("combo").semitones(2.0 * (multiplier as f32 - 2.0)),
        Event::LifeGained => cues.sound("life"),
        Event::Celebrated => cues.sound("firework"),
        Event::PageTurned => cues.sound("ui-confirm"),
        Event::Scored { .. } => return,
    };
}
