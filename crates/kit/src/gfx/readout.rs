//! What a phone's page needs to repeat a picture in large letters, besides the text that is drawn on it.

use std::ops::Range;

use super::rect::Rect;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub label: String,
    pub value: String,
}

/// It lasts as long as its canvas's commands. Those of a layer have none.
#[derive(Clone, Debug, Default)]
pub struct Readout {
    /// What a run's panels tell with icons, bars and small figures.
    pub counters: Vec<Counter>,
    /// What the panels have to say besides. It comes after the picture's other words.
    pub remarks: Vec<String>,
    /// The places of the commands whose text is not read back.
    pub unread: Vec<Range<usize>>,
    /// The line of text that is being edited, for a field of the page's own.
    pub entry: Option<String>,
    /// Where the words and targets are not needed beside that field.
    pub replaced: Vec<Rect>,
}
