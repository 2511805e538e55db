use conformance::toy::Toy;
use kit::{Key, Source};

use super::rig::{LEAVE, Rig};
use crate::{Event, Game, MemoryFiles, Opening};
use store::MemoryStorage as Disk;

const FOLDER: &str = "maps/toy";

fn at_toy_with(files: MemoryFiles) -> Rig {
    Rig::with_files(&Disk::default(), files, Some(Opening { game: Game::of::<Toy>(), run: None }), "en")
}

fn drop_files(rig: &mut Rig, names: &[&str]) {
    names.iter().for_each(|name| rig.send(Event::Dropped(Source::new(*name, *name))));
    rig.wait(2);
}

fn listed(rig: &Rig) -> Vec<String> {
    let tell = |file: &kit::ListedFile| match &file.fault {
        Some(fault) => format!("{}: {}", file.name, fault.message),
        None => file.name.clone(),
    };
    rig.shell.services.folder.listed().iter().map(tell).collect()
}

#[test]
fn an_edited_map_starts_the_run_again_and_a_faulty_one_leaves_it_alone() {
    let files = MemoryFiles::default();
    files.put(FOLDER, "walk.txt", b"first");
    let mut rig = at_toy_with(files);
    rig.tap(Key::Enter);
    rig.collect(2);
    for (name, content, coins, notices) in
        [("other", "x", 2, 0), ("walk", "", 2, 1), ("walk", "second", 0, 1)]
    {
        rig.files.put(FOLDER, &format!("{name}.txt"), content.as_bytes());
        rig.wait(40);
        assert_eq!((rig.walk().coins, rig.told().len()), (coins, notices));
    }
    for content in ["", "whole"] {
        rig.files.put(FOLDER, "walk.txt", content.as_bytes());
        rig.wait(40);
    }
    assert_eq!(rig.told().len(), 1, "a refusal is taken back when the map is mended");
}

#[test]
fn opening_the_players_folder_puts_the_template_there_and_replaces_nothing() {
    let mut rig = Rig::launch(&Disk::default(), None, "en");
    [Key::Tab, Key::ArrowUp, Key::Enter, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    assert!(rig.files.get(FOLDER, "template.tmx").is_some_and(|template| template.starts_with(b"<map")));
    rig.files.put(FOLDER, "template.tmx", b"edited");
    rig.tap(Key::Enter);
    assert_eq!(rig.files.get(FOLDER, "template.tmx").unwrap(), b"edited");
}

#[test]
fn new_files_are_listed_and_so_are_those_of_another_kind_but_not_a_maps_parts() {
    let mut rig = at_toy_with(MemoryFiles::default());
    for name in ["c.txt", "B.TXT", "a.zip", "a/a.txt", "toy.tsx", "toy.png", "a/door.tx", "Thumbs.db"] {
        rig.files.put(FOLDER, name, b"");
    }
    rig.wait(40);
    assert_eq!(listed(&rig), ["B.TXT", "c.txt", "a/a.txt", "a.zip: files-other-kind"]);
}

#[test]
fn a_browser_keeps_all_that_is_dropped_together_and_a_desktop_nothing() {
    for (files, kept) in [(MemoryFiles::default(), 0), (MemoryFiles::for_copies(), 2)] {
        let mut rig = Rig::with_files(&Disk::default(), files, None, "en");
        drop_files(&mut rig, &["one.txt", "door.tx", "two.txt"]);
        assert_eq!((listed(&rig).len(), rig.told().len()), (kept, 0));
        let opened = rig.shell.services.folder.take_dropped().unwrap();
        assert_eq!((&*opened.name, opened.beside("templates/door.tx").is_some()), ("one.txt", kept > 0));
    }
}

#[test]
fn a_file_is_played_beside_a_kept_run_which_then_comes_back() {
    for is_from_hall in [false, true] {
        let mut rig = Rig::playing(&Disk::default(), 3);
        if is_from_hall {
            rig.pause_and_choose(LEAVE);
        }
        drop_files(&mut rig, &["walk.txt"]);
        assert!(rig.is_paused() && rig.walk().coins == 0);
        assert!(rig.told()[0].contains("Your run is kept"));
        assert_eq!(rig.shell.services.folder.take_dropped(), None);

        rig.tap(Key::Enter);
        rig.wait(120);
        rig.tap(Key::KeyC);
        rig.wait(60);
        assert!(rig.is_paused() && rig.walk().coins == 3);
    }
}

#[test]
fn a_dropped_file_that_cannot_be_read_is_named_with_the_cause() {
    let mut rig = at_toy_with(MemoryFiles::default());
    rig.send(Event::Unreadable { name: "walk.txt".into(), cause: "no permission".into() });
    assert_eq!(rig.told(), ["walk.txt cannot be read: no permission"]);
}

#[test]
fn a_file_that_no_menu_took_is_forgotten_on_leaving_its_game() {
    let mut rig = at_toy_with(MemoryFiles::default());
    drop_files(&mut rig, &["walk.txt"]);
    rig.tap(Key::Escape);
    assert!(rig.is_in_hall() && rig.shell.services.folder.take_dropped().is_none());
}
