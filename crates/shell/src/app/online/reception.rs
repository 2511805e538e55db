//! The way into a lobby: choosing to host or to join, and waiting for the line to open.

use std::rc::Rc;

use kit::{Canvas, Refusal, Text, Ui};
use net::{DEFAULT_PORT, Destination, Identity, Network, Patience, Search, Server, Trouble, Venue};
use store::Settings;

use super::naming::give_name;
use super::visit::Origin;
use crate::app::services::Services;
use crate::driver::Party;
use crate::game::{Game, Play};
use crate::input;
use crate::screens::online::{Choice, ChoiceScreen, Entered, JoinChoice, JoinScreen, Look, TextEntry, tell};

/// The next ports are tried when the usual one is taken.
const PORTS_TRIED: u16 = 8;

pub(crate) struct Reception {
    /// The one that would be hosted.
    game: Game,
    network: Rc<dyn Network>,
    origin: Origin,
    /// What the game's own menu has chosen to host.
    offer: Option<Box<dyn Play>>,
    look: Look,
    page: Page,
    /// Going back from the join screen leads to the choice, and not out.
    has_chosen: bool,
    /// Until its line is open and, for a guest, the host has answered.
    calling: Option<Party>,
    failure: Option<Refusal>,
    /// The last picture of the page, for a message to lie over.
    backdrop: Option<Canvas>,
}

enum Page {
    Choice(ChoiceScreen),
    Join(JoinScreen, Option<Box<dyn Search>>),
    Name(TextEntry),
    Server(TextEntry),
}

pub(crate) enum Welcome {
    Lobby { game: Box<Game>, party: Box<Party>, offer: Option<Box<dyn Play>>, origin: Origin },
    Back,
}

impl Reception {
    /// At the choice between hosting and joining. `None` where there is no network.
    pub fn new(
        game: &Game,
        origin: Origin,
        offer: Option<Box<dyn Play>>,
        services: &mut Services,
    ) -> Option<Self> {
        let network = services.system.network.clone()?;
        services.change_screen();
        Some(Self {
            game: game.clone(),
            network,
            origin,
            offer,
            look: Look::new(&game.info()),
            page: Page::Choice(ChoiceScreen::default()),
            has_chosen: false,
            calling: None,
            failure: None,
            backdrop: None,
        })
    }

    /// At the join screen. It does not look nearby until that screen is in use.
    pub fn joining(self, settings: &Settings) -> Self {
        Self { page: Page::Join(JoinScreen::new(&settings.online_address), None), ..self }
    }

    pub fn telling(self, failure: Refusal) -> Self {
        Self { failure: Some(failure), ..self }
    }

    /// Joins what a link or the command line names.
    pub fn calling(self, typed: &str, services: &mut Services) -> Self {
        let (fresh, settings) = (services.system.fresh_number(), &mut services.options.settings);
        settings.online_address = typed.trim().to_owned();
        let mut reception = self.joining(settings);
        reception.join(Destination::read(typed, reception.server(settings).as_ref()), settings, fresh);
        reception
    }

    pub fn tick(&mut self, games: &[Game], text: &Text, services: &mut Services) -> Option<Welcome> {
        if let Some(welcome) = self.listen(games, text, services) {
            return Some(welcome);
        }
        let (prompts, fresh) =
            (input::prompts(&services.devices, None, &[], text), services.system.fresh_number());
        let (is_back, _) = services.menu((text, &prompts), None, |ui, options, _| {
            if self.calling.is_some() || self.failure.is_some() {
                self.show_message(ui);
                return false;
            }
            let is_back = self.show_page(games, &mut options.settings, fresh, ui);
            self.backdrop = (self.calling.is_some() || self.failure.is_some()).then(|| ui.canvas.clone());
            is_back
        });
        is_back.then_some(Welcome::Back)
    }

    fn listen(&mut self, games: &[Game], text: &Text, services: &mut Services) -> Option<Welcome> {
        let party = self.calling.as_mut()?;
        give_name(party, &services.options.settings, text);
        let game = party.pump(None, services.system.now).and_then(|()| {
            let is_in = party.invitation().is_some() && party.own_id().is_some() && services.has_games;
            let game = games.iter().find(|game| game.info().id == party.table().game);
            let unknown = || Refusal::file("online-other-game").with("game", &party.table().game);
            is_in.then(|| game.cloned().ok_or_else(unknown)).transpose()
        });
        match game {
            Ok(game) => {
                let (game, party) = (Box::new(game?), Box::new(self.calling.take()?));
                Some(Welcome::Lobby { game, party, offer: self.offer.take(), origin: self.origin })
            }
            Err(failure) => {
                services.speaker.sound("ui-deny");
                // The address may be what is wrong, so it is offered to be changed.
                if party.is_host() && self.network.own_server().is_none() {
                    self.page = Page::Server(TextEntry::server(&services.options.settings.online_server));
                }
                (self.calling, self.failure) = (None, Some(failure));
                None
            }
        }
    }

    fn show_message(&mut self, ui: &mut Ui) {
        match &self.backdrop {
            Some(backdrop) => ui.canvas.append(backdrop),
            None => self.look.draw_corner(ui.canvas),
        }
        let words = match (&self.failure, &self.calling) {
            (Some(failure), _) => {
                [ui.tr("online-failed"), format!("{}.", failure.tell(ui.view.text)), ui.tr("online-ok")]
            }
            (_, Some(party)) if party.is_host() => {
                [ui.tr("online-opening"), ui.tr("online-opening-about"), ui.tr("online-cancel")]
            }
            (_, Some(party)) if party.trouble() == Some(Trouble::SilentHost) => {
                [ui.tr("online-calling"), ui.tr("online-calling-in-vain"), ui.tr("online-cancel")]
            }
            _ => [ui.tr("online-calling"), ui.tr("online-calling-about"), ui.tr("online-cancel")],
        };
        if tell(words, ui) {
            (self.calling, self.failure, ui.turned_page) = (None, None, true);
        }
    }

    /// Says whether the player has gone back out.
    fn show_page(&mut self, games: &[Game], settings: &mut Settings, fresh: u64, ui: &mut Ui) -> bool {
        let (server, offered) = (self.server(settings), self.offered());
        match &mut self.page {
            Page::Choice(screen) => {
                let (info, is_race) = (self.game.info(), self.game.is_raced());
                let about = if is_race { ui.tr("online-about-race") } else { ui.tr("online-about-seats") };
                let name = settings.name_online().map_or_else(|| ui.tr("online-nameless"), str::to_owned);
                match screen.tick(&offered, [info.title, &about, &name], &self.look, ui) {
                    Some(Choice::Back) => return true,
                    Some(choice) => self.choose(choice, server, settings, ui),
                    None => {}
                }
            }
            Page::Join(screen, search) => {
                let can_search = self.network.has_udp();
                let nearby = can_search.then(|| search.get_or_insert_with(|| self.network.search()).nearby());
                match screen.tick(nearby.as_deref(), games, &self.look, ui) {
                    Some(JoinChoice::Typed(typed)) => {
                        self.join(Destination::read(&typed, server.as_ref()), settings, fresh);
                        settings.online_address = typed.trim().to_owned();
                    }
                    Some(JoinChoice::Nearby(addresses)) => {
                        self.join(Ok(Destination::Nearby(addresses)), settings, fresh)
                    }
                    Some(JoinChoice::Back) if self.has_chosen => {
                        self.turn_to(Page::Choice(<_>::default()), ui)
                    }
                    Some(JoinChoice::Back) => return true,
                    None => {}
                }
            }
            Page::Name(entry) | Page::Server(entry) => {
                self.look.draw_wall(ui.canvas);
                if let Some(entered) = entry.tick(ui) {
                    self.take(entered, settings, ui);
                }
            }
        }
        false
    }

    fn offered(&self) -> Vec<Choice> {
        let nearby = self.network.has_udp().then_some(Choice::HostNearby);
        let join = self.offer.is_none().then_some(Choice::Join);
        nearby.into_iter().chain([Choice::HostOnServer]).chain(join).collect()
    }

    fn choose(&mut self, choice: Choice, server: Option<Server>, settings: &Settings, ui: &mut Ui) {
        self.has_chosen = true;
        match (choice, server) {
            (Choice::HostNearby, _) => {
                self.host(
                    (DEFAULT_PORT..DEFAULT_PORT + PORTS_TRIED).map(|port| Venue::Port(port.to_string())),
                );
            }
            (Choice::HostOnServer, Some(server)) => self.host([Venue::Room(server)]),
            (Choice::HostOnServer, None) => {
                self.turn_to(Page::Server(TextEntry::server(&settings.online_server)), ui)
            }
            (Choice::Join, _) => {
                self.turn_to(Page::Join(JoinScreen::new(&settings.online_address), None), ui)
            }
            (Choice::Name | Choice::Back, _) => {
                self.turn_to(Page::Name(TextEntry::name(settings.name_online().unwrap_or_default())), ui)
            }
        }
    }

    fn take(&mut self, entered: Entered, settings: &mut Settings, ui: &mut Ui) {
        match (entered, &self.page) {
            (Entered::Text(name), Page::Name(_)) => settings.set_name_online(name),
            (Entered::Text(server), _) => {
                settings.online_server = server;
                self.host(self.server(settings).map(Venue::Room));
            }
            (Entered::Nothing, _) => {}
        }
        self.turn_to(Page::Choice(ChoiceScreen::default()), ui);
    }

    fn turn_to(&mut self, page: Page, ui: &mut Ui) {
        (self.page, ui.turned_page) = (page, true);
    }

    fn server(&self, settings: &Settings) -> Option<Server> {
        self.network.own_server().or_else(|| Server::parse_name(&settings.online_server).ok())
    }

    /// At the first of `venues` that can be had.
    fn host(&mut self, venues: impl IntoIterator<Item = Venue>) {
        for venue in venues {
            match Party::host(&self.network, &venue, self.game.info().id) {
                Ok(party) => return (self.calling, self.failure) = (Some(party), None),
                Err(failure) => self.failure = Some(failure),
            }
        }
    }

    /// `fresh` is a new random number.
    fn join(&mut self, destination: Result<Destination, Refusal>, settings: &mut Settings, fresh: u64) {
        match if self.network.has_udp() { destination } else { destination.and_then(Destination::only_room) }
        {
            Ok(destination) => {
                let key =
                    u64::from_str_radix(&settings.online_key, 16).unwrap_or_else(|_| kit::state_hash(&fresh));
                settings.online_key = format!("{key:016x}");
                let identity = Identity { token: fresh, key };
                self.calling = Some(Party::join(&self.network, &destination, identity, Patience::PERSON));
            }
            Err(failure) => self.failure = Some(failure),
        }
    }
}
