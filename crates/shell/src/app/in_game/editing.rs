//! The editor's part in a visit to a game: its screens, the tryouts of a map, and sets played as a campaign.

use kit::{
    Cues, IVec2, Input, Key, KeyHint, MouseButton, Notice, Playhead, Rect, Refusal, Request, ScoreEntry,
    Source, Theme, Verdict, ticks,
};

use super::state::InGame;
use crate::app::live_run::LiveRun;
use crate::app::making::{Ending, Making, Tally};
use crate::app::services::Services;
use crate::driver::Driver;
use crate::game::Play;
use crate::input::{Control, PAUSE, Settling, label};
use crate::screens::editor::{Outing, ResultScreen, Sequel, Surroundings, TRY_KEY, Wish, Workshop};
use crate::screens::{Overlay, ScoresScreen};

/// The piece that a game's menus have.
const MUSIC: &str = "title";
/// A tryout skips the count before play, up to this long.
const LONGEST_SKIP_TICKS: u32 = ticks(4.0);
const EDIT_BUTTON_SIZE: IVec2 = IVec2::new(152, 32);

impl InGame {
    pub(super) fn open_editor(&mut self, services: &mut Services) -> Option<&mut Making> {
        let (game, kind) = self.game.editable().zip(self.game.file_kind())?;
        services.change_screen();
        self.has_loaded = true;
        Some(self.making.get_or_insert_with(|| {
            let workshop = Workshop::new(
                game,
                self.info,
                kind,
                services.folder.writer.clone(),
                services.histories.clone(),
            );
            Box::new(Making { workshop, outing: None, tally: Tally::default(), ending: None })
        }))
    }

    /// Keeps a map that came from elsewhere among the player's stages, and plays it. A run that is going on is kept.
    pub fn receive_map(&mut self, source: Source, services: &mut Services) -> Result<(), Refusal> {
        let request = Request { file: Some(source.clone()), is_for_person: true, ..Request::default() };
        let play = self.open_game.start(&request, services.system.fresh_number())?;
        self.store(services);
        self.open_editor(services).into_iter().for_each(|making| making.workshop.receive(&source));
        self.set_out(play, Outing::Stage, services);
        // The player's hands are not on the keys yet.
        self.run.iter_mut().for_each(|run| run.interrupt(&mut services.speaker));
        Ok(())
    }

    /// For a file that was dropped on the editor, or on a menu that has no use for it.
    pub(super) fn take_dropped_map(&mut self, services: &mut Services) {
        let Some(source) = self.game.editable().and_then(|_| services.folder.take_dropped()) else { return };
        let refused = Notice::new("notice-drop-refused").with("file", source.file_name());
        if !self.game.file_kind().is_some_and(|kind| {
            kit::FileKind { extensions: kit::map::EXTENSIONS, ..kind }.includes(&source.name)
        }) {
            self.leave_editor(services);
            services.folder.hand_to_menu(source);
        } else if let Err(refusal) = self.receive_map(source, services) {
            services.display.notices.add(refused.with("cause", refusal.tell(&self.text)));
        }
    }

    pub(super) fn tick_editor(&mut self, services: &mut Services) {
        if let Some(ending) = self.making.as_mut().and_then(|making| making.ending.take()) {
            return self.tick_ending(ending, services);
        }
        let (prompts, seed) = (self.prompts(&services.devices), services.system.fresh_number());
        let (Some(making), page) = (&mut self.making, services.page.clone()) else { return };
        let (wish, _) = services.menu((&self.shell_text, &prompts), None, |ui, _, devices| {
            let (game, open_game, text) = (&self.game, &*self.open_game, &self.text);
            making
                .workshop
                .tick(&Surroundings { game, open_game, text, devices, page: page.as_deref(), seed }, ui)
        });
        making.workshop.take_notices().for_each(|notice| services.display.notices.add(notice));
        let has_music = self.info.assets.get(&format!("music/{MUSIC}.mid")).is_some();
        services.speaker.pause_music(false);
        services.speaker.follow(has_music.then(|| Playhead::looping(MUSIC)), 1.0);
        match wish {
            None => self.take_dropped_map(services),
            Some(Wish::Leave) => self.leave_editor(services),
            Some(Wish::Scores(board)) => {
                self.open(Overlay::Scores(ScoresScreen::new(board, &self.save.record.boards)), services)
            }
            Some(Wish::Play(play, outing)) => self.set_out(play, outing, services),
        }
    }

    /// Call it before each tick of a menu. Says whether the result of a run shows, which then has filtered the presses.
    pub(super) fn guards_ending(&mut self, services: &mut Services) -> bool {
        let making = self.making.as_mut().filter(|_| self.overlays.is_empty());
        let ending = making.and_then(|making| making.ending.as_mut());
        ending.map(|ending| ending.screen.drop_play(&mut services.devices, &self.bindings)).is_some()
    }

    fn tick_ending(&mut self, mut ending: Ending, services: &mut Services) {
        let (prompts, devices) = (self.prompts(&services.devices), &services.devices);
        let asks_back = devices.pressed_any(&PAUSE) || devices.pressed_any(&[Control::Key(self.key_back())]);
        let (sequel, _) = services
            .menu((&self.shell_text, &prompts), None, |ui, _, _| ending.screen.tick(ui, &self.info.theme));
        match asks_back.then_some(Sequel::Back).or(sequel) {
            Some(Sequel::Again) => self.set_out(ending.again.0, ending.again.1, services),
            Some(Sequel::Back) => {
                self.settling = Settling::default();
                services.change_screen();
            }
            None => {
                if let Some(making) = &mut self.making {
                    making.ending = Some(ending);
                }
                self.take_dropped_map(services);
            }
        }
    }

    /// `first` is the stage to play again. A run that the player ended themselves needs no result.
    fn show_ending(
        &mut self,
        run: &LiveRun,
        summary: String,
        (first, outing): (Box<dyn Play>, Outing),
        services: &Services,
    ) {
        let (Some(making), Some(verdict)) = (&mut self.making, run.driver.run().outcome()) else { return };
        let is_tryout = matches!(outing, Outing::Tryout);
        let screen = ResultScreen::new(verdict == Verdict::Won, is_tryout, summary, &services.display.canvas);
        making.ending = Some(Ending { screen, again: (first, outing) });
    }

    fn leave_editor(&mut self, services: &mut Services) {
        if let Some(mut making) = self.making.take() {
            making.workshop.save();
            self.resume_suspended(services);
        }
    }

    fn set_out(&mut self, play: Box<dyn Play>, outing: Outing, services: &mut Services) {
        let Some(making) = &mut self.making else { return };
        let mut run = LiveRun::new(play, None, Vec::new());
        if let Outing::Tryout = outing {
            skip_count(&mut run.driver, self.info.seats);
        }
        (making.outing, making.tally, making.ending) = (Some(outing), Tally::default(), None);
        self.begin(run, services);
    }

    pub fn is_trying_map(&self) -> bool {
        self.making.as_ref().is_some_and(|making| matches!(making.outing, Some(Outing::Tryout)))
    }

    fn edit_button(&self) -> Rect {
        let middle = self.game.editable().map(|game| game.way_back_place()).unwrap_or_default();
        Rect::around(middle.x, middle.y, EDIT_BUTTON_SIZE.x, EDIT_BUTTON_SIZE.y)
    }

    /// Call it before each tick of play. Says whether the player asks to go back from a tryout to the map.
    pub(super) fn is_back_to_map(&mut self, services: &mut Services) -> bool {
        let (is_trying_map, button) = (self.is_trying_map(), self.edit_button());
        let (Some(making), Some(run), true) = (&mut self.making, &self.run, is_trying_map) else {
            return false;
        };
        making.workshop.follow_tryout(run.driver.play());
        let devices = &services.devices;
        let is_clicked = devices.presses.iter().any(|press| {
            press.switch.control == Control::Mouse(MouseButton::Left)
                && button.contains(press.pointer)
                && !run.driver.run().holds_pointer()
        });
        let asks = is_clicked
            || devices.pressed_any(&PAUSE)
            || devices.pressed_any(&[Control::Key(self.key_back())]);
        if asks {
            services.devices.end_tick();
        }
        asks
    }

    /// The key that began the tryout, unless the player has bound it to something in the game.
    fn key_back(&self) -> Key {
        if self.binds(TRY_KEY) { Key::Escape } else { TRY_KEY }
    }

    /// Over a tryout.
    pub(super) fn draw_way_back(&self, services: &mut Services) {
        // A touch screen has a button of its own for it.
        if !self.is_trying_map() || !self.overlays.is_empty() || services.devices.is_touching {
            return;
        }
        let (prompts, theme, words) =
            (self.prompts(&services.devices), &Theme::HALL, self.shell_text.tr("editor-edit"));
        let key = match () {
            _ if prompts.on_pad => prompts.pause,
            _ => label(Control::Key(self.key_back()), &services.devices, &self.shell_text),
        };
        let hint =
            KeyHint { key: &key, words: &words, style: theme.small_text().color(theme.ink), gap: 8, theme };
        let (canvas, middle) = (&mut services.display.canvas, self.edit_button().centre());
        theme.plate(
            canvas,
            Rect::around(middle.x, middle.y, hint.width() + 20, EDIT_BUTTON_SIZE.y),
            theme.panel.alpha(0.85),
        );
        hint.draw(canvas, middle.x - hint.width() / 2, [middle.y; 2]);
    }

    /// A set starts again from its first stage, or a lost stage could be tried for ever.
    pub(super) fn restarts_set(&mut self, services: &mut Services) -> bool {
        let Some(Making { outing: Some(Outing::Set(_, stages)), tally, .. }) = self.making.as_deref_mut()
        else {
            return false;
        };
        *tally = Tally::default();
        let first = stages[0].restart(services.system.fresh_number());
        self.begin(LiveRun::new(first, None, Vec::new()), services);
        true
    }

    /// After a run that began in the editor: goes on to a set's next stage, or ranks the set.
    pub(super) fn come_back_to_editor(&mut self, run: &LiveRun, services: &mut Services) {
        let Some(making) = self.making.as_deref_mut() else { return };
        if let Some(Outing::Tryout) = making.outing {
            making.workshop.follow_tryout(run.driver.play());
        }
        let seed = services.system.fresh_number();
        let (board, stages) = match making.outing.take() {
            Some(Outing::Set(board, stages)) => (board, stages),
            Some(outing) => {
                let score = Notice::new("editor-result-score")
                    .with("score", self.text.number(run.driver.run().score()));
                let again = (run.driver.play().restart(seed), outing);
                return self.show_ending(run, score.tell(&self.shell_text), again, services);
            }
            None => return,
        };
        let (tally, is_won) = (&mut making.tally, run.driver.run().outcome() == Some(Verdict::Won));
        tally.stages_won += usize::from(is_won);
        tally.score = tally.score.saturating_add(run.driver.run().score());
        tally.is_assisted |= run.assisted;
        let Tally { stages_won, score, is_assisted } = *tally;
        let told = |notice: Notice| notice.with("count", stages.len()).with("score", self.text.number(score));
        if let Some(next) = stages.get(stages_won).filter(|_| is_won) {
            let (next, notice) = (next.restart(seed), told(Notice::new("editor-set-next")));
            services.display.notices.add(notice.with("stage", stages_won + 1));
            making.outing = Some(Outing::Set(board, stages));
            return self.begin(LiveRun::new(next, None, Vec::new()), services);
        }
        let summary = told(Notice::new("editor-set-over")).with("won", stages_won);
        let entry = ScoreEntry {
            score,
            detail: format!("{stages_won}/{}", stages.len()),
            assisted: is_assisted,
            date: (services.system.local_time)(),
            unsigned: true,
            run: services.system.fresh_number(),
            ..ScoreEntry::default()
        };
        let again = (stages[0].restart(seed), Outing::Set(board.clone(), stages));
        self.show_ending(run, summary.tell(&self.shell_text), again, services);
        if self.save.record.boards.rank(&board, entry.clone()) {
            self.save.write(&mut services.store);
            services.display.notices.add(summary);
            services.speaker.sound("ui-record");
            let signing = ScoresScreen::signing(&board, &entry, &services.options.settings.initials);
            self.overlays.open(Overlay::Scores(signing), &services.display.canvas);
        }
    }
}

fn skip_count(driver: &mut Driver, seats: usize) {
    for _ in 0..LONGEST_SKIP_TICKS {
        if driver.play().whereabouts().is_none() {
            driver.step(&vec![Input::IDLE; seats], &mut Cues::default());
        }
    }
}
