//! The player's own run in a race.

use kit::ticks;
use net::{Race, RaceProgress};
use store::Settings;

use super::visit::OnlineGame;
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::driver::{Driver, note_race_tick};
use crate::input;
use crate::sound::Due;

/// The game has this long to celebrate a finish.
const TICKS_AFTER_FINISH: u32 = ticks(3.0);

pub(super) struct Racing {
    pub run: LiveRun,
    pub progress: RaceProgress,
    start: Driver,
    /// The player's, with no assists.
    settings: Settings,
    ticks_since_finish: u32,
}

impl Racing {
    pub fn new(race: &Race<Driver>, services: &mut Services) -> Self {
        let usual = services.options.settings.clone();
        Self {
            run: Self::new_try(&race.start, services),
            progress: RaceProgress { ticks: race.first_tick as u32, ..RaceProgress::default() },
            start: race.start.clone(),
            settings: Settings { rewind: false, no_damage: false, speed_percent: 100, ..usual },
            ticks_since_finish: 0,
        }
    }

    /// Whether there is no more of it to show.
    pub fn is_over(&self) -> bool {
        let has_celebrated =
            self.ticks_since_finish > TICKS_AFTER_FINISH || self.run.driver.run().outcome().is_some();
        self.progress.has_given_up || self.progress.is_finished && has_celebrated
    }

    /// The ticks owed to the run's music, if that is what paces it.
    pub fn ticks_owed(&mut self, services: &mut Services) -> Option<f64> {
        let Services { devices, speaker, system, .. } = services;
        match self.run.due(devices, speaker, &self.settings, system.now)? {
            Due::Ticks(owed) => return Some(owed),
            Due::Stalled => self.run.interrupt(speaker),
        }
        Some(1.0)
    }

    /// Gives the try that was lost in this tick, if one was.
    pub fn tick(&mut self, services: &mut Services, local: OnlineGame) -> Option<Driver> {
        let ticks_before = self.run.ticks;
        services.speaker.pause_music(false);
        self.run.tick(&mut services.devices, local.bindings, &mut services.speaker, &self.settings);
        if self.progress.is_finished {
            self.ticks_since_finish += 1;
        } else if self.run.ticks > ticks_before {
            note_race_tick(&mut self.progress, &self.run.driver);
            if !self.progress.is_finished && self.run.driver.run().outcome().is_some() {
                return Some(std::mem::replace(&mut self.run, Self::new_try(&self.start, services)).driver);
            }
        }
        None
    }

    /// The run is stopped, as by a pause, and counted in when it goes on.
    pub fn interrupt(&mut self, services: &mut Services) {
        self.run.interrupt(&mut services.speaker);
    }

    pub fn draw(&self, services: &mut Services, local: OnlineGame, blend: f32) {
        let prompts = input::prompts(&services.devices, Some(local.bindings), &[], local.text);
        let mut view = services.options.view(local.game_text, &prompts);
        view.counting_in = self.run.count() > 0;
        view.blend = if view.counting_in { 1.0 } else { blend };
        // A race sets no record.
        view.is_assisted = true;
        self.run.driver.play().draw(&view, &mut services.display.canvas);
        self.run.draw_count(&local.game.info().theme, &mut services.display.canvas);
    }

    fn new_try(start: &Driver, services: &mut Services) -> LiveRun {
        let mut run = LiveRun::new(start.play().duplicate(), None, Vec::new());
        services.change_screen();
        services.speaker.follow(None, 1.0);
        run.interrupt(&mut services.speaker);
        run
    }
}
