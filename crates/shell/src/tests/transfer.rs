use kit::{Key, Source};

use super::carrying::{export, exported, import};
use super::rig::Rig;
use crate::Event;
use store::MemoryStorage as Disk;

const EXPORT: usize = 0;
const IMPORT: usize = 1;
const UNDO: usize = 2;

/// After one run, won with `coins`.
fn played(coins: u32) -> Disk {
    let disk = Disk::default();
    Rig::playing(&disk, coins).finish();
    disk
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
    if rig.shell.dialog.is_some() {
        rig.choose(0);
    }
    rig.told()
}

#[test]
fn a_dropped_file_is_joined_only_after_a_yes_and_only_once() {
    let (here, file) = (played(2), exported(&played(5)));
    let mut rig = Rig::launch(&here, None, "en");
    for (key, after) in [(Key::Escape, (2, 1)), (Key::Enter, (7, 2))] {
        rig.send(Event::Dropped(file.clone()));
        rig.wait(2);
        assert_eq!(standing(&here), (2, 1));
        rig.tap(key);
        assert_eq!(standing(&here), after);
    }
    let before = here.files();
    rig.send(Event::Dropped(file));
    rig.wait(2);
    let told = rig.told();
    assert!(told[0].starts_with("Imported") && told[1].contains("nothing new"), "{told:?}");
    assert_eq!(here.files(), before);
}

#[test]
fn an_export_is_known_by_what_it_holds_under_any_name() {
    for name in ["progress.txt", "progress.json.txt", "progress"] {
        let here = played(2);
        let mut rig = Rig::launch(&here, None, "en");
        rig.send(Event::Dropped(Source::new(name, exported(&played(5)).bytes.to_vec())));
        rig.wait(2);
        rig.tap(Key::Enter);
        assert_eq!(standing(&here), (7, 2), "{name}");
    }
}

#[test]
fn a_file_that_comes_as_import_is_chosen_again_is_still_offered() {
    let mut rig = Rig::launch(&played(2), None, "en");
    [Key::Tab, Key::ArrowUp, Key::Enter, Key::ArrowDown].into_iter().for_each(|key| rig.tap(key));
    rig.key(Key::Enter, true);
    rig.send(Event::Dropped(exported(&played(5))));
    rig.wait(2);
    assert!(rig.shell.dialog.is_some());
}

#[test]
fn an_import_says_what_it_adds() {
    let there = played(5);
    Rig::playing(&there, 1).shell.close().unwrap();
    let said = import(&played(2), &exported(&there)).unwrap();
    assert!(said.ends_with("Toy: coins 2 → 7, a kept run, a top-ten score, a replay."), "{said}");
}

#[test]
fn the_player_chooses_between_two_kept_runs_and_the_other_waits() {
    let [here, there] = [1, 4].map(|coins| {
        let disk = Disk::default();
        Rig::playing(&disk, coins).shell.close().unwrap();
        disk
    });
    import(&here, &exported(&there)).unwrap();
    let mut rig = Rig::at_toy(&here);
    rig.choose(1);
    assert_eq!(rig.walk().coins, 1);
    rig.resume();
    rig.finish();
    assert_eq!(Rig::at_toy(&here).walk().coins, 4);
}

#[test]
fn an_import_can_be_undone_and_so_can_the_undoing() {
    let here = played(2);
    import(&here, &exported(&played(5))).unwrap();
    choose_in_options(&here, UNDO);
    assert_eq!(standing(&here), (2, 1));
    choose_in_options(&here, UNDO);
    assert_eq!(standing(&here), (7, 2));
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
    let (_, warnings) = export(&disk);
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
        (good.replace("\"score\":5", "\"score\":9"), "damaged"),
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
    here.set_full(true);
    let mut rig = Rig::launch(&here, None, "en");
    rig.send(Event::Dropped(file));
    rig.wait(1);
    rig.choose(0);
    here.set_full(false);
    rig.shell.close().unwrap();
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
