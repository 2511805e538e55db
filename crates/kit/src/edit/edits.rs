//! The traits of a game whose stages can be made in the editor.

use glam::{IVec2, Vec2};

use super::easel::Easel;
use super::palette::Palette;
use crate::map::{Document, Legend, Map, Shorthand};
use crate::request::Refusal;
use crate::run::{Run, Verdict};
use crate::source::Source;
use crate::text::Text;
use crate::{HEIGHT, WIDTH};

/// Such a game also [reads files](crate::ReadsFiles), and what it refuses of a map is what the editor marks.
///
/// The editor reads these messages from the game's text: `pieces-GROUP` for each group of the palette,
/// `setting-NAME` for each setting, and `setting-NAME-VALUE` or `NAME-VALUE` for a value that has a name. A message
/// `edit-FAULT` takes the place of a fault's own where that speaks of Tiled's properties and tiles.
pub trait Editable {
    fn legend(&self) -> Legend<'static>;

    fn shorthand(&self) -> &'static Shorthand;

    fn palette(&self) -> Palette;

    fn easel(&self) -> Box<dyn Easel>;

    /// A piece's name, and what it does, which may be left empty.
    fn caption(&self, piece: &str, text: &Text) -> [String; 2];

    /// The map of one of the [originals](crate::Cabinet::originals).
    fn original(&self, id: &str) -> Result<Document, Refusal>;

    /// What can be played but is hardly meant, each at its cell. Only the editor marks these. The map may have any fault.
    fn doubts(&self, _map: &Map) -> Vec<Refusal> {
        Vec::new()
    }

    /// The ids of further pages of settings, which depend on what is on the map. Each has the message `page-ID`.
    fn pages(&self, _document: &Document) -> &'static [&'static str] {
        &[]
    }

    /// The label and the value of each row of one of the [pages](Editable::pages). At most 10.
    fn rows(&self, _page: usize, _document: &Document, _text: &Text) -> Vec<[String; 2]> {
        Vec::new()
    }

    /// Gives one of those rows its next value, or its last if `way` is -1.
    fn turn(&self, _page: usize, _row: usize, _way: i32, _document: &mut Document) {}

    /// Changes what follows from a piece that was just placed, such as the stage's goal.
    fn follow(&self, _document: &mut Document, _piece: &str) {}

    /// Changes a copy of the map so that play begins at `cell`. If the game refuses it, the map is played as it is.
    fn start_at(&self, _document: &mut Document, _cell: IVec2) {}

    /// The middle of the button that leads from a tryout back to the map, where the game's screen has room for it.
    fn way_back_place(&self) -> IVec2 {
        IVec2::new(WIDTH - 82, HEIGHT - 22)
    }

    /// The game's own options for a short tryout of the map.
    fn tryout_options(&self, _source: &Source) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// The part of [`Editable`] that looks at the game's run.
pub trait Edits<R>: Editable {
    /// Where the first player is, in the map's pixels. `None` while play has yet to begin, or is over.
    fn whereabouts(&self, run: &R) -> Option<Vec2>;

    /// Whether the run has shown that its map can be played to the end.
    fn is_proof(&self, run: &R) -> bool
    where
        R: Run,
    {
        run.outcome() == Some(Verdict::Won)
    }
}

/// What a new stage can start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Original {
    /// Its name is the message `blank-ID`.
    Blank(&'static str),
    /// One of the game's own, by its id.
    Stage(String),
}

impl Original {
    pub fn id(&self) -> &str {
        match self {
            Self::Blank(id) => id,
            Self::Stage(id) => id,
        }
    }

    pub fn name(&self, text: &Text) -> String {
        text.tr(&format!("{}-{}", if matches!(self, Self::Blank(_)) { "blank" } else { "stage" }, self.id()))
    }
}
