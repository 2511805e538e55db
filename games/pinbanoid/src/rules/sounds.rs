//! The sound of each event.

use kit::{Cues, Vec2};

use super::arena::Half;
use super::event::{Award, Deed, Event};
use crate::stages::PartKind;

/// Pixels a second of impact at which a knock is at its loudest.
const LOUDEST_IMPACT: f32 = 500.0;

pub(super) fn sound(event: Event, half: Half, cues: &mut Cues) {
    let x = |at: Vec2| half.corner().x + at.x;
    let loudness = |speed: f32| (speed / LOUDEST_IMPACT).clamp(0.25, 1.0);
    match event {
        Event::BlockHit { material, at, broke } => {
            if broke && material.hits() != Some(1) {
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
            PartKind::Target | PartKind::Standup => cues.sound("target"),
            PartKind::Spinner => cues.sound("spinner"),
            PartKind::Lane => cues.sound("lane"),
            PartKind::Rollover => cues.sound("rollover"),
            PartKind::Hole { .. } | PartKind::Lock { .. } => cues.sound("hole"),
            PartKind::Kicker => cues.sound("kicker"),
            PartKind::Well | PartKind::Wind { .. } | PartKind::Orbit | PartKind::Skill => return,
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
        Event::SaveWasted => cues.sound("waste"),
        Event::Tilted => cues.sound("tilt"),
        Event::Drained { at } => cues.sound("drain").at(x(at)),
        Event::BallSaved => cues.sound("saved"),
        Event::LastBallLost => cues.sound("life-lost"),
        Event::ExitOpened => cues.sound("exit-open"),
        Event::Exited { .. } => cues.sound("warp"),
        Event::PickupTaken { pickup, at } if pickup.is_curse() => cues.sound("curse").at(x(at)),
        Event::PickupTaken { at, .. } => cues.sound("pickup").at(x(at)),
        Event::LaserFired { at } => cues.sound("laser").at(x(at)),
        Event::ShieldHit { at } => cues.sound("shield").at(x(at)),
        Event::Zapped { at } => cues.sound("zap").at(x(at)),
        Event::ComboRose { multiplier } => cues.sound("combo").semitones(2.0 * (multiplier as f32 - 2.0)),
        Event::BallsMet { at, speed } => cues.sound("clack").at(x(at)).gain(loudness(speed)),
        Event::LiveCatch { at } => cues.sound("catch").at(x(at)),
        Event::Exploded { at } => cues.sound("blast").at(x(at)),
        Event::BlockCame { at } => cues.sound("sprout").at(x(at)),
        Event::Healed { at } => cues.sound("mend").at(x(at)),
        Event::RampEntered { at } => cues.sound("ramp").at(x(at)),
        Event::ShotMade { at, .. } => cues.sound("shot").at(x(at)),
        Event::Awarded { award, .. } => match award {
            Award::SkillShot => cues.sound("skill"),
            Award::Step => cues.sound("step"),
            Award::Mission(_) => cues.sound("mission"),
            Award::Lock => cues.sound("lock"),
            Award::Jackpot => cues.sound("jackpot"),
            Award::SuperJackpot => cues.sound("jackpot").semitones(5.0),
        },
        Event::MissionLapsed | Event::Tried { has_passed: false } => cues.sound("lapse"),
        Event::Tried { has_passed: true } => cues.sound("step"),
        Event::FinalMode => cues.sound("overclock"),
        Event::Charged { at } => cues.sound("charge").at(x(at)),
        Event::Virus { deed, at } => match deed {
            Deed::Warned => cues.sound("growl"),
            Deed::Glitched => cues.sound("glitch"),
            Deed::Spat => cues.sound("spit"),
            Deed::Bared => cues.sound("bare"),
            Deed::Parried => cues.sound("parry"),
            Deed::Wounded => cues.sound("wound"),
            Deed::Died => cues.sound("death"),
        }
        .at(x(at)),
        Event::Splashed { at, has_hit } => {
            cues.sound("splash").at(x(at)).gain(if has_hit { 1.0 } else { 0.4 })
        }
        Event::BonusCounted => cues.sound("tally"),
        Event::TurnPassed => cues.sound("saved"),
        Event::LifeGained => cues.sound("life"),
        Event::Celebrated => cues.sound("firework"),
        Event::PageTurned => cues.sound("ui-confirm"),
        Event::Scored { .. } => return,
    };
}
