//! Closing, importing, and the questions that each may need.

use kit::{Notice, Source};
use store::Import;

use crate::controls;
use crate::dialog::{Decision, Dialog, Topic};
use crate::foyer::Foyer;
use crate::house::MenuContext;
use crate::platform::IN_BROWSER;
use crate::shell::{Place, Shell};
use crate::transfer::{self, IMPORTS, Transfer};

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
        if let Place::Visit(visit) = &mut self.place {
            visit.pause(&mut self.house);
        }
        self.house.notices.withdraw("notice-unsaved");
        let mut paragraphs = vec![self.text.tr("unsaved-remark")];
        paragraphs.extend(causes.into_iter().take(MOST_CAUSES_SHOWN));
        match &mut self.dialog {
            Some(dialog) if dialog.is_about_closing() => dialog.retell(paragraphs, false),
            _ => self.ask(Topic::Unsaved { is_exported: false }, paragraphs),
        }
        false
    }

    pub(crate) fn tick_dialog(&mut self) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let prompts = controls::prompts(&self.house.devices, None, &[], &self.text);
        let context = MenuContext { text: &self.text, prompts: &prompts, record: None };
        match self.house.menu(context, |ui, _| dialog.tick(ui)).0 {
            None => self.dialog = Some(dialog),
            Some(Decision::Cancel) => self.house.change_screen(),
            Some(Decision::Quit) => self.wants_to_quit = true,
            Some(Decision::TryAgain) => {
                self.dialog = Some(dialog);
                self.house.change_screen();
                self.ask_to_close();
            }
            Some(Decision::ExportElsewhere) => {
                let date = (self.house.local_time)();
                let answer = transfer::export_elsewhere(&mut self.house.store, &self.games, date);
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
    pub(crate) fn run_transfer(&mut self, transfer: Transfer) {
        let store = &mut self.house.store;
        let refusal = match transfer {
            Transfer::Export => return transfer::export(store, &self.games),
            _ if !matches!(self.place, Place::Foyer(_)) => Err(Notice::new("notice-import-in-hall")),
            Transfer::Import(Some(source)) => self.offer_import(&source, None),
            Transfer::Import(None) => match transfer::waiting_file(store) {
                Some(file) => file.and_then(|(source, name)| self.offer_import(&source, Some(name))),
                None => {
                    // A browser answers with its file picker, and the chosen file comes as a drop.
                    _ = self.house.folder.files.reveal(IMPORTS);
                    if IN_BROWSER {
                        Ok(())
                    } else {
                        Err(store.about(IMPORTS, Notice::new("notice-import-where")))
                    }
                }
            },
            Transfer::UndoImport => {
                let answer = store::undo_import(store, &transfer::formats(&self.games));
                return self.show_hall_anew(answer);
            }
        };
        refusal.unwrap_or_else(|notice| self.house.notices.add(notice));
    }

    fn store_all(&mut self) -> Result<(), Vec<String>> {
        if let Place::Visit(visit) = &mut self.place {
            visit.store(&mut self.house);
        }
        self.house.keep_up(0.0);
        self.house
            .store
            .flush()
            .map_err(|troubles| troubles.iter().map(|notice| notice.tell(&self.text)).collect())
    }

    fn ask(&mut self, topic: Topic, paragraphs: Vec<String>) {
        self.house.change_screen();
        self.house.devices.end_tick();
        self.dialog = Some(Dialog::new(topic, paragraphs, &self.house.canvas));
    }

    fn offer_import(&mut self, source: &Source, waiting: Option<String>) -> Result<(), Notice> {
        let import = Import::joining(&mut self.house.store, &transfer::formats(&self.games), source)?;
        let mut paragraphs = transfer::describe(&import, &self.text);
        if paragraphs.is_empty() {
            self.carry_out(import, &source.name, waiting);
        } else {
            paragraphs.push(self.text.tr("import-remark"));
            self.ask(Topic::Import(import, waiting), paragraphs);
        }
        Ok(())
    }

    fn carry_out(&mut self, import: Import, file: &str, waiting: Option<String>) {
        let outcome = transfer::outcome(&import, file);
        let answer = import.carry_out(&mut self.house.store).map(|()| outcome);
        waiting.filter(|_| answer.is_ok()).inspect(|name| transfer::put_away(&self.house.store, name));
        self.show_hall_anew(answer);
    }

    fn show_hall_anew(&mut self, (Ok(notice) | Err(notice)): Result<Notice, Notice>) {
        self.house.notices.add(notice);
        self.house.change_screen();
        self.place = Place::Foyer(Box::new(Foyer::new(&self.games, &mut self.house)));
    }
}
