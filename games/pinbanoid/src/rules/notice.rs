//! What the dot-matrix display announces.

use serde::{Deserialize, Serialize};

use super::event::{Award, Deed, Event};
use crate::stages::{Capsule, PartKind};

/// Of two in one tick, the later in this list is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Notice {
    Kickback,
    TargetsDown,
    Antivirus,
    Charged,
    Pickup(Capsule),
    BallSaved,
    Danger,
    Gummed,
    Lapsed,
    Passed,
    Missed,
    SkillShot,
    Jackpot,
    SuperJackpot,
    Locked,
    Mission,
    Multiball,
    FinalMode,
    Deleted,
    BallLost,
    ExtraLife,
}

impl Notice {
    pub(super) fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::PartHit { kind: PartKind::Kicker, .. } => Self::Kickback,
            Event::TargetsDown => Self::TargetsDown,
            Event::Zapped { .. } => Self::Antivirus,
            Event::Charged { .. } => Self::Charged,
            Event::PickupTaken { pickup, .. } => Self::Pickup(pickup),
            Event::BallSaved => Self::BallSaved,
            Event::Nudged { is_warning: true } => Self::Danger,
            Event::Splashed { has_hit: true, .. } => Self::Gummed,
            Event::MissionLapsed => Self::Lapsed,
            Event::Tried { has_passed: true } => Self::Passed,
            Event::Tried { has_passed: false } => Self::Missed,
            Event::Awarded { award: Award::SkillShot, .. } => Self::SkillShot,
            Event::Awarded { award: Award::Jackpot, .. } => Self::Jackpot,
            Event::Awarded { award: Award::SuperJackpot, .. } => Self::SuperJackpot,
            Event::Awarded { award: Award::Lock, .. } => Self::Locked,
            Event::Awarded { award: Award::Mission(_), .. } => Self::Mission,
            Event::Multiball => Self::Multiball,
            Event::FinalMode => Self::FinalMode,
            Event::Virus { deed: Deed::Died, .. } => Self::Deleted,
            Event::LastBallLost => Self::BallLost,
            Event::LifeGained => Self::ExtraLife,
            _ => return None,
        })
    }

    pub fn message(self) -> String {
        let name = match self {
            Self::Pickup(capsule) => return format!("pickup-{}", capsule.id()),
            Self::Kickback => "kickback",
            Self::TargetsDown => "targets",
            Self::Antivirus => "antivirus",
            Self::Charged => "charged",
            Self::BallSaved => "saved",
            Self::Danger => "danger",
            Self::Gummed => "gummed",
            Self::Lapsed => "lapsed",
            Self::Passed => "passed",
            Self::Missed => "missed",
            Self::SkillShot => "skill",
            Self::Jackpot => "jackpot",
            Self::SuperJackpot => "super",
            Self::Locked => "locked",
            Self::Mission => "mission",
            Self::Multiball => "multiball",
            Self::FinalMode => "final",
            Self::Deleted => "deleted",
            Self::BallLost => "lost",
            Self::ExtraLife => "life",
        };
        format!("notice-{name}")
    }

    /// It takes the whole display, with rays behind it.
    pub fn is_grand(self) -> bool {
        (Self::SkillShot..=Self::Deleted).contains(&self)
    }
}
