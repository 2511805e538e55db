//! Explosions, a Cell at a time.

use kit::{Canvas, Paint};

use super::board;
use super::scene::Scene;
use crate::rules::{Direction, Explosion, FLAME_TURNS, Source};

/// Past this many Explosions at once, the rest give no glow: it would only add up to white.
const MOST_GLOWS: usize = 6;

/// Growing, two at full blaze, thinning, dying. The two change places once: any faster would be flashing.
fn frame(explosion: &Explosion) -> u16 {
    match FLAME_TURNS.saturating_sub(explosion.age) {
        _ if explosion.age <= 2 => 0,
        0..3 => 4,
        3..7 => 3,
        _ => 1 + u16::from(explosion.age > FLAME_TURNS / 2),
    }
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let explosions = &scene.game.field.explosions;
    for explosion in explosions
        .iter()
        .filter(|one| one.source != Source::Grass)
        .take(MOST_GLOWS)
        .filter(|_| scene.view.flashes)
    {
        let left = 1.0 - f32::from(explosion.age) / f32::from(FLAME_TURNS);
        scene.piece(canvas, "glow", scene.centre(explosion.cell), Paint::LIGHT.opacity(left));
    }
    for explosion in explosions {
        let frame = frame(explosion);
        for (way, arm) in Direction::ALL.into_iter().zip(explosion.arms.map(i32::from)) {
            let middle = format!("flame-{}-{frame}", if way.is_vertical() { "v" } else { "h" });
            let tip = format!("flame-{}-{frame}", way.id());
            for cells in 1..=arm {
                let at = scene.centre(explosion.cell.toward(way, cells));
                scene.piece(canvas, if cells == arm { &tip } else { &middle }, at, Paint::PLAIN);
            }
        }
    }
    for explosion in explosions {
        let (name, at) = (format!("flame-centre-{}", frame(explosion)), scene.centre(explosion.cell));
        if !matches!(explosion.source, Source::Cannon | Source::Mirror) {
            scene.piece(canvas, &name, at, Paint::PLAIN);
        }
        if explosion.source == Source::Lightning {
            scene.piece(
                canvas,
                "bolt",
                at,
                Paint::PLAIN.opacity(1.0 - f32::from(explosion.age) / f32::from(FLAME_TURNS)),
            );
        }
    }
    board::draw_crumbling(scene, canvas);
}
