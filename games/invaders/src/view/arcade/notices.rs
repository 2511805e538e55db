//! What Arcade says: its banners, its lessons and its closing panels.

use kit::{Canvas, Color, Figure, Rect};

use crate::rules::arcade::{Arcade, COLLAPSE_TICKS};
use crate::rules::{ArcadeStage, Hue, Loop, Phase, Showing};
use crate::view::banners::{HIGH_BAND, LOW_BAND, closing, draw_notice};
use crate::view::hints::Caption;
use crate::view::palette::{GOLD, GREEN, RED, SLATE, bold, ramp_of, ramp_of_grade};
use crate::view::scene::Scene;

/// The city is seen first.
const PANEL_DELAY_SECONDS: f32 = 2.0;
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
            results.seconds.min(scene.phase_seconds() - kit::seconds(COLLAPSE_TICKS) - PANEL_DELAY_SECONDS);
        results.remarks.push(if game.setup.lap == Loop::First {
            view.tr("ending-loop")
        } else {
            view.tr("ending-last")
        });
    }
    results.draw_with(view, canvas, |canvas, area| draw_grades(game, area, canvas));
}

/// A row for each sector.
fn draw_grades(game: &Arcade, area: Rect, canvas: &mut Canvas) {
    const PITCH: (i32, i32) = (29, 25);
    let top = area.centre().y - 2 * PITCH.1 - 2;
    for stage in ArcadeStage::all() {
        let (x, y) = (
            area.x + PITCH.0 / 2 + PITCH.0 * stage.place() as i32,
            top + PITCH.1 * stage.sector_index() as i32,
        );
        match game.cleared_stages().find(|(graded, _)| *graded == stage) {
            Some((_, Showing { grade, .. })) => {
                canvas.text(grade.letter(), x, y, bold(ramp_of_grade(grade)).centred())
            }
            None => canvas.fill(Rect::around(x, y, 6, 6), SLATE),
        }
    }
}
