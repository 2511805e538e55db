//! What Arcade says: its banners, its lessons and its closing panels.

use kit::{Canvas, Color, Figure, Rect};

use super::ending::PARADE_SECONDS;
use crate::rules::arcade::{Arcade, COLLAPSE_TICKS};
use crate::rules::{ArcadeStage, Hue, Loop, Phase, Showing};
use crate::view::banners::{HIGH_BAND, LOW_BAND, closing, draw_notice};
use crate::view::hints::Caption;
use crate::view::palette::{GOLD, GREEN, RED, SLATE, THEME, bold, ramp_of, ramp_of_grade, small};
use crate::view::scene::Scene;

const CAPSULE_LESSON_STAGES: usize = 2;

pub(super) fn draw_arrival(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (view, stage) = (scene.view, game.stage);
    let name = view.tr(&format!("stage-{}", stage.id()));
    let (band, heading, ramp) = match () {
        () if game.boss.is_some() => (LOW_BAND, view.tr("banner-boss"), RED),
        () if game.plan().is_bonus() => (HIGH_BAND, view.tr("banner-bonus"), GREEN),
        () if stage.place() == 0 => (HIGH_BAND, view.tr(&format!("sector-{}", stage.sector().id)), GOLD),
        () => (HIGH_BAND, view.tr_with("banner-stage", &[("stage", stage.id().into())]), GOLD),
    };
    draw_notice(scene, band, &heading, &name, ramp, canvas);
}

/// The message `lesson-STAGE-N` is shown through the Nth wave, or the Nth phase of a boss, if there is one.
pub(super) fn lesson(scene: &Scene, game: &Arcade) -> Option<Caption> {
    let view = scene.view;
    if let Some(capsule) = game.capsules.first().filter(|_| game.stage.index() < CAPSULE_LESSON_STAGES) {
        return Some((view.tr("hint-capsule"), ramp_of(Hue::Weapon(capsule.weapon)).light));
    }
    let number = game.boss.as_ref().map_or(game.waves.max(1), |boss| boss.phase + 1);
    let name = format!("lesson-{}-{number}", game.stage.id());
    let color = game.stage.newcomer().map_or(Color::WHITE, |kind| ramp_of(Hue::Enemy(kind)).light);
    view.text.has(&name).then(|| (view.tr(&name), color))
}

pub(super) fn draw_closing(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let view = scene.view;
    let is_won = scene.field.phase == Phase::Victory;
    let reached = Figure::new(view.tr("hud-stage"), game.stage.id());
    let lead = if is_won { "ending-note" } else { "game-over-note" };
    let mut results = closing(scene, lead, reached, game.setup.board().is_some());
    if is_won {
        results.seconds =
            results.seconds.min(scene.phase_seconds() - kit::seconds(COLLAPSE_TICKS) - PARADE_SECONDS);
        results.remarks.push(if game.setup.lap == Loop::First {
            view.tr("ending-loop")
        } else {
            view.tr("ending-last")
        });
    }
    results.draw_with(view, canvas, |canvas, area| draw_grades(scene, game, area, canvas));
}

/// A caption, and a row for each of the run's sectors.
fn draw_grades(scene: &Scene, game: &Arcade, area: Rect, canvas: &mut Canvas) {
    const PITCH: (i32, i32) = (29, 22);
    let sectors = game.setup.first.sector_index()..=game.setup.last.sector_index();
    let top = area.centre().y - PITCH.1 * sectors.clone().count() as i32 / 2 - 1;
    canvas.text(&scene.view.tr("results-grades"), area.x + 3 * PITCH.0, top, small(THEME.dim).centred());
    for stage in ArcadeStage::all().filter(|stage| sectors.contains(&stage.sector_index())) {
        let (x, y) = (
            area.x + PITCH.0 / 2 + PITCH.0 * stage.place() as i32,
            top + PITCH.1 * (1 + stage.sector_index() - sectors.start()) as i32,
        );
        match game.cleared_stages().find(|(graded, _)| *graded == stage) {
            Some((_, Showing { grade, .. })) => {
                canvas.text(grade.letter(), x, y, bold(ramp_of_grade(grade)).centred())
            }
            None => canvas.fill(Rect::around(x, y, 6, 6), SLATE),
        }
    }
}
