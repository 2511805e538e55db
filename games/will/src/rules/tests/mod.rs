//! Small scenes at 120 bpm, where a beat is 30 ticks and 200 pixels.

mod body;
mod course;
mod timing;

use kit::{Button, Cues, Input, Run};

use super::{Game, Phase};
use crate::rules::{Chapter, Level, Minion, MinionKind, Origin, Pickup, Setup};
use crate::stages::tests::flat;

const GROUND: f32 = 96.0;

fn scene(change: impl FnOnce(&mut Level)) -> Game {
    let mut level = flat(GROUND as i16, 120.0);
    change(&mut level);
    Game::new(&Setup::new(level, Origin::Story(Chapter::Intro)), 0)
}

/// The minion stands where a move on tick 30 deals with it.
fn facing(kind: MinionKind) -> Game {
    scene(|level| level.minions.push(Minion { kind, x: 280.0, ground: GROUND }))
}

fn pickup(x: f32, height: f32) -> Pickup {
    Pickup { x, y: GROUND + height, at: f64::from(x) / 400.0, pitch: 72 }
}

/// Steps up to `until`, with `button` held on the ticks that `holds` names.
fn press(game: &mut Game, until: u32, button: Button, holds: impl Fn(u32) -> bool) -> Cues {
    let mut cues = Cues::default();
    while game.phase == Phase::Running && game.runner.tick < until {
        game.step(&[Input::IDLE.with_if(button, holds(game.runner.tick))], &mut cues);
    }
    cues
}

fn wait(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.step(&[Input::IDLE], &mut Cues::default()));
}

fn survives(mut game: Game, button: Button, holds: impl Fn(u32) -> bool) -> bool {
    press(&mut game, 120, button, holds);
    game.phase == Phase::Running
}
