//! The stages that come with the game, and those made from a player's level set.

use std::sync::OnceLock;

use kit::{Shared, Source};

use super::layout::Layout;
use super::set::FieldSet;
use super::stage::{FIELDS, STAGES, Stage};
use crate::assets::ASSETS;

/// The themes, counted from 0, that a level set goes through: all but the virus's.
const SET_THEMES: [usize; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 13, 14, 16, 17];

impl Stage {
    /// Counted from 0, and round again after the last.
    pub fn built_in(index: usize) -> &'static Self {
        static READ: [OnceLock<Stage>; STAGES] = [const { OnceLock::new() }; STAGES];
        READ[index % STAGES].get_or_init(|| {
            let [table, field] =
                ["stage", "field"].map(|half| read_asset(&format!("maps/{half}-{}.tmx", id(index))));
            Self { field: field.field, ..table }
        })
    }

    /// A field of the paddle-only mode, counted from 0.
    pub fn built_in_field(index: usize) -> &'static Self {
        static READ: [OnceLock<Stage>; FIELDS] = [const { OnceLock::new() }; FIELDS];
        READ[index % FIELDS].get_or_init(|| read_asset(&format!("maps/paddle-{}.tmx", index % FIELDS + 1)))
    }

    pub fn of_set(set: &FieldSet, index: usize) -> Self {
        Self {
            title: set.name(index).to_owned(),
            theme: SET_THEMES[index % SET_THEMES.len()],
            table: Shared::new(Layout::default()),
            field: Shared::new(Layout { blocks: set.blocks(index), ..Layout::empty_field() }),
            remarks: Default::default(),
        }
    }
}

fn read_asset(name: &str) -> Stage {
    Stage::read(&Source::new(name, ASSETS.bytes(name)))
        .unwrap_or_else(|refusal| panic!("{name} is faulty: {refusal:?}"))
}

/// The id of a built-in stage, counted from 0 and round again after the last.
pub fn id(index: usize) -> String {
    (index % STAGES + 1).to_string()
}

pub fn field_id(index: usize) -> String {
    format!("p{}", index % FIELDS + 1)
}
