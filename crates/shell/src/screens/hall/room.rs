//! The wall, the floor and the neon, rasterised once.

use kit::{Canvas, HEIGHT, Paint, Rect, Sheet, Sprite, Vec2, WIDTH};

use super::NIGHT;

const ART: &str = include_str!("../../../assets/art/hall.svg");
/// Soft things are rasterised this many times smaller and then enlarged, which is far quicker.
const SOFT_ZOOM: i32 = 4;
const SIGNS: [&str; 3] = ["logo", "tokens", "beach"];
/// How much of a sign's glow is in the empty room; breathing adds to it.
const LEAST_GLOW: f32 = 0.6;
const FLOOR_TOP: i32 = 347;
const FLOOR_BRIGHTEST_Y: i32 = 400;

pub(super) struct Room {
    /// With nothing standing in it.
    pub empty: Canvas,
    /// The small sprites: bulbs, arrows, icons.
    pub fittings: Sheet,
    /// Each sign's glow, with a hole where the sign is, to be drawn at the canvas's corner.
    pub glows: [Sprite; 3],
    /// White light round the selected cabinet, about its foot.
    pub halo: Sprite,
}

impl Room {
    pub fn new() -> Self {
        let is_soft = |id: &str| matches!(id, "wall" | "halo") || id.ends_with("-glow");
        let is_fixed = |id: &str| matches!(id, "brick" | "floor" | "tubes") || SIGNS.contains(&id);
        let (mut soft, mut sharp, mut fittings) = (Sheet::default(), Sheet::default(), Sheet::default());
        soft.add_svg_parts(ART, 1.0 / SOFT_ZOOM as f32, is_soft);
        sharp.add_svg_parts(ART, 1.0, |id| !is_soft(id));
        for (id, sprite) in sharp.iter().filter(|(id, _)| !is_fixed(id)) {
            fittings.insert(id, sprite.clone());
        }
        let mut empty = bare_room(soft.sprite("wall"), &sharp);
        let glows = SIGNS.map(|name| {
            let (glow, sign) = (enlarged(soft.sprite(&format!("{name}-glow"))), sharp.sprite(name));
            empty.draw_with(&glow, 0, 0, Paint::LIGHT.opacity(LEAST_GLOW));
            empty.draw(sign, 0, 0);
            without(&glow, sign)
        });
        Self { empty, fittings, glows, halo: enlarged(soft.sprite("halo")) }
    }
}

fn bare_room(wall: &Sprite, parts: &Sheet) -> Canvas {
    let mut room = Canvas::screen();
    room.clipped(Rect::new(0, 0, WIDTH, FLOOR_TOP), |room| {
        room.draw_turned(wall, Vec2::ZERO, Vec2::splat(SOFT_ZOOM as f32), 0.0, Paint::PLAIN);
        let brick = parts.sprite("brick");
        for y in (0..FLOOR_TOP).step_by(brick.height().max(1) as usize) {
            room.draw_repeating(brick, brick.width(), 0, y, Paint::PLAIN);
        }
    });
    room.draw(parts.sprite("tubes"), 0, 0);
    room.draw(parts.sprite("floor"), 0, 0);
    let far = Rect::new(0, FLOOR_TOP, WIDTH, FLOOR_BRIGHTEST_Y - FLOOR_TOP);
    room.gradient(far, NIGHT.alpha(0.45), NIGHT.alpha(0.0));
    room.gradient(
        Rect::new(0, far.bottom(), WIDTH, HEIGHT - far.bottom()),
        NIGHT.alpha(0.0),
        NIGHT.alpha(0.8),
    );
    room
}

fn enlarged(small: &Sprite) -> Sprite {
    let mut image = Canvas::new(small.width() * SOFT_ZOOM, small.height() * SOFT_ZOOM);
    let origin = small.origin() * SOFT_ZOOM;
    image.draw_turned(small, origin.as_vec2(), Vec2::splat(SOFT_ZOOM as f32), 0.0, Paint::PLAIN);
    Sprite::new(image, origin)
}

/// `glow`, cleared wherever `sign` is mostly solid.
fn without(glow: &Sprite, sign: &Sprite) -> Sprite {
    let shift = sign.origin() - glow.origin();
    let image = Canvas::from_fn(glow.width(), glow.height(), |x, y| {
        let covered = sign.image().pixel(x + shift.x, y + shift.y) >> 24 > 127;
        if covered { 0 } else { glow.image().pixel(x, y) }
    });
    Sprite::new(image, glow.origin())
}
