//! What each release stored, kept under `tests/stored`, opens whole in this one.

use std::fs;
use std::path::{Path, PathBuf};

use kit::{Cabinet, Request, Run, Source, with_shared_data};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use shell::{Event, Game, InputLog, Launch, Opening, Player, Shell, Sim};

use super::disk::Disk;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn releases() -> Vec<PathBuf> {
    let releases = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"));
    assert!(!releases.is_empty());
    releases
}

/// A game is in every release from its first, and in this one.
fn releases_with(id: &str) -> Vec<PathBuf> {
    let mut releases = releases();
    releases.retain(|release| {
        release.ends_with(env!("CARGO_PKG_VERSION")) || release.join(format!("saves/{id}.json")).exists()
    });
    assert!(!releases.is_empty(), "tests/stored has no save of {id}");
    releases
}

fn copy_of(release: &Path) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    for file in files_in(&release.join("saves")).into_iter().chain([release.join("settings.toml")]) {
        fs::copy(&file, home.path().join(file.strip_prefix(release).unwrap())).unwrap();
    }
    home
}

fn open(home: &Path, game: Game) -> Shell {
    let (games, storage) = (vec![game.clone()], Box::new(Disk::open(home.into())));
    let opening = Some(Opening { game, run: None });
    Shell::new(Launch {
        games,
        storage,
        player_files: Box::<shell::MemoryFiles>::default(),
        language: None,
        locale: None,
        entropy: 1,
        opening,
    })
    .unwrap()
}

fn saved_data(home: &Path, id: &str) -> Value {
    let save = fs::read(home.join(format!("saves/{id}.json"))).expect("the save is there");
    serde_json::from_slice::<Value>(&save).unwrap()["data"].take()
}

/// Later releases may add fields.
fn assert_keeps(new: &Value, old: &Value, place: &str) {
    match (new, old) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, old)| assert_keeps(&new[name], old, &format!("{place}/{name}")))
        }
        (Value::Array(new), Value::Array(old)) if new.len() >= old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_keeps(new, old, place))
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

/// A renamed field would quietly take its default, so what was read is written again and compared.
fn read_whole<T: Serialize + DeserializeOwned>(old: &Value, place: &str) -> T {
    let read: T = with_shared_data(|| serde_json::from_str(&old.to_string())).expect(place);
    let written = with_shared_data(|| serde_json::to_string(&read)).unwrap();
    assert_keeps(&serde_json::from_str(&written).unwrap(), old, place);
    read
}

fn opens_whole<C: Cabinet>() {
    let (game, id) = (Game::of::<C>(), C::INFO.id);
    for release in releases_with(id) {
        let old = saved_data(&release, id);
        assert!(old["progress"].is_null() || C::is_possible(&read_whole(&old["progress"], id)));
        assert_eq!(old["suspended"].is_object(), C::INFO.suspends, "the sample has a suspended run");
        let home = copy_of(&release);
        let mut shell = open(home.path(), game.clone());
        // Closing writes the suspended run again, from what was read.
        shell.close();
        assert_keeps(&saved_data(home.path(), id), &old, id);
        for kept in [&old["suspended"], &old["saved"]].into_iter().filter(|kept| kept.is_object()) {
            assert!(kept["ticks"].as_u64().unwrap() > 0);
        }

        let log = fs::read(release.join(format!("logs/{id}.txt"))).unwrap();
        let log = InputLog::read(&log, id, C::INFO.actions).unwrap();
        let request =
            Request { stage: log.stage.clone(), options: log.options.clone(), ..Request::default() };
        let mut sim = Sim::start(&game, &request, 0, Player::Log(log)).unwrap();
        assert!((0..600).any(|_| sim.step().buttons != 0));

        for kind in C::INFO.files.iter().filter(|kind| kind.folder.starts_with("maps")) {
            let maps = files_in(&release.join(kind.folder));
            assert!(!maps.is_empty());
            for map in maps {
                let file = Source::new(map.display().to_string(), fs::read(&map).unwrap());
                let setup = C::setup(&Request { file: Some(file), ..Request::default() }).unwrap();
                assert!(C::start(&setup, 0).is_possible());
            }
        }
    }
}

#[test]
fn every_games_save_log_and_map_opens_whole() {
    let checks = [
        opens_whole::<invaders::Invaders>,
        opens_whole::<bomber::Bomber>,
        opens_whole::<pinbanoid::Pinbanoid>,
        opens_whole::<dungeon::DungeonSouls>,
        opens_whole::<will::TravelingWill>,
    ];
    assert_eq!(checks.len(), crate::games::all().len(), "every game is listed here");
    checks.iter().for_each(|check| check());
}

#[test]
fn settings_apply_and_every_line_outlives_a_change() {
    for release in releases() {
        let home = copy_of(&release);
        let mut shell = open(home.path(), Game::of::<invaders::Invaders>());
        assert_eq!((shell.wishes().window_size, shell.wishes().whole_scaling), (Some((1280, 720)), true));
        shell.event(Event::Key { key: kit::Key::F11, down: true, label: None }, 0.0);
        shell.close();
        let [old, new] =
            [&release, home.path()].map(|home| fs::read_to_string(home.join("settings.toml")).unwrap());
        assert_eq!(new, old.replace("full_screen = false", "full_screen = true"));
    }
}

#[test]
fn exported_progress_imports_whole() {
    for release in releases() {
        let (home, games) = (tempfile::tempdir().unwrap(), crate::games::all());
        let file = crate::files::read_source(&release.join("progress.json")).unwrap();
        shell::import_progress(&games, Box::new(Disk::open(home.path().into())), &file, Default::default())
            .unwrap();
        for id in games.iter().map(|game| game.info().id).filter(|id| releases_with(id).contains(&release)) {
            assert_keeps(&saved_data(home.path(), id), &saved_data(&release, id), id);
        }
    }
}
