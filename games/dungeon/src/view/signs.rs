//! Words inside the stage: lessons and the ware at hand.

use kit::{Button, Canvas, Rect, Vec2, draw_key, vec2};

use super::palette::{BONE, THEME};
use super::scene::Scene;
use crate::controls::{BUY, DODGE, DROP, FIRE, JUMP, LEFT, NEXT_SHOT, RIGHT, SPECIAL};
use crate::rules::{Ammo, Lesson, Thing};

const READING_PIXELS: f32 = 150.0;
/// Across the whole plank: someone who ran past the sign would take the room for a dead end.
const DROP_READING_PIXELS: Vec2 = vec2(420.0, 100.0);
/// A player's stage may be a friend's first, and have no signs. These are then told in turn as it begins.
const FIRST_LESSONS: [Lesson; 3] = [Lesson::Move, Lesson::Jump, Lesson::Fire];
const FIRST_LESSON_TICKS: u32 = kit::ticks(3.0);
const PADDING: i32 = 10;

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    const WARE_LIFT: f32 = 112.0;
    const LESSON_LIFT: f32 = 100.0;

    if scene.view.attract {
        return;
    }
    let (world, view, hero) = (scene.world, scene.view, scene.hero_at());
    if let Some((ware, at)) = world.ware_at_hand() {
        let name = view.tr(&format!("ware-{}", ware.id()));
        let (keys, words): (&[Button], _) =
            match (world.needs(ware), world.purse.money() >= ware.price(world.level.region)) {
                (false, _) => (&[], view.tr_with("stall-unneeded", &[("ware", name.into())])),
                (true, false) => (&[], view.tr_with("stall-too-dear", &[("ware", name.into())])),
                (true, true) => (&[BUY, SPECIAL], view.tr_with("stall-buy", &[("ware", name.into())])),
            };
        return bubble(scene, keys, &view.tr("stall-or"), &words, at - Vec2::Y * WARE_LIFT, canvas);
    }
    let signs = world.level.things.iter().filter_map(|placed| match placed.thing {
        Thing::Sign(lesson) => Some((lesson, placed.at)),
        _ => None,
    });
    let near = signs.filter(|(lesson, at)| match lesson {
        Lesson::Drop => (*at - hero).abs().cmplt(DROP_READING_PIXELS).all(),
        _ => at.distance(hero) < READING_PIXELS,
    });
    let first = FIRST_LESSONS.get((world.clock / FIRST_LESSON_TICKS) as usize);
    let first = first.filter(|_| world.level.stage.is_none()).map(|lesson| (*lesson, hero));
    if let Some((lesson, at)) = near.min_by_key(|(_, at)| at.distance(hero) as u32).or(first) {
        let can_swap = Ammo::SPECIALS.into_iter().filter(|ammo| world.gear.owns(*ammo)).count() > 1;
        let keys: &[Button] = match lesson {
            Lesson::Move => &[LEFT, RIGHT],
            Lesson::Jump | Lesson::Swim => &[JUMP],
            Lesson::Fire => &[FIRE],
            Lesson::Special | Lesson::Dripper => &[SPECIAL],
            Lesson::Dodge | Lesson::Lid => &[DODGE],
            Lesson::Drop => &[DROP],
            Lesson::Swap if can_swap => &[NEXT_SHOT],
            _ => &[],
        };
        let id = match lesson {
            Lesson::Dodge if world.gear.double_tap => "dodge-tap",
            Lesson::Swap if !can_swap => "swap-none",
            _ => lesson.id(),
        };
        bubble(scene, keys, "", &view.tr(&format!("lesson-{id}")), at - Vec2::Y * LESSON_LIFT, canvas);
    }
}

/// `joint` is a word to stand between the keys.
fn bubble(scene: &Scene, keys: &[Button], joint: &str, words: &str, at: Vec2, canvas: &mut Canvas) {
    const HEIGHT: i32 = 36;
    let labels = keys.iter().map(|key| scene.view.key(*key));
    let keys_width: i32 = labels.clone().map(|label| THEME.key_width(label) + PADDING / 2).sum();
    let joint_width = if joint.is_empty() { 0 } else { THEME.small_font.width(joint) + PADDING / 2 };
    let width = keys_width
        + joint_width * keys.len().saturating_sub(1) as i32
        + THEME.small_font.width(words)
        + 2 * PADDING
        + 4;
    let room = vec2(width as f32 / 2.0 + 8.0, 80.0);
    let at = at.min(scene.window.max - room).max(scene.window.min + room).as_ivec2();
    let plate = Rect::around(at.x, at.y, width, HEIGHT);
    super::hud::draw_plate(plate, canvas);
    let mut x = plate.x + PADDING;
    for (index, label) in labels.enumerate() {
        if index > 0 && joint_width > 0 {
            canvas.text(joint, x, at.y, THEME.small_text());
            x += joint_width;
        }
        x += draw_key(canvas, label, x, at.y, &THEME) + PADDING / 2;
    }
    canvas.text(words, x + 2, at.y, THEME.small_text().color(BONE));
}
