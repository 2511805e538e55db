use std::time::Duration;

use conformance::toy::{Toy, Walk};
use kit::{Key, MouseButton, Request, Source};
use store::{MemoryStorage as Disk, Store};

use super::rig::*;
use crate::driver::Lead;
use crate::{Event, Game, Playback, Player, Replay, ReplayFault, Sim, Standing};

pub fn toy() -> Game {
    Game::of::<Toy>()
}

pub fn latest(disk: &Disk) -> Replay {
    Store::new(Box::new(disk.clone())).load(&toy().format()).replays.all().next().unwrap().clone()
}

pub fn walk_of(playback: &Playback) -> Walk {
    (playback.shown.run() as &dyn std::any::Any).downcast_ref::<Walk>().unwrap().clone()
}

pub fn played(replay: &Replay) -> (Standing, Walk) {
    let mut playback = Playback::open(replay, &toy()).unwrap();
    let standing = playback.verify(Duration::MAX);
    playback.seek(u32::MAX, Duration::MAX);
    (standing, walk_of(&playback))
}

fn random_walk(ticks: u32) -> Replay {
    let mut sim = Sim::start(&toy(), &Request::default(), 3, Player::Random).unwrap();
    (0..ticks).for_each(|_| _ = sim.step());
    sim.replay(&toy(), &Request::default()).unwrap()
}

/// It walks right, and so never finishes.
pub fn long_walk() -> Replay {
    let mut sim = Sim::start(&toy(), &Request::default(), 3, Player::Bot).unwrap();
    (0..3000).for_each(|_| _ = sim.step());
    sim.replay(&toy(), &Request::default()).unwrap()
}

impl Rig {
    pub fn drop_replay(&mut self, bytes: Vec<u8>) {
        self.send(Event::Dropped(Source::new("friend.replay", bytes)));
        self.wait(2);
        while self.is_watching()
            && self.playback().is_ok_and(|playback| playback.standing() == Standing::Checking)
        {
            self.wait(1);
        }
    }

    fn is_watching(&self) -> bool {
        !self.is_in_hall() && self.game().viewer.is_some()
    }

    pub fn playback(&self) -> Result<&Playback, ReplayFault> {
        self.game().viewer.as_ref().unwrap().playback.as_ref().map_err(|fault| *fault)
    }

    fn shown_tick(&self) -> u32 {
        self.playback().unwrap().tick()
    }

    fn lead(&self) -> Option<Lead> {
        self.game().run.as_ref().unwrap().rival.as_ref()?.lead
    }
}

#[test]
fn a_run_is_recorded_with_all_its_seats_across_rewinding_and_suspending() {
    let disk = Disk::default();
    disk.put("settings.toml", "rewind = true");
    let mut rig = Rig::at_toy(&disk);
    rig.tap(Key::ArrowRight);
    rig.send(Event::Pad { pad: 5, button: kit::PadButton::Left, down: true });
    (0..9).for_each(|_| rig.tap(Key::KeyJ));
    rig.key(Key::Backspace, true);
    rig.wait(4);
    rig.key(Key::Backspace, false);
    // Long enough for a passage to be packed.
    rig.wait(22_000);
    rig.shell.close().unwrap();

    let mut rig = Rig::at_toy(&disk);
    rig.resume();
    rig.tap(Key::KeyJ);
    let before_the_end = rig.walk();
    rig.tap(Key::KeyL);
    let replay = latest(&disk);
    let (standing, walk) = played(&replay);
    assert_eq!((standing, walk.coins, walk.x), (Standing::Verified, before_the_end.coins, before_the_end.x));
    assert!((2..10).contains(&walk.coins) && walk.x[1] < -22_000 && replay.summary.assisted, "{walk:?}");
    assert_eq!((replay.summary.ticks, replay.parts[0].passages.len()), (walk.ticks, 3));
}

#[test]
fn a_run_kept_with_no_recording_or_under_other_rules_is_recorded_from_there_and_not_verified() {
    for has_recording in [false, true] {
        let disk = Disk::default();
        Rig::playing(&disk, 5).shell.close().unwrap();
        let mut record = Store::new(Box::new(disk.clone())).load(&toy().format());
        let recording = &mut record.runs.suspended[0].replay;
        recording.as_mut().unwrap().0.summary.rules = "earlier".into();
        recording.take_if(|_| !has_recording);
        let disk = Disk::default();
        Store::new(Box::new(disk.clone())).save(&toy().format(), &record);

        let mut rig = Rig::at_toy(&disk);
        rig.resume();
        rig.collect(2);
        rig.finish();
        let replay = latest(&disk);
        let (standing, walk) = played(&replay);
        assert_eq!((standing, walk.coins, replay.summary.merit), (Standing::Unproved, 7, None));
    }
}

#[test]
fn a_place_in_the_top_ten_opens_its_replay_and_comes_back() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 3);
    rig.finish();
    rig.tap(Key::Enter);
    rig.collect(1);
    rig.finish();
    [Key::ArrowUp, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    rig.wait(30);
    let playback = rig.playback().unwrap();
    assert_eq!((playback.standing(), walk_of(playback).coins), (Standing::Verified, 3));
    assert_eq!(playback.reel.summary.name, rig.board()[0].name);

    // Back at the top ten, and from there to the list, whose first is the latest.
    [Key::Escape, Key::Tab, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    assert_eq!(rig.playback().unwrap().reel.summary.score, 1);
    [Key::Escape, Key::Escape].into_iter().for_each(|key| rig.tap(key));
    assert!(!rig.is_watching() && !rig.game().overlays.is_empty());
}

#[test]
fn seeking_anywhere_gives_the_state_that_playing_there_does() {
    let replay = random_walk(2000);
    let mut playback = Playback::open(&replay, &toy()).unwrap();
    playback.seek(700, Duration::ZERO);
    assert_eq!(playback.tick(), 0, "nothing is shown before it is checked");
    playback.verify(Duration::MAX);
    let mut sim = Sim::start(&toy(), &Request::default(), 3, Player::Random).unwrap();
    let mut hashes = vec![sim.hash()];
    hashes.extend((0..2000).map(|_| (sim.step(), sim.hash()).1));
    for tick in [2000, 0, 299, 300, 301, 1234, 1240, 1233, 1] {
        playback.seek(tick, Duration::MAX);
        assert_eq!(playback.shown.hash(), hashes[tick as usize], "at {tick}");
    }
}

#[test]
fn the_viewer_has_six_speeds_single_steps_and_a_bar() {
    let mut rig = Rig::launch(&Disk::default(), None, "en");
    rig.drop_replay(long_walk().to_file());
    (0..3).for_each(|_| rig.tap(Key::ArrowDown));
    for ticks_in_forty_frames in [10, 20, 40, 80, 160, 320, 320] {
        let before = rig.shown_tick();
        rig.wait(40);
        assert_eq!(rig.shown_tick() - before, ticks_in_forty_frames);
        rig.tap(Key::ArrowUp);
    }
    rig.tap(Key::Space);
    let paused = rig.shown_tick();
    [Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft].into_iter().for_each(|key| rig.tap(key));
    rig.wait(20);
    assert_eq!(rig.shown_tick(), paused + 1);

    rig.send(Event::Pointer { x: 488, y: 466 });
    rig.wait(1);
    rig.send(Event::Mouse { button: MouseButton::Left, down: true });
    rig.wait(2);
    assert_eq!(rig.shown_tick(), 1500);
    rig.send(Event::Pointer { x: 959, y: 200 });
    rig.wait(2);
    assert_eq!(rig.shown_tick(), 3000);
    rig.send(Event::Mouse { button: MouseButton::Left, down: false });
    rig.tap(Key::Escape);
    assert!(rig.is_in_hall());
}

#[test]
fn taking_over_is_practice_that_restarts_there_and_stores_nothing() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 2);
    rig.drop_replay(long_walk().to_file());
    let save = disk.get("saves/toy.json");
    [Key::Space, Key::Home, Key::PageDown, Key::Tab, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    rig.wait_for_count();
    rig.collect(4);
    assert_eq!((rig.walk().x[0], rig.walk().coins, rig.lead()), (300, 4, Some(Lead::Score(4))));
    rig.tap(Key::Escape);
    assert!(rig.shows("Back to the replay") && !rig.shows("End this run"));
    rig.click("Try again");
    assert_eq!((rig.walk().ticks, rig.walk().coins), (300, 0));
    rig.wait_for_count();
    rig.collect(1);
    rig.finish();
    assert_eq!((rig.shown_tick(), rig.game().run.is_none()), (300, true));

    rig.tap(Key::Escape);
    assert_eq!((rig.is_paused(), rig.walk().coins, disk.get("saves/toy.json")), (true, 2, save));
}

#[test]
fn the_lead_is_over_the_best_run_at_the_same_tick() {
    let mut rig = Rig::playing(&Disk::default(), 0);
    assert_eq!(rig.lead(), None);
    rig.wait(100);
    rig.collect(5);
    rig.finish();
    rig.tap(Key::Enter);
    rig.collect(2);
    assert_eq!(rig.lead(), Some(Lead::Score(2)));
    rig.wait(200);
    assert_eq!(rig.lead(), Some(Lead::Score(-3)));
}

#[test]
fn the_badge_names_its_ghost_at_first_and_goes_once_that_has_ended_and_been_passed() {
    let mut rig = Rig::playing(&Disk::default(), 2);
    rig.finish();
    rig.tap(Key::Enter);
    rig.wait(30);
    assert!(rig.shows("Your best"));
    rig.wait(400);
    assert!(!rig.shows("Your best") && rig.shows("-2"));
    rig.collect(3);
    assert_eq!(rig.lead(), None);
}

#[test]
fn a_replay_of_other_rules_or_a_false_score_is_not_shown() {
    let mut rig = Rig::launch(&Disk::default(), None, "en");
    let (mut old, mut boastful) = (long_walk(), long_walk());
    (old.summary.rules, boastful.summary.score) = ("earlier".into(), 999);
    for (replay, fault) in [(old, ReplayFault::OtherRules), (boastful, ReplayFault::FalseClaim)] {
        rig.drop_replay(replay.to_file());
        assert_eq!(rig.playback().err(), Some(fault));
    }
    rig.tap(Key::Escape);
    rig.drop_replay(long_walk().to_file()[..90].to_vec());
    assert!(
        rig.is_in_hall()
            && rig.told().concat().contains("friend.replay cannot be played: The replay is cut short")
    );
}

#[test]
fn a_replay_that_strays_is_never_shown_past_its_last_good_check() {
    let mut replay = long_walk();
    replay.parts[0].passages.extend(random_walk(900).parts.remove(0).passages);
    replay.summary.ticks += 900;
    let mut playback = Playback::open(&replay, &toy()).unwrap();
    assert_eq!(playback.verify(Duration::MAX), Standing::Refused(ReplayFault::Strays));
    playback.seek(3900, Duration::MAX);
    assert_eq!((playback.tick(), playback.step(&mut kit::Cues::default())), (3000, false));
}

#[test]
fn the_viewer_saves_a_file_that_opens_again() {
    let disk = Disk::default();
    let mut rig = Rig::launch(&disk, None, "en");
    rig.drop_replay(long_walk().to_file());
    rig.tap(Key::Tab);
    rig.choose(3);
    assert_eq!(Replay::from_file(&disk.get("replays/toy-0001.replay").unwrap()), Ok(long_walk()));
}

#[test]
fn a_clip_is_the_last_ten_seconds_and_play_goes_on() {
    for (frames, hundredths) in [(1500, 1000), (120, 200)] {
        let disk = Disk::default();
        let mut rig = Rig::playing(&disk, 0);
        rig.wait(frames - rig.walk().ticks);
        rig.tap(Key::F9);
        assert_eq!((rig.is_paused(), rig.walk().ticks), (false, frames + 2));
        rig.shell.close().unwrap();

        assert_eq!(clip_hundredths(&disk), hundredths);
    }
}

fn clip_hundredths(disk: &Disk) -> u16 {
    let gif = disk.get("clips/fliperama-0001.gif").unwrap();
    let pictures: Vec<_> =
        gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!((pictures[0].width, pictures[0].height), (480, 270));
    pictures.iter().map(|picture| picture.delay).sum()
}

#[test]
fn a_clip_reaches_back_to_before_the_run_was_resumed() {
    for (plays_on, ends) in [(false, false), (true, false), (true, true)] {
        let disk = Disk::default();
        let mut rig = Rig::playing(&disk, 0);
        rig.wait(1300);
        rig.shell.close().unwrap();
        let mut rig = Rig::at_toy(&disk);
        if plays_on {
            rig.resume();
            rig.wait(30);
        }
        if ends {
            rig.finish();
        }
        rig.tap(Key::F9);
        rig.shell.close().unwrap();
        assert_eq!(clip_hundredths(&disk), 1000);
    }
}

#[test]
fn the_paused_viewer_soon_leaves_the_picture_bare() {
    let mut rig = Rig::launch(&Disk::default(), None, "en");
    rig.drop_replay(long_walk().to_file());
    let shows_keys =
        |rig: &mut Rig| rig.lines().iter().any(|(line, area)| line == "More" && area.y < kit::HEIGHT);
    rig.tap(Key::Space);
    assert!(!shows_keys(&mut rig));
    rig.send(Event::Pointer { x: 300, y: 200 });
    assert!(shows_keys(&mut rig));
}
