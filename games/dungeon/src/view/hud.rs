//! Health, ammunition and money, and a boss's bar.

use kit::{Canvas, Paint, Rect, Sheet, Style, TICKS_PER_SECOND, View, WIDTH, sway};

use super::palette::{BLOOD, BONE, GOLD, INK, ROT, THEME, font, outlined};
use super::scene::Scene;
use crate::rules::{Boss, FULL_ROUNDS, PHASES, Pattern, Phase, Stance};

const ROW_Y: i32 = 31;
const HEAD_PITCH: i32 = 35;
const ROUND_PITCH: i32 = 11;
/// The special shot is shown over his head for this long after a change.
const SWAP_TICKS: u8 = 50;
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

/// At the top right. `hop` lifts the coin, in pixels.
pub fn draw_wallet(common: &Sheet, money: u32, hop: i32, view: &View, canvas: &mut Canvas) {
    const BARE_WIDTH: i32 = 62;
    const LEAST_WIDTH: i32 = 110;
    const COIN_DX: i32 = 24;
    const PADDING: i32 = 14;
    // A phone repeats the words without the coin.
    let sign = if view.prompts.on_touch { "$ " } else { "" };
    let (text, style) =
        (format!("{sign}{}", view.text.number(money.into())), Style::new(font(22), BONE).right());
    let width = (style.font.width(&text) + BARE_WIDTH).max(LEAST_WIDTH);
    let plate = Rect::new(WIDTH - SIDE_MARGIN - width, PLATE_Y, width, PLATE_HEIGHT);
    draw_plate(plate, canvas);
    canvas.draw(common.sprite("hud-coin"), plate.x + COIN_DX, ROW_Y - hop);
    canvas.text(&text, plate.right() - PADDING, ROW_Y, style);
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (world, effects) = (scene.world, &scene.game.effects);

    let vitals = draw_vitals(scene, canvas);
    let hop = 6 - effects.paid.min(6) as i32;
    draw_wallet(&scene.art.common, world.purse.money(), hop, scene.view, canvas);
    let view = scene.view;
    view.count("hud-health", &format_args!("{}/{}", world.hero.health, world.gear.max_health()), canvas);
    view.count("hud-rounds", &world.gun.rounds, canvas);
    view.count("hud-money", &view.text.number(world.purse.money().into()), canvas);
    if let Some((ware, _)) = world.ware_at_hand() {
        view.count("hud-price", &ware.price(world.level.region), canvas);
    }
    if let Some(boss) = world.boss.filter(Boss::is_fighting) {
        draw_boss_bar(scene, &boss, vitals.right(), canvas);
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
    const SWAP_LIFT: i32 = 86;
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
    let reloaded = |full: u32| gun.reloading.min(gear.reload_ticks()) * full / gear.reload_ticks();
    let refilled = reloaded(FULL_ROUNDS.into());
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
    let over = (scene.hero_at() - scene.window.min).as_ivec2();
    if scene.game.effects.swapped < SWAP_TICKS {
        icon(gear.ammo.id(), over.x, over.y - SWAP_LIFT);
    }
    if gun.rounds == 0 && scene.world.phase == Phase::Playing {
        let bar = Rect::around(over.x, over.y - RELOAD_BAR_LIFT, 34, 6);
        canvas.fill(bar, INK);
        canvas.fill(Rect { w: reloaded(32) as i32, ..bar.inset(1) }, GOLD);
    }
    plate
}

/// Between his health and his money, since an arena's floor and its traps are at the screen's foot.
fn draw_boss_bar(scene: &Scene, boss: &Boss, from_x: i32, canvas: &mut Canvas) {
    const SKULL_ROOM: i32 = 44;
    const BAR_HEIGHT: i32 = 20;
    const NAME_LIFT: i32 = 12;
    const HINT_DY: i32 = 15;
    const HINT_HEIGHT: i32 = 24;
    const HINT_MARGINS: i32 = 18;
    let name = scene.view.tr(&format!("boss-{}", boss.kind.id()));
    let bar = Rect::new(from_x + SKULL_ROOM, ROW_Y, BOSS_BAR_END - from_x - SKULL_ROOM, BAR_HEIGHT);
    let left = (bar.w - 8) * i32::from(boss.health.min(boss.kind.health())) / i32::from(boss.kind.health());
    draw_plate(bar, canvas);
    canvas.gradient(Rect { w: left, ..bar.inset(4) }, BLOOD.mix(BONE, 0.25), BLOOD.mix(INK, 0.2));
    for phase in 1..PHASES as i32 {
        canvas.fill(Rect { x: bar.x + 3 + (bar.w - 8) * phase / PHASES as i32, w: 2, ..bar.inset(2) }, INK);
    }
    canvas.draw(scene.sprite("hud-skull"), bar.x - 6, bar.centre().y);
    canvas.text(&name, bar.centre().x, bar.y - NAME_LIFT, outlined(15, BONE).centred());
    scene.view.remark(&name, canvas);
    let is_on = boss.ends_its_round() && matches!(boss.stance, Stance::Warn | Stance::Attack);
    let (hint, color) = match (boss.stance, boss.closing_pattern()) {
        (Stance::Roar, _) => return,
        (Stance::Dazed, _) => ("hint-open".to_owned(), GOLD),
        (_, Pattern::Banquet) => ("hint-banquet".to_owned(), if is_on { ROT } else { THEME.dim }),
        _ => (format!("hint-{}", boss.kind.id()), if is_on { ROT } else { THEME.dim }),
    };
    let tally =
        if is_on && boss.asked() > 1 { format!("  {}/{}", boss.tally, boss.asked()) } else { String::new() };
    let (words, widest) = (scene.view.tr(&hint) + &tally, bar.w + 2 * SKULL_ROOM);
    scene.view.remark(&words, canvas);
    let (style, y) = (outlined(17, color).centred().fit(widest), bar.bottom() + HINT_DY);
    let width = style.font.width(&words).min(widest) + HINT_MARGINS;
    canvas.rounded(Rect::around(bar.centre().x, y, width, HINT_HEIGHT), HINT_HEIGHT / 2, INK.alpha(0.8));
    canvas.text(&words, bar.centre().x, y, style);
}
