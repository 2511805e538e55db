//! The sound of each event.

use kit::Cues;

use super::event::Event;
use super::geometry::FIELD_WIDTH;
use crate::stages::{Grade, Kind, Weapon};

/// The march's four falling notes, in semitones.
const MARCH_NOTES: [f32; 4] = [0.0, -2.0, -4.0, -5.0];
/// A set's links climb a chord, so that it can be counted by ear. In semitones.
const LINK_NOTES: [f32; 3] = [0.0, 4.0, 7.0];

pub(super) fn sound(event: Event, cues: &mut Cues) {
    let middle = FIELD_WIDTH / 2.0;
    let (name, x, semitones) = match event {
        Event::ShipFired { at, doubled: false } => ("ship-fire", at.x, 0.0),
        Event::ShipFired { at, doubled: true } => ("ship-fire", at.x, 4.0),
        Event::FireRefused { at } => ("ship-refuse", at.x, 0.0),
        Event::ShipLost { at } => ("ship-lost", at.x, 0.0),
        Event::ShipReturned { at } | Event::Rebuilt { at } => ("ship-return", at.x, 0.0),
        Event::LifeGained { .. } => ("life", middle, 0.0),
        Event::PowerGiven(_) | Event::Chose => ("power-on", middle, 0.0),
        Event::PowerEnded => ("power-off", middle, 0.0),
        Event::Marched { beat, x } => ("march", x, MARCH_NOTES[beat as usize % MARCH_NOTES.len()]),
        Event::SteppedDown => ("step-down", middle, 0.0),
        Event::EnemyFired { kind, at } => (firing_sound(kind), at.x, 0.0),
        // The more it is worth, the deeper it bursts.
        Event::EnemyKilled { kind, at, .. } => ("enemy-lost", at.x, 4.0 - kind.points().min(50) as f32 / 5.0),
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
        Event::Warned { x } => ("warning", x, 0.0),
        Event::BeamLit { x } => ("beam", x, 0.0),
        Event::WaveArrived => ("wave-arrive", middle, 0.0),
        Event::WaveCleared => ("wave-clear", middle, 0.0),
        Event::Celebrated => ("firework", middle, 0.0),

        Event::Scored { .. } => return,
        Event::Achieved { at, .. } => ("feat", at.x, 0.0),
        Event::Linked { links, x } => ("link", x, LINK_NOTES[usize::from(links - 1) % LINK_NOTES.len()]),
        Event::SetMade { multiplier, at } => ("set", at.x, multiplier as f32 - 2.0),
        Event::ChainBroken { at } => ("chain-broken", at.x, 0.0),
        Event::FeverBegan => ("fever", middle, 0.0),
        Event::Armed { at, .. } => ("armed", at.x, 0.0),
        Event::WeaponFired { weapon, at } => (weapon_sound(weapon), at.x, 0.0),
        Event::Arced { to, .. } => ("arc-leap", to.x, 0.0),
        Event::Burst { at } => ("burst", at.x, 0.0),
        Event::Glanced { at } => ("glance", at.x, 0.0),
        Event::Reflected { at } => ("reflect", at.x, 0.0),
        Event::Hopped { at } => ("hop", at.x, 0.0),
        Event::Hatched { at, .. } => ("hatch", at.x, 0.0),
        Event::Reared { x } => ("dive", x, 0.0),
        Event::CaptorBeamed { x } => ("tractor", x, 0.0),
        Event::ShipCaptured { at } => ("captured", at.x, 0.0),
        Event::ShipFreed { at } => ("life", at.x, 0.0),
        Event::ShieldLost { at } => ("block", at.x, -5.0),
        Event::WingmanLost { at } => ("ship-lost", at.x, 5.0),
        Event::RockBroke { at } => ("rock", at.x, 0.0),
        Event::Gusted => ("gust", middle, 0.0),
        Event::BossArrived => ("boss-alarm", middle, 0.0),
        Event::BossRoared => ("boss-roar", middle, 0.0),
        Event::Slammed { at } => ("slam", at.x, 0.0),
        Event::PartHit { at } => ("part-hit", at.x, 0.0),
        Event::PartLost { at } => ("burst", at.x, -4.0),
        Event::BossBurned { at } => ("rock", at.x, -3.0),
        Event::BossFell => ("boss-fall", middle, 0.0),
        Event::Graded(Grade::S) => ("grade-best", middle, 0.0),
        Event::Graded(_) => ("grade", middle, 0.0),
    };
    cues.sound(name).at(x).semitones(semitones);
}

const fn firing_sound(kind: Kind) -> &'static str {
    match kind {
        Kind::Medium => "fire-medium",
        Kind::Strong => "fire-strong",
        Kind::Ricochet => "fire-ricochet",
        Kind::Lancer => "fire-lancer",
        Kind::Moth => "fire-moth",
        Kind::Bulwark => "fire-bulwark",
        Kind::Jelly => "fire-jelly",
        Kind::Wraith => "fire-wraith",
        Kind::Imp => "fire-imp",
        _ => "fire-weak",
    }
}

const fn weapon_sound(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Fan => "weapon-fan",
        Weapon::Rail => "weapon-rail",
        Weapon::Arc => "weapon-arc",
        Weapon::Bomb => "weapon-bomb",
    }
}
