//! A player's own formation for Classic, from a map.

use kit::map::{Bounds, Legend, Map, Remarks};
use kit::{Faults, IVec2, Refusal, Source, ivec2};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::kind::Kind;
use super::waves::DESIGNED_WAVES;
use crate::assets::ASSETS;

/// In lanes and rows. A larger one would have no room to march, or would begin on the obstacles.
pub const LARGEST_FORMATION: IVec2 = ivec2(14, 6);
const EMPTY_PLACE: char = '.';
const LONGEST_TITLE_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnWave {
    /// As the menu or the command line named it.
    pub file: String,
    pub title: String,
    /// The designed wave whose pace, sky and music it has.
    pub model: u32,
    /// In [`Kind::from_letter`]'s letters.
    pub rows: Vec<String>,
    /// For the start of a run, and so not saved with it.
    #[serde(skip)]
    pub remarks: Remarks,
}

pub fn legend() -> Legend<'static> {
    Legend {
        game: "invaders",
        tileset: ASSETS.text("maps/invaders.tsx"),
        object_kinds: &[],
        untyped_line: None,
        bounds: Bounds::Drawn { sky_rows: 0 },
    }
}

impl OwnWave {
    pub fn read(source: &Source) -> Result<Self, Refusal> {
        Map::read(source, &legend(), |map| {
            if map.size.cmpgt(LARGEST_FORMATION).any() {
                let IVec2 { x, y } = LARGEST_FORMATION;
                return Err(Refusal::file("map-too-big").with("width", x).with("height", y));
            }
            let mut faults = Faults::default();
            for (cell, kind) in places(map) {
                if classic_kind(kind).is_none() {
                    faults.add(Refusal::file("map-unknown-kind").with("kind", kind).at_cell(cell));
                } else if cell != cell.clamp(IVec2::ZERO, map.size - 1) {
                    faults.add(Refusal::file("map-outside").at_cell(cell));
                }
            }
            faults.finish()?;
            map.properties.number("wave", 1..=DESIGNED_WAVES)?;
            let title =
                map.properties.text("title").filter(|title| !title.is_empty()).unwrap_or(source.stem());
            let title = title.chars().take(LONGEST_TITLE_LETTERS).collect();
            let wave = Self { file: source.name.clone(), title, ..Self::sketch(map) };
            if wave.enemies() == 0 { Err(Refusal::file("map-no-enemies")) } else { Ok(wave) }
        })
    }

    /// As much of a map as makes sense, for the editor to show.
    pub fn sketch(map: &Map) -> Self {
        let size = map.size.min(LARGEST_FORMATION);
        let mut rows = vec![vec![EMPTY_PLACE; size.x as usize]; size.y as usize];
        for (cell, kind) in places(map).filter(|(cell, _)| *cell == cell.clamp(IVec2::ZERO, size - 1)) {
            rows[cell.y as usize][cell.x as usize] = classic_kind(kind).map_or(EMPTY_PLACE, Kind::letter);
        }
        Self {
            file: String::new(),
            title: String::new(),
            model: map.properties.number("wave", 1..=DESIGNED_WAVES).ok().flatten().unwrap_or(1),
            rows: rows.into_iter().map(String::from_iter).collect(),
            remarks: map.remarks.clone(),
        }
    }

    /// What `fliperama check` prints.
    pub fn describe(&self) -> Result<Value, Refusal> {
        self.remarks.describe(
            json!({ "game": "invaders", "title": self.title, "wave": self.model, "enemies": self.enemies() }),
        )
    }

    pub fn is_possible(&self) -> bool {
        let is_classic =
            |letter| letter == EMPTY_PLACE || Kind::CLASSIC.iter().any(|kind| kind.letter() == letter);
        (1..=DESIGNED_WAVES).contains(&self.model)
            && self.rows.len() <= LARGEST_FORMATION.y as usize
            && self
                .rows
                .iter()
                .all(|row| row.len() <= LARGEST_FORMATION.x as usize && row.chars().all(is_classic))
    }

    fn enemies(&self) -> usize {
        self.rows.iter().flat_map(|row| row.chars()).filter(|letter| *letter != EMPTY_PLACE).count()
    }
}

fn places(map: &Map) -> impl Iterator<Item = (IVec2, &str)> {
    let objects = map.objects.iter().map(|object| (map.cell_at(object.centre), object.kind.as_str()));
    map.tiles().map(|(cell, tile)| (cell, tile.kind)).chain(objects)
}

fn classic_kind(id: &str) -> Option<Kind> {
    Kind::CLASSIC.into_iter().find(|kind| kind.id() == id)
}
