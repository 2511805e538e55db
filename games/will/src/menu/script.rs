//! The story's scenes, as data.

use crate::rules::{Chapter, Scenery};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plot {
    /// In three pages: all is well; the thief drains the cast; it flees and Will gives chase.
    Theft(Thief),
    /// The cast lies drained.
    Trouble,
    /// Will gives their will back.
    Rescue,
    /// In two: Sloth waits, and Will steps up.
    Challenge,
    /// Sloth sleeps among the cast.
    Nap,
    /// Everyone celebrates, with the cast on the rainbow.
    Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thief {
    Minion,
    Sloth,
}

pub struct Scene {
    /// Its pages are the messages `scene-ID-NUMBER`, from this id and number on.
    pub words: (&'static str, usize),
    pub scenery: Scenery,
    pub plot: Plot,
    /// Each actor, with the x of its feet.
    pub cast: &'static [(&'static str, f32)],
}

impl Scene {
    pub fn pages(&self) -> usize {
        match self.plot {
            Plot::Theft(_) => 3,
            Plot::Challenge => 2,
            Plot::Trouble | Plot::Rescue | Plot::Nap | Plot::Ending => 1,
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
const TRAVELLERS: &[(&str, f32)] = &[
    ("scribe", 410.0),
    ("jester", 492.0),
    ("sailor", 574.0),
    ("sambista", 656.0),
    ("trumpeter", 738.0),
    ("dancer", 820.0),
    ("gamer", 902.0),
];
const ONLOOKERS: &[(&str, f32)] = &[("rabbit", 340.0), ("fox", 690.0), ("deer", 830.0)];

const STONE: Scene = trouble("stone", Scenery::Jurassic, DINOSAURS);
const EGYPT: Scene = trouble("egypt", Scenery::Egypt, &trio("scribe"));
const FAIR: Scene = trouble("fair", Scenery::Fair, &trio("jester"));
const SEA: Scene = trouble("sea", Scenery::Sea, &trio("sailor"));
const EDO: Scene = trouble("edo", Scenery::Edo, TOWNSFOLK);
const FACTORY: Scene = trouble("choir", Scenery::Factory, CHOIR);
const SAMBA: Scene = trouble("samba", Scenery::Samba, &trio("sambista"));
const JAZZ: Scene = trouble("jazz", Scenery::Jazz, &trio("trumpeter"));
const DISCO: Scene = trouble("disco", Scenery::Disco, &trio("dancer"));
const ARCADE: Scene = trouble("arcade", Scenery::Arcade, &trio("gamer"));

const fn trio(actor: &'static str) -> [(&'static str, f32); 3] {
    [(actor, 450.0), (actor, 600.0), (actor, 750.0)]
}

const fn trouble(id: &'static str, scenery: Scenery, cast: &'static [(&'static str, f32)]) -> Scene {
    Scene { words: (id, 1), scenery, plot: Plot::Trouble, cast }
}

const fn rescue(trouble: Scene) -> Scene {
    Scene { words: (trouble.words.0, 2), plot: Plot::Rescue, ..trouble }
}

pub const OPENING: &[Scene] = &[Scene {
    words: ("forest", 1),
    scenery: Scenery::Forest,
    plot: Plot::Theft(Thief::Minion),
    cast: ANIMALS,
}];

/// What follows the first win of a level: its rescue, and then the trouble of the next.
pub fn after(chapter: Chapter) -> &'static [Scene] {
    const THEFT: Plot = Plot::Theft(Thief::Sloth);
    match chapter {
        Chapter::Intro => &[
            Scene { words: ("crowd", 1), scenery: Scenery::Rock, plot: THEFT, cast: CROWD },
            Scene { words: ("dinosaurs", 1), scenery: Scenery::Jurassic, plot: THEFT, cast: DINOSAURS },
        ],
        Chapter::Stone => const { &[STONE, rescue(STONE), EGYPT] },
        Chapter::Egypt => const { &[rescue(EGYPT), FAIR] },
        Chapter::Fair => const { &[rescue(FAIR), SEA] },
        Chapter::Sea => const { &[rescue(SEA), EDO] },
        Chapter::Japan => const { &[rescue(EDO), FACTORY] },
        Chapter::Industry => const { &[rescue(FACTORY), SAMBA] },
        Chapter::Samba => const { &[rescue(SAMBA), JAZZ] },
        Chapter::Jazz => const { &[rescue(JAZZ), DISCO] },
        Chapter::Disco => const { &[rescue(DISCO), ARCADE] },
        Chapter::Arcade => const { &[rescue(ARCADE)] },
        Chapter::Future => {
            &[Scene { words: ("lair", 1), scenery: Scenery::Lair, plot: Plot::Challenge, cast: &[] }]
        }
        Chapter::Sloth => &[
            Scene { words: ("ending", 1), scenery: Scenery::Lair, plot: Plot::Rescue, cast: TRAVELLERS },
            Scene { words: ("ending", 2), scenery: Scenery::Forest, plot: Plot::Nap, cast: ONLOOKERS },
            Scene { words: ("ending", 3), scenery: Scenery::Forest, plot: Plot::Ending, cast: TRAVELLERS },
        ],
    }
}
