//! The kinds that the tileset names.

use kit::IVec2;

use crate::rules::{Ability, BossKind, Breakable, Lesson, Money, Species, Thing, Tile};

#[derive(Clone, Copy)]
pub enum Entry {
    Tile(Tile),
    Thing(Thing),
    /// With whether it swings against the others.
    Pendulum(bool),
}

impl Entry {
    /// For a tile whose right side now faces along `right`. Only a belt has a way to point.
    pub fn turned(self, right: IVec2) -> Self {
        match self {
            Self::Tile(Tile::BeltLeft) if right.x < 0 => Self::Tile(Tile::BeltRight),
            Self::Tile(Tile::BeltRight) if right.x < 0 => Self::Tile(Tile::BeltLeft),
            _ => self,
        }
    }
}

const SINGLES: [(&str, Thing); 11] = [
    ("start", Thing::Start),
    ("exit", Thing::Exit),
    ("shop", Thing::Shop),
    ("note", Thing::Note),
    ("landmark", Thing::Landmark),
    ("health", Thing::Health),
    ("cache-dash", Thing::Cache(Ability::Dash)),
    ("cache-double-jump", Thing::Cache(Ability::DoubleJump)),
    ("cache-glide", Thing::Cache(Ability::Glide)),
    ("key", Thing::Key),
    ("clue", Thing::Clue),
];

pub fn entries() -> Vec<(String, Entry)> {
    let things = (SINGLES.into_iter())
        .chain(Money::ALL.map(|(money, id, _)| (id, Thing::Money(money))))
        .chain(Breakable::ALL.map(|(kind, id, ..)| (id, Thing::Breakable(kind))))
        .chain(Species::all().map(|species| (species.id(), Thing::Enemy(species))))
        .chain(BossKind::ALL.map(|kind| (kind.id(), Thing::Boss(kind))));
    let tiles = Tile::ALL.into_iter().skip(1).map(|(tile, id)| (id, Entry::Tile(tile)));
    let pendulums = [("pendulum", Entry::Pendulum(false)), ("pendulum-late", Entry::Pendulum(true))];
    let signs = Lesson::ALL.map(|(lesson, id)| (format!("sign-{id}"), Entry::Thing(Thing::Sign(lesson))));
    let all = tiles.chain(pendulums).chain(things.map(|(id, thing)| (id, Entry::Thing(thing))));
    all.map(|(id, entry)| (id.to_owned(), entry)).chain(signs).collect()
}
