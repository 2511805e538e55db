//! A top ten, and the entering of initials in it.

use kit::{Color, Rect, ScoreEntry, Style, Theme, Ui, ticks, vec2};

use super::{Answer, Guest, Order, panel};

const WIDTH: i32 = 600;
const ROWS: i32 = 10;
const ROW_PITCH: i32 = 32;
/// The place just won takes this much from each other row, to have room for the initials' arrows.
const SQUEEZE: i32 = 3;
const HEADING_HEIGHT: i32 = 24;
const FOOT_HEIGHT: i32 = 28;
const NAME_X: i32 = 84;
const DETAIL_X: i32 = 320;
const LETTER_PITCH: i32 = 30;
const LETTER_HEIGHT: i32 = 26;
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const INITIALS: usize = 3;
/// Buttons still being hammered from the game must not sign for the player.
const DEAF_TICKS: u32 = ticks(0.6);

pub(crate) struct ScoresScreen {
    board: String,
    /// The place that was just won.
    place: Option<usize>,
    signature: Option<Signature>,
}

struct Signature {
    letters: [u8; INITIALS],
    /// One past the last letter once all are typed.
    cursor: usize,
    ticks: u32,
}

impl ScoresScreen {
    pub fn new(board: String) -> Self {
        Self { board, place: None, signature: None }
    }

    pub fn signing(board: String, place: usize, initials: &str) -> Self {
        let mut known = initials
            .bytes()
            .map(|letter| letter.to_ascii_uppercase())
            .filter(|letter| LETTERS.contains(letter));
        let letters = std::array::from_fn(|_| known.next().unwrap_or(LETTERS[0]));
        Self { board, place: Some(place), signature: Some(Signature { letters, cursor: 0, ticks: 0 }) }
    }

    pub(super) fn tick(&mut self, ui: &mut Ui, guest: &Guest, theme: &Theme) -> Answer {
        let title = if self.signature.is_some() { ui.tr("scores-new") } else { ui.tr("scores-title") };
        let area = panel(ui, &title, WIDTH, HEADING_HEIGHT + ROWS * ROW_PITCH + FOOT_HEIGHT, theme);
        let won = self.place;
        let row_area = |place| row_rect(place, won).shifted(area.x, area.y + HEADING_HEIGHT);
        let (heading, y) = (theme.small_text(), area.y + 8);
        ui.canvas.text(&ui.tr("scores-name"), area.x + NAME_X, y, heading);
        ui.canvas.text(&guest.text.tr(kit::Info::SCORES_DETAIL), area.x + DETAIL_X, y, heading.centred());
        ui.canvas.text(&ui.tr("scores-score"), area.right() - 16, y, heading.right());
        let entries = guest.record.board(&self.board);
        for place in 0..ROWS as usize {
            self.draw_row(ui, row_area(place), place, entries.get(place), theme);
        }
        let foot = match (&self.signature, entries) {
            (Some(_), _) => ui.tr("scores-sign"),
            (None, []) => ui.tr("scores-empty"),
            _ if entries.iter().any(|entry| entry.assisted) => ui.tr("scores-assisted"),
            _ => String::new(),
        };
        ui.canvas.text(&foot, area.centre().x, area.bottom() - 10, heading.centred().fit(WIDTH));

        let (Some(signature), Some(place)) = (&mut self.signature, self.place) else {
            return if self.is_left(ui, theme) { Answer::Close } else { Answer::Stay };
        };
        if !signature.tick(ui, row_area(place), theme) {
            return Answer::Stay;
        }
        ui.cues.sound("ui-confirm");
        let initials = signature.letters.map(char::from).iter().collect();
        self.signature = None;
        Answer::Order(Order::Sign { board: self.board.clone(), place, initials })
    }

    /// After a run the way out leads on, so its button is where "Done" just was.
    fn is_left(&self, ui: &mut Ui, theme: &Theme) -> bool {
        if self.place.is_none() {
            return ui.back_button(theme) || ui.nav.confirm;
        }
        let is_clicked = ui.foot_button(&ui.view.prompts.confirm, &ui.tr("scores-continue"), theme);
        let is_left = is_clicked || ui.nav.confirm || ui.nav.back;
        if is_left {
            ui.cues.sound("ui-confirm");
        }
        is_left
    }

    fn draw_row(&self, ui: &mut Ui, row: Rect, place: usize, entry: Option<&ScoreEntry>, theme: &Theme) {
        const MEDALS: [Color; 3] = [Color::hex(0xffd84a), Color::hex(0xdbe4f5), Color::hex(0xf0a060)];
        let is_new = self.place == Some(place);
        let stripe = theme.panel.mix(theme.edge, if place.is_multiple_of(2) { 0.22 } else { 0.1 });
        theme.plate(ui.canvas, row, if is_new { theme.accent } else { stripe });
        let style = theme.text().color(match entry {
            _ if is_new => theme.on_accent,
            Some(_) => MEDALS.get(place).copied().unwrap_or(theme.ink),
            None => theme.dim.mix(theme.panel, 0.5),
        });
        let y = row.centre().y;
        ui.canvas.text(&(place + 1).to_string(), row.x + 46, y, style.right());
        let Some(entry) = entry else { return ui.canvas.text("- - -", row.x + NAME_X, y, style) };
        if !is_new || self.signature.is_none() {
            let mark = if entry.assisted { " *" } else { "" };
            ui.canvas.text(&format!("{}{mark}", entry.name), row.x + NAME_X, y, style.fit(140));
        }
        ui.canvas.text(&entry.detail, row.x + DETAIL_X, y, style.centred().fit(160));
        ui.canvas.text(&ui.view.text.number(entry.score), row.right() - 16, y, style.right());
    }
}

/// From the table's top left corner.
fn row_rect(place: usize, won: Option<usize>) -> Rect {
    let top = |place: usize| match won {
        Some(won) => place as i32 * (ROW_PITCH - SQUEEZE) + if place > won { ROWS * SQUEEZE } else { 0 },
        None => place as i32 * ROW_PITCH,
    };
    Rect::new(0, top(place), WIDTH, top(place + 1) - top(place) - 2)
}

impl Signature {
    /// Whether the player is done.
    fn tick(&mut self, ui: &mut Ui, row: Rect, theme: &Theme) -> bool {
        ui.typing = true;
        self.ticks += 1;
        let slot = |index: usize| {
            Rect::new(
                row.x + NAME_X - 6 + index as i32 * LETTER_PITCH,
                row.centre().y - LETTER_HEIGHT / 2,
                LETTER_PITCH - 4,
                LETTER_HEIGHT,
            )
        };
        for (index, letter) in self.letters.into_iter().enumerate() {
            self.draw_letter(ui, slot(index), index, letter, theme);
        }
        let is_clicked = ui.foot_button(&ui.view.prompts.confirm, &ui.tr("scores-done"), theme);
        if self.ticks < DEAF_TICKS {
            return false;
        }
        let before = (self.letters, self.cursor);
        let nav = ui.nav;
        for letter in nav
            .typed
            .bytes()
            .map(|letter| letter.to_ascii_uppercase())
            .filter(|letter| LETTERS.contains(letter))
        {
            self.letters[self.current()] = letter;
            self.cursor = self.current() + 1;
        }
        let mut turn = -nav.step.y - nav.wheel.signum();
        if let Some(index) =
            (0..INITIALS).find(|index| nav.clicked(Rect { y: row.y, h: row.h, ..slot(*index) }))
        {
            let way = if nav.pointer.y >= slot(index).bottom() { -1 } else { 1 };
            turn = if index == self.current() { way } else { 0 };
            self.cursor = index;
        }
        // A pad's button walks through the letters, as on an arcade machine; Enter ends at once.
        let walks = nav.confirm && ui.view.prompts.on_pad && self.cursor < INITIALS - 1;
        let across = nav.step.x + i32::from(walks) - i32::from(nav.erase);
        if across != 0 {
            self.cursor = self.cursor.saturating_add_signed(across as isize).min(INITIALS - 1);
        }
        let letter = &mut self.letters[self.cursor.min(INITIALS - 1)];
        let index = LETTERS.iter().position(|known| known == letter).unwrap_or(0) as i32;
        *letter = LETTERS[(index + turn).rem_euclid(LETTERS.len() as i32) as usize];
        if before != (self.letters, self.cursor) {
            ui.cues.sound("ui-move");
        }
        is_clicked || nav.back || nav.confirm && !walks
    }

    fn current(&self) -> usize {
        self.cursor.min(INITIALS - 1)
    }

    fn draw_letter(&self, ui: &mut Ui, slot: Rect, index: usize, letter: u8, theme: &Theme) {
        let is_current = index == self.current();
        let middle = slot.centre();
        if is_current {
            Theme { corner: theme.corner.min(5), ..*theme }.plate(ui.canvas, slot, theme.on_accent);
            for way in [-1.0, 1.0] {
                let tip = middle.as_vec2() + vec2(0.0, way * (24.0 + 2.0 * ui.pulse(1.0)));
                let corners = [tip, tip + vec2(-7.0, -way * 8.0), tip + vec2(7.0, -way * 8.0)];
                ui.canvas.triangle(corners, theme.on_accent);
            }
        }
        let style = Style::new(theme.font, if is_current { theme.accent } else { theme.on_accent }).centred();
        ui.canvas.text(&char::from(letter).to_string(), middle.x, middle.y, style);
    }
}
