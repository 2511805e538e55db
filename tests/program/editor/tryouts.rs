//! What a tryout shows and proves, and what is marked although it can be played.

use kit::MouseButton::Left;
use kit::{Key, ivec2};
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files, game};
use super::files::two_formations;
use super::tools::GAMES;

/// In a tryout of Dungeon Souls.
fn walk_to_the_exit(desk: &mut Desk) {
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    desk.key(Key::ArrowRight, true);
    desk.wait_for("You won!");
    desk.key(Key::ArrowRight, false);
    desk.tap(&[Key::KeyP]);
    desk.wait(30);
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
    assert!(desk.shows("hangs in mid-air") && desk.shows("still plays") && !desk.shows("Ready to play"));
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

/// Taps the keys of play more slowly than any other screen waits for, and then leaves them alone.
fn go_on_playing_at_the_result(desk: &mut Desk) {
    for key in [Key::Space, Key::ArrowLeft, Key::Space, Key::KeyX, Key::Space, Key::Space] {
        desk.tap(&[key]);
        desk.wait(45);
        assert!(desk.shows("Play again"), "{key:?}");
    }
    desk.wait(60);
}

#[test]
fn a_codes_result_waits_for_the_keys_of_play_to_rest_and_then_they_only_play_again() {
    let blank = game("dungeon").editable().unwrap().original("stage").unwrap();
    let code = game("dungeon").share(&blank.source("a.tmx")).unwrap();
    let mut desk = Desk::open(None, Files::default(), kit::Language::English);
    desk.send(Event::Pasted(code));
    desk.wait(90);
    desk.key(Key::ArrowRight, true);
    desk.wait_for("You won!");
    go_on_playing_at_the_result(&mut desk);
    desk.tap(&[Key::Space]);
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    desk.key(Key::ArrowRight, false);
    desk.key(Key::ArrowRight, true);
    desk.wait_for("You won!");
    desk.press("Your workshop");
    assert!(desk.shows("New stage"));
}

#[test]
fn a_tryouts_result_keeps_the_keys_of_play_off_the_map() {
    let mut desk = Desk::making("invaders", two_formations());
    ["Edit", "Play"].into_iter().for_each(|words| desk.press(words));
    let before = desk.file("maps/invaders", "first.tmx");
    desk.key(Key::Space, true);
    desk.wait_for("Play again");
    desk.key(Key::Space, false);
    go_on_playing_at_the_result(&mut desk);
    desk.tap(&[Key::Escape]);
    desk.wait(40);
    assert!(desk.shows("Prove it") && desk.file("maps/invaders", "first.tmx") == before);
}

#[test]
fn a_name_can_be_given_accents_on_the_screen() {
    let mut desk = Desk::editing("bomber");
    for words in ["My stage", "p", "áõ", "ã", "o", "Done"] {
        desk.press(words);
    }
    assert!(desk.shows("pão"));
}

#[test]
fn a_code_shows_no_blood_to_someone_who_has_not_been_asked() {
    let editable = game("dungeon").editable().unwrap();
    let (palette, mut document) = (editable.palette(), editable.original("stage").unwrap());
    palette.put(&mut document, palette.piece("corpse").unwrap(), ivec2(9, 14), kit::Rect::default());
    let code = game("dungeon").share(&document.source("a.tmx")).unwrap();
    let reds = |answer: Option<&str>| {
        let mut desk = Desk::open(Some("dungeon"), Files::default(), kit::Language::English);
        answer.into_iter().for_each(|answer| desk.press(answer));
        desk.send(Event::Pasted(code.clone()));
        desk.wait(120);
        let (frame, renderer) = desk.shell.frame();
        let picture = renderer.picture(frame);
        let is_red = |pixel: &&u32| matches!(pixel.to_be_bytes(), [_, 110..=255, 0..45, _]);
        picture.pixels().iter().filter(is_red).count()
    };
    let [unasked, feathers, blood] = [None, Some("Use feathers"), Some("Keep the blood")].map(reds);
    assert!(unasked == feathers && feathers < blood, "{unasked}, {feathers}, {blood}");
}
