//! One thing that stands on the floor: a game's cabinet, or a piece of scenery.

use kit::{Bitmap, Canvas, Color, Info, Paint, Sheet, Sprite, Vec2, vec2};

use super::carousel::Place;
use super::palette::NIGHT;
use super::screen::GLASS;

const SCENERY: &str = include_str!("../../../assets/art/scenery.svg");
const SCENERY_LIGHT: Color = Color::hex(0x2c1c66);

/// Where the side panel meets the front, from the middle.
const SIDE_X_PIXELS: f32 = 104.0;
/// How much of its side a cabinet shows for each slot that it is from the middle.
const SIDE_PER_SLOT: f32 = 0.6;
const DIMMING_PER_SLOT: f32 = 0.14;
const MOST_DIMMING: f32 = 0.18;

/// How far up a stand the floor mirrors.
const MIRRORED_PIXELS: i32 = 150;
/// A reflection is kept this many times smaller, which blurs it, mostly downwards.
const MIRROR_COARSENESS: Vec2 = vec2(2.0, 6.0);
const MIRROR_SQUASH: f32 = 0.65;
const MIRROR_OPACITY: f32 = 0.62;

/// The centre and the radii of each pool of light that a cabinet casts, about its foot.
const WALL_POOL: (Vec2, Vec2) = (vec2(0.0, -296.0), vec2(170.0, 100.0));
const FLOOR_POOL: (Vec2, Vec2) = (vec2(0.0, 12.0), vec2(210.0, 44.0));

pub(super) struct Stand {
    front: Sprite,
    side: Sprite,
    reflection: Sprite,
    pub title: Option<Sprite>,
    pub light: Color,
}

impl Stand {
    pub fn cabinet(info: &Info, fittings: &Sheet) -> Self {
        if info.assets.get("cabinet.svg").is_none() {
            return Self { light: info.theme.accent, ..Self::scenery("covered") };
        }
        let mut parts = Sheet::default();
        parts.add_svg(info.assets.text("cabinet.svg"), 1.0);
        let (front, swatch) = (parts.sprite("front"), parts.sprite("light"));
        let glazed = Sprite::layer(front.bounds(), |canvas| {
            canvas.draw(front, 0, 0);
            canvas.draw(fittings.sprite("glass"), GLASS.x, GLASS.y);
        });
        Self {
            side: parts.sprite("side").clone(),
            title: Some(parts.sprite("title").clone()),
            light: Color::hex(swatch.image().pixel(swatch.origin().x, swatch.origin().y)),
            front: glazed,
            ..Self::plain(front.clone())
        }
    }

    pub fn scenery(name: &str) -> Self {
        let mut parts = Sheet::default();
        parts.add_svg_parts(SCENERY, 1.0, |id| id == name);
        Self::plain(parts.sprite(name).clone())
    }

    fn plain(front: Sprite) -> Self {
        let reflection = reflection(&front);
        Self { front, side: Sprite::default(), reflection, title: None, light: SCENERY_LIGHT }
    }

    /// What it casts on the wall and the floor; drawn before any stand.
    pub fn draw_cast(&self, place: &Place, pool: &Sprite, canvas: &mut Canvas) {
        let mirror = vec2(1.0, MIRROR_SQUASH) * place.scale;
        let wet = Paint::PLAIN.flip_y(true).opacity(MIRROR_OPACITY);
        canvas.draw_turned(&self.reflection, place.foot, mirror, 0.0, wet);
        for ((centre, radii), strength) in [(WALL_POOL, 0.5), (FLOOR_POOL, 0.3 + 0.3 * place.focus())] {
            let stretch = radii * place.scale * 2.0 / pool.width() as f32;
            let light = Paint::LIGHT.crisp().tint(self.light, 1.0).opacity(strength);
            canvas.draw_turned(pool, place.foot + centre * place.scale, stretch, 0.0, light);
        }
    }

    /// A stand away from the middle is dimmed, unless it is `pointed` at.
    pub fn draw(&self, place: &Place, pointed: bool, canvas: &mut Canvas) {
        let away = place.offset.abs();
        let dimming = if pointed { 0.0 } else { (away * DIMMING_PER_SLOT).min(MOST_DIMMING) };
        let paint = Paint::PLAIN.tint(NIGHT, dimming);
        let inwards = -place.offset.signum();
        let corner = place.foot + vec2(inwards * SIDE_X_PIXELS * place.scale, 0.0);
        let depth = vec2((away * SIDE_PER_SLOT).min(1.0), 1.0) * place.scale;
        if away > 0.0 {
            canvas.draw_turned(&self.side, corner, depth, 0.0, paint.flip_x(inwards < 0.0));
            canvas.draw_turned(&self.front, place.foot, Vec2::splat(place.scale), 0.0, paint);
        } else {
            canvas.draw_at(&self.front, place.foot, paint);
        }
    }
}

/// The foot of `front`, small, and fading upwards.
fn reflection(front: &Sprite) -> Sprite {
    let mut foot = Bitmap::new(front.width(), MIRRORED_PIXELS);
    foot.draw(front, front.origin().x, MIRRORED_PIXELS);
    let size = (vec2(foot.width() as f32, foot.height() as f32) / MIRROR_COARSENESS).as_ivec2();
    let small = foot.shrunk(size.x, size.y);
    let faded = Bitmap::from_fn(size.x, size.y, |x, y| {
        let fade = |channel: u8| (i32::from(channel) * (y + 1) / size.y) as u8;
        u32::from_be_bytes(small.pixel(x, y).to_be_bytes().map(fade))
    });
    Sprite::soft(faded, foot.bounds().shifted(-front.origin().x, -MIRRORED_PIXELS))
}
