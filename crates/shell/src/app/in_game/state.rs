//! What the shell holds while the player is at a game, and what a tick does with it.

use kit::{Device, Info, Next, Prompts, Text};

use crate::app::game_save::GameSave;
use crate::app::live_run::LiveRun;
use crate::app::making::Making;
use crate::app::online::{Farewell, OnlinePlay};
use crate::app::services::Services;
use crate::app::viewer::Viewer;
use crate::assets::ASSETS;
use crate::diary::Trial;
use crate::driver::Lookback;
use crate::export::Transfer;
use crate::game::{Game, OpenGame, Play};
use crate::input::{self, Bindings, Devices, PAUSE, Settling};
use crate::screens::{self, Command, GameScreens, Overlay, Overlays, Purpose, ScoresScreen};

pub(crate) struct InGame {
    pub game: Game,
    pub info: Info,
    pub run: Option<LiveRun>,
    pub overlays: Overlays,
    pub save: GameSave,
    pub bindings: Bindings,
    pub text: Text,
    pub(super) open_game: Box<dyn OpenGame>,
    pub(super) shell_text: Text,
    pub online: Option<OnlinePlay>,
    /// It shows in place of the game's menu, and any run is then practice.
    pub viewer: Option<Viewer>,
    pub(super) lookback: Lookback,
    /// The challenge that the player came for. The visit ends with its run.
    pub trial: Option<Trial>,
    /// The id of its run, in its replay.
    pub(super) trial_id: u64,
    /// Whether they ended it by asking for a restart.
    pub repeats_trial: bool,
    /// The editor. It shows in place of the game's menu, and any run is then one that it began.
    pub making: Option<Box<Making>>,
    pub(super) settling: Settling,
    kept_prompts: Option<KeptPrompts>,
    pub(super) ticks_since_save: u32,
    /// Set when loading took time that the pacer should not make up.
    pub has_loaded: bool,
}

/// A run is drawn in every frame, and its prompts seldom change.
struct KeptPrompts {
    /// The devices' count of events, and the seats.
    made_for: (u64, Vec<Option<Device>>),
    prompts: Prompts,
}

/// What a tick leaves for the shell to do.
pub(crate) enum GameChoice {
    Leave,
    Transfer(Transfer),
    Host(Box<dyn Play>),
    Join,
    Watch(Box<store::Replay>),
    ListReplays,
    /// The visit to a lobby is over.
    Farewell(Farewell),
}

impl InGame {
    pub fn new(game: &Game, services: &mut Services) -> Self {
        let (info, mut open_game, language) = (game.info(), game.open(), services.options.language());
        services.speaker.use_assets(info.assets);
        services.display.use_assets(info.assets);
        services.folder.enter(game.file_kind());
        let save = GameSave::load(game.format(), &mut *open_game, &mut services.store);
        services.options.withholds_gore = !open_game.has_asked_about_gore();
        Self {
            game: game.clone(),
            info,
            run: None,
            overlays: Overlays::default(),
            kept_prompts: None,
            save,
            bindings: Bindings::load(info, &services.options.settings),
            text: Text::new(language, info.assets),
            open_game,
            shell_text: Text::new(language, &ASSETS),
            online: None,
            viewer: None,
            lookback: Lookback::default(),
            trial: None,
            trial_id: 0,
            repeats_trial: false,
            making: None,
            settling: Settling::default(),
            ticks_since_save: 0,
            has_loaded: true,
        }
    }

    /// The run that is going on with no menu over it.
    pub fn playing(&self) -> Option<&LiveRun> {
        self.run.as_ref().filter(|_| self.overlays.is_empty())
    }

    /// Whether play is on screen, and so is drawn in every frame.
    pub fn is_live(&self) -> bool {
        self.playing().is_some() || self.online.as_ref().is_some_and(OnlinePlay::is_live)
    }

    pub fn tick(&mut self, services: &mut Services) -> Option<GameChoice> {
        let language = services.options.language();
        if self.text.language() != language {
            (self.text, self.shell_text) =
                (Text::new(language, self.info.assets), Text::new(language, &ASSETS));
            self.kept_prompts = None;
        }
        if let Some(farewell) = self.leave_lobby(services) {
            return Some(farewell);
        }
        services.options.withholds_gore = !self.open_game.has_asked_about_gore();
        if !self.is_live() && !self.guards_ending(services) {
            self.settling.drop_presses(&mut services.devices, &self.bindings);
        }
        if !self.overlays.is_empty() {
            return self.tick_overlay(services).and_then(|command| self.obey(command, services));
        } else if self.online.as_ref().is_some_and(|online| !online.is_choosing_rules) {
            self.tick_online(services);
        } else if self.run.is_none() && self.viewer.is_some() {
            return self.tick_viewer(services);
        } else if self.run.is_none() && self.making.is_some() {
            self.tick_editor(services);
        } else if self.run.is_none() {
            return self.tick_menu(services);
        } else if self.is_back_to_map(services) {
            self.end_run(services);
        } else if services.devices.pressed_any(&PAUSE) {
            self.pause(services);
        } else {
            self.tick_run(services);
        }
        None
    }

    pub fn prompts(&self, devices: &Devices) -> Prompts {
        let seats = self.run.as_ref().map_or(&[][..], |run| &run.seats);
        input::prompts(devices, Some(&self.bindings), seats, &self.shell_text)
    }

    /// Draws a frame of play. Bindings change only in a menu, and leaving that takes an event.
    pub fn draw_live(&mut self, services: &mut Services, blend: f32) {
        let seats = self.run.as_ref().map(|run| run.seats.clone()).unwrap_or_default();
        let made_for = (services.devices.events, seats);
        let kept = self.kept_prompts.take().filter(|kept| kept.made_for == made_for);
        let kept = kept.unwrap_or_else(|| KeptPrompts { made_for, prompts: self.prompts(&services.devices) });
        self.draw_run_with(&kept.prompts, services, blend);
        self.kept_prompts = Some(kept);
    }

    fn tick_menu(&mut self, services: &mut Services) -> Option<GameChoice> {
        let (prompts, seed) = (self.prompts(&services.devices), services.system.fresh_number());
        let record = Some(&self.save.record);
        let (next, music) =
            services.menu((&self.text, &prompts), record, |ui, _, _| self.open_game.menu(ui, seed));
        services.speaker.pause_music(false);
        services.speaker.follow(music, 1.0);
        self.store(services);
        let identity = Some(self.save.new_identity(seed));
        match self.choose_for_lobby(next, services) {
            Next::Stay => self.take_dropped_map(services),
            Next::Edit => _ = self.open_editor(services),
            Next::Start(play) => self.begin(LiveRun::new(play, identity, Vec::new()), services),
            Next::StartSeated(play, seats) => self.begin(LiveRun::new(play, identity, seats), services),
            Next::Host(offer) => return Some(GameChoice::Host(offer)),
            Next::Join => return Some(GameChoice::Join),
            Next::Load => self.open(self.kept_runs_screen(Purpose::Load), services),
            Next::Scores(board) => {
                self.open(Overlay::Scores(ScoresScreen::new(board, &self.save.record.boards)), services)
            }
            Next::HowToPlay => self.open(Overlay::controls(), services),
            Next::Options => self.open(Overlay::options(), services),
            Next::Exit => return Some(GameChoice::Leave),
        }
        None
    }

    fn tick_overlay(&mut self, services: &mut Services) -> Option<Command> {
        let (prompts, pause) = (self.prompts(&services.devices), self.pause_offers());
        let game = GameScreens {
            bindings: &mut self.bindings,
            text: &self.text,
            boards: &self.save.record.boards,
            replays: &self.save.record.replays,
            pause,
        };
        let (command, _) = services.menu((&self.shell_text, &prompts), None, |ui, options, devices| {
            self.overlays.tick(ui, options, devices, Some(game))
        });
        command
    }

    fn obey(&mut self, command: Command, services: &mut Services) -> Option<GameChoice> {
        match command {
            Command::OfferSlots => {
                services.change_screen();
                self.overlays.push(self.kept_runs_screen(Purpose::Save));
            }
            Command::Save { slot, replaces } => self.save_by_hand(slot, replaces, services),
            Command::Resume(key) => _ = self.resume(key, services),
            Command::Restart => self.restart(services),
            Command::EndRun => self.end_run(services),
            Command::Leave => {
                self.store(services);
                return Some(GameChoice::Leave);
            }
            Command::Choose(button) => {
                let Services { devices, speaker, options, .. } = services;
                self.run.as_mut()?.choose(button, self.info.seats, devices, speaker, &options.settings);
                self.overlays.set_backdrop(self.frame(services));
            }
            Command::Sign { board, list, run, name, is_done } => {
                self.save.record.boards.sign(&board, list, run, &name, is_done);
                self.save.record.replays.sign(run, &name);
                self.save.write(&mut services.store);
                if is_done {
                    services.options.settings.initials = name;
                }
            }
            Command::SaveClip => self.save_clip(services),
            Command::Watch(_) | Command::ListReplays if self.online.is_some() => {
                services.display.notices.add(kit::Notice::new("notice-replay-online"));
            }
            Command::Watch(replay) => return Some(GameChoice::Watch(replay)),
            Command::ListReplays => return Some(GameChoice::ListReplays),
            Command::Transfer(transfer) => return Some(GameChoice::Transfer(transfer)),
        }
        None
    }

    pub(super) fn open(&mut self, overlay: Overlay, services: &mut Services) {
        services.change_screen();
        // Darker than over a run, or the menu's own heading would show round the panel's.
        screens::dim(&mut services.display.canvas);
        self.overlays.open(overlay, &services.display.canvas);
    }
}
