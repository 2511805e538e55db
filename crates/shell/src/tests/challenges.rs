use kit::Key;
use store::MemoryStorage as Disk;

use super::rig::{Rig, UTC};
use crate::ClipboardWish;
use crate::game::{Day, SECONDS_A_DAY};

fn in_a_challenge(disk: &Disk) -> Rig {
    let mut rig = Rig::in_hall(disk);
    rig.visit("Daily challenge");
    rig.tap(Key::Enter);
    rig
}

/// As the next launch finds them: the first try's points and verdict, and the best of practice.
fn result(disk: &Disk, day: Day) -> (Option<(u64, bool)>, Option<u64>) {
    let result = Rig::in_hall(disk).shell.keeper.diary.dailies.result(day, "toy");
    (result.first_try().map(|first| (first.points, first.is_won)), result.practice)
}

fn today() -> Day {
    Day::at(UTC.get())
}

#[test]
fn the_first_try_counts_and_a_better_second_one_is_practice() {
    let disk = Disk::default();
    let mut rig = in_a_challenge(&disk);
    rig.win_challenge(3);
    assert!(rig.shows("You won, with 3 points!"));
    rig.click("Practise");
    rig.win_challenge(8);
    assert_eq!(result(&disk, today()), (Some((3, true)), Some(8)));

    rig.click("Copy the result");
    let line = "Fliperama 2027-01-02 · Toy ✅ 3 · 🔥 1".to_owned();
    assert_eq!(rig.shell.take_clipboard_wish(), Some(ClipboardWish::Copy(line)));
}

#[test]
fn neither_closing_nor_a_crash_nor_the_pause_menu_gives_another_first_try() {
    let disk = Disk::default();
    let mut rig = in_a_challenge(&disk);
    assert_eq!(result(&disk, today()), (Some((0, false)), None));
    rig.wait_for_count();
    rig.collect(2);
    rig.shell.close().unwrap();
    assert_eq!(result(&disk, today()), (Some((2, false)), None));
    rig.tap(Key::Escape);
    assert!(rig.shows("End this run") && !rig.shows("Restart") && !rig.shows("Leave for now"));
}

#[test]
fn a_challenge_leaves_the_wallet_the_top_ten_and_a_waiting_run_alone() {
    let disk = Disk::default();
    Rig::playing(&disk, 4).shell.close().unwrap();
    in_a_challenge(&disk).win_challenge(9);
    let rig = Rig::at_toy(&disk);
    assert_eq!((rig.wallet(), rig.board().len(), rig.walk().coins), (0, 0, 4));
}

#[test]
fn no_assist_works_in_a_challenge() {
    let disk = Disk::default();
    disk.put("settings.toml", "rewind = true\nno_damage = true\ngame_speed = 50");
    let mut rig = in_a_challenge(&disk);
    rig.wait_for_count();
    let before = rig.walk().ticks;
    rig.key(Key::Backspace, true);
    rig.wait(60);
    assert_eq!((rig.walk().ticks - before, rig.walk().unhurt_ticks), (60, 0));
}

#[test]
fn a_try_that_goes_past_midnight_counts_for_its_own_day_and_the_streak_goes_on() {
    let (disk, first) = (Disk::default(), today());
    let mut rig = in_a_challenge(&disk);
    UTC.set(UTC.get() + SECONDS_A_DAY);
    rig.win_challenge(1);
    assert_eq!([first, today()].map(|day| result(&disk, day).0), [Some((1, true)), None]);
    let mut rig = in_a_challenge(&disk);
    rig.win_challenge(2);
    assert!(rig.shows("2 days in a row"));
}

#[test]
fn a_day_that_was_missed_can_only_be_practised() {
    let disk = Disk::default();
    let mut rig = Rig::in_hall(&disk);
    rig.visit("Calendar");
    rig.click("1");
    rig.click("Practise");
    rig.win_challenge(5);
    assert_eq!(result(&disk, today().later(-1)), (None, Some(5)));
    assert!(rig.shows("No streak yet"));
}

#[test]
fn a_click_on_a_game_shows_its_challenge_and_does_not_start_it() {
    let mut rig = Rig::in_hall(&Disk::default());
    rig.visit("Daily challenge");
    rig.click("New!");
    assert!(rig.is_in_hall() && rig.shows("Your first try is the one that counts."));
}

#[test]
fn a_try_that_is_ended_by_closing_keeps_one_replay_which_says_what_it_was() {
    let disk = Disk::default();
    let mut rig = in_a_challenge(&disk);
    rig.wait_for_count();
    for _ in 0..2 {
        rig.collect(2);
        rig.shell.close().unwrap();
    }
    let mut rig = Rig::in_hall(&disk);
    rig.visit("Replays");
    assert_eq!(rig.lines().iter().filter(|(line, _)| line == "Toy · Daily 2027-01-02").count(), 1);
    rig.tap(Key::Enter);
    assert!(rig.shows("Verified"));
    assert_eq!(rig.playback().unwrap().reel.summary.points, Some(4));

    let mut boastful = super::replays::latest(&disk);
    boastful.summary.points = Some(5);
    rig.drop_replay(boastful.to_file());
    assert_eq!(rig.playback().err(), Some(crate::ReplayFault::FalseClaim));
}

#[test]
fn points_that_the_game_does_not_show_are_shown_over_it() {
    let mut rig = in_a_challenge(&Disk::default());
    rig.wait_for_count();
    rig.collect(3);
    rig.wait(240);
    assert!(rig.shows("Points: 3"));
}
