//! What Classic says: its banners and its lessons.

use kit::{Canvas, Color, Figure, ticks};

use crate::rules::classic::Classic;
use crate::rules::{DESIGNED_WAVES, Goal, Hue, Phase};
use crate::view::banners::{HIGH_BAND, LOW_BAND, closing, draw_notice, draw_winner};
use crate::view::hints::Caption;
use crate::view::palette::{GOLD, GREEN, ramp_of};
use crate::view::scene::Scene;

const LESSON_TICKS: u32 = ticks(8.0);

pub(super) fn draw_banner(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    let (view, number, goal) = (scene.view, game.wave.number(), game.setup.goal);
    let lead = match scene.field.phase {
        Phase::Arrival => {
            let stage = if number <= DESIGNED_WAVES { number.to_string() } else { "endless".to_owned() };
            let heading = view.tr_with("banner-wave", &[("wave", number.into())]);
            let name =
                game.own.as_ref().map_or_else(|| view.tr(&format!("stage-{stage}")), |own| own.title.clone());
            return draw_notice(scene, LOW_BAND, &heading, &name, GOLD, canvas);
        }
        Phase::Cleared => {
            let note = match goal {
                Goal::OneWave => format!("{} {}", view.tr("hud-score"), view.text.number(scene.field.score)),
                _ => view.tr_with("banner-next", &[("wave", number.saturating_add(1).into())]),
            };
            return draw_notice(scene, HIGH_BAND, &view.tr("banner-cleared"), &note, GREEN, canvas);
        }
        Phase::Victory if goal == Goal::Endless && scene.phase_seconds() > scene.phase_seconds_left() => {
            "victory-endless"
        }
        Phase::Victory => "victory-note",
        Phase::GameOver => "game-over-note",
        Phase::Battle | Phase::Choice | Phase::Ended(_) => return,
    };
    let reached = Figure::new(view.tr("hud-wave"), number.to_string());
    let results = closing(scene, lead, reached, game.setup.board().is_some());
    results.draw_with(view, canvas, |canvas, area| draw_winner(scene, area, canvas));
}

pub(super) fn lesson(scene: &Scene, game: &Classic) -> Option<Caption> {
    let view = scene.view;
    if scene.field.phase_age >= LESSON_TICKS || game.own.is_some() {
        return None;
    }
    let Some(kind) = game.wave.newcomer() else {
        return (game.wave.number() == 1).then(|| (view.tr("hint-lane"), Color::WHITE));
    };
    let [name, attack] = ["", "-attack"].map(|part| view.tr(&format!("enemy-{}{part}", kind.id())));
    let text = view.tr_with("hint-newcomer", &[("name", name.into()), ("attack", attack.into())]);
    Some((text, ramp_of(Hue::Enemy(kind)).light))
}
