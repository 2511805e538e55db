//! A corner of the hall with one game's cabinet, for the screens of online play to stand in.

use kit::{Canvas, Color, Info, Paint, Rect, Sprite, Theme, vec2};

use super::carousel::{Occupant, Place};
use super::palette::NIGHT;
use super::room::Room;
use super::stand::Stand;

const CABINET: Place =
    Place { slot: 0, occupant: Occupant::Game(0), offset: 0.0, foot: vec2(150.0, 444.0), scale: 0.9 };
const TITLE_WIDTH: i32 = 156;

pub(crate) struct Corner {
    /// With the hall's signs, and the cabinet at the left.
    pub with_cabinet: Sprite,
    /// The bricks and the floor alone, in the cabinet's light.
    pub bare: Sprite,
    pub cabinet: Sprite,
    pub title: Sprite,
    pub light: Color,
}

impl Corner {
    pub fn new(info: &Info) -> Self {
        let room = Room::new();
        let (stand, pool) = (Stand::cabinet(info, &room.fittings), room.fittings.sprite("pool"));
        let light = Paint::LIGHT.tint(stand.light, 1.0);
        let cabinet = Sprite::layer(Rect::SCREEN, |canvas| {
            stand.draw_cast(&CABINET, pool, canvas);
            stand.draw(&CABINET, false, canvas);
        });
        let with_cabinet = Sprite::layer(Rect::SCREEN, |canvas: &mut Canvas| {
            canvas.draw(&room.empty, 0, 0);
            stand.draw_cast(&CABINET, pool, canvas);
            stand.draw(&CABINET, false, canvas);
        });
        let bare = Sprite::layer(Rect::SCREEN, |canvas| {
            room.draw_bare(canvas);
            canvas.fill(Rect::SCREEN, NIGHT.alpha(0.3));
            let stretch = vec2(520.0, 240.0) / pool.width() as f32;
            canvas.draw_turned(pool, vec2(136.0, 54.0), stretch, 0.0, light.crisp().opacity(0.45));
        });
        let title =
            stand.title.clone().unwrap_or_else(|| Theme::HALL.title().fit(TITLE_WIDTH).sprite(info.title));
        Self { with_cabinet, bare, cabinet, title, light: stand.light }
    }
}
