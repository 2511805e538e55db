//! The player's time at one cabinet: its menu, its runs, and what is stored of them.

mod keeping;
mod online;
mod runs;

use kit::{Info, Next, Prompts, Text};

use crate::controls::{self, Bindings, PAUSE, Settling};
use crate::game::Machine;
use crate::house::{House, MenuContext};
use crate::lounge::Lounge;
use crate::screens::{Guest, Order, Overlay, Overlays, Purpose, ScoresScreen};
use crate::session::Session;
use crate::{ASSETS, Game};
use store::{GameFormat, Record};

pub(crate) struct Visit {
    pub game: Game,
    pub session: Option<Session>,
    pub overlays: Overlays,
    pub record: Record,
    pub info: Info,
    format: GameFormat,
    machine: Box<dyn Machine>,
    bindings: Bindings,
    text: Text,
    shell_text: Text,
    lounge: Option<Lounge>,
    settling: Settling,
    ticks_since_save: u32,
    /// Set when loading took time that the pacer should not make up.
    pub has_loaded: bool,
    pub is_over: bool,
}

impl Visit {
    pub fn new(game: &Game, house: &mut House) -> Self {
        let (info, mut machine) = (game.info(), game.open());
        let format = game.format();
        let record = house.store.load(&format);
        record.progress().into_iter().for_each(|progress| machine.load_progress(progress));
        house.speaker.use_assets(info.assets);
        house.folder.enter(info.files);
        Self {
            game: game.clone(),
            session: None,
            overlays: Overlays::default(),
            record,
            info,
            format,
            machine,
            bindings: Bindings::load(info, &house.settings),
            text: Text::new(house.language(), info.assets),
            shell_text: Text::new(house.language(), &ASSETS),
            lounge: None,
            settling: Settling::default(),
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
        if !self.is_live() {
            self.settling.drop_presses(&mut house.devices, &self.bindings);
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

    pub fn prompts(&self, house: &House) -> Prompts {
        let seats = self.session.as_ref().map_or(&[][..], |session| &session.seats);
        controls::prompts(&house.devices, Some(&self.bindings), seats, &self.shell_text)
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
            Next::Start(play) => {
                self.begin(Session::new(play, seed, Vec::new(), self.format.version()), house)
            }
            Next::StartSeated(play, seats) => {
                self.begin(Session::new(play, seed, seats, self.format.version()), house)
            }
            Next::Host(_) | Next::Join if !kit::HAS_ONLINE => {}
            Next::Host(_) | Next::Join if house.is_offline => {}
            Next::Host(offer) => self.host(offer, house),
            Next::Join => self.open_lounge(None, house),
            Next::Load => self.open(self.kept_runs_screen(Purpose::Load), house),
            Next::Scores(board) => {
                self.open(Overlay::Scores(ScoresScreen::new(board, &self.record.boards)), house)
            }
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
            Some(Order::OfferSlots) => {
                house.change_screen();
                self.overlays.push(self.kept_runs_screen(Purpose::Save));
            }
            Some(Order::Save { slot, replaces }) => self.save_by_hand(slot, replaces, house),
            Some(Order::Resume(key)) => _ = self.resume(key, house),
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
            Some(Order::Sign { board, list, run, name, is_done }) => {
                self.record.boards.sign(&board, list, run, &name, is_done);
                self.write_record(house);
                if is_done {
                    house.settings.initials = name;
                }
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
