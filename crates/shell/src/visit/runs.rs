//! A run's course in a visit: begun, drawn, paused, restarted and ended.

use kit::{Canvas, Color, Font, Refusal, Request, Style, WIDTH, ticks};

use super::Visit;
use crate::DirectRun;
use crate::conductor::Due;
use crate::controls::PAUSE;
use crate::game::Play;
use crate::house::House;
use crate::screens::{Overlay, Overlays};
use crate::session::Session;
use crate::sim::StandIn;
use kit::Notice;

const AUTOSAVE_TICKS: u32 = ticks(30.0);

impl Visit {
    pub fn start_direct(&mut self, run: DirectRun, house: &mut House) -> Result<(), Refusal> {
        let seed = run.seed.unwrap_or_else(|| house.fresh_number());
        if let Some(meeting) = run.meeting.as_ref().filter(|_| kit::HAS_ONLINE) {
            return self.meet(meeting, &run.request, seed, house);
        }
        let play =
            self.machine.start(&Request { is_for_person: run.player.is_none(), ..run.request }, seed)?;
        house.folder.watch(run.edits);
        let mut session = Session::new(play, 0, Vec::new(), self.format.version());
        session.counts = false;
        session.stand_in = run.player.map(|player| StandIn::new(player, &*session.play, 0, seed));
        self.begin(session, house);
        Ok(())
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
        for source in house.folder.edited(house.now) {
            let about = |message: &'static str| Notice::new(message).with("file", &source.name);
            let seed = house.fresh_number();
            let reloaded = self.session.as_ref().and_then(|session| session.play.reload(&source, seed));
            if reloaded.is_some() {
                // The last reading may have caught the file half written.
                house.notices.withdraw("notice-reload-refused");
            }
            match reloaded {
                None => {}
                Some(Err(refusal)) => {
                    house.notices.add(about("notice-reload-refused").with("cause", refusal.tell(&self.text)))
                }
                Some(Ok(play)) => {
                    let was_paused = self.playing().is_none();
                    self.replace_run(|_| play, seed, house);
                    house.notices.add(about("notice-reloaded"));
                    if was_paused && self.overlays.is_empty() {
                        self.hold(Overlay::pause(), house);
                    }
                }
            }
        }
    }

    pub fn pause(&mut self, house: &mut House) {
        if self.playing().is_some() {
            house.devices.end_tick();
            house.sound("ui-pause");
            house.speaker.pause_music(true);
            self.hold(Overlay::pause(), house);
            house.change_screen();
            self.store(house);
        }
    }

    /// Opens a screen over the run, which is counted in when the screen closes.
    pub(super) fn hold(&mut self, overlay: Overlay, house: &mut House) {
        self.session.iter_mut().for_each(|session| session.interrupt(&mut house.speaker));
        self.overlays.push(overlay);
        self.overlays.set_backdrop(self.frame(house));
    }

    pub fn draw_run(&self, house: &mut House, blend: f32) {
        self.lounge.iter().for_each(|lounge| lounge.draw(house, self.fittings(), blend));
        let Some(session) = &self.session else { return };
        let prompts = self.prompts(house);
        let mut view = house.view(&self.text, &prompts);
        let board = session.play.ranked().map(|ranked| ranked.board);
        let records = self.record.boards.records(board.as_deref().unwrap_or(kit::MAIN_BOARD));
        view.best = records.first().map_or(0, |best| best.score);
        let count = if self.overlays.is_empty() { session.count() } else { 0 };
        view.blend = if session.is_rewinding || count > 0 { 1.0 } else { blend };
        view.counting_in = count > 0;
        session.play.draw(&view, &mut house.canvas);
        if session.is_rewinding {
            house.canvas.fill(kit::Rect::SCREEN, Color::hex(0x102248).alpha(0.3));
            let style = Style::new(Font::Smooth(24), Color::WHITE).outline(Color::BLACK).centred();
            house.canvas.text(&self.shell_text.tr("rewinding"), WIDTH / 2, 90, style);
        } else if count > 0 {
            let style = Style::new(Font::Smooth(96), Color::WHITE).outline(Color::BLACK).centred();
            // On a disc, since the game may have words of its own there.
            house.canvas.disc(kit::vec2(WIDTH as f32 / 2.0, 150.0), 64.0, self.info.theme.panel.alpha(1.0));
            house.canvas.text(&count.to_string(), WIDTH / 2, 150, style);
        }
    }

    pub(super) fn frame<'a>(&self, house: &'a mut House) -> &'a Canvas {
        self.draw_run(house, 1.0);
        &house.canvas
    }

    pub(super) fn tick_run(&mut self, house: &mut House) {
        let Some(session) = &mut self.session else { return };
        house.speaker.pause_music(false);
        let ticks_before = session.ticks;
        session.tick(house, &self.bindings);
        if session.ticks == ticks_before {
            return;
        }
        self.ticks_since_save += 1;
        if session.play.outcome().is_some() {
            self.end_run(house);
            self.settling.begin();
        } else if self.info.resumes_once {
            self.forget_kept_copy(house);
        } else if self.ticks_since_save >= AUTOSAVE_TICKS {
            self.store(house);
        }
    }

    pub(super) fn begin(&mut self, session: Session, house: &mut House) {
        house.change_screen();
        house.devices.end_tick();
        (self.overlays, self.lounge) = (Overlays::default(), None);
        for remark in session.play.remarks(&self.text) {
            house.notices.add(Notice::new("map-remark").with("remark", remark));
        }
        self.session = Some(session);
        self.ticks_since_save = 0;
        // The first drawing loads the stage's art, which must not delay a tick of play.
        self.draw_run(house, 1.0);
        self.has_loaded = true;
    }

    pub(super) fn end_run(&mut self, house: &mut House) {
        self.draw_run(house, 1.0);
        let Some(session) = self.session.take() else { return };
        self.overlays = Overlays::default();
        house.change_screen();
        if let Some(signing) = self.settle(&session, house) {
            self.overlays.open(signing, &house.canvas);
        }
        if session.counts {
            session.play.come_back();
        } else {
            self.resume_suspended(house);
        }
    }

    pub(super) fn restart(&mut self, house: &mut House) {
        let seed = house.fresh_number();
        self.replace_run(|old| old.restart(seed), seed, house);
    }

    /// Settles the run, and then begins the one that `next` makes, in the same seats.
    fn replace_run(&mut self, next: impl FnOnce(&dyn Play) -> Box<dyn Play>, id: u64, house: &mut House) {
        let Some(old) = self.session.take() else { return };
        let signing = self.settle(&old, house);
        let mut session = Session::new(next(&*old.play), id, old.seats, self.format.version());
        session.counts = old.counts;
        house.speaker.follow(None, 1.0);
        self.begin(session, house);
        signing.into_iter().for_each(|signing| self.hold(signing, house));
    }
}
