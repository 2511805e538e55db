//! Export, import and its undoing, as the window offers them.

use kit::{Notice, Source};
use store::Import;

use super::shell::{Place, Shell};
use crate::export::{self, IMPORTS, Intake, Transfer};
use crate::platform::IN_BROWSER;
use crate::player_files::FileWish;
use crate::screens::Topic;

impl Shell {
    /// Saves may change only in the hall, where no game holds its own.
    pub(super) fn run_transfer(&mut self, transfer: Transfer) {
        if self.waits_for_games() {
            return self.transfer = Some(transfer);
        }
        self.save_edits();
        let store = &mut self.services.store;
        self.keeper.save(store);
        let refusal = match transfer {
            Transfer::Export => {
                let ((name, bytes), title) = (
                    export::export(store, &self.games, &self.services.folder.writer),
                    self.text.tr("option-export"),
                );
                self.services.folder.choose(title, FileWish::Export { name, bytes }, None);
                return;
            }
            _ if !matches!(self.place, Place::Hall(_)) => Err(Notice::new("notice-import-in-hall")),
            Transfer::Import(Some(source)) => self.offer_import(&source, None),
            Transfer::Import(None) => match export::waiting_file(store) {
                Some(file) => file.and_then(|(source, name)| self.offer_import(&source, Some(name))),
                None => {
                    // The chosen file comes as a drop.
                    let (folder, title) = (&mut self.services.folder, self.text.tr("option-import"));
                    let other_ways = store.about(IMPORTS, Notice::new("notice-import-where"));
                    if !folder.files.holds_copies() {
                        // A folder is made only by keeping a file in it.
                        _ = folder.files.keep(IMPORTS, ".keep", &[]);
                    }
                    let is_asked = folder.choose(title, FileWish::Files(&["json"]), Some(other_ways.clone()));
                    if is_asked || IN_BROWSER { Ok(()) } else { Err(other_ways) }
                }
            },
            Transfer::UndoImport => {
                let answer = store::undo_import(store, &export::formats(&self.games));
                return self.show_hall_anew(answer);
            }
        };
        refusal.unwrap_or_else(|notice| self.services.display.notices.add(notice));
    }

    fn offer_import(&mut self, source: &Source, waiting: Option<String>) -> Result<(), Notice> {
        let import = Import::joining(&mut self.services.store, &export::formats(&self.games), source)?;
        let import = Intake::new(import, &self.games, &self.services.folder.writer);
        let mut paragraphs = import.describe(&self.text);
        if paragraphs.is_empty() {
            self.carry_out(import, &source.name, waiting);
        } else {
            paragraphs.push(self.text.tr("import-remark"));
            self.ask(Topic::Import(import, waiting), paragraphs);
        }
        Ok(())
    }

    pub(super) fn carry_out(&mut self, import: Intake, file: &str, waiting: Option<String>) {
        let answer =
            import.carry_out(file, &self.text, &mut self.services.store, &self.services.folder.writer);
        waiting.filter(|_| answer.is_ok()).inspect(|name| export::put_away(&self.services.store, name));
        self.show_hall_anew(answer);
    }

    fn show_hall_anew(&mut self, (Ok(notice) | Err(notice)): Result<Notice, Notice>) {
        self.services.display.notices.add(notice);
        self.show_hall();
    }
}
