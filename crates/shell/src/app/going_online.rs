//! The shell's part in online play: a lobby can be reached from anywhere, and may be of any game.

use kit::{Refusal, Request};
use net::{Code, Venue};

use super::in_game::InGame;
use super::online::{Farewell, Origin, Reception, Welcome};
use super::shell::{Place, Shell};
use crate::driver::{Meeting, Party};
use crate::game::{Game, Play};
use crate::platform::ClipboardWish;

impl Shell {
    /// Joins the room that a page's own address names, if it names one. A link that was cut is told as such.
    pub fn join_link(&mut self, link: &str) {
        let has_ending = link.split_once('#').is_some_and(|(_, ending)| !ending.is_empty());
        if !has_ending || self.games.is_empty() {
            return;
        }
        if let Place::Game(game) = &mut self.place {
            game.store(&mut self.services);
            self.show_hall();
        }
        let reception = Reception::new(&self.game_at_hand(), Origin::Hall, None, &mut self.services);
        self.reception = reception.map(|reception| reception.calling(link, &mut self.services));
    }

    /// The code of the room that this machine has opened on a server.
    pub fn hosted_room(&self) -> Option<Code> {
        self.online()?.hosted_room()
    }

    pub fn take_clipboard_wish(&mut self) -> Option<ClipboardWish> {
        self.services.clipboard_wish.take()
    }

    /// From the command line.
    pub(super) fn meet(&mut self, meeting: &Meeting, request: &Request) -> Result<(), Refusal> {
        let game = self.game_at_hand();
        match (meeting, self.services.system.network.clone(), &mut self.place) {
            (Meeting::Host(venue), Some(network), Place::Game(visit)) => {
                let party = Party::host(&network, &Venue::read(venue)?, game.info().id)?;
                visit.enter_lobby(party, (None, request), Origin::CommandLine, &mut self.services)?;
            }
            (Meeting::Join(typed), ..) => {
                let reception = Reception::new(&game, Origin::CommandLine, None, &mut self.services);
                self.reception = reception.map(|reception| reception.calling(typed, &mut self.services));
            }
            _ => {}
        }
        Ok(())
    }

    /// `offer` is what a game's own menu has chosen to host.
    pub(super) fn open_reception(&mut self, origin: Origin, offer: Option<Box<dyn Play>>) {
        self.reception = Reception::new(&self.game_at_hand(), origin, offer, &mut self.services);
    }

    pub(super) fn open_join_screen(&mut self, origin: Origin) {
        self.open_reception(origin, None);
        self.reception =
            self.reception.take().map(|reception| reception.joining(&self.services.options.settings));
    }

    pub(super) fn tick_reception(&mut self) {
        let Some(reception) = &mut self.reception else { return };
        let Some(welcome) = reception.tick(&self.games, &self.text, &mut self.services) else { return };
        self.reception = None;
        self.services.change_screen();
        let Welcome::Lobby { game, party, offer, origin } = welcome else { return };
        let game = *game;
        if self.visited_game() != Some(game.info().id) {
            self.services.options.settings.last_game = game.info().id.to_owned();
            self.place = Place::Game(Box::new(InGame::new(&game, &mut self.services)));
        }
        if let Place::Game(visit) = &mut self.place
            && let Err(cause) =
                visit.enter_lobby(*party, (offer, &Request::default()), origin, &mut self.services)
        {
            self.come_back_from_lobby(Farewell { origin, cause: Some(cause), was_host: true });
        }
        self.pacer.restart();
    }

    /// A guest who was cut off finds the way back in under the message.
    pub(super) fn come_back_from_lobby(&mut self, Farewell { origin, cause, was_host }: Farewell) {
        if origin == Origin::Hall {
            self.show_hall();
        }
        let Some(cause) = cause else { return };
        if was_host {
            self.open_reception(origin, None)
        } else {
            self.open_join_screen(origin)
        }
        self.services.speaker.sound("ui-deny");
        self.reception = self.reception.take().map(|reception| reception.telling(cause));
    }

    /// The one being visited, or the hall's chosen cabinet.
    fn game_at_hand(&self) -> Game {
        match &self.place {
            Place::Game(visit) => visit.game.clone(),
            Place::Hall(hall) => self.games[hall.selected()].clone(),
        }
    }
}
