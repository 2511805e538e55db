use kit::Key;
use store::MemoryStorage as Disk;

use super::rig::Rig;

fn at_tournament(disk: &Disk) -> Rig {
    let mut rig = Rig::in_hall(disk);
    rig.visit("Tournament");
    rig
}

fn started(disk: &Disk) -> Rig {
    let mut rig = at_tournament(disk);
    rig.click("Start");
    rig
}

fn close_in_a_turn(mut rig: Rig) {
    rig.click("Play");
    rig.wait_for_count();
    rig.collect(2);
    rig.shell.close().unwrap();
}

#[test]
fn it_goes_on_after_the_program_was_closed_and_ends_on_the_podium() {
    let disk = Disk::default();
    let mut rig = started(&disk);
    assert!(rig.shows("Your turn, PITANGA!"));
    close_in_a_turn(rig);

    let mut rig = at_tournament(&disk);
    assert!(rig.shows("Your turn, MIRTILO!"));
    rig.click("Play");
    rig.win_challenge(3);
    assert!(rig.shows("MIRTILO wins the round!"));
    rig.click("Continue");
    rig.wait(120);
    assert!(rig.shows("MIRTILO wins the tournament!"));
}

#[test]
fn a_turn_ends_when_its_time_is_up_and_presses_left_over_start_nobody_elses() {
    let mut rig = started(&Disk::default());
    rig.click("Play");
    rig.wait_for_count();
    rig.collect(1);
    while !rig.is_in_hall() {
        rig.wait(1);
    }
    rig.collect(5);
    let turns = &rig.shell.keeper.diary.tournament.as_ref().unwrap().turns;
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| (turn.ticks, turn.points))), [(2 * 60 * 60, 1)]);
}

#[test]
fn one_that_was_ended_stays_ended() {
    let disk = Disk::default();
    let mut rig = started(&disk);
    rig.click("End it now");
    rig.choose(1);
    rig.tap(Key::Escape);
    let mut rig = at_tournament(&disk);
    assert!(rig.shows("Start"));
}

#[test]
fn the_podium_waits_when_the_program_is_closed_in_the_last_turn_and_is_shown_once() {
    let disk = Disk::default();
    let mut rig = started(&disk);
    rig.click("Play");
    rig.win_challenge(1);
    close_in_a_turn(rig);

    let mut rig = at_tournament(&disk);
    rig.wait(120);
    assert!(rig.shows("MIRTILO wins the tournament!"));
    let lines = rig.lines();
    let middle = |name: &str| lines.iter().find(|(line, _)| line == name).unwrap().1.centre().x;
    assert!((middle("MIRTILO") + middle("PITANGA") - kit::WIDTH).abs() < 8, "{lines:?}");
    rig.shell.close().unwrap();

    let mut rig = at_tournament(&disk);
    assert!(rig.shows("Start"));
}
