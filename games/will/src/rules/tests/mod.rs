//! Small scenes at 120 bpm, where a beat is 30 ticks and 200 pixels.

mod body;
mod course;
mod practice;
mod timing;

use kit::{Button, Cues, Input, Run};

use super::{Game, Phase};
use crate::controls::Move;
use crate::rules::{
    Chapter, Difficulty, Grade, HURT_PIXELS, Level, Minion, MinionKind, Moment, Origin, Pickup, Press, Setup,
};
use crate::stages::tests::flat;

const GROUND: f32 = 96.0;

fn scene(change: impl FnOnce(&mut Level)) -> Game {
    let mut level = flat(GROUND as i16, 120.0);
    change(&mut level);
    Game::new(&Setup::new(level, Origin::Story(Chapter::Intro)), 0)
}

/// The minion stands where a move on tick 30 deals with it.
fn facing(kind: MinionKind) -> Game {
    scene(|level| level.minions.push(minion(kind, 280.0)))
}

fn minion(kind: MinionKind, x: f32) -> Minion {
    Minion { kind, x, ground: GROUND, hurt_pixels: HURT_PIXELS }
}

/// Adds a move on a beat, with one pickup for a good one and another for a perfect one. A slide lasts a beat,
/// and has a third for its end.
fn ask(level: &mut Level, action: Move, beat: u32) {
    let (x, index) = (200.0 * beat as f32, level.route.len());
    let (length, held_ticks) = [(160.0, 6), (200.0, 30), (0.0, 6)][action as usize];
    level.route.push(Press { end_x: x + length, held_ticks, ..Press::new(action, x, 30 * beat) });
    let end = (action == Move::Slide).then_some((180.0, Moment::End(index), Grade::Good));
    let pickups = [(60.0, Moment::Start(index), Grade::Good), (100.0, Moment::Start(index), Grade::Perfect)];
    level.pickups.extend(pickups.into_iter().chain(end).map(|(along, earned_by, needs)| Pickup {
        x: x + along,
        y: GROUND + 40.0,
        at: f64::from(x + along) / 400.0,
        pitch: 72,
        earned_by,
        needs,
    }));
}

fn taken(game: &Game) -> usize {
    game.attempt.haul(game.level()).0
}

/// Steps up to `until`, with `button` held on the ticks that `holds` names.
fn press(game: &mut Game, until: u32, button: Button, holds: impl Fn(u32) -> bool) -> Cues {
    let mut cues = Cues::default();
    while game.phase == Phase::Running && game.attempt.runner.tick < until {
        game.step(&[Input::IDLE.with_if(button, holds(game.attempt.runner.tick))], &mut cues);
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
