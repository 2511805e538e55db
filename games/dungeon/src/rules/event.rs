//! What happened in a tick. The rules report; `effects` and `deeds` listen.

use kit::Vec2;

use super::body::Act;
use super::boss_kind::BossKind;
use super::enemy::Species;
use super::gear::Ammo;
use super::money::Money;
use super::props::Breakable;
use super::stall::Ware;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Moved(Act),
    Stepped,
    Fired(Ammo),
    PetFired,
    Emptied,
    Reloaded,
    Hurt,
    /// Armour or the shield pet took a blow.
    Shielded,
    Fell,
    Died,
    Won,
    ShotSpent(Vec2),
    Hit {
        at: Vec2,
        way: f32,
    },
    Warned(Vec2),
    Attacked(Vec2),
    Slammed(Vec2),
    Killed {
        species: Species,
        at: Vec2,
        way: f32,
        /// Its place among the stage's things.
        thing: Option<u32>,
    },
    /// A shot bounced off.
    Guarded(Vec2),
    /// An enemy was raised, called or let into an ambush.
    Appeared(Vec2),
    Exploded(Vec2),
    Locked,
    Unlocked,
    SurgeBegan,
    Escaped,
    Swapped,
    /// He did one of the things that earn an opening.
    Scored(Vec2),
    BossDazed(Vec2),
    BossWoke,
    BossKilled(BossKind, Vec2),
    Chipped(Breakable, Vec2),
    Broke(Breakable, Vec2),
    Collected(Money, Vec2),
    Healed(Vec2),
    /// With whether it is new to him.
    ReadNote(bool),
    TookKey(bool),
    /// A secret, by its place among the stage's things, whether or not it was found before.
    Found(u32),
    OpenedCache(Vec2),
    Bought(Ware),
    Refused,
}
