//! A stage: a table and a field, or a field alone.

use kit::Shared;
use kit::map::Remarks;
use serde::{Deserialize, Serialize};

use super::layout::Layout;

pub const STAGES: usize = 20;
/// Of the paddle-only mode.
pub const FIELDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub title: String,
    /// The built-in stage, counted from 0, whose backdrop, colours and music it has.
    pub theme: usize,
    pub table: Shared<Layout>,
    pub field: Shared<Layout>,
    /// For the start of a run, and so not saved with it.
    #[serde(skip)]
    pub remarks: Remarks,
}

impl Stage {
    pub fn is_possible(&self) -> bool {
        self.theme < STAGES && self.table.is_possible() && self.field.is_possible()
    }

    pub fn has_table(&self) -> bool {
        !self.table.flippers.is_empty()
    }
}
