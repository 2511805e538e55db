//! Three letters, typed or picked.

use kit::{IVec2, Rect, Style, Target, Theme, Ui};

const COUNT: usize = 3;
const LETTER_PITCH: i32 = 30;
const LETTER_HEIGHT: i32 = 26;
const ARROW_DISTANCE: i32 = 20;
/// What the arrows pick from. Any other letter can be typed.
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub(super) struct Initials {
    letters: [char; COUNT],
    /// One past the last letter once all are typed.
    cursor: usize,
    /// How many letters are this player's. The rest are only a suggestion, from the player before.
    entered: usize,
}

impl Initials {
    pub fn new(entered: &str, suggestion: &str) -> Self {
        let entered_count = capitals(entered).count().min(COUNT);
        let mut known = capitals(entered).chain(capitals(suggestion).skip(entered_count));
        let letters = std::array::from_fn(|_| known.next().unwrap_or(WHEEL[0].into()));
        Self { letters, cursor: entered_count, entered: entered_count }
    }

    pub fn all(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn entered(&self) -> String {
        self.letters[..self.entered].iter().collect()
    }

    /// Draws them from `left` in `row`, and says whether the player is done.
    pub fn tick(&mut self, ui: &mut Ui, row: Rect, left: i32, theme: &Theme) -> bool {
        ui.typing = true;
        let slot = |index: usize| {
            let (x, y) = (left + index as i32 * LETTER_PITCH, row.centre().y - LETTER_HEIGHT / 2);
            Rect::new(x, y, LETTER_PITCH - 4, LETTER_HEIGHT)
        };
        (0..COUNT).for_each(|index| self.draw_letter(ui, slot(index), index, theme));
        let column = |index: usize| Rect { y: row.y, h: row.h, ..slot(index) };
        for index in 0..COUNT {
            ui.nav.targets.add(Target { is_focused: index == self.current(), ..column(index).into() });
        }
        let is_clicked = ui.foot_button(&ui.view.prompts.confirm, &ui.tr("scores-done"), theme);

        let (before, nav) = ((self.letters, self.cursor), ui.nav);
        for letter in capitals(&nav.typed).filter(|letter| theme.font.can_draw(&letter.to_string())) {
            self.set(letter);
            self.cursor = self.current() + 1;
        }
        let mut turn = -nav.step.y - nav.wheel.signum();
        if let Some(index) = (0..COUNT).find(|index| nav.clicked(column(*index))) {
            let way = if nav.pointer.y >= slot(index).bottom() { -1 } else { 1 };
            turn = if index == self.current() { way } else { 0 };
            self.cursor = index;
        }
        // A pad's button walks through the letters, as on an arcade machine; Enter ends at once.
        let walks = nav.confirm && ui.view.prompts.on_pad && self.cursor < COUNT - 1;
        let across = nav.step.x + i32::from(walks) - i32::from(nav.erase);
        if across != 0 {
            self.cursor = self.cursor.saturating_add_signed(across as isize).min(COUNT - 1);
            self.entered = self.entered.max(self.cursor);
        }
        if turn != 0 {
            let place = WHEEL.iter().position(|known| char::from(*known) == self.letters[self.current()]);
            self.set(
                WHEEL[place.map_or(0, |place| place as i32 + turn).rem_euclid(WHEEL.len() as i32) as usize]
                    .into(),
            );
        }
        if before != (self.letters, self.cursor) {
            ui.cues.sound("ui-move");
        }
        is_clicked || nav.back || nav.confirm && !walks
    }

    fn current(&self) -> usize {
        self.cursor.min(COUNT - 1)
    }

    fn set(&mut self, letter: char) {
        self.letters[self.current()] = letter;
        self.entered = self.entered.max(self.current() + 1);
    }

    fn draw_letter(&self, ui: &mut Ui, slot: Rect, index: usize, theme: &Theme) {
        let is_current = index == self.current();
        let middle = slot.centre();
        if is_current {
            Theme { corner: theme.corner.min(5), ..*theme }.plate(ui.canvas, slot, theme.on_chosen);
            let away = ARROW_DISTANCE + (2.0 * ui.pulse(1.0)).round() as i32;
            for way in [IVec2::NEG_Y, IVec2::Y] {
                theme.draw_arrow(ui.canvas, middle + way * away, way, theme.on_chosen);
            }
        }
        let is_dark = theme.on_chosen == theme.on_accent;
        let reversed = if is_dark { theme.accent } else { theme.on_accent };
        let style = Style::new(theme.font, if is_current { reversed } else { theme.on_chosen }).centred();
        ui.canvas.text(&self.letters[index].to_string(), middle.x, middle.y, style);
    }
}

/// The letters and digits of `text`, one capital for each.
fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| letter.is_alphanumeric()).filter_map(|letter| letter.to_uppercase().next())
}
