use kit::{Key, Rng};

use super::rig::*;
use store::MemoryStorage as Disk;

const SAVE_FILE: &str = "saves/toy.json";

/// A disk whose save has a wallet of 7, and whose backup has too.
fn disk_with_seven_coins() -> Disk {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 7);
    rig.finish();
    rig.tap(Key::Enter);
    rig.pause_and_choose(LEAVE);
    disk
}

/// Changes a save's data and gives it the checksum to match.
fn forge(save: &str, from: &str, to: &str) -> String {
    let data = save.split_once("\"data\":").unwrap().1.strip_suffix('}').unwrap().replace(from, to);
    let checksum = xxhash_rust::xxh3::xxh3_64(data.as_bytes());
    format!(r#"{{"version":2,"checksum":"{checksum:016x}","data":{data}}}"#)
}

#[test]
fn closing_suspends_the_run_and_it_comes_back_paused_at_the_same_tick() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 4);
    rig.shell.close().unwrap();
    let mut later = Rig::at_toy(&disk);
    assert!(later.is_paused());
    assert_eq!((later.walk(), later.wallet()), (rig.walk(), 0));

    later.resume();
    later.finish();
    let last = Rig::at_toy(&disk);
    assert_eq!((last.wallet(), last.game().run.is_none()), (4, true));
}

#[test]
fn a_run_with_no_checkpoints_is_kept_while_paused_and_resumed_once() {
    let disk = Disk::default();
    let open = || {
        let mut rig = Rig::at_toy(&disk);
        let crate::app::Place::Game(visit) = &mut rig.shell.place else { panic!("in the hall") };
        visit.info.resumes_once = true;
        rig
    };
    let mut rig = open();
    rig.tap(Key::Enter);
    rig.collect(4);
    rig.wait(1900);
    assert!(open().game().run.is_none(), "an autosave would be a checkpoint");
    rig.shell.close().unwrap();

    let mut later = open();
    assert_eq!((later.is_paused(), later.walk()), (true, rig.walk()));
    later.resume();
    assert!(open().is_paused(), "it is kept until it goes on");
    later.wait(2);
    assert!(open().game().run.is_none());
    later.tap(Key::Escape);
    assert_eq!(open().walk(), later.walk());
}

#[test]
fn a_crash_loses_at_most_thirty_seconds() {
    let disk = Disk::default();
    Rig::playing(&disk, 2).wait(1900);
    assert_eq!(Rig::at_toy(&disk).walk().ticks, 1800);
}

#[test]
fn a_save_by_hand_outlives_its_run_pays_once_and_does_not_rank_as_clean() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 3);
    rig.pause_and_choose(SAVE);
    rig.choose(0);
    let saved = rig.walk();
    rig.resume();
    rig.finish();

    let mut rig = Rig::at_toy(&disk);
    rig.tap(Key::ArrowDown);
    rig.choose(0);
    assert_eq!(rig.walk(), saved);
    rig.resume();
    rig.collect(1);
    rig.finish();
    assert_eq!((rig.wallet(), rig.board()[0].score, rig.assisted_board()[0].score), (4, 3, 4));
}

#[test]
fn a_save_cut_short_or_changed_is_kept_aside_and_its_backup_is_used() {
    let good = disk_with_seven_coins();
    let bytes = good.get(SAVE_FILE).unwrap();
    let mut rng = Rng::new(1);
    for _ in 0..60 {
        let mut bad = bytes.clone();
        // Past the version, since a higher one is not damage.
        let place = rng.range(13..bad.len() as i32) as usize;
        if rng.percent(50) {
            bad.truncate(place)
        } else {
            bad[place] ^= 1 << rng.below(8)
        }
        let disk = good.copy();
        disk.put(SAVE_FILE, bad.clone());

        let mut rig = Rig::at_toy(&disk);
        assert_eq!(rig.wallet(), 7);
        assert_eq!(disk.get("saves/toy.json.damaged-1"), Some(bad));
        assert!(rig.told()[0].contains("disk/saves/toy.json.damaged-1"));
        assert!(Rig::at_toy(&disk).told().is_empty());
    }
}

#[test]
fn an_earlier_damaged_file_is_never_overwritten() {
    let disk = disk_with_seven_coins();
    for junk in ["first", "second"] {
        disk.put(SAVE_FILE, junk);
        Rig::at_toy(&disk);
    }
    assert_eq!(
        [1, 2].map(|number| disk.text(&format!("saves/toy.json.damaged-{number}"))),
        ["first", "second"]
    );
}

#[test]
fn an_impossible_run_with_no_good_backup_costs_the_run_and_not_the_progress() {
    let disk = disk_with_seven_coins();
    let impossible = forge(&disk.text(SAVE_FILE), "\"shade\":0", "\"shade\":9");
    disk.put(SAVE_FILE, impossible.clone());
    disk.put("saves/toy.json.bak", "");
    for _ in 0..2 {
        let rig = Rig::at_toy(&disk);
        assert_eq!((rig.wallet(), rig.game().run.is_none()), (7, true));
    }
    assert_eq!(disk.text("saves/toy.json.damaged-1"), impossible);
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let disk = Disk::default();
    disk.put(SAVE_FILE, r#"{"version":3,"anything":[]}"#);
    disk.put("settings.toml", "version = 2\nhologram = true\n");
    let before = disk.files();
    let mut rig = Rig::playing(&disk, 1);
    rig.tap(Key::F11);
    assert_eq!(rig.told().iter().filter(|notice| notice.contains("newer")).count(), 2);
    rig.finish();
    assert!(rig.shell.close().unwrap_err().contains("newer"));
    assert_eq!(disk.files(), before);
}

#[test]
fn on_a_full_disk_play_goes_on_and_saving_resumes() {
    let disk = disk_with_seven_coins();
    let before = disk.files();
    disk.set_full(true);
    let mut rig = Rig::at_toy(&disk);
    rig.resume();
    rig.collect(2);
    rig.finish();
    assert_eq!(rig.told().len(), 1);
    rig.tap(Key::Escape);
    rig.wait(30);
    rig.tap(Key::Enter);
    rig.wait(30);
    assert_eq!((rig.wallet(), disk.files()), (9, before));

    disk.set_full(false);
    rig.wait(310);
    assert_eq!(Rig::at_toy(&disk).wallet(), 9);
}

#[test]
fn what_two_copies_earn_and_set_is_all_there_at_the_next_start() {
    let disk = Disk::default();
    let (mut first, mut second) = (Rig::playing(&disk, 2), Rig::playing(&disk, 30));
    for (rig, key) in [(&mut first, Key::F11), (&mut second, Key::F3)] {
        rig.finish();
        rig.tap(key);
        rig.tap(Key::Enter);
        rig.collect(1);
    }
    [second, first].into_iter().for_each(|mut rig| rig.shell.close().unwrap());
    let later = Rig::at_toy(&disk);
    assert_eq!(
        (later.wallet(), later.board().len(), later.game().save.record.runs.suspended.len()),
        (32, 2, 2)
    );
    assert!(
        later.shell.services.options.settings.full_screen
            && later.shell.services.options.settings.frame_times
    );
}
