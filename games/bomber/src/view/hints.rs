//! Teaching by play: who is who, and each key and each new Monster where it first matters.

use kit::{Canvas, Color, HEIGHT, Rect, Style, Vec2, draw_key, ticks, vec2};

use super::camera::{CAPTION_TOP, WINDOW};
use super::cards;
use super::palette::{CREAM, INK, THEME, color_of, font, plain, team_badge};
use super::scene::{MIDDLE_X, Scene};
use crate::controls::{BOMB, DETONATE};
use crate::rules::{
    Battle, Block, Boss, Cap, Contest, Decor, Direction, Floor, Game, Kind, Mode, Phase, Powerup, Rotation,
    Tile,
};
use crate::stages::{RANDOM, STORY};

const MARKER: Style = plain(12, INK).centred();
const MARKED_TURNS: u32 = ticks(3.0);
const NEWCOMER_TURNS: u32 = ticks(8.0);
/// Counted in those.
const RIDDLE_HELP_PLACE: u32 = 10;
const TAUNT_TURNS: u32 = ticks(4.0);
const CAPTION_Y: i32 = (CAPTION_TOP + HEIGHT) / 2;
/// The stage in which the campaign first shows each Monster.
const NEWCOMERS: [(&str, Kind); 15] = [
    ("1-2", Kind::Frog),
    ("1-3", Kind::Wasp),
    ("1-4", Kind::Ant),
    ("2-1", Kind::Crab),
    ("2-2", Kind::Piranha),
    ("2-4", Kind::Anteater),
    ("3-1", Kind::Ghost),
    ("3-1", Kind::Bat),
    ("3-2", Kind::Armadillo),
    ("3-3", Kind::Beetle),
    ("4-1", Kind::Mask),
    ("4-1", Kind::Firefly),
    ("5-1", Kind::Tumbleweed),
    ("5-2", Kind::Cactus),
    ("6-1", Kind::Cloud),
];

/// Over each person at the start and after a respawn; with teams, a letter over everyone, always.
pub(super) fn draw_markers(scene: &Scene, canvas: &mut Canvas) {
    const BOUNCE_PIXELS: f32 = 2.5;
    const BOUNCE_SECONDS: f32 = 0.6;
    const TIP_LIFT: f32 = 58.0;
    const HIGHEST_TIP_Y: i32 = 24;
    let game = scene.game;
    for (index, (seat, character)) in game.seats.iter().zip(&game.field.characters).enumerate() {
        let is_new = game.field.turn < MARKED_TURNS || character.grace > 0 || !seat.has_walked;
        let (text, color, bounce) = match team_badge(seat.team) {
            _ if !character.is_alive() || game.field.is_decided => continue,
            _ if seat.brain.is_none() && is_new => (
                cards::holder(scene, index),
                color_of(seat.animal),
                BOUNCE_PIXELS * scene.sway(BOUNCE_SECONDS, 0.0),
            ),
            (letter, color) if scene.has_teams() => (letter.to_owned(), color, 0.0),
            _ => continue,
        };
        let tip = scene.feet(&character.body) + scene.scroll + scene.up(TIP_LIFT) + Vec2::Y * bounce;
        if scene.camera.follows.is_none() || WINDOW.contains(tip.as_ivec2()) {
            let style = scene.view.legible(MARKER);
            let top = if scene.camera.follows.is_some() && style != MARKER { WINDOW.y } else { 0 };
            let tip = tip.with_y(tip.y.max((top + HIGHEST_TIP_Y + growth(style)) as f32));
            canvas.scrolled(tip, |canvas| draw_marker(&text, style, color, canvas));
        }
    }
}

/// How much higher a marker is than on a large screen.
fn growth(style: Style) -> i32 {
    style.font.cap_height() - MARKER.font.cap_height()
}

/// With its tip at zero.
fn draw_marker(text: &str, style: Style, color: Color, canvas: &mut Canvas) {
    const PILL_LIFT: i32 = 14;
    const PILL_MARGINS: i32 = 12;
    const PILL_HEIGHT: i32 = 16;
    let y = -PILL_LIFT - growth(style) / 2;
    let pill = Rect::around(0, y, style.font.width(text) + PILL_MARGINS, PILL_HEIGHT + growth(style));
    let point = |size: f32| [vec2(-size, -7.0), vec2(size, -7.0), vec2(0.0, size - 7.0)];
    canvas.rounded(pill.inset(-2), 8, INK);
    canvas.triangle(point(8.0), INK);
    canvas.rounded(pill, 6, color);
    canvas.triangle(point(5.0), color);
    canvas.text(text, 0, y, style);
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    if matches!(scene.game.phase, Phase::Play | Phase::Collect)
        && let Some((keys, text)) = key_hint(scene).or_else(|| advice(scene).map(|text| (Vec::new(), text)))
    {
        draw_caption(&keys, &text, canvas);
    }
}

pub(super) fn draw_caption(keys: &[&str], text: &str, canvas: &mut Canvas) {
    const KEY_GAP: i32 = 5;
    const WIDEST_TEXT: i32 = 560;
    const PLATE_MARGINS: i32 = 26;
    const PLATE_HEIGHT: i32 = HEIGHT - CAPTION_TOP;
    let font = font(14);
    let width = keys.iter().map(|key| THEME.key_width(key) + KEY_GAP).sum::<i32>()
        + font.width(text).min(WIDEST_TEXT);
    canvas.rounded(
        Rect::around(MIDDLE_X, CAPTION_Y, width + PLATE_MARGINS, PLATE_HEIGHT),
        12,
        INK.alpha(0.92),
    );
    let mut x = MIDDLE_X - width / 2 - 2;
    for key in keys {
        x += draw_key(canvas, key, x, CAPTION_Y - 1, &THEME) + KEY_GAP;
    }
    canvas.text(text, x + 2, CAPTION_Y, plain(14, CREAM).fit(WIDEST_TEXT));
}

/// The first key that a person at this machine has yet to use.
fn key_hint<'a>(scene: &Scene<'a>) -> Option<(Vec<&'a str>, String)> {
    let (game, view) = (scene.game, scene.view);
    if game.is_watched() {
        let index = scene.people_here().next()?;
        return Some((vec![view.seat_key(index, BOMB)], view.tr("hint-fast-forward")));
    }
    if game.field.awaits_a_person() {
        return Some((vec![view.seat_key(scene.people_here().next()?, BOMB)], view.tr("hint-straggler")));
    }
    scene.people_here().find_map(|index| {
        let (seat, character) = (&game.seats[index], &game.field.characters[index]);
        let has_remote = game.field.bombs_of(index).any(|bomb| bomb.is_remote);
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Direction::button);
        let (buttons, text) = match (seat.has_walked, seat.has_laid) {
            _ if character.rider.is_some_and(|rider| rider.reload == 0) => {
                ([BOMB].as_slice(), view.tr("hint-ride"))
            }
            _ if !character.is_alive() => return None,
            (false, _) => (ways.as_slice(), view.tr("hint-walk")),
            (true, false) if game.field.boss().is_none() => ([BOMB].as_slice(), view.tr("hint-lay")),
            _ if has_remote && !seat.has_detonated => ([DETONATE].as_slice(), view.tr("hint-detonate")),
            _ => {
                let (powerup, _) = seat.lesson?;
                let buttons: &[_] = match powerup {
                    Powerup::Punch | Powerup::Remote | Powerup::Ema | Powerup::Goat | Powerup::Jabuti => {
                        &[DETONATE]
                    }
                    Powerup::Glove | Powerup::Line => &[BOMB],
                    _ => &[],
                };
                (buttons, view.tr(&format!("power-{}-use", powerup.id())))
            }
        };
        let text = if scene.people_here().count() > 1 {
            format!("{}: {text}", cards::holder(scene, index))
        } else {
            text
        };
        Some((buttons.iter().map(|button| view.seat_key(index, *button)).collect(), text))
    })
}

fn advice(scene: &Scene) -> Option<String> {
    let (game, view, field) = (scene.game, scene.view, &scene.game.field);
    let story = match &game.mode {
        Mode::Story(story) => story,
        Mode::Battle(battle) => return battle_advice(scene, battle),
    };
    if let Some(boss) = field.boss().and_then(|boss| boss.boss) {
        let line = |part: &str| {
            let [name, line] = ["", part].map(|part| view.tr(&format!("boss-{}{part}", boss.world.id())));
            Some(format!("{name}: {line}"))
        };
        if boss.health == 0 {
            return None;
        }
        if field.turn < TAUNT_TURNS {
            return line("-taunt");
        }
        return match boss.health {
            Boss::FULL_HEALTH if boss.is_winded() => Some(view.tr("hint-winded")),
            _ if boss.is_at_home && boss.is_in_new_phase() && !boss.is_winded() => {
                Some(view.tr(&format!("boss-{}-opening-{}", boss.world.id(), boss.phase())))
            }
            Boss::FULL_HEALTH => Some(view.tr("hint-guarded")),
            _ => None,
        };
    }
    if game.phase == Phase::Collect {
        let is_in_sight = |tile: &Tile| {
            tile.exposed().is_some()
                || tile.treasure.is_some() && tile.block == Block::None && tile.floor != Floor::Grass
        };
        return (field.grid.count(is_in_sight) > 0).then(|| view.tr("hint-collect"));
    }
    if story.stage == 0 && story.own_title.is_none() && field.turn < 4 * NEWCOMER_TURNS {
        let me = field.characters[0].body.cell;
        let is_exposed = field.bombs.iter().any(|bomb| {
            me == bomb.body.cell
                || me.way_to(bomb.body.cell).is_some() && me.distance(bomb.body.cell) <= bomb.strength.into()
        });
        return Some(if is_exposed { view.tr("hint-hide") } else { view.tr("hint-goal") });
    }
    if story.is_campaign && scene.people_here().any(|seat| meets_the_limit(game, seat)) {
        return Some(view.tr("hint-limit"));
    }
    // The stage's idea, and then each Monster that is new in it.
    let (id, place) = (STORY[story.stage], field.turn / NEWCOMER_TURNS);
    if story.own_title.is_some() || story.stage == 0 {
        return None;
    }
    // In a riddle it comes back now and then, with more help.
    if field.setting.goal.is_riddle() && place >= RIDDLE_HELP_PLACE && place % 2 == 0 {
        return Some(format!("help-{id}")).filter(|help| view.text.has(help)).map(|help| view.tr(&help));
    }
    if place == 0 {
        return Some(format!("idea-{id}")).filter(|idea| view.text.has(idea)).map(|idea| view.tr(&idea));
    }
    let (_, kind) = NEWCOMERS.into_iter().filter(|(stage, _)| *stage == id).nth(place as usize - 1)?;
    let [name, habit] = ["", "-habit"].map(|part| view.tr(&format!("monster-{}{part}", kind.id())));
    Some(format!("{name}: {habit}"))
}

/// Whether the world's limit spoils a Powerup that the seat is near or has just taken.
fn meets_the_limit(game: &Game, seat: usize) -> bool {
    const NEAR_CELLS: i32 = 2;
    let (field, character) = (&game.field, &game.field.characters[seat]);
    let is_capped = |powerup: Powerup| {
        let more = character.powers.with(powerup);
        character.cap.limit(more) != Cap::FULL.limit(more)
    };
    let has_taken_one = game.effects.particles.live.iter().any(|label| matches!(label.kind, Decor::Spare));
    let mut near = field.grid.cells().filter(|cell| cell.distance(character.body.cell) <= NEAR_CELLS);
    has_taken_one && Powerup::all().into_iter().any(is_capped)
        || near.any(|cell| field.grid.tile(cell).exposed().is_some_and(is_capped))
}

/// How the contest is won, or else the arena's gimmick.
fn battle_advice(scene: &Scene, battle: &Battle) -> Option<String> {
    let (field, view) = (&scene.game.field, scene.view);
    let gimmick = format!("gimmick-{}", battle.arena);
    match battle.rules.contest {
        _ if field.turn >= NEWCOMER_TURNS || battle.round > 1 && battle.rules.rotation == Rotation::Same => {
            None
        }
        Contest::Last => (!battle.is_own_map && battle.arena != RANDOM && view.text.has(&gimmick))
            .then(|| view.tr(&gimmick)),
        contest => Some(view.tr(&format!("contest-{}-rule", contest.id()))),
    }
}
