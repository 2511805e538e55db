//! A world's sky, its parallax layers and the motes in its air.

use kit::{Canvas, HEIGHT, Paint, Sheet, Sprite, WIDTH, vec2};

use super::sway;

/// Each layer, with its speed as a share of Will's.
const LAYERS: [(&str, f32); 4] = [("far", 0.05), ("mid", 0.15), ("near", 0.35), ("canopy", 0.6)];
const MOTES: usize = 14;

/// For a camera that has come `travelled` pixels.
pub fn draw_backdrop(world: &Sheet, travelled: f32, seconds: f32, canvas: &mut Canvas) {
    canvas.draw(world.sprite("sky"), 0, 0);
    for (layer, speed) in LAYERS {
        canvas.draw_repeating(
            world.sprite(layer),
            WIDTH,
            -(travelled * speed).round() as i32,
            0,
            Paint::PLAIN,
        );
    }
    for mote in 0..MOTES {
        let (number, depth) = (mote as f32, 0.3 + 0.04 * mote as f32);
        let x = (number * 397.0 - travelled * depth - seconds * 20.0).rem_euclid(WIDTH as f32 + 40.0) - 20.0;
        let y = (number * 151.0 + seconds * 40.0 * depth).rem_euclid(HEIGHT as f32) - 10.0;
        canvas.draw_at(
            world.sprite("mote"),
            vec2(x + 12.0 * sway(seconds * 0.3 + depth * 9.0), y),
            Paint::PLAIN,
        );
    }
}

/// Cuts from the foot of each layer the rows that those in front hide wherever they have scrolled to.
pub(super) fn without_hidden_rows(mut world: Sheet) -> Sheet {
    let mut hidden_from = HEIGHT;
    for name in LAYERS.map(|(name, _)| name).into_iter().rev().chain(["sky"]) {
        let (image, origin) = (world.sprite(name).image(), world.sprite(name).origin());
        let mut seen = Canvas::new(image.width(), (hidden_from + origin.y).clamp(1, image.height()));
        seen.copy(image, 0, 0);
        let is_solid = |y: i32| (0..WIDTH).all(|x| image.pixel(x + origin.x, y + origin.y) >> 24 == 255);
        hidden_from = (0..hidden_from).rev().take_while(|y| is_solid(*y)).last().unwrap_or(hidden_from);
        world.insert(name, Sprite::new(seen, origin));
    }
    world
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ASSETS;
    use crate::rules::Scenery;

    #[test]
    fn cutting_hidden_rows_changes_no_pixel_and_shortens_every_sky() {
        let frames = |world: &Sheet| {
            [0.0, 777.0, 12_345.0].map(|travelled| {
                let mut canvas = Canvas::screen();
                draw_backdrop(world, travelled, 0.0, &mut canvas);
                canvas.pixels().to_vec()
            })
        };
        for scenery in Scenery::ALL {
            let mut world = Sheet::default();
            world.add_svg(ASSETS.text(&format!("art/world-{}.svg", scenery.id())), 1.0);
            let whole = frames(&world);
            let world = without_hidden_rows(world);
            assert!(frames(&world) == whole, "{}", scenery.id());
            assert!(world.sprite("sky").height() < HEIGHT, "{}", scenery.id());
        }
    }
}
