//! What is shown over the play for a while: banners, notes and achievements.

use kit::{
    Canvas, Color, HEIGHT, Paint, Rect, Sheet, Sprite, Style, Text, Vec2, View, WIDTH, seconds, ticks,
};

use super::hud::draw_plate;
use super::palette::{BLOOD, BONE, GOLD, INK, PAPER_INK, THEME, font, outlined};
use super::scene::Scene;
use crate::rules::{
    DYING_TICKS, Deed, LEAVING_TICKS, NOTICE_TICKS, Phase, STORY_STAGES, Stance, ZoneKind, stage_id,
};

const MIDDLE: i32 = WIDTH / 2;
const TITLE_TICKS: u32 = ticks(2.6);
const BANNER_Y: i32 = 172;
/// A medal's notice lies between his health and his money, where it hides no more of the play than they do.
const NOTICE: Rect = Rect::new(470, 8, 324, 46);
/// A boss's bar takes that place, and the medal alone then shows beside it.
const LONE_MEDAL: Vec2 = Vec2::new(814.0, 31.0);
const SMALL_MEDAL: Vec2 = Vec2::splat(0.68);

/// With its number, if it is of the story. `stage` counts from 0.
pub fn stage_title(stage: usize, text: &Text) -> String {
    let name = text.tr(&format!("stage-{}", stage_id(stage)));
    if stage < STORY_STAGES { format!("{} · {name}", stage + 1) } else { name }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let effects = &scene.game.effects;
    if scene.view.attract {
        return;
    }
    if let Some((words, color, age)) =
        news(scene).filter(|_| scene.world.phase == Phase::Playing && effects.note_left == 0)
    {
        draw_banner(&words, color, age, canvas);
    }
    if effects.note_left > 0 {
        draw_note(scene, canvas);
    }
    let Some(&notice) = effects.notices.first() else { return };
    if scene.world.boss.is_some_and(|boss| boss.is_fighting()) {
        canvas.draw_turned(
            medal(&scene.art.common, notice.1.into()),
            LONE_MEDAL,
            SMALL_MEDAL,
            0.0,
            Paint::PLAIN,
        );
    } else {
        draw_medal_notice(&scene.art.common, notice, effects.notice_age, NOTICE, scene.view, canvas);
    }
}

/// The banner of the moment: its words, its colour, and the ticks from its nearer end.
fn news(scene: &Scene) -> Option<(String, Color, u32)> {
    let (world, view, key_left) = (scene.world, scene.view, scene.game.effects.key_left);
    let danger = BLOOD.mix(BONE, 0.6);
    if let Some(boss) = world.boss.filter(|boss| boss.stance == Stance::Roar) {
        return Some((view.tr(&format!("boss-{}-{}", boss.kind.id(), boss.phase.min(2))), danger, boss.age));
    }
    if let Some(surge) = world.surge.filter(|surge| !surge.is_ebbing && surge.reach < 0.0) {
        let message = if surge.zone.kind == ZoneKind::Flood { "banner-flood" } else { "banner-chase" };
        return Some((view.tr(message), danger, -surge.reach as u32));
    }
    if key_left > 0 {
        return Some((view.tr("banner-key"), GOLD, key_left.min(NOTICE_TICKS.saturating_sub(key_left))));
    }
    (world.clock < TITLE_TICKS).then(|| {
        let title = world
            .level
            .stage
            .map_or_else(|| world.level.title.clone(), |stage| stage_title(stage.into(), view.text));
        (title, BONE, world.clock.min(TITLE_TICKS - world.clock))
    })
}

pub fn medal(common: &Sheet, medals: usize) -> &Sprite {
    common.sprite(["medal-locked", "medal-bronze", "medal-silver", "medal-gold"][medals.min(3)])
}

pub fn draw_medal_notice(
    common: &Sheet,
    (deed, medals): (Deed, u8),
    age: u32,
    place: Rect,
    view: &View,
    canvas: &mut Canvas,
) {
    const MEDAL_DX: i32 = 25;
    const WORDS_DX: i32 = 50;
    const NAME_DY: i32 = 14;
    const GOAL_DY: i32 = 33;
    const PADDING: i32 = 10;
    let slide = 12 - age.min(NOTICE_TICKS.saturating_sub(age)).min(12) as i32;
    let (plate, widest) = (place.shifted(0, -slide * slide / 2), place.w - WORDS_DX - PADDING);
    draw_plate(plate, canvas);
    let at = kit::ivec2(plate.x + MEDAL_DX, plate.centre().y).as_vec2();
    canvas.draw_turned(medal(common, medals.into()), at, SMALL_MEDAL, 0.0, Paint::PLAIN);
    let goal = deed.goals()[usize::from(medals.clamp(1, 3)) - 1];
    let name = format!("{} {}", view.tr(&format!("deed-{}", deed.id())), "I".repeat(medals.into()));
    canvas.text(&name, plate.x + WORDS_DX, plate.y + NAME_DY, Style::new(font(16), GOLD).fit(widest));
    let what = format!("{}: {}", view.tr(&format!("deed-{}-what", deed.id())), view.text.number(goal.into()));
    canvas.text(&what, plate.x + WORDS_DX, plate.y + GOAL_DY, THEME.small_text().fit(widest));
}

/// Fades in over its first ticks.
fn draw_banner(words: &str, color: Color, age: u32, canvas: &mut Canvas) {
    const HALF_HEIGHT: i32 = 40;
    let shown = (seconds(age) * 3.0).min(1.0);
    canvas.gradient(
        Rect::new(0, BANNER_Y - HALF_HEIGHT, WIDTH, HALF_HEIGHT),
        INK.alpha(0.0),
        INK.alpha(0.7 * shown),
    );
    canvas.gradient(Rect::new(0, BANNER_Y, WIDTH, HALF_HEIGHT), INK.alpha(0.7 * shown), INK.alpha(0.0));
    canvas.text_with(
        words,
        MIDDLE,
        BANNER_Y,
        outlined(36, color).centred().fit(WIDTH - 80),
        Paint::PLAIN.opacity(shown),
    );
}

/// Over the highest jump, since at the screen's foot it would hide the floor below.
fn draw_note(scene: &Scene, canvas: &mut Canvas) {
    const MOST_LINES: usize = 5;
    const PAPER: Color = Color::hex(0xe9d5a6);
    const WIDEST: i32 = 740;
    const NARROWEST: i32 = 380;
    const TOP: i32 = 78;
    let level = &scene.world.level;
    let words = level
        .stage
        .map_or(level.note.clone(), |stage| scene.view.tr(&format!("note-{}", stage_id(stage.into()))));
    let style = Style::new(font(16), PAPER_INK).centred();
    let lines = |width: i32| style.font.wrap(&words, width).len();
    // As narrow as its lines allow, which evens them and hides less of the room.
    let fewest = lines(WIDEST);
    let width = (NARROWEST..WIDEST).step_by(60).find(|width| lines(*width) == fewest).unwrap_or(WIDEST);
    let height = lines(width).min(MOST_LINES) as i32 * style.font.line_height();
    let slide = 14 - scene.game.effects.note_left.min(14) as i32;
    let page = Rect::new(MIDDLE - width / 2, TOP - slide * slide, width, height);
    canvas.rounded(page.inset(-17), 6, INK);
    canvas.rounded(page.inset(-14), 4, PAPER);
    canvas.rounded_frame(page.inset(-10), 3, 1, PAPER_INK.alpha(0.35));
    canvas.clipped(page.inset(-4), |canvas| canvas.paragraph(&words, page, style));
    canvas.draw(scene.sprite("note"), page.x - 14, page.y - 12);
}

pub fn draw_ending(scene: &Scene, canvas: &mut Canvas) {
    const CURTAIN_PIXELS_A_SECOND: f32 = 120.0;
    const CURTAIN_HEIGHT: f32 = 70.0;
    let (age, length, message, color) = match scene.world.phase {
        Phase::Playing => return,
        Phase::Dying(age) => (age, DYING_TICKS, "banner-died", BLOOD.mix(BONE, 0.25)),
        Phase::Leaving(age) => (age, LEAVING_TICKS, "banner-clear", GOLD),
    };
    let share = (age as f32 / length as f32).min(1.0);
    let curtain = (seconds(age) * CURTAIN_PIXELS_A_SECOND).min(CURTAIN_HEIGHT) as i32;
    canvas.fill(Rect::SCREEN, INK.alpha(0.6 * share * share));
    canvas.fill(Rect::new(0, 0, WIDTH, curtain), INK);
    canvas.fill(Rect::new(0, HEIGHT - curtain, WIDTH, curtain), INK);
    draw_banner(&scene.view.tr(message), color, age.saturating_sub(length / 5), canvas);
}
