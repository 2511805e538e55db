//! Nothing earned is lost: the shell on a real disk, killed, filled, locked and damaged.
//! Tests that need a process or a file system of their own run this test program again.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use conformance::toy::Toy;
use kit::{Key, Rng};
use serde_json::Value;
use shell::{Event, Game, Launch, Opening, Shell};

use desktop::Disk;

const CHILD_HOME: &str = "FLIPERAMA_TEST_CHILD_HOME";
const KILLS: u32 = 1000;

struct Player {
    shell: Shell,
    now: f64,
}

impl Player {
    fn at(home: &Path, game: Game) -> Self {
        let launch = Launch {
            entropy: std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
            opening: Some(Opening { game: game.clone(), run: None }),
            ..Launch::new(vec![game], Disk::open(home.into()), shell::MemoryFiles::default())
        };
        let mut player = Self { shell: Shell::new(launch).unwrap(), now: 0.0 };
        player.wait(1);
        player
    }

    /// In the toy's run: a new one, or the suspended one.
    fn playing(home: &Path) -> Self {
        let mut player = Self::at(home, Game::of::<Toy>());
        player.tap(Key::Enter);
        // A suspended run is counted in.
        player.wait(70);
        player
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += 1.0 / 60.0;
            self.shell.advance(self.now);
        }
    }

    fn tap(&mut self, key: Key) {
        [true, false]
            .into_iter()
            .for_each(|down| self.shell.event(Event::Key { key, down, label: None }, self.now));
        self.wait(2);
    }

    fn collect_and_save(&mut self) {
        self.tap(Key::Space);
        _ = self.shell.close();
    }
}

/// The coins of each suspended run.
fn stored_runs(home: &Path) -> Vec<u64> {
    let save: Value = serde_json::from_slice(&fs::read(home.join("saves/toy.json")).unwrap()).unwrap();
    let runs = save["data"]["runs"]["suspended"].as_array().unwrap().iter();
    runs.map(|kept| kept["run"]["state"]["coins"].as_u64().unwrap()).collect()
}

fn stored_coins(home: &Path) -> u64 {
    let [coins] = stored_runs(home)[..] else { panic!("there is not one suspended run") };
    coins
}

const SAVES: [&str; 4] = ["hall.json", "hall.json.bak", "toy.json", "toy.json.bak"];

fn saves_in(home: &Path) -> Vec<String> {
    let files = fs::read_dir(home.join("saves")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn child_home() -> Option<PathBuf> {
    std::env::var_os(CHILD_HOME).map(PathBuf::from)
}

/// The command line that runs this program's one test whose name has `words`.
fn test_named(words: &str) -> [String; 3] {
    [std::env::current_exe().unwrap().display().to_string(), words.into(), "--nocapture".into()]
}

#[test]
fn killed_at_a_thousand_moments_while_saving_it_starts_with_the_old_or_the_new_data() {
    if let Some(home) = child_home() {
        let mut player = Player::playing(&home);
        for _ in 0..10_000 {
            player.collect_and_save();
            eprintln!("{}", stored_coins(&home));
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (home, mut rng) = (folder.path().join("São João's jogos"), Rng::new(1));
    let (mut coins, mut cut_in_a_write) = (0, 0);
    for _ in 0..KILLS {
        let [program, arguments @ ..] = test_named("killed_at_a_thousand");
        let mut command = Command::new(program);
        let mut child = command
            .args(arguments)
            .env(CHILD_HOME, &home)
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(child.stderr.take().unwrap());
        let mut lines = String::new();
        said.read_line(&mut lines).unwrap();
        assert_eq!(lines.trim(), (coins + 1).to_string(), "the start did not go on from the stored run");
        std::thread::sleep(Duration::from_micros(rng.below(4000).into()));
        child.kill().unwrap();
        child.wait().unwrap();

        while said.read_line(&mut lines).unwrap() > 0 {}
        let last_saved: u64 = lines.lines().last().unwrap().parse().unwrap();
        coins = stored_coins(&home);
        assert!([last_saved, last_saved + 1].contains(&coins));
        cut_in_a_write += u32::from(saves_in(&home).iter().any(|name| !SAVES.contains(&name.as_str())));
    }
    Player::playing(&home);
    assert_eq!(saves_in(&home), SAVES);
    println!("{cut_in_a_write} of {KILLS} kills fell inside a write");
    assert!(cut_in_a_write > 0);
}

conformance::test_with_small_disk!(
    fn on_a_full_or_read_only_disk_the_old_save_stays_and_saving_resumes() {
        let run = |line: &str, home: &Path| {
            Command::new("sh").args(["-c", line, "sh"]).arg(home).status().unwrap().success()
        };
        let Some(home) = child_home() else {
            let folder = tempfile::tempdir().unwrap();
            let child = Command::new("unshare")
                .arg("-rm")
                .args(test_named("on_a_full_or_read_only_disk"))
                .env(CHILD_HOME, folder.path())
                .output()
                .unwrap();
            return assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stderr));
        };
        assert!(run("mount -t tmpfs -o size=64k none \"$1\" && mkdir \"$1/saves\"", &home));
        let mut player = Player::playing(&home);
        player.collect_and_save();
        for (coins, spoil, mend) in [
            (1, "! cat /dev/zero >\"$1/filler\" 2>/dev/null", "rm \"$1/filler\""),
            (2, "mount --bind -o ro \"$1/saves\" \"$1/saves\"", "umount \"$1/saves\""),
        ] {
            assert!(run(spoil, &home));
            player.collect_and_save();
            assert!(player.shell.close().is_err());
            assert_eq!((stored_coins(&home), saves_in(&home).len()), (coins, SAVES.len()));
            assert!(run(mend, &home));
            assert_eq!(player.shell.close(), Ok(()));
            assert_eq!(stored_coins(&home), coins + 1);
        }
    }
);

#[test]
fn a_damaged_save_is_kept_its_backup_is_used_and_other_games_are_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (home, save) = (folder.path(), folder.path().join("saves/toy.json"));
    let mut player = Player::playing(home);
    (0..3).for_each(|_| player.collect_and_save());
    drop(player);
    let cut = fs::read(&save).unwrap()[..100].to_vec();
    fs::write(&save, &cut).unwrap();
    fs::write(home.join("saves/other.json"), "another game's").unwrap();

    Player::playing(home);
    assert_eq!(stored_coins(home), 2);
    assert_eq!(fs::read(home.join("saves/toy.json.damaged-1")).unwrap(), cut);
    assert_eq!(fs::read_to_string(home.join("saves/other.json")).unwrap(), "another game's");
}

#[test]
fn two_copies_that_save_at_the_same_moments_keep_both_runs() {
    let folder = tempfile::tempdir().unwrap();
    let both_playing = std::sync::Barrier::new(2);
    std::thread::scope(|scope| {
        for coins in [30, 40] {
            let (home, both_playing) = (folder.path(), &both_playing);
            scope.spawn(move || {
                let mut player = Player::playing(home);
                both_playing.wait();
                (0..coins).for_each(|_| player.collect_and_save());
            });
        }
    });
    let mut coins = stored_runs(folder.path());
    coins.sort();
    assert_eq!(coins, [30, 40]);
}
