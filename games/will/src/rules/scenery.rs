//! The places that a level can run through.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Forest,
    #[default]
    Limbo,
    Rock,
    Jurassic,
    Egypt,
    Fair,
    Sea,
    Edo,
    Factory,
    Samba,
    Jazz,
    Disco,
    Arcade,
    Future,
    Lair,
}

/// Each with its id, and the General MIDI program of its pickups.
const SCENERIES: [(Scenery, &str, u8); 15] = [
    (Scenery::Forest, "forest", 79),     // birds: ocarina
    (Scenery::Limbo, "limbo", 98),       // orbs: crystal
    (Scenery::Rock, "rock", 114),        // cans: steel drum
    (Scenery::Jurassic, "jurassic", 12), // bones: marimba
    (Scenery::Egypt, "egypt", 108),      // scarabs: kalimba
    (Scenery::Fair, "fair", 15),         // shields: dulcimer
    (Scenery::Sea, "sea", 46),           // compass stars: harp
    (Scenery::Edo, "edo", 10),           // flowers: music box
    (Scenery::Factory, "factory", 9),    // gears: glockenspiel
    (Scenery::Samba, "samba", 13),       // pandeiros: xylophone
    (Scenery::Jazz, "jazz", 11),         // trumpets: vibraphone
    (Scenery::Disco, "disco", 4),        // records: electric piano
    (Scenery::Arcade, "arcade", 80),     // tokens: square wave
    (Scenery::Future, "future", 82),     // chips: chip wave
    (Scenery::Lair, "lair", 8),          // alarm clocks: celesta
];

impl Scenery {
    pub const ALL: [Self; SCENERIES.len()] = {
        let (mut all, mut index) = ([Self::Limbo; SCENERIES.len()], 0);
        while index < all.len() {
            all[index] = SCENERIES[index].0;
            index += 1;
        }
        all
    };

    pub fn id(self) -> &'static str {
        SCENERIES[self as usize].1
    }

    pub fn pickup_program(self) -> u8 {
        SCENERIES[self as usize].2
    }
}
