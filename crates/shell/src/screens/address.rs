//! Whom to join: typed, or picked from a keypad with a pad or the mouse.

use kit::{Focus, Rect, RowState, Theme, Ui};

use super::panel::panel;
use net::DEFAULT_PORT;

const WIDTH: i32 = 624;
const LONGEST_ADDRESS_LETTERS: usize = 80;
const KEYPAD: [char; 13] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '.', ':', ERASE];
const ERASE: char = '←';
const KEY_PITCH: i32 = WIDTH / KEYPAD.len() as i32;

pub(crate) struct AddressScreen {
    address: String,
    focus: Focus,
}

impl AddressScreen {
    pub fn new(last: &str) -> Self {
        Self { address: last.to_owned(), focus: Focus { index: KEYPAD.len() } }
    }

    /// Gives the address when the player asks to join it.
    pub fn tick(&mut self, ui: &mut Ui, is_calling: bool, theme: &Theme) -> Option<String> {
        let area = panel(ui, &ui.tr("online-join-title"), WIDTH, 216, theme);
        let remark = ui.tr_with("online-join-remark", &[("port", DEFAULT_PORT.to_string().into())]);
        ui.canvas.paragraph(&remark, area, theme.small_text().centred());
        let field = Rect::new(area.x, area.y + 52, WIDTH, 48);
        let key = |index: i32| Rect::new(area.x + index * KEY_PITCH + 2, area.y + 114, KEY_PITCH - 4, 40);
        let join = Rect::around(area.centre().x, area.y + 190, 300, 40);
        let places: Vec<_> = (0..KEYPAD.len() as i32).map(key).chain([join]).collect();
        let chosen = (!is_calling).then(|| self.edit(ui, &places)).flatten();

        theme.plate(ui.canvas, field, theme.panel.mix(kit::Color::BLACK, 0.5));
        let line = theme.text().centred().fit(WIDTH - 40).sprite(&self.address);
        ui.canvas.draw(&line, field.centre().x, field.centre().y);
        let caret = Rect::around(field.centre().x + line.width() / 2 + 4, field.centre().y, 3, 26);
        ui.canvas.fill(caret, theme.accent.alpha(if is_calling { 0.0 } else { ui.pulse(1.0) }));
        let last = if is_calling { ui.tr("online-calling") } else { ui.tr("online-join") };
        for (index, (place, label)) in
            places.iter().zip(KEYPAD.iter().map(char::to_string).chain([last])).enumerate()
        {
            let is_lit = index == self.focus.index && !is_calling;
            let style =
                theme.draw_row(ui.canvas, *place, RowState::new(is_lit, true)).centred().fit(place.w - 8);
            ui.canvas.text(&label, place.centre().x, place.centre().y, style);
        }
        chosen
    }

    fn edit(&mut self, ui: &mut Ui, places: &[Rect]) -> Option<String> {
        ui.edit(&mut self.address, LONGEST_ADDRESS_LETTERS);
        self.address.retain(|letter| letter.is_ascii_alphanumeric() || ".:-_[]".contains(letter));
        if !ui.nav.typed.is_empty() {
            self.focus.index = KEYPAD.len();
        }
        match KEYPAD.get(self.focus.update(ui, places)?) {
            None if self.address.is_empty() => _ = ui.cues.sound("ui-deny"),
            None => {
                ui.cues.sound("ui-confirm");
                return Some(self.address.clone());
            }
            Some(&letter) => {
                ui.cues.sound("ui-move");
                match letter {
                    ERASE => _ = self.address.pop(),
                    _ if self.address.len() < LONGEST_ADDRESS_LETTERS => self.address.push(letter),
                    _ => {}
                }
            }
        }
        None
    }
}
