//! The wall, the floor and the neon.

use kit::{Canvas, Color, HEIGHT, Paint, Rect, Sheet, Sprite, Vec2, WIDTH};

use super::palette::NIGHT;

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
    pub empty: Sprite,
    /// Its parts, among them the bulbs, arrows and icons.
    pub fittings: Sheet,
    /// Each sign's glow, with a hole where the sign is, to be drawn at the canvas's corner.
    pub glows: [Sprite; 3],
    /// White light round the selected cabinet, about its foot.
    pub halo: Sprite,
    wall: Sprite,
}

impl Room {
    pub fn new() -> Self {
        let mut fittings = Sheet::default();
        fittings.add_svg(ART, 1.0);
        let soft = |name: &str| fittings.sprite(name).softened(SOFT_ZOOM);
        let signs = SIGNS.map(|name| (soft(&format!("{name}-glow")), fittings.sprite(name)));
        let wall = soft("wall");
        let empty = Sprite::layer(Rect::SCREEN, |room| {
            draw_bare_room(&wall, &fittings, room);
            for (glow, sign) in &signs {
                room.draw_with(glow, 0, 0, Paint::LIGHT.opacity(LEAST_GLOW));
                room.draw(sign, 0, 0);
            }
        });
        let glows = signs.map(|(glow, sign)| {
            Sprite::layer(glow.bounds(), |canvas| {
                canvas.draw(&glow, 0, 0);
                canvas.draw_with(sign, 0, 0, Paint::ERASE);
            })
        });
        Self { empty, glows, halo: soft("halo"), wall, fittings }
    }

    /// With no signs.
    pub fn draw_bare(&self, canvas: &mut Canvas) {
        draw_bare_room(&self.wall, &self.fittings, canvas);
    }
}

fn draw_bare_room(wall: &Sprite, parts: &Sheet, room: &mut Canvas) {
    room.clear(Color::BLACK);
    room.clipped(Rect::new(0, 0, WIDTH, FLOOR_TOP), |room| {
        room.draw(wall, 0, 0);
        let brick = parts.sprite("brick");
        for y in (0..FLOOR_TOP).step_by(brick.height().max(1) as usize) {
            room.draw_repeating(brick, brick.width(), Vec2::Y * y as f32, Paint::PLAIN);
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
}
