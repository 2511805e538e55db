//! What the editor needs to make fields, and to change the blocks and parts of a table.

mod missions;
mod pieces;
#[cfg(test)]
mod tests;

use kit::edit::{Easel, Editable, Edits, Original, Palette, Piece, Setting};
use kit::map::{Document, Legend, Map, Shorthand};
use kit::{IVec2, Rect, Refusal, Source, Text, Vec2};

use self::pieces::BLOCK;
use crate::assets::ASSETS;
use crate::progress::Progress;
use crate::rules::{Game, Half, Phase};
use crate::shorthand::SHORTHAND;
use crate::stages::{self, CELL_PIXELS, FIELD_LEFT, MAP_CELLS, Misplaced, Stage};
use crate::view::Sketcher;

const LAYERS: [&str; 1] = ["blocks"];
/// The cells of a new field's row of blocks.
const FIRST_ROW: Rect = Rect::new(42, 8, 12, 1);

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    Setting { name: "theme", values: "1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20", usual: "1" },
    Setting { name: "mode", values: "story|table|paddle", usual: "story" },
    Setting { name: "drops", values: "0|5|10|15|20|30|40|50|75|100", usual: "20" },
    Setting { name: "curses", values: "false|true", usual: "true" },
    Setting { name: "save", values: "0|5|10|15|20|30|60", usual: "10" },
];

pub struct Maps;

pub fn originals(progress: &Progress) -> Vec<Original> {
    let reached = (0..=progress.furthest())
        .map(stages::id)
        .chain((0..=progress.furthest_field()).map(stages::field_id));
    ["field", "table"].map(Original::Blank).into_iter().chain(reached.map(Original::Stage)).collect()
}

impl Editable for Maps {
    fn legend(&self) -> Legend<'static> {
        stages::legend()
    }

    fn shorthand(&self) -> &'static Shorthand {
        &SHORTHAND
    }

    fn palette(&self) -> Palette {
        Palette { groups: pieces::groups(), layers: &LAYERS, settings: SETTINGS, sizes: None }
    }

    fn easel(&self) -> Box<dyn Easel> {
        Box::new(Sketcher::default())
    }

    fn caption(&self, piece: &str, text: &Text) -> [String; 2] {
        let piece = piece.trim_end_matches("-left").trim_end_matches("-right");
        let abouts =
            [format!("piece-{piece}-about"), format!("guide-{piece}"), "piece-virus-about".to_owned()];
        let about = abouts.iter().find(|message| text.has(message));
        [text.tr(&format!("piece-{piece}")), about.map(|message| text.tr(message)).unwrap_or_default()]
    }

    fn original(&self, id: &str) -> Result<Document, Refusal> {
        let read = |name: &str| {
            Map::as_drawn(&Source::new(name, ASSETS.bytes(&format!("maps/{name}.tmx"))), &self.legend())
        };
        let map = match (id, id.strip_prefix('p')) {
            ("field", _) => return self.blank_field(),
            ("table", _) => read("template")?,
            (_, Some(number)) => read(&format!("paddle-{number}"))?,
            (number, None) => {
                // The game keeps a stage's halves in two maps.
                let (mut table, field) =
                    (read(&format!("stage-{number}"))?, read(&format!("field-{number}"))?);
                for name in ["drops", "curses"] {
                    field
                        .properties
                        .text(name)
                        .into_iter()
                        .for_each(|value| table.properties.set(name, value));
                }
                table.properties.set("mode", "story");
                table.layers.extend(field.layers);
                table.objects.extend(field.objects);
                table
            }
        };
        Document::of_map(&map, id, &self.legend())
    }

    fn doubts(&self, map: &Map) -> Vec<Refusal> {
        let stage = Stage::sketch(map);
        let mut found = if stage.has_table() { stages::misplaced_on_table(&stage.table) } else { Vec::new() };
        if map.properties.word("mode").as_deref() != Some("table") {
            let on_field = stages::misplaced_on_field(&stage.field).into_iter();
            found.extend(on_field.map(|(how, at)| (how, at + Vec2::X * FIELD_LEFT)));
        }
        let doubt = |(how, at): (Misplaced, Vec2)| {
            let message = match how {
                Misplaced::OutOfReach => "doubt-out-of-reach",
                Misplaced::InLane => "doubt-in-lane",
                Misplaced::BehindSteel => "doubt-behind-steel",
            };
            Refusal::file(message).at_cell(map.cell_at(at))
        };
        found.into_iter().map(doubt).collect()
    }

    fn pages(&self, document: &Document) -> &'static [&'static str] {
        if document.property("mode") == Some("paddle") { &[] } else { &missions::NAMES }
    }

    fn rows(&self, page: usize, document: &Document, text: &Text) -> Vec<[String; 2]> {
        missions::rows(page, document, text)
    }

    fn turn(&self, page: usize, row: usize, way: i32, document: &mut Document) {
        missions::turn(page, row, way, document);
    }

    /// Between the card that tells of a table and the hints beside the plunger.
    fn way_back_place(&self) -> IVec2 {
        IVec2::new(890, 466)
    }

    fn start_at(&self, document: &mut Document, cell: IVec2) {
        if (cell.x * CELL_PIXELS) as f32 >= FIELD_LEFT {
            document.set_property("mode", "paddle");
        }
    }
}

impl Maps {
    fn blank_field(&self) -> Result<Document, Refusal> {
        let palette = self.palette();
        let mut document = Document::blank(&self.legend(), MAP_CELLS, IVec2::splat(CELL_PIXELS), &LAYERS)?;
        document.set_property("mode", "paddle");
        for cell in FIRST_ROW.points().step_by(BLOCK.size.x as usize) {
            palette.put(&mut document, Piece { id: "red", ..BLOCK }, cell, Rect::default());
        }
        Ok(document)
    }
}

impl Edits<Game> for Maps {
    fn whereabouts(&self, game: &Game) -> Option<Vec2> {
        let ball = game.arena.balls.first().filter(|_| game.phase == Phase::Playing)?;
        Some(ball.at + Vec2::X * if game.arena.half == Half::Field { FIELD_LEFT } else { 0.0 })
    }
}
