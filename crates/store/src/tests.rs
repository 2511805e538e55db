//! Saves of the toy game, joined, migrated and written to slow storage.

use std::io;
use std::sync::{Arc, Mutex};

use conformance::toy::{Toy, Walk, Wallet};
use kit::{Migration, Rng, ScoreEntry, Shared, Source, with_shared_data};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::*;

fn toy() -> GameFormat {
    GameFormat::of::<Toy>()
}

fn open(storage: &MemoryStorage) -> Store {
    Store::new(Box::new(storage.clone()))
}

fn wallet(record: &Record) -> Wallet {
    record.progress().map_or_else(Wallet::default, |json| serde_json::from_str(json.get()).unwrap())
}

fn earn(record: &mut Record, run: u64, coins: u32) {
    let mut wallet = wallet(record);
    wallet.0.enter(run, coins);
    record.set_progress(to_raw_value(&wallet).unwrap());
    record.boards.rank("main", ScoreEntry { score: coins.into(), run, ..ScoreEntry::default() });
}

fn kept(key: u64, ticks: u32) -> KeptRun {
    let run = write_run::<Toy>(&false, &Walk::default()).unwrap();
    KeptRun {
        key,
        id: key,
        ticks,
        date: 0,
        slot: 0,
        seats: Vec::new(),
        assisted: false,
        begun_in: 1,
        run,
        replay: None,
    }
}

fn suspended(record: &Record) -> Vec<(u64, u32)> {
    record.runs.suspended.iter().map(|run| (run.key, run.ticks)).collect()
}

fn play_at_random(record: &mut Record, rng: &mut Rng) {
    for _ in 0..rng.below(12) {
        let fresh = rng.bits().into();
        let known = rng.pick(&record.runs.all().map(|run| run.key).collect::<Vec<_>>()).copied();
        match rng.below(4) {
            0 => earn(record, fresh, 1 + rng.below(5)),
            1 => record.runs.suspend(kept(fresh, rng.below(99))),
            2 => record.runs.save(KeptRun { slot: rng.below(SAVE_SLOTS), ..kept(fresh, 1) }),
            _ => _ = known.map(|key| record.runs.remove(key)),
        }
    }
}

#[test]
fn a_join_is_the_same_in_either_order_and_when_repeated_and_counts_each_coin_once() {
    for seed in 0..300 {
        let (mut rng, mut common) = (Rng::new(seed), Record::new(&toy()));
        play_at_random(&mut common, &mut rng);
        let [here, there] = [0, 1].map(|_| {
            let mut side = common.clone();
            play_at_random(&mut side, &mut rng);
            side
        });
        let both = here.joined(&there, &toy());
        for again in [there.joined(&here, &toy()), both.joined(&here, &toy()), there.joined(&both, &toy())] {
            assert_eq!(again.fingerprint(), both.fingerprint(), "seed {seed}");
        }
        let [both, here, there, common] = [&both, &here, &there, &common].map(|side| wallet(side).0.total());
        assert_eq!(both, here + there - common);
    }
}

#[test]
fn a_run_that_ended_here_stays_ended_unless_it_went_further_there() {
    let mut earlier = Record::new(&toy());
    earlier.runs.suspend(kept(1, 50));
    let (mut ended, mut further) = (earlier.clone(), earlier.clone());
    ended.runs.remove(1);
    further.runs.suspend(kept(1, 80));
    assert_eq!(suspended(&ended.joined(&earlier, &toy())), []);
    assert_eq!(suspended(&ended.joined(&further, &toy())), [(1, 80)]);
}

fn exported(storage: &MemoryStorage) -> Source {
    Source::new("carried.json", export(&mut open(storage), &[toy()], &[]))
}

fn play(storage: &MemoryStorage, run: u64, coins: u32) {
    let mut store = open(storage);
    let mut record = store.load(&toy());
    earn(&mut record, run, coins);
    store.save(&toy(), &record);
}

fn coins(storage: &MemoryStorage) -> u32 {
    wallet(&open(storage).load(&toy())).0.total()
}

#[test]
fn undoing_an_import_never_takes_away_what_was_played_since() {
    let there = MemoryStorage::default();
    play(&there, 1, 50);
    for (prepare, imported) in [(Import::joining as fn(&mut _, &_, &_) -> _, 52), (Import::replacing, 50)] {
        let here = MemoryStorage::default();
        play(&here, 2, 2);
        let mut store = open(&here);
        prepare(&mut store, &[toy()], &exported(&there)).unwrap().carry_out(&mut store).unwrap();
        assert_eq!(coins(&here), imported);

        let untouched = here.copy();
        assert_eq!(undo_import(&mut open(&untouched), &[toy()]).unwrap().message, "notice-import-undone");
        assert_eq!(coins(&untouched), 2);

        play(&here, 3, 300);
        assert_eq!(undo_import(&mut store, &[toy()]).unwrap().message, "notice-import-undone-but");
        assert_eq!(coins(&here), 352);
    }
}

/// A later toy, which scores otherwise on the main board, and whose steps are twice as long.
fn later_toy() -> GameFormat {
    const MIGRATIONS: &[Migration] = &[
        Migration { rescores: |board| board == "main", ..Migration::UNCHANGED },
        Migration {
            run: |run| {
                run["state"]["x"][0] = (run["state"]["x"][0].as_i64()? * 2).into();
                Some(())
            },
            ..Migration::UNCHANGED
        },
    ];
    GameFormat { migrations: MIGRATIONS, ..toy() }
}

#[test]
fn a_chain_of_migrations_runs_once_on_load_and_on_import() {
    let (old, mut record, mut walk) = (MemoryStorage::default(), Record::new(&toy()), Walk::default());
    (walk.x, walk.coins) = ([21, 0], 4);
    earn(&mut record, 1, 9);
    record.boards.rank("other", ScoreEntry { score: 3, ..ScoreEntry::default() });
    record.runs.suspend(KeptRun { run: write_run::<Toy>(&false, &walk).unwrap(), ..kept(2, 60) });
    open(&old).save(&toy(), &record);

    let imported = MemoryStorage::default();
    let mut store = open(&imported);
    Import::joining(&mut store, &[later_toy()], &exported(&old)).unwrap().carry_out(&mut store).unwrap();
    for storage in [&old, &imported, &old] {
        let mut store = open(storage);
        let record = store.load(&later_toy());
        let (_, walk) = read_run::<Toy>(&record.runs.suspended[0].run).unwrap();
        assert_eq!((walk.x[0], walk.coins, wallet(&record).0.total()), (42, 4, 9));
        let earlier = ScoreList { earlier_rules: Some(1), assisted: false };
        assert_eq!((record.boards.records("main").len(), record.boards.list("main", earlier).len()), (0, 1));
        assert_eq!(record.boards.records("other").len(), 1);
        store.save(&later_toy(), &record);
    }
    assert_eq!([1, 2].map(|begun_in| later_toy().earlier_rules("main", begun_in)), [Some(1), None]);

    let mut earlier_release = open(&old);
    earlier_release.load(&toy());
    assert_eq!(earlier_release.notices[0].message, "notice-newer");
}

#[test]
fn a_migration_may_drop_the_field_that_held_shared_data_first() {
    const MIGRATIONS: &[Migration] =
        &[Migration { run: |run| run.as_object_mut()?.remove("setup").map(drop), ..Migration::UNCHANGED }];
    let tiles = Shared::new(String::from("tiles"));
    let stored = with_shared_data(|| to_raw_value(&json!({"setup": tiles, "state": tiles}))).unwrap();
    let mut record = Record::new(&toy());
    record.runs.suspend(KeptRun { run: stored, ..kept(1, 1) });
    let game = GameFormat { migrations: MIGRATIONS, tidy_run: |json| Some(json.to_owned()), ..toy() };
    crate::migration::update_game_data(&mut record, &game);
    let migrated: Value = serde_json::from_str(record.runs.suspended[0].run.get()).unwrap();
    assert_eq!(migrated["state"]["data"], "tiles");
}

/// Its writes wait for as long as a test holds the gate.
#[derive(Clone, Default)]
struct SlowStorage {
    files: MemoryStorage,
    gate: Arc<Mutex<()>>,
}

impl Storage for SlowStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        assert_eq!(std::thread::current().name(), Some("writer"));
        let _gate = self.gate.lock();
        self.files.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.files.rename(from, to)
    }

    fn list(&self, folder: &str) -> Vec<FileEntry> {
        self.files.list(folder)
    }

    fn locate(&self, name: &str) -> String {
        self.files.locate(name)
    }

    fn write_elsewhere(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        self.files.write_elsewhere(file_name, bytes)
    }

    fn for_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(self.clone()))
    }
}

#[test]
fn saving_never_waits_for_a_slow_disk_and_loses_nothing() {
    let storage = SlowStorage::default();
    let (mut store, gate) = (Store::new(Box::new(storage.clone())), storage.gate.lock());
    for run in 1..=5 {
        let mut record = store.load(&toy());
        earn(&mut record, run, 10);
        store.save(&toy(), &record);
        store.add_file(["screenshots", "shot", "png"], Vec::new(), kit::Notice::new("notice-screenshot"));
        store.pass(6.0);
    }
    assert!(storage.files.files().is_empty());
    drop(gate);
    assert_eq!(store.flush(), Ok(()));
    assert_eq!((coins(&storage.files), storage.list("screenshots").len()), (50, 5));
}
