//! Letters on the screen, to search with a pad or a finger.

use kit::{IVec2, Rect, Ui, ivec2};

use super::tools::AREA;
use crate::view::palette::{GOLD, INK, PAPER, PLUM, plain};

const SPACE: char = '_';
const ERASE: char = '←';
const KEYS: &str = "abcdefghijklmnopqrstuvwxyz0123456789'-_←";
const SIZE: IVec2 = ivec2(8, 5);

#[derive(Default)]
pub(super) struct Letters {
    focus: IVec2,
}

impl Letters {
    pub fn show(&mut self, search: &mut String, ui: &mut Ui) {
        let (pitch, before, mut typed) = (AREA.size() / SIZE, self.focus, None);
        self.focus = (self.focus + ui.nav.step).rem_euclid(SIZE);
        for (index, letter) in (0..).zip(KEYS.chars()) {
            let cell = ivec2(index % SIZE.x, index / SIZE.x);
            let key = Rect::between(AREA.corner() + cell * pitch, AREA.corner() + (cell + 1) * pitch);
            if key.contains(ui.nav.pointer) && (ui.nav.pointer_moved || ui.nav.click) {
                self.focus = cell;
            }
            let is_chosen = cell == self.focus;
            if is_chosen && ui.nav.confirm || ui.nav.clicked(key) {
                typed = Some(letter);
            }
            ui.canvas.rounded(key.inset(2), 8, if is_chosen { GOLD } else { PLUM.alpha(0.45) });
            let style = plain(18, if is_chosen { INK } else { PAPER }).centred();
            ui.canvas.text(&letter.to_uppercase().to_string(), key.centre().x, key.centre().y, style);
        }
        match typed {
            Some(ERASE) => _ = search.pop(),
            Some(letter) => search.push(if letter == SPACE { ' ' } else { letter }),
            None => {}
        }
        if typed.is_some() || self.focus != before {
            ui.cues.sound("ui-move");
        }
    }
}
