//! The changes to the rules that a challenge may bring.

use kit::{Twist, Twists};

use super::field::{Cap, Character, Floor, Layout};
use crate::stages::Wind;

/// The wind turns.
pub const GALE: Twist = Twist::new(0, "gale");
/// It is dark.
pub const BLACKOUT: Twist = Twist::new(1, "blackout");
/// Every plain floor is ice.
pub const ICE: Twist = Twist::new(2, "ice");
/// The player kicks Bombs, and has several.
pub const FOOTBALL: Twist = Twist::new(3, "football");
/// The longest flames, which pierce.
pub const INFERNO: Twist = Twist::new(4, "inferno");
/// Bombs wait for the second button.
pub const REMOTE: Twist = Twist::new(5, "remote");
/// The player walks through Soft Blocks.
pub const GHOST: Twist = Twist::new(6, "ghost");
/// The highest speed, with the shortest flames.
pub const SPRINT: Twist = Twist::new(7, "sprint");

const FOOTBALL_BOMBS: u8 = 4;
const INFERNO_STRENGTH: u8 = 6;

pub(super) fn reshape(layout: &mut Layout, twists: Twists) {
    layout.weather.is_dark |= twists.has(BLACKOUT);
    if twists.has(GALE) {
        layout.weather.wind = Some(Wind::Turning);
    }
    if twists.has(ICE) {
        let plain: Vec<_> = layout.grid.find(|tile| tile.floor == Floor::Plain).collect();
        plain.into_iter().for_each(|cell| layout.grid.tile_mut(cell).floor = Floor::Ice);
    }
}

/// Call it after each turn, so that neither a death nor a Powerup undoes a twist.
pub(super) fn equip(player: &mut Character, twists: Twists) {
    let Character { powers, cap, .. } = player;
    powers.remote |= twists.has(REMOTE);
    if twists.has(INFERNO) {
        (powers.strength, cap.strength, powers.pierce) = (INFERNO_STRENGTH, INFERNO_STRENGTH, true);
    }
    if twists.has(FOOTBALL) {
        (powers.bombs, cap.bombs) = (FOOTBALL_BOMBS, FOOTBALL_BOMBS);
        (powers.kick, powers.bomb_pass) = (true, false);
    }
    if twists.has(GHOST) {
        (powers.bombs, cap.bombs, powers.block_pass) = (1, 1, true);
    }
    if twists.has(SPRINT) {
        (powers.speed, cap.speed) = (Cap::FULL.speed, Cap::FULL.speed);
        (powers.strength, cap.strength) = (1, 1);
    }
}
