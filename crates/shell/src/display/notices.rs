//! Short messages at the top or the foot of the screen, one at a time.

use std::collections::VecDeque;

use kit::{Canvas, HEIGHT, Notice, Rect, Text, Theme, WIDTH};

const WIDEST_PIXELS: i32 = 800;
const TOP_Y: i32 = 24;
/// On the hall's floor, clear of the words of its bar.
const FOOT_Y: i32 = 464;
const SLIDE_SECONDS: f64 = 0.2;
const BASE_SECONDS: f64 = 1.5;
const SECONDS_A_LETTER: f64 = 0.04;
const MOST_WAITING: usize = 8;

#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<Notice>,
    shown_seconds: f64,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Takes back what is no longer true.
    pub fn withdraw(&mut self, message: &str) {
        if self.waiting.front().is_some_and(|shown| shown.message == message) {
            self.shown_seconds = 0.0;
        }
        self.waiting.retain(|notice| notice.message != message);
    }

    #[cfg(test)]
    pub fn take_all(&mut self) -> Vec<Notice> {
        self.waiting.drain(..).collect()
    }

    pub fn pass(&mut self, seconds: f64, text: &Text) {
        let Some(notice) = self.waiting.front() else { return };
        self.shown_seconds += seconds;
        if self.shown_seconds > reading_seconds(&notice.tell(text)) {
            self.waiting.pop_front();
            self.shown_seconds = 0.0;
        }
    }

    /// The one that is showing.
    pub fn shown(&self) -> Option<&Notice> {
        self.waiting.front()
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Text, theme: &Theme, is_at_foot: bool) {
        let Some(notice) = self.waiting.front() else { return };
        let (message, font) = (notice.tell(text), theme.small_font);
        let lines = font.wrap(&message, WIDEST_PIXELS);
        let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0).min(WIDEST_PIXELS);
        let height = lines.len() as i32 * font.line_height();
        let edge_seconds = self.shown_seconds.min(reading_seconds(&message) - self.shown_seconds);
        let hidden = 1.0 - (edge_seconds / SLIDE_SECONDS).min(1.0);
        let (rest, away) = if is_at_foot { (FOOT_Y - height, HEIGHT + 20) } else { (TOP_Y, -height - 20) };
        let top = rest + (hidden * f64::from(away - rest)) as i32;
        let area = Rect::new((WIDTH - width) / 2, top, width, height);
        theme.draw_card(canvas, area.inset(-14));
        canvas.paragraph(&message, area, theme.small_text().color(theme.ink).centred());
    }
}

fn reading_seconds(message: &str) -> f64 {
    BASE_SECONDS + SECONDS_A_LETTER * message.len() as f64
}
