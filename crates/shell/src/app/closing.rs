//! Closing, importing, and the questions that each may need.

use kit::{Notice, Source};
use store::Import;

use super::{Place, Shell};
use crate::export::{self, IMPORTS, Transfer};
use crate::input;
use crate::platform::IN_BROWSER;
use crate::screens::{Decision, Dialog, Topic};

/// More causes than this would not fit in the question.
const MOST_CAUSES_SHOWN: usize = 2;

impl Shell {
    /// Suspends the run, and waits until everything is written. The error says what could not be, and why.
    pub fn close(&mut self) -> Result<(), String> {
        self.store_all().map_err(|causes| causes.join(" "))
    }

    /// For the window's button: quits once all is written, and otherwise asks the player what to do.
    pub fn ask_to_close(&mut self) {
        self.wants_to_quit |= self.may_close();
    }

    /// Writes everything. If that fails, it asks the player what to do.
    pub fn may_close(&mut self) -> bool {
        let Err(causes) = self.store_all() else { return true };
        if let Place::Game(game) = &mut self.place {
            game.pause(&mut self.services);
        }
        self.services.display.notices.withdraw("notice-unsaved");
        let mut paragraphs = vec![self.text.tr("unsaved-remark")];
        paragraphs.extend(causes.into_iter().take(MOST_CAUSES_SHOWN));
        match &mut self.dialog {
            Some(dialog) if dialog.is_about_closing() => dialog.retell(paragraphs, false),
            _ => self.ask(Topic::Unsaved { is_exported: false }, paragraphs),
        }
        false
    }

    pub(super) fn tick_dialog(&mut self) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let prompts = input::prompts(&self.services.devices, None, &[], &self.text);
        match self.services.menu((&self.text, &prompts), None, |ui, _, _| dialog.tick(ui)).0 {
            None => self.dialog = Some(dialog),
            Some(Decision::Cancel) => self.services.change_screen(),
            Some(Decision::Quit) => self.wants_to_quit = true,
            Some(Decision::TryAgain) => {
                self.dialog = Some(dialog);
                self.services.change_screen();
                self.ask_to_close();
            }
            Some(Decision::ExportElsewhere) => {
                let date = (self.services.system.local_time)();
                let answer = export::export_elsewhere(&mut self.services.store, &self.games, date);
                let (Ok(notice) | Err(notice)) = &answer;
                dialog.retell(vec![notice.tell(&self.text)], answer.is_ok());
                self.dialog = Some(dialog);
            }
            Some(Decision::Import) => {
                let Topic::Import(import, waiting) = dialog.into_topic() else { return };
                self.carry_out(import, "", waiting);
            }
        }
    }

    /// Saves may change only in the hall, where no game holds its own.
    pub(super) fn run_transfer(&mut self, transfer: Transfer) {
        let store = &mut self.services.store;
        let refusal = match transfer {
            Transfer::Export => return export::export(store, &self.games),
            _ if !matches!(self.place, Place::Hall(_)) => Err(Notice::new("notice-import-in-hall")),
            Transfer::Import(Some(source)) => self.offer_import(&source, None),
            Transfer::Import(None) => match export::waiting_file(store) {
                Some(file) => file.and_then(|(source, name)| self.offer_import(&source, Some(name))),
                None => {
                    // A browser answers with its file picker, and the chosen file comes as a drop.
                    _ = self.services.folder.files.reveal(IMPORTS);
                    if IN_BROWSER {
                        Ok(())
                    } else {
                        Err(store.about(IMPORTS, Notice::new("notice-import-where")))
                    }
                }
            },
            Transfer::UndoImport => {
                let answer = store::undo_import(store, &export::formats(&self.games));
                return self.show_hall_anew(answer);
            }
        };
        refusal.unwrap_or_else(|notice| self.services.display.notices.add(notice));
    }

    fn store_all(&mut self) -> Result<(), Vec<String>> {
        if let Place::Game(game) = &mut self.place {
            game.store(&mut self.services);
        }
        self.services.keep_up(0.0);
        self.services
            .store
            .flush()
            .map_err(|troubles| troubles.iter().map(|notice| notice.tell(&self.text)).collect())
    }

    fn ask(&mut self, topic: Topic, paragraphs: Vec<String>) {
        self.services.change_screen();
        self.services.devices.end_tick();
        self.dialog = Some(Dialog::new(topic, paragraphs, &self.services.display.canvas));
    }

    fn offer_import(&mut self, source: &Source, waiting: Option<String>) -> Result<(), Notice> {
        let import = Import::joining(&mut self.services.store, &export::formats(&self.games), source)?;
        let mut paragraphs = export::describe(&import, &self.text);
        if paragraphs.is_empty() {
            self.carry_out(import, &source.name, waiting);
        } else {
            paragraphs.push(self.text.tr("import-remark"));
            self.ask(Topic::Import(import, waiting), paragraphs);
        }
        Ok(())
    }

    fn carry_out(&mut self, import: Import, file: &str, waiting: Option<String>) {
        let outcome = export::outcome(&import, file);
        let answer = import.carry_out(&mut self.services.store).map(|()| outcome);
        waiting.filter(|_| answer.is_ok()).inspect(|name| export::put_away(&self.services.store, name));
        self.show_hall_anew(answer);
    }

    fn show_hall_anew(&mut self, (Ok(notice) | Err(notice)): Result<Notice, Notice>) {
        self.services.display.notices.add(notice);
        self.show_hall();
    }
}
