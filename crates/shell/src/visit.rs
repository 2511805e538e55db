//! The player's time at one cabinet: its menu, its runs, and what is stored of them.

use kit::{Canvas, Color, Font, Info, Next, Prompts, Refusal, Style, Text, WIDTH, ticks};

use crate::conductor::Due;
use crate::controls::{self, Bindings, PAUSE};
use crate::game::{Machine, Play};
use crate::house::{House, MenuContext};
use crate::notices::Notice;
use crate::screens::{Guest, Order, Overlay, Overlays};
use crate::session::Session;
use crate::sim::StandIn;
use crate::store::Record;
use crate::watcher::Watcher;
use crate::{ASSETS, DirectRun, Game};

const AUTOSAVE_TICKS: u32 = ticks(30.0);

pub(crate) struct Visit {
    pub game: Game,
    pub session: Option<Session>,
    pub overlays: Overlays,
    pub record: Record,
    info: Info,
    machine: Box<dyn Machine>,
    bindings: Bindings,
    text: Text,
    shell_text: Text,
    watcher: Watcher,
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
            watcher: Watcher::new(info.files, &*house.store.storage),
            ticks_since_save: 0,
            has_loaded: true,
            is_over: false,
        }
    }

    /// A suspended run comes back paused, so that no menu changes the progress under it.
    pub fn resume_suspended(&mut self, house: &mut House) {
        if let Some(session) =
            self.record.suspended.as_ref().and_then(|kept| Session::resume(kept, &*self.machine))
        {
            self.begin(session, house);
            self.overlays.open(Overlay::pause(), self.frame(house));
        }
    }

    pub fn start_direct(&mut self, run: DirectRun, house: &mut House) -> Result<(), Refusal> {
        let seed = run.seed.unwrap_or_else(|| house.fresh_number());
        let play = self.machine.start(&run.request, seed)?;
        self.watcher.outside = run.edits;
        let mut session = Session::new(play, 0, Vec::new());
        session.counts = false;
        session.stand_in = run.player.map(|player| StandIn::new(player, &*session.play, seed));
        self.begin(session, house);
        Ok(())
    }

    /// The run that is going on with no menu over it.
    pub fn playing(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.overlays.is_empty())
    }

    /// The ticks owed to the run's music, if that is what paces it.
    pub fn conduct(&mut self, house: &mut House) -> Option<f64> {
        self.playing().filter(|_| !house.devices.pressed_any(&PAUSE))?;
        let session = self.session.as_mut()?;
        match session.due(house)? {
            Due::Ticks(owed) => return Some(owed),
            Due::Stalled if session.stand_in.is_some() => session.conductor.interrupt(&mut house.speaker),
            Due::Stalled => self.pause(house),
        }
        Some(1.0)
    }

    /// Starts the run again if its map was just edited.
    pub fn follow_edits(&mut self, house: &mut House) {
        for source in self.watcher.edited(&*house.store.storage, house.now) {
            let about = |message: &'static str| Notice::new(message).with("file", &source.name);
            let seed = house.fresh_number();
            match self.session.as_ref().and_then(|session| session.play.reload(&source, seed)) {
                None => {}
                Some(Err(refusal)) => {
                    house.notices.add(about("notice-reload-refused").with("cause", refusal.tell(&self.text)))
                }
                Some(Ok(play)) => {
                    let was_paused = self.playing().is_none();
                    self.replace_run(|_| play, seed, house);
                    house.notices.add(about("notice-reloaded"));
                    if was_paused {
                        self.overlays.open(Overlay::pause(), &house.canvas);
                    }
                }
            }
        }
    }

    pub fn tick(&mut self, house: &mut House) {
        if self.text.language() != house.language() {
            self.text = Text::new(house.language(), self.info.assets);
            self.shell_text = Text::new(house.language(), &ASSETS);
        }
        if !self.overlays.is_empty() {
            self.tick_overlay(house);
        } else if self.session.is_none() {
            self.tick_menu(house);
        } else if house.devices.pressed_any(&PAUSE) {
            self.pause(house);
        } else {
            self.tick_run(house);
        }
    }

    pub fn pause(&mut self, house: &mut House) {
        if let Some(session) = self.session.as_mut().filter(|_| self.overlays.is_empty()) {
            session.conductor.interrupt(&mut house.speaker);
            house.devices.end_tick();
            house.sound("ui-pause");
            house.speaker.pause_music(true);
            self.overlays.open(Overlay::pause(), self.frame(house));
            house.change_screen();
            self.store(house);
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

    pub fn draw_run(&self, house: &mut House, blend: f32) {
        let Some(session) = &self.session else { return };
        let prompts = self.prompts(house);
        let mut view = house.view(&self.text, &prompts);
        let board = session.play.ranked().map(|ranked| ranked.board);
        view.best = self
            .record
            .board(board.as_deref().unwrap_or(kit::MAIN_BOARD))
            .first()
            .map_or(0, |best| best.score);
        view.blend = if session.is_rewinding { 1.0 } else { blend };
        session.play.draw(&view, &mut house.canvas);
        if session.is_rewinding {
            house.canvas.fill(kit::Rect::SCREEN, Color::hex(0x102248).alpha(0.3));
            let style = Style::new(Font::Smooth(24), Color::WHITE).outline(Color::BLACK).centred();
            house.canvas.text(&self.shell_text.tr("rewinding"), WIDTH / 2, 90, style);
        } else if session.conductor.count() > 0 {
            let style = Style::new(Font::Smooth(96), Color::WHITE).outline(Color::BLACK).centred();
            house.canvas.text(&session.conductor.count().to_string(), WIDTH / 2, 150, style);
        }
    }

    fn frame<'a>(&self, house: &'a mut House) -> &'a Canvas {
        self.draw_run(house, 1.0);
        &house.canvas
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

    fn tick_run(&mut self, house: &mut House) {
        let Some(session) = &mut self.session else { return };
        house.speaker.pause_music(false);
        session.tick(house, &self.bindings);
        self.ticks_since_save += 1;
        if session.play.outcome().is_some() {
            self.end_run(house);
        } else if self.ticks_since_save >= AUTOSAVE_TICKS {
            self.store(house);
        }
    }

    fn tick_menu(&mut self, house: &mut House) {
        let (prompts, seed) = (self.prompts(house), house.fresh_number());
        let context = MenuContext {
            text: &self.text,
            prompts: &prompts,
            record: Some(&self.record),
            files: self.info.files,
        };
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
        let context =
            MenuContext { text: &self.shell_text, prompts: &prompts, record: None, files: self.info.files };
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
        self.overlays.open(overlay, &house.canvas);
    }

    fn begin(&mut self, session: Session, house: &mut House) {
        house.change_screen();
        house.devices.end_tick();
        self.overlays = Overlays::default();
        self.session = Some(session);
        self.ticks_since_save = 0;
        // The first drawing loads the stage's art, which must not delay a tick of play.
        self.draw_run(house, 1.0);
        self.has_loaded = true;
    }

    fn load_saved(&mut self, house: &mut House) {
        if let Some(session) =
            self.record.saved.as_ref().and_then(|kept| Session::resume(kept, &*self.machine))
        {
            self.begin(session, house);
            house.speaker.follow(None, 1.0);
            self.overlays.open(Overlay::pause(), &house.canvas);
        }
    }

    fn save_by_hand(&mut self, house: &mut House) {
        self.record.saved = self.session.as_ref().and_then(Session::keep).or(self.record.saved.take());
        let message = if self.store(house) { "notice-saved" } else { "notice-saved-in-memory" };
        house.notices.add(Notice::new(message));
    }

    /// Pays and ranks a run that is over, in the same write that forgets it. Gives its board and place.
    fn settle(&mut self, session: &Session, house: &mut House) -> Option<(String, usize)> {
        if !session.counts {
            return None;
        }
        if !session.paid {
            session.play.bank();
        }
        self.record
            .saved
            .iter_mut()
            .filter(|saved| saved.id == session.id)
            .for_each(|saved| saved.paid = true);
        self.record.suspended = None;
        let placed = session.play.ranked().and_then(|ranked| {
            let board = ranked.board.clone();
            Some((board, self.record.rank(ranked, session.id, &house.settings.initials, session.assisted)?))
        });
        self.store(house);
        placed
    }

    fn end_run(&mut self, house: &mut House) {
        self.draw_run(house, 1.0);
        let Some(session) = self.session.take() else { return };
        self.overlays = Overlays::default();
        house.change_screen();
        if let Some((board, place)) = self.settle(&session, house) {
            house.sound("ui-record");
            self.overlays.open(Overlay::signing(board, place, &house.settings.initials), &house.canvas);
        }
        if session.counts {
            session.play.come_back();
        } else {
            self.resume_suspended(house);
        }
    }

    fn restart(&mut self, house: &mut House) {
        let seed = house.fresh_number();
        self.replace_run(|old| old.restart(seed), seed, house);
    }

    /// Settles the run, and then begins the one that `next` makes, in the same seats.
    fn replace_run(&mut self, next: impl FnOnce(&dyn Play) -> Box<dyn Play>, id: u64, house: &mut House) {
        let Some(old) = self.session.take() else { return };
        self.settle(&old, house);
        let mut session = Session::new(next(&*old.play), id, old.seats);
        session.counts = old.counts;
        house.speaker.follow(None, 1.0);
        self.begin(session, house);
    }
}
