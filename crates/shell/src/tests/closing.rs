use kit::{Key, Language, Source};
use store::MemoryStorage as Disk;

use super::rig::Rig;
use crate::{Game, import_progress};

/// Asked what to do about a run with three coins that the disk has refused. "Try again" has the focus.
fn closing_on_a_full_disk(disk: &Disk) -> Rig {
    let mut rig = Rig::playing(disk, 3);
    disk.set_full(true);
    rig.shell.ask_to_close();
    rig.wait(2);
    assert!(!rig.shell.wishes().quit && rig.shell.dialog.is_some());
    rig
}

#[test]
fn trying_again_closes_once_the_write_succeeds() {
    let disk = Disk::default();
    let mut rig = closing_on_a_full_disk(&disk);
    rig.choose(0);
    assert!(!rig.shell.wishes().quit);
    disk.set_full(false);
    rig.choose(0);
    assert!(rig.shell.wishes().quit);
    assert_eq!(Rig::at_toy(&disk).walk().coins, 3);
}

#[test]
fn the_export_elsewhere_holds_what_could_not_be_saved() {
    let (disk, other) = (Disk::default(), Disk::default());
    closing_on_a_full_disk(&disk).choose(1);
    let file = Source::new("rescued.json", disk.get("elsewhere/fliperama-progress-0.json").unwrap());
    let games = [Game::of::<conformance::toy::Toy>()];
    import_progress(
        &games,
        Box::new(other.clone()),
        Box::new(crate::MemoryFiles::default()),
        &file,
        false,
        Language::English,
    )
    .unwrap();
    assert_eq!(Rig::at_toy(&other).walk().coins, 3);
}

#[test]
fn going_back_leaves_the_run_paused_and_quitting_anyway_names_the_cause() {
    let mut rig = closing_on_a_full_disk(&Disk::default());
    rig.tap(Key::Escape);
    assert!(rig.is_paused() && rig.shell.dialog.is_none());
    rig.shell.ask_to_close();
    rig.choose(2);
    assert!(rig.shell.wishes().quit);
    assert!(rig.shell.close().unwrap_err().contains("disk/saves/toy.json could not be written"));
}
