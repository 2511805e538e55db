//! Picking, erasing and sets, by a pad alone.

use kit::PadButton::{Down, Left, LeftTrigger, North, Right, RightBumper, RightTrigger, Select, South, Up};
use shell::Event;

use super::desk::Desk;
use super::files::two_formations;

#[test]
fn a_pad_picks_a_piece_takes_the_eraser_and_undoes() {
    let mut desk = Desk::editing("bomber");
    desk.tap_pad(&[Down, Down, Right, South, RightBumper, Select, Right, South]);
    assert_eq!(desk.cells("hard"), [[2, 2], [3, 2]]);
    // From the palette along the bar at the top, and down to the second tool.
    desk.tap_pad(&[RightBumper, North, Up, Up, Up]);
    desk.tap_pad(&[Left; 8]);
    desk.tap_pad(&[Down, Down, South, South]);
    assert_eq!((desk.cells("hard"), desk.cells("soft")), (vec![[2, 2]], vec![]));
    desk.tap_pad(&[LeftTrigger]);
    assert_eq!(desk.cells("hard"), [[2, 2], [3, 2]]);
    desk.tap_pad(&[RightTrigger]);
    assert_eq!(desk.cells("hard"), [[2, 2]]);
}

#[test]
fn a_pad_makes_a_set_orders_it_and_plays_it() {
    let mut desk = Desk::making("invaders", two_formations());
    desk.tap_pad(&[Right, Down, South]);
    desk.wait(30);
    desk.tap_pad(&[South, Down, South, Right, Right, South]);
    assert!(desk.shows("1. second 2. first"));
    desk.tap_pad(&[Down, Down, Down, Down, South]);
    desk.wait(30);
    desk.send(Event::Pad { pad: 0, button: South, down: true });
    desk.wait_for("Stages won: 2 of 2");
}
