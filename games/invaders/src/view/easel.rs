//! A formation as the editor shows it: the whole field, as the wave begins.

use std::cell::LazyCell;

use kit::edit::{Easel, Icon};
use kit::map::Map;
use kit::{Canvas, Clock, Rect, Vec2, View, WIDTH, vec2};

use super::art::{Art, Sky};
use super::defence::{self, Aura};
use super::enemies::draw_enemy;
use super::scene::Scene;
use super::scenery::draw_scenery;
use crate::rules::classic::{Classic, TOP_Y};
use crate::rules::{LANE_WIDTH, Players, ROW_HEIGHT};
use crate::stages::OwnWave;

const IDLE_FRAME_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct Sketcher {
    art: LazyCell<Art>,
    /// A run that is never stepped.
    game: Option<Classic>,
    corner: Vec2,
}

/// Where the top left of a formation's map lies on the field.
pub fn map_corner(wave: &OwnWave) -> Vec2 {
    let lanes = wave.rows.first().map_or(0, String::len) as f32;
    vec2((WIDTH as f32 - lanes * LANE_WIDTH) / 2.0, TOP_Y - ROW_HEIGHT / 2.0)
}

impl Easel for Sketcher {
    fn show(&mut self, map: &Map, _: &View) {
        let wave = OwnWave::sketch(map);
        (self.corner, self.game) = (map_corner(&wave), Some(Classic::on_own(&wave, Players::One, 0)));
    }

    fn frame(&self) -> Rect {
        Rect::SCREEN.shifted(-self.corner.x as i32, -self.corner.y as i32)
    }

    fn draw(&mut self, _: Rect, tick: u32, view: &View, canvas: &mut Canvas) {
        let Some(game) = &self.game else { return };
        let (art, clock) = (&*self.art, Clock::new(tick, 1.0));
        let scene = Scene { field: &game.field, phase_length: None, art, view, clock };
        canvas.scrolled(-self.corner, |canvas| {
            draw_scenery(art, Sky::of(game.wave), clock, canvas);
            defence::draw_obstacles(&scene, canvas);
            defence::draw_ships(&scene, |_| Aura::default(), canvas);
            for enemy in &game.formation.enemies {
                let frame = clock.frame(IDLE_FRAME_SECONDS, 0.0);
                draw_enemy(art, enemy.kind, frame, game.formation.centre_of(*enemy), canvas);
            }
        });
    }

    fn icon(&mut self, piece: &str, _: &View) -> Icon {
        Icon::new(self.art.frame(piece, 0), vec2(LANE_WIDTH, ROW_HEIGHT) / 2.0)
    }
}
