use std::fmt::Display;

use crate::gfx::{Canvas, Counter, Detail, Paint, Sprite, Style};
use crate::ghost::Ghost;
use crate::input::Button;
use crate::keys::{Key, PadButton};
use crate::text::{Arg, Text};

/// What drawing may know besides the run.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub text: &'a Text,
    pub prompts: &'a Prompts,
    /// How much of the tick has passed, from 0 to 1: draw moving things at `before.lerp(now, blend)`.
    pub blend: f32,
    pub shake: bool,
    /// Whether bright flashes over much of the screen are wanted.
    pub flashes: bool,
    pub gore: bool,
    /// Whether this is the launcher's preview, where hints and prompts are left out.
    pub attract: bool,
    /// Whether the shell is counting a run back in after a pause, over the game's picture.
    pub counting_in: bool,
    /// The top score among the clean runs of the run's board.
    pub best: u64,
    /// Whether the run has used an assist or was loaded from a save, and so cannot set a record.
    pub is_assisted: bool,
    /// The earlier run that is being raced, in a game that has [`Ghosts`](crate::Ghosts).
    pub ghost: Option<&'a Ghost>,
}

impl<'a> View<'a> {
    /// The default options, at the end of a tick.
    pub fn new(text: &'a Text, prompts: &'a Prompts) -> Self {
        Self {
            text,
            prompts,
            blend: 1.0,
            shake: true,
            flashes: true,
            gore: true,
            attract: false,
            counting_in: false,
            best: 0,
            is_assisted: false,
            ghost: None,
        }
    }

    /// Whether this run, with `score`, sets a record.
    pub fn is_record(&self, score: u64) -> bool {
        !self.is_assisted && score > self.best
    }

    /// The record to show while this run has `score`.
    pub fn record(&self, score: u64) -> u64 {
        if self.is_record(score) { score } else { self.best }
    }

    pub fn tr(&self, name: &str) -> String {
        self.tr_with(name, &[])
    }

    /// A message that names a device may have a `.touch` or a `.pad` wording, for while that one is in use.
    pub fn tr_with(&self, name: &str, args: &[(&str, Arg)]) -> String {
        self.text.tr_as(name, self.prompts.wording().attribute(), args)
    }

    /// A message for one player, worded for that seat's device.
    pub fn seat_tr(&self, seat: usize, name: &str) -> String {
        self.text.tr_as(name, self.seat_wording(seat).attribute(), &[])
    }

    pub fn seat_wording(&self, seat: usize) -> Wording {
        self.prompts.wordings.get(seat).copied().unwrap_or(self.prompts.wording())
    }

    /// Adds to the canvas's [`Readout`](crate::Readout) a counter whose label is the message `name`.
    pub fn count(&self, name: &str, value: &dyn Display, canvas: &mut Canvas) {
        if self.prompts.on_touch {
            self.count_as(&self.tr(name), value, canvas);
        }
    }

    pub fn count_as(&self, label: &str, value: &dyn Display, canvas: &mut Canvas) {
        if self.prompts.on_touch {
            canvas.readout.counters.push(Counter { label: label.to_owned(), value: value.to_string() });
        }
    }

    pub fn remark(&self, words: &str, canvas: &mut Canvas) {
        if self.prompts.on_touch {
            canvas.readout.remarks.push(words.to_owned());
        }
    }

    /// Begins a group of the readout's details.
    pub fn topic(&self, words: &str, canvas: &mut Canvas) {
        if self.prompts.on_touch {
            canvas.readout.details.push(Detail { words: words.to_owned(), icon: None, is_topic: true });
        }
    }

    pub fn detail(&self, words: &dyn Display, icon: Option<(&Sprite, Paint)>, canvas: &mut Canvas) {
        if self.prompts.on_touch {
            let icon = icon.map(|(sprite, paint)| (sprite.clone(), paint));
            canvas.readout.details.push(Detail { words: words.to_string(), icon, is_topic: false });
        }
    }

    /// Whether the picture is too small for lettering in `style`, as on a phone.
    pub fn is_too_small(&self, style: Style) -> bool {
        style.font.cap_height() < self.prompts.least_cap_height
    }

    /// Made as large as it needs to be, for words that mean something only where they stand.
    pub fn legible(&self, style: Style) -> Style {
        style.at_least(self.prompts.least_cap_height)
    }

    /// The label of what the first seat at this machine presses for `button`, on the device in use.
    pub fn key(&self, button: Button) -> &'a str {
        self.seat_key((0..self.prompts.seats.len()).find(|seat| self.is_here(*seat)).unwrap_or(0), button)
    }

    /// Whether the seat is played at this machine, and so has keys to show.
    pub fn is_here(&self, seat: usize) -> bool {
        self.prompts.seats.get(seat).is_none_or(|keys| !keys.is_empty())
    }

    pub fn seat_key(&self, seat: usize, button: Button) -> &'a str {
        let labels = self.prompts.seats.get(seat).or(self.prompts.seats.first());
        let found = labels.and_then(|labels| labels.iter().find(|(known, _)| *known == button));
        found.map_or("", |(_, label)| label)
    }
}

/// Which form of a message suits a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    KeysAndMouse,
    /// Also for the second player at a keyboard, who has buttons and no mouse.
    Pad,
    Touch,
}

impl Wording {
    fn attribute(self) -> Option<&'static str> {
        match self {
            Self::KeysAndMouse => None,
            Self::Pad => Some("pad"),
            Self::Touch => Some("touch"),
        }
    }
}

/// The labels of the real bindings, on the device in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompts {
    pub seats: Vec<Vec<(Button, String)>>,
    /// By seat. It is empty while one player uses whichever device they like.
    pub wordings: Vec<Wording>,
    pub confirm: String,
    pub back: String,
    /// The key behind `Nav::extra`.
    pub extra: String,
    pub pause: String,
    /// What a player presses to join with a pad: its name on each kind that is connected.
    pub pad_join: String,
    /// The same for the button that rewinds, unless a pad is in use: then its name on that one.
    pub pad_rewind: String,
    /// Whether the last press came from a pad, or from the on-screen buttons that stand in for one.
    pub on_pad: bool,
    pub on_touch: bool,
    /// The units that a capital needs to be read on a phone. Zero elsewhere.
    pub least_cap_height: i32,
}

impl Prompts {
    /// The menu keys of a keyboard, and no game's.
    pub fn for_menus(text: &Text) -> Self {
        Self {
            seats: Vec::new(),
            wordings: Vec::new(),
            confirm: Key::Enter.label(text),
            back: Key::Escape.label(text),
            extra: Key::Tab.label(text),
            pause: Key::Escape.label(text),
            pad_join: PadButton::South.label().to_owned(),
            pad_rewind: PadButton::Select.label().to_owned(),
            on_pad: false,
            on_touch: false,
            least_cap_height: 0,
        }
    }

    /// The same for a touch screen, as `web/touch-layouts.js` names them.
    pub fn for_touch(text: &Text) -> Self {
        let [confirm, back, extra, pause] = ["A", "B", "Y", "II"].map(str::to_owned);
        Self { confirm, back, extra, pause, on_pad: true, on_touch: true, ..Self::for_menus(text) }
    }

    fn wording(&self) -> Wording {
        match (self.on_touch, self.on_pad) {
            (true, _) => Wording::Touch,
            (false, true) => Wording::Pad,
            (false, false) => Wording::KeysAndMouse,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{COMMON, Language};

    #[test]
    fn a_guest_is_shown_the_keys_of_its_own_seat() {
        let text = Text::new(Language::English, &COMMON);
        let prompts =
            Prompts { seats: vec![Vec::new(), vec![(Button(0), "J".into())]], ..Prompts::default() };
        let view = View::new(&text, &prompts);
        assert_eq!((view.key(Button(0)), view.is_here(0), view.is_here(1)), ("J", false, true));
    }

    #[test]
    fn only_a_clean_run_raises_the_record() {
        let (text, prompts) = (Text::new(Language::English, &COMMON), Prompts::default());
        let view = |is_assisted| View { best: 100, is_assisted, ..View::new(&text, &prompts) };
        assert_eq!([90, 120].map(|score| view(false).record(score)), [100, 120]);
        assert_eq!((view(true).record(120), view(true).is_record(120)), (100, false));
    }
}
