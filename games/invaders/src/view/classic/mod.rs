//! A frame of Classic.

mod formation;
mod notices;
mod powers;

use kit::Canvas;

use super::art::Sky;
use super::defence::{self, Aura};
use super::scene::Scene;
use super::scenery::{self, FADE_SECONDS};
use super::{beams, decor, enemies, hints, hud};
use crate::rules::classic::Classic;
use crate::rules::{DESIGNED_WAVES, Goal, Hue, Phase, Power};

pub(super) fn draw(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    let sky = if is_city_saved(scene, game) { Sky::City } else { Sky::of(game.wave) };
    let is_doubled = game.powers.has(Power::DoubleShot);
    let shield = game.powers.has(Power::Shield).then_some(game.powers.ticks_left);
    scenery::draw(scene, sky, seconds_from_dark(scene, game), canvas);
    canvas.shifted(scene.field.effects.shake.offset(scene.view), |canvas| {
        defence::draw_obstacles(scene, canvas);
        enemies::draw_passing_bonus_ship(scene, canvas);
        formation::draw(scene, game, canvas);
        decor::draw_large(scene, false, powers::name(scene, game), canvas);
        defence::draw_ships(scene, |_| Aura { shield, guns: is_doubled.then_some(Hue::Fire) }, canvas);
        decor::draw(scene, false, canvas);
        // Last, so that no explosion hides a danger.
        beams::draw(scene, canvas);
        defence::draw_shots(scene, is_doubled, canvas);
        enemies::draw_shots(scene, canvas);
    });
    notices::draw_banner(scene, game, canvas);
    if !decor::has_large_labels(scene) {
        powers::draw_name(scene, game, canvas);
    }
    hints::draw(scene, game.formation.bottom(), notices::lesson(scene, game), canvas);
    canvas.unread(|canvas| {
        hud::draw(scene, (&scene.view.tr("hud-wave"), &format!("{:02}", game.wave.number())), canvas);
        hud::draw_best(scene, canvas);
        powers::draw_bar(scene, game, canvas);
    });
}

/// The victory is celebrated at home, with the mothership gone.
fn is_city_saved(scene: &Scene, game: &Classic) -> bool {
    match scene.field.phase {
        Phase::Victory => scene.phase_seconds() >= FADE_SECONDS,
        Phase::Ended(_) => {
            game.wave.number() == DESIGNED_WAVES && game.own.is_none() && scene.field.has_lives()
        }
        _ => false,
    }
}

fn seconds_from_dark(scene: &Scene, game: &Classic) -> f32 {
    match scene.field.phase {
        Phase::Arrival if !scene.view.attract => scene.phase_seconds(),
        Phase::Cleared if game.setup.goal != Goal::OneWave => scene.phase_seconds_left(),
        Phase::Victory if scene.phase_seconds() < 2.0 * FADE_SECONDS => {
            (scene.phase_seconds() - FADE_SECONDS).abs()
        }
        Phase::Victory if game.setup.goal == Goal::Endless => scene.phase_seconds_left(),
        _ => FADE_SECONDS,
    }
}
