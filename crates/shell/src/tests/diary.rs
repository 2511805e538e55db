use conformance::toy::{COINS_TO_END, Toy};
use kit::{Key, Language, Source};
use store::MemoryStorage as Disk;

use super::rig::Rig;
use crate::{Game, export_progress, import_progress};

fn play_for(disk: &Disk, seconds: u32) {
    let mut rig = Rig::playing(disk, 0);
    rig.wait(60 * seconds + 10);
    rig.tap(Key::Escape);
    rig.wait(300);
}

fn seconds_played(disk: &Disk) -> u64 {
    Rig::in_hall(disk).shell.keeper.diary.seconds_in("toy")
}

#[test]
fn time_in_a_pause_is_not_played_and_an_import_adds_the_time_played_elsewhere_once() {
    let (here, there, games) = (Disk::default(), Disk::default(), [Game::of::<Toy>()]);
    play_for(&here, 2);
    play_for(&there, 3);
    let file = Source::new(
        "all.json",
        export_progress(&games, Box::new(there), Box::new(crate::MemoryFiles::default()), Language::English)
            .0,
    );
    for _ in 0..2 {
        import_progress(
            &games,
            Box::new(here.clone()),
            Box::new(crate::MemoryFiles::default()),
            &file,
            false,
            Language::English,
        )
        .unwrap();
        assert_eq!(seconds_played(&here), 5);
    }
}

#[test]
fn a_damaged_diary_is_set_aside_and_its_backup_is_used() {
    let disk = Disk::default();
    play_for(&disk, 2);
    disk.put("saves/hall.json", "{\"version\":2,\"chec");
    let mut rig = Rig::in_hall(&disk);
    assert_eq!(rig.shell.keeper.diary.seconds_in("toy"), 2);
    assert!(rig.told()[0].contains("saves/hall.json.damaged-1"));
}

#[test]
fn a_cabinet_shows_how_much_is_done_and_a_trophy_is_announced_once() {
    let disk = Disk::default();
    Rig::playing(&disk, COINS_TO_END).finish();
    let mut rig = Rig::in_hall(&disk);
    assert_eq!(rig.told(), ["You have won the trophy for the ending of Toy!"]);
    rig.visit("Trophies and bests");
    assert!(rig.shows("50%") && rig.shows("1 of 2 trophies"));
    assert!(Rig::in_hall(&disk).told().is_empty());
}
