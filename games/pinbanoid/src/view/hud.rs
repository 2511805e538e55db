//! The panels at the right: lives, stage and blocks left, and then the missions or the capsules in force.

use kit::pixel_art::{GOLD, GREEN, INK, PINK, RED, SLATE, STEEL, small};
use kit::{Canvas, Color, Font, Paint, Rect, Style, TICKS_PER_SECOND};

use super::art::{BLOCKS_PANEL, LIVES_PANEL, MISSIONS_PANEL, STAGE_PANEL, TITLE_HEIGHT, draw_panel};
use super::inserts;
use super::palette::{TEAL, THEME, digits};
use super::scene::Scene;
use crate::rules::{Arena, LESSON_TRIES, MOST_LIVES, PASSES_NEEDED};
use crate::stages::{Capsule, MISSIONS};

const BAR_NOTCHES: usize = 30;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const FIRST_LIFE_DX: i32 = 28;
    const LIFE_PITCH: i32 = 24;
    const FIGURE_DY: i32 = 40;
    const COUNT_DX: i32 = 38;
    const BAR_DX: i32 = 68;
    const NOTCH_PITCH: i32 = 6;
    const NOTCH_WIDTH: i32 = 4;
    const NOTCH_HEIGHT: i32 = 16;
    let (game, view) = (scene.game, scene.view);
    let arena = &game.arena;
    let (title, left, whole) = match (&arena.virus, arena.lesson) {
        (Some(virus), _) => {
            (view.tr("hud-virus"), virus.health().saturating_sub(virus.wounds).into(), virus.health().into())
        }
        (_, Some(lesson)) => (view.tr("hud-passes"), lesson.passes.into(), PASSES_NEEDED.into()),
        _ => {
            let title = if waits_for_mission(arena) { "hud-finish-mission" } else { "hud-blocks" };
            (view.tr(title), arena.blocks_left(), arena.layout.breakable_blocks())
        }
    };
    let lives = match game.other {
        Some(_) => view.tr_with("notice-player", &[("player", (game.player + 1).into())]),
        None => view.tr("hud-lives"),
    };
    let (counter, count) = match arena.lesson {
        Some(lesson) => ("hud-tries", usize::from(LESSON_TRIES.saturating_sub(lesson.tries))),
        None => ("hud-stage", game.round + 1),
    };
    view.count_as(&lives, &game.lives, canvas);
    view.count(counter, &count, canvas);
    view.count_as(&title, &left, canvas);
    for (panel, title) in [(LIVES_PANEL, lives), (STAGE_PANEL, view.tr(counter)), (BLOCKS_PANEL, title)] {
        draw_title(&title, panel, canvas);
    }
    for life in 0..MOST_LIVES {
        let paint = Paint::PLAIN.tint(SLATE, if life < game.lives { 0.0 } else { 1.0 });
        canvas.draw_with(
            scene.art.sprite("ball"),
            LIVES_PANEL.x + FIRST_LIFE_DX + LIFE_PITCH * i32::from(life),
            LIVES_PANEL.y + FIGURE_DY,
            paint,
        );
    }
    canvas.text(
        &format!("{count:02}"),
        STAGE_PANEL.centre().x,
        STAGE_PANEL.y + FIGURE_DY,
        digits(TEAL).centred(),
    );
    let (y, tones) = (BLOCKS_PANEL.y + FIGURE_DY, if arena.virus.is_some() { GREEN } else { PINK });
    canvas.text(&left.to_string(), BLOCKS_PANEL.x + COUNT_DX, y, digits(GOLD).centred());
    let lit = (left * BAR_NOTCHES).div_ceil(whole.max(1));
    for notch in 0..BAR_NOTCHES {
        let bar =
            Rect::new(BLOCKS_PANEL.x + BAR_DX + NOTCH_PITCH * notch as i32, y - 8, NOTCH_WIDTH, NOTCH_HEIGHT);
        canvas.fill(bar, if notch < lit { tones.base } else { SLATE });
        canvas.fill(Rect { h: 2, ..bar }, if notch < lit { tones.light } else { SLATE });
    }
    draw_missions(scene, canvas);
    draw_pickups(scene, canvas);
}

/// Whether every block that is left has yet to be brought by a mission.
fn waits_for_mission(arena: &Arena) -> bool {
    let mut left = arena.blocks.iter().filter(|block| block.must_be_cleared());
    !arena.is_clear() && left.all(|block| u16::from(block.seal) > arena.features.missions_done)
}

pub(super) fn draw_title(title: &str, panel: Rect, canvas: &mut Canvas) {
    const TITLE_DY: i32 = 13;
    canvas.text(
        title,
        panel.centre().x,
        panel.y + TITLE_DY,
        Style::new(Font::SmallCapitals(2), TEAL.light).centred(),
    );
}

/// Each with a lamp for every step. The title is the clock, when one runs.
fn draw_missions(scene: &Scene, canvas: &mut Canvas) {
    const MARGIN: i32 = 14;
    const FIRST_DY: i32 = 40;
    const ROW_PITCH: i32 = 22;
    const LAMP_PITCH: i32 = 10;
    let (game, view, features) = (scene.game, scene.view, scene.game.arena.features);
    let layout = &game.arena.layout;
    if layout.missions.is_empty() {
        return;
    }
    draw_panel(canvas, MISSIONS_PANEL, TITLE_HEIGHT);
    let seconds = |ticks: u32| [("seconds", ticks.div_ceil(TICKS_PER_SECOND).into())];
    let title = match (features.final_ticks, features.mission_ticks) {
        (0, 0) => view.tr("hud-missions"),
        (0, ticks) => view.tr_with("hud-hurry", &seconds(ticks)),
        (ticks, _) => view.tr_with("hud-final", &seconds(ticks)),
    };
    draw_title(&title, MISSIONS_PANEL, canvas);
    view.topic(&view.tr("hud-missions"), canvas);
    if features.final_ticks + features.mission_ticks > 0 {
        view.remark(&title, canvas);
    }
    let present = features.mission(layout).map_or(MISSIONS, |(index, _)| index);
    for (index, mission) in layout.missions.iter().enumerate() {
        let (number, theme) = (index + 1, game.stage.theme + 1);
        let name = match &*mission.title {
            _ if !game.is_own_map => view.tr(&format!("mission-{theme}-{number}")),
            "" => view.tr_with("hud-mission", &[("mission", number.into())]),
            title => title.to_owned(),
        };
        let (color, made) = match index.cmp(&present) {
            std::cmp::Ordering::Less => (GREEN.base, mission.steps.len()),
            std::cmp::Ordering::Equal => (GOLD.light, features.made.count()),
            std::cmp::Ordering::Greater => (STEEL.base, 0),
        };
        let lamp = inserts::lamp(scene, if index < present { GREEN } else { GOLD }, index <= present);
        view.detail(&format_args!("{name} {made}/{}", mission.steps.len()), Some(lamp), canvas);
        let y = MISSIONS_PANEL.y + FIRST_DY + ROW_PITCH * index as i32;
        let lamps_x = MISSIONS_PANEL.right() - MARGIN - LAMP_PITCH * mission.steps.len() as i32;
        let x = MISSIONS_PANEL.x + MARGIN;
        canvas.text(&name, x, y, small(color).as_typed().fit(lamps_x - x - 4));
        for step in 0..mission.steps.len() {
            let lamp = Rect::new(lamps_x + LAMP_PITCH * step as i32, y - 4, LAMP_PITCH - 2, LAMP_PITCH - 2);
            canvas.fill(lamp, color);
            canvas.fill(lamp.inset(2), if step < made { Color::WHITE } else { INK });
        }
    }
}

/// Each capsule in force, with the time that it has left.
fn draw_pickups(scene: &Scene, canvas: &mut Canvas) {
    const COLUMNS: i32 = 4;
    const PITCH: kit::IVec2 = kit::ivec2(66, 38);
    const GAUGE_STEPS: u32 = 27;
    let pickups = &scene.game.arena.pickups;
    for (place, capsule) in (0..).zip(Capsule::ALL.into_iter().filter(|capsule| pickups.has(*capsule))) {
        let corner = PITCH * kit::ivec2(place % COLUMNS, place / COLUMNS);
        let area =
            Rect::new(MISSIONS_PANEL.x + corner.x, MISSIONS_PANEL.y + corner.y, PITCH.x - 4, PITCH.y - 4);
        THEME.plate(canvas, area, INK.alpha(0.85));
        canvas.draw(scene.art.sprite(&format!("capsule-{}", capsule.id())), area.centre().x, area.y + 14);
        let share =
            pickups.ticks_left[capsule as usize].min(capsule.ticks()) * GAUGE_STEPS / capsule.ticks().max(1);
        let color = if capsule.is_curse() { RED.base } else { TEAL.light };
        canvas.fill(Rect::new(area.x + 4, area.bottom() - 6, 2 * share as i32, 4), color);
    }
}
