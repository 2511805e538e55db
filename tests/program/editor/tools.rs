//! The tools, by mouse, keys and pad; tryouts and proofs.

use kit::MouseButton::{Left, Right};
use kit::{Key, Language, PadButton, Text, ivec2};
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files, game};

const GAMES: [&str; 4] = ["invaders", "bomber", "pinbanoid", "dungeon"];

#[test]
fn a_stroke_paints_every_cell_that_it_passes_and_is_one_step_to_undo() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [2, 2], [5, 2]);
    desk.stroke(Right, [3, 2], [4, 2]);
    assert_eq!(desk.cells("hard"), [[2, 2], [5, 2]]);
    // All within one tick.
    for (key, down) in
        [(Key::ControlLeft, true), (Key::KeyZ, true), (Key::KeyZ, false), (Key::ControlLeft, false)]
    {
        desk.key(key, down);
    }
    assert_eq!(desk.cells("hard").len(), 4);
    desk.tap(&[Key::KeyU, Key::KeyU]);
    assert!(desk.cells("hard").is_empty());
    desk.tap(&[Key::KeyY, Key::KeyY]);
    assert_eq!(desk.cells("hard"), [[2, 2], [5, 2]]);
}

#[test]
fn a_rectangle_is_mirrored_and_a_fill_stays_inside_it() {
    let mut desk = Desk::editing("bomber");
    desk.tap(&[Key::KeyM, Key::Digit4]);
    desk.stroke(Left, [2, 2], [4, 5]);
    desk.stroke(Right, [3, 3], [3, 4]);
    desk.tap(&[Key::KeyE, Key::Digit3]);
    desk.stroke(Left, [3, 3], [3, 3]);
    assert_eq!(desk.cells("hard").len(), 20);
    assert_eq!(desk.cells("soft"), [[3, 3], [9, 3], [3, 4], [9, 4]]);
}

#[test]
fn a_selection_floats_over_what_it_is_carried_across() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [2, 4], [3, 4]);
    desk.tap(&[Key::KeyE]);
    desk.stroke(Left, [6, 4], [6, 4]);
    desk.tap(&[Key::Digit6]);
    desk.stroke(Left, [2, 4], [4, 4]);
    desk.stroke(Left, [2, 4], [6, 4]);
    assert!(desk.cells("soft").is_empty());
    desk.stroke(Left, [6, 4], [6, 6]);
    desk.press("Flip");
    assert_eq!((desk.cells("hard"), desk.cells("soft")), (vec![[7, 6], [8, 6]], vec![[6, 4]]));
    desk.press("Copy");
    assert_eq!(desk.cells("hard"), [[7, 6], [8, 6], [10, 6], [11, 6]]);
    desk.press("Delete");
    desk.tap(&[Key::Digit5]);
    desk.stroke(Left, [7, 6], [7, 6]);
    desk.stroke(Left, [2, 2], [2, 2]);
    assert_eq!(desk.cells("hard"), [[2, 2], [7, 6], [8, 6]]);
}

#[test]
fn a_pad_alone_paints_erases_chooses_a_piece_resizes_and_plays() {
    use PadButton::{Down, East, North, Right, South, Start, Up, West};
    let mut desk = Desk::editing("bomber");
    desk.tap_pad(&[Down, Down, Right, Right, South, Right, South, West, North, Right, South, South]);
    assert_eq!((desk.cells("hard"), desk.cells("soft")), (vec![[2, 2]], vec![[3, 2]]));
    desk.tap_pad(&[
        North,
        Up,
        Up,
        Up,
        PadButton::Left,
        PadButton::Left,
        PadButton::Left,
        PadButton::Left,
        South,
    ]);
    desk.tap_pad(&[North, North, South, East, East]);
    desk.wait(30);
    assert!(desk.file("maps/bomber", "my-stage.tmx").unwrap().contains("width=\"14\""));
    desk.tap_pad(&[Start]);
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    desk.tap_pad(&[Start]);
    assert!(desk.shell.is_editing());
}

#[test]
fn a_fault_is_told_as_it_is_made_and_keeps_the_stage_from_being_shared() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [6, 0], [6, 10]);
    assert!(desk.shows("Hard blocks cut this off"));
    desk.press("Share");
    assert!(desk.shell.is_editing() && desk.shell.take_clipboard_wish().is_none());
    desk.stroke(Right, [6, 5], [6, 5]);
    assert!(desk.shows("Ready to play"));
}

#[test]
fn in_each_game_a_new_stage_is_tried_with_one_key_proved_and_opened_from_its_code() {
    for id in GAMES {
        let mut desk = Desk::editing(id);
        desk.tap(&[Key::KeyP]);
        // Saving the map must not start its tryout again, with a notice.
        desk.wait(90);
        assert!(desk.shell.whereabouts() == Whereabouts::Playing && !desk.shows("my-stage"), "{id}");
        desk.tap(&[Key::KeyP]);
        desk.wait(30);
        desk.press("Prove it");
        desk.wait_for("Proved");
        desk.press("Share");

        let mut friend = Desk::open(None, Files::default(), Language::English);
        friend.send(Event::Pasted(format!("Try it!\n{}", desk.copied())));
        friend.wait(2);
        assert_eq!(
            (friend.shell.visited_game(), friend.shell.whereabouts()),
            (Some(id), Whereabouts::Playing)
        );
        assert!(friend.file(&format!("maps/{id}"), "my-stage.tmx").is_some());
    }
}

#[test]
fn the_proof_says_so_when_the_autopilot_cannot_get_through() {
    let mut desk = Desk::editing("dungeon");
    desk.drag(Left, [ivec2(300, 400), ivec2(300, 150)]);
    desk.press("Prove it");
    desk.wait_for("got stuck");
}

#[test]
fn no_text_of_the_editor_overlaps_or_leaves_its_box() {
    for (id, language) in GAMES.into_iter().flat_map(|id| Language::ALL.map(|language| (id, language))) {
        let mut desk = Desk::open(Some(id), Files::default(), language);
        let check = |desk: &mut Desk| {
            let faults = conformance::layout::faults(desk.shell.frame().0);
            assert!(faults.is_empty(), "{id}: {faults:#?}");
        };
        if id == "dungeon" {
            desk.tap(&[Key::Enter]);
            desk.wait(30);
        }
        desk.press(&Text::new(language, &kit::COMMON).tr("menu-edit"));
        check(&mut desk);
        desk.tap(&[Key::Enter]);
        desk.wait(30);
        for _ in game(id).editable().unwrap().palette().pieces() {
            desk.tap(&[Key::KeyE]);
            check(&mut desk);
        }
        // The settings, the code, and the list.
        for x in [427, 690] {
            desk.drag(Left, [ivec2(x, 27); 2]);
            desk.wait(30);
            check(&mut desk);
        }
        desk.tap(&[Key::Escape; 3]);
        desk.wait(30);
        check(&mut desk);
    }
}
