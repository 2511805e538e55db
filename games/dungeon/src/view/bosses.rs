//! Bosses, in their poses.

use kit::{Canvas, Color, Paint, Rect, Vec2, sway, vec2};

use super::palette::INK;
use super::scene::{Scene, frame};
use crate::rules::{Boss, BossKind, DAZE_TICKS, Gaze, Pattern, Stance, TILE};

/// A dazed boss stirs for this long before it recovers.
const STIRRING_TICKS: u32 = 40;
/// A large, bright boss that swapped two poses any faster would flash.
const TICKS_A_POSE: u32 = 12;
/// No pose of the Sexton reaches farther from his feet, in pixels.
const BURROW_REACH: i32 = 200;

fn attack_pose(boss: &Boss) -> String {
    use Pattern::*;
    let attack = match boss.pattern() {
        Leap => return format!("slam-{}", u8::from(boss.at.y == boss.floor)),
        Quake | Cage | Graves => return format!("slam-{}", u8::from(boss.age % 62 < 31)),
        Burrow => return format!("slam-{}", u8::from(boss.at.y >= boss.before.y)),
        Totter => return format!("idle-{}", boss.age / 6 % 4),
        Vault => return "move-1".to_owned(),
        Charge if boss.pause > 0 => "warn",
        Statues => match boss.gaze() {
            Some((Gaze::Looking, _)) => return "throw-1".to_owned(),
            Some((Gaze::Turning, _)) => "warn",
            Some((Gaze::Away, _)) => return format!("idle-{}", boss.age / 10 % 4),
            _ => "charge",
        },
        Charge | Skate | Pram | Waltz => "charge",
        Spew | Gristle | Inhale => "spit",
        Flambe | Burners => "pour",
        Curtain => "chop",
        Haunt | Tears => "scream",
        Suds | Raise | Souls | Slipper | Rally | Mobile | Carve | Candles | Banquet => "cast",
        Flail | Whirl | Volley | Crockery | Barrage | Spade | Bounce | Cutlery => "throw",
    };
    format!("{attack}-{}", boss.age / TICKS_A_POSE % 2)
}

fn pose(boss: &Boss) -> String {
    match boss.stance {
        Stance::Dazed if boss.age + STIRRING_TICKS < DAZE_TICKS || boss.age % 20 < 10 => "hurt".to_owned(),
        Stance::Asleep | Stance::Rest | Stance::Dazed => format!("idle-{}", boss.age / 10 % 4),
        Stance::Roar | Stance::Warn => format!("warn-{}", boss.age / TICKS_A_POSE % 2),
        Stance::Attack => attack_pose(boss),
        Stance::Dead => format!("death-{}", (boss.age / 28).min(3)),
    }
}

pub fn draw(scene: &Scene, boss: &Boss, canvas: &mut Canvas) {
    const HEARTH_TILES_FROM_WALL: f32 = 6.5;
    const GLOW_LIFT: f32 = 70.0;
    let sheet = &scene.art.bosses;
    if boss.kind == BossKind::Chef {
        let hearth = vec2(boss.walls.1 - HEARTH_TILES_FROM_WALL * TILE, boss.floor);
        canvas.draw_at(
            frame(sheet, "chef-cauldron", 2, 5.0, scene.seconds),
            hearth,
            Paint::PLAIN.tint(INK, 0.3),
        );
    }
    let at = scene.between(boss.before, boss.at);
    if boss.is_fighting() && boss.is_in_last_phase() {
        canvas.draw_at(scene.sprite("glow-red"), at - Vec2::Y * GLOW_LIFT, Paint::LIGHT);
    }
    // A faint flash, since it is hit several times a second.
    let flashes = scene.view.flashes && boss.stance == Stance::Dazed;
    let paint = Paint::PLAIN
        .flip_x(boss.faces_left)
        .opacity(1.0 - boss.faded())
        .tint(Color::WHITE, if flashes { f32::from(boss.flash) * 0.03 } else { 0.0 });
    let name =
        if boss.kind == BossKind::Madam && boss.is_in_last_phase() { "madam-bare" } else { boss.kind.id() };
    let sprite = sheet.sprite(&format!("{name}-{}", pose(boss)));
    if boss.is_doing(Pattern::Burrow) {
        let over_floor = Rect::new(
            at.x as i32 - BURROW_REACH,
            boss.floor as i32 - BURROW_REACH,
            2 * BURROW_REACH,
            BURROW_REACH,
        );
        canvas.clipped(over_floor, |canvas| canvas.draw_at(sprite, at, paint));
        let heave = vec2(2.0 * sway(scene.seconds * 5.0), 0.0);
        canvas.draw_at(sheet.sprite("sexton-mound"), vec2(at.x, boss.floor) + heave, Paint::PLAIN);
    } else {
        canvas.draw_at(sprite, at, paint);
    }
    if boss.stack().is_some() {
        draw_plates(scene, boss, at, canvas);
    }
    if boss.stance == Stance::Dazed {
        canvas.draw_at(scene.frame("daze", 4, 9.0), at - Vec2::Y * boss.kind.size().y, Paint::PLAIN);
    }
    if boss.wind() != 0.0 {
        draw_breath(scene, boss, canvas);
    }
}

/// Those that are left to shoot.
fn draw_plates(scene: &Scene, boss: &Boss, at: Vec2, canvas: &mut Canvas) {
    const FIRST_LIFT: f32 = 108.0;
    const PITCH: f32 = 9.0;
    let sheet = &scene.art.bosses;
    canvas.draw_at(scene.sprite("glow-small"), at - Vec2::Y * (FIRST_LIFT + PITCH), Paint::LIGHT);
    for plate in (0..boss.asked().saturating_sub(boss.tally)).map(f32::from) {
        let lean = (2.0 + 2.0 * plate) * sway(scene.seconds * 0.9);
        canvas.draw_at(
            sheet.sprite("scullion-plate"),
            at + vec2(lean, -FIRST_LIFT - PITCH * plate),
            Paint::PLAIN,
        );
    }
}

fn draw_breath(scene: &Scene, boss: &Boss, canvas: &mut Canvas) {
    const PUFFS: u32 = 9;
    const REACH: Vec2 = vec2(520.0, 70.0);
    let mouth = boss.area().centre();
    // The Glutton draws it in from ahead of him, and Nanny blows it out behind her.
    let is_drawn_in = boss.is_doing(Pattern::Inhale);
    let way = if is_drawn_in { boss.facing() } else { -boss.facing() };
    for puff in 0..PUFFS {
        let gone = (scene.seconds * 1.4 + puff as f32 / PUFFS as f32).fract();
        let far = if is_drawn_in { 1.0 - gone } else { gone };
        let aside = (puff * 4 % PUFFS) as f32 / PUFFS as f32 * 2.0 - 1.3;
        let at = mouth + REACH * far * vec2(way, aside);
        canvas.draw_at(scene.sprite("dust-1"), at, Paint::PLAIN.opacity(1.0 - far));
    }
}
