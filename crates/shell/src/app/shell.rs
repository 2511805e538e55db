//! The shell itself: where the player is, and what an event and a tick do there.

use audio::Remote;
use kit::{Key, Language, Notice, Refusal, Text};
use store::Roster;

use super::in_game::{GameChoice, InGame};
use super::in_hall::InHall;
use super::live_run::LiveRun;
use super::online::{OnlinePlay, Origin, Reception};
use super::services::Services;
use super::viewer::Viewer;
use crate::assets::ASSETS;
use crate::diary::Keeper;
use crate::display::FrameTimes;
use crate::driver::Pacer;
use crate::export::{Transfer, is_progress_file};
use crate::game::Game;
use crate::input::{CLIP_KEY, Control, FRAME_TIMES_KEY, FULL_SCREEN_KEY, SCREENSHOT_KEY, Typing};
use crate::launch::{DirectRun, Launch, Opening};
use crate::platform::{Event, Rumble, Wishes};
use crate::screens::replays::ReplayList;
use crate::screens::{Dialog, HallChoice};

/// Without focus the menus run on this long after an event, so that a transition finishes.
const WAKE_SECONDS: f64 = 0.5;
/// In menus, the screen stays on this long after a press on a pad.
const AWAKE_AFTER_PAD_SECONDS: f64 = 120.0;
const ALT: [Control; 2] = [Control::Key(Key::AltLeft), Control::Key(Key::AltRight)];

/// Where the player is, as far as a platform needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Hall,
    /// A game's own screens, or the shell's over them.
    Menus,
    /// The shell's screens over a run.
    Paused,
    Playing,
}

pub(crate) enum Place {
    Hall(Box<InHall>),
    Game(Box<InGame>),
}

pub struct Shell {
    pub(crate) services: Services,
    pub(crate) place: Place,
    pub(crate) keeper: Keeper,
    pub(super) games: Vec<Game>,
    pub(crate) dialog: Option<Dialog>,
    /// The way into a lobby, which shows instead of the place.
    pub(super) reception: Option<Reception>,
    /// It too shows instead of the place.
    pub(super) replay_list: Option<ReplayList>,
    /// Where the player was, while the place is a visit to a replay.
    pub(super) aside: Option<(Place, Option<ReplayList>)>,
    /// What the player has asked to carry out or in. It waits for the end of the frame's ticks.
    pub(super) transfer: Option<Transfer>,
    /// The cabinet that was chosen before its game had come.
    pub(super) awaited_game: Option<usize>,
    pub(super) text: Text,
    pub(super) pacer: Pacer,
    pub(super) frame_times: FrameTimes,
    /// Whether the canvas holds a menu's new picture, still without the fade and the notices.
    pub(super) has_ticked: bool,
    /// `None` until the platform says; some report a loss before the window was ever in focus.
    has_focus: Option<bool>,
    last_event_seconds: f64,
    has_told_of_silence: bool,
    pub(super) wants_screenshot: bool,
    pub(super) wants_to_quit: bool,
}

impl Shell {
    /// Fails only if the opening's run is refused.
    pub fn new(mut launch: Launch) -> Result<Self, Refusal> {
        let (games, opening) = (launch.games.clone(), launch.opening.take());
        let mut services = Services::new(launch);
        let roster = Roster::load(&mut services.store);
        let keeper = Keeper::load(roster, &mut services.store, services.system.fresh_number());
        let (mut meeting, mut replay) = (None, None);
        let place = match opening {
            None => Place::Hall(Box::new(InHall::new(&games, &mut services).asking_who(&keeper))),
            Some(Opening { run: Some(DirectRun { replay: Some(asked), .. }), .. }) => {
                replay = Some(asked);
                Place::Hall(Box::new(InHall::new(&games, &mut services)))
            }
            Some(Opening { game, run }) => {
                let mut game = InGame::new(&game, &mut services);
                match run {
                    Some(DirectRun { meeting: Some(asked), request, .. }) => meeting = Some((asked, request)),
                    Some(run) => game.start_direct(run, &mut services)?,
                    None => game.take_up(&mut services),
                }
                Place::Game(Box::new(game))
            }
        };
        let mut shell = Self {
            text: Text::new(services.options.language(), &ASSETS),
            services,
            place,
            keeper,
            games,
            dialog: None,
            reception: None,
            replay_list: None,
            aside: None,
            transfer: None,
            awaited_game: None,
            pacer: Pacer::default(),
            frame_times: FrameTimes::default(),
            has_ticked: false,
            has_focus: None,
            last_event_seconds: 0.0,
            has_told_of_silence: false,
            wants_screenshot: false,
            wants_to_quit: false,
        };
        shell.take_online_name();
        meeting.map_or(Ok(()), |(meeting, request)| shell.meet(&meeting, &request))?;
        replay.into_iter().for_each(|replay| _ = shell.watch(replay));
        Ok(shell)
    }

    /// `now` is in seconds, on the monotonic clock that the mixer is filled by.
    pub fn event(&mut self, event: Event, now: f64) {
        // Unlike keys, pads reach every program at once.
        if self.has_focus == Some(false) && matches!(event, Event::Pad { .. } | Event::Stick { .. }) {
            return;
        }
        self.last_event_seconds = now;
        if let Event::Pasted(text) = &event
            && self.playing().is_none()
            && !self.is_typing()
            && kit::map::holds_code(text)
        {
            return self.open_code(text);
        }
        let settings = &mut self.services.options.settings;
        match event {
            Event::Key { key: FULL_SCREEN_KEY, down: true, .. } => return settings.full_screen ^= true,
            Event::Key { key: Key::Enter | Key::NumpadEnter, down: true, .. }
                if self.services.devices.holds_any(&ALT) =>
            {
                return settings.full_screen ^= true;
            }
            Event::Key { key: FRAME_TIMES_KEY, down: true, .. } => return settings.frame_times ^= true,
            Event::Key { key: SCREENSHOT_KEY, down: true, .. } => return self.wants_screenshot = true,
            Event::Key { key: CLIP_KEY, down: true, .. } => {
                if let Place::Game(game) = &mut self.place
                    && !game.binds(CLIP_KEY)
                    && !self.services.devices.holds_any(&[Control::Key(CLIP_KEY)])
                {
                    game.save_clip(&mut self.services);
                }
            }
            Event::FullScreen(is_full) => return settings.full_screen = is_full,
            Event::Dropped(source) if is_progress_file(&source.name) || store::is_export(&source) => {
                return self.run_transfer(Transfer::Import(Some(source)));
            }
            Event::Dropped(source) => return self.services.folder.arrivals.push(source),
            Event::DroppedFolder(path) => {
                return self.services.display.notices.add(self.services.folder.link_folder(&path));
            }
            Event::Said(notice) => return self.services.display.notices.add(notice),
            Event::Unreadable { name, cause } => {
                let notice = Notice::new("notice-drop-unreadable").with("file", name);
                return self.services.display.notices.add(notice.with("cause", cause));
            }
            Event::NoClipboard => {
                return self.services.display.notices.add(Notice::new("notice-no-clipboard"));
            }
            Event::Focus(true) => self.has_focus = Some(true),
            Event::Focus(false) if self.has_focus.is_some() => {
                self.has_focus = Some(false);
                self.save_edits();
                self.pause_person();
            }
            Event::PadDisconnected(pad) if self.is_playing_on(pad) => {
                self.services.display.notices.add(Notice::new("notice-pad-lost"));
                self.pause_person();
            }
            _ => {}
        }
        self.services.devices.event(
            event,
            now,
            self.services.options.settings.dead_zone_percent as f32 / 100.0,
        );
    }

    /// Runs the ticks that are due. Call once a frame, and then [`Shell::draw`].
    pub fn advance(&mut self, now: f64) {
        self.services.system.now = now;
        self.services.folder.take_chosen().into_iter().for_each(|event| self.event(event, now));
        if self.is_resting() {
            self.services.keep_up(0.0);
            self.services.speaker.pause_music(true);
            return self.pacer.restart();
        }
        if self.services.display.is_waiting() {
            self.services.keep_up(0.0);
            return self.pacer.restart();
        }
        let speed = self.playing().map_or(1.0, |run| run.speed(&self.services.options.settings));
        let seconds = self.pacer.start_frame(now, speed.into());
        self.frame_times.add(seconds);
        self.services.display.pass(seconds, self.has_focus != Some(false));
        if self.shows_notices() {
            self.services.display.notices.pass(seconds, &self.text);
        }
        if let Place::Game(game) = &mut self.place {
            game.pump(&mut self.services);
            game.follow_edits(&mut self.services);
            game.ticks_owed(&mut self.services).inspect(|owed| self.pacer.owe(*owed));
        }
        while self.pacer.take_tick() {
            self.tick();
        }
        if let Place::Game(game) = &mut self.place {
            game.pump(&mut self.services);
        }
        if self.dialog.is_none() && self.reception.is_none() {
            self.open_dropped_files();
        }
        if let Some(transfer) = self.transfer.take() {
            self.run_transfer(transfer);
        }
        self.keep_online_name();
        self.services.keep_up(seconds);
        if self.text.language() != self.services.options.language() {
            self.text = Text::new(self.services.options.language(), &ASSETS);
        }
    }

    pub fn wishes(&self) -> Wishes {
        let settings = &self.services.options.settings;
        let steers =
            self.playing().is_some_and(|run| run.stand_in.is_none() && run.driver.run().holds_pointer())
                || self.online().is_some_and(OnlinePlay::holds_pointer);
        let is_on_keys = self.services.devices.last_used.is_some() && !self.services.devices.is_pointing;
        Wishes {
            full_screen: settings.full_screen,
            window_size: settings.window_size,
            confine_pointer: steers,
            hide_pointer: steers || is_on_keys,
            keep_awake: self.keeps_awake(),
            resting: self.is_resting(),
            quit: self.wants_to_quit,
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        match &self.place {
            Place::Hall(_) => Whereabouts::Hall,
            Place::Game(game) if game.is_live() => Whereabouts::Playing,
            Place::Game(game) if game.run.is_some() => Whereabouts::Paused,
            Place::Game(_) => Whereabouts::Menus,
        }
    }

    /// The offline run that is being played, and its ticks so far, for a tool that looks at it and presses keys.
    pub fn run(&self) -> Option<(&dyn kit::Run, u64)> {
        self.playing().map(|run| (run.driver.run(), run.driver.ticks()))
    }

    /// The second of its song at which the run stands, if it is being played in time with one.
    pub fn song_seconds(&self) -> Option<f64> {
        let kit::Pace::Locked { seconds } = self.playing()?.driver.run().music()?.pace else { return None };
        Some(seconds)
    }

    /// Whether a run is on in which this key does something.
    pub fn plays_with(&self, key: Key) -> bool {
        matches!(&self.place, Place::Game(game) if game.is_live() && game.bindings.binds(Control::Key(key)))
    }

    pub fn language(&self) -> Language {
        self.text.language()
    }

    /// Whether a screen is taking text.
    pub fn is_typing(&self) -> bool {
        self.services.navigator.typing == Typing::Yes && self.whereabouts() != Whereabouts::Playing
    }

    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        let rumbles = std::mem::take(&mut self.services.devices.rumbles);
        if self.services.options.settings.rumble && self.has_focus != Some(false) {
            rumbles
        } else {
            Vec::new()
        }
    }

    /// A new mixer, or `None` when there is no device or it was lost.
    pub fn set_sound(&mut self, remote: Option<Remote>) {
        if remote.is_none() && self.services.speaker.is_connected() {
            self.services.display.notices.add(Notice::new("notice-sound-lost"));
            self.pause_person();
        } else if remote.is_none() && !self.has_told_of_silence {
            self.services.display.notices.add(Notice::new("notice-no-sound"));
        }
        self.has_told_of_silence |= remote.is_none();
        self.services.speaker.connect(remote);
    }

    pub(super) fn tick(&mut self) {
        self.has_ticked = true;
        if self.dialog.is_some() {
            return self.tick_dialog();
        } else if self.reception.is_some() {
            return self.tick_reception();
        } else if self.replay_list.is_some() {
            return self.tick_replay_list();
        }
        match &mut self.place {
            Place::Hall(hall) => match hall.tick(&mut self.services, &mut self.keeper, &mut self.transfer) {
                HallChoice::Records => _ = self.waits_for_games(),
                HallChoice::Trial(trial) => self.enter_trial(trial),
                HallChoice::Replays => self.open_replays(),
                HallChoice::ChangePlayer => self.change_player(),
                HallChoice::Online => self.open_reception(Origin::Hall, None),
                HallChoice::Play(index) if self.waits_for_games() => self.awaited_game = Some(index),
                HallChoice::Play(index) => self.enter(self.games[index].clone()),
                HallChoice::Quit => self.ask_to_close(),
                HallChoice::Stay | HallChoice::Options | HallChoice::Players => {}
            },
            Place::Game(game) => {
                let was_live = game.is_live();
                let choice = game.tick(&mut self.services);
                game.look_back();
                if std::mem::take(&mut game.has_loaded) {
                    self.pacer.restart();
                }
                match choice {
                    Some(GameChoice::Transfer(transfer)) => self.transfer = Some(transfer),
                    Some(GameChoice::Watch(replay)) => _ = self.watch(*replay),
                    Some(GameChoice::ListReplays) => self.open_replays(),
                    Some(GameChoice::Leave) if self.aside.is_some() => self.come_back_from_replay(),
                    Some(GameChoice::Leave) => {
                        self.services.options.settings.last_game = game.info.id.to_owned();
                        self.show_hall();
                    }
                    Some(GameChoice::Host(offer)) => self.open_reception(Origin::GameMenu, Some(offer)),
                    Some(GameChoice::Join) => self.open_join_screen(Origin::GameMenu),
                    Some(GameChoice::Farewell(farewell)) => self.come_back_from_lobby(farewell),
                    None => self.follow_visit(was_live),
                }
            }
        }
    }

    pub(super) fn show_hall(&mut self) {
        self.read_diary();
        self.replay_list = None;
        self.services.change_screen();
        self.place = Place::Hall(Box::new(InHall::new(&self.games, &mut self.services)));
        self.pacer.restart();
    }

    /// A file goes to the game that reads it, if the player is there or in the hall.
    fn open_dropped_files(&mut self) {
        if !self.services.folder.arrivals.is_empty() && self.waits_for_games() {
            return;
        }
        self.open_dropped_replay();
        let (visited, language) = (self.visited_game(), self.services.options.language());
        let (playable, notices) = self.services.folder.take_arrivals(visited, language);
        notices.into_iter().for_each(|notice| self.services.display.notices.add(notice));
        let Some((owner, source)) = playable else { return };
        if visited.is_none() {
            self.enter(owner.clone());
        }
        match &mut self.place {
            Place::Game(game) if game.info.id == owner.info().id => {
                game.open_file(source, &mut self.services)
            }
            _ => {
                let elsewhere = Notice::new("notice-drop-elsewhere").with("game", owner.info().title);
                self.services.display.notices.add(elsewhere.with("file", source.file_name()));
            }
        }
    }

    pub(super) fn enter(&mut self, game: Game) {
        self.services.change_screen();
        self.services.options.settings.last_game = game.info().id.to_owned();
        let mut game = InGame::new(&game, &mut self.services);
        game.take_up(&mut self.services);
        self.place = Place::Game(Box::new(game));
        self.pacer.restart();
    }

    fn playing(&self) -> Option<&LiveRun> {
        match &self.place {
            Place::Game(game) => game.playing(),
            Place::Hall(_) => None,
        }
    }

    /// They wait for a count-in, which stands in their place.
    pub(super) fn shows_notices(&self) -> bool {
        self.playing().is_none_or(|run| run.count() == 0)
    }

    fn is_playing_on(&self, pad: u8) -> bool {
        self.playing().is_some_and(|run| {
            let mut devices = (0..run.seats.len().max(1)).filter_map(|seat| run.device_in(seat));
            devices.any(|device| self.services.devices.pad_of(device) == Some(pad))
        })
    }

    /// Pauses, unless a stand-in is playing.
    fn pause_person(&mut self) {
        if let Place::Game(game) = &mut self.place
            && game.playing().is_some_and(|run| run.stand_in.is_none())
        {
            game.pause(&mut self.services);
        }
    }

    fn keeps_awake(&self) -> bool {
        let is_showing_play = matches!(&self.place, Place::Game(game)
            if game.is_live() || game.viewer.as_ref().is_some_and(Viewer::is_playing));
        let pressed = self.services.devices.pad_pressed_seconds;
        let is_on_pad = pressed.is_some_and(|at| self.services.system.now - at < AWAKE_AFTER_PAD_SECONDS);
        self.has_focus != Some(false) && (is_showing_play || is_on_pad)
    }

    fn is_resting(&self) -> bool {
        let is_quiet = self.services.system.now - self.last_event_seconds > WAKE_SECONDS;
        let is_busy = self.playing().is_some()
            || self.is_online()
            || self.services.display.is_changing()
            || self.services.clip.is_some();
        self.has_focus == Some(false) && is_quiet && !is_busy
    }

    pub(super) fn is_online(&self) -> bool {
        self.online().is_some() || self.reception.is_some()
    }

    pub(super) fn online(&self) -> Option<&OnlinePlay> {
        let Place::Game(game) = &self.place else { return None };
        game.online.as_ref()
    }
}
