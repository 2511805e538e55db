//! What a phone's page needs to repeat a picture in large letters, besides the text that is drawn on it.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::paint::Paint;
use super::rect::Rect;
use super::sprite::Sprite;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub label: String,
    pub value: String,
}

/// One item of a guide, a list or a card, which a player looks up and need not watch.
#[derive(Clone, Debug)]
pub struct Detail {
    pub words: String,
    pub icon: Option<(Sprite, Paint)>,
    /// Whether it is the heading of those after it.
    pub is_topic: bool,
}

impl Detail {
    pub fn picture(&self) -> Option<Bitmap> {
        let (sprite, paint) = self.icon.as_ref()?;
        let mut picture = Bitmap::new(sprite.width(), sprite.height());
        picture.draw_with(sprite, sprite.origin().x, sprite.origin().y, *paint);
        Some(picture)
    }
}

/// It lasts as long as its canvas's commands. Those of a layer have none.
#[derive(Clone, Debug, Default)]
pub struct Readout {
    /// What a run's panels tell with icons, bars and small figures.
    pub counters: Vec<Counter>,
    /// What the panels have to say besides. It comes after the picture's other words.
    pub remarks: Vec<String>,
    /// Shown where there is room: in a pause, and under the picture of an upright phone.
    pub details: Vec<Detail>,
    /// The places of the commands whose text is not read back.
    pub unread: Vec<Range<usize>>,
    /// The line of text that is being edited, for a field of the page's own.
    pub entry: Option<String>,
    /// Where the words and targets are not needed beside that field.
    pub replaced: Vec<Rect>,
}
