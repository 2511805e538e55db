use kit::{Key, Language, ScoreEntry, Text};
use store::{MemoryStorage as Disk, Store};

use super::replays::toy;
use super::rig::*;
use crate::screens::Exhibit;

#[test]
fn the_hall_quotes_the_highest_record_of_any_board() {
    let (game, text) = (toy(), Text::new(Language::English, toy().info().assets));
    let mut record = Store::new(Box::new(Disk::default())).load(&game.format());
    for (board, score, quoted) in [("second", 7, 7), ("third", 9, 9), ("fourth", 8, 9)] {
        record.boards.rank(board, ScoreEntry { score, run: score, ..ScoreEntry::default() });
        assert_eq!(Exhibit::new(&game, Some(&record), &text).best.map(|best| best.score), Some(quoted));
    }
}

#[test]
fn the_gauge_counts_a_kept_run_which_is_still_paid_only_when_it_ends() {
    let disk = Disk::default();
    let gauge = || {
        let record = Store::new(Box::new(disk.clone())).load(&toy().format());
        Exhibit::new(&toy(), Some(&record), &Text::new(Language::English, toy().info().assets))
            .completion
            .percent
    };
    Rig::playing(&disk, 7).shell.close().unwrap();
    assert_eq!(gauge(), 7);

    let mut rig = Rig::at_toy(&disk);
    assert_eq!(rig.wallet(), 0);
    rig.resume();
    rig.collect(2);
    rig.finish();
    rig.shell.close().unwrap();
    assert_eq!(gauge(), 9);
}

#[test]
fn a_notice_keeps_off_the_halls_sign() {
    const NEWS: &str = "Some news that is long enough to stay up while the screen changes";
    let mut rig = Rig::in_hall(&Disk::default());
    let top = |rig: &mut Rig| rig.lines().into_iter().find(|(line, _)| line == NEWS).unwrap().1.y;
    rig.shell.services.display.notices.add(kit::Notice::new("notice-news").with("news", NEWS));
    assert!(top(&mut rig) > 400);
    rig.tap(Key::ArrowUp);
    assert!(top(&mut rig) < 60, "other screens have it at the top");
}
