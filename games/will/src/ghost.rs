//! The best try at a level so far, raced as a ghost.

use kit::{Ghost, Ghosts, Run, ticks};

use crate::rules::{Game, Phase};
use crate::view;

const LAG_TICKS: u32 = ticks(0.16);

pub struct BestTry;

impl Ghosts<Game> for BestTry {
    fn course(&self, game: &Game) -> String {
        game.setup.board()
    }

    fn merit(&self, game: &Game) -> Option<u64> {
        game.ranked().map(|ranked| ranked.score)
    }

    fn clock(&self, game: &Game) -> u32 {
        game.attempt.runner.tick
    }

    fn ghost(&self, game: &Game) -> Option<Ghost> {
        let (trail, pose) = (&game.effects.trail, view::will_pose(game));
        (game.phase == Phase::Running).then(|| Ghost {
            before: trail[1],
            at: trail[0],
            pose,
            faces_left: false,
        })
    }

    fn lag_ticks(&self) -> u32 {
        LAG_TICKS
    }

    fn is_against_the_clock(&self) -> bool {
        false
    }
}
