//! The player's time at one cabinet: its menu, its runs, and what is stored of them.

mod online;
mod runs;

use kit::{Info, Next, Prompts, Text};

use crate::controls::{self, Bindings, PAUSE};
use crate::game::Machine;
use crate::house::{House, MenuContext};
use crate::lounge::Lounge;
use crate::screens::{Guest, Order, Overlay, Overlays};
use crate::session::Session;
use crate::store::Record;
use crate::{ASSETS, Game};

pub(crate) struct Visit {
    pub game: Game,
    pub session: Option<Session>,
    pub overlays: Overlays,
    pub record: Record,
    pub info: Info,
    machine: Box<dyn Machine>,
    bindings: Bindings,
    text: Text,
    shell_text: Text,
    lounge: Option<Lounge>,
    ticks_since_save: u32,
    /// Set when loading took time that the pacer should not make up.
    pub has_loaded: bool,
    pub is_over: bool,
}

impl Visit {
    pub fn new(game: &Game, house: &mut House) -> Self {
        let (info, mut machine) = (game.info(), game.open());
        let record = Record::load(&mut house.store, game);
        if let Some(progress) = &record.progress {
            // A record is loaded only if its progress is.
            _ = machine.load_progress(progress);
        }
        house.speaker.use_assets(info.assets);
        house.folder.enter(info.files);
        Self {
            game: game.clone(),
            session: None,
            overlays: Overlays::default(),
            record,
            info,
            machine,
            bindings: Bindings::load(info, &house.settings),
            text: Text::new(house.language(), info.assets),
            shell_text: Text::new(house.language(), &ASSETS),
            lounge: None,
            ticks_since_save: 0,
            has_loaded: true,
            is_over: false,
        }
    }

    /// The run that is going on with no menu over it.
    pub fn playing(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.overlays.is_empty())
    }

    /// Whether play is on screen, and so is drawn in every frame.
    pub fn is_live(&self) -> bool {
        self.playing().is_some() || self.lounge.as_ref().is_some_and(Lounge::is_live)
    }

    pub fn tick(&mut self, house: &mut House) {
        if self.text.language() != house.language() {
            self.text = Text::new(house.language(), self.info.assets);
            self.shell_text = Text::new(house.language(), &ASSETS);
        }
        if !self.overlays.is_empty() {
            self.tick_overlay(house);
        } else if self.lounge.as_ref().is_some_and(|lounge| !lounge.is_choosing_rules) {
            self.tick_lounge(house);
        } else if self.session.is_none() {
            self.tick_menu(house);
        } else if house.devices.pressed_any(&PAUSE) {
            self.pause(house);
        } else {
            self.tick_run(house);
        }
    }

    /// Writes the progress and the run as they stand. Says whether they reached the disk.
    pub fn store(&mut self, house: &mut House) -> bool {
        self.ticks_since_save = 0;
        if let Some(session) = &self.session {
            if !session.counts || !self.info.suspends {
                return true;
            }
            self.record.suspended = session.keep().or(self.record.suspended.take());
        }
        self.take_progress();
        self.record.save(&mut house.store, &self.game)
    }

    pub fn prompts(&self, house: &House) -> Prompts {
        let seats = self.session.as_ref().map_or(&[][..], |session| &session.seats);
        controls::prompts(&house.devices, Some(&self.bindings), seats, &self.shell_text)
    }

    fn take_progress(&mut self) -> bool {
        let Some(Ok(progress)) = self.machine.take_changed_progress() else { return false };
        self.record.progress = Some(progress);
        true
    }

    fn tick_menu(&mut self, house: &mut House) {
        let (prompts, seed) = (self.prompts(house), house.fresh_number());
        let context = MenuContext { text: &self.text, prompts: &prompts, record: Some(&self.record) };
        let (next, music) = house.menu(context, |ui, _| self.machine.menu(ui, seed));
        house.speaker.pause_music(false);
        house.speaker.follow(music, 1.0);
        if self.take_progress() {
            self.store(house);
        }
        match next {
            Next::Stay => {}
            Next::Start(play) => self.begin(Session::new(play, seed, Vec::new()), house),
            Next::StartSeated(play, seats) => self.begin(Session::new(play, seed, seats), house),
            Next::Host(_) | Next::Join if !kit::HAS_ONLINE => {}
            Next::Host(_) | Next::Join if house.is_offline => {}
            Next::Host(offer) => self.host(offer, house),
            Next::Join => self.open_lounge(None, house),
            Next::Load => self.load_saved(house),
            Next::Scores(board) => self.open(Overlay::scores(board), house),
            Next::HowToPlay => self.open(Overlay::controls(), house),
            Next::Options => self.open(Overlay::options(), house),
            Next::Exit => self.is_over = true,
        }
    }

    fn tick_overlay(&mut self, house: &mut House) {
        let prompts = self.prompts(house);
        let mut guest = Guest {
            bindings: &mut self.bindings,
            text: &self.text,
            record: &self.record,
            session: self.session.as_ref(),
        };
        let context = MenuContext { text: &self.shell_text, prompts: &prompts, record: None };
        let (order, _) =
            house.menu(context, |ui, backstage| self.overlays.tick(ui, backstage, Some(&mut guest)));
        match order {
            None => {}
            Some(Order::Save) => self.save_by_hand(house),
            Some(Order::Restart) => self.restart(house),
            Some(Order::EndRun) => self.end_run(house),
            Some(Order::Leave) => {
                self.store(house);
                self.is_over = true;
            }
            Some(Order::Choose(button)) => {
                self.session.iter_mut().for_each(|session| session.order(button, house, self.info.seats));
                self.overlays.set_backdrop(self.frame(house));
            }
            Some(Order::Sign { board, place, initials }) => {
                if let Some(entry) = self.record.boards.get_mut(&board).and_then(|board| board.get_mut(place))
                {
                    entry.name.clone_from(&initials);
                }
                house.settings.initials = initials;
                self.store(house);
            }
        }
    }

    fn open(&mut self, overlay: Overlay, house: &mut House) {
        house.change_screen();
        // Darker than over a run, or the menu's own heading would show round the panel's.
        crate::screens::dim(&mut house.canvas);
        self.overlays.open(overlay, &house.canvas);
    }
}
