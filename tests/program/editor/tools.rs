//! The tools, by mouse, keys and pad; tryouts and proofs.

use kit::MouseButton::{Left, Middle, Right};
use kit::{Key, Language, PadButton, Text, ivec2};
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files, game};

pub const GAMES: [&str; 4] = ["invaders", "bomber", "pinbanoid", "dungeon"];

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
    desk.press("Flip across");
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
fn the_pick_tool_takes_a_piece_and_the_eraser_clears_what_it_passes() {
    let [eraser, pick] = [129, 273].map(|y| [ivec2(29, y); 2]);
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [2, 2], [6, 2]);
    desk.tap(&[Key::KeyE]);
    desk.drag(Left, pick);
    desk.stroke(Left, [2, 2], [2, 2]);
    desk.stroke(Left, [2, 4], [2, 4]);
    desk.drag(Left, eraser);
    desk.stroke(Left, [3, 2], [5, 2]);
    assert_eq!((desk.cells("hard"), desk.cells("soft")), (vec![[2, 2], [6, 2], [2, 4]], vec![]));
    desk.tap(&[Key::KeyU]);
    assert_eq!(desk.cells("hard").len(), 6);
}

#[test]
fn a_pad_alone_paints_erases_chooses_a_piece_resizes_and_plays() {
    use PadButton::{Down, East, North, Right, South, Start, Up, West};
    let mut desk = Desk::editing("bomber");
    desk.tap_pad(&[Down, Down, Right, South, Right, South, West, North, Right, South, South]);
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
fn zooming_in_makes_a_drag_cover_fewer_cells() {
    let mut desk = Desk::editing("bomber");
    desk.send(Event::Pointer { x: 400, y: 270 });
    desk.wait(1);
    desk.tap(&[Key::Equal; 3]);
    desk.stroke(Left, [2, 5], [9, 5]);
    assert!((3..=5).contains(&desk.cells("hard").len()));
}

#[test]
fn a_new_player_can_copy_the_first_stage_and_not_the_second() {
    let mut desk = Desk::making("dungeon", Files::default());
    let names = Text::new(Language::English, game("dungeon").info().assets);
    let [first, second] = ["1", "2"].map(|id| names.tr(&format!("stage-{id}")));
    assert!(!desk.shows(&second));
    desk.press(&first);
    desk.press("Start");
    assert!(desk.shell.is_editing() && desk.shows(&first));
}

#[test]
fn every_fault_is_counted_and_each_is_told_in_turn() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [6, 0], [6, 10]);
    desk.stroke(Right, [0, 10], [0, 10]);
    for number in ["1/2", "2/2", "1/2"] {
        assert!(desk.shows(&format!("{number}  Hard blocks cut this off")));
        desk.tap(&[Key::KeyF]);
    }
}

#[test]
fn a_first_press_harms_nothing_and_a_second_finger_takes_the_stroke_back() {
    let mut desk = Desk::editing("bomber");
    desk.tap(&[Key::Enter]);
    assert_eq!((desk.cells("start-1"), desk.cells("hard")), (vec![[0, 0]], vec![[1, 0]]));
    desk.send(Event::Pointer { x: 400, y: 250 });
    for (button, down) in [(Left, true), (Middle, true), (Middle, false), (Left, false)] {
        desk.send(Event::Mouse { button, down });
        desk.wait(2);
    }
    assert_eq!(desk.cells("hard"), [[1, 0]]);
}

#[test]
fn a_map_that_shrinks_and_grows_again_loses_nothing_and_undo_outlasts_the_list() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [11, 5], [11, 5]);
    desk.press("Settings");
    [780, 780, 940, 940].into_iter().for_each(|x| desk.drag(Left, [ivec2(x, 78); 2]));
    assert_eq!((desk.cells("hard"), desk.cells("start-2")), (vec![[11, 5]], vec![[12, 10]]));
    desk.drag(Left, [ivec2(28, 27); 2]);
    desk.wait(30);
    desk.press("Edit");
    desk.tap(&[Key::KeyU; 5]);
    assert!(desk.cells("hard").is_empty());
}

#[test]
fn a_selected_block_has_dials_and_a_table_has_pages_of_missions() {
    let mut desk = Desk::making("pinbanoid", Files::default());
    desk.tap(&[Key::ArrowDown]);
    desk.press(&Text::new(Language::English, game("pinbanoid").info().assets).tr("blank-table"));
    if !desk.shell.is_editing() {
        desk.press("Start");
    }
    desk.tap(&[Key::Enter, Key::Digit6, Key::Enter, Key::Tab, Key::Enter]);
    assert!(desk.shows("Drops Wide"));
    desk.press("Settings");
    for y in [78, 158] {
        desk.drag(Left, [ivec2(940, y); 2]);
    }
    assert!(desk.shows("Page Mission 1") && conformance::layout::faults(desk.shell.frame().0).is_empty());
    desk.wait(30);
    let saved = desk.file("maps/pinbanoid", "my-stage.tmx").unwrap();
    assert!(saved.contains("name=\"capsule\" value=\"wide\"") && saved.contains("mission-1-seconds"));
}

#[test]
fn the_proof_goes_on_while_no_frame_does() {
    let mut desk = Desk::editing("dungeon");
    desk.drag(Left, [ivec2(550, 27); 2]);
    let is_proved = |desk: &mut Desk| {
        std::thread::sleep(std::time::Duration::from_secs(1));
        desk.wait(1);
        desk.shows("Proved")
    };
    assert!((0..12).any(|_| is_proved(&mut desk)));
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
        desk.wait_for_proof("Proved");
        desk.press("Share");

        let mut friend = Desk::open(None, Files::default(), Language::English);
        assert!(friend.shell.takes_paste());
        friend.send(Event::Pasted(format!("Try it!\n{}", desk.copied())));
        friend.wait(2);
        assert_eq!(
            (friend.shell.visited_game(), friend.shell.whereabouts()),
            (Some(id), Whereabouts::Playing)
        );
        assert!(!friend.shell.takes_paste());
        assert!(friend.file(&format!("maps/{id}"), "my-stage.tmx").is_some());
    }
}

#[test]
fn the_proof_says_so_when_the_autopilot_cannot_get_through() {
    let mut desk = Desk::editing("dungeon");
    desk.drag(Left, [ivec2(300, 400), ivec2(300, 150)]);
    // A change in the next tick does not end it.
    desk.send(Event::Pointer { x: 550, y: 27 });
    [true, false].into_iter().for_each(|down| desk.send(Event::Mouse { button: Left, down }));
    desk.wait(1);
    desk.tap(&[Key::Enter]);
    desk.wait_for_proof("got stuck");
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
