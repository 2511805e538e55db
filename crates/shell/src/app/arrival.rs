//! The time in a browser when the hall shows and the games' files are still on their way.
//! A save is checked against its game's stages, so none is opened until they have come.

use kit::Notice;

use super::shell::{Place, Shell};

const STILL_LOADING: &str = "notice-still-loading";

impl Shell {
    /// Says whether the player must wait, and tells them so.
    pub(super) fn waits_for_games(&mut self) -> bool {
        if !self.services.has_games {
            self.services.display.notices.add(Notice::new(STILL_LOADING));
        }
        !self.services.has_games
    }

    /// Call it once every game's [`kit::Assets`] are whole. It does what the player has asked for meanwhile.
    pub fn games_have_come(&mut self) {
        self.services.has_games = true;
        self.services.display.notices.withdraw(STILL_LOADING);
        let Place::Hall(hall) = &mut self.place else { return };
        hall.read_saves(&mut self.services);
        if let Some(chosen) = self.awaited_game.take()
            && hall.rests_on(chosen)
            && self.dialog.is_none()
        {
            self.enter(self.games[chosen].clone());
        }
    }
}
