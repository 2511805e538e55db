//! A challenge is one try at a level of the story.

use kit::{Challenge, Challenges, Repertoire, Shared};

use crate::rules::twists::{self, *};
use crate::rules::{Chapter, Difficulty, Game, Grade, Level, Setup};

const POINTS_A_PICKUP: usize = 10;

static REPERTOIRE: Repertoire = Repertoire {
    stages: &["stone", "egypt", "fair", "sea", "japan", "industry", "samba", "jazz", "disco", "arcade"],
    twists: &[PRESTO, BUSY, SUDDEN, FOG, STRICT, CROSSED, TIGHTROPE],
    rivals: &[&[PRESTO, BUSY, SUDDEN, CROSSED], &[SUDDEN, FOG]],
    unsuited: &[],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        let chapter = Chapter::ALL.into_iter().find(|chapter| chapter.id() == stage).unwrap_or_default();
        let difficulty = if twists.has(BUSY) { Difficulty::Hard } else { Difficulty::Normal };
        let usual = Setup::for_chapter(chapter, difficulty)
            .expect("the story's levels are built in, and proved by the tests");
        let mut level = Level::clone(&usual.level);
        twists::reshape(&mut level, twists);
        Setup { level: Shared::new(level), twists, ..usual }
    }

    fn points(&self, game: &Game) -> u64 {
        let (taken, _) = game.attempt.haul(game.level());
        let perfect =
            game.attempt.judge.starts.iter().flatten().filter(|start| start.grade == Grade::Perfect);
        (POINTS_A_PICKUP * taken + perfect.count()) as u64
    }
}
