//! The whole program, less the machine: takes events and time, and gives pictures and wishes.

use audio::Remote;
use kit::{Canvas, Key, Language, Refusal, Request, Source, Text};

use crate::controls::{Control, FRAME_TIMES_KEY, FULL_SCREEN_KEY, SCREENSHOT_KEY};
use crate::dialog::Dialog;
use crate::effects::FrameTimes;
use crate::foyer::Foyer;
use crate::hall::HallChoice;
use crate::house::House;
use crate::pacer::Pacer;
use crate::transfer::{Transfer, is_progress_file};
use crate::visit::Visit;
use crate::{ASSETS, Event, Game, Meeting, Player, PlayerFiles, Rumble, Wishes};
use kit::Notice;
use store::Storage;

/// Without focus the menus run on this long after an event, so that a transition finishes.
const WAKE_SECONDS: f64 = 0.5;
const ALT: [Control; 2] = [Control::Key(Key::AltLeft), Control::Key(Key::AltRight)];

pub struct Launch {
    pub games: Vec<Game>,
    pub storage: Box<dyn Storage>,
    pub player_files: Box<dyn PlayerFiles>,
    /// Overrides the settings for this launch.
    pub language: Option<Language>,
    /// The system's, such as `pt-BR`.
    pub locale: Option<String>,
    /// Different at each launch; all seeds come from it.
    pub entropy: u64,
    /// Seconds from 1970 by the player's own clock, in their time zone.
    pub local_time: fn() -> i64,
    /// `None` opens the hall.
    pub opening: Option<Opening>,
}

pub struct Opening {
    pub game: Game,
    /// `None` opens the game's menu.
    pub run: Option<DirectRun>,
}

/// A run asked for on the command line. It banks nothing.
pub struct DirectRun {
    pub request: Request,
    pub seed: Option<u64>,
    /// `None` is a person.
    pub player: Option<Player>,
    /// Opens an online lobby in place of the run.
    pub meeting: Option<Meeting>,
    /// Gives the request's file anew, each time that it has changed.
    pub edits: Option<Box<dyn FnMut() -> Option<Source>>>,
}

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
    Foyer(Box<Foyer>),
    Visit(Box<Visit>),
}

pub struct Shell {
    pub(crate) house: House,
    pub(crate) place: Place,
    pub(crate) games: Vec<Game>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) text: Text,
    pacer: Pacer,
    frame_times: FrameTimes,
    /// Whether the canvas holds a menu's new picture, still without the fade and the notices.
    has_ticked: bool,
    /// `None` until the platform says; some report a loss before the window was ever in focus.
    has_focus: Option<bool>,
    last_event_seconds: f64,
    has_told_of_silence: bool,
    wants_screenshot: bool,
    pub(crate) wants_to_quit: bool,
}

impl Shell {
    /// Fails only if the opening's run is refused.
    pub fn new(mut launch: Launch) -> Result<Self, Refusal> {
        let (games, opening) = (launch.games.clone(), launch.opening.take());
        let mut house = House::new(launch);
        let place = match opening {
            None => Place::Foyer(Box::new(Foyer::new(&games, &mut house))),
            Some(Opening { game, run }) => {
                let mut visit = Visit::new(&game, &mut house);
                match run {
                    Some(run) => visit.start_direct(run, &mut house)?,
                    None => visit.take_up(&mut house),
                }
                Place::Visit(Box::new(visit))
            }
        };
        Ok(Self {
            text: Text::new(house.language(), &ASSETS),
            house,
            place,
            games,
            dialog: None,
            pacer: Pacer::default(),
            frame_times: FrameTimes::default(),
            has_ticked: false,
            has_focus: None,
            last_event_seconds: 0.0,
            has_told_of_silence: false,
            wants_screenshot: false,
            wants_to_quit: false,
        })
    }

    /// `now` is in seconds, on the monotonic clock that the mixer is filled by.
    pub fn event(&mut self, event: Event, now: f64) {
        self.last_event_seconds = now;
        let settings = &mut self.house.settings;
        match event {
            Event::Key { key: FULL_SCREEN_KEY, down: true, .. } => return settings.full_screen ^= true,
            Event::Key { key: Key::Enter | Key::NumpadEnter, down: true, .. }
                if self.house.devices.holds_any(&ALT) =>
            {
                return settings.full_screen ^= true;
            }
            Event::Key { key: FRAME_TIMES_KEY, down: true, .. } => return settings.frame_times ^= true,
            Event::Key { key: SCREENSHOT_KEY, down: true, .. } => return self.wants_screenshot = true,
            Event::FullScreen(is_full) => return settings.full_screen = is_full,
            Event::Dropped(source) if is_progress_file(&source.name) => {
                return self.house.transfer = Some(Transfer::Import(Some(source)));
            }
            Event::Dropped(source) => return self.take_file(source),
            Event::Focus(true) => self.has_focus = Some(true),
            Event::Focus(false) if self.has_focus.is_some() => {
                self.has_focus = Some(false);
                self.pause_person();
            }
            Event::PadDisconnected(pad) if self.is_playing_on(pad) => {
                self.house.notices.add(Notice::new("notice-pad-lost"));
                self.pause_person();
            }
            _ => {}
        }
        self.house.devices.event(event, now, self.house.settings.dead_zone_percent as f32 / 100.0);
    }

    /// Runs the ticks that are due. Call once a frame, and then [`Shell::draw`].
    pub fn advance(&mut self, now: f64) {
        self.house.now = now;
        if self.is_resting() {
            self.house.keep_up(0.0);
            self.house.speaker.pause_music(true);
            return self.pacer.restart();
        }
        let speed = self.playing().map_or(1.0, |session| session.speed(&self.house.settings));
        let seconds = self.pacer.start_frame(now, speed.into());
        self.frame_times.add(seconds);
        self.house.fade.pass(seconds);
        self.house.notices.pass(seconds, &self.text);
        if let Place::Visit(visit) = &mut self.place {
            visit.pump(&mut self.house);
            visit.follow_edits(&mut self.house);
            visit.conduct(&mut self.house).inspect(|owed| self.pacer.owe(*owed));
        }
        while self.pacer.take_tick() {
            self.tick();
        }
        if let Place::Visit(visit) = &mut self.place {
            visit.pump(&mut self.house);
        }
        if self.dialog.is_none() {
            self.open_dropped_files();
        }
        if let Some(transfer) = self.house.transfer.take() {
            self.run_transfer(transfer);
        }
        self.house.keep_up(seconds);
        if self.text.language() != self.house.language() {
            self.text = Text::new(self.house.language(), &ASSETS);
        }
    }

    /// The new frame, or `None` if the last one still stands.
    pub fn draw(&mut self) -> Option<&Canvas> {
        let has_ticked = std::mem::take(&mut self.has_ticked);
        match &self.place {
            Place::Visit(visit) if visit.is_live() && self.dialog.is_none() => {
                visit.draw_run(&mut self.house, self.pacer.blend())
            }
            _ if has_ticked => {}
            _ => return None,
        }
        self.house.fade.draw(&mut self.house.canvas);
        if std::mem::take(&mut self.wants_screenshot) {
            self.take_screenshot();
        }
        self.house.notices.draw(&mut self.house.canvas, &self.text);
        if self.house.settings.frame_times {
            self.frame_times.draw(&mut self.house.canvas);
        }
        Some(&self.house.canvas)
    }

    /// The last frame.
    pub fn canvas(&self) -> &Canvas {
        &self.house.canvas
    }

    pub fn wishes(&self) -> Wishes {
        let settings = &self.house.settings;
        let steers =
            self.playing().is_some_and(|session| session.stand_in.is_none() && session.play.holds_pointer());
        let is_on_keys = self.house.devices.last_used.is_some() && !self.house.devices.is_pointing;
        Wishes {
            full_screen: settings.full_screen,
            window_size: settings.window_size,
            whole_scaling: settings.whole_scaling,
            confine_pointer: steers,
            hide_pointer: steers || is_on_keys,
            resting: self.is_resting(),
            quit: self.wants_to_quit,
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        match &self.place {
            Place::Foyer(_) => Whereabouts::Hall,
            Place::Visit(visit) if visit.is_live() => Whereabouts::Playing,
            Place::Visit(visit) if visit.session.is_some() => Whereabouts::Paused,
            Place::Visit(_) => Whereabouts::Menus,
        }
    }

    /// The second of its song at which the run stands, if it is being played in time with one.
    pub fn song_seconds(&self) -> Option<f64> {
        let kit::Pace::Locked { seconds } = self.playing()?.play.music()?.pace else { return None };
        Some(seconds)
    }

    /// Whether a screen is taking text.
    pub fn is_typing(&self) -> bool {
        self.house.navigator.typing == crate::controls::Typing::Yes && self.playing().is_none()
    }

    /// From now on no menu hosts or joins a match, whatever is pressed.
    pub fn stay_offline(&mut self) {
        self.house.is_offline = true;
    }

    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        std::mem::take(&mut self.house.rumbles)
    }

    /// A new mixer, or `None` when there is no device or it was lost.
    pub fn set_sound(&mut self, remote: Option<Remote>) {
        if remote.is_none() && self.house.speaker.is_connected() {
            self.house.notices.add(Notice::new("notice-sound-lost"));
            self.pause_person();
        } else if remote.is_none() && !self.has_told_of_silence {
            self.house.notices.add(Notice::new("notice-no-sound"));
        }
        self.has_told_of_silence |= remote.is_none();
        self.house.speaker.connect(remote);
    }

    fn tick(&mut self) {
        self.has_ticked = true;
        if self.dialog.is_some() {
            return self.tick_dialog();
        }
        match &mut self.place {
            Place::Foyer(foyer) => match foyer.tick(&mut self.house) {
                HallChoice::Play(index) => self.enter(self.games[index].clone()),
                HallChoice::Quit => self.ask_to_close(),
                HallChoice::Stay | HallChoice::Options => {}
            },
            Place::Visit(visit) => {
                visit.tick(&mut self.house);
                if std::mem::take(&mut visit.has_loaded) {
                    self.pacer.restart();
                }
                if visit.is_over {
                    self.house.change_screen();
                    self.house.settings.last_game = visit.game.info().id.to_owned();
                    self.place = Place::Foyer(Box::new(Foyer::new(&self.games, &mut self.house)));
                    self.pacer.restart();
                }
            }
        }
    }

    pub(crate) fn enter(&mut self, game: Game) {
        self.house.change_screen();
        self.house.settings.last_game = game.info().id.to_owned();
        let mut visit = Visit::new(&game, &mut self.house);
        visit.take_up(&mut self.house);
        self.place = Place::Visit(Box::new(visit));
        self.pacer.restart();
    }

    fn take_screenshot(&mut self) {
        let (picture, done) = (self.house.canvas.to_png(), Notice::new("notice-screenshot"));
        self.house.store.add_file(["screenshots", "fliperama", "png"], picture, done);
    }

    fn playing(&self) -> Option<&crate::session::Session> {
        match &self.place {
            Place::Visit(visit) => visit.playing(),
            Place::Foyer(_) => None,
        }
    }

    fn is_playing_on(&self, pad: u8) -> bool {
        self.playing().is_some_and(|session| {
            let mut devices = (0..session.seats.len().max(1)).filter_map(|seat| session.device_in(seat));
            devices.any(|device| self.house.devices.pad_of(device) == Some(pad))
        })
    }

    /// Pauses, unless a stand-in is playing.
    fn pause_person(&mut self) {
        if let Place::Visit(visit) = &mut self.place
            && visit.playing().is_some_and(|session| session.stand_in.is_none())
        {
            visit.pause(&mut self.house);
        }
    }

    fn is_resting(&self) -> bool {
        let is_quiet = self.house.now - self.last_event_seconds > WAKE_SECONDS;
        let is_online = matches!(&self.place, Place::Visit(visit) if visit.is_online());
        self.has_focus == Some(false) && is_quiet && self.playing().is_none() && !is_online
    }
}
