//! A graph of how long the last frames took.

use std::collections::VecDeque;

use kit::{Canvas, Color, Font, Rect, Style, WIDTH};

const TIMED_FRAMES: usize = 120;
/// A frame later than this is drawn in the colour of a miss, and taller than the line.
const LATE_MS: f32 = 25.0;

#[derive(Default)]
pub(crate) struct FrameTimes(VecDeque<f32>);

impl FrameTimes {
    pub fn add(&mut self, seconds: f64) {
        self.0.push_back(seconds as f32 * 1000.0);
        if self.0.len() > TIMED_FRAMES {
            self.0.pop_front();
        }
    }

    pub fn draw(&self, least_cap_height: i32, canvas: &mut Canvas) {
        let area = Rect::new(WIDTH - 2 * TIMED_FRAMES as i32 - 8, 48, 2 * TIMED_FRAMES as i32, 64);
        let mean = self.0.iter().sum::<f32>() / self.0.len().max(1) as f32;
        let worst = self.0.iter().copied().fold(0.0, f32::max);
        let figures = format!("{mean:.1} ms   max {worst:.1} ms");
        let style = Style::new(Font::SmallCapitals(2), Color::WHITE).at_least(least_cap_height);
        let x = area.x.min(area.right() - style.font.width(&figures));
        canvas.fill(Rect { x, w: area.right() - x, ..area }.inset(-4), Color::BLACK.alpha(0.7));
        for (x, ms) in (area.x..).step_by(2).zip(&self.0) {
            let height = (*ms as i32).clamp(1, 44);
            let color = Color::hex(if *ms > LATE_MS { 0xffa42b } else { 0x55e3f5 });
            canvas.fill(Rect::new(x, area.bottom() - height, 2, height), color);
        }
        canvas.fill(Rect::new(area.x, area.bottom() - LATE_MS as i32, area.w, 1), Color::WHITE.alpha(0.5));
        canvas.text(&figures, x, area.y + 1 + style.font.cap_height() / 2, style);
    }
}
