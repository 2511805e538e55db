//! The shell itself: where the player is, and what a tick does there.

use kit::{Refusal, Text};
use store::Roster;

use super::in_game::{GameChoice, InGame};
use super::in_hall::InHall;
use super::live_run::LiveRun;
use super::online::{OnlinePlay, Origin, Reception};
use super::services::Services;
use crate::assets::ASSETS;
use crate::diary::Keeper;
use crate::display::FrameTimes;
use crate::driver::Pacer;
use crate::export::Transfer;
use crate::game::Game;
use crate::launch::{DirectRun, Launch, Opening};
use crate::screens::replays::ReplayList;
use crate::screens::{Dialog, HallChoice};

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
    pub(super) has_focus: Option<bool>,
    pub(super) last_event_seconds: f64,
    pub(super) has_told_of_silence: bool,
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

    /// The offline run that is being played, and its ticks so far, for a tool that looks at it and presses keys.
    pub fn run(&self) -> Option<(&dyn kit::Run, u64)> {
        self.playing().map(|run| (run.driver.run(), run.driver.ticks()))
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

    pub(super) fn enter(&mut self, game: Game) {
        self.services.change_screen();
        self.services.options.settings.last_game = game.info().id.to_owned();
        let mut game = InGame::new(&game, &mut self.services);
        game.take_up(&mut self.services);
        self.place = Place::Game(Box::new(game));
        self.pacer.restart();
    }

    pub(super) fn playing(&self) -> Option<&LiveRun> {
        match &self.place {
            Place::Game(game) => game.playing(),
            Place::Hall(_) => None,
        }
    }

    /// They wait for a count-in, which stands in their place.
    pub(super) fn shows_notices(&self) -> bool {
        self.playing().is_none_or(|run| run.count() == 0)
    }

    pub(super) fn is_online(&self) -> bool {
        self.online().is_some() || self.reception.is_some()
    }

    pub(super) fn online(&self) -> Option<&OnlinePlay> {
        let Place::Game(game) = &self.place else { return None };
        game.online.as_ref()
    }
}
