//! What follows a defeat in a level of Traveling Will that was started from the command line.

use kit::{Request, ticks};
use shell::{DirectRun, Launch, Opening, Player, Shell, Whereabouts};

use desktop::Disk;
use fliperama::games;

/// Where the window is after long enough with no press to lose more than once.
fn after_idling(player: Option<Player>, retry: Option<&str>) -> Whereabouts {
    let home = tempfile::tempdir().unwrap();
    let game = games::all().into_iter().find(|game| game.info().id == "will").unwrap();
    let options = retry.into_iter().map(|value| ("retry".into(), value.into())).collect();
    let request = Request { options, ..Request::for_stage("japan") };
    let run = DirectRun { request, seed: Some(1), player, ..DirectRun::default() };
    let (storage, opening) = (Disk::open(home.path().into()), Some(Opening { game, run: Some(run) }));
    let launch = Launch { opening, ..Launch::new(Vec::new(), storage, shell::MemoryFiles::default()) };
    let mut shell = Shell::new(launch).unwrap();
    (0..ticks(15.0)).for_each(|tick| shell.advance(f64::from(tick) / 60.0));
    shell.whereabouts()
}

#[test]
fn a_person_tries_again_and_a_stand_in_loses_unless_told_otherwise() {
    assert_eq!(after_idling(None, None), Whereabouts::Playing);
    assert_eq!(after_idling(None, Some("off")), Whereabouts::Menus);
    assert_eq!(after_idling(Some(Player::Idle), None), Whereabouts::Menus);
    assert_eq!(after_idling(Some(Player::Idle), Some("on")), Whereabouts::Playing);
}
