//! One machine's part in a lobby and its matches.

use std::rc::Rc;

use kit::Refusal;
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::deal::{Deal, Interruption, Terms};
use crate::destination::{Destination, Venue};
use crate::guest::{Guest, Patience};
use crate::host::Host;
use crate::line::{Invitation, Line};
use crate::playable::Playable;
use crate::referee::Referee;
use crate::round::Round;
use crate::table::{HOST, Member, RaceProgress, Table, Wishes};
use crate::transport::Network;
use crate::watching;
use crate::wire::{Ending, Packet, Report};

/// While this machine stands still, as when its window is dragged, the others' silence does not count.
const LONGEST_STEP_SECONDS: f64 = 0.25;
const SILENCE_WORTH_TELLING_SECONDS: f64 = 1.5;

/// Reads what [`Playable::save`] wrote, as a run that has had so many ticks.
type Load<'a, P> = &'a dyn Fn(&RawValue, u64) -> Option<P>;

/// How a host knows a guest. Both numbers are secrets.
#[derive(Clone, Copy)]
pub struct Identity {
    /// New for each visit.
    pub token: u64,
    /// The same at each launch, so that a player who drops is known again.
    pub key: u64,
}

pub enum News<P> {
    Joined(String),
    Left(String),
    Away(String),
    Back(String),
    Flooded(String),
    Finished(Rc<P>),
    Stopped,
    Desynced,
}

/// What a party is waiting to recover from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoServer,
    SilentHost,
}

pub(crate) enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub struct Party<P: Playable> {
    pub(crate) role: Role,
    pub(crate) own: Report,
    pub(crate) terms: Terms,
    pub(crate) referee: Referee,
    /// The time in which this machine has been running, and the platform's time when that was last counted.
    pub(crate) clock: (f64, Option<f64>),
    /// The host's choice of stage and rules, as a run that has not begun.
    pub offer: Option<P>,
    pub round: Round<P>,
    pub news: Vec<News<P>>,
}

impl<P: Playable> Party<P> {
    /// Guests have nothing to see until [`Party::set_offer`].
    pub fn host(network: &Rc<dyn Network>, venue: &Venue, game: &str) -> Result<Self, Refusal> {
        Ok(Self::new(Role::Host(Box::new(Host::new(Line::at(venue, network)?, game)))))
    }

    pub fn join(network: &Rc<dyn Network>, to: &Destination, identity: Identity, patience: Patience) -> Self {
        // What one room learns of the key is of no use in another.
        let room = if let Destination::Room(link) = to { link.code.to_string() } else { String::new() };
        let ticket = xxh3_64_with_seed(room.as_bytes(), identity.key);
        Self::new(Role::Guest(Box::new(Guest::new(network, to, [identity.token, ticket], patience))))
    }

    fn new(role: Role) -> Self {
        Self {
            role,
            own: Report::default(),
            terms: Terms::default(),
            referee: Referee::default(),
            clock: (0.0, None),
            offer: None,
            round: Round::Lobby,
            news: Vec::new(),
        }
    }

    pub fn table(&self) -> &Table {
        match &self.role {
            Role::Host(host) => &host.table,
            Role::Guest(guest) => &guest.table,
        }
    }

    /// `None` while the host has not answered.
    pub fn own_id(&self) -> Option<u8> {
        match &self.role {
            Role::Host(_) => Some(HOST),
            Role::Guest(guest) => guest.id,
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// `None` until the line is open.
    pub fn invitation(&self) -> Option<Invitation> {
        self.line()?.invitation()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let is_silent = |guest: &Guest| self.clock.0 - guest.heard_at > SILENCE_WORTH_TELLING_SECONDS;
        match &self.role {
            _ if self.line().is_some_and(Line::is_down) => Some(Trouble::NoServer),
            Role::Guest(guest) if is_silent(guest) => Some(Trouble::SilentHost),
            _ => None,
        }
    }

    /// The numbers of the deal and of the match that this machine has taken.
    pub fn deal_and_match(&self) -> (u32, u32) {
        (self.terms.deal, self.terms.match_number)
    }

    pub fn wishes(&mut self) -> &mut Wishes {
        &mut self.own.wishes
    }

    pub fn is_ready(&self) -> bool {
        self.own.is_ready
    }

    /// Lasts until the rules change or a match begins. Someone who watches is ready to take a bot's seat.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.own.is_ready = is_ready;
    }

    pub fn set_progress(&mut self, progress: RaceProgress) {
        self.own.progress = Some(progress);
    }

    /// Receives and sends. Call before and after each frame's ticks. An error ends the party.
    /// With no `load` a guest leaves its deal for later.
    pub fn pump(&mut self, load: Option<Load<P>>, now: f64) -> Result<(), Refusal> {
        let passed = self.clock.1.map_or(0.0, |last| (now - last).clamp(0.0, LONGEST_STEP_SECONDS));
        self.clock = (self.clock.0 + passed, Some(now));
        let before = self.table().members.clone();
        let packets = match &mut self.role {
            Role::Host(host) => {
                host.receive(&self.own, self.clock.0)?.into_iter().map(Packet::Game).collect()
            }
            Role::Guest(guest) => guest.receive(self.clock.0)?,
        };
        self.note_comings_and_goings(&before);
        self.follow_round(packets);
        if let (Role::Guest(guest), Some(load)) = (&mut self.role, load)
            && let Some(packed) = guest.parcel.take()
        {
            self.take_deal(&packed, load).ok_or_else(|| Refusal::file("online-bad-deal"))?;
        }
        self.oversee()?;
        self.send();
        Ok(())
    }

    fn line(&self) -> Option<&Line> {
        match &self.role {
            Role::Host(host) => Some(&host.line),
            Role::Guest(guest) => guest.lines.first(),
        }
    }

    fn note_comings_and_goings(&mut self, before: &[Member]) {
        let (table, own_id) = (self.table(), self.own_id());
        let change = |member: &Member| match before.iter().find(|earlier| earlier.id == member.id) {
            _ if before.is_empty() || Some(member.id) == own_id => None,
            None => Some(News::Joined(member.name.clone())),
            Some(earlier) if earlier.is_away == member.is_away => None,
            Some(_) if member.is_away => Some(News::Away(member.name.clone())),
            Some(_) => Some(News::Back(member.name.clone())),
        };
        let gone = before.iter().filter(|member| table.member(member.id).is_none() && !member.is_away);
        let news: Vec<_> = gone
            .map(|member| News::Left(member.name.clone()))
            .chain(table.members.iter().filter_map(change))
            .collect();
        if let Role::Host(host) = &mut self.role {
            self.news.extend(host.flooders.drain(..).map(News::Flooded));
        }
        self.news.extend(news);
    }

    fn follow_round(&mut self, packets: Vec<Packet>) {
        for packet in packets {
            match (&mut self.round, packet) {
                (Round::Playing(game), Packet::Game(letter)) => game.receive(&letter),
                (Round::Watching(watching), Packet::Buttons { deal, first_tick, buttons })
                    if deal == self.terms.deal =>
                {
                    watching.receive(first_tick, &buttons);
                }
                _ => {}
            }
        }
        match &mut self.round {
            Round::Playing(game) => game.poll(),
            Round::Watching(watching) => self.own.wanted_tick = Some(watching.wanted_tick()),
            Round::Lobby | Round::Race(_) => {}
        }
        if self.own.ending.is_none() {
            self.own.ending = self.round.ending();
            if let Some(Ending::Hash(_)) = self.own.ending {
                self.news.extend(self.round.confirmed().map(News::Finished));
            }
        }
    }

    fn send(&mut self) {
        let letters =
            if let Round::Playing(game) = &mut self.round { game.take_letters() } else { Vec::new() };
        match &mut self.role {
            Role::Guest(guest) => {
                letters.into_iter().for_each(|letter| guest.post(letter));
                guest.beat(&self.own, self.clock.0);
            }
            Role::Host(host) => {
                letters.into_iter().for_each(|letter| host.pass_on(HOST, letter));
                if host.beat()
                    && let Round::Playing(game) = &self.round
                {
                    watching::feed(host, game);
                }
            }
        }
    }

    fn take_deal(&mut self, packed: &[u8], load: Load<P>) -> Option<()> {
        let Deal { terms, run } = Deal::unpack(packed)?;
        self.begin(load(&run, terms.ticks)?, terms)
    }

    pub(crate) fn begin(&mut self, state: P, terms: Terms) -> Option<()> {
        let (is_first, is_same_match) = (self.terms.deal == 0, terms.match_number == self.terms.match_number);
        if terms.seats.is_empty() {
            self.offer = Some(state.clone());
        }
        let round = Round::begin(state, &terms, self.own_id()?)?;
        match (std::mem::replace(&mut self.round, round), &mut self.round, terms.interruption) {
            (Round::Playing(earlier), Round::Playing(game), _) => game.stalls = earlier.stalls,
            (Round::Lobby, ..) | (_, _, None) => {}
            (_, _, Some(Interruption::Stopped)) => self.news.push(News::Stopped),
            (_, _, Some(Interruption::Desynced)) => self.news.push(News::Desynced),
        }
        self.own = Report {
            wishes: std::mem::take(&mut self.own.wishes),
            deal: terms.deal,
            // A latecomer has come to play.
            is_ready: !self.round.is_lobby() && (is_first || is_same_match && self.own.is_ready),
            match_number: terms.match_number,
            progress: self.own.progress.filter(|_| is_same_match),
            ..Report::default()
        };
        self.terms = terms;
        Some(())
    }
}
