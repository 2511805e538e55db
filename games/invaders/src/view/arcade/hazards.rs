//! Meteors, ice and the black hole.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Paint, Rect, Vec2, vec2};

use crate::rules::arcade::{Arcade, Rock, RockKind, black_hole_pull};
use crate::rules::{GROUND_Y, Hue};
use crate::view::beams::draw_ground_mark;
use crate::view::palette::{GOLD, PINK, VIOLET};
use crate::view::scene::Scene;

const BLACK_HOLE_Y: f32 = 352.0;

pub(super) fn draw_rocks(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    for rock in &game.rocks {
        match rock.kind {
            RockKind::Ice => canvas.draw_at(scene.art.sprite("ice"), scene.place(rock.motion), Paint::PLAIN),
            RockKind::Meteor => draw_meteor(scene, rock, canvas),
        }
    }
}

fn draw_meteor(scene: &Scene, rock: &Rock, canvas: &mut Canvas) {
    const PUFFS: u32 = 6;
    const TAIL_TICKS: f32 = 16.0;
    let (art, at) = (scene.art, scene.place(rock.motion));
    draw_ground_mark(scene, rock.landing_x(), rock.hitbox().half_size.x + 8.0, GOLD, canvas);
    for puff in (0..PUFFS).rev() {
        let age = (puff as f32 + scene.clock.cycle(0.1, 0.0)) / PUFFS as f32;
        let place = at - rock.velocity * TAIL_TICKS * age;
        canvas.draw_at(art.blast.at(0.1 + 0.8 * age), place, Paint::PLAIN.opacity(0.8 * (1.0 - age)));
    }
    art.draw_glow(canvas, at, Hue::Fire, 1.0);
    canvas.draw_at(art.frame("meteor", scene.clock.frame(0.4, 0.0)), at, Paint::PLAIN);
}

/// Dust spirals into it, and arrows on the ground show how hard it pulls there.
pub(super) fn draw_black_hole(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    const MOTES: u32 = 36;
    const REACH: Vec2 = vec2(190.0, 80.0);
    const ARROW_PITCH: f32 = 64.0;
    let Some(x) = game.black_hole_x() else { return };
    let (art, clock, at) = (scene.art, scene.clock, vec2(x, BLACK_HOLE_Y));
    canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(VIOLET.base, 1.0));
    for mote in 0..MOTES {
        let age = clock.cycle(1.8, mote as f32 / MOTES as f32);
        let way = Vec2::from_angle(mote as f32 * 2.4 + 4.0 * age * age);
        let color = VIOLET.base.mix(PINK.light, age).alpha(age);
        canvas.fill_at(Rect::around(0, 0, 2 * ZOOM, ZOOM), at + way * REACH * (1.0 - 0.85 * age), color);
    }
    canvas.draw_at(art.frame("black-hole", clock.frame(0.3, 0.0)), at, Paint::PLAIN);
    for side in [-1.0, 1.0] {
        for arrow in 1..=5 {
            let arrow_x = x + side * ARROW_PITCH * (arrow as f32 - clock.cycle(0.5, 0.0));
            let paint =
                Paint::PLAIN.tint(VIOLET.light, 1.0).opacity(0.25 * black_hole_pull(x, arrow_x).abs());
            canvas.draw_at(art.sprite("chevron"), vec2(arrow_x, GROUND_Y - 12.0), paint.flip_x(side > 0.0));
        }
    }
}
