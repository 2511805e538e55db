//! An obstacle at each amount of damage: bitten at its edges, with a numeral and a gauge.

use kit::{Bitmap, Font, Rect, Sprite, Style, ivec2, vec2};

use super::pixels::zoomed;
use crate::rules::OBSTACLE_STRENGTH;
use crate::view::palette::{GOLD, GREEN, INK, NIGHT, RED, SLATE};

/// The x, y and radius of the bite that each point of damage adds, in the grid's pixels.
const BITES: [(f32, f32, f32); OBSTACLE_STRENGTH as usize - 1] = [
    (13.0, 0.0, 4.5),
    (42.0, 3.0, 4.5),
    (3.0, 7.0, 5.0),
    (33.0, 0.0, 4.5),
    (11.0, 5.0, 5.5),
    (40.0, 8.0, 6.0),
    (22.0, -1.0, 4.5),
    (9.0, 10.0, 5.5),
    (47.0, 10.0, 5.0),
];
const NUMERAL_PANEL: Rect = Rect::new(19, 6, 12, 9);
const FIRST_GAUGE_CELL: Rect = Rect::new(5, 17, 3, 3);

pub fn stages(whole: &Bitmap) -> Vec<Sprite> {
    let stage = |damage: u8| {
        let mut image = bitten(whole, &BITES[..damage.into()]);
        show_strength(&mut image, OBSTACLE_STRENGTH - damage);
        zoomed(&image.outlined(1, INK))
    };
    (0..OBSTACLE_STRENGTH).map(stage).collect()
}

fn bitten(whole: &Bitmap, bites: &[(f32, f32, f32)]) -> Bitmap {
    Bitmap::from_fn(whole.width(), whole.height(), |x, y| {
        let pixel = whole.pixel(x, y);
        if pixel == 0 || y > NUMERAL_PANEL.bottom() || NUMERAL_PANEL.contains(ivec2(x, y)) {
            return pixel;
        }
        let ragged = ((x * 7 + y * 13) % 5) as f32 * 0.25;
        let gaps = bites
            .iter()
            .map(|&(bite_x, bite_y, radius)| ivec2(x, y).as_vec2().distance(vec2(bite_x, bite_y)) - radius);
        match gaps.fold(f32::MAX, f32::min) + ragged {
            ..0.0 => 0,
            ..0.6 => GOLD.base.pixel(),
            ..1.3 => GOLD.dark.pixel(),
            ..2.2 => NIGHT.pixel(),
            _ => pixel,
        }
    })
}

fn show_strength(image: &mut Bitmap, strength: u8) {
    let color = match strength {
        ..=2 => RED.light,
        3..=5 => GOLD.light,
        _ => GREEN.light,
    };
    let middle = NUMERAL_PANEL.centre();
    image.draw(
        &Style::new(Font::BoldCapitals(1), color).centred().sprite(&strength.to_string()),
        middle.x,
        middle.y,
    );
    for cell in 0..OBSTACLE_STRENGTH {
        let place = FIRST_GAUGE_CELL.shifted(i32::from(cell) * (FIRST_GAUGE_CELL.w + 1), 0);
        image.fill(place, if cell < strength { color } else { SLATE });
    }
}
