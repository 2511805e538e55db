use kit::{Key, Language, Source};

use super::disk::Disk;
use super::rig::Rig;
use crate::{Event, Game, export_progress, import_progress};
use conformance::toy::Toy;

const EXPORT: usize = 0;
const IMPORT: usize = 1;
const UNDO: usize = 2;

/// After one run, won with `coins`.
fn played(coins: u32) -> Disk {
    let disk = Disk::default();
    disk.put("seed", coins.to_string());
    Rig::playing(&disk, coins).finish();
    disk
}

fn exported(disk: &Disk) -> Source {
    Source::new(
        "carried.json",
        export_progress(&[Game::of::<Toy>()], Box::new(disk.clone()), Language::English).0,
    )
}

fn import(disk: &Disk, source: &Source) -> Result<String, String> {
    import_progress(&[Game::of::<Toy>()], Box::new(disk.clone()), source, Language::English)
}

/// The wallet, and the places in the top ten.
fn standing(disk: &Disk) -> (u64, usize) {
    let rig = Rig::at_toy(disk);
    (rig.wallet(), rig.board().len())
}

fn choose_in_options(disk: &Disk, row: usize) -> Vec<String> {
    let mut rig = Rig::launch(disk, None, "en");
    rig.tap(Key::Tab);
    rig.tap(Key::ArrowUp);
    rig.tap(Key::Enter);
    rig.choose(row);
    rig.told()
}

#[test]
fn a_dropped_file_brings_its_progress_and_joins_the_top_tens_once() {
    let (here, file) = (played(2), exported(&played(5)));
    let mut rig = Rig::launch(&here, None, "en");
    for _ in 0..2 {
        rig.send(Event::Dropped(file.clone()));
        rig.wait(1);
    }
    let told = rig.told();
    assert!(told[0].starts_with("Imported") && told[1].contains("nothing new"), "{told:?}");
    assert_eq!(standing(&here), (5, 2));
}

#[test]
fn an_import_can_be_undone_and_so_can_the_undoing() {
    let here = played(2);
    import(&here, &exported(&played(5))).unwrap();
    choose_in_options(&here, UNDO);
    assert_eq!(standing(&here), (2, 1));
    choose_in_options(&here, UNDO);
    assert_eq!(standing(&here), (5, 2));
}

#[test]
fn the_options_export_a_file_and_import_it_from_the_folder() {
    let (there, here) = (played(5), Disk::default());
    choose_in_options(&there, EXPORT);
    assert!(choose_in_options(&here, IMPORT)[0].contains("disk/import"));
    here.put("import/carried.json", there.get("exports/fliperama-progress-0001.json").unwrap());
    choose_in_options(&here, IMPORT);
    assert_eq!((standing(&here), here.get("import/carried.json")), ((5, 1), None));
}

#[test]
fn an_export_names_the_save_that_it_had_to_leave_out() {
    let disk = Disk::default();
    disk.put("saves/toy.json", r#"{"version":99}"#);
    let (_, warnings) = export_progress(&[Game::of::<Toy>()], Box::new(disk), Language::English);
    assert!(warnings[0].contains("saves/toy.json"), "{warnings:?}");
}

#[test]
fn a_game_that_was_not_played_there_stays_as_it_is_here() {
    let here = played(2);
    let before = here.files();
    import(&here, &exported(&Disk::default())).unwrap();
    assert_eq!(here.files(), before);
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let (here, good) = (played(2), String::from_utf8(exported(&played(5)).bytes).unwrap());
    let before = here.files();
    for (text, cause) in [
        (String::new(), "not a progress file"),
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("\"progress\":5", "\"progress\":9"), "damaged"),
        (good.replacen("\"version\":1", "\"version\":2", 1), "newer"),
        (good.replace("\"toy\"", "\"sixth\""), "newer"),
    ] {
        let refusal = import(&here, &Source::new("bad.json", text)).unwrap_err();
        assert!(refusal.contains("bad.json") && refusal.contains(cause), "{refusal}");
    }
    assert_eq!(here.files(), before);
}

#[test]
fn nothing_is_imported_unless_what_was_there_could_be_kept() {
    let (here, file) = (played(2), exported(&played(5)));
    here.0.borrow_mut().is_full = true;
    let mut rig = Rig::launch(&here, None, "en");
    rig.send(Event::Dropped(file));
    rig.wait(1);
    here.0.borrow_mut().is_full = false;
    rig.shell.close();
    assert_eq!(standing(&here), (2, 1));
}

#[test]
fn a_file_dropped_on_a_run_is_sent_to_the_hall() {
    let here = played(2);
    let mut rig = Rig::playing(&here, 1);
    rig.send(Event::Dropped(exported(&played(5))));
    rig.wait(1);
    assert!(rig.told()[0].contains("hall"));
    assert_eq!(rig.wallet(), 2);
}
