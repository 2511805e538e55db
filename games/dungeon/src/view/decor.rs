//! Specks and stains: blood, or feathers in its place.

use kit::{Canvas, Floating, Paint, Particle, Rect, Style, Vec2, ivec2};

use super::ground::{SIDE, is_wall};
use super::palette::{GOLD, outlined};
use super::scene::Scene;
use crate::rules::{Breakable, Mark, Speck, cell_of};

const SUM: Style = outlined(17, GOLD).centred();

fn stuff(scene: &Scene) -> &'static str {
    if scene.view.gore { "blood" } else { "feather" }
}

/// Strip by strip, so that none falls on the rock.
pub fn draw_wall_stains(scene: &Scene, canvas: &mut Canvas) {
    for (mark, at) in scene.game.effects.stains.iter().filter(|(_, at)| scene.sees(*at)) {
        let Mark::Splat(variant) = mark else { continue };
        let sprite = scene.sprite(&format!("{}-splat-{}", stuff(scene), variant % 4));
        let corner = *at - sprite.origin().as_vec2();
        let (first, last) =
            (cell_of(corner), cell_of(corner + ivec2(sprite.width(), sprite.height()).as_vec2()));
        for y in first.y..=last.y {
            let mut x = first.x;
            while x <= last.x {
                let open = (x..=last.x).take_while(|x| !is_wall(scene, ivec2(*x, y))).count() as i32;
                let strip = Rect::new(x * SIDE, y * SIDE, open * SIDE, SIDE);
                canvas.clipped(strip, |canvas| canvas.draw_at(sprite, *at, Paint::PLAIN));
                x += open + 1;
            }
        }
    }
}

pub fn draw_floor_stains(scene: &Scene, canvas: &mut Canvas) {
    for (mark, at) in scene.game.effects.stains.iter().filter(|(_, at)| scene.sees(*at)) {
        let (name, flips) = match mark {
            Mark::Pool(variant) => (format!("{}-pool-{}", stuff(scene), variant % 2), false),
            Mark::Corpse(species, flips) if scene.view.gore => (format!("{}-corpse", species.id()), *flips),
            _ => continue,
        };
        canvas.draw_at(scene.sprite(&name), *at, Paint::PLAIN.flip_x(flips));
    }
}

pub fn draw_specks(scene: &Scene, canvas: &mut Canvas) {
    for speck in scene.game.effects.specks.live.iter().filter(|speck| scene.sees(speck.at)) {
        draw_speck(scene, speck, canvas);
    }
}

/// On a phone. Elsewhere they are among the specks.
pub fn draw_large_sums(scene: &Scene, canvas: &mut Canvas) {
    let window = Rect::between(scene.window.min.as_ivec2(), scene.window.max.as_ivec2());
    let mut labels = Floating::new(scene.view, window);
    for speck in scene.game.effects.specks.live.iter().filter(|_| scene.view.is_too_small(SUM)) {
        if let Speck::Sum(sum) = speck.kind
            && scene.sees(speck.at)
        {
            labels.draw(&format!("+{sum}"), SUM, speck.drawn_at(scene.view.blend), fading(speck), canvas);
        }
    }
}

fn fading(speck: &Particle<Speck>) -> Paint {
    Paint::PLAIN.opacity(4.0 - 4.0 * speck.progress())
}

fn draw_speck(scene: &Scene, speck: &Particle<Speck>, canvas: &mut Canvas) {
    let (at, progress) = (speck.drawn_at(scene.view.blend), speck.progress());
    let playing =
        |name: &str, count: u32| format!("{name}-{}", ((progress * count as f32) as u32).min(count - 1));
    let fading = fading(speck);
    let (name, tumbles) = match speck.kind {
        Speck::Dust => (playing("dust", 4), false),
        Speck::Puff => (playing("puff", 5), false),
        Speck::Ring => (playing("ring", 4), false),
        Speck::Spark => (playing("spark", 3), false),
        Speck::Hit => (playing("hit", 4), false),
        Speck::Sparkle => (playing("sparkle", 4), false),
        Speck::Burst => (playing(&format!("{}-burst", stuff(scene)), 4), false),
        Speck::Drop(variant) => (format!("{}-drop-{}", stuff(scene), variant % 2), false),
        Speck::Bit(variant) => (format!("{}-bit-{}", stuff(scene), variant % 4), true),
        Speck::Casing => ("casing".to_owned(), true),
        Speck::Debris(kind) => (debris(kind).to_owned(), true),
        Speck::Sum(_) if scene.view.is_too_small(SUM) => return,
        Speck::Sum(sum) => {
            return canvas.text_with(&format!("+{sum}"), at.x as i32, at.y as i32, SUM, fading);
        }
        Speck::Trail(faces_left) => {
            let paint = Paint::LIGHT.flip_x(faces_left).opacity(0.5 - 0.5 * progress);
            return canvas.draw_at(scene.sprite("hero-dash-0"), at, paint);
        }
    };
    if tumbles {
        canvas.draw_turned(
            scene.sprite(&name),
            at,
            Vec2::ONE,
            f32::from(speck.age) * speck.velocity.x * 0.1,
            fading,
        );
    } else {
        canvas.draw_at(scene.sprite(&name), at, Paint::PLAIN);
    }
}

fn debris(kind: Breakable) -> &'static str {
    match kind {
        Breakable::Skull | Breakable::Bones | Breakable::Corpse => "bit-bone",
        Breakable::Stone | Breakable::Statue => "bit-stone",
        Breakable::Crate | Breakable::Barrel => "bit-wood",
        Breakable::Vase => "bit-clay",
        Breakable::Crystal => "bit-crystal",
        Breakable::Chest => "bit-gold",
    }
}
