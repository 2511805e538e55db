//! Seeking further on than a replay has been verified. The toy has a snapshot every 480 ticks.

use std::time::Duration;

use kit::{Cues, Key, Request, Rng};
use store::MemoryStorage as Disk;

use super::replays::{latest, toy};
use super::rig::Rig;
use crate::{Playback, Player, Replay, ReplayFault, Sim, Standing};

const TICKS: u32 = 6000;
const FOREVER: Duration = Duration::MAX;

/// With the hash after each tick.
fn recorded(player: Player) -> (Replay, Vec<u64>) {
    let mut sim = Sim::start(&toy(), &Request::default(), 3, player).unwrap();
    sim.take_snapshots(None);
    let mut hashes = vec![sim.hash()];
    hashes.extend((0..TICKS).map(|_| (sim.step(), sim.hash()).1));
    let file = sim.replay(&toy(), &Request::default()).unwrap().to_file();
    (Replay::from_file(&file).unwrap(), hashes)
}

fn opened(replay: &Replay) -> Playback {
    Playback::open(replay, &toy()).unwrap()
}

#[test]
fn any_tick_is_reached_with_only_the_first_check_verified() {
    let (replay, hashes) = recorded(Player::Random);
    let mut playback = opened(&replay);
    for tick in [5999, 960, 4799, 4800, 4801, 4700, 1, 3333] {
        assert!(playback.seek(tick, FOREVER));
        assert_eq!((playback.shown.hash(), playback.checked()), (hashes[tick as usize], 480), "at {tick}");
    }
    (0..700).for_each(|_| assert!(playback.step(&mut Cues::default())));
    assert_eq!((playback.shown.hash(), playback.standing()), (hashes[4033], Standing::Checking));
    assert_eq!(playback.footage().map(|footage| footage.inputs.len() >= 600), Some(true));
}

#[test]
fn the_last_tick_waits_for_verifying() {
    let (replay, hashes) = recorded(Player::Random);
    let mut playback = opened(&replay);
    playback.seek(TICKS, FOREVER);
    assert_eq!((playback.tick(), playback.step(&mut Cues::default())), (TICKS - 1, false));
    assert_eq!(playback.verify(FOREVER), Standing::Verified);
    assert_eq!(playback.shown.hash(), hashes[TICKS as usize]);
}

#[test]
fn a_snapshot_of_another_run_is_never_shown() {
    let other = recorded(Player::Bot).0.parts.remove(0).snapshots;
    for keeps_its_check in [false, true] {
        let (mut replay, hashes) = recorded(Player::Random);
        for (snapshot, other) in replay.parts[0].snapshots.iter_mut().zip(other.clone()) {
            snapshot.state = other.state;
            snapshot.check = if keeps_its_check { snapshot.check } else { other.check };
        }
        let mut playback = opened(&replay);
        playback.seek(4800, FOREVER);
        assert_eq!((playback.shown.hash(), playback.checked()), (hashes[4800], 4800));
    }
}

#[test]
fn another_runs_ending_with_its_checks_and_snapshots_is_refused_and_never_reached() {
    let ((mut replay, _), (mut ending, _)) = (recorded(Player::Bot), recorded(Player::Random));
    let mut spliced = ending.parts.remove(0);
    spliced.snapshots.iter_mut().for_each(|snapshot| snapshot.check.tick += TICKS);
    replay.parts[0].passages.extend(spliced.passages);
    replay.parts[0].snapshots.extend(spliced.snapshots);
    replay.summary = store::Summary { ticks: 2 * TICKS, ..ending.summary };
    let mut playback = opened(&replay);
    playback.seek(2 * TICKS, FOREVER);
    assert_eq!((playback.tick(), playback.standing()), (2 * TICKS - 1, Standing::Checking));
    assert_eq!(playback.verify(FOREVER), Standing::Refused(ReplayFault::Strays));
    assert_eq!((playback.tick(), playback.step(&mut Cues::default())), (TICKS, false));
}

#[test]
fn a_damaged_file_with_a_good_checksum_is_refused_or_shows_the_true_run() {
    let (replay, hashes) = recorded(Player::Random);
    let file = replay.to_file();
    let body = &file[file.iter().position(|byte| *byte == b'\n').unwrap() + 1..];
    let (mut rng, mut verified) = (Rng::new(1), 0);
    for _ in 0..300 {
        let (mut body, at) = (body.to_vec(), rng.below(body.len() as u32) as usize);
        match rng.below(3) {
            0 => body[at] ^= 1 << rng.below(8),
            1 => _ = body.remove(at),
            _ => body[at] = rng.bits() as u8,
        }
        let read = Replay::from_file(&Replay::seal(&body));
        let Ok(mut playback) = read.and_then(|replay| Playback::open(&replay, &toy())) else { continue };
        playback.seek(rng.below(TICKS), FOREVER);
        let seen = (playback.tick(), playback.shown.hash());
        if playback.verify(FOREVER) == Standing::Verified {
            assert_eq!(
                (seen.1, playback.reel.summary.score),
                (hashes[seen.0 as usize], replay.summary.score)
            );
            verified += 1;
        }
    }
    assert!((10..290).contains(&verified), "{verified}");
}

#[test]
fn ones_own_run_has_snapshots_across_rewinding_and_suspending() {
    let disk = Disk::default();
    disk.put("settings.toml", "rewind = true");
    let mut rig = Rig::playing(&disk, 0);
    rig.wait(1000);
    rig.key(Key::Backspace, true);
    rig.wait(50);
    rig.key(Key::Backspace, false);
    rig.collect(3);
    rig.wait(600);
    rig.shell.close().unwrap();
    let mut rig = Rig::at_toy(&disk);
    rig.resume();
    rig.wait(1100);
    rig.finish();
    assert_eq!(latest(&disk).parts[0].snapshots, []);

    let mut rig = Rig::in_hall(&disk);
    rig.visit("Replays");
    rig.tap(Key::Enter);
    let reel = &rig.playback().unwrap().reel;
    let ticks: Vec<_> = reel.snapshots.iter().map(|one| reel.load(one).unwrap().ticks() as u32).collect();
    let marks = [&[0], &ticks[..], &[reel.ticks()]].concat();
    assert!(marks.windows(2).all(|pair| pair[1] - pair[0] < 2 * 480), "{marks:?}");
    assert_eq!(opened(&rig.game().viewer.as_ref().unwrap().replay).verify(FOREVER), Standing::Verified);
}
