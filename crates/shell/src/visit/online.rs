//! The way from a visit into its lounge, and back.

use kit::{HAS_ONLINE, Refusal, Request};

use super::Visit;
use crate::game::Play;
use crate::house::House;
use crate::lounge::{Fittings, Lounge};
use crate::online::{self, DEFAULT_PORT, Meeting, Party};

/// From the menu, the next ports are tried when the usual one is taken.
const PORTS_TRIED: u16 = 8;

impl Visit {
    pub fn is_online(&self) -> bool {
        self.lounge.is_some()
    }

    /// Keeps the network going, whatever is on screen.
    pub fn pump(&mut self, house: &mut House) {
        // These tests of a constant leave the network out of the browser's download.
        if HAS_ONLINE {
            self.with_lounge(house, Lounge::pump);
        }
    }

    pub(super) fn tick_lounge(&mut self, house: &mut House) {
        if HAS_ONLINE {
            self.with_lounge(house, Lounge::tick);
        }
    }

    /// From the command line.
    pub(super) fn meet(
        &mut self,
        meeting: &Meeting,
        request: &Request,
        seed: u64,
        house: &mut House,
    ) -> Result<(), Refusal> {
        let (offer, token) =
            (online::offer(&self.game, &*self.machine, request, seed)?, house.fresh_number());
        let party = match meeting {
            Meeting::Host(address) => Party::host(address, self.info, offer, house.settings.name_online())?,
            Meeting::Join(address) => {
                house.settings.online_address.clone_from(address);
                Party::join(address, self.info, token, house.settings.name_online())
            }
        };
        self.open_lounge(Some(party), house);
        Ok(())
    }

    /// From the game's menu.
    pub(super) fn host(&mut self, offer: Box<dyn Play>, house: &mut House) {
        house.change_screen();
        let offer = match &mut self.lounge {
            Some(lounge) => lounge.change_rules(offer),
            None => Some(offer),
        };
        let Some(offer) = offer else { return };
        let listen = |port: u16| {
            Party::host(&port.to_string(), self.info, offer.duplicate(), house.settings.name_online())
        };
        let others = DEFAULT_PORT + 1..DEFAULT_PORT + PORTS_TRIED;
        match others.fold(listen(DEFAULT_PORT), |party, port| party.or_else(|_| listen(port))) {
            Ok(party) => self.open_lounge(Some(party), house),
            Err(refusal) => house.notices.add(refusal.into()),
        }
    }

    pub(super) fn open_lounge(&mut self, party: Option<Party>, house: &mut House) {
        house.change_screen();
        self.lounge = Some(Lounge::new(self.info, party, house));
    }

    pub(super) fn fittings(&self) -> Fittings<'_> {
        Fittings {
            machine: &*self.machine,
            bindings: &self.bindings,
            game_text: &self.text,
            text: &self.shell_text,
        }
    }

    fn with_lounge(&mut self, house: &mut House, work: fn(&mut Lounge, &mut House, Fittings)) {
        let Some(mut lounge) = self.lounge.take() else { return };
        work(&mut lounge, house, self.fittings());
        if lounge.is_over {
            self.resume_suspended(house);
        } else {
            self.lounge = Some(lounge);
        }
    }
}
