//! The changes to the rules that a challenge may bring.

use kit::Twist;

/// The stage is dark.
pub const BLACKOUT: Twist = Twist::new(0, "blackout");
/// He starts with one head of health.
pub const LAST_HEAD: Twist = Twist::new(1, "last-head");
/// The enemies of the second journey.
pub const TOUGH: Twist = Twist::new(2, "tough");
/// Enemies move half as fast again.
pub const FRENZY: Twist = Twist::new(3, "frenzy");
/// He has all three abilities.
pub const WINGS: Twist = Twist::new(4, "wings");
/// He has the laser, and rapid and spread fire.
pub const ARSENAL: Twist = Twist::new(5, "arsenal");
/// Each shot is mighty, and empties the gun.
pub const MUSKET: Twist = Twist::new(6, "musket");

pub(super) const MUSKET_DAMAGE_TIMES: u16 = 4;
/// In a frenzy, enemies take a second step once in so many ticks.
pub(super) const FRENZY_TICKS: u32 = 2;
