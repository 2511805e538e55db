//! Storing everything before the program ends.

use super::shell::{Place, Shell};
use crate::screens::Topic;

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

    fn store_all(&mut self) -> Result<(), Vec<String>> {
        if let Place::Game(game) = &mut self.place {
            game.keep_online_replays(true, &mut self.services);
            game.store(&mut self.services);
        }
        self.services.store_clip(true);
        self.keeper.save(&mut self.services.store);
        self.services.keep_up(0.0);
        self.services.folder.writer.try_again();
        let mut troubles = self.services.store.flush().err().unwrap_or_default();
        troubles.splice(..0, self.services.folder.writer.trouble());
        if troubles.is_empty() {
            Ok(())
        } else {
            Err(troubles.iter().map(|notice| notice.tell(&self.text)).collect())
        }
    }
}
