//! What a player must know of each game to get through its campaign.

use kit::{Key, Mode};

use super::visitor::Visitor;
use crate::output::Result;

pub struct Campaign {
    /// Its stages are those of this mode, as far as `last_stage`.
    pub mode: Mode,
    pub last_stage: &'static str,
    /// The message with which its ending or its credits close.
    pub last_words: &'static str,
    /// The messages of rows that show that the menu is back after that.
    pub rows_after: &'static [&'static str],
    /// Takes the screen that shows, towards the next run.
    pub go_on: fn(&mut Visitor) -> Result,
}

pub const INVADERS: Campaign = Campaign {
    mode: Mode::Arcade,
    last_stage: "5-6",
    last_words: "ending-loop",
    rows_after: &["mode-one"],
    go_on: confirm,
};
pub const BOMBER: Campaign = Campaign {
    mode: Mode::Story,
    last_stage: "6-6",
    last_words: "ending-2",
    rows_after: &["menu-campaign"],
    go_on: confirm,
};
pub const PINBANOID: Campaign = Campaign {
    mode: Mode::Story,
    last_stage: "20",
    last_words: "ending-4",
    rows_after: &["menu-start", "start-play"],
    go_on: start_from_the_furthest,
};
pub const DUNGEON: Campaign = Campaign {
    mode: Mode::Story,
    last_stage: "16",
    last_words: "credits-ducks",
    rows_after: &["menu-play"],
    go_on: shop_on_the_way,
};
pub const WILL: Campaign = Campaign {
    mode: Mode::Story,
    last_stage: "sloth",
    last_words: "credits-thanks",
    rows_after: &["menu-story"],
    go_on: confirm,
};

/// Each is bought whenever the wallet allows, in the order of the shelves.
const SHOPPING_LIST: [&str; 5] = ["double-jump", "dash", "max-health", "shot", "special"];

fn confirm(visitor: &mut Visitor) -> Result {
    visitor.press(Key::Enter)
}

fn start_from_the_furthest(visitor: &mut Visitor) -> Result {
    if visitor.offers("start-from") {
        visitor.move_to("start-from", Key::ArrowDown)?;
        // The starts go round, so the furthest comes before the first.
        visitor.press_until(Key::ArrowRight, |visitor| visitor.in_focus().iter().any(|word| word == "1"))?;
        visitor.press(Key::ArrowLeft)?;
        visitor.move_to("start-play", Key::ArrowUp)?;
        visitor.read()?;
    }
    confirm(visitor)
}

fn shop_on_the_way(visitor: &mut Visitor) -> Result {
    if visitor.shows(&visitor.text.tr("select-title")) {
        visitor.press(Key::Tab)?;
        visitor.read()?;
        let buy = visitor.text.tr_with("store-buy", &[("key", Key::Enter.label(&visitor.text).into())]);
        for item in SHOPPING_LIST {
            let about = visitor.text.tr(&format!("item-{item}-what"));
            visitor.press_until(Key::ArrowRight, |visitor| visitor.shows(&about))?;
            if visitor.shows(&buy) {
                visitor.read()?;
                visitor.note(&format!("buys {item}"))?;
                confirm(visitor)?;
                visitor.read()?;
            }
        }
        visitor.press(Key::Escape)?;
        visitor.read()?;
    }
    confirm(visitor)
}
