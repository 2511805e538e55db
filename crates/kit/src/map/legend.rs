//! What a game tells the reader about its maps.

use glam::IVec2;

/// What a game's maps are made of.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    /// A map says whose it is by its property `game`, or else by a tileset named after the game.
    pub game: &'a str,
    /// The text of the game's `.tsx`, each of whose tiles names its kind in `type`. It stands in for the
    /// map's external tileset, so a map works wherever it is moved.
    pub tileset: &'a str,
    /// The kinds that the game knows and its tileset does not have.
    pub object_kinds: &'a [&'a str],
    /// The kind of a line of two points that has no type. Any other object without one is left out.
    pub untyped_line: Option<&'a str>,
    pub bounds: Bounds,
}

/// How a game gives edges to an infinite map.
#[derive(Clone, Copy, Debug)]
pub enum Bounds {
    /// This many cells from Tiled's cell 0, 0.
    Fixed(IVec2),
    /// The least box around what is drawn, with `sky_rows` over it unless tiles fill its top row.
    Drawn { sky_rows: i32 },
}
