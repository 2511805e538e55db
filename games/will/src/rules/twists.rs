//! The changes to the rules that a challenge may bring.

use kit::{Button, Input, Twist, Twists};

use super::game::Game;
use super::grade::Grade;
use super::level::Level;
use super::pieces::Visibility;
use crate::controls::{JUMP, SLIDE};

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
const LAST_SLIP: usize = 10;

/// Its route and its proof still hold.
pub(super) fn reshaped(level: &Level, twists: Twists) -> Level {
    let mut level = level.clone();
    for press in level.route.iter_mut().filter(|_| twists.has(SUDDEN)) {
        press.visibility = press.visibility.max(Visibility::Sudden);
    }
    level.pickups.iter_mut().filter(|_| twists.has(STRICT)).for_each(|pickup| pickup.needs = Grade::Perfect);
    level
}

impl Game {
    /// The button that does what `usual` usually does, and the other way round.
    pub fn button_for(&self, usual: Button) -> Button {
        match usual {
            JUMP if self.setup.twists.has(CROSSED) => SLIDE,
            SLIDE if self.setup.twists.has(CROSSED) => JUMP,
            _ => usual,
        }
    }

    /// The same for all the buttons that are held.
    pub fn buttons_for(&self, usual: Input) -> Input {
        let both = Input::IDLE.with(JUMP).with(SLIDE);
        let others = Input { buttons: usual.buttons & !both.buttons, ..usual };
        [JUMP, SLIDE]
            .into_iter()
            .fold(others, |input, button| input.with_if(self.button_for(button), usual.holds(button)))
    }

    /// On the tightrope, how many more slips end the run.
    pub fn slips_to_fall(&self) -> Option<usize> {
        let slips = || self.attempt.judge.starts.iter().flatten().filter(|start| !start.is_right()).count();
        self.setup.twists.has(TIGHTROPE).then(|| LAST_SLIP.saturating_sub(slips()))
    }
}
