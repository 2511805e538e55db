//! Points and words that float up during play, made large enough for a phone.

use glam::{Vec2, vec2};

use crate::gfx::{Canvas, Paint, Rect, Style};
use crate::view::View;

/// Where a label may stand, in rows from its own place. With all of them taken, it is left out.
const ROWS: [f32; 4] = [0.0, 1.0, -1.0, 2.0];
/// A row's height, in capitals.
const ROW_PITCH: f32 = 1.3;

/// One frame's labels, which keep inside a room and off each other. Large labels hide much, so a game draws them
/// before its dangers.
pub struct Floating<'a> {
    view: &'a View<'a>,
    room: Rect,
    /// The middle and the half size of each.
    taken: Vec<(Vec2, Vec2)>,
}

impl<'a> Floating<'a> {
    pub fn new(view: &'a View<'a>, room: Rect) -> Self {
        Self { view, room, taken: Vec::new() }
    }

    /// For what is drawn over the labels and would hide them, such as the player.
    pub fn keep_off(&mut self, middle: Vec2, half_size: Vec2) {
        self.taken.push((middle, half_size));
    }

    /// `at` is the middle that it has in `style`. It grows upwards from there.
    pub fn draw(&mut self, text: &str, style: Style, at: Vec2, paint: Paint, canvas: &mut Canvas) {
        let large = self.view.legible(style).centred();
        let (label, cap_height) = (large.sprite(text), large.font.cap_height() as f32);
        let half = vec2(label.width() as f32, ROW_PITCH * cap_height) / 2.0;
        let lift = (cap_height - style.font.cap_height() as f32) / 2.0;
        let (corner, size) = (self.room.corner().as_vec2(), self.room.size().as_vec2());
        let place = |row: f32| {
            let wanted = at + Vec2::Y * (row * (2.0 * half.y + 1.0) - lift);
            wanted.min(corner + size - half).max(corner + half)
        };
        let is_free =
            |at: &Vec2| self.taken.iter().all(|(other, reach)| (at - other).abs().cmpge(half + reach).any());
        if let Some(at) = ROWS.into_iter().map(place).find(is_free) {
            self.taken.push((at, half));
            canvas.unread(|canvas| canvas.draw_at(&label, at, paint));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{COMMON, Command, Language, Prompts, Text, Theme};

    #[test]
    fn a_crowd_of_labels_in_a_corner_keeps_inside_and_apart() {
        let text = Text::new(Language::English, &COMMON);
        let prompts = Prompts { least_cap_height: 22, ..Prompts::default() };
        let (view, mut canvas) = (View::new(&text, &prompts), Canvas::default());
        let mut labels = Floating::new(&view, Rect::SCREEN);
        labels.keep_off(vec2(0.0, 85.0), Vec2::splat(10.0));
        (0..5).for_each(|_| {
            labels.draw("+100", Theme::HALL.text(), vec2(0.0, 20.0), Paint::PLAIN, &mut canvas)
        });
        let [Command::Sprite { sprite, at: first, .. }, Command::Sprite { at: second, .. }] =
            canvas.commands()
        else {
            panic!("{:?}", canvas.commands());
        };
        assert_eq!(sprite.cap_height(), Some(22));
        assert!(first.x >= sprite.width() as f32 / 2.0 && first.y >= 11.0 && second.y - first.y > 22.0);
    }
}
