use kit::{Key, PadButton};
use store::MemoryStorage as Disk;

use super::rig::*;
use crate::Event;

fn connect(rig: &mut Rig, pad: u8, name: &str) {
    rig.send(Event::PadConnected(pad));
    rig.send(Event::PadName(pad, name.to_owned()));
}

#[test]
fn prompts_name_the_buttons_of_the_pad_in_use() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    connect(&mut rig, 0, "054c Wireless Controller");
    connect(&mut rig, 1, "057e Pro Controller");
    connect(&mut rig, 2, "045e Controller");
    let mut names_after = |event: Event| {
        rig.send(event);
        let prompts = rig.game().prompts(&rig.shell.services.devices);
        [prompts.seats[0][2].1.clone(), prompts.back, prompts.pause]
    };
    let press = |pad| Event::Pad { pad, button: PadButton::Left, down: true };
    assert_eq!(names_after(press(1)), ["B", "A", "+"]);
    assert_eq!(names_after(press(2)), ["A", "B", "Start"]);
    assert_eq!(names_after(press(0)), ["✕", "○", "Options"]);
}

#[test]
fn each_seat_is_prompted_in_the_names_of_its_own_pad() {
    let mut rig = Rig::at_toy(&Disk::default());
    connect(&mut rig, 0, "Xbox Controller");
    connect(&mut rig, 5, "PS5 Controller");
    rig.tap(Key::ArrowRight);
    rig.tap_pad(0, PadButton::Left);
    assert_eq!(rig.game().prompts(&rig.shell.services.devices).seats[1][2].1, "✕");
}

#[test]
fn pads_do_nothing_while_the_window_is_in_the_background() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    rig.send(Event::Focus(false));
    rig.tap_pad(0, PadButton::Start);
    rig.send(Event::Stick { pad: 0, x: 0.0, y: 1.0 });
    rig.wait(60);
    assert!(rig.is_paused() && rig.shell.wishes().resting);

    rig.send(Event::Focus(true));
    rig.tap_pad(0, PadButton::South);
    assert!(!rig.is_paused(), "the stick has not left the first row, which resumes");
}

#[test]
fn the_screen_stays_on_during_a_run_and_for_a_while_after_a_pad_is_pressed() {
    let mut rig = Rig::at_toy(&Disk::default());
    assert!(!rig.shell.wishes().keep_awake);
    rig.tap(Key::Enter);
    assert!(rig.shell.wishes().keep_awake);
    rig.tap(Key::Escape);
    assert!(!rig.shell.wishes().keep_awake);

    rig.tap_pad(0, PadButton::Down);
    assert!(rig.shell.wishes().keep_awake);
    rig.now += 121.0;
    rig.wait(1);
    assert!(!rig.shell.wishes().keep_awake);

    rig.tap_pad(0, PadButton::Up);
    rig.send(Event::Focus(false));
    assert!(!rig.shell.wishes().keep_awake);
}
