//! Lines of text as the lit dots of the display.

use std::cell::RefCell;

use kit::pixel_art::INK;
use kit::{Bitmap, Color, Sprite};

/// In units.
pub const DOT_PITCH: i32 = 4;
/// The score, the status and its blinking twin, with room for one to change.
const MOST_KEPT: usize = 6;
/// How dark a dot's right and lower edges are, from 0 to 1.
const EDGE_SHADE: f32 = 0.65;

/// The lines that were lately shown, each with its colour and its dots.
#[derive(Default)]
pub struct Dots(RefCell<Vec<(Sprite, Color, Sprite)>>);

impl Dots {
    /// With a dot for each pixel of `line`.
    pub fn of(&self, line: &Sprite, color: Color) -> Sprite {
        let mut kept = self.0.borrow_mut();
        if let Some((.., dots)) = kept.iter().find(|(known, lit, _)| known.id() == line.id() && *lit == color)
        {
            return dots.clone();
        }
        let dots = dotted(line, color);
        kept.insert(0, (line.clone(), color, dots.clone()));
        kept.truncate(MOST_KEPT);
        dots
    }
}

fn dotted(line: &Sprite, color: Color) -> Sprite {
    let (mask, [face, edge]) = (line.image(), [color, color.mix(INK, EDGE_SHADE)].map(Color::pixel));
    let dots = Bitmap::from_fn(mask.width() * DOT_PITCH, mask.height() * DOT_PITCH, |x, y| {
        match mask.pixel(x / DOT_PITCH, y / DOT_PITCH) {
            0 => 0,
            _ if (x % DOT_PITCH).max(y % DOT_PITCH) == DOT_PITCH - 1 => edge,
            _ => face,
        }
    });
    Sprite::new(dots, line.origin() * DOT_PITCH)
}
