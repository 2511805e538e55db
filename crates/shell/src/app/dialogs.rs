//! Opens a question over whatever is on screen, and acts on its answer.

use kit::Theme;

use super::shell::{Place, Shell};
use crate::export;
use crate::input;
use crate::screens::{Decision, Dialog, Topic};

impl Shell {
    /// The look of where the player is.
    pub(super) fn theme(&self) -> Theme {
        match &self.place {
            Place::Game(game) => game.info.theme,
            Place::Hall(_) => Theme::HALL,
        }
    }

    pub(super) fn ask(&mut self, topic: Topic, paragraphs: Vec<String>) {
        self.services.change_screen();
        self.services.devices.end_tick();
        self.dialog = Some(Dialog::new(topic, paragraphs, &self.services.display.canvas));
    }

    pub(super) fn tick_dialog(&mut self) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let prompts = input::prompts(&self.services.devices, None, &[], &self.text);
        let theme = self.theme();
        match self.services.menu((&self.text, &prompts), None, |ui, _, _| dialog.tick(ui, &theme)).0 {
            None => self.dialog = Some(dialog),
            Some(Decision::Cancel) => self.services.change_screen(),
            Some(Decision::Quit) => self.wants_to_quit = true,
            Some(Decision::TryAgain) => {
                self.dialog = Some(dialog);
                self.services.change_screen();
                self.ask_to_close();
            }
            Some(Decision::ExportElsewhere) if self.waits_for_games() => self.dialog = Some(dialog),
            Some(Decision::ExportElsewhere) => {
                let date = (self.services.system.local_time)();
                let answer = export::export_elsewhere(
                    &mut self.services.store,
                    &self.games,
                    &self.services.folder.writer,
                    date,
                );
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
}
