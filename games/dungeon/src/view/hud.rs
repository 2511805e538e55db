//! Health, ammunition and money, and the cards shown over the play.

use kit::{
    Canvas, Color, HEIGHT, Paint, Rect, Sheet, Sprite, Style, TICKS_PER_SECOND, View, WIDTH, seconds, sway,
    ticks,
};

use super::palette::{BLOOD, BONE, GOLD, INK, PAPER_INK, THEME, font, outlined};
use super::scene::Scene;
use crate::rules::{
    Boss, DYING_TICKS, Deed, FULL_ROUNDS, LEAVING_TICKS, NOTICE_TICKS, Phase, RELOAD_TICKS, Stance,
};

const MIDDLE: i32 = WIDTH / 2;
const ROW_Y: i32 = 31;
const HEAD_PITCH: i32 = 35;
const ROUND_PITCH: i32 = 11;
const TITLE_TICKS: u32 = ticks(2.6);
/// Under the notice of an achievement, since a stage's end often earns one.
const BANNER_Y: i32 = 172;
/// The right end of a boss's bar, clear of the fullest wallet.
const BOSS_BAR_END: i32 = WIDTH - 170;
const SIDE_MARGIN: i32 = 12;
const PLATE_Y: i32 = 8;
const PLATE_HEIGHT: i32 = 46;

pub fn draw_plate(area: Rect, canvas: &mut Canvas) {
    const CORNER_RADIUS: i32 = 9;
    canvas.rounded(area, CORNER_RADIUS, THEME.panel.alpha(0.92));
    canvas.rounded_frame(area, CORNER_RADIUS, 2, THEME.edge.alpha(0.8));
}

/// `1:07.4`.
pub fn time_text(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

pub fn medal(common: &Sheet, medals: usize) -> &Sprite {
    common.sprite(["medal-locked", "medal-bronze", "medal-silver", "medal-gold"][medals.min(3)])
}

/// At the top right. `hop` lifts the coin, in pixels.
pub fn draw_wallet(common: &Sheet, money: u32, hop: i32, view: &View, canvas: &mut Canvas) {
    const BARE_WIDTH: i32 = 62;
    const LEAST_WIDTH: i32 = 110;
    const COIN_DX: i32 = 24;
    const PADDING: i32 = 14;
    let (text, style) = (view.text.number(money.into()), Style::new(font(22), BONE).right());
    let width = (style.font.width(&text) + BARE_WIDTH).max(LEAST_WIDTH);
    let plate = Rect::new(WIDTH - SIDE_MARGIN - width, PLATE_Y, width, PLATE_HEIGHT);
    draw_plate(plate, canvas);
    canvas.draw(common.sprite("hud-coin"), plate.x + COIN_DX, ROW_Y - hop);
    canvas.text(&text, plate.right() - PADDING, ROW_Y, style);
}

pub fn draw_medal_notice(
    common: &Sheet,
    (deed, medals): (Deed, u8),
    age: u32,
    view: &View,
    canvas: &mut Canvas,
) {
    const FROM_RIGHT: i32 = 372;
    const TOP_Y: i32 = 62;
    const NOTICE_WIDTH: i32 = 360;
    const NOTICE_HEIGHT: i32 = 68;
    const MEDAL_DX: i32 = 36;
    const WORDS_DX: i32 = 70;
    const NAME_DY: i32 = 22;
    const GOAL_DY: i32 = 47;
    const WIDEST_WORDS: i32 = 280;
    let slide = 12 - age.min(NOTICE_TICKS.saturating_sub(age)).min(12) as i32;
    let plate = Rect::new(WIDTH - FROM_RIGHT + slide * slide * 3, TOP_Y, NOTICE_WIDTH, NOTICE_HEIGHT);
    draw_plate(plate, canvas);
    canvas.draw(medal(common, medals.into()), plate.x + MEDAL_DX, plate.centre().y);
    let goal = deed.goals()[usize::from(medals.clamp(1, 3)) - 1];
    let name = format!("{} {}", view.tr(&format!("deed-{}", deed.id())), "I".repeat(medals.into()));
    canvas.text(&name, plate.x + WORDS_DX, plate.y + NAME_DY, THEME.text().color(GOLD).fit(WIDEST_WORDS));
    let what = format!("{}: {}", view.tr(&format!("deed-{}-what", deed.id())), view.text.number(goal.into()));
    canvas.text(&what, plate.x + WORDS_DX, plate.y + GOAL_DY, THEME.small_text().fit(WIDEST_WORDS));
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (world, effects) = (scene.world, &scene.game.effects);
    draw_ending(scene, canvas);
    let vitals = draw_vitals(scene, canvas);
    let hop = 6 - effects.paid.min(6) as i32;
    draw_wallet(&scene.art.common, world.purse.money(), hop, scene.view, canvas);
    if let Some(boss) = world.boss.filter(Boss::is_fighting) {
        draw_boss_bar(scene, &boss, vitals.right(), canvas);
    }
    if scene.view.attract {
        return;
    }
    if world.clock < TITLE_TICKS {
        let title = match world.level.stage {
            Some(stage) => format!("{} · {}", stage + 1, scene.view.tr(&format!("stage-{}", stage + 1))),
            None => world.level.title.clone(),
        };
        draw_banner(&title, BONE, world.clock.min(TITLE_TICKS - world.clock), canvas);
    }
    let note_height = if effects.note_left > 0 { draw_note(scene, canvas) } else { 0 };
    if let Some(notice) = effects.notices.first() {
        canvas.shifted(kit::ivec2(0, note_height), |canvas| {
            draw_medal_notice(&scene.art.common, *notice, effects.notice_age, scene.view, canvas);
        });
    }
}

/// Gives their plate.
fn draw_vitals(scene: &Scene, canvas: &mut Canvas) -> Rect {
    const BARE_ROUNDS_X: i32 = 36;
    const AMMO_WIDTH: i32 = 30;
    const FIRST_HEAD_X: i32 = 38;
    const ICON_SCALE: f32 = 0.66;
    const FIRST_POWER_X: i32 = 30;
    const POWER_PITCH: i32 = 36;
    const POWERS_Y: i32 = 76;
    const RELOAD_BAR_LIFT: i32 = 62;
    let (hero, gun, gear) = (&scene.world.hero, scene.world.gun, &scene.world.gear);
    let heads = i32::from(gear.max_health()) + i32::from(hero.powers.armour);
    let rounds_x = BARE_ROUNDS_X + heads * HEAD_PITCH;
    let plate = Rect::new(
        SIDE_MARGIN,
        PLATE_Y,
        rounds_x + i32::from(FULL_ROUNDS) * ROUND_PITCH + AMMO_WIDTH,
        PLATE_HEIGHT,
    );
    draw_plate(plate, canvas);
    for head in 0..heads {
        let name = match head {
            _ if head == i32::from(gear.max_health()) => "hud-head-armour",
            _ if head < i32::from(hero.health) => "hud-head",
            _ => "hud-head-empty",
        };
        let throb = if hero.health == 1 && head == 0 { (2.0 * sway(scene.seconds * 2.0)) as i32 } else { 0 };
        canvas.draw(scene.sprite(name), FIRST_HEAD_X + head * HEAD_PITCH, ROW_Y + throb);
    }
    let refilled = gun.reloading.min(RELOAD_TICKS) * u32::from(FULL_ROUNDS) / RELOAD_TICKS;
    for round in 0..FULL_ROUNDS {
        let x = rounds_x + i32::from(round) * ROUND_PITCH;
        canvas.draw(scene.sprite(if round < gun.rounds { "hud-round" } else { "hud-round-empty" }), x, ROW_Y);
        if u32::from(round) < refilled {
            canvas.draw_with(scene.sprite("hud-round"), x, ROW_Y, Paint::PLAIN.opacity(0.45));
        }
    }
    let mut icon = |id: &str, x: i32, y: i32| {
        let (sprite, at) = (scene.sprite(&format!("icon-{id}")), kit::ivec2(x, y).as_vec2());
        canvas.draw_turned(sprite, at, kit::Vec2::splat(ICON_SCALE), 0.0, Paint::PLAIN);
    };
    icon(gear.ammo.id(), plate.right() - 24, ROW_Y);
    let powers =
        [(hero.powers.rapid, "rapid"), (hero.powers.spread, "spread"), (hero.powers.magnet, "magnet")];
    for (slot, (_, id)) in (0..).zip(powers.into_iter().filter(|(has, _)| *has)) {
        icon(id, FIRST_POWER_X + slot * POWER_PITCH, POWERS_Y);
    }
    if gun.rounds == 0 && scene.world.phase == Phase::Playing {
        let over = (scene.hero_at() - scene.window.min).as_ivec2();
        let bar = Rect::around(over.x, over.y - RELOAD_BAR_LIFT, 34, 6);
        canvas.fill(bar, INK);
        canvas.fill(
            Rect { w: (32 * gun.reloading.min(RELOAD_TICKS) / RELOAD_TICKS) as i32, ..bar.inset(1) },
            GOLD,
        );
    }
    plate
}

/// Between his health and his money, since an arena's floor and its traps are at the screen's foot.
fn draw_boss_bar(scene: &Scene, boss: &Boss, from_x: i32, canvas: &mut Canvas) {
    const SKULL_ROOM: i32 = 44;
    const BAR_HEIGHT: i32 = 20;
    const NAME_LIFT: i32 = 12;
    let name = scene.view.tr(&format!("boss-{}", boss.kind.id()));
    let bar = Rect::new(from_x + SKULL_ROOM, ROW_Y, BOSS_BAR_END - from_x - SKULL_ROOM, BAR_HEIGHT);
    let left = (bar.w - 8) * i32::from(boss.health.min(boss.kind.health())) / i32::from(boss.kind.health());
    draw_plate(bar, canvas);
    canvas.gradient(Rect { w: left, ..bar.inset(4) }, BLOOD.mix(BONE, 0.25), BLOOD.mix(INK, 0.2));
    canvas.draw(scene.sprite("hud-skull"), bar.x - 6, bar.centre().y);
    canvas.text(&name, bar.centre().x, bar.y - NAME_LIFT, outlined(15, BONE).centred());
    if boss.stance == Stance::Roar {
        draw_banner(&name, BLOOD.mix(BONE, 0.2), boss.age, canvas);
    }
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

/// Over the highest jump, since at the screen's foot it would hide the floor below. Gives the height it takes.
fn draw_note(scene: &Scene, canvas: &mut Canvas) -> i32 {
    const MOST_LINES: usize = 5;
    const PAPER: Color = Color::hex(0xe9d5a6);
    const MARGINS: i32 = 38;
    const WIDEST: i32 = 740;
    const NARROWEST: i32 = 380;
    const TOP: i32 = 78;
    let level = &scene.world.level;
    let words = level.stage.map_or(level.note.clone(), |stage| scene.view.tr(&format!("note-{}", stage + 1)));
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
    height + MARGINS
}

fn draw_ending(scene: &Scene, canvas: &mut Canvas) {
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
