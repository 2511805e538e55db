use kit::{Key, MouseButton, PadButton};

use super::rig::*;
use crate::{Event, Rumble};
use store::MemoryStorage as Disk;

/// Opens the card and gives the first key of "left" to `key`.
fn rebind_left(rig: &mut Rig, key: Key) {
    rig.pause_and_choose(CONTROLS);
    rig.tap(Key::Enter);
    rig.tap(key);
}

fn resume(rig: &mut Rig) {
    while rig.is_paused() {
        rig.tap(Key::Escape);
    }
    rig.wait_for_count();
}

#[test]
fn a_key_given_to_another_action_is_swapped_and_stays_so_after_a_restart() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 0);
    rebind_left(&mut rig, Key::ArrowRight);
    rig.shell.close().unwrap();

    let mut rig = Rig::at_toy(&disk);
    resume(&mut rig);
    rig.tap(Key::ArrowRight);
    assert_eq!(rig.walk().x[0], -1);
    rig.tap(Key::ArrowLeft);
    assert_eq!(rig.walk().x[0], 0);
}

#[test]
fn a_reset_restores_the_defaults_and_clears_the_file() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 0);
    rebind_left(&mut rig, Key::KeyQ);
    assert!(disk.text("settings.toml").contains("left.arrows = \"KeyQ\""));
    rig.choose(4);
    assert!(disk.text("settings.toml").contains("KeyQ"), "one press loses nothing");
    rig.tap(Key::Enter);
    resume(&mut rig);
    rig.tap(Key::ArrowLeft);
    assert_eq!(rig.walk().x[0], -1);
    assert!(!disk.text("settings.toml").contains("KeyQ"));
}

#[test]
fn the_keys_that_work_the_shell_cannot_be_taken() {
    for key in [Key::Escape, Key::Backspace] {
        let mut rig = Rig::playing(&Disk::default(), 0);
        rebind_left(&mut rig, key);
        assert!(rig.shell.services.options.settings.bindings.is_empty());
    }
}

#[test]
fn prompts_follow_the_layout_and_the_device_in_use() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    let left = |rig: &Rig| rig.game().prompts(&rig.shell.services.devices).seats[0][0].1.clone();
    assert_eq!(left(&rig), "←");
    rig.send(Event::Key { key: Key::KeyA, down: true, label: Some("Q".into()) });
    assert_eq!(left(&rig), "Q");
    rig.tap_pad(0, PadButton::South);
    assert_eq!(rig.game().prompts(&rig.shell.services.devices).seats[0][2].1, "A");
}

#[test]
fn a_pad_alone_starts_plays_rumbles_and_pauses() {
    let mut rig = Rig::at_toy(&Disk::default());
    rig.tap_pad(7, PadButton::South);
    rig.tap_pad(7, PadButton::South);
    assert_eq!(rig.walk().coins, 1);
    assert_eq!(rig.shell.take_rumbles(), [Rumble { pad: 7, strength: 1.0, seconds: 0.1 }]);
    rig.tap_pad(7, PadButton::Start);
    assert!(rig.is_paused());
    rig.tap_pad(7, PadButton::Start);
    assert!(!rig.is_paused());
}

#[test]
fn a_stick_moves_only_past_its_dead_zone() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    for (push, x) in [(0.3, 0), (0.6, 4), (0.1, 4)] {
        rig.send(Event::Stick { pad: 0, x: push, y: 0.05 });
        rig.wait(4);
        assert_eq!(rig.walk().x[0], x);
    }
}

#[test]
fn each_seat_hears_its_own_device_and_a_lost_pad_gets_its_seat_back() {
    let mut rig = Rig::at_toy(&Disk::default());
    rig.tap(Key::ArrowRight);
    rig.tap(Key::ArrowLeft);
    rig.tap(Key::KeyD);
    rig.tap_pad(0, PadButton::Right);
    rig.tap_pad(5, PadButton::Left);
    assert_eq!(rig.walk().x, [1, -1]);

    rig.send(Event::PadDisconnected(5));
    assert!(rig.is_paused());
    rig.send(Event::PadConnected(5));
    rig.tap_pad(5, PadButton::South);
    rig.wait_for_count();
    rig.tap_pad(5, PadButton::Left);
    assert_eq!(rig.walk().x, [1, -2]);
}

#[test]
fn the_mouse_works_the_pause_menu() {
    let mut rig = Rig::playing(&Disk::default(), 2);
    rig.tap(Key::Escape);
    rig.send(Event::Pointer { x: 480, y: 197 });
    rig.send(Event::Mouse { button: MouseButton::Left, down: true });
    rig.wait(2);
    assert_eq!((rig.wallet(), rig.walk().coins), (2, 0), "the third row is restart");
}

#[test]
fn on_screen_buttons_act_together_and_bear_the_names_that_prompts_give() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    let buttons = rig.shell.touch_buttons();
    let (right, collect) = (&buttons[1], &buttons[2]);
    rig.send(Event::Touching(true));
    for down in [true, false] {
        rig.send(Event::Touch { button: right.button, down });
        rig.send(Event::Touch { button: collect.button, down });
    }
    rig.wait(3);
    assert_eq!((rig.walk().x[0], rig.walk().coins), (1, 1));
    assert_eq!(rig.game().prompts(&rig.shell.services.devices).seats[0][2].1, collect.symbol);
}

#[test]
fn a_player_by_touch_and_one_with_a_pad_each_get_their_own_prompts() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.send(Event::Touching(true));
    let (game, devices) = (rig.game(), &rig.shell.services.devices);
    let mut bindings = crate::input::Bindings::defaults(game.info);
    bindings.rebind(2, crate::input::Column::Pad, crate::input::Control::Pad(PadButton::LeftBumper));
    let seats = [kit::Device::Pad(0), kit::Device::Arrows].map(Some);
    let prompts = crate::input::prompts(devices, Some(&bindings), &seats, &game.text);
    assert_eq!([&prompts.seats[0][2].1, &prompts.seats[1][2].1, &prompts.pause], ["LB", "A", "II"]);
}
