//! A challenge is one stage of the campaign, with no Powerups brought to it.

use kit::{Challenge, Challenges, Repertoire, Run};

use crate::rules::twists::*;
use crate::rules::{Animal, Course, Game, Mode, Powers, Setup, StorySetup};
use crate::stages::STORY;

const POINTS_A_LIFE: u64 = 500;

static REPERTOIRE: Repertoire = Repertoire {
    stages: &["1-1", "1-2", "1-4", "2-1", "2-2", "2-4", "3-1", "3-2", "5-1", "5-4"],
    twists: &[GALE, BLACKOUT, ICE, FOOTBALL, INFERNO, REMOTE, GHOST, SPRINT],
    rivals: &[&[INFERNO, GHOST, SPRINT, REMOTE, FOOTBALL], &[BLACKOUT, ICE, SPRINT], &[GALE, ICE, INFERNO]],
    // Some stages have that weather already, or are over too soon with a remote control. In the other pairs
    // the autopilot has got stuck or lost, so nothing shows that every seed of them can be won.
    unsuited: &[
        ("1-1", &[REMOTE]),
        ("1-2", &[GHOST]),
        ("1-4", &[BLACKOUT]),
        ("2-1", &[REMOTE, GHOST, SPRINT]),
        ("2-2", &[GHOST, SPRINT]),
        ("2-4", &[GHOST, ICE]),
        ("3-1", &[BLACKOUT]),
        ("3-2", &[REMOTE]),
        ("5-1", &[GALE, GHOST, SPRINT]),
        ("5-4", &[GALE, BLACKOUT]),
    ],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        let course = Course::OneStage(STORY.iter().position(|id| *id == stage).unwrap_or(0));
        Setup::Story(StorySetup { twists, ..StorySetup::new(course, vec![Animal::Capi], Powers::default()) })
    }

    fn points(&self, game: &Game) -> u64 {
        let is_won = matches!(&game.mode, Mode::Story(story) if story.is_won);
        game.score() + if is_won { POINTS_A_LIFE * u64::from(game.lives()) } else { 0 }
    }
}
