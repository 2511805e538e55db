//! The six fights, phase by phase: where the Boss is, what it sends, and what in its lair makes it dizzy.

use crate::stages::{Kind, World};

/// A trick. A number is how many, or how many times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Hatch(Kind),
    /// Bombs with short fuses.
    Lob(u16),
    /// Crystals that burst.
    Rain(u16),
    Charge(u8),
    /// On to a player's Cell.
    Leap(u8),
    /// Every cannon fires.
    Broadside,
    /// A cross of flame from where it stands.
    Breath,
    /// Rings of flame around it, from the outside in.
    Rings,
    /// Lightning that runs down whole lanes.
    Storm(u16),
    /// Every cracked floor falls, and crystals with them.
    Quake,
}

/// The one thing that makes a Boss dizzy in a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A player's fire burns the grass under it.
    GrassFire,
    /// It charges into grass.
    Tangle,
    /// A player fires a cannon at it.
    Cannon,
    /// It leaps as the tide rises, lands on the shore, and is left there.
    Ebb,
    /// A cart runs into it.
    Cart,
    /// The same, in the dark, where it pounces on the light of a Bomb.
    Decoy,
    /// It charges into a keg.
    Crash,
    /// A player's flame comes by way of a mirror.
    Mirror,
    /// A player blows up a keg near it.
    KegFire,
    /// A player's flame comes with the wind behind it.
    Tailwind,
    /// The same, but it flies from a Bomb that is laid upwind: the wind must turn while the fuse burns.
    Veer,
    /// It dives against the wind.
    Headwind,
    /// The cracked floor falls under it.
    Crack,
    /// It charges on to a cracked floor that is falling or has fallen.
    Hole,
    /// It lands on a cracked floor.
    Pitfall,
}

/// A kind of Cell that a Boss settles on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Grass,
    /// Water that a cannon points at: one on dry ground, or one on the shore.
    DryLane,
    WetLane,
    /// With water all around.
    Water,
    /// Rails that no cart takes until the points are switched.
    Siding,
    /// In the beam of a mirror.
    Beam,
    Crack,
}

/// What a Boss does between tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It hunts, and lays Bombs.
    Walks,
    /// It waits for a player to cross its lanes, and leaps on one who will not.
    Stands,
    /// It goes from one such Cell to another, and stays this many turns on each.
    Keeps(Post, u16),
}

/// One phase of a fight.
#[derive(Debug)]
pub struct Bout {
    pub stance: Stance,
    /// Played in this order, again and again.
    pub tricks: &'static [Attack],
    pub opening: Opening,
    /// Turns between tricks, and for which it stays put after its last leap or charge.
    pub pause: u16,
    pub rest: u16,
}

const fn bout(stance: Stance, tricks: &'static [Attack], opening: Opening, [pause, rest]: [u16; 2]) -> Bout {
    Bout { stance, tricks, opening, pause, rest }
}

pub(super) static FIGHTS: [[Bout; 3]; World::ALL.len()] = {
    use Attack::*;
    use Stance::*;
    [
        [
            bout(Keeps(Post::Grass, 600), &[Hatch(Kind::Ant)], Opening::GrassFire, [240, 0]),
            bout(Stands, &[Charge(1)], Opening::Tangle, [160, 30]),
            bout(Walks, &[Leap(2)], Opening::GrassFire, [150, 330]),
        ],
        [
            bout(Keeps(Post::DryLane, 780), &[Lob(2)], Opening::Cannon, [170, 0]),
            bout(Keeps(Post::Water, 1200), &[Lob(2), Leap(1)], Opening::Ebb, [45, 40]),
            bout(Keeps(Post::WetLane, 1080), &[Broadside, Lob(3)], Opening::Cannon, [130, 0]),
        ],
        [
            bout(Keeps(Post::Siding, 1200), &[Rain(3)], Opening::Cart, [130, 0]),
            bout(Walks, &[Leap(1)], Opening::Cart, [130, 250]),
            bout(Walks, &[Rain(4), Storm(2)], Opening::Decoy, [150, 230]),
        ],
        [
            bout(Stands, &[Charge(1)], Opening::Crash, [130, 20]),
            bout(Keeps(Post::Beam, 660), &[Lob(5)], Opening::Mirror, [110, 0]),
            bout(Stands, &[Charge(3), Lob(4)], Opening::KegFire, [70, 200]),
        ],
        [
            bout(Keeps(Post::Water, 960), &[Breath, Storm(1)], Opening::Tailwind, [110, 0]),
            bout(
                Keeps(Post::Water, 1440),
                &[Hatch(Kind::Tumbleweed), Breath, Breath, Storm(1)],
                Opening::Veer,
                [130, 0],
            ),
            bout(Keeps(Post::Water, 960), &[Storm(2), Leap(1)], Opening::Headwind, [80, 30]),
        ],
        [
            bout(Keeps(Post::Crack, 720), &[Hatch(Kind::Firefly), Rings, Quake], Opening::Crack, [70, 0]),
            bout(Stands, &[Rain(4), Charge(2)], Opening::Hole, [90, 20]),
            bout(Walks, &[Storm(4), Leap(1)], Opening::Pitfall, [70, 30]),
        ],
    ]
};
