//! The story's scenes, as data.

use crate::rules::{Chapter, Scenery};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plot {
    /// In three pages: all is well; the thief drains the cast; it flees and Will gives chase.
    Theft(Thief),
    /// In two: the cast lies drained; Will gives their will back.
    Rescue,
    /// In two: Sloth waits, and Will steps up.
    Challenge,
    Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thief {
    Minion,
    Sloth,
}

/// Its pages are the messages `scene-ID-1` onwards.
pub struct Scene {
    pub id: &'static str,
    pub scenery: Scenery,
    pub plot: Plot,
    /// Each actor, with the x of its feet.
    pub cast: &'static [(&'static str, f32)],
}

impl Scene {
    pub fn pages(&self) -> usize {
        match self.plot {
            Plot::Theft(_) | Plot::Ending => 3,
            Plot::Rescue | Plot::Challenge => 2,
        }
    }
}

const ANIMALS: &[(&str, f32)] = &[("rabbit", 360.0), ("fox", 480.0), ("deer", 630.0), ("owl", 760.0)];
const CROWD: &[(&str, f32)] = &[("fan-a", 360.0), ("fan-b", 470.0), ("fan-c", 580.0), ("rocker", 730.0)];
const DINOSAURS: &[(&str, f32)] = &[("trike", 350.0), ("bronto", 570.0), ("rex", 820.0)];
const TOWNSFOLK: &[(&str, f32)] = &[("child", 430.0), ("lady", 560.0), ("samurai", 710.0)];
const CHOIR: &[(&str, f32)] = &[
    ("singer-a", 400.0),
    ("singer-b", 500.0),
    ("singer-c", 600.0),
    ("singer-b", 700.0),
    ("singer-a", 800.0),
];

const fn trio(actor: &'static str) -> [(&'static str, f32); 3] {
    [(actor, 450.0), (actor, 600.0), (actor, 750.0)]
}

const fn rescue(id: &'static str, scenery: Scenery, cast: &'static [(&'static str, f32)]) -> Scene {
    Scene { id, scenery, plot: Plot::Rescue, cast }
}

pub const OPENING: &[Scene] =
    &[Scene { id: "forest", scenery: Scenery::Forest, plot: Plot::Theft(Thief::Minion), cast: ANIMALS }];

/// What follows the first win of a level.
pub fn after(chapter: Chapter) -> &'static [Scene] {
    match chapter {
        Chapter::Intro => &[
            Scene { id: "crowd", scenery: Scenery::Rock, plot: Plot::Theft(Thief::Sloth), cast: CROWD },
            Scene {
                id: "dinosaurs",
                scenery: Scenery::Jurassic,
                plot: Plot::Theft(Thief::Sloth),
                cast: DINOSAURS,
            },
        ],
        Chapter::Stone => const { &[rescue("stone", Scenery::Jurassic, DINOSAURS)] },
        Chapter::Egypt => const { &[rescue("egypt", Scenery::Egypt, &const { trio("scribe") })] },
        Chapter::Fair => const { &[rescue("fair", Scenery::Fair, &const { trio("jester") })] },
        Chapter::Sea => const { &[rescue("sea", Scenery::Sea, &const { trio("sailor") })] },
        Chapter::Japan => const { &[rescue("edo", Scenery::Edo, TOWNSFOLK)] },
        Chapter::Industry => const { &[rescue("choir", Scenery::Factory, CHOIR)] },
        Chapter::Samba => const { &[rescue("samba", Scenery::Samba, &const { trio("sambista") })] },
        Chapter::Jazz => const { &[rescue("jazz", Scenery::Jazz, &const { trio("trumpeter") })] },
        Chapter::Disco => const { &[rescue("disco", Scenery::Disco, &const { trio("dancer") })] },
        Chapter::Arcade => const { &[rescue("arcade", Scenery::Arcade, &const { trio("gamer") })] },
        Chapter::Future => &[Scene { id: "lair", scenery: Scenery::Lair, plot: Plot::Challenge, cast: &[] }],
        Chapter::Sloth => &[Scene { id: "ending", scenery: Scenery::Lair, plot: Plot::Ending, cast: &[] }],
    }
}
