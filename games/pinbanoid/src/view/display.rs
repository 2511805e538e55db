//! The dot-matrix display: the score, and under it whatever matters most just now.

use kit::pixel_art::{GOLD, GREEN, RED};
use kit::{Canvas, Color, Font, Rect, Results, Style};

use super::art::{Art, DISPLAY, DOT_PITCH};
use super::scene::Scene;
use crate::rules::{Arena, Half, Phase, Stance};

const BEZEL_PIXELS: i32 = 10;
const WORDS: [Font; 2] = [Font::BoldCapitals(1), Font::SmallCapitals(1)];

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const DOT_ROWS: [i32; 2] = [7, 19];
    let (game, bonus) = (scene.game, scene.arena.features.bonus);
    let (figure, (words, color)) =
        if matches!(game.phase, Phase::Bonus | Phase::Rebuilding | Phase::Warp { .. }) {
            let words = scene.view.tr_with("notice-bonus", &[("times", bonus.multiplier().into())]);
            (Results::tally(bonus.points(), scene.phase_seconds()), (words, GOLD.light))
        } else {
            (game.score, status(scene))
        };
    scene.view.count("results-score", &scene.view.text.number(game.score), canvas);
    scene.view.remark(&words, canvas);
    if game.effects.notice.is_some_and(|(notice, _)| notice.is_grand()) {
        draw_chase(scene, canvas);
    }
    draw_dots(
        scene.art,
        &figure.to_string(),
        &[Font::Digits(1), WORDS[0], WORDS[1]],
        DOT_ROWS[0],
        GOLD.base,
        canvas,
    );
    draw_dots(scene.art, &words, &WORDS, DOT_ROWS[1], color, canvas);
}

fn status(scene: &Scene) -> (String, Color) {
    let (game, arena, view) = (scene.game, scene.arena, scene.view);
    let blinking = if scene.clock.blinks() { GOLD.light } else { GOLD.dark };
    let is_playing = arena.balls.iter().any(|ball| !ball.is_waiting());
    let virus = arena.virus.as_ref().filter(|_| is_playing);
    let mission = arena.features.mission(&arena.layout);
    match (game.effects.notice, virus.map(|virus| (virus.stance, virus.attack())), mission) {
        _ if arena.table.is_tilted => (view.tr("notice-tilt"), RED.base),
        (_, Some((Stance::Warning, attack)), _) => (view.tr(&format!("attack-{}", attack.id())), RED.light),
        (Some((notice, _)), ..) => (view.tr(&notice.message()), GOLD.light),
        _ if arena.is_wasting_save() => (view.tr("notice-flapping"), RED.light),
        (_, Some((Stance::Attacking, attack)), _) => {
            (view.tr(&format!("attack-{}", attack.id())), GREEN.base)
        }
        (_, Some((Stance::Bare, _)), _) => (view.tr("notice-bare"), blinking),
        _ if !is_playing && game.other.is_some() => {
            (view.tr_with("notice-player", &[("player", (game.player + 1).into())]), blinking)
        }
        _ if game.combo.multiplier() > 1 => {
            (view.tr_with("notice-combo", &[("times", game.combo.multiplier().into())]), GOLD.base)
        }
        _ if arena.features.final_ticks > 0 => (view.tr("notice-final"), blinking),
        _ if arena.features.jackpots.is_some() => (view.tr("notice-multiball"), blinking),
        _ if arena.table.is_exit_open() => (view.tr("notice-exit"), blinking),
        (.., Some((_, mission))) => {
            let (step, steps) = (arena.features.made.count() + 1, mission.steps.len());
            (format!("{} {step}/{steps}", view.tr(&format!("shot-{}", wanted_kind(arena)))), GOLD.base)
        }
        _ if arena.half == Half::Table => (view.tr("notice-table"), GOLD.dark),
        _ => (view.tr("notice-field"), GOLD.dark),
    }
}

/// What kind of shot the mission asks for next, or `any` if there is a choice of kinds.
fn wanted_kind(arena: &Arena) -> &'static str {
    let wanted = arena.features.mission_shots(&arena.layout);
    let mut kinds = wanted.iter().filter_map(|shot| arena.layout.shots.get(shot)).map(|shot| shot.kind.id());
    kinds.next().filter(|first| kinds.all(|kind| kind == *first)).unwrap_or("any")
}

/// Lights run round the edge.
fn draw_chase(scene: &Scene, canvas: &mut Canvas) {
    const DOTS_A_SECOND: f32 = 24.0;
    const PERIOD_DOTS: i32 = 6;
    let (area, lead) =
        (DISPLAY.inset(BEZEL_PIXELS), (scene.clock.seconds * DOTS_A_SECOND) as i32 % PERIOD_DOTS);
    let (columns, rows) = (area.w / DOT_PITCH, area.h / DOT_PITCH);
    let across = (0..columns).flat_map(|step| [(step, step, 0), (step, columns - 1 - step, rows - 1)]);
    let down = (0..rows).flat_map(|step| [(step, columns - 1, step), (step, 0, rows - 1 - step)]);
    for (_, x, y) in across.chain(down).filter(|(step, ..)| (step + PERIOD_DOTS - lead) % PERIOD_DOTS < 3) {
        canvas.fill(
            Rect::new(area.x + x * DOT_PITCH, area.y + y * DOT_PITCH, DOT_PITCH - 1, DOT_PITCH - 1),
            GOLD.light,
        );
    }
}

/// One line of the display, about its `row` of dots, in the first of `fonts` that fits.
fn draw_dots(art: &Art, text: &str, fonts: &[Font], row: i32, color: Color, canvas: &mut Canvas) {
    let dots = DISPLAY.inset(BEZEL_PIXELS);
    let font =
        fonts.iter().find(|font| font.width(text) <= dots.w / DOT_PITCH).unwrap_or(&Font::SmallCapitals(1));
    let line = Style::new(*font, Color::WHITE).centred().sprite(text);
    let (x, y) = (dots.x + dots.w / DOT_PITCH / 2 * DOT_PITCH, dots.y + row * DOT_PITCH);
    canvas.clipped(dots, |canvas| canvas.draw(&art.dots.of(&line, color), x, y));
}
