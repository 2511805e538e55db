//! A seat's card: who it is, its wins or lives, and its Powerups.

use std::fmt::Display;

use kit::{Canvas, Color, IVec2, Paint, Rect, ivec2};

use super::art::Card;
use super::palette::{CREAM, DIM, GOLD, INK, color_of, font, plain, team_badge};
use super::scene::Scene;
use crate::rules::{Character, Life, Mode, Powerup};

const COUNTED: [Powerup; 3] = [Powerup::Speed, Powerup::Bombs, Powerup::Strength];
/// Places for the other Powerups.
const SPECIAL_SLOTS: i32 = 6;
/// More than this many trophies or hearts are shown as a number.
const MOST_IN_A_ROW: u8 = 4;
/// Pixels.
const WIDEST_TAG_TEXT: i32 = 66;
const OUT: Paint = Paint::PLAIN.tint(INK, 0.6);

impl Card {
    pub(super) fn of(scene: &Scene, seat: usize, is_large: bool) -> Self {
        let (held, character) = (&scene.game.seats[seat], &scene.game.field.characters[seat]);
        Self {
            is_large,
            animal: held.animal,
            holder: holder(scene, seat),
            team: scene.has_teams().then_some(held.team),
            tally: tally(scene, seat),
            powers: character.powers,
            is_alive: character.is_alive(),
            is_out: character.lives == 0,
            is_cursed: character.curse.is_some(),
            bob: if is_large { bob(scene, character) } else { 0 },
        }
    }
}

/// Pixels by which a portrait has sunk.
fn bob(scene: &Scene, character: &Character) -> i32 {
    const BOB_SECONDS: f32 = 1.6;
    const SUNK_PIXELS: i32 = 8;
    if character.is_alive() { (1.0 + scene.sway(BOB_SECONDS, 0.0)).round() as i32 } else { SUNK_PIXELS }
}

/// A word on a dark pill, with its right edge at `right`.
pub fn draw_tag(canvas: &mut Canvas, text: &str, right: i32, y: i32, color: Color) -> Rect {
    const MARGINS: i32 = 14;
    const HEIGHT: i32 = 17;
    let width = font(12).width(text).min(WIDEST_TAG_TEXT) + MARGINS;
    let pill = Rect::new(right - width, y - 8, width, HEIGHT);
    canvas.rounded(pill, 8, INK);
    canvas.text(text, pill.centre().x, y, plain(12, color).centred().fit(WIDEST_TAG_TEXT));
    pill
}

/// `P1`, a person's name online, or a bot's skill.
pub(super) fn holder(scene: &Scene, seat: usize) -> String {
    match (&scene.game.seats[seat].brain, scene.game.names().get(seat)) {
        (Some(brain), _) => scene.view.tr(&format!("skill-{}", brain.skill.id())),
        (None, Some(name)) if !name.is_empty() => name.clone(),
        (None, _) => scene.view.tr_with("seat-person", &[("number", (seat + 1).into())]),
    }
}

/// The icon, the word, how many are held, and how many there is room for.
fn tally(scene: &Scene, seat: usize) -> (&'static str, String, u8, u8) {
    match &scene.game.mode {
        Mode::Battle(battle) => {
            ("trophy", scene.view.tr("hud-wins"), scene.game.seats[seat].wins, battle.rules.wins_needed())
        }
        Mode::Story(_) => {
            let lives = scene.game.field.characters[seat].lives;
            ("heart", scene.view.tr("hud-lives"), lives, lives.max(3))
        }
    }
}

/// What the card of a person at this machine tells, for a phone.
pub(super) fn count(scene: &Scene, seat: usize, canvas: &mut Canvas) {
    let ((_, word, count, _), powers) = (tally(scene, seat), scene.game.field.characters[seat].powers);
    let [speed, bombs, strength] = COUNTED.map(|powerup| powers.level(powerup));
    scene.view.count_as(&word, &count, canvas);
    scene.view.count("hud-powers", &format_args!("{speed}·{bombs}·{strength}"), canvas);
}

/// All that any seat's card tells, for a phone.
pub(super) fn tell(scene: &Scene, seat: usize, canvas: &mut Canvas) {
    let (view, ui, held) = (scene.view, &scene.art.ui, &scene.game.seats[seat]);
    let (character, (icon, word, count, _)) = (&scene.game.field.characters[seat], tally(scene, seat));
    let team = if scene.has_teams() { format!(" · {}", team_badge(held.team).0) } else { String::new() };
    view.topic(&format!("{} · {}{team}", held.animal.name(), holder(scene, seat)), canvas);
    let mut tell =
        |words: &dyn Display, icon: &str| view.detail(words, Some((ui.sprite(icon), Paint::PLAIN)), canvas);
    if character.lives == 0 {
        tell(&"", "skull");
    }
    tell(&format_args!("{word} {count}"), icon);
    for powerup in COUNTED {
        tell(&character.powers.level(powerup), &format!("icon-{}", powerup.id()));
    }
    specials(character).for_each(|powerup| tell(&"", &format!("icon-{}", powerup.id())));
}

/// The Powerups that it holds and that have no figure.
fn specials(character: &Character) -> impl Iterator<Item = Powerup> {
    Powerup::all().into_iter().rev().filter(|powerup| {
        character.powers.level(*powerup) > 0 && !COUNTED.contains(powerup)
            || *powerup == Powerup::Curse && character.curse.is_some()
    })
}

pub(super) fn draw_large(scene: &Scene, seat: usize, canvas: &mut Canvas) {
    const PORTRAIT_WINDOW: Rect = Rect::new(0, -20, 164, 124);
    const PORTRAIT_X: i32 = 82;
    const PORTRAIT_Y: i32 = 100;
    const NAME_X: i32 = 10;
    const NAME_Y: i32 = 111;
    const TAG_RIGHT_X: i32 = 157;
    const BADGE: IVec2 = ivec2(20, 22);
    const SKULL: IVec2 = ivec2(142, 24);
    const WORD_X: i32 = 15;
    const TALLY_Y: i32 = 145;
    const ICON_X: i32 = 112;
    const COUNT_X: i32 = 138;
    const POWERS_Y: i32 = 182;
    let (ui, character) = (&scene.art.ui, &scene.game.field.characters[seat]);
    let animal = scene.game.seats[seat].animal;
    let part = |name: &str| ui.sprite(&format!("{name}-{}", animal.id()));
    let paint = if character.life == Life::Alive { Paint::PLAIN } else { OUT };
    canvas.draw(part("card"), 0, 0);
    let bob = bob(scene, character);
    canvas.clipped(PORTRAIT_WINDOW, |canvas| {
        canvas.draw_with(
            ui.sprite(&format!("{}-portrait", animal.id())),
            PORTRAIT_X,
            PORTRAIT_Y + bob,
            paint,
        );
    });
    canvas.draw(part("plate"), 0, 0);
    canvas.text(animal.name(), NAME_X, NAME_Y, plain(17, INK));
    draw_tag(canvas, &holder(scene, seat), TAG_RIGHT_X, NAME_Y, color_of(animal));
    draw_standing(scene, seat, BADGE, SKULL, canvas);

    let (icon, word, count, room) = tally(scene, seat);
    let is_long = room > MOST_IN_A_ROW - 1;
    if room != MOST_IN_A_ROW {
        canvas.text(&word, WORD_X, TALLY_Y, plain(12, DIM).fit(if is_long { 80 } else { 58 }));
    }
    if room > MOST_IN_A_ROW {
        canvas.draw(ui.sprite(icon), ICON_X, TALLY_Y);
        canvas.text(&count.to_string(), COUNT_X, TALLY_Y, plain(18, CREAM).centred());
    } else {
        for place in 0..room {
            let name = if place < count { icon.to_owned() } else { format!("{icon}-empty") };
            let x = if is_long { 40 + 28 * i32::from(place) } else { 139 - 26 * i32::from(room - 1 - place) };
            canvas.draw(ui.sprite(&name), x, TALLY_Y);
        }
    }
    draw_powers(scene, character, POWERS_Y, canvas);
}

pub(super) fn draw_small(scene: &Scene, seat: usize, canvas: &mut Canvas) {
    const FACE_X: i32 = 27;
    const MIDDLE_Y: i32 = 25;
    const WORDS_X: i32 = 52;
    const NAME_Y: i32 = 17;
    const HOLDER_Y: i32 = 33;
    const TALLY: Rect = Rect::new(112, 10, 46, 30);
    const ICON_X: i32 = 127;
    const COUNT_X: i32 = 148;
    const BADGE: IVec2 = ivec2(6, 6);
    const SKULL: IVec2 = ivec2(38, 36);
    const POWERS_Y: i32 = 66;
    let (ui, character) = (&scene.art.ui, &scene.game.field.characters[seat]);
    let animal = scene.game.seats[seat].animal;
    canvas.draw(ui.sprite(&format!("small-card-{}", animal.id())), 0, 0);
    let paint = if character.is_alive() { Paint::PLAIN } else { OUT };
    canvas.draw_with(ui.sprite(&format!("{}-face", animal.id())), FACE_X, MIDDLE_Y, paint);
    canvas.text(animal.name(), WORDS_X, NAME_Y, plain(14, INK));
    canvas.text(&holder(scene, seat), WORDS_X, HOLDER_Y, plain(12, INK).fit(58));
    let (icon, _, count, _) = tally(scene, seat);
    canvas.rounded(TALLY, 10, INK);
    canvas.draw(ui.sprite(icon), ICON_X, MIDDLE_Y);
    canvas.text(&count.to_string(), COUNT_X, MIDDLE_Y, plain(15, CREAM).centred());
    draw_standing(scene, seat, BADGE, SKULL, canvas);
    draw_powers(scene, character, POWERS_Y, canvas);
}

/// Its team's letter, and a skull once it is out.
fn draw_standing(scene: &Scene, seat: usize, badge: IVec2, skull: IVec2, canvas: &mut Canvas) {
    if scene.has_teams() {
        let (letter, color) = team_badge(scene.game.seats[seat].team);
        canvas.disc(badge.as_vec2(), 12.0, INK);
        canvas.disc(badge.as_vec2(), 10.0, color);
        canvas.text(letter, badge.x, badge.y, plain(14, INK).centred());
    }
    if scene.game.field.characters[seat].lives == 0 {
        canvas.draw(scene.art.ui.sprite("skull"), skull.x, skull.y);
    }
}

fn draw_powers(scene: &Scene, character: &Character, y: i32, canvas: &mut Canvas) {
    const FIRST_SLOT_X: i32 = 22;
    const SLOT_PITCH: usize = 28;
    const LEVEL_DY: i32 = 26;
    const SPECIALS_X: i32 = 104;
    const COLUMN_PITCH: i32 = 21;
    const ROW_PITCH: i32 = 25;
    let (art, powers) = (scene.art, character.powers);
    for (powerup, x) in COUNTED.into_iter().zip((FIRST_SLOT_X..).step_by(SLOT_PITCH)) {
        canvas.draw(art.ui.sprite("slot"), x, y);
        canvas.draw(art.ui.sprite(&format!("icon-{}", powerup.id())), x, y);
        let color = if character.gains(powerup) { CREAM } else { GOLD };
        canvas.text(&powers.level(powerup).to_string(), x, y + LEVEL_DY, plain(14, color).centred());
    }
    let mut held = specials(character);
    for place in 0..SPECIAL_SLOTS {
        let at = ivec2(SPECIALS_X + COLUMN_PITCH * (place % 3), y + ROW_PITCH * (place / 3));
        match held.next() {
            Some(powerup) => canvas.draw(art.mini.sprite(&format!("icon-{}", powerup.id())), at.x, at.y),
            None => canvas.rounded(Rect::around(at.x, at.y, 17, 17), 4, INK.alpha(0.55)),
        }
    }
}
