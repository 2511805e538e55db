use conformance::{Screen, play_bot};
use kit::{Language, Run, Verdict};
use serde::Deserialize;
use serde_json::Value;

use crate::TravelingWill;
use crate::rules::{Game, Setup};

/// Paused in a song, with four pickups, just after missing a platform.
const KEPT_RUN: &str = include_str!("version-1-run.json");

#[test]
fn a_run_kept_by_version_1_goes_on_from_its_place_with_its_pickups() {
    let mut run: Value = serde_json::from_str(KEPT_RUN).unwrap();
    // The store spells out shared data before it migrates.
    run["state"]["setup"]["level"] = run["setup"]["level"].clone();
    (super::ALL[0].run)(&mut run).unwrap();
    let (setup, mut game) =
        (Setup::deserialize(&run["setup"]).unwrap(), Game::deserialize(&run["state"]).unwrap());
    assert!(game.is_possible() && setup == game.setup);
    assert_eq!(setup.board(), "song-bedb45630e113f3f-normal");
    assert_eq!((game.attempt.runner.will.x, game.attempt.haul(game.level())), (1080.0, (4, 64)));
    Screen::<TravelingWill>::new(Language::English).draw(&game);

    play_bot::<TravelingWill>(&mut game, 6000);
    assert!(game.outcome() == Some(Verdict::Won) && game.score() >= 90, "{}", game.score());
}
