//! A stage's cards: what is left to do, and how its medals stand.

use kit::{Canvas, Paint, Rect, TICKS_PER_SECOND, vec2};

use super::palette::{CREAM, DIM, GOLD, INK, THEME, clock_text, plain};
use super::scene::Scene;
use crate::rules::{Block, Floor, Goal, Kind, Tile, Treasure};

/// The sprites of the medals for time, for the secret and for no death.
pub const MEDALS: [&str; 3] = ["medal-time", "medal-secret", "medal-clean"];
const CARD_MIDDLE_X: i32 = 82;
const MOST_KINDS_SHOWN: usize = 8;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const PANEL: Rect = Rect::new(2, 2, 160, 176);
    const TITLE_Y: i32 = 22;
    const WORDS: Rect = Rect::new(12, 38, 140, 66);
    const ICON_X: i32 = 52;
    const FIGURE_X: i32 = 108;
    const ROW_Y: i32 = 134;
    let (field, ui) = (&scene.game.field, &scene.art.ui);
    let (goal, left) = (field.setting.goal, field.tally.left);
    // The sprite, how far its origin is from its middle, and the figure beside it.
    let (icon, offset, figure) = match goal {
        Goal::Clear => return draw_monsters(scene, canvas),
        Goal::Exit | Goal::Escape(_) if left == 0 => ("exit-open-0", (-20, -20), "!".to_owned()),
        Goal::Exit | Goal::Escape(_) => ("key", (0, 0), left.to_string()),
        Goal::Rescue => ("duckling-0", (0, 0), left.to_string()),
        Goal::Smash => ("skull", (0, 0), left.to_string()),
        Goal::Puzzle(_) => ("bomb-0", (0, 15), field.bombs_left().unwrap_or(0).to_string()),
        Goal::Beacons(_) => ("beacon-lit-0", (-20, -16), left.to_string()),
        Goal::Escort => {
            ("friend-0", (-14, 20), field.friend.as_ref().map_or(0, |friend| friend.hearts).to_string())
        }
        Goal::Survive(seconds) => {
            ("clock", (-14, 0), clock_text(u32::from(seconds).saturating_sub(field.turn / TICKS_PER_SECOND)))
        }
    };
    THEME.draw_card(canvas, PANEL);
    canvas.text(&scene.view.tr("hud-goal"), CARD_MIDDLE_X, TITLE_Y, plain(12, DIM).centred());
    let words = scene.view.tr_with(&format!("goal-{}", goal.id()), &[("left", left.into())]);
    scene.view.count("hud-goal", &figure, canvas);
    scene
        .view
        .remark(&if words.ends_with(':') { format!("{words} {figure}") } else { words.clone() }, canvas);
    canvas.paragraph(&words, WORDS, plain(13, CREAM).centred());
    match scene.art.tiles.get("idol").filter(|_| goal == Goal::Smash) {
        Some(idol) => canvas.draw(idol, ICON_X - scene.camera.cell / 2, ROW_Y - scene.camera.cell / 2),
        None => canvas.draw(ui.sprite(icon), ICON_X + offset.0, ROW_Y + offset.1),
    }
    canvas.text(&figure, FIGURE_X, ROW_Y, plain(28, GOLD).centred().fit(84));
    if goal == Goal::Escort {
        canvas.draw(ui.sprite("heart"), FIGURE_X - 26, ROW_Y);
    }
}

/// A medal is lit while it can still be won; the secret's, once it is found.
pub(super) fn draw_medals(scene: &Scene, seconds: u32, panel: Rect, canvas: &mut Canvas) {
    const MEDAL_PITCH: i32 = 40;
    let (Some(par), tally) = (scene.game.layout.par, scene.game.field.tally) else { return };
    THEME.draw_card(canvas, panel);
    let words = scene.view.tr_with("hud-par", &[("time", clock_text(par).into())]);
    scene.view.remark(&words, canvas);
    canvas.text(&words, panel.centre().x, panel.y + 16, plain(12, DIM).centred().fit(panel.w - 16));
    for ((place, name), is_lit) in
        (-1..).zip(MEDALS).zip([seconds <= par, tally.has_secret, tally.deaths == 0])
    {
        let name = if is_lit { name.to_owned() } else { format!("{name}-empty") };
        canvas.draw(scene.art.ui.sprite(&name), panel.centre().x + MEDAL_PITCH * place, panel.y + 43);
    }
}

/// How many are left, and of which kinds.
fn draw_monsters(scene: &Scene, canvas: &mut Canvas) {
    const PANEL_WIDTH: i32 = 160;
    const HEAD_HEIGHT: i32 = 80;
    const ROW_PITCH: i32 = 54;
    const TITLE_Y: i32 = 22;
    const SKULL_X: i32 = 60;
    const TOTAL_Y: i32 = 50;
    const TOTAL_X: i32 = 80;
    const LONE_X: i32 = 72;
    const FIRST_X: i32 = 36;
    const COLUMN_PITCH: i32 = 74;
    const FIRST_Y: i32 = 118;
    let (field, ui) = (&scene.game.field, &scene.art.ui);
    let is_in_stage = |kind: &Kind| scene.game.layout.monsters.iter().any(|(own, _)| own == kind);
    let kinds: Vec<_> = Kind::all().into_iter().filter(is_in_stage).take(MOST_KINDS_SHOWN).collect();
    let panel = Rect::new(2, 2, PANEL_WIDTH, HEAD_HEIGHT + ROW_PITCH * kinds.len().div_ceil(2) as i32);
    THEME.draw_card(canvas, panel);
    canvas.text(&scene.view.tr("hud-monsters"), CARD_MIDDLE_X, TITLE_Y, plain(12, DIM).centred().fit(144));
    scene.view.count("hud-monsters", &field.living_monsters().count(), canvas);
    scene.view.topic(&scene.view.tr("hud-monsters"), canvas);
    canvas.draw(ui.sprite("skull"), SKULL_X, TOTAL_Y);
    canvas.text(&field.living_monsters().count().to_string(), TOTAL_X, TOTAL_Y, plain(28, CREAM));
    for (place, kind) in (0..).zip(&kinds) {
        let is_alone = place as usize + 1 == kinds.len() && place % 2 == 0;
        let (x, y) = (
            if is_alone { LONE_X } else { FIRST_X + COLUMN_PITCH * (place % 2) },
            FIRST_Y + ROW_PITCH * (place / 2),
        );
        let left = field.living_monsters().filter(|monster| monster.kind == *kind).count();
        let (frame, paint) =
            if left > 0 { (scene.frame(5.0, 4), Paint::PLAIN) } else { (0, Paint::PLAIN.opacity(0.3)) };
        canvas.draw_with(ui.sprite(&format!("{}-{frame}", kind.id())), x, y, paint);
        scene.view.detail(&left, Some((ui.sprite(&format!("{}-0", kind.id())), Paint::PLAIN)), canvas);
        match left {
            0 => canvas.draw(ui.sprite("check"), x + 28, y - 8),
            _ => canvas.text(&left.to_string(), x + 32, y - 8, plain(15, GOLD).centred()),
        }
    }
}

/// At the edge of a Grid that scrolls, an arrow to each thing out of sight that the goal still needs.
pub(super) fn draw_pointers(scene: &Scene, canvas: &mut Canvas) {
    const MARGIN: i32 = 12;
    const SIZE: f32 = 9.0;
    /// Of Monsters, only the last few are pointed to.
    const LAST_MONSTERS: usize = 3;
    let (field, room) = (&scene.game.field, scene.camera.window().inset(MARGIN));
    if field.terms.is_battle() || field.is_decided {
        return;
    }
    let is_needed = |tile: Tile| {
        matches!(tile.treasure, Some(Treasure::Key | Treasure::Duckling))
            || matches!(tile.block, Block::Idol | Block::Beacon(false))
            || tile.floor == Floor::Exit && field.tally.left == 0 && field.friend.is_none()
    };
    let are_last = field.setting.goal == Goal::Clear && field.living_monsters().count() <= LAST_MONSTERS;
    let monsters = field.living_monsters().filter(|_| are_last).map(|monster| monster.body.cell);
    let friend = field.friend.iter().map(|friend| friend.body.cell);
    for cell in field.grid.find(is_needed).chain(monsters).chain(friend) {
        let place = scene.centre(cell);
        let edge =
            place.clamp(vec2(room.x as f32, room.y as f32), vec2(room.right() as f32, room.bottom() as f32));
        let way = (place - edge).normalize_or_zero();
        for (size, color) in
            [(SIZE + 4.0, INK), (SIZE, GOLD)].into_iter().filter(|_| place.distance(edge) > SIZE)
        {
            canvas.triangle(
                [way, (way.perp() - way) * 0.7, (-way.perp() - way) * 0.7].map(|to| edge + to * size),
                color,
            );
        }
    }
}
