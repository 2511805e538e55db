//! A panel that says something and offers a few answers.

use kit::{List, Rect, Row, Theme, Ui};

use super::panel::panel;

const TEXT_GAP: i32 = 14;
const PARAGRAPH_GAP: i32 = 6;

pub(crate) struct Question<'a> {
    pub title: String,
    pub paragraphs: &'a [String],
    /// The first is the harmless one, which going back picks.
    pub answers: &'a [String],
    pub width: i32,
}

impl Question<'_> {
    /// The place of the answer that was picked.
    pub fn show(&self, list: &mut List, ui: &mut Ui, theme: &Theme) -> Option<usize> {
        let font = theme.small_font;
        let height_of =
            |text: &String| font.wrap(text, self.width).len() as i32 * font.line_height() + PARAGRAPH_GAP;
        let text_height = self.paragraphs.iter().map(height_of).sum::<i32>() + TEXT_GAP;
        let list_height = self.answers.len() as i32 * List::pitch(theme);
        let area = panel(ui, &self.title, self.width, text_height + list_height, theme);
        self.paragraphs.iter().fold(area.y, |y, text| {
            ui.canvas.paragraph(text, Rect { y, ..area }, theme.small_text().color(theme.ink).centred());
            y + height_of(text)
        });
        let rows: Vec<_> = self.answers.iter().cloned().map(Row::button).collect();
        let pick = list.show(ui, Rect { y: area.y + text_height, h: list_height, ..area }, &rows, theme);
        ui.back_button(theme).then_some(0).or(pick.map(|pick| pick.row))
    }
}
