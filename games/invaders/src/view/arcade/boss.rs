//! A boss: its hull, its limbs, and each part shut, winding up, open or shot off.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Paint, Rect, Sheet, Vec2, vec2};

use crate::rules::arcade::{Arcade, Boss, Part, Slam};
use crate::rules::{Hue, Phase};
use crate::stages::SECTORS;
use crate::stages::boss_plan::{BossPlan, Guard, Mount, PartPlan};
use crate::view::art::Art;
use crate::view::beams::draw_ground_mark;
use crate::view::defence::draw_smoke;
use crate::view::palette::{GOLD, GREEN, INK, NIGHT, RED, SLATE, VIOLET};
use crate::view::scene::Scene;

/// A limb starts this share of the way from the hull's centre to its part.
const SHOULDER: Vec2 = vec2(0.6, 0.2);
const JOINT_PITCH: f32 = 20.0;
const ASLEEP_TINT: f32 = 0.55;

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (Some(boss), Some(plan)) = (&game.boss, game.plan().boss_plan()) else { return };
    if boss.is_beaten() && scene.field.phase != Phase::Battle {
        return;
    }
    let sheet = scene.art.boss(game.stage.sector_index());
    let burnt = Paint::PLAIN.tint(RED.dark, (kit::seconds(boss.burning) / 3.0).min(1.0));
    let parts = || boss.parts.iter().zip(plan.parts);
    parts().for_each(|(part, part_plan)| {
        draw_limb(scene, sheet, (boss, plan), (part, part_plan), burnt, canvas)
    });
    if plan.has_hull() {
        canvas.draw_at(sheet.sprite("hull"), scene.place(boss.motion), burnt);
    }
    // One that slams comes in front of the rest.
    for is_slamming in [false, true] {
        for (part, plan) in parts().filter(|(part, _)| part.slam.is_some() == is_slamming) {
            draw_part(scene, sheet, part, plan, plan.phase == boss.phase, canvas);
        }
    }
}

fn draw_limb(
    scene: &Scene,
    sheet: &Sheet,
    (boss, boss_plan): (&Boss, &BossPlan),
    (part, plan): (&Part, &PartPlan),
    paint: Paint,
    canvas: &mut Canvas,
) {
    const WRITHE_PIXELS: f32 = 5.0;
    let root = match plan.mount {
        Mount::Fixed(offset) if plan.has_limb => scene.place(boss.motion) + offset * SHOULDER,
        Mount::Link(link) => boss.mount(boss_plan, Mount::Link(link + 1)),
        _ => return,
    };
    let end = scene.place(part.motion);
    let joints = (root.distance(end) / JOINT_PITCH).max(2.0) as u32;
    for joint in 0..=joints {
        let along = joint as f32 / joints as f32;
        let writhe = WRITHE_PIXELS * kit::sway(along / 2.0) * scene.clock.sway(1.8, along);
        canvas.draw_at(sheet.sprite("joint"), root.lerp(end, along) + Vec2::splat(writhe), paint);
    }
}

fn draw_part(
    scene: &Scene,
    sheet: &Sheet,
    part: &Part,
    plan: &PartPlan,
    is_awake: bool,
    canvas: &mut Canvas,
) {
    let (art, clock, at) = (scene.art, scene.clock, scene.place(part.motion));
    if part.health == 0 {
        if !matches!(plan.mount, Mount::Orbit(_)) {
            canvas.draw_at(art.frame("stump", clock.frame(0.4, 0.0)), at, Paint::PLAIN);
            (0..2).for_each(|wisp| {
                draw_smoke(at + Vec2::X * (20.0 - 40.0 * f32::from(wisp)), wisp, clock, canvas)
            });
        }
        return;
    }
    let is_open = is_awake && part.is_open(plan);
    let is_winding_up = is_awake && part.is_winding_up();
    if let Some(slam) = part.slam.filter(|slam| slam.age < Slam::LANDED) {
        draw_ground_mark(scene, slam.x, plan.half_size.x, RED, canvas);
    }
    if is_winding_up || is_open {
        let color = if is_winding_up { RED.base } else { GOLD.dark };
        canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(color, 1.0));
    }
    let paint = match () {
        () if !is_awake => Paint::PLAIN.tint(NIGHT, ASLEEP_TINT),
        // No brighter than the part, since hits come too often for a flash to be safe.
        () if part.flash > 0 => Paint::PLAIN.tint(RED.base, 0.5),
        () if is_winding_up => Paint::PLAIN.tint(RED.light, 0.3 + 0.15 * clock.sway(0.35, 0.0)),
        () if plan.guard == Guard::Cloak && !is_open => Paint::PLAIN.tint(VIOLET.dark, 0.7).opacity(0.35),
        () => Paint::PLAIN,
    };
    let shudder = Vec2::Y * if part.flash > 0 { -2.0 * ZOOM as f32 } else { 0.0 };
    canvas.draw_at(sprite_of(sheet, plan, is_open), at + shudder, paint.flip_x(is_mirrored(plan)));
    if is_open {
        art.draw_glow(canvas, at, Hue::Fire, 0.25 + 0.15 * clock.sway(0.5, 0.0));
    }
    if is_awake {
        draw_health(part, plan, is_open, at, canvas);
    }
}

fn sprite_of<'a>(sheet: &'a Sheet, plan: &PartPlan, is_open: bool) -> &'a kit::Sprite {
    sheet.get(&format!("{}-open", plan.id)).filter(|_| is_open).unwrap_or_else(|| sheet.sprite(plan.id))
}

fn is_mirrored(plan: &PartPlan) -> bool {
    matches!(plan.mount, Mount::Fixed(offset) if offset.x > 0.0)
}

/// It is green while the part can be hurt.
fn draw_health(part: &Part, plan: &PartPlan, is_open: bool, at: Vec2, canvas: &mut Canvas) {
    const WIDTH: i32 = 44;
    let bar = Rect::around(0, plan.half_size.y as i32 + 4 * ZOOM, WIDTH, 2 * ZOOM);
    let left = Rect { w: (WIDTH * i32::from(part.health) / i32::from(plan.health)).max(ZOOM), ..bar };
    canvas.scrolled(at, |canvas| {
        canvas.fill(bar.inset(-ZOOM), INK);
        canvas.fill(bar, SLATE);
        canvas.fill(left, if is_open { GREEN.light } else { RED.dark });
    });
}

/// A sector's boss at rest, about `at`.
pub fn draw_boss_portrait(art: &Art, sector: usize, at: Vec2, paint: Paint, canvas: &mut Canvas) {
    const LINK_PITCH: f32 = 52.0;
    let (sheet, plan) = (art.boss(sector), SECTORS[sector].boss());
    if plan.has_hull() {
        canvas.draw_at(sheet.sprite("hull"), at, paint);
    }
    for part in plan.parts {
        let offset = match part.mount {
            Mount::Fixed(offset) if !part.has_limb => offset,
            Mount::Link(link) => vec2(LINK_PITCH * f32::from(link), 20.0 * kit::sway(f32::from(link) / 5.0)),
            _ => continue,
        };
        canvas.draw_at(sprite_of(sheet, part, true), at + offset, paint.flip_x(is_mirrored(part)));
    }
}
