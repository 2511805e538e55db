//! A run's course: begun, drawn, paused, restarted and ended.

use kit::{
    Canvas, Color, Info, MAIN_BOARD, Notice, Prompts, Rect, Refusal, Request, RunFacts, Source, WIDTH, ticks,
};

use super::state::InGame;
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::diary::Stake;
use crate::driver::StandIn;
use crate::game::Play;
use crate::input::PAUSE;
use crate::launch::DirectRun;
use crate::screens::replays::draw_lead;
use crate::screens::{Overlay, Overlays, PauseOffers, RunPurpose};
use crate::sound::Due;

const AUTOSAVE_TICKS: u32 = ticks(30.0);
/// A run shorter than this is ended without asking.
const TICKS_WORTH_ASKING: u32 = ticks(20.0);
const REWINDING_TINT: Color = Color::hex(0x102248);
const REWINDING_Y: i32 = 90;

impl InGame {
    pub fn start_direct(&mut self, run: DirectRun, services: &mut Services) -> Result<(), Refusal> {
        let seed = run.seed.unwrap_or_else(|| services.system.fresh_number());
        let is_challenge = self.game.requested_challenge(&run.request)?.is_some();
        let play =
            self.open_game.start(&Request { is_for_person: run.player.is_none(), ..run.request }, seed)?;
        services.folder.watch(run.edits);
        let mut live = LiveRun::new(play, None, Vec::new());
        live.is_challenge = is_challenge;
        live.stand_in = run.player.map(|player| StandIn::new(player, live.driver.play(), 0, seed));
        // The window opens sooner if the art is left to its first frame.
        self.begin_unseen(live, services);
        Ok(())
    }

    /// A game's menu cannot be shown while it has a run. So the run is kept, and the file is played as one from
    /// the command line is, which touches no progress and is followed by the kept run.
    pub fn open_file(&mut self, source: Source, services: &mut Services) {
        let name = source.file_name().to_owned();
        let about = |notice: Notice| notice.with("file", &name);
        // A recording is opened behind a progress bar, which only the menu has.
        if self.online.as_ref().is_some_and(|online| !online.is_choosing_rules)
            || self.viewer.is_some()
            || self.run.is_some() && source.is_in_place()
            || self.trial.is_some()
        {
            return services.display.notices.add(about(Notice::new("notice-drop-busy")));
        } else if self.run.is_none() {
            return services.folder.hand_to_menu(source);
        }
        self.pause(services);
        self.store(services);
        self.making.iter_mut().for_each(|making| making.outing = None);
        let request = Request { file: Some(source), ..Request::default() };
        if let Err(refusal) = self.start_direct(DirectRun { request, ..DirectRun::default() }, services) {
            let refused = about(Notice::new("notice-drop-refused"));
            return services.display.notices.add(refused.with("cause", refusal.tell(&self.text)));
        }
        // The player's hands are not on the keys yet.
        self.pause(services);
        if !self.save.record.runs.suspended.is_empty() {
            services.display.notices.add(about(Notice::new("notice-drop-run-waits")));
        }
    }

    /// The ticks owed to the run's music, if that is what paces it.
    pub fn ticks_owed(&mut self, services: &mut Services) -> Option<f64> {
        if let Some(online) = &mut self.online {
            return online.ticks_owed(services);
        }
        self.playing().filter(|_| !services.devices.pressed_any(&PAUSE))?;
        if self.waits_for_recording(services) {
            return Some(if self.playing().is_some() { 0.0 } else { 1.0 });
        }
        let Services { devices, speaker, options, system, .. } = services;
        let run = self.run.as_mut()?;
        match run.due(devices, speaker, &options.settings, system.now)? {
            Due::Ticks(owed) => return Some(owed),
            Due::Stalled if run.stand_in.is_some() => run.music_clock.interrupt(speaker),
            Due::Stalled => self.pause(services),
        }
        Some(1.0)
    }

    /// Starts the run again if its map was just edited.
    pub fn follow_edits(&mut self, services: &mut Services) {
        for source in services.folder.edited(services.system.now) {
            let about = |notice: Notice| notice.with("file", &source.name);
            let seed = services.system.fresh_number();
            let Some(reloaded) = self.run.as_ref().and_then(|run| run.driver.play().reload(&source, seed))
            else {
                continue;
            };
            // The last reading may have caught the file half written.
            services.display.notices.withdraw("notice-reload-refused");
            match reloaded {
                Err(refusal) => {
                    let refused = about(Notice::new("notice-reload-refused"));
                    services.display.notices.add(refused.with("cause", refusal.tell(&self.text)));
                }
                Ok(play) => {
                    let was_paused = self.playing().is_none();
                    self.replace_run(|_| play, seed, services);
                    services.display.notices.add(about(Notice::new("notice-reloaded")));
                    if was_paused && self.overlays.is_empty() {
                        self.hold(Overlay::pause(), services);
                    }
                }
            }
        }
    }

    pub fn pause(&mut self, services: &mut Services) {
        if self.playing().is_some() {
            services.devices.end_tick();
            services.speaker.sound("ui-pause");
            services.speaker.pause_music(true);
            self.hold(Overlay::pause(), services);
            services.change_screen();
            self.store(services);
        }
    }

    fn draw_run(&self, services: &mut Services) {
        self.draw_run_with(&self.prompts(&services.devices), services, 1.0);
    }

    pub(super) fn draw_run_with(&self, prompts: &Prompts, services: &mut Services, blend: f32) {
        self.online.iter().for_each(|online| online.draw(services, self.for_online_play(), blend));
        let Some(run) = &self.run else { return };
        let canvas = services.display.begin();
        let board = run.driver.run().ranked().map(|ranked| ranked.board);
        let records = self.save.record.boards.records(board.as_deref().unwrap_or(MAIN_BOARD));
        let count = if self.overlays.is_empty() { run.count() } else { 0 };
        let mut view = services.options.view(&self.text, prompts);
        view.best = records.first().map_or(0, |best| best.score);
        view.blend = if run.is_rewinding || count > 0 { 1.0 } else { blend };
        view.is_assisted = run.assisted || run.is_challenge;
        view.counting_in = count > 0;
        let rival = run.rival.as_ref().filter(|_| services.options.settings.ghosts);
        view.ghost = rival.and_then(|rival| rival.ghost(&run.driver));
        run.driver.play().draw(&view, canvas);
        self.draw_trial(run, canvas);
        let theme = &self.info.theme;
        if let Some((lead, rival)) = rival.and_then(|rival| Some((rival.lead?, rival))) {
            let name = if self.viewer.is_some() { "ghost-replay" } else { "ghost-best" };
            let name = self.shell_text.tr(name);
            let shown = rival.is_new().then(|| name.clone());
            let figure = draw_lead(lead, shown, rival.rivalry.lead_at, &self.shell_text, theme, canvas);
            view.count_as(&name, &figure, canvas);
        }
        if run.is_rewinding {
            canvas.fill(Rect::SCREEN, REWINDING_TINT.alpha(0.3));
            canvas.text(&self.shell_text.tr("rewinding"), WIDTH / 2, REWINDING_Y, theme.title());
        } else if count > 0 {
            run.draw_count(theme, canvas);
        }
        self.draw_way_back(services);
    }

    pub(super) fn pause_offers(&self) -> Option<PauseOffers> {
        let run = self.run.as_ref()?;
        let is_stored = run.identity.is_some();
        let counts_once = self.trial.as_ref().is_some_and(|trial| !matches!(trial.stake, Stake::Practice(_)));
        Some(PauseOffers {
            can_restart: !counts_once,
            purpose: match () {
                () if self.trial.is_some() => RunPurpose::Challenge,
                () if self.viewer.is_some() => RunPurpose::FromReplay,
                () => RunPurpose::Play,
            },
            can_save: is_stored && run.driver.play().can_save(),
            can_leave: is_stored,
            asks_before_ending: counts_once
                || is_stored && !self.info.resumes_once && run.ticks > TICKS_WORTH_ASKING,
            keeps: (is_stored && self.text.has(Info::RUN_KEEPS)).then(|| self.text.tr(Info::RUN_KEEPS)),
            retries_at_once: self.info.resumes_once && !counts_once,
            choice: run.driver.play().pause_choice(&self.text),
        })
    }

    /// Opens a screen over the run, which is counted in when the screen closes.
    pub(super) fn hold(&mut self, overlay: Overlay, services: &mut Services) {
        self.run.iter_mut().for_each(|run| run.interrupt(&mut services.speaker));
        self.overlays.push(overlay);
        self.overlays.set_backdrop(self.frame(services));
    }

    pub(super) fn frame<'a>(&self, services: &'a mut Services) -> &'a Canvas {
        self.draw_run(services);
        &services.display.canvas
    }

    pub(super) fn tick_run(&mut self, services: &mut Services) {
        let Some(run) = &mut self.run else { return };
        services.speaker.pause_music(false);
        let ticks_before = run.ticks;
        run.tick(&mut services.devices, &self.bindings, &mut services.speaker, &services.options.settings);
        if run.ticks == ticks_before {
            return;
        }
        self.ticks_since_save += 1;
        if self.follow_trial() {
            return self.end_run(services);
        }
        let Some(run) = &self.run else { return };
        if let Some(identity) = run.identity.filter(|_| !run.is_rewinding) {
            let facts = RunFacts { id: identity.id, is_assisted: run.assisted };
            for news in run.driver.play().news(facts, &self.text) {
                services.display.notices.add(Notice::new("notice-news").with("news", news));
                services.speaker.sound("ui-record");
            }
        }
        if run.driver.run().outcome().is_some() {
            if run.driver.run().parting().restarts && run.stand_in.is_none() {
                self.restart(services);
            } else {
                self.end_run(services);
            }
            self.settling.begin();
        } else if self.info.resumes_once {
            // Once play goes on, what was kept of it would be a checkpoint.
            if self.save.forget(run) {
                self.save.write(&mut services.store);
            }
        } else if self.ticks_since_save >= AUTOSAVE_TICKS {
            self.store(services);
        }
    }

    pub(super) fn begin(&mut self, run: LiveRun, services: &mut Services) {
        self.begin_unseen(run, services);
        // The first drawing reads the stage's art, which must not delay a tick of play.
        self.draw_run(services);
    }

    fn begin_unseen(&mut self, mut run: LiveRun, services: &mut Services) {
        self.find_rival(&mut run);
        services.change_screen();
        services.devices.end_tick();
        for remark in run.driver.play().remarks(&self.text) {
            services.display.notices.add(Notice::new("map-remark").with("remark", remark));
        }
        (self.run, self.overlays, self.online) = (Some(run), Overlays::default(), None);
        self.ticks_since_save = 0;
        self.has_loaded = true;
    }

    pub(super) fn end_run(&mut self, services: &mut Services) {
        self.draw_run(services);
        let Some(run) = self.run.take() else { return };
        self.overlays = Overlays::default();
        services.change_screen();
        let signings = self.settle(&run, services);
        if !signings.is_empty() {
            // Darker than under a pause, or a game's results would show round the panel.
            crate::screens::dim(&mut services.display.canvas);
        }
        for signing in signings {
            self.overlays.open(signing, &services.display.canvas);
        }
        match run.identity {
            Some(_) => run.driver.play().come_back(),
            None if self.trial.is_some() => {
                self.keep_replay(&run, services);
                self.save.write(&mut services.store);
            }
            None if self.making.is_some() => self.come_back_to_editor(&run, services),
            None => self.resume_suspended(services),
        }
    }

    pub(super) fn restart(&mut self, services: &mut Services) {
        if self.viewer.is_some() {
            return self.practise(services);
        } else if self.trial.is_some() {
            self.repeats_trial = true;
            return self.end_run(services);
        } else if self.restarts_set(services) {
            return;
        }
        let seed = services.system.fresh_number();
        self.replace_run(|old| old.restart(seed), seed, services);
    }

    /// Settles the run, and then begins the one that `next` makes, in the same seats.
    fn replace_run(
        &mut self,
        next: impl FnOnce(&dyn Play) -> Box<dyn Play>,
        id: u64,
        services: &mut Services,
    ) {
        let Some(old) = self.run.take() else { return };
        let signing = self.settle(&old, services);
        let identity = old.identity.map(|_| self.save.new_identity(id));
        services.speaker.follow(None, 1.0);
        self.begin(LiveRun::new(next(old.driver.play()), identity, old.seats), services);
        signing.into_iter().for_each(|signing| self.hold(signing, services));
    }
}
