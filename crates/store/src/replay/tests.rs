use conformance::toy::{Toy, Walk};
use kit::{Input, Rng, ScoreEntry, Shared, Source, libm, ticks};

use super::library::{LAST_RUNS, MOST_BYTES};
use super::packed::Packed;
use super::*;
use crate::{GameFormat, Import, MemoryStorage, Record, Store};

const MOST_BYTES_AN_HOUR: usize = 200_000;

fn toy() -> GameFormat {
    GameFormat::of::<Toy>()
}

fn replay_of(ticks: &[Vec<Input>]) -> Replay {
    let passage = |ticks: &[Vec<Input>]| {
        let stretches: Vec<_> =
            ticks.chunk_by(|one, other| one == other).map(|same| (&same[0][..], same.len() as u32)).collect();
        let check = |tick: u32| Check { tick, hash: kit::state_hash(&(tick, &ticks[0])) as u32 };
        let checks: Vec<_> =
            (600..ticks.len() as u32).step_by(600).chain([ticks.len() as u32]).map(check).collect();
        Passage::new(&stretches, &checks)
    };
    let start = Start::write::<Toy>(&false, &Walk::default(), Some(1)).unwrap();
    let summary = Summary { game: "toy".into(), rules: toy().rules(), ..Summary::default() };
    let passages = ticks.chunks(18_000).map(passage).collect();
    Replay { summary, parts: vec![Part { start, passages, snapshots: Vec::new() }] }
}

fn short(run: u64, score: u64) -> Replay {
    let mut replay = replay_of(&[vec![Input::IDLE; 2]]);
    (replay.summary.run, replay.summary.score) = (run, score);
    replay
}

fn play(record: &mut Record, replay: Replay) {
    let Summary { run, score, assisted, .. } = replay.summary;
    record.boards.rank("main", ScoreEntry { score, run, assisted, ..ScoreEntry::default() });
    record.add_replay(replay, &toy());
}

fn runs(record: &Record) -> Vec<u64> {
    record.replays.all().map(|replay| replay.summary.run).collect()
}

#[test]
fn any_input_of_any_seat_comes_back_from_a_file() {
    for seed in 0..40 {
        let (mut rng, mut held) = (Rng::new(seed), vec![Input::IDLE; 1 + seed as usize % 8]);
        let mut next = |_| {
            for input in &mut held {
                if rng.percent(20) {
                    let pointer = rng.percent(40).then(|| (rng.bits() as i16, rng.bits() as i16));
                    *input = Input { buttons: rng.bits() as u16, pointer, unhurt: rng.percent(10) };
                }
            }
            held.clone()
        };
        let ticks: Vec<_> = (0..if seed == 0 { 40_000 } else { 700 }).map(&mut next).collect();
        let read = Replay::from_file(&replay_of(&ticks).to_file()).unwrap();
        let track =
            Track::unpack(&read.parts[0].passages, ticks[0].len(), &mut Allowance::default()).unwrap();
        assert_eq!((0..track.ticks).map(|tick| track.inputs(tick)).collect::<Vec<_>>(), ticks);
    }
}

#[test]
fn an_hour_of_eight_people_who_each_press_or_release_five_times_a_second_is_under_200_kb() {
    let (mut rng, mut held) = (Rng::new(1), vec![Input::IDLE; 8]);
    let mut next = |_| {
        for input in &mut held {
            if rng.below(12) == 0 {
                input.buttons = if input.buttons == 0 { 1 << rng.below(6) } else { 0 };
            }
        }
        held.clone()
    };
    let size = replay_of(&(0..ticks(3600.0)).map(&mut next).collect::<Vec<_>>()).to_file().len();
    println!("{size} bytes");
    assert!(size < MOST_BYTES_AN_HOUR, "{size}");
}

/// The hand goes from one aim to the next with no rest, and trembles by a unit.
#[test]
fn an_hour_of_a_mouse_that_never_rests_is_under_200_kb() {
    let (mut rng, mut all, mut from) = (Rng::new(1), Vec::new(), kit::vec2(480.0, 400.0));
    while all.len() < ticks(3600.0) as usize {
        let (to, length) =
            (kit::ivec2(rng.range(280..680), rng.range(380..420)).as_vec2(), rng.range(20..70));
        for tick in 0..length {
            let share = 0.5 - 0.5 * libm::cosf(std::f32::consts::PI * tick as f32 / length as f32);
            let at = from.lerp(to, share).as_ivec2();
            all.push(vec![Input::IDLE.pointing_at(at.x + rng.range(0..2), at.y + rng.range(0..2))]);
        }
        from = to;
    }
    let size = replay_of(&all).to_file().len();
    println!("{size} bytes");
    assert!(size < MOST_BYTES_AN_HOUR, "{size}");
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_refused_with_the_cause() {
    let file = short(1, 5).to_file();
    assert_eq!(Replay::from_file(&file), Ok(short(1, 5)));
    for at in 0..file.len() {
        assert_eq!(Replay::from_file(&file[..at]), Err(ReplayFault::CutShort), "cut at {at}");
        let mut changed = file.clone();
        changed[at] ^= 0x10;
        assert!(Replay::from_file(&changed).is_err(), "changed at {at}");
    }
    assert_eq!(Replay::from_file(&[&file[..], b"\n"].concat()), Err(ReplayFault::Changed));
    assert_eq!(Replay::from_file(b"fliperama-replay 2\n"), Err(ReplayFault::Newer));
    assert_eq!(Replay::from_file(b"fliperama-input 1\n"), Err(ReplayFault::Foreign));
    assert_eq!(Replay::from_file(&Replay::seal(b"{}\n\0")), Err(ReplayFault::Impossible));
}

#[test]
fn passages_for_other_seats_or_with_no_last_check_are_refused() {
    let unpack =
        |passage: Passage, seats| Track::unpack(&[passage], seats, &mut Allowance::default()).is_some();
    let with = |ticks, check| Passage::new(&[(&[Input::IDLE; 2], ticks)], &[Check { tick: check, hash: 0 }]);
    assert_eq!([1, 2, 3].map(|seats| unpack(with(9, 9), seats)), [false, true, false]);
    let too_long = LONGEST_REPLAY_TICKS + 1;
    assert_eq!(
        [with(9, 8), with(9, 10), with(too_long, too_long)].map(|passage| unpack(passage, 2)),
        [false; 3]
    );
}

#[test]
fn a_save_keeps_the_last_twenty_runs_and_those_of_its_top_tens() {
    let mut record = Record::new(&toy());
    (1..=12).for_each(|run| play(&mut record, short(run, run)));
    (13..=40).for_each(|run| play(&mut record, short(run, 0)));
    assert_eq!(runs(&record), (21..=40).rev().chain((3..=12).rev()).collect::<Vec<_>>());
    assert!(record.boards.all().all(|(_, entry)| record.replays.behind(entry).is_some()));
}

#[test]
fn the_ghost_is_the_best_clean_run_under_these_rules_and_outlasts_the_others() {
    let mut record = Record::new(&toy());
    for (run, merit, assisted, rules) in [
        (1, 7, false, toy().rules()),
        (2, 7, false, toy().rules()),
        (3, 9, true, toy().rules()),
        (4, 9, false, "old".into()),
    ] {
        let mut replay = short(run, 0);
        replay.summary =
            Summary { course: Some("1".into()), merit: Some(merit), assisted, rules, ..replay.summary };
        play(&mut record, replay);
    }
    (10..40).for_each(|run| play(&mut record, short(run, 0)));
    assert_eq!(record.replays.ghost("1", &toy().rules()).map(|ghost| ghost.summary.run), Some(1));
    assert_eq!(runs(&record).len(), LAST_RUNS + 1);
}

#[test]
fn past_the_limit_the_best_places_and_the_latest_runs_stay_and_a_shared_start_counts_once() {
    let large = |seed| {
        let mut rng = Rng::new(seed);
        Shared::new(Packed::new(&(0..MOST_BYTES / 5).map(|_| rng.bits() as u8).collect::<Vec<_>>()))
    };
    let (mut distinct, mut alike, shared) = (Record::new(&toy()), Record::new(&toy()), large(0));
    for run in 1..=6 {
        for (record, json) in [(&mut distinct, large(run)), (&mut alike, shared.clone())] {
            let mut replay = short(run, 10 - run);
            replay.parts[0].start.json = json;
            play(record, replay);
        }
    }
    assert_eq!((runs(&distinct), runs(&alike).len()), (vec![6, 5, 4, 1], 6));
    assert!(serde_json::to_vec(&alike).unwrap().len() < MOST_BYTES / 3);
}

#[test]
fn replays_are_joined_in_either_order_and_carried_by_export_and_import() {
    let [here, there] = [0, 100].map(|first| {
        let mut record = Record::new(&toy());
        (first..first + 30).for_each(|run| play(&mut record, short(run, run * 7 % 31)));
        record
    });
    let both = here.joined(&there, &toy());
    assert_eq!(both.fingerprint(), there.joined(&here, &toy()).fingerprint());
    assert_eq!(both.fingerprint(), both.joined(&here, &toy()).fingerprint());
    assert!(both.boards.all().all(|(_, entry)| both.replays.behind(entry).is_some()));

    let [mut from, mut to] = [0, 1].map(|_| Store::new(Box::new(MemoryStorage::default())));
    from.save(&toy(), &here);
    let file = Source::new("progress.json", crate::export(&mut from, &[toy()], &[]));
    Import::joining(&mut to, &[toy()], &file).unwrap().carry_out(&mut to).unwrap();
    assert!(to.load(&toy()).replays.all().eq(here.replays.all()));
}

#[test]
fn replays_make_room_in_a_storage_that_is_nearly_full() {
    let (storage, mut record, mut long) = (MemoryStorage::default(), Record::new(&toy()), short(1, 9));
    let mut rng = Rng::new(1);
    long.parts[0].start.json = Shared::new(Packed::new(&[0; 50_000].map(|_: u8| rng.bits() as u8)));
    [long, short(2, 5)].into_iter().for_each(|replay| play(&mut record, replay));
    let mut store = Store::new(Box::new(storage.clone()));
    store.save(&toy(), &record);
    assert_eq!(runs(&store.load(&toy())), [2, 1]);
    storage.set_crowded();
    store.save(&toy(), &record);
    let kept = store.load(&toy());
    assert_eq!((runs(&kept), kept.boards), (vec![2], record.boards));
}

/// An hour with `count` snapshots of 5 KB, at ticks 1, 2 and so on.
fn with_snapshots(seed: u64, count: u32) -> Replay {
    let (mut replay, mut rng) = (short(seed, 0), Rng::new(1));
    let json = Shared::new(Packed::new(&[0; 5000].map(|_: u8| rng.bits() as u8)));
    let state = Start { json, seed: None, built_in: None };
    (replay.summary.ticks, replay.parts[0].start.seed) = (ticks(3600.0), Some(seed));
    replay.parts[0].snapshots =
        (1..=count).map(|tick| Snapshot { check: Check { tick, hash: 0 }, state: state.clone() }).collect();
    replay
}

#[test]
fn a_file_has_as_many_snapshots_as_fit_in_200_kb_evenly_spread_and_a_save_has_none() {
    let few = with_snapshots(1, 30);
    assert_eq!(Replay::from_file(&few.to_file()), Ok(few.clone()));
    assert!(serde_json::to_vec(&few).unwrap().len() < 1000);

    let file = with_snapshots(1, 779).to_file();
    assert!((190_000..MOST_BYTES_AN_HOUR).contains(&file.len()), "{}", file.len());
    let kept = Replay::from_file(&file).unwrap().parts.remove(0).snapshots;
    assert!(kept.iter().map(|snapshot| snapshot.check.tick).eq((20..780).step_by(20)));
}

#[test]
fn the_cache_has_all_the_snapshots_of_the_latest_runs() {
    let mut store = Store::new(Box::new(MemoryStorage::default()));
    let most = super::cache::MOST_FILES as u64;
    (0..most).for_each(|seed| store.cache_snapshots(&with_snapshots(seed, 1)));
    [50, 60].into_iter().for_each(|count| store.cache_snapshots(&with_snapshots(most, count)));
    let found = |seed| {
        let mut replay = with_snapshots(seed, 0);
        store.find_snapshots(&mut replay);
        replay.parts[0].snapshots.len()
    };
    assert_eq!([0, 1, most].map(found), [0, 1, 60]);
}
