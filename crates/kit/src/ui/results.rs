//! How a run or a stage went, on a panel in the game's look.

use glam::ivec2;

use super::hints::KeyHint;
use super::theme::{RowState, Theme};
use crate::gfx::{Canvas, Color, HEIGHT, Rect, Sprite, WIDTH};
use crate::motion::ease_out;
use crate::view::View;

const DROP_SECONDS: f32 = 0.3;
const TALLY_SECONDS: f32 = 0.8;
const MARGIN: i32 = 26;
/// From the top edge, which the title lies across, to the contents.
const TITLE_HEIGHT: i32 = 36;
const FOOT_MARGIN: i32 = 16;
const LINE_HEIGHT: i32 = 32;
const ROW_PITCH: i32 = 44;
const ROW_GAP: i32 = 6;
const ROW_PADDING: i32 = 18;
const ICON_WIDTH: i32 = 36;
const KEY_GAP: i32 = 8;

/// One row of the results.
pub struct Figure {
    pub icon: Option<Sprite>,
    pub label: String,
    pub value: String,
    /// Lights the row.
    pub is_record: bool,
}

impl Figure {
    pub fn new(label: String, value: String) -> Self {
        Self { icon: None, label, value, is_record: false }
    }

    pub fn icon(self, icon: &Sprite) -> Self {
        Self { icon: Some(icon.clone()), ..self }
    }

    /// The best score, which says so if `score` has just beaten it. `spell` writes a score.
    pub fn best(view: &View, score: u64, spell: impl Fn(u64) -> String) -> Self {
        let is_record = view.is_record(score);
        let label = if is_record { view.tr("results-new-record") } else { view.tr("results-best") };
        Self { is_record, ..Self::new(label, spell(view.record(score))) }
    }
}

/// From top to bottom: the title, the lead, the figures beside a picture, the remarks, and the key that goes on.
pub struct Results<'a> {
    pub theme: &'a Theme,
    /// Since it began to drop in. Nothing shows before 0.
    pub seconds: f32,
    pub middle_x: i32,
    pub width: i32,
    pub title: String,
    pub lead: Option<String>,
    pub figures: Vec<Figure>,
    /// The room that is left for a picture, at the left of the figures.
    pub picture_width: i32,
    /// They show once the figures are counted.
    pub remarks: Vec<String>,
    pub go_on_key: Option<&'a str>,
}

impl<'a> Results<'a> {
    pub fn new(theme: &'a Theme, title: String, seconds: f32) -> Self {
        Self {
            theme,
            seconds,
            middle_x: WIDTH / 2,
            width: 480,
            title,
            lead: None,
            figures: Vec::new(),
            picture_width: 0,
            remarks: Vec::new(),
            go_on_key: None,
        }
    }

    /// As much of `number` as has been counted up after `seconds`.
    pub fn tally(number: u64, seconds: f32) -> u64 {
        let share = ease_out((seconds - DROP_SECONDS) / TALLY_SECONDS);
        if share < 1.0 { (number as f64 * f64::from(share)) as u64 } else { number }
    }

    pub fn draw(&self, view: &View, canvas: &mut Canvas) {
        self.draw_with(view, canvas, |_, _| {});
    }

    /// `picture` fills the room beside the figures.
    pub fn draw_with(&self, view: &View, canvas: &mut Canvas, picture: impl FnOnce(&mut Canvas, Rect)) {
        if self.seconds <= 0.0 {
            return;
        }
        let (theme, room) = (self.theme, self.width - 2 * MARGIN);
        let lead_height = if self.lead.is_some() { LINE_HEIGHT } else { 0 };
        let figures_height = ROW_PITCH * self.figures.len() as i32;
        let height = TITLE_HEIGHT
            + lead_height
            + figures_height
            + LINE_HEIGHT * self.remarks.len() as i32
            + FOOT_MARGIN;
        let panel = Rect::new(
            (self.middle_x - self.width / 2) & !1,
            ((HEIGHT - height) / 2) & !1,
            self.width,
            height,
        );
        let body = Rect::new(panel.x + MARGIN, panel.y + TITLE_HEIGHT + lead_height, room, figures_height);
        let lift = (1.0 - ease_out(self.seconds / DROP_SECONDS)) * (panel.bottom() + 2 * ROW_PITCH) as f32;
        canvas.shifted(ivec2(0, -lift as i32), |canvas| {
            theme.draw_titled_panel(canvas, panel, &self.title);
            let (x, style) = (panel.centre().x, theme.text().centred().fit(room));
            if let Some(lead) = &self.lead {
                canvas.text(lead, x, body.y - LINE_HEIGHT / 2 - ROW_GAP / 2, style.color(theme.dim));
            }
            picture(canvas, Rect { w: self.picture_width, ..body });
            for (figure, y) in self.figures.iter().zip((body.y..).step_by(ROW_PITCH as usize)) {
                let row =
                    Rect::new(body.x + self.picture_width, y, room - self.picture_width, ROW_PITCH - ROW_GAP);
                self.draw_figure(figure, row, canvas);
            }
            let remarks = self.remarks.iter().filter(|_| self.seconds >= DROP_SECONDS + TALLY_SECONDS);
            for (remark, y) in remarks.zip((body.bottom()..).step_by(LINE_HEIGHT as usize)) {
                canvas.text(remark, x, y + LINE_HEIGHT / 2, style);
            }
            if let Some(key) = self.go_on_key.filter(|_| !view.attract) {
                self.draw_go_on(key, &view.tr("go-on"), panel.bottom() + ROW_PITCH - ROW_GAP, canvas);
            }
        });
    }

    fn draw_figure(&self, figure: &Figure, row: Rect, canvas: &mut Canvas) {
        let state = if figure.is_record { RowState::Chosen } else { RowState::Plain };
        let (style, y) = (self.theme.draw_row(canvas, row, state), row.centre().y);
        let value = if figure.is_record { style } else { style.color(self.theme.accent) };
        let mut x = row.x + ROW_PADDING;
        if let Some(icon) = &figure.icon {
            canvas.draw(icon, x + ICON_WIDTH / 4, y);
            x += ICON_WIDTH;
        }
        let right = row.right() - ROW_PADDING;
        canvas.text(&figure.label, x, y, style.fit(right - x - style.font.width(&figure.value) - KEY_GAP));
        canvas.text(&figure.value, right, y, value.right());
    }

    fn draw_go_on(&self, key: &str, words: &str, y: i32, canvas: &mut Canvas) {
        let style = self.theme.small_text().color(Color::WHITE);
        let hint = KeyHint { key, words, style, gap: KEY_GAP, theme: self.theme };
        let plate = Rect::around(self.middle_x, y, hint.width() + 3 * KEY_GAP, LINE_HEIGHT + 2);
        self.theme.plate(canvas, plate, self.theme.panel.alpha(0.9));
        hint.draw(canvas, self.middle_x - hint.width() / 2, [y; 2]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_rises_from_nothing_to_the_exact_number() {
        let counted = [0.0, 0.5, 5.0].map(|seconds| Results::tally(u64::MAX - 1, seconds));
        assert!(counted[0] == 0 && counted.is_sorted() && counted[1] > 0);
        assert_eq!(counted[2], u64::MAX - 1);
    }
}
