//! The logo, and headings in its manner that can be set in any language.

use std::cell::RefCell;
use std::collections::BTreeMap;

use kit::{Bitmap, Color, Font, Paint, Sprite, Style};

use super::pixels::zoomed;
use crate::assets::ASSETS;
use crate::view::palette::{INK, Ramp, VIOLET};

/// In pixels of the art.
const DEPTH: i32 = 3;
/// Rows for each pixel of lean.
const SLANT_ROWS: i32 = 5;
const ENLARGEMENT: i32 = 3;
const FONT: Font = Font::BoldCapitals(1);
/// Endless play makes a new one with each wave.
const MOST_KEPT: usize = 24;

pub fn logo() -> Sprite {
    zoomed(&Bitmap::from_svg(ASSETS.text("art/logo.svg"), 1.0).outlined(1, INK))
}

#[derive(Default)]
pub struct Headings(RefCell<BTreeMap<(String, Color), Sprite>>);

impl Headings {
    pub fn get(&self, text: &str, ramp: Ramp) -> Sprite {
        let mut kept = self.0.borrow_mut();
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        kept.entry((text.to_owned(), ramp.base)).or_insert_with(|| heading(text, ramp)).clone()
    }
}

fn heading(text: &str, ramp: Ramp) -> Sprite {
    let line = Style::new(FONT, Color::WHITE).sprite(text);
    let shape = slanted(&chamfered(line.image()));
    let cap_top = (line.origin().y - FONT.cap_height() / 2) * ENLARGEMENT;
    let face = Bitmap::from_fn(shape.width(), shape.height(), |x, y| match y - cap_top {
        _ if shape.pixel(x, y) == 0 => 0,
        _ if shape.pixel(x, y - 1) == 0 => Color::WHITE.pixel(),
        ..5 => ramp.glint.pixel(),
        5..11 => ramp.light.pixel(),
        11..17 => ramp.base.pixel(),
        _ => ramp.dark.pixel(),
    });
    let mut image = Bitmap::new(face.width() + DEPTH, face.height() + DEPTH);
    let face = Sprite::cornered(face);
    for depth in (1..=DEPTH).rev() {
        image.draw_with(&face, depth / 2, depth, Paint::PLAIN.tint(VIOLET.dark.mix(INK, 0.25), 1.0));
    }
    image.draw(&face, 0, 0);
    zoomed(&image.outlined(1, INK))
}

/// Enlarged, with the steps of its diagonals filled in.
fn chamfered(mask: &Bitmap) -> Bitmap {
    Bitmap::from_fn(mask.width() * ENLARGEMENT, mask.height() * ENLARGEMENT, |x, y| {
        let (column, row) = (x / ENLARGEMENT, y / ENLARGEMENT);
        let is_set = |dx: i32, dy: i32| mask.pixel(column + dx, row + dy) != 0;
        let (across, down) = (x % ENLARGEMENT - 1, y % ENLARGEMENT - 1);
        let fills_step = |&(dx, dy): &(i32, i32)| {
            is_set(dx, 0)
                && is_set(0, dy)
                && !is_set(-dx, 0)
                && !is_set(0, -dy)
                && across * dx + down * dy > 0
        };
        let is_ink = is_set(0, 0) || [(-1, -1), (1, -1), (-1, 1), (1, 1)].iter().any(fills_step);
        if is_ink { Color::WHITE.pixel() } else { 0 }
    })
}

fn slanted(mask: &Bitmap) -> Bitmap {
    let lean = |y: i32| (mask.height() - y) / SLANT_ROWS;
    Bitmap::from_fn(mask.width() + lean(0), mask.height(), |x, y| mask.pixel(x - lean(y), y))
}
