//! A run whose music is a player's file waits for its sound, and is kept as it is if the file has gone.

use kit::{Notice, Piece, Refusal};

use super::state::InGame;
use crate::app::services::Services;
use crate::sound::Readiness;

const LOADING: &str = "notice-song-loading";

impl InGame {
    /// Says whether the run must stand still in this frame.
    pub(super) fn waits_for_recording(&mut self, services: &mut Services) -> bool {
        let Services { speaker, folder, display, .. } = services;
        let Some(music) = self.run.as_ref().and_then(|run| run.driver.run().music()) else { return false };
        let Piece::Recorded(_, recording) = &music.piece else { return false };
        let readiness = speaker.prepare(&music.piece, |recording| folder.namesakes(&recording.file_name));
        let Readiness::Failed(fault) = readiness else {
            let is_loading = matches!(readiness, Readiness::Loading);
            if is_loading {
                speaker.follow(None, 1.0);
                display.notices.add(Notice::new(LOADING));
            } else {
                display.notices.withdraw(LOADING);
            }
            return is_loading;
        };
        display.notices.withdraw(LOADING);
        let notice = match &fault {
            _ if recording.is_sound_font => Notice::new("notice-sound-font-failed"),
            Some(_) => Notice::new("notice-song-failed"),
            None => Notice::new("notice-song-gone"),
        };
        let gone = audio::Fault::from(std::io::Error::from(std::io::ErrorKind::NotFound));
        let cause = Refusal::of_fault(fault.unwrap_or(gone)).tell(&self.text);
        let notice = notice.with("file", &recording.file_name).with("cause", cause);
        if recording.is_sound_font {
            if self.run.as_ref().is_some_and(|run| !run.music_clock.is_running()) {
                display.notices.add(notice);
            }
            return false;
        }
        display.notices.add(notice);
        speaker.forget_tape();
        self.pause(services);
        true
    }
}
