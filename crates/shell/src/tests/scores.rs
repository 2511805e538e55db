use kit::{Key, MouseButton, PadButton};
use store::MemoryStorage as Disk;

use super::rig::*;
use crate::platform::Event;

fn type_text(rig: &mut Rig, text: &str) {
    text.chars().for_each(|letter| rig.send(Event::Text(letter)));
    rig.wait(2);
}

fn names(rig: &Rig) -> Vec<&str> {
    rig.board().iter().map(|entry| entry.name.as_str()).collect()
}

/// At the top ten, just after a run with `coins`.
fn signing(disk: &Disk, coins: u32) -> Rig {
    let mut rig = Rig::playing(disk, coins);
    rig.tap(Key::KeyC);
    rig.wait(40);
    rig
}

#[test]
fn initials_are_typed_or_picked_and_remembered() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 2);
    rig.tap(Key::KeyC);
    rig.tap(Key::Enter);
    rig.wait(40);
    "zk".chars().for_each(|letter| rig.send(Event::Text(letter)));
    rig.tap(Key::KeyZ);
    rig.tap_pad(0, PadButton::Up);
    rig.tap(Key::Enter);
    assert_eq!(rig.board()[0].name, "ZKB");

    let mut rig = Rig::playing(&disk, 5);
    rig.finish();
    let board: Vec<_> = rig.board().iter().map(|entry| (entry.name.as_str(), entry.score)).collect();
    assert_eq!(board, [("ZKB", 5), ("ZKB", 2)]);
}

#[test]
fn before_a_scene_the_initials_are_asked_for_only_until_they_have_been_given() {
    for (typed, name) in [("bia", "BIA"), ("", "AAA")] {
        let (disk, coins) = (Disk::default(), conformance::toy::COINS_FOR_A_SCENE as u32);
        let mut rig = signing(&disk, coins);
        assert!(!rig.game().overlays.is_empty());
        type_text(&mut rig, typed);
        rig.tap(Key::Enter);
        assert!(signing(&disk, coins).game().overlays.is_empty());
        let later = Rig::at_toy(&disk);
        assert_eq!((names(&later), later.game().overlays.is_empty()), (vec![name, name], true));
        assert!(!signing(&disk, 1).game().overlays.is_empty());
    }
}

#[test]
fn clicks_on_one_spot_sign_the_top_ten_and_go_on() {
    let mut rig = Rig::playing(&Disk::default(), 2);
    rig.tap(Key::KeyC);
    rig.wait(40);
    rig.send(Event::Pointer { x: 915, y: 518 });
    for _ in 0..2 {
        assert!(!rig.game().overlays.is_empty());
        [true, false].into_iter().for_each(|down| rig.send(Event::Mouse { button: MouseButton::Left, down }));
        rig.wait(2);
    }
    assert!(rig.game().overlays.is_empty());
    assert_eq!(rig.board()[0].name, "AAA");
}

#[test]
fn accented_and_cyrillic_letters_are_initials_too() {
    for (typed, name) in [("éfg", "ÉFG"), ("к е-н", "КЕН")] {
        let disk = Disk::default();
        let mut rig = signing(&disk, 1);
        type_text(&mut rig, typed);
        rig.tap(Key::Enter);
        let mut later = signing(&disk, 2);
        later.tap(Key::Enter);
        assert_eq!(names(&later), [name, name]);
    }
}

#[test]
fn restarting_asks_for_initials_and_then_counts_the_new_run_in() {
    let mut rig = Rig::playing(&Disk::default(), 3);
    rig.pause_and_choose(RESTART);
    type_text(&mut rig, "bia");
    assert!(rig.is_paused());
    (0..2).for_each(|_| rig.tap(Key::Enter));
    assert_eq!((names(&rig), rig.is_paused(), rig.walk().ticks), (vec!["BIA"], false, 0));
}

#[test]
fn closing_keeps_what_was_typed_and_the_next_visit_asks_for_the_rest() {
    let disk = Disk::default();
    disk.put("settings.toml", "initials = 'OLD'");
    let mut rig = signing(&disk, 1);
    assert_eq!(names(&Rig::at_toy(&disk.copy())), [""]);
    type_text(&mut rig, "zk");
    rig.shell.close().unwrap();

    let mut later = Rig::at_toy(&disk);
    assert_eq!(names(&later), ["ZK"]);
    type_text(&mut later, "w");
    later.tap(Key::Enter);
    let last = Rig::at_toy(&disk);
    assert_eq!((names(&last), last.game().overlays.is_empty()), (vec!["ZKW"], true));
}

#[test]
fn still_tapping_fire_after_a_run_signs_nothing_and_starts_nothing() {
    for coins in [0, 2] {
        let mut rig = Rig::playing(&Disk::default(), coins);
        rig.tap(Key::KeyC);
        for _ in 0..12 {
            rig.send(Event::Text('z'));
            rig.tap(Key::KeyZ);
            rig.tap_pad(0, PadButton::South);
            rig.wait(12);
        }
        assert!(rig.game().run.is_none() && rig.board().iter().all(|entry| entry.name.is_empty()));
        rig.wait(30);
        rig.tap(Key::Enter);
        assert_eq!(rig.game().run.is_some(), coins == 0);
    }
}

#[test]
fn three_slots_are_kept_and_overwriting_one_asks() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    let saved_coins = |rig: &Rig| {
        let runs = rig.game().save.record.runs.saved.iter();
        runs.map(|kept| store::read_run::<conformance::toy::Toy>(&kept.run).unwrap().1.coins)
            .collect::<Vec<_>>()
    };
    for _ in 0..3 {
        rig.collect(1);
        rig.pause_and_choose(SAVE);
        rig.choose(0);
        rig.resume();
    }
    rig.collect(1);
    rig.pause_and_choose(SAVE);
    rig.choose(1);
    rig.choose(0);
    assert_eq!(saved_coins(&rig), [1, 2, 3]);
    rig.choose(0);
    rig.choose(1);
    assert_eq!(saved_coins(&rig), [1, 4, 3]);
}
