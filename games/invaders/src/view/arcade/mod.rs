//! A frame of Arcade.

mod boss;
mod chain;
mod choice;
mod ending;
mod fleet;
mod gauges;
mod grade;
mod hazards;
mod notices;
mod weather;

use kit::Canvas;

pub use self::boss::draw_boss_portrait;
pub use self::chain::prize_icon;
pub use self::fleet::draw_capsule;
use super::art::Sky;
use super::defence::{self, Aura};
use super::scene::Scene;
use super::scenery::{self, FADE_SECONDS};
use super::{beams, decor, enemies, hints, hud};
use crate::rules::arcade::{Arcade, COLLAPSE_TICKS};
use crate::rules::{Hue, Phase, Ship};

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let is_home = is_home(scene, game);
    let sky = if is_home { Sky::City } else { Sky::of_sector(game.stage.sector_index()) };
    let is_fever = game.chain.fever > 0;
    let aura_of = |ship: &Ship| Aura {
        shield: ship.has_shield.then_some(u32::MAX),
        guns: is_fever.then_some(Hue::Fire).or(ship.weapon.map(|(weapon, _)| Hue::Weapon(weapon))),
    };
    scenery::draw(scene, sky, seconds_from_dark(scene, game), canvas);
    if !is_home {
        weather::draw(scene, game, canvas);
    }
    canvas.shifted(scene.field.effects.shake.offset(scene.view), |canvas| {
        hazards::draw_black_hole(scene, game, canvas);
        if !game.plan().is_bonus() {
            defence::draw_obstacles(scene, canvas);
        }
        enemies::draw_passing_bonus_ship(scene, canvas);
        boss::draw(scene, game, canvas);
        if decor::has_large_labels(scene) {
            fleet::draw(scene, game, |enemy| !enemy.is_attacking(), canvas);
            decor::draw_large(scene, game.boss.is_some(), None, canvas);
            fleet::draw(scene, game, |enemy| enemy.is_attacking(), canvas);
        } else {
            fleet::draw(scene, game, |_| true, canvas);
        }
        if !game.is_hive_collapsing() {
            defence::draw_ships(scene, aura_of, canvas);
        }
        if scene.field.phase == Phase::Victory {
            ending::draw(scene, game, canvas);
        }
        decor::draw(scene, game.boss.is_some(), canvas);
        // Last, so that no explosion hides a danger.
        fleet::draw_capsules(scene, game, canvas);
        hazards::draw_rocks(scene, game, canvas);
        beams::draw(scene, canvas);
        defence::draw_shots(scene, is_fever, canvas);
        enemies::draw_shots(scene, canvas);
    });
    match scene.field.phase {
        Phase::Arrival => notices::draw_arrival(scene, game, canvas),
        Phase::Cleared => grade::draw(scene, game, canvas),
        Phase::Choice => choice::draw(scene, game, canvas),
        Phase::Victory | Phase::GameOver => notices::draw_closing(scene, game, canvas),
        Phase::Battle | Phase::Ended(_) => {}
    }
    if is_home || scene.field.phase == Phase::Victory {
        return;
    }
    canvas.unread(|canvas| {
        hud::draw(scene, (&scene.view.tr("hud-stage"), &game.stage.id()), canvas);
        chain::draw(scene, game, canvas);
        gauges::draw(scene, game, canvas);
    });
    hints::draw(scene, game.fleet.bottom(), notices::lesson(scene, game), canvas);
}

/// The ending is celebrated in the city.
fn is_home(scene: &Scene, game: &Arcade) -> bool {
    match scene.field.phase {
        Phase::Victory => !game.is_hive_collapsing(),
        Phase::Ended(_) => game.setup.is_whole() && scene.field.has_lives(),
        _ => false,
    }
}

fn seconds_from_dark(scene: &Scene, game: &Arcade) -> f32 {
    match scene.field.phase {
        Phase::Arrival if game.stage.place() == 0 && !scene.view.attract => scene.phase_seconds(),
        Phase::Victory => (scene.phase_seconds() - kit::seconds(COLLAPSE_TICKS)).abs(),
        _ => FADE_SECONDS,
    }
}
