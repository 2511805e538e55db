//! The changes to the rules that a challenge may bring.

use kit::{Twist, Twists};

use super::grade::Grade;
use super::level::Level;
use super::pieces::Visibility;

/// The music is faster.
pub const PRESTO: Twist = Twist::new(0, "presto");
/// The level is the hard one.
pub const BUSY: Twist = Twist::new(1, "busy");
/// Every move appears at the last moment.
pub const SUDDEN: Twist = Twist::new(2, "sudden");
/// Little of the way ahead can be seen.
pub const FOG: Twist = Twist::new(3, "fog");
/// Only a perfect press earns a pickup.
pub const STRICT: Twist = Twist::new(4, "strict");
/// The buttons for a jump and a slide change places.
pub const CROSSED: Twist = Twist::new(5, "crossed");
/// Too many slips end the run.
pub const TIGHTROPE: Twist = Twist::new(6, "tightrope");

pub(super) const PRESTO_SPEED: f32 = 1.2;
/// The slip that ends a run on the tightrope.
pub(super) const LAST_SLIP: usize = 10;

/// Its route and its proof still hold.
pub(super) fn reshaped(level: &Level, twists: Twists) -> Level {
    let mut level = level.clone();
    for press in level.route.iter_mut().filter(|_| twists.has(SUDDEN)) {
        press.visibility = press.visibility.max(Visibility::Sudden);
    }
    level.pickups.iter_mut().filter(|_| twists.has(STRICT)).for_each(|pickup| pickup.needs = Grade::Perfect);
    level
}
