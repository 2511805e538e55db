//! Doors, stalls, breakables, caches and what can be picked up.

use kit::{Canvas, Color, Paint, Vec2, sway, vec2};

use super::palette::{GOLD, INK, outlined};
use super::scene::{Scene, frame};
use crate::rules::{Money, Prize, Thing, Tile, Ware};

fn is_shown(scene: &Scene, at: Vec2) -> bool {
    scene.sees(at) && (scene.is_in_nook || scene.world.level.tile_at(at - Vec2::Y) != Tile::FalseWall)
}

pub fn draw_fixed(scene: &Scene, canvas: &mut Canvas) {
    const MARGIN_PIXELS: f32 = 420.0;
    const DOOR_GLOW_LIFT: f32 = 44.0;
    const CACHE_GLOW_LIFT: f32 = 16.0;
    const SPARKLE: Vec2 = vec2(14.0, -32.0);
    let world = scene.world;
    for placed in
        world.level.things.iter().filter(|placed| scene.window.grown(MARGIN_PIXELS).contains(placed.at))
    {
        let sprite = match placed.thing {
            Thing::Start => scene.sprite("door-entry"),
            Thing::Exit if world.is_exit_open() => {
                canvas.draw_at(scene.sprite("glow-warm"), placed.at - Vec2::Y * DOOR_GLOW_LIFT, Paint::LIGHT);
                scene.sprite("door-open")
            }
            Thing::Exit => scene.sprite("door-closed"),
            Thing::Clue => scene.sprite("clue"),
            Thing::Sign(_) => scene.sprite("sign"),
            Thing::Shop => {
                Ware::ALL.into_iter().for_each(|ware| draw_ware(scene, ware, ware.place(placed.at), canvas));
                scene.frame("shop", 4, 4.0)
            }
            _ => continue,
        };
        canvas.draw_at(sprite, placed.at, Paint::PLAIN);
    }
    for prop in world.props.iter().filter(|prop| is_shown(scene, prop.at)) {
        let paint = match (prop.flash, prop.is_empty) {
            (1.., _) => Paint::PLAIN.tint(Color::WHITE, 0.6),
            (0, true) => Paint::PLAIN.tint(INK, 0.4),
            (0, false) => Paint::PLAIN,
        };
        let rattle = Vec2::X * f32::from(prop.flash % 3);
        canvas.draw_at(scene.sprite(&format!("break-{}", prop.kind.id())), prop.at + rattle, paint);
    }
    for cache in world.caches.iter().filter(|cache| is_shown(scene, cache.at)) {
        if cache.is_open {
            canvas.draw_at(scene.sprite("chest-open"), cache.at, Paint::PLAIN);
            continue;
        }
        canvas.draw_at(scene.sprite("glow-warm"), cache.at - Vec2::Y * CACHE_GLOW_LIFT, Paint::LIGHT);
        for (name, offset) in
            [("bags-3", vec2(-30.0, -14.0)), ("gold-bar", vec2(28.0, -9.0)), ("break-chest", Vec2::ZERO)]
        {
            canvas.draw_at(scene.sprite(name), cache.at + offset, Paint::PLAIN);
        }
        canvas.draw_at(scene.frame("sparkle", 4, 7.0), cache.at + SPARKLE, Paint::PLAIN);
    }
}

fn draw_ware(scene: &Scene, ware: Ware, at: Vec2, canvas: &mut Canvas) {
    const BOB_PIXELS: f32 = 2.5;
    const BOB_SECONDS: f32 = 1.6;
    const ICON_LIFT: f32 = 56.0;
    const PRICE_LIFT: i32 = 14;
    canvas.draw_at(scene.sprite("pedestal"), at, Paint::PLAIN);
    let is_needed = scene.world.needs(ware);
    let bob = if is_needed { BOB_PIXELS * sway(scene.seconds / BOB_SECONDS + at.x / 200.0) } else { 0.0 };
    let paint = if is_needed { Paint::PLAIN } else { Paint::PLAIN.tint(INK, 0.6).opacity(0.6) };
    canvas.draw_at(scene.sprite(&format!("icon-{}", ware.id())), at + vec2(0.0, bob - ICON_LIFT), paint);
    let (price, style) =
        (ware.price(scene.world.level.region), scene.view.legible(outlined(13, GOLD).centred()));
    canvas.unread(|canvas| canvas.text(&price.to_string(), at.x as i32, at.y as i32 - PRICE_LIFT, style));
}

pub fn draw_pickups(scene: &Scene, canvas: &mut Canvas) {
    const BOB_PIXELS: f32 = 2.0;
    const BOB_SECONDS: f32 = 1.4;
    const BOB_WAVELENGTH: f32 = 160.0;
    for pickup in scene.world.pickups.iter().filter(|pickup| is_shown(scene, pickup.at)) {
        let phase = pickup.thing.map_or(0.0, |_| pickup.at.x / BOB_WAVELENGTH);
        let bob = pickup.thing.map_or(0.0, |_| BOB_PIXELS * sway(scene.seconds / BOB_SECONDS + phase));
        let at = scene.flying(pickup.at, pickup.velocity) + Vec2::Y * bob;
        let (sprite, glows) = match pickup.prize {
            Prize::Money(coin @ (Money::Bronze | Money::Silver | Money::Gold)) => {
                (frame(&scene.art.common, coin.id(), 4, 8.0, scene.seconds + phase), false)
            }
            Prize::Money(treasure) => (scene.sprite(treasure.id()), true),
            Prize::Health => (scene.sprite("health"), true),
            Prize::Note => (scene.sprite("note"), true),
            Prize::Key => (scene.sprite("key"), true),
        };
        if glows {
            canvas.draw_at(scene.sprite("glow-small"), at, Paint::LIGHT);
        }
        canvas.draw_at(sprite, at, Paint::PLAIN.opacity(if pickup.is_known { 0.6 } else { 1.0 }));
    }
}
