//! From the numbers in a map to the kinds of tile that they stand for, and to where Tiled draws them.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::beside::{Beside, split_path};
use super::legend::Legend;
use super::xml::{Element, Xml, quoted};
use crate::request::Refusal;

/// The high bits of a tile's number say how it is flipped.
pub(super) const FLIP_BITS: u32 = 0xf000_0000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tileset {
    /// An embedded tileset's name, or an external one's file name.
    pub label: String,
    /// Whether it is not the game's. Such a tileset has only the kinds that the game knows.
    pub is_other: bool,
    kinds: Rc<BTreeMap<u32, String>>,
    /// Of a tile, in pixels.
    pub tile_size: Vec2,
    /// The pixels by which every tile is drawn aside.
    pub offset: Vec2,
    /// The point that an object is held by, as shares of its size from its top left.
    pub anchor: Vec2,
}

pub(super) const BOTTOM_LEFT: Vec2 = Vec2::Y;

impl Tileset {
    /// The game's own, from its `.tsx`.
    pub fn of_game(legend: &Legend) -> Result<Self, Refusal> {
        Self::read(Xml::parse(legend.tileset)?.root())
    }

    pub fn id_of(&self, kind: &str) -> Option<u32> {
        self.kinds.iter().find(|(_, known)| *known == kind).map(|(id, _)| *id)
    }

    fn read(tileset: Element) -> Result<Self, Refusal> {
        let named = tileset.children().filter(|child| child.is("tile") && !child.kind().is_empty());
        let kinds =
            named.map(|tile| Ok((tile.number("id", 0)?, tile.kind()))).collect::<Result<_, Refusal>>();
        let alignment = tileset.word("objectalignment");
        let share = |least: &str, most: &str| match (alignment.contains(least), alignment.contains(most)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        Ok(Self {
            label: quoted(tileset.attribute("name").unwrap_or_default()),
            is_other: false,
            kinds: Rc::new(kinds?),
            tile_size: tileset.lengths("tilewidth", "tileheight")?,
            offset: tileset.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.lengths("x", "y"))?,
            anchor: match alignment.as_str() {
                "" | "unspecified" => BOTTOM_LEFT,
                _ => vec2(share("left", "right"), share("top", "bottom")),
            },
        })
    }
}

/// Tells the game's tileset from others.
pub(super) struct Recogniser<'a> {
    legend: &'a Legend<'a>,
    ours: Tileset,
    /// The name of the map's tileset if it has only one, which is then taken for the game's.
    only: Option<String>,
}

impl<'a> Recogniser<'a> {
    pub fn new(map: Element, legend: &'a Legend) -> Result<Self, Refusal> {
        let names: Vec<_> = listed(map).take(2).map(name_of).collect();
        let only = <[String; 1]>::try_from(names).ok().map(|[name]| name);
        Ok(Self { legend, ours: Tileset::of_game(legend)?, only })
    }

    pub fn knows(&self, kind: &str) -> bool {
        self.legend.object_kinds.contains(&kind) || self.ours.kinds.values().any(|known| known == kind)
    }

    /// The tilesets that a map or a template lists. `folder` leads to it from the map.
    pub fn tilesets(&self, owner: Element, folder: &str, beside: &mut Beside) -> Result<Tilesets, Refusal> {
        let read = |entry: Element| Ok((entry.number("firstgid", 1)?, self.tileset(entry, folder, beside)?));
        Ok(Tilesets(Rc::new(listed(owner).map(read).collect::<Result<_, Refusal>>()?)))
    }

    fn tileset(&self, entry: Element, folder: &str, beside: &mut Beside) -> Result<Tileset, Refusal> {
        let path = entry.attribute("source").filter(|path| !path.is_empty());
        let mut tileset = match path {
            None => Tileset::read(entry)?,
            Some(path) => {
                let found = beside.read(&format!("{folder}{path}"), |root, _| Tileset::read(root).ok());
                let absent = || Tileset { kinds: Rc::default(), ..self.ours.clone() };
                let tileset = found.map_or_else(|_| absent(), |(tileset, _)| tileset);
                Tileset { label: quoted(split_path(path).1), ..tileset }
            }
        };
        let name = name_of(entry);
        let has_our_name = name == self.legend.game;
        tileset.is_other = !has_our_name && self.only.as_ref() != Some(&name);
        if tileset.is_other {
            Rc::make_mut(&mut tileset.kinds).retain(|_, kind| self.knows(kind));
        } else if tileset.kinds.is_empty() || has_our_name && path.is_some() {
            // The copy in the player's folder may be from an earlier release, with fewer tiles.
            tileset.kinds = Rc::clone(&self.ours.kinds);
        }
        if tileset.tile_size.min_element() < 1.0 {
            tileset.tile_size = self.ours.tile_size.max(Vec2::ONE);
        }
        Ok(tileset)
    }
}

/// Each by the number of its first tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tilesets(Rc<BTreeMap<u32, Tileset>>);

impl Tilesets {
    /// A tile's tileset, and its kind unless it is a decoration from another tileset than the game's.
    pub fn find(&self, number: u32) -> Result<(&Tileset, Option<&str>), Refusal> {
        let number = number & !FLIP_BITS;
        let found = self.0.range(..=number).next_back().and_then(|(first, tileset)| {
            let kind = tileset.kinds.get(&(number - first)).map(String::as_str);
            (kind.is_some() || tileset.is_other).then_some((tileset, kind))
        });
        found.ok_or_else(|| Refusal::file("map-unknown-tile").with("tile", number))
    }

    /// The number of a tile of the game's own tileset.
    pub fn number_of(&self, kind: &str) -> Option<u32> {
        let mut ours = self.0.iter().filter(|(_, tileset)| !tileset.is_other);
        let number = ours.find_map(|(first, tileset)| first.checked_add(tileset.id_of(kind)?))?;
        // The game's tileset may have grown since the map was saved, into the numbers of the next.
        Some(number).filter(|number| self.find(*number).is_ok_and(|(_, found)| found == Some(kind)))
    }

    /// Whether there are tilesets, and the game can use none of them.
    pub fn are_all_unknown(&self) -> bool {
        !self.0.is_empty() && self.0.values().all(|tileset| tileset.is_other && tileset.kinds.is_empty())
    }
}

pub(super) fn listed(owner: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    owner.children().filter(|child| child.is("tileset"))
}

/// An embedded tileset's name, or an external one's file name without its extension.
pub(super) fn name_of(tileset: Element) -> String {
    let source = tileset.word("source");
    match split_path(&source).1 {
        "" => tileset.word("name"),
        file => file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned(),
    }
}
