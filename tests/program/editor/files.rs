//! Saving, the list of stages, and sets.

use std::sync::atomic::Ordering::Relaxed;

use kit::Key;
use kit::MouseButton::Left;
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files, game};

const FOLDER: &str = "maps/bomber";
const FIRST: &str = "my-stage.tmx";

/// Each has one invader, straight over the ship.
pub fn two_formations() -> Files {
    let files = Files::default();
    for name in ["first", "second"] {
        let layer = r#"<layer><data encoding="csv">0,1,0</data></layer>"#;
        let map = format!(
            r#"<map width="3" height="1" tilewidth="60" tileheight="42"><tileset source="invaders.tsx"/>{layer}</map>"#
        );
        files.memory.put("maps/invaders", &format!("{name}.tmx"), map.as_bytes());
    }
    files
}

#[test]
fn closing_in_the_middle_of_a_stroke_saves_it_and_the_file_as_it_was() {
    let mut desk = Desk::editing("bomber");
    let before = desk.file(FOLDER, FIRST);
    desk.tap(&[Key::ArrowRight; 3]);
    desk.key(Key::Space, true);
    desk.wait(1);
    desk.shell.close().unwrap();
    assert!(desk.file(FOLDER, FIRST).unwrap().contains("0,0,0,2,0"));
    assert_eq!(desk.file("earlier/maps/bomber", FIRST), before);
}

#[test]
fn with_a_full_disk_the_stage_waits_in_memory_and_is_written_later() {
    let mut desk = Desk::editing("bomber");
    desk.files.is_full.store(true, Relaxed);
    desk.stroke(Left, [2, 2], [2, 2]);
    assert!(desk.cells("hard").is_empty() && desk.shows("Not saved"));
    desk.tap(&[Key::Escape, Key::Escape]);
    assert!(desk.shell.close().unwrap_err().contains(FIRST));
    desk.files.is_full.store(false, Relaxed);
    desk.wait(310);
    assert_eq!(desk.cells("hard"), [[2, 2]]);
}

#[test]
fn what_tiled_saves_meanwhile_is_taken_in_or_kept_beside_ours() {
    let mut desk = Desk::editing("bomber");
    let save_in_tiled = |desk: &Desk, note: &str| {
        let text = desk.file(FOLDER, FIRST).unwrap().replace("</map>", &format!("<!--{note}--></map>"));
        desk.files.memory.put(FOLDER, FIRST, text.as_bytes());
    };
    save_in_tiled(&desk, "one");
    desk.wait(90);
    desk.stroke(Left, [2, 2], [2, 2]);
    assert!(desk.cells("hard") == [[2, 2]] && desk.file(FOLDER, FIRST).unwrap().contains("<!--one-->"));

    desk.stroke(Left, [4, 2], [4, 2]);
    save_in_tiled(&desk, "two");
    assert!(desk.cells("hard") == [[2, 2]] && desk.file(FOLDER, FIRST).unwrap().contains("<!--two-->"));
    assert!(desk.file(FOLDER, "my-stage-2.tmx").unwrap().contains("0,0,2,0,2,0"));
}

#[test]
fn a_map_in_json_is_edited_as_a_copy() {
    let (files, json) = (Files::default(), include_bytes!("../../maps/layer-offset-infinite-zstd.tmj"));
    files.memory.put(FOLDER, "a.tmj", json);
    let mut desk = Desk::making("bomber", files);
    desk.press("Edit");
    desk.tap(&[Key::ArrowDown, Key::Space]);
    desk.wait(30);
    assert!(desk.shell.is_editing());
    assert_eq!(desk.files.memory.get(FOLDER, "a.tmj").unwrap(), json);
}

#[test]
fn a_stage_is_named_copied_deleted_and_brought_back() {
    let mut desk = Desk::editing("bomber");
    desk.tap(&[Key::Escape]);
    desk.wait(30);
    desk.press("Name");
    "Pão & <mel>".chars().for_each(|letter| desk.send(Event::Text(letter)));
    desk.wait(2);
    desk.press("Done");
    desk.press("Copy");
    let copy = desk.file(FOLDER, "pão-mel-2.tmx");
    assert!(copy.is_some() && desk.shows("Pão & <mel> 2"));
    desk.press("Delete");
    assert_eq!(desk.file(FOLDER, "pão-mel-2.tmx"), None);
    desk.press("Undo delete");
    assert_eq!(desk.file(FOLDER, "pão-mel-2.tmx"), copy);
}

#[test]
fn a_deleted_stage_comes_back_on_another_day_and_no_new_one_takes_its_place() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [2, 2], [2, 2]);
    desk.tap(&[Key::Escape]);
    desk.wait(30);
    desk.press("Delete");

    let mut later = Desk::making("bomber", desk.files.clone());
    later.press("New stage");
    later.press("Start");
    later.stroke(Left, [4, 4], [4, 4]);
    later.tap(&[Key::Escape]);
    later.wait(30);
    later.press("Undo delete");
    assert_eq!(later.cells("hard"), [[2, 2]]);
    assert!(later.shows("My stage (2)"));
}

#[test]
fn the_code_of_a_renamed_stage_of_our_own_adds_no_second_one() {
    let mut desk = Desk::editing("bomber");
    desk.press("My stage");
    desk.send(Event::Text('x'));
    desk.wait(2);
    desk.press("Done");
    desk.press("Share");
    let code = desk.copied();
    desk.send(Event::Pasted(code));
    desk.wait(2);
    let files = shell::PlayerFiles::list(&desk.files, FOLDER).recv().unwrap();
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    assert_eq!(
        files.iter().filter(|file| file.name.ends_with(".tmx") && file.name != "template.tmx").count(),
        1
    );
}

#[test]
fn a_set_plays_its_stages_in_order_and_has_its_own_top_ten() {
    let mut desk = Desk::making("invaders", two_formations());
    for words in ["New set", "first", "second", "Earlier"] {
        desk.press(words);
    }
    assert!(desk.shows("1. second 2. first"));
    desk.press("Play");
    desk.key(Key::Space, true);
    desk.wait_for("Stage 2 of 2");
    desk.wait_for("Stages won: 2 of 2");
    desk.key(Key::Space, false);
    desk.wait(60);
    assert!(desk.shell.whereabouts() == Whereabouts::Menus && desk.shows("2/2"));

    let mut again = Desk::making("invaders", desk.files.clone());
    again.press("Edit");
    assert!(again.shows("1. second 2. first"));
}

#[test]
fn a_damaged_list_of_sets_is_set_aside() {
    let files = Files::default();
    files.memory.put("sets", "bomber.json", b"{\"version\": 1, \"sets\": [");
    let mut desk = Desk::making("bomber", files);
    assert!(desk.shows("set aside as sets/bomber.json."));
    let aside = shell::PlayerFiles::list(&desk.files, "sets").recv().unwrap();
    assert_eq!(desk.file("sets", &aside[0].name).unwrap(), "{\"version\": 1, \"sets\": [");
}

#[test]
fn in_a_browser_a_dropped_namesake_does_not_replace_an_edited_stage() {
    let mut desk =
        Desk::making("bomber", Files { memory: shell::MemoryFiles::for_copies(), ..Files::default() });
    desk.press("Start");
    desk.stroke(Left, [2, 2], [2, 2]);
    desk.wait(30);
    let edited = desk.file(FOLDER, FIRST);
    desk.send(Event::Dropped(kit::Source::new(FIRST, include_bytes!("../../maps/layer-offset.tmx"))));
    desk.wait(5);
    assert_eq!(desk.file(FOLDER, "my-stage-2.tmx"), edited);
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
}

#[test]
fn deleted_sets_and_stages_come_back_on_another_day_the_last_one_first() {
    let mut desk = Desk::making("invaders", two_formations());
    for words in ["New set", "second", "first", "Back", "Delete", "Delete"] {
        desk.press(words);
    }
    let kept = |desk: &Desk| {
        [
            desk.file("maps/invaders", "first.tmx").is_some(),
            desk.file("sets", "invaders.json").unwrap().contains("second.tmx"),
        ]
    };
    assert_eq!(kept(&desk), [false, false]);

    let mut later = Desk::making("invaders", desk.files.clone());
    later.press("Undo delete");
    assert_eq!(kept(&later), [true, false]);
    later.press("Undo delete");
    assert!(kept(&later) == [true, true] && !later.shows("Undo delete"));
    later.press("Edit");
    assert!(later.shows("1. second 2. first"));
}

#[test]
fn in_a_browser_a_stage_that_is_removed_from_your_maps_can_be_brought_back() {
    let mut desk =
        Desk::making("bomber", Files { memory: shell::MemoryFiles::for_copies(), ..Files::default() });
    desk.press("Start");
    desk.stroke(Left, [2, 2], [2, 2]);
    desk.wait(30);

    let (mut menu, text) =
        (Desk::at_menu("bomber", desk.files.clone()), kit::Text::new(kit::Language::English, &kit::COMMON));
    for words in ["Play your stages", &text.tr("files-remove"), &text.tr("files-remove-again")] {
        menu.press(words);
    }
    assert_eq!(menu.file(FOLDER, FIRST), None);

    let mut later = Desk::making("bomber", desk.files.clone());
    later.press("Undo delete");
    assert_eq!(later.cells("hard"), [[2, 2]]);
}

#[test]
fn undo_still_works_after_leaving_the_editor_and_the_game() {
    let mut desk = Desk::editing("bomber");
    desk.stroke(Left, [2, 2], [2, 2]);
    for _ in ["map", "list", "game"] {
        desk.tap(&[Key::Escape]);
        desk.wait(30);
    }
    assert_eq!(desk.shell.whereabouts(), Whereabouts::Hall);
    desk.tap(&[Key::Enter]);
    desk.wait_for("Make a stage");
    ["Make a stage", "Edit"].into_iter().for_each(|words| desk.press(words));
    assert_eq!(desk.cells("hard"), [[2, 2]]);
    desk.tap(&[Key::KeyU]);
    assert!(desk.cells("hard").is_empty());
}

#[test]
fn the_games_own_list_is_for_playing_and_calls_a_stage_what_the_editor_does() {
    for id in ["bomber", "pinbanoid", "dungeon"] {
        let files = Desk::editing(id).files;
        let list = || {
            let mut menu = Desk::at_menu(id, files.clone());
            if id == "dungeon" {
                menu.press("More…");
            }
            menu.press("Play your stages");
            menu
        };
        assert!(list().shows("My stage"), "{id}");
        let folder = format!("maps/{id}");
        files.memory.put(&folder, "twin.tmx", &files.memory.get(&folder, FIRST).unwrap());
        assert!(list().shows("twin.tmx"), "{id}");
    }
}

#[test]
fn a_large_map_is_saved_and_checked_in_different_frames_and_as_it_last_stood() {
    let (files, mut document) =
        (Files::default(), game("dungeon").editable().unwrap().original("stage").unwrap());
    document.resize(kit::ivec2(400, 60), true);
    files.memory.put("maps/dungeon", FIRST, &document.source(FIRST).bytes);
    let mut desk = Desk::making("dungeon", files);
    desk.press("Edit");
    // The start is erased.
    desk.tap(&[Key::Digit4]);
    desk.drag(kit::MouseButton::Right, [kit::ivec2(600, 70), kit::ivec2(0, 540)]);
    desk.wait(26);
    assert!(desk.shows("Saved") && desk.shows("Ready to play"));
    desk.wait(30);
    assert!(!desk.shows("Ready to play"));

    // The undoing is being checked when it is undone.
    desk.tap(&[Key::KeyU]);
    desk.wait(41);
    desk.tap(&[Key::KeyY]);
    desk.wait(60);
    assert!(!desk.shows("Ready to play"));
}
