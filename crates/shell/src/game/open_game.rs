//! A game that is in use: its progress, its menu and its art.

use std::cell::RefCell;
use std::rc::Rc;

use kit::edit::Original;
use kit::{Cabinet, Challenge, Character, Next, Refusal, Request, Ui};
use serde_json::value::{RawValue, to_raw_value};
use store::{Allowance, ReplayFault, Start};

use super::challenge;
use super::play::{Lasting, Play, PlayOf};

pub(crate) trait OpenGame {
    fn start(&self, request: &Request, seed: u64) -> Result<Box<dyn Play>, Refusal>;
    /// `None` if the game has no challenges.
    fn challenge(&self, challenge: Challenge) -> Option<Box<dyn Play>>;
    fn attract(&self, turn: u32, seed: u64) -> Box<dyn Play>;
    /// One tick of the game's menu. A run that it starts uses `seed`.
    fn menu(&mut self, ui: &mut Ui, seed: u64) -> Next<Box<dyn Play>>;
    /// Reads what [`Play::save`] wrote.
    fn load(&self, saved: &RawValue) -> Option<Box<dyn Play>>;
    fn load_start(&self, start: &Start, allowance: &mut Allowance) -> Result<Box<dyn Play>, ReplayFault>;
    fn characters(&self) -> Vec<Character>;
    fn originals(&self) -> Vec<Original>;
    fn has_asked_about_gore(&self) -> bool;
    /// Takes progress that the store has checked.
    fn load_progress(&mut self, saved: &RawValue);
    /// The progress, if it changed since it was last loaded or taken.
    fn take_changed_progress(&mut self) -> Option<Box<RawValue>>;
}

pub(super) struct OpenGameOf<C: Cabinet> {
    lasting: Rc<RefCell<Lasting<C>>>,
    stored: C::Progress,
}

impl<C: Cabinet> OpenGameOf<C> {
    pub fn new() -> Self {
        let lasting = Lasting { menu: None, progress: C::Progress::default(), art: None };
        Self { lasting: Rc::new(RefCell::new(lasting)), stored: C::Progress::default() }
    }
}

impl<C: Cabinet> OpenGame for OpenGameOf<C> {
    fn start(&self, request: &Request, seed: u64) -> Result<Box<dyn Play>, Refusal> {
        let asked =
            challenge::requested(request, C::EXTRAS.challenges.map(|challenges| challenges.repertoire()))?;
        match asked.and_then(|challenge| self.challenge(challenge)) {
            Some(play) => Ok(play),
            None => Ok(PlayOf::begin(&self.lasting, C::setup(request)?, seed)),
        }
    }

    fn challenge(&self, challenge: Challenge) -> Option<Box<dyn Play>> {
        Some(PlayOf::begin(&self.lasting, C::EXTRAS.challenges?.setup(challenge), challenge.seed))
    }

    fn attract(&self, turn: u32, seed: u64) -> Box<dyn Play> {
        PlayOf::begin(&self.lasting, C::attract(turn), seed)
    }

    fn menu(&mut self, ui: &mut Ui, seed: u64) -> Next<Box<dyn Play>> {
        let Lasting { menu, progress, art } = &mut *self.lasting.borrow_mut();
        let next = C::menu(menu.get_or_insert_default(), progress, art.get_or_insert_default(), ui);
        next.map(|setup| PlayOf::begin(&self.lasting, setup, seed))
    }

    fn load(&self, saved: &RawValue) -> Option<Box<dyn Play>> {
        let (setup, run) = store::read_run::<C>(saved)?;
        Some(PlayOf::resume(&self.lasting, setup, run, None))
    }

    fn load_start(&self, start: &Start, allowance: &mut Allowance) -> Result<Box<dyn Play>, ReplayFault> {
        let (setup, run) = start.read::<C>(allowance)?;
        Ok(PlayOf::resume(&self.lasting, setup, run, start.seed))
    }

    fn characters(&self) -> Vec<Character> {
        C::characters(&self.lasting.borrow().progress)
    }

    fn originals(&self) -> Vec<Original> {
        C::originals(&self.lasting.borrow().progress)
    }

    fn has_asked_about_gore(&self) -> bool {
        C::has_asked_about_gore(&self.lasting.borrow().progress)
    }

    fn load_progress(&mut self, saved: &RawValue) {
        self.stored = serde_json::from_str(saved.get()).unwrap_or_default();
        self.lasting.borrow_mut().progress = self.stored.clone();
    }

    fn take_changed_progress(&mut self) -> Option<Box<RawValue>> {
        let progress = &self.lasting.borrow().progress;
        if *progress == self.stored {
            return None;
        }
        self.stored = progress.clone();
        to_raw_value(progress).ok()
    }
}
