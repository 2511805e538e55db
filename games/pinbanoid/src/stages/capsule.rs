//! The capsules that fall on the paddle's field.

use kit::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Capsule {
    Wide,
    /// The ball sticks to the paddle until it is served again.
    Catch,
    Laser,
    /// The ball goes through all that can break.
    Fireball,
    Split,
    /// A floor that returns one ball.
    Shield,
    /// Every block that the ball hits explodes.
    Blast,
    Points,
    Life,
    Narrow,
    /// The paddle cannot move.
    Freeze,
    /// Left is right.
    Reverse,
    /// Only what is near a ball can be seen.
    Dark,
    Slow,
    Fast,
    /// The good capsules fall towards the paddle.
    Attract,
    /// The curses do.
    Lure,
    /// Some of the ball's hits do no harm.
    Weak,
    /// Every capsule in force lasts longer.
    Extend,
    /// Every capsule in force ends.
    Reset,
}

impl Capsule {
    pub const ALL: [Self; 20] = [
        Self::Wide,
        Self::Catch,
        Self::Laser,
        Self::Fireball,
        Self::Split,
        Self::Shield,
        Self::Blast,
        Self::Points,
        Self::Life,
        Self::Narrow,
        Self::Freeze,
        Self::Reverse,
        Self::Dark,
        Self::Slow,
        Self::Fast,
        Self::Attract,
        Self::Lure,
        Self::Weak,
        Self::Extend,
        Self::Reset,
    ];
    /// Those that drop by chance. The rest come only where a map or a level set puts them, so that the ball
    /// keeps one speed on the game's own fields.
    pub const COMMON: &[Self] = Self::ALL.split_at(Self::Slow as usize).0;

    pub const fn id(self) -> &'static str {
        [
            "wide", "catch", "laser", "fireball", "split", "shield", "blast", "points", "life", "narrow",
            "freeze", "reverse", "dark", "slow", "fast", "attract", "lure", "weak", "extend", "reset",
        ][self as usize]
    }

    /// It hinders the player, and doubles the points for as long as it does.
    pub const fn is_curse(self) -> bool {
        matches!(
            self,
            Self::Narrow | Self::Freeze | Self::Reverse | Self::Dark | Self::Fast | Self::Lure | Self::Weak
        )
    }

    /// 0 for those that time does not end.
    pub const fn ticks(self) -> u32 {
        ticks(match self {
            Self::Wide | Self::Attract | Self::Lure => 20.0,
            Self::Catch | Self::Narrow | Self::Slow | Self::Fast => 12.0,
            Self::Dark | Self::Weak => 10.0,
            Self::Laser | Self::Blast => 7.0,
            Self::Reverse => 6.0,
            Self::Fireball => 5.0,
            Self::Freeze => 1.0,
            Self::Split | Self::Shield | Self::Points | Self::Life | Self::Extend | Self::Reset => 0.0,
        })
    }
}
