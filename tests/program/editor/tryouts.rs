//! What a tryout shows and proves, and what is marked although it can be played.

use kit::MouseButton::Left;
use kit::{Key, ivec2};
use shell::Whereabouts;

use super::desk::Desk;
use super::tools::GAMES;

/// In a tryout of Dungeon Souls.
fn walk_to_the_exit(desk: &mut Desk) {
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    desk.key(Key::ArrowRight, true);
    desk.wait_for("Prove it");
    desk.key(Key::ArrowRight, false);
    // No press counts just after a run.
    desk.wait(60);
}

fn win_from_near_the_exit(desk: &mut Desk) {
    desk.tap(&[Key::ArrowRight; 60]);
    desk.tap(&[Key::ArrowLeft; 6]);
    desk.tap(&[Key::KeyP]);
    walk_to_the_exit(desk);
}

#[test]
fn a_win_is_told_until_the_next_change_and_one_from_the_cursor_says_so() {
    let mut desk = Desk::editing("dungeon");
    win_from_near_the_exit(&mut desk);
    assert!(desk.shows("You won from the cursor in 0:0"));
    desk.press("Play");
    walk_to_the_exit(&mut desk);
    assert!(desk.shows("You won it in 0:"));
    desk.drag(Left, [ivec2(300, 200); 2]);
    assert!(desk.shows("Ready to play"));
}

#[test]
fn a_win_from_beyond_a_wall_leaves_the_autopilot_stuck_and_sharing_says_so() {
    let mut desk = Desk::editing("dungeon");
    desk.drag(Left, [ivec2(300, 400), ivec2(300, 150)]);
    desk.press("Prove it");
    desk.wait_for_proof("got stuck");
    win_from_near_the_exit(&mut desk);
    assert!(desk.shows("got stuck") && !desk.shows("You won"));
    desk.press("Share");
    assert!(desk.shows("may not play as you meant"));
}

#[test]
fn spikes_in_mid_air_are_marked_and_the_stage_is_still_proved_and_shared() {
    let mut desk = Desk::editing("dungeon");
    // The second group, whose first piece they are.
    desk.drag(Left, [ivec2(836, 82); 2]);
    desk.drag(Left, [ivec2(300, 200); 2]);
    assert!(desk.shows("hangs in mid-air") && !desk.shows("Ready to play"));
    desk.press("Prove it");
    desk.wait_for_proof("Proved");
    desk.tap(&[Key::KeyF]);
    assert!(desk.shows("hangs in mid-air"));
    desk.press("Share");
    assert!(desk.copied().starts_with("FLIP") && desk.shows("may not play as you meant"));
}

#[test]
fn the_way_back_from_a_tryout_covers_no_words() {
    let second_blank = |id| {
        let mut desk = Desk::making(id, Default::default());
        desk.tap(&[Key::ArrowDown, Key::Enter]);
        desk.wait(30);
        (id, desk)
    };
    let first_blanks = GAMES.into_iter().map(|id| (id, Desk::editing(id)));
    let mut covered = Vec::new();
    for (id, mut desk) in first_blanks.chain(["bomber", "pinbanoid"].into_iter().map(second_blank)) {
        desk.tap(&[Key::KeyP]);
        desk.wait(60);
        let lines = conformance::layout::lines(desk.shell.frame().0);
        // Its key and its word are drawn last.
        let word = lines.iter().rposition(|(words, _)| words == "Edit").unwrap();
        let middle = super::desk::game(id).editable().unwrap().way_back_place();
        let plate = kit::Rect::around(middle.x, middle.y, 90, 32);
        assert!(plate.contains(lines[word].1.centre()), "{id}");
        let under =
            lines[..word].iter().filter(|(words, area)| words != "P" && !area.intersection(plate).is_empty());
        covered.extend(under.map(|line| (id, line.clone())));
    }
    assert_eq!(covered, []);
}
