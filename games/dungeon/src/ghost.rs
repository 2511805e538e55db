//! The quickest way through a stage so far, raced as a ghost.

use kit::{Ghost, Ghosts};

use crate::rules::Game;
use crate::view;

pub struct Quickest;

impl Ghosts<Game> for Quickest {
    fn course(&self, game: &Game) -> String {
        format!("{:016x}{}", game.world.level.hash(), game.world.journey.mark())
    }

    /// A run that began at the boss's door has only the end of the way.
    fn merit(&self, game: &Game) -> Option<u64> {
        let is_whole = game.feats.ticks == game.world.clock;
        (game.world.is_won() && is_whole).then(|| (u32::MAX - game.feats.ticks).into())
    }

    fn clock(&self, game: &Game) -> u32 {
        game.feats.ticks
    }

    fn ghost(&self, game: &Game) -> Option<Ghost> {
        let hero = &game.world.hero;
        let pose = view::hero_pose(game);
        Some(Ghost { before: hero.before, at: hero.body.at, pose, faces_left: hero.body.faces_left })
    }

    fn is_against_the_clock(&self) -> bool {
        true
    }
}
