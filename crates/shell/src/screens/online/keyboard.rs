//! A line of text that is typed, pasted, or picked from keys on the screen with a pad or a finger.

use kit::{Rect, Ui};

use super::buttons::{Button, Face};
use super::look::{CYAN, NIGHT, THEME, draw_plate, neon};

const SHIFT: char = '↑';
const ERASE: char = '←';
const ACCENTS: char = '´';
/// What the second row has while the key for accents is on.
const ACCENTED: &str = "áàâãéêíóôõúü";
const ROWS: [&str; 4] = ["1234567890-←", "qwertyuiop/#", "´asdfghjklç:_", "↑zxcvbnm. []"];
const KEYS: Rect = Rect::new(48, 256, 864, 204);
const KEY_GAP: i32 = 6;
const PASTE_WIDTH: i32 = 138;
/// A pasted message may hold a link among other words.
const LONGEST_PASTE_LETTERS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Letter(char),
    Paste,
}

pub(super) struct Keyboard {
    pub text: String,
    longest: usize,
    /// The text is what was there before, and whatever is typed replaces it.
    is_selected: bool,
    is_shifted: bool,
    is_accented: bool,
}

impl Keyboard {
    pub fn new(text: &str, longest: usize) -> Self {
        Self {
            text: text.to_owned(),
            longest,
            is_selected: !text.is_empty(),
            is_shifted: false,
            is_accented: false,
        }
    }

    /// Takes what a real keyboard or the clipboard gave, and says whether there was any.
    pub fn listen(&mut self, ui: &mut Ui) -> bool {
        let has_typed = !ui.nav.typed.is_empty() || ui.nav.erase || ui.nav.entered.is_some();
        if has_typed {
            self.drop_selection();
        }
        ui.edit(&mut self.text, self.longest);
        if let Some(pasted) = &ui.nav.pasted {
            let plain = pasted.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
            (self.text, self.is_selected) = (plain.take(LONGEST_PASTE_LETTERS).collect(), false);
            ui.cues.sound("ui-confirm");
        }
        has_typed || ui.nav.pasted.is_some()
    }

    pub fn press(&mut self, key: Key, ui: &mut Ui) {
        match key {
            Key::Paste => ui.host.ask_for_paste(),
            Key::Letter(SHIFT) => self.is_shifted ^= true,
            Key::Letter(ACCENTS) => self.is_accented ^= true,
            Key::Letter(letter) => {
                self.drop_selection();
                if letter == ERASE {
                    self.text.pop();
                } else if self.text.chars().count() < self.longest {
                    self.text += &self.shown(letter);
                    (self.is_shifted, self.is_accented) = (false, false);
                }
            }
        }
    }

    /// Draws the text in `line`, and gives the keys, among them Paste at that line's right.
    pub fn show<A>(&self, line: Rect, hint: &str, action: fn(Key) -> A, ui: &mut Ui) -> Vec<Button<A>> {
        self.draw_field(Rect { w: line.w - PASTE_WIDTH - KEY_GAP, ..line }, hint, ui);
        ui.canvas.readout.replaced.extend([KEYS, line]);
        let paste = Rect { x: line.right() - PASTE_WIDTH, w: PASTE_WIDTH, ..line };
        let mut keys = vec![Button::new(action(Key::Paste), paste, Face::Words(ui.tr("online-paste")))];
        let height = KEYS.h / ROWS.len() as i32;
        for (row, letters) in (0..).zip(ROWS) {
            let width = (KEYS.w + KEY_GAP) / letters.chars().count() as i32;
            for (column, letter) in (0..).zip(letters.chars()) {
                let area = Rect::new(
                    KEYS.x + column * width + 3,
                    KEYS.y + row * height,
                    width - KEY_GAP,
                    height - KEY_GAP,
                );
                let words = match letter {
                    SHIFT => "Aa".to_owned(),
                    ACCENTS => "áõ".to_owned(),
                    ' ' => ui.tr("online-space"),
                    _ => self.shown(letter),
                };
                keys.push(Button::new(action(Key::Letter(letter)), area, Face::Words(words)));
            }
        }
        keys
    }

    fn drop_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }

    fn shown(&self, letter: char) -> String {
        let accented = ROWS[1].find(letter).and_then(|place| ACCENTED.chars().nth(place));
        let letter = accented.filter(|_| self.is_accented).unwrap_or(letter);
        if self.is_shifted { letter.to_uppercase().collect() } else { letter.into() }
    }

    fn draw_field(&self, field: Rect, hint: &str, ui: &mut Ui) {
        const MARGIN: i32 = 18;
        draw_plate(ui.canvas, field, CYAN, 0.6);
        ui.canvas.rounded(field.inset(3), 10, NIGHT);
        let (x, y, room) = (field.x + MARGIN, field.centre().y, field.w - 2 * MARGIN);
        let mut caret_x = x - 4;
        if self.text.is_empty() {
            ui.canvas.text(hint, x + 4, y, neon(18, THEME.dim).fit(room));
        } else {
            let line = neon(24, THEME.ink).fit(room).sprite(&self.text);
            if self.is_selected {
                ui.canvas.rounded(Rect::new(x - 5, y - 18, line.width() + 8, 36), 6, THEME.edge.alpha(0.6));
            }
            ui.canvas.draw(&line, x, y);
            caret_x = x + line.width() + 3;
        }
        let caret = THEME.accent.alpha(ui.pulse(1.0));
        ui.canvas.fill(Rect::around(caret_x, y, 3, 28), caret);
    }
}
