//! Sections, loops and slow play.

use conformance::play_bot;
use kit::{Cabinet, Request, Verdict};

use super::*;
use crate::TravelingWill;

fn requested(stage: &str, options: &[(&str, &str)]) -> Result<Setup, kit::Refusal> {
    let options = options.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
    TravelingWill::setup(&Request { options, ..Request::for_stage(stage) })
}

#[test]
fn every_section_starts_a_count_in_before_its_moves_and_can_be_played_perfectly() {
    for stage in ["intro", "samba", "disco", "sloth"] {
        let setup = requested(stage, &[("loop", "on")]).unwrap();
        for (section, x) in setup.level.sections().enumerate() {
            let practice = setup.practice.map(|practice| crate::rules::Practice { section, ..practice });
            let mut game = Game::new(&Setup { practice, ..setup.clone() }, 0);
            assert!(section == 0 || (x - game.attempt.runner.will.x - 800.0).abs() < 10.0);
            play_bot::<TravelingWill>(&mut game, 4000);
            let end = (game.outcome(), game.score(), game.ranked());
            assert_eq!(end, (Some(Verdict::Won), 100, None), "{stage} {section}");
        }
    }
}

#[test]
fn a_looped_section_comes_round_again_at_the_chosen_speed() {
    let options = [("section", "3"), ("loop", "on"), ("speed", "60"), ("retry", "on")];
    let mut game = Game::new(&requested("stone", &options).unwrap(), 0);
    let (first_tick, speed) = (game.attempt.runner.tick, game.speed());
    while game.earlier.tries == 0 {
        game.step(&[game.level().route_input(game.attempt.runner.tick)], &mut Cues::default());
        assert_ne!(game.phase, Phase::Defeated);
    }
    assert_eq!((game.attempt.runner.tick, speed), (first_tick, 0.6));
}

#[test]
fn a_section_or_speed_that_does_not_exist_is_refused() {
    for option in [("section", "0"), ("section", "99"), ("speed", "55"), ("difficulty", "easy")] {
        assert_eq!(requested("stone", &[option]).unwrap_err().blame, kit::Blame::Usage, "{option:?}");
    }
}
