//! The way from a game into online play, and back.

use kit::{HAS_ONLINE, Refusal, Request};
use net::DEFAULT_PORT;

use super::state::InGame;
use crate::app::online_play::{OnlineGame, OnlinePlay};
use crate::app::services::Services;
use crate::driver::{self, Driver, Meeting, Party};
use crate::game::Play;

/// From the menu, the next ports are tried when the usual one is taken.
const PORTS_TRIED: u16 = 8;

impl InGame {
    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    /// Keeps the network going, whatever is on screen.
    pub fn pump(&mut self, services: &mut Services) {
        if HAS_ONLINE {
            self.with_online_play(services, OnlinePlay::pump);
        }
    }

    pub(super) fn tick_online(&mut self, services: &mut Services) {
        if HAS_ONLINE {
            self.with_online_play(services, OnlinePlay::tick);
        }
    }

    /// From the command line.
    pub(super) fn meet(
        &mut self,
        meeting: &Meeting,
        request: &Request,
        seed: u64,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let (offer, token) =
            (driver::offer(&self.game, &*self.open_game, request, seed)?, services.system.fresh_number());
        let (Some(network), settings) = (&services.system.network, &mut services.options.settings) else {
            return Ok(());
        };
        if let Meeting::Join(address) = meeting {
            settings.online_address.clone_from(address);
        }
        let party = meeting.open(network, self.info, offer, token, settings.name_online())?;
        self.go_online(Some(party), services);
        Ok(())
    }

    /// From the game's menu.
    pub(super) fn host(&mut self, offer: Box<dyn Play>, services: &mut Services) {
        let Some(network) = services.system.network.clone() else { return };
        services.change_screen();
        let offer = match &mut self.online {
            Some(online) => online.change_rules(Driver::new(offer)),
            None => Some(Driver::new(offer)),
        };
        let Some(offer) = offer else { return };
        let name = services.options.settings.name_online();
        let listen =
            |port: u16| Party::host(&*network, &port.to_string(), self.info.into(), offer.clone(), name);
        let others = DEFAULT_PORT + 1..DEFAULT_PORT + PORTS_TRIED;
        match others.fold(listen(DEFAULT_PORT), |party, port| party.or_else(|_| listen(port))) {
            Ok(party) => self.go_online(Some(party), services),
            Err(refusal) => services.display.notices.add(refusal.into()),
        }
    }

    /// With no party, it asks whom to join.
    pub(super) fn go_online(&mut self, party: Option<Party>, services: &mut Services) {
        let Some(network) = services.system.network.clone() else { return };
        services.change_screen();
        let (scenery, address) = (self.open_game.attract(0, 0), &services.options.settings.online_address);
        self.online = Some(OnlinePlay::new(self.info, scenery, network, party, address));
    }

    pub(super) fn for_online_play(&self) -> OnlineGame<'_> {
        OnlineGame {
            game: &*self.open_game,
            bindings: &self.bindings,
            game_text: &self.text,
            text: &self.shell_text,
        }
    }

    fn with_online_play(
        &mut self,
        services: &mut Services,
        work: fn(&mut OnlinePlay, &mut Services, OnlineGame),
    ) {
        let Some(mut online) = self.online.take() else { return };
        work(&mut online, services, self.for_online_play());
        if online.is_over {
            self.resume_suspended(services);
        } else {
            self.online = Some(online);
        }
    }
}
