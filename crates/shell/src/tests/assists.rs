use kit::Key;

use super::rig::*;
use store::MemoryStorage as Disk;

fn with_setting(line: &str) -> Rig {
    let disk = Disk::default();
    disk.put("settings.toml", line);
    Rig::playing(&disk, 0)
}

fn rewind(rig: &mut Rig, frames: u32) {
    rig.key(Key::Backspace, true);
    rig.wait(frames);
    rig.key(Key::Backspace, false);
}

#[test]
fn assists_are_off_by_default() {
    let mut rig = Rig::playing(&Disk::default(), 1);
    rewind(&mut rig, 20);
    assert_eq!((rig.walk().coins, rig.walk().unhurt_ticks), (1, 0));
    rig.finish();
    assert!(!rig.board()[0].assisted);
}

#[test]
fn rewinding_gives_back_the_very_state_and_pays_each_coin_once() {
    let mut rig = with_setting("rewind = true");
    rig.collect(10);
    let earlier = rig.walk();
    rig.collect(35);
    rewind(&mut rig, 35);
    assert_eq!(rig.walk(), earlier);
    rig.finish();
    assert_eq!((rig.wallet(), rig.board().len(), rig.assisted_board().len()), (10, 0, 1));
}

#[test]
fn rewind_reaches_thirty_seconds_back() {
    let mut rig = with_setting("rewind = true");
    rig.wait(2400);
    let latest = rig.walk().ticks;
    rewind(&mut rig, 1000);
    assert!((1800..=1830).contains(&(latest - rig.walk().ticks)));
}

#[test]
fn a_slower_game_has_fewer_ticks_a_second() {
    let mut rig = with_setting("game_speed = 50");
    let before = rig.walk().ticks;
    rig.wait(120);
    assert_eq!(rig.walk().ticks - before, 60);
    assert!(rig.game().run.as_ref().unwrap().assisted);
}

#[test]
fn no_damage_is_switched_on_in_the_pause_menu_and_marks_the_run() {
    let mut rig = Rig::playing(&Disk::default(), 1);
    rig.pause_and_choose(OPTIONS);
    rig.choose(6);
    rig.choose(2);
    (0..3).for_each(|_| rig.tap(Key::Escape));
    rig.wait(70);
    assert!(rig.walk().unhurt_ticks > 0);
    rig.finish();
    assert_eq!((rig.board().len(), rig.assisted_board().len()), (0, 1));
}
