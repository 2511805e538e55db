//! A challenge is one try at a level of the story.

use kit::{Challenge, Challenges, Repertoire};

use crate::rules::twists::*;
use crate::rules::{Chapter, Difficulty, Game, Grade, Setup};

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
        Setup { twists, ..usual }
    }

    fn shows_points(&self) -> bool {
        false
    }

    fn points(&self, game: &Game) -> u64 {
        let (taken, _) = game.attempt.haul(game.level());
        let perfect =
            game.attempt.judge.starts.iter().flatten().filter(|start| start.grade == Grade::Perfect);
        (POINTS_A_PICKUP * taken + perfect.count()) as u64
    }
}

#[cfg(test)]
mod tests {
    use kit::{Cues, Input, Pilot, Run, Twist, Twists, Verdict};

    use super::*;
    use crate::bot::Bot;
    use crate::controls::{JUMP, SLIDE};
    use crate::rules::Visibility;

    fn start(twists: Twists) -> Game {
        Game::new(&Daily.setup(Challenge { stage: "stone", twists, seed: 0 }), 0)
    }

    fn with(twist: Twist) -> Game {
        start(Twists::NONE.with(twist))
    }

    /// With the usual buttons, so many ticks after each beat.
    fn played(mut game: Game, late_ticks: u32) -> Game {
        while game.outcome().is_none() {
            let input = game.level().route_input(game.attempt.runner.tick.saturating_sub(late_ticks));
            game.step(&[input], &mut Cues::default());
        }
        game
    }

    #[test]
    fn presses_that_are_only_good_earn_a_perfectionist_next_to_nothing() {
        let [usual, strict] = [start(Twists::NONE), with(STRICT)].map(|game| played(game, 3).percent());
        assert!(usual > 40 && strict < 10, "{usual} and {strict}");
    }

    #[test]
    fn loose_presses_that_would_last_the_level_fall_off_the_tightrope() {
        let [usual, tight] = [start(Twists::NONE), with(TIGHTROPE)].map(|game| played(game, 5));
        assert_eq!((tight.outcome(), tight.slips_to_fall()), (Some(Verdict::Lost), Some(0)));
        assert!(usual.attempt.runner.tick > tight.attempt.runner.tick);
    }

    #[test]
    fn crossed_buttons_must_be_pressed_the_other_way_round() {
        let mut game = with(CROSSED);
        assert_eq!(game.buttons_for(Input::IDLE.with(JUMP)), Input::IDLE.with(SLIDE));
        assert_eq!(played(game.clone(), 0).outcome(), Some(Verdict::Lost));
        while game.outcome().is_none() {
            game.step(&[Bot.input(&game)], &mut Cues::default());
        }
        assert_eq!((game.outcome(), game.percent()), (Some(Verdict::Won), 100));
    }

    #[test]
    fn the_other_twists_hurry_crowd_or_hide_the_moves() {
        let usual = start(Twists::NONE);
        assert!(with(PRESTO).speed() > usual.speed());
        assert!(with(BUSY).level().route.len() > usual.level().route.len());
        assert!(with(SUDDEN).level().route.iter().all(|press| press.visibility != Visibility::Plain));
    }
}
