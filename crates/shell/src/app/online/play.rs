//! A visit to a lobby: which of its screens shows, and what a tick does there.

use std::rc::Rc;

use kit::{Canvas, HEIGHT, Info, Notice, Playhead, Rect, Refusal, Sprite, ticks};
use net::{Code, Invitation, News, Playable, Round, Trouble};
use store::{Replay, Summary};

use super::hosting::Hosting;
use super::naming::give_name;
use super::racing::Racing;
use super::recording::MatchRecorder;
use super::seats::{self, Seats};
use super::visit::{Farewell, OnlineGame, Origin};
use crate::app::services::Services;
use crate::driver::{Driver, Party};
use crate::game::Game;
use crate::input::{self, PAUSE, Settling};
use crate::screens::online::{
    Doubt, LobbyFacts, LobbyScreen, Look, MatchMenu, StandingsScreen, TextEntry, draw_banner, draw_track,
};

/// A shorter wait for the others passes without remark.
const WAIT_WORTH_TELLING_TICKS: u32 = ticks(0.7);
/// The game's own, which plays in its lobby.
const TITLE_MUSIC: &str = "title";
const TROUBLE_Y: i32 = 110;
const WATCHING_Y: i32 = HEIGHT - 18;

pub(crate) struct OnlinePlay {
    pub party: Party,
    pub hosting: Hosting,
    /// The game's menu is showing, for the host to choose something else to play.
    pub is_choosing_rules: bool,
    /// Set when the visit is over.
    pub farewell: Option<Farewell>,
    pub(super) info: Info,
    origin: Origin,
    pub(super) look: Look,
    pub(super) facts: LobbyFacts,
    pub(super) lobby: LobbyScreen,
    pub(super) standings: Option<StandingsScreen>,
    pub(super) over: Option<Over>,
    seats: Seats,
    pub(super) racing: Option<Racing>,
    /// The last deal that was seen, and the number of its match if it was of one.
    seen: (u32, Option<u32>),
    settling: Settling,
    recorder: MatchRecorder,
    /// Those that are over, until they are stored.
    recorded: Vec<MatchRecorder>,
}

/// What takes the player's presses, in place of the lobby or the match.
pub(super) enum Over {
    Menu(MatchMenu),
    Name(TextEntry),
    Leaving(Doubt),
    Removing(u8, Doubt),
}

impl OnlinePlay {
    pub fn new(mut party: Party, origin: Origin, local: OnlineGame) -> Self {
        let (info, characters) = (local.game.info(), local.open.characters());
        party.wishes().character =
            characters.iter().position(|one| one.is_favourite).map(|place| place as u8);
        Self {
            party,
            hosting: Hosting::new(origin != Origin::CommandLine),
            is_choosing_rules: false,
            farewell: None,
            info,
            origin,
            look: Look::new(&info).with(characters),
            facts: LobbyFacts::default(),
            lobby: LobbyScreen::default(),
            standings: None,
            over: None,
            seats: Seats::default(),
            racing: None,
            seen: (0, None),
            settling: Settling::default(),
            recorder: MatchRecorder::default(),
            recorded: Vec::new(),
        }
    }

    /// Whether a run is on with nothing over it.
    pub fn is_live(&self) -> bool {
        self.shows_run() && self.over.is_none()
    }

    pub fn holds_pointer(&self) -> bool {
        self.is_live() && self.racing.as_ref().is_some_and(|racing| racing.run.driver.run().holds_pointer())
    }

    /// The player's own run in a race, or the shared one as far as it rests on no guess.
    pub fn sure_run(&self) -> Option<Rc<Driver>> {
        self.racing
            .as_ref()
            .map(|racing| Rc::new(racing.run.driver.clone()))
            .or_else(|| self.party.round.confirmed())
    }

    /// Of the matches and tries that are over. A match from the command line stores nothing.
    pub fn take_replays(&mut self, is_leaving: bool, game: &Game, services: &mut Services) -> Vec<Replay> {
        self.recorded.extend(is_leaving.then(|| std::mem::take(&mut self.recorder)));
        let recorded = self.recorded.drain(..).filter(|_| self.origin != Origin::CommandLine);
        let mut facts = || Summary { run: services.system.fresh_number(), ..services.replay_facts() };
        recorded.filter_map(|recorder| recorder.finish(game, facts())).collect()
    }

    pub fn hosted_room(&self) -> Option<Code> {
        let Invitation::Room(link) = self.party.invitation()? else { return None };
        self.party.is_host().then_some(link.code)
    }

    pub fn ticks_owed(&mut self, services: &mut Services) -> Option<f64> {
        let is_running = self.over.is_none() && !services.devices.pressed_any(&PAUSE);
        self.racing.as_mut().filter(|_| is_running)?.ticks_owed(services)
    }

    pub fn pump(&mut self, services: &mut Services, local: OnlineGame) {
        give_name(&mut self.party, &services.options.settings, local.text);
        self.racing.iter().for_each(|racing| self.party.set_progress(racing.progress));
        let load = |saved: &_, tick| Some(Driver::from_tick(local.open.load(saved)?, tick));
        let pumped = self.party.pump(Some(&load), services.system.now);
        for news in std::mem::take(&mut self.party.news) {
            if let News::Finished(last) = &news {
                self.recorder.follow(Rc::clone(last));
            }
            self.tell(news, services);
        }
        let pumped = pumped.and_then(|()| self.hosting.follow(&mut self.party, self.seats.had_bot, services));
        match pumped {
            Ok(()) => self.follow_deal(services, local),
            Err(cause) => self.end(Some(cause)),
        }
        self.party.round.confirmed().into_iter().for_each(|confirmed| self.recorder.follow(confirmed));
    }

    pub fn tick(&mut self, services: &mut Services, local: OnlineGame) {
        if self.is_live() && services.devices.pressed_any(&PAUSE) {
            services.devices.end_tick();
            self.over = Some(Over::Menu(MatchMenu::default()));
            self.racing.iter_mut().for_each(|racing| racing.interrupt(services));
        }
        let is_live = self.is_live();
        self.seats.play(&mut self.party, is_live, services, local);
        self.race(services, local);
        if !self.shows_run() {
            let music = self
                .info
                .assets
                .get(&format!("music/{TITLE_MUSIC}.mid"))
                .map(|_| Playhead::looping(TITLE_MUSIC));
            services.speaker.pause_music(false);
            services.speaker.follow(music, 1.0);
        }
        if self.is_live() {
            return;
        }
        self.settling.drop_presses(&mut services.devices, local.bindings);
        self.draw(services, local, 1.0);
        let (prompts, seed) =
            (input::prompts(&services.devices, None, &[], local.text), services.system.fresh_number());
        let (done, _) = services.menu_on_top((local.text, &prompts), None, |ui, options, devices| match self
            .over
            .take()
        {
            Some(over) => self.show_over(over, &mut options.settings, ui),
            None => self.show(&options.settings, devices, local, seed, ui),
        });
        done.err().into_iter().for_each(|refusal| services.display.notices.add(refusal.into()));
    }

    pub fn draw(&self, services: &mut Services, local: OnlineGame, blend: f32) {
        services.display.begin();
        if let Some(racing) = &self.racing {
            racing.draw(services, local, blend);
            let (table, own_id) = (self.party.table(), self.party.own_id());
            draw_track(table, own_id, racing.progress, &self.look, local.text, &mut services.display.canvas);
        } else if let Some(shown) = self.party.round.shown() {
            let prompts = seats::prompts(&self.party, &services.devices, local);
            let mut view = services.options.view(local.game_text, &prompts);
            (view.blend, view.is_assisted) = (if self.seats.waited_ticks > 0 { 1.0 } else { blend }, true);
            // Hints are for those who play.
            view.attract = matches!(self.party.round, Round::Watching(_));
            shown.play().draw(&view, &mut services.display.canvas);
        } else {
            return self.look.draw_wall(&mut services.display.canvas);
        }
        if let Some((message, y)) = self.banner().filter(|_| self.is_live()) {
            draw_banner(&local.text.tr(message), y, &mut services.display.canvas);
        }
    }

    fn banner(&self) -> Option<(&'static str, i32)> {
        Some(match (self.party.trouble(), &self.party.round) {
            (Some(Trouble::NoServer), _) => ("online-reconnecting", TROUBLE_Y),
            (Some(Trouble::SilentHost), _) => ("online-host-silent", TROUBLE_Y),
            (_, Round::Watching(_)) if self.party.is_ready() => ("online-watching-ready", WATCHING_Y),
            (_, Round::Watching(_)) => ("online-watching", WATCHING_Y),
            _ if self.seats.waited_ticks > WAIT_WORTH_TELLING_TICKS => ("online-waiting", TROUBLE_Y),
            _ => return None,
        })
    }

    fn shows_run(&self) -> bool {
        self.racing.is_some() || self.party.round.shown().is_some()
    }

    pub(super) fn end(&mut self, cause: Option<Refusal>) {
        self.farewell = Some(Farewell { origin: self.origin, cause, was_host: self.party.is_host() });
    }

    fn tell(&self, news: News<Driver>, services: &mut Services) {
        let is_playing = self.party.table().is_playing;
        let (notice, name) = match news {
            News::Joined(_) if !is_playing && !self.is_choosing_rules => {
                return services.speaker.sound("coin");
            }
            News::Joined(name) => (Notice::new("online-joined"), name),
            News::Left(name) => (Notice::new("online-left"), name),
            News::Away(name) if is_playing => (Notice::new("online-dropped"), name),
            News::Back(name) if is_playing => (Notice::new("online-back"), name),
            News::Flooded(name) => (Notice::new("online-flooded"), name),
            News::Desynced => (Notice::new("online-desync"), String::new()),
            News::Stopped if !self.party.is_host() => (Notice::new("online-stopped"), String::new()),
            News::Away(_) | News::Back(_) | News::Stopped | News::Finished(_) => return,
        };
        services.display.notices.add(notice.with("name", name));
    }

    fn follow_deal(&mut self, services: &mut Services, local: OnlineGame) {
        let (deal, number) = self.party.deal_and_match();
        let now = (deal, Some(number).filter(|_| !self.party.round.is_lobby()));
        let before = std::mem::replace(&mut self.seen, now);
        if now != before && self.party.round.is_lobby() {
            self.facts =
                self.party.offer.as_ref().map(|offer| facts_of(offer, services, local)).unwrap_or_default();
        }
        if now.1 == before.1 {
            return;
        }
        self.recorded.push(std::mem::take(&mut self.recorder));
        services.change_screen();
        services.devices.end_tick();
        (self.over, self.seats, self.settling) = (None, Seats::default(), Settling::default());
        self.lobby = LobbyScreen::default();
        match &self.party.round {
            Round::Lobby => {
                self.racing.take_if(|racing| !racing.progress.is_finished);
                self.settling.begin();
            }
            Round::Race(race) => {
                self.racing = race.is_racing.then(|| Racing::new(race, services));
                self.standings = Some(StandingsScreen::default());
            }
            Round::Playing(_) | Round::Watching(_) => (self.racing, self.standings) = (None, None),
        }
    }

    fn race(&mut self, services: &mut Services, local: OnlineGame) {
        let Some(racing) = &mut self.racing else { return };
        match self.over {
            None => {
                let last_try = racing.tick(services, local);
                self.recorder.follow(Rc::new(last_try.clone().unwrap_or_else(|| racing.run.driver.clone())));
                self.recorded.extend(last_try.map(|_| std::mem::take(&mut self.recorder)));
            }
            // The run waits under the menu, but the clock does not.
            Some(_) => racing.progress.ticks += u32::from(!racing.progress.is_finished),
        }
        if racing.is_over() {
            self.party.set_progress(racing.progress);
            self.racing = None;
            self.settling.begin();
            services.change_screen();
        }
    }
}

fn facts_of(offer: &Driver, services: &Services, local: OnlineGame) -> LobbyFacts {
    let prompts = input::prompts(&services.devices, None, &[], local.text);
    let mut view = services.options.view(local.game_text, &prompts);
    view.attract = true;
    LobbyFacts {
        summary: offer.play().summary(local.game_text),
        picture: Some(Sprite::layer(Rect::SCREEN, |canvas: &mut Canvas| offer.play().draw(&view, canvas))),
        places: offer.places(),
        teams: offer.play().teams(),
        is_race: offer.is_race(),
    }
}
