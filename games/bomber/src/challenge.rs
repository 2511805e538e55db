//! A challenge is one stage of the campaign, with lent Powerups.

use kit::{Challenge, Challenges, Repertoire, Run};

use crate::rules::twists::*;
use crate::rules::{Animal, Course, Game, Mode, Powers, Setup, StorySetup};
use crate::stages::STORY;

const POINTS_A_LIFE: u64 = 500;

static REPERTOIRE: Repertoire = Repertoire {
    stages: &["1-1", "1-2", "1-4", "2-1", "2-2", "2-4", "3-1", "3-2", "4-1", "5-1", "5-4"],
    twists: &[GALE, BLACKOUT, ICE, SWARM, INFERNO, REMOTE, GHOST, SPRINT],
    rivals: &[&[INFERNO, GHOST, SPRINT], &[BLACKOUT, SWARM, ICE]],
    unsuited: &[("3-1", &[BLACKOUT]), ("5-1", &[GALE]), ("5-4", &[GALE])],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        let course = Course::OneStage(STORY.iter().position(|id| *id == stage).unwrap_or(0));
        let powers = Powers { speed: 1, bombs: 2, ..Powers::default() };
        Setup::Story(StorySetup { twists, ..StorySetup::new(course, vec![Animal::Capi], powers) })
    }

    fn points(&self, game: &Game) -> u64 {
        let is_won = matches!(&game.mode, Mode::Story(story) if story.is_won);
        game.score() + if is_won { POINTS_A_LIFE * u64::from(game.lives()) } else { 0 }
    }
}
