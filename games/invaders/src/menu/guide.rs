//! The pages that show each enemy, with its points and its rule, and each weapon.

use kit::pixel_art::ZOOM;
use kit::{Clock, Color, Pick, Rect, Ui, ivec2};

use super::scoring;
use super::screen::{Screen, Step};
use crate::rules::{BONUS_POINTS, Hue, Kind, Weapon};
use crate::view::palette::{GOLD, INK, RED, Ramp, SLATE, STEEL, THEME, bold, ramp_of, small};
use crate::view::{self, Art, MIDDLE_X, Sky};

const HEADING_Y: i32 = 36;
const FIRST_CARD: Rect = Rect::new(20, 74, 454, 110);
const CARD_GAP: i32 = 12;
const BONUS_CARD: Rect = Rect::new(20, 440, 920, 52);
const PORTRAIT_WIDTH: i32 = 96;
const PADDING: i32 = 14;
const CARDS_IN_A_COLUMN: i32 = 3;
const NAME_DY: i32 = 19;
const ATTACK_DY: i32 = 41;
/// Three of enemies, and one of weapons.
const PAGES: usize = 4;
const MOST_DAMAGE: u8 = 3;

pub(super) fn show(page: &mut usize, art: &Art, ui: &mut Ui) -> Option<Step> {
    let clock = Clock::new(ui.tick, 1.0);
    view::draw_scenery(art, Sky::Rings, clock, ui.canvas);
    let kinds = Kind::ALL.chunks(2 * CARDS_IN_A_COLUMN as usize).nth(*page);
    let heading = if kinds.is_some() { ui.tr("guide-enemies") } else { ui.tr("guide-weapons") };
    ui.canvas.draw(&art.heading(&heading, GOLD), MIDDLE_X, HEADING_Y);
    let cards = (0..).map(|place| {
        let (column, row) = (place % 2, place / 2);
        FIRST_CARD.shifted(column * (FIRST_CARD.w + CARD_GAP), row * (FIRST_CARD.h + CARD_GAP))
    });
    match kinds {
        Some(kinds) => {
            kinds.iter().zip(cards).for_each(|(&kind, card)| draw_enemy_card(kind, card, art, clock, ui))
        }
        None => {
            Weapon::ALL
                .into_iter()
                .zip(cards)
                .for_each(|(weapon, card)| draw_weapon_card(weapon, card, art, clock, ui));
            scoring::draw(art, clock, ui);
        }
    }
    if *page == 0 {
        draw_bonus_card(art, clock, ui);
    }

    let label = ui.tr_with("guide-next", &[("page", (*page + 1).into()), ("pages", PAGES.into())]);
    let goes_on = ui.foot_button(&ui.view.prompts.confirm, &label, &THEME) || ui.nav.confirm;
    let step = if goes_on { 1 } else { ui.nav.step.x };
    if step != 0 {
        *page = Pick { row: 0, step }.cycle(*page, PAGES);
        ui.cues.sound("ui-move");
    }
    ui.back_button(&THEME).then_some(Step::Turn(Screen::Title))
}

fn draw_weapon_card(weapon: Weapon, card: Rect, art: &Art, clock: Clock, ui: &mut Ui) {
    const ICON_PITCH: i32 = 54;
    const ICONS_LIFT: i32 = 22;
    let ramp = ramp_of(Hue::Weapon(weapon));
    let (portrait, words) = draw_card(card, ramp, ui);
    ui.canvas.clipped(portrait, |canvas| {
        view::draw_capsule(art, weapon, portrait.centre().as_vec2(), clock, canvas)
    });
    let [name, about] = ["", "-about"].map(|part| ui.tr(&format!("weapon-{}{part}", weapon.id())));
    ui.canvas.text(&name, words.x, card.y + NAME_DY, bold(ramp));
    let rounds = ui.tr_with("weapon-rounds", &[("rounds", weapon.rounds().into())]);
    ui.canvas.text(&rounds, words.right(), card.y + NAME_DY, bold(GOLD).right());
    ui.canvas.text(&about, words.x, card.y + ATTACK_DY, small(Color::WHITE).as_typed().fit(words.w));
    let droppers = Kind::ALL
        .into_iter()
        .filter(|&kind| kind.weapon() == weapon && !matches!(kind, Kind::Saucer | Kind::Mimic));
    for (kind, x) in droppers.zip((words.x + ICON_PITCH / 2..).step_by(ICON_PITCH as usize)) {
        ui.canvas.draw(art.frame(kind.id(), clock.frame(1.0, 0.0)), x, card.bottom() - ICONS_LIFT);
    }
}

fn draw_enemy_card(kind: Kind, card: Rect, art: &Art, clock: Clock, ui: &mut Ui) {
    const ENEMY_DY: i32 = 28;
    const MUZZLE_DY: f32 = 16.0;
    const FLIGHT_PIXELS: f32 = 62.0;
    const FLIGHT_SECONDS: f32 = 1.6;
    const RULE_DY: i32 = 59;
    const LINE_PITCH: i32 = 16;
    const DAMAGE_LIFT: i32 = 15;
    let ramp = ramp_of(Hue::Enemy(kind));
    let (portrait, words) = draw_card(card, ramp, ui);
    let enemy =
        ivec2(portrait.centre().x, if kind.has_shot() { portrait.y + ENEMY_DY } else { portrait.centre().y })
            .as_vec2();
    let shot = enemy
        + kit::Vec2::Y * (MUZZLE_DY + FLIGHT_PIXELS * clock.cycle(FLIGHT_SECONDS, 0.3 * kind as u8 as f32));
    if kind.has_shot() {
        ui.canvas.clipped(portrait, |canvas| view::draw_shot_head(art, kind, shot, clock, canvas));
        draw_damage(kind.damage(), words.right(), card.bottom() - DAMAGE_LIFT, ui);
    }
    view::draw_enemy(art, kind, clock.frame(1.0, 0.0), enemy, ui.canvas);

    let [name, attack, rule] =
        ["", "-attack", "-rule"].map(|part| ui.tr(&format!("enemy-{}{part}", kind.id())));
    ui.canvas.text(&name, words.x, card.y + NAME_DY, bold(ramp));
    draw_points(&kind.points().to_string(), words.right(), card.y + NAME_DY, ui);
    ui.canvas.text(&attack, words.x, card.y + ATTACK_DY, small(ramp.light).fit(words.w));
    for (line, text) in (0..).zip(THEME.small_font.wrap(&rule, words.w)) {
        ui.canvas.text(&text, words.x, card.y + RULE_DY + LINE_PITCH * line, small(Color::WHITE).as_typed());
    }
}

fn draw_damage(damage: u8, right: i32, y: i32, ui: &mut Ui) {
    const PIP_SIDE: i32 = 10;
    const PIP_PITCH: i32 = 12;
    let left = right - i32::from(MOST_DAMAGE) * PIP_PITCH;
    let label = format!("{} {damage}", ui.tr("enemy-damage"));
    ui.canvas.text(&label, left - 4, y, small(STEEL.light).right());
    for pip in 0..MOST_DAMAGE {
        let place = Rect::new(left + ZOOM + i32::from(pip) * PIP_PITCH, y - 4, PIP_SIDE, PIP_SIDE);
        ui.canvas.fill(place, if pip < damage { GOLD.base } else { SLATE });
    }
}

fn draw_bonus_card(art: &Art, clock: Clock, ui: &mut Ui) {
    let (portrait, words) = draw_card(BONUS_CARD, RED, ui);
    ui.canvas.clipped(portrait, |canvas| {
        view::draw_bonus_ship(art, portrait.centre().as_vec2(), 0.0, clock, canvas)
    });
    let y = words.centre().y;
    ui.canvas.text(&ui.tr("enemy-bonus"), words.x, y, bold(RED));
    ui.canvas.text(&ui.tr("enemy-bonus-rule"), words.centre().x, y, small(Color::WHITE).centred());
    let [least, .., most] = BONUS_POINTS;
    draw_points(&format!("{least}-{most}"), words.right(), y, ui);
}

fn draw_points(points: &str, right: i32, y: i32, ui: &mut Ui) {
    ui.canvas.text(&ui.tr_with("enemy-points", &[("points", points.into())]), right, y, bold(GOLD).right());
}

/// An empty card. Gives the places of its picture and of its words.
fn draw_card(card: Rect, ramp: Ramp, ui: &mut Ui) -> (Rect, Rect) {
    let inside = card.inset(ZOOM);
    let portrait = Rect { w: PORTRAIT_WIDTH, ..inside };
    THEME.plate(ui.canvas, card.inset(-ZOOM), INK);
    THEME.plate(ui.canvas, card, ramp.dark);
    ui.canvas.fill(inside, THEME.panel);
    ui.canvas.gradient(portrait, INK, INK.mix(ramp.dark, 0.45));
    (
        portrait,
        Rect::new(portrait.right() + PADDING, inside.y, inside.w - PORTRAIT_WIDTH - 2 * PADDING, inside.h),
    )
}
