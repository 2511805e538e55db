//! What the player's choices do, in the lobby and in the menu over a match.

use kit::{Refusal, Ui};
use net::Round;
use store::Settings;

use super::hosting::Hosting;
use super::play::{OnlinePlay, Over};
use super::visit::OnlineGame;
use crate::input::Devices;
use crate::screens::online::{Doubt, Entered, LobbyChoice, LobbyScreen, MatchChoice, MatchMenu, TextEntry};

impl OnlinePlay {
    pub(super) fn show(
        &mut self,
        settings: &Settings,
        devices: &Devices,
        local: OnlineGame,
        seed: u64,
        ui: &mut Ui,
    ) -> Result<(), Refusal> {
        if let Some(standings) = &mut self.standings {
            if standings.tick(self.party.table(), self.party.own_id(), &self.look, ui) {
                ui.turned_page = true;
                match self.party.round {
                    Round::Lobby => self.standings = None,
                    _ => self.over = Some(Over::Menu(MatchMenu::default())),
                }
            }
            return Ok(());
        }
        let Some(choice) = self.lobby.tick(&mut self.party, &self.facts, (&self.look, devices), ui) else {
            return Ok(());
        };
        match choice {
            LobbyChoice::Start => return self.party.start(seed, u64::MAX),
            LobbyChoice::Stage(way) => return Hosting::step_stage(&mut self.party, way, local, seed),
            LobbyChoice::Rules => (self.is_choosing_rules, self.lobby) = (true, LobbyScreen::default()),
            LobbyChoice::Name => {
                self.over = Some(Over::Name(TextEntry::name(settings.name_online().unwrap_or_default())))
            }
            LobbyChoice::Remove(id) => self.ask_to_remove(id, ui),
            LobbyChoice::Leave => self.ask_to_leave(ui),
        }
        ui.turned_page = true;
        Ok(())
    }

    /// `over` is put back unless it is done with.
    pub(super) fn show_over(
        &mut self,
        mut over: Over,
        settings: &mut Settings,
        ui: &mut Ui,
    ) -> Result<(), Refusal> {
        let is_done = match &mut over {
            Over::Name(entry) => entry.tick(ui).map(|entered| {
                if let Entered::Text(name) = entered {
                    settings.set_name_online(name);
                }
            }),
            Over::Leaving(doubt) => doubt.tick(ui).map(|leaves| _ = leaves.then(|| self.end(None))),
            Over::Removing(id, doubt) => {
                doubt.tick(ui).map(|removes| _ = removes.then(|| self.party.remove(*id)))
            }
            Over::Menu(menu) => {
                let is_racing = self.racing.as_ref().is_some_and(|racing| !racing.progress.is_over());
                let choice = menu.tick(&self.party, is_racing, &self.info.theme, ui);
                choice.map(|choice| self.obey(choice, ui)).transpose()?.filter(|closes| *closes).map(drop)
            }
        };
        match is_done {
            Some(()) => ui.turned_page = true,
            None => self.over = Some(over),
        }
        Ok(())
    }

    /// Says whether the menu closes.
    fn obey(&mut self, choice: MatchChoice, ui: &mut Ui) -> Result<bool, Refusal> {
        match choice {
            MatchChoice::Resume => {}
            MatchChoice::GiveUp => {
                self.racing.iter_mut().for_each(|racing| racing.progress.has_given_up = true)
            }
            MatchChoice::Stop => self.party.stop()?,
            MatchChoice::Remove(id) => self.ask_to_remove(id, ui),
            MatchChoice::Leave => self.ask_to_leave(ui),
            MatchChoice::NextRound => self.party.set_ready(!self.party.is_ready()),
            MatchChoice::Lock => self.party.set_locked(!self.party.table().is_locked),
        }
        Ok(!matches!(choice, MatchChoice::NextRound | MatchChoice::Lock))
    }

    fn ask_to_remove(&mut self, id: u8, ui: &Ui) {
        self.over =
            self.party.table().member(id).map(|member| Over::Removing(id, Doubt::removing(&member.name, ui)));
    }

    fn ask_to_leave(&mut self, ui: &Ui) {
        self.over = Some(Over::Leaving(Doubt::leaving(self.party.is_host(), ui)));
    }
}
