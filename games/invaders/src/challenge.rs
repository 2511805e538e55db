//! A challenge is two stages of Arcade in a row.

use kit::{Challenge, Challenges, Repertoire, Run};

use crate::rules::twists::*;
use crate::rules::{ArcadeSetup, ArcadeStage, Game, Loop, Setup};

static REPERTOIRE: Repertoire = Repertoire {
    stages: &["1-1", "1-2", "1-5", "2-1", "2-2", "2-3", "2-4", "2-5", "3-1", "3-3", "3-4", "3-5", "4-3"],
    twists: &[OPEN_SKY, GALE, METEORS, BLACK_HOLE, BOMBS, LIGHTNING, WINGMAN, FURY],
    rivals: &[&[GALE, METEORS, BLACK_HOLE], &[BOMBS, LIGHTNING], &[OPEN_SKY, FURY]],
    unsuited: &[
        ("1-1", &[BOMBS, LIGHTNING]),
        ("1-2", &[BOMBS, LIGHTNING]),
        ("2-4", &[BOMBS, LIGHTNING]),
        ("2-2", &[GALE]),
        ("4-3", &[BLACK_HOLE]),
    ],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        let first = ArcadeStage::all().find(|known| known.id() == stage).unwrap_or(ArcadeStage::FIRST);
        let lap = if twists.has(FURY) { Loop::Second } else { Loop::First };
        Setup::Arcade(ArcadeSetup { lap, twists, ..ArcadeSetup::between(first, first.next()) })
    }

    fn points(&self, game: &Game) -> u64 {
        game.score()
    }
}
