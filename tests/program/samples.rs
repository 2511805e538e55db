//! What each release stored, kept under `tests/stored`, opens whole in this one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use kit::{Request, Source};
use serde_json::Value;
use shell::{
    Event, Game, InputLog, Launch, Opening, Playback, Player, PlayerFiles, Shell, Sim, Standing, Whereabouts,
};
use store::{GameFormat, KeptRun, Replay, ReplayFault, Store};

use desktop::{Disk, PlayerFolders};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn releases() -> Vec<PathBuf> {
    let releases = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"));
    assert!(!releases.is_empty());
    releases
}

/// A game is in every release from its first.
fn releases_with(id: &str) -> Vec<PathBuf> {
    let mut releases = releases();
    releases.retain(|release| release.join(format!("saves/{id}.json")).exists());
    releases
}

fn copy_of(release: &Path) -> tempfile::TempDir {
    fn copy(from: &Path, to: &Path) {
        if from.is_dir() {
            fs::create_dir_all(to).unwrap();
            files_in(from).iter().for_each(|file| copy(file, &to.join(file.file_name().unwrap())));
        } else {
            fs::copy(from, to).unwrap();
        }
    }
    let home = tempfile::tempdir().unwrap();
    copy(release, home.path());
    home
}

fn open(home: &Path, game: Game) -> Shell {
    let (games, storage) = (vec![game.clone()], Disk::open(home.into()));
    let opening = Some(Opening { game, run: None });
    Shell::new(Launch { opening, ..Launch::new(games, storage, shell::MemoryFiles::default()) }).unwrap()
}

fn saved_data(home: &Path, id: &str) -> Value {
    let save = fs::read(home.join(format!("saves/{id}.json"))).expect("the save is there");
    serde_json::from_slice::<Value>(&save).unwrap()["data"].take()
}

fn import(home: &Path, file: &Path) -> String {
    let (file, disk) = (desktop::files::read_source(file).unwrap(), Box::new(Disk::open(home.into())));
    shell::import_progress(
        &fliperama::games::all(),
        disk,
        Box::new(PlayerFolders::new(home)),
        &file,
        false,
        Default::default(),
    )
    .unwrap()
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

/// What version 1 of each sample's progress said in fields that a migration has replaced.
fn migrated_figures(id: &str) -> (&[&str], Vec<(&'static str, u64)>) {
    match id {
        "bomber" => (&["cleared", "last_stage"], vec![("progress-stages", 2)]),
        "dungeon" => (&["wallet"], vec![("progress-wallet", 2), ("progress-stages", 0)]),
        "pinbanoid" => (&["furthest"], vec![("progress-stages", 0)]),
        "will" => (&["best"], vec![("progress-stages", 6), ("progress-points", 600)]),
        _ => (&[], Vec::new()),
    }
}

/// A renamed field would quietly take its default, so all is compared after it was read and written again.
fn assert_whole(format: &GameFormat, home: &Path, old: &Value) {
    let mut record = Store::new(Box::new(Disk::open(home.into()))).load(format);
    if let Some(progress) = record.progress() {
        record.set_progress((format.tidy_progress)(progress).unwrap());
    }
    for kept in record.runs.suspended.iter_mut().chain(&mut record.runs.saved) {
        kept.run = (format.tidy_run)(&kept.run).unwrap();
    }
    let mut new: Value = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
    new["progress_changes"] = old["progress_changes"].clone();
    assert_keeps(&new, old, format.id);
}

/// The same for the saves of 0.1.0, which had a layout of their own.
fn assert_first_layout_whole(game: &Game, home: &Path, old: &Value) {
    let (id, format, record) = (game.info().id, game.format(), record_of(game, home));
    if let Some(mut old) = old["progress"].as_object().cloned() {
        let progress = (format.tidy_progress)(record.progress().unwrap()).unwrap();
        let (replaced, figures) = migrated_figures(id);
        replaced.iter().for_each(|field| _ = old.remove(*field).unwrap());
        assert_keeps(&serde_json::from_str(progress.get()).unwrap(), &old.into(), id);
        assert!(figures.iter().all(|figure| (format.figures)(Some(&progress)).contains(figure)), "{id}");
    }
    assert_keeps(&serde_json::to_value(&record.boards).unwrap(), &old["boards"], id);
    for (runs, old) in [(&record.runs.suspended, &old["suspended"]), (&record.runs.saved, &old["saved"])] {
        assert_eq!(runs.len(), usize::from(old.is_object()), "{id}");
        for kept in runs {
            let again = KeptRun { run: (format.tidy_run)(&kept.run).unwrap(), ..kept.clone() };
            let mut new: Value = serde_json::from_str(&serde_json::to_string(&again).unwrap()).unwrap();
            // Runs pay by their id.
            new["paid"] = false.into();
            if id == "invaders" {
                new["run"] = as_before_arcade(&new["run"]);
            }
            assert_keeps(&new, old, id);
        }
    }
}

/// A kept run of Invaders' Classic, with every field put back where version 1 had it.
fn as_before_arcade(run: &Value) -> Value {
    let (mut state, field) = (run["state"]["Classic"].clone(), &run["state"]["Classic"]["field"]);
    state.as_object_mut().unwrap().extend(field.as_object().unwrap().clone());
    state["goal"] = state["setup"]["goal"].clone();
    state["ship"] = field["ships"][0].clone();
    state["controls"] = field["ships"][0]["controls"].clone();
    state["ship_shots"] =
        field["ship_shots"].as_array().unwrap().iter().map(|shot| shot["motion"].clone()).collect();
    serde_json::json!({ "setup": run["setup"]["Classic"], "state": state })
}

fn opens_whole(game: &Game) {
    let id = game.info().id;
    for release in releases_with(id) {
        let (old, home) = (saved_data(&release, id), copy_of(&release));
        let imported = tempfile::tempdir().unwrap();
        import(imported.path(), &release.join("progress.json"));
        for home in [home.path(), imported.path()] {
            match old.get("runs") {
                Some(_) => assert_whole(&game.format(), home, &old),
                None => assert_first_layout_whole(game, home, &old),
            }
        }
        let resumes = open(home.path(), game.clone()).whereabouts() == Whereabouts::Paused;
        assert_eq!(resumes, old["suspended"].is_object() || old["runs"]["suspended"][0].is_object(), "{id}");

        let log = fs::read(release.join(format!("logs/{id}.txt"))).unwrap();
        let log = InputLog::read(&log, id, game.info().actions).unwrap();
        let request =
            Request { stage: log.stage.clone(), options: log.options.clone(), ..Request::default() };
        let mut sim = Sim::start(game, &request, 0, Player::Log(log)).unwrap();
        assert!((0..600).any(|_| sim.step().buttons != 0));

        let had_maps = id != "invaders" || !release.ends_with("0.1.0");
        for kind in game.file_kind().iter().filter(|kind| had_maps && kind.folder.starts_with("maps")) {
            let maps = files_in(&release.join(kind.folder));
            assert!(!maps.is_empty());
            for map in maps {
                let file = Source::new(map.display().to_string(), fs::read(&map).unwrap());
                let mut sim =
                    Sim::start(game, &Request { file: Some(file), ..Request::default() }, 0, Player::Idle)
                        .unwrap();
                sim.step();
                assert_eq!(sim.outcome(), None);
            }
        }
    }
}

#[test]
fn every_game_that_a_release_had_is_still_here() {
    let ids =
        shell::save_formats(&fliperama::games::all()).into_iter().map(|format| format.id).chain(["players"]);
    let ids: Vec<_> = ids.map(|id| format!("{id}.json")).collect();
    for save in releases().iter().flat_map(|release| files_in(&release.join("saves"))) {
        assert!(ids.iter().any(|id| save.ends_with(id)), "{save:?}");
    }
}

#[test]
fn every_games_save_log_and_map_opens_whole() {
    fliperama::games::all().iter().for_each(opens_whole);
}

fn exported(home: &Path) -> Value {
    let (disk, files) = (Disk::open(home.into()), PlayerFolders::new(home));
    let (export, warnings) =
        shell::export_progress(&fliperama::games::all(), Box::new(disk), Box::new(files), Default::default());
    assert_eq!(warnings, [""; 0]);
    serde_json::from_slice(&export).unwrap()
}

#[test]
fn the_halls_save_and_every_player_stage_and_set_opens_whole() {
    let hall = shell::save_formats(&[]).remove(0);
    assert!(!releases_with(hall.id).is_empty());
    for release in releases_with(hall.id) {
        let (home, imported) = (copy_of(&release), tempfile::tempdir().unwrap());
        let export: Value =
            serde_json::from_slice(&fs::read(release.join("progress.json")).unwrap()).unwrap();
        import(imported.path(), &release.join("progress.json"));
        for home in [home.path(), imported.path()] {
            assert_whole(&hall, home, &saved_data(&release, hall.id));
            let again = exported(home);
            assert_eq!(
                (&again["player"]["name"], &again["others"][0]["player"]["name"]),
                (&"Capi".into(), &"Tuca".into())
            );
            let kept_runs = |export: &Value| {
                export["others"][0]["games"]["invaders"]["data"]["runs"]["suspended"].clone()
            };
            assert_eq!(kept_runs(&again)[0]["ticks"].as_u64().unwrap(), kept_runs(&export)[0]["ticks"]);
            let [new, old] = [home, &release].map(|home| fs::read(home.join("sets/bomber.json")).unwrap());
            assert_keeps(
                &serde_json::from_slice(&new).unwrap(),
                &serde_json::from_slice(&old).unwrap(),
                "sets",
            );
            let paths = |export: &Value| {
                export["files"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|file| file["path"].clone())
                    .collect::<Vec<_>>()
            };
            assert_eq!(paths(&again), paths(&export));
        }
        let elsewhere = fs::read_to_string(release.join("songs-elsewhere.txt")).unwrap();
        assert_eq!(PlayerFolders::new(home.path()).links("songs"), Vec::from_iter(elsewhere.lines()));
    }
}

#[test]
fn a_replay_is_verified_or_else_names_the_rules_as_the_cause() {
    let files: Vec<_> = releases().iter().flat_map(|release| files_in(&release.join("replays"))).collect();
    assert!(!files.is_empty());
    for file in files {
        let replay = Replay::from_file(&fs::read(&file).unwrap()).unwrap();
        let game =
            fliperama::games::all().into_iter().find(|game| game.info().id == replay.summary.game).unwrap();
        match Playback::open(&replay, &game) {
            Ok(mut playback) => {
                assert_eq!(playback.verify(Duration::from_secs(600)), Standing::Verified, "{file:?}")
            }
            Err(fault) => assert_eq!(fault, ReplayFault::OtherRules, "{file:?}"),
        }
    }
}

#[test]
fn settings_apply_and_every_line_outlives_a_change() {
    for release in releases() {
        let home = copy_of(&release);
        let mut shell = open(home.path(), Game::of::<invaders::Invaders>());
        shell.set_surface(shell::Surface::whole(kit::ivec2(1280, 720), false));
        assert_eq!((shell.wishes().window_size, shell.viewport().scale()), (Some((1280, 720)), 1.0));
        shell.event(Event::Key { key: kit::Key::F11, down: true, label: None }, 0.0);
        shell.close().unwrap();
        let [old, new] =
            [&release, home.path()].map(|home| fs::read_to_string(home.join("settings.toml")).unwrap());
        assert_eq!(new, old.replace("full_screen = false", "full_screen = true"));
    }
}

#[test]
fn an_export_has_nothing_new_for_the_saves_that_it_was_made_from() {
    for release in releases() {
        assert!(import(copy_of(&release).path(), &release.join("progress.json")).contains("nothing new"));
    }
}

fn fault(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/progress").join(name)
}

fn record_of(game: &Game, home: &Path) -> store::Record {
    Store::new(Box::new(Disk::open(home.into()))).load(&game.format())
}

fn assert_has_all(game: &Game, home: &Path, earlier: &Path) {
    let [now, before] = [home, earlier].map(|home| record_of(game, home));
    assert_eq!(now.progress().map(ToString::to_string), before.progress().map(ToString::to_string));
    assert!(before.runs.all().all(|run| now.runs.all().any(|kept| kept.run.get() == run.run.get())));
    assert!(before.boards.all().all(|entry| now.boards.all().any(|kept| kept == entry)));
}

#[test]
fn barely_opened_games_imported_over_further_ones_take_nothing_away_and_only_once() {
    let release = &releases().into_iter().min().unwrap();
    let (home, earlier) = (copy_of(release), copy_of(release));
    import(home.path(), &fault("barely-opened.json"));
    fliperama::games::all().iter().for_each(|game| assert_has_all(game, home.path(), earlier.path()));
    assert_eq!(record_of(&Game::of::<bomber::Bomber>(), home.path()).runs.suspended.len(), 2);
    assert!(import(home.path(), &fault("barely-opened.json")).contains("nothing new"));
}

#[test]
fn a_saved_game_with_no_progress_is_imported_and_the_top_ten_stays() {
    for scores in [0, 1] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("saves")).unwrap();
        if scores > 0 {
            fs::copy(fault("invaders-one-run.json"), home.path().join("saves/invaders.json")).unwrap();
        }
        import(home.path(), &fault("invaders-saved-game.json"));
        let record = record_of(&Game::of::<invaders::Invaders>(), home.path());
        assert_eq!((record.runs.saved.len(), record.boards.records(kit::MAIN_BOARD).len()), (1, scores));
    }
}
