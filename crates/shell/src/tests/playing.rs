use kit::{Key, Language, MouseButton, Request, Rng};

use super::rig::*;
use crate::{DirectRun, Event, Player};
use conformance::toy::NOTE_TICK;
use store::MemoryStorage as Disk;

#[test]
fn a_player_is_playing_two_presses_after_the_hall() {
    let mut rig = Rig::launch(&Disk::default(), None, "en");
    rig.wait(30);
    rig.tap(Key::Enter);
    rig.wait(30);
    assert!(!rig.is_in_hall());
    rig.tap(Key::Enter);
    assert!(rig.game().playing().is_some());
}

#[test]
fn a_press_that_starts_the_run_does_not_act_in_it() {
    let mut rig = Rig::at_toy(&Disk::default());
    rig.key(Key::Space, true);
    rig.wait(90);
    assert_eq!((rig.is_paused(), rig.walk().coins), (false, 0));
}

#[test]
fn a_run_is_counted_in_for_a_second_and_then_held_keys_act() {
    for (is_held, coins) in [(true, 1), (false, 0)] {
        let mut rig = Rig::playing(&Disk::default(), 0);
        rig.tap(Key::Escape);
        let paused = rig.walk();
        rig.key(Key::KeyZ, true);
        rig.wait(20);
        rig.tap(Key::Space);
        rig.key(Key::KeyZ, is_held);
        rig.wait(38);
        assert_eq!((rig.is_paused(), rig.walk()), (false, paused.clone()));
        rig.wait(10);
        assert_eq!((rig.walk().ticks > paused.ticks, rig.walk().coins), (true, coins));
    }
}

#[test]
fn a_run_to_music_is_counted_in_once_and_then_held_keys_act() {
    let mut rig = Rig::at_toy(&Disk::default());
    rig.tap(Key::ArrowLeft);
    rig.wait(30);
    rig.tap(Key::Escape);
    let paused = rig.walk();
    rig.key(Key::KeyZ, true);
    rig.wait(115);
    assert_eq!(rig.walk(), paused);
    rig.wait(15);
    assert_eq!((rig.walk().ticks > paused.ticks, rig.walk().coins), (true, 1));
}

#[test]
fn a_tap_shorter_than_a_tick_counts_for_one_tick() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.tap(Key::ArrowRight);
    rig.tap(Key::KeyD);
    assert_eq!(rig.walk().x[0], 2);
}

#[test]
fn losing_focus_pauses_lets_go_of_the_keys_and_rests() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.key(Key::ArrowRight, true);
    rig.wait(5);
    rig.send(Event::Focus(false));
    let paused = rig.walk();
    rig.wait(60);
    assert!(rig.shell.wishes().resting && !rig.shell.draw());
    assert_eq!(rig.walk(), paused);

    rig.send(Event::Focus(true));
    rig.resume();
    rig.wait(5);
    assert!(rig.walk().ticks > paused.ticks);
    assert_eq!(rig.walk().x, paused.x);
}

#[test]
fn losing_the_sound_device_pauses_and_having_none_is_said_once() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.shell.set_sound(None);
    assert_eq!(rig.told().len(), 1);
    rig.shell.set_sound(None);
    assert!(rig.told().is_empty() && !rig.is_paused());

    let (remote, mut mixer) = audio::connect(48_000);
    rig.shell.set_sound(Some(remote));
    rig.collect(1);
    let mut heard = [0.0; 9600];
    mixer.fill(&mut heard, rig.now);
    assert!(heard.iter().any(|sample| sample.abs() > 0.01));
    rig.shell.set_sound(None);
    assert!(rig.is_paused());
}

#[test]
fn restarting_pays_the_run_and_begins_another() {
    let mut rig = Rig::playing(&Disk::default(), 3);
    rig.pause_and_choose(RESTART);
    assert_eq!((rig.wallet(), rig.walk().coins), (3, 0));
}

#[test]
fn ending_a_long_run_asks_first_and_the_default_is_no() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.wait(1300);
    rig.pause_and_choose(END_RUN);
    rig.choose(0);
    assert!(rig.is_paused());
    rig.choose(0);
    rig.choose(1);
    assert!(rig.game().run.is_none());
}

#[test]
fn a_run_from_the_command_line_banks_and_stores_nothing() {
    let disk = Disk::default();
    let mut rig = Rig::direct(
        &disk,
        DirectRun { request: Request::default(), seed: None, player: None, ..DirectRun::default() },
    );
    rig.collect(2);
    rig.wait(1900);
    rig.finish();
    rig.shell.close().unwrap();
    assert!(disk.files().is_empty());
}

#[test]
fn a_stand_in_plays_on_without_focus() {
    let run = DirectRun {
        replay: None,
        request: Request::default(),
        seed: Some(1),
        player: Some(Player::Bot),
        meeting: None,
        edits: None,
    };
    let mut rig = Rig::direct(&Disk::default(), run);
    rig.send(Event::Focus(false));
    rig.wait(100);
    assert!(rig.walk().x[0] >= 100);
}

#[test]
fn notes_are_queued_ahead_and_cut_when_the_player_will_miss_them() {
    let loudest_after = |keeps_walking: bool| {
        let mut rig = Rig::at_toy(&Disk::default());
        rig.tap(Key::ArrowLeft);
        let (remote, mut mixer) = audio::connect(48_000);
        rig.shell.set_sound(Some(remote));
        rig.key(Key::ArrowRight, true);
        // The device is filled six ticks before it is heard, so a note sent on its own tick is late.
        let heard: Vec<_> = (0..60)
            .map(|_| {
                rig.wait(1);
                rig.key(Key::ArrowRight, keeps_walking || rig.walk().ticks < NOTE_TICK - 7);
                let mut block = [0.0; 1600];
                mixer.fill(&mut block, rig.now + 0.09);
                (rig.walk().ticks, block.into_iter().fold(0.0, f32::max))
            })
            .collect();
        heard.into_iter().filter(|(_, loudest)| *loudest > 0.01).map(|(tick, _)| tick).collect::<Vec<_>>()
    };
    let (taken, missed) = (loudest_after(true), loudest_after(false));
    assert!((NOTE_TICK - 6..=NOTE_TICK - 4).contains(&taken[0]), "{taken:?}");
    assert!(taken.len() > 20 && missed.len() < 10, "{missed:?}");
}

#[test]
fn the_language_follows_the_locale() {
    for (locale, language) in [("pt_BR.UTF-8", Language::Portuguese), ("fr-FR", Language::English)] {
        assert_eq!(Rig::launch(&Disk::default(), None, locale).shell.services.options.language(), language);
    }
}

#[test]
fn both_full_screen_keys_work_and_choose_nothing() {
    let mut rig = Rig::at_toy(&Disk::default());
    rig.tap(Key::F11);
    assert!(rig.shell.wishes().full_screen);
    rig.key(Key::AltLeft, true);
    rig.tap(Key::Enter);
    assert!(!rig.shell.wishes().full_screen && rig.game().run.is_none());
}

#[test]
fn screenshots_do_not_overwrite_each_other() {
    let disk = Disk::default();
    let mut rig = Rig::at_toy(&disk);
    rig.tap(Key::F12);
    rig.tap(Key::F12);
    assert!(disk.get("screenshots/fliperama-0002.png").unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn random_presses_never_panic_and_every_screen_can_be_left() {
    const KEYS: [Key; 9] = [
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowUp,
        Key::ArrowRight,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::KeyC,
    ];
    for (seed, locale) in [(1, "en"), (2, "pt")] {
        let (mut rig, mut rng) = (Rig::launch(&Disk::default(), None, locale), Rng::new(seed));
        for _ in 0..1200 {
            rig.tap(*rng.pick(&KEYS).unwrap());
            if rng.percent(10) {
                rig.send(Event::Pointer { x: rng.range(0..960), y: rng.range(0..540) });
                [true, false]
                    .into_iter()
                    .for_each(|down| rig.send(Event::Mouse { button: MouseButton::Left, down }));
            }
        }
        rig.wait(60);
        for _ in 0..12 {
            if !rig.is_in_hall() && rig.game().playing().is_some_and(|run| run.identity.is_none()) {
                // A challenge or practice cannot be left for later, and the key that would win it may be rebound.
                [Key::Escape, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| rig.tap(key));
                if !rig.is_in_hall() && rig.is_paused() {
                    rig.choose(1);
                }
                rig.wait(60);
            } else if !rig.is_in_hall() && rig.game().playing().is_some() {
                rig.pause_and_choose(LEAVE);
            } else if !rig.is_in_hall() {
                rig.tap(Key::Escape);
            }
        }
        assert!(rig.is_in_hall(), "{:?}", rig.lines());
    }
}
