//! One machine's part in a lobby and its matches.
//!
//! The host *deals*: it sends every machine a whole run and who holds each seat. It deals to show the
//! rules in the lobby, to start a match, and to go on from a confirmed tick when someone drops.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Info, Refusal};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::guest::Guest;
use crate::host::Host;
use crate::link::Link;
use crate::mail::Mail;
use crate::playable::Playable;
use crate::rollback::Rollback;
use crate::transport::Network;
use crate::wire::{Ending, HOST, Member, Report, Seat, Table, tidy_name};

/// Goes up when the packets change within one release.
const PROTOCOL: u32 = 1;

/// What a party needs to know of its game.
#[derive(Clone, Copy)]
pub struct GameFacts {
    pub id: &'static str,
    pub seats: usize,
}

impl From<Info> for GameFacts {
    fn from(Info { id, seats, .. }: Info) -> Self {
        Self { id, seats }
    }
}

/// Reads what [`Playable::save`] wrote, as a run that has had so many ticks.
type Load<'a, P> = &'a dyn Fn(&RawValue, u64) -> Option<P>;

#[derive(Serialize, Deserialize)]
struct Deal {
    run: Box<RawValue>,
    ticks: u64,
    last_tick: u64,
    /// Empty in the lobby.
    seats: Vec<Seat>,
}

enum Role {
    Host(Host),
    Guest(Guest),
}

pub enum News<P> {
    Left(String),
    Finished(Rc<P>),
    Desynced,
}

pub struct Party<P: Playable> {
    role: Role,
    info: GameFacts,
    own: Report,
    mail: Rc<RefCell<Mail>>,
    /// The host's choice of arena and rules, as a run that has not begun.
    pub offer: Option<P>,
    pub game: Option<Rollback<P>>,
    pub news: Vec<News<P>>,
}

impl<P: Playable> Party<P> {
    pub fn host(
        network: &dyn Network,
        address: &str,
        info: GameFacts,
        offer: P,
        name: &str,
    ) -> Result<Self, Refusal> {
        let mut party = Self::new(
            Role::Host(Host::new(Link::listen(network, address)?, release(&info), info.seats)),
            info,
            name,
        );
        party.set_offer(offer);
        Ok(party)
    }

    pub fn join(network: &Rc<dyn Network>, address: &str, info: GameFacts, token: u64, name: &str) -> Self {
        Self::new(Role::Guest(Guest::new(network, address, release(&info), token)), info, name)
    }

    fn new(role: Role, info: GameFacts, name: &str) -> Self {
        let own = Report { name: tidy_name(name), seats: 1, ..Report::default() };
        Self { role, info, own, mail: Rc::default(), offer: None, game: None, news: Vec::new() }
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

    /// `None` for a guest.
    pub fn hosted_port(&self) -> Option<u16> {
        if let Role::Host(host) = &self.role { Some(host.port()) } else { None }
    }

    pub fn is_ready(&self) -> bool {
        self.own.is_ready
    }

    /// Lasts until the next deal.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.own.is_ready = is_ready;
    }

    pub fn introduce(&mut self, name: &str, seats: u8) {
        (self.own.name, self.own.seats) = (tidy_name(name), seats);
    }

    pub fn set_offer(&mut self, offer: P) {
        self.offer = Some(offer);
        self.return_to_lobby();
    }

    /// The offer with everyone seated, if they fit in it.
    pub fn seated(&self, seed: u64) -> Option<(P, Vec<Seat>)> {
        let people: Vec<_> =
            self.table().members.iter().flat_map(|member| vec![member; member.seats.into()]).collect();
        let names: Vec<_> = people.iter().map(|member| member.name.clone()).collect();
        let seats = people.iter().enumerate().map(|(seat, member)| Seat { seat, member: member.id });
        Some((self.offer.as_ref()?.seat_people(&names, seed)?, seats.collect()))
    }

    /// The host's call. The match ends at its outcome, or at `last_tick`. False if the people do not fit.
    pub fn start(&mut self, seed: u64, last_tick: u64) -> bool {
        self.seated(seed).map(|(play, seats)| self.deal(play, seats, last_tick)).is_some()
    }

    /// Receives and sends. Call before and after each frame's ticks. An error ends the party.
    pub fn pump(&mut self, load: Load<P>, now: f64) -> Result<(), Refusal> {
        let before = self.table().members.clone();
        let received = match &mut self.role {
            Role::Host(host) => {
                host.receive(&self.own, &mut self.mail.borrow_mut(), now);
                Ok(())
            }
            Role::Guest(guest) => guest.receive(&self.own, &mut self.mail.borrow_mut(), now),
        };
        let is_gone = |member: &Member| self.table().members.iter().all(|stayed| stayed.id != member.id);
        let gone: Vec<_> = before.into_iter().filter(is_gone).map(|member| News::Left(member.name)).collect();
        self.news.extend(gone);
        self.follow_game();
        received?;
        match &mut self.role {
            Role::Host(host) => {
                host.send_mail(&mut self.mail.borrow_mut());
                self.oversee_match();
            }
            Role::Guest(guest) => {
                guest.send_mail(&mut self.mail.borrow_mut(), self.own.deal);
                if let Some(bytes) = guest.take_deal() {
                    self.take_deal(&bytes, load).ok_or_else(|| Refusal::file("online-bad-deal"))?;
                }
            }
        }
        Ok(())
    }

    fn follow_game(&mut self) {
        let Some(game) = &mut self.game else { return self.mail.borrow_mut().incoming.clear() };
        game.poll();
        if self.own.ending.is_none() {
            self.own.ending = game.ending();
            if let Some(Ending::Hash(_)) = self.own.ending {
                self.news.push(News::Finished(Rc::clone(&game.confirmed)));
            }
        }
    }

    /// The host's duties during a match: hands dropped seats to bots, and ends it when all have.
    fn oversee_match(&mut self) {
        let (Role::Host(host), Some(game)) = (&self.role, &self.game) else { return };
        let has_stayed = |seat: &&Seat| host.table.members.iter().any(|member| member.id == seat.member);
        let (stayed, dropped): (Vec<Seat>, Vec<Seat>) = game.seats.iter().partition(has_stayed);
        let endings: Vec<_> = host.endings().chain([self.own.ending]).collect();
        let have_all_ended = endings.iter().all(Option::is_some);
        if endings.contains(&Some(Ending::Desynced))
            || have_all_ended && endings.iter().any(|ending| *ending != endings[0])
        {
            self.news.push(News::Desynced);
            self.return_to_lobby();
        } else if have_all_ended {
            self.return_to_lobby();
        } else if !dropped.is_empty() {
            let mut state = P::clone(&game.confirmed);
            dropped.iter().for_each(|seat| state.hand_to_bot(seat.seat));
            self.deal(state, stayed, game.last_tick);
        }
    }

    fn return_to_lobby(&mut self) {
        if let Some(offer) = &self.offer {
            self.deal(offer.clone(), Vec::new(), 0);
        }
    }

    fn deal(&mut self, state: P, seats: Vec<Seat>, last_tick: u64) {
        let (Role::Host(host), Some(run)) = (&mut self.role, state.save()) else { return };
        let deal = Deal { run, ticks: state.ticks(), last_tick, seats };
        host.deal(serde_json::to_vec(&deal).unwrap_or_default(), !deal.seats.is_empty());
        self.begin(state, deal);
    }

    fn take_deal(&mut self, bytes: &[u8], load: Load<P>) -> Option<()> {
        let deal: Deal = serde_json::from_slice(bytes).ok()?;
        let play = load(&deal.run, deal.ticks)
            .filter(|_| deal.seats.iter().all(|seat| seat.seat < self.info.seats))?;
        if deal.seats.is_empty() {
            // The host ends a match before it has ended here only when the machines disagree.
            let was_cut_short = self.game.is_some() && !matches!(self.own.ending, Some(Ending::Hash(_)));
            self.news.extend(was_cut_short.then_some(News::Desynced));
            self.offer = Some(play.clone());
        }
        self.begin(play, deal);
        Some(())
    }

    fn begin(&mut self, state: P, deal: Deal) {
        (self.own.deal, self.own.is_ready, self.own.ending) = (self.table().deal, false, None);
        self.mail.take();
        let stalls = self.game.take().map_or(0, |game| game.stalls);
        let own_id = self.own_id().unwrap_or_default();
        // With no seats ggrs refuses, which leaves the party in its lobby.
        self.game =
            Rollback::new(state, deal.seats, own_id, self.info.seats, deal.last_tick, &self.mail).ok();
        self.game.iter_mut().for_each(|game| game.stalls = stalls);
    }
}

fn release(info: &GameFacts) -> String {
    format!("{} {PROTOCOL} {}", env!("CARGO_PKG_VERSION"), info.id)
}
