//! What only the host's party can do. For a guest's, each does nothing.

use kit::Refusal;

use crate::deal::{Deal, Interruption, Terms};
use crate::party::{Party, Role};
use crate::playable::Playable;
use crate::referee::{self, Referee, Ruling};
use crate::round::Round;
use crate::table::{Member, Table};
use crate::transport::Announcement;

impl<P: Playable> Party<P> {
    pub fn set_offer(&mut self, offer: P) -> Result<(), Refusal> {
        // A guest may get this deal and never the one that ended the match.
        self.deal(offer, Terms { interruption: self.terms.interruption, ..Terms::default() })
    }

    /// Whether those who are ready are enough for a match.
    pub fn can_start(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.can_seat(&referee::people(&self.line_up())))
    }

    /// Starts with those who are ready. The match ends at its outcome, or at `last_tick`.
    pub fn start(&mut self, seed: u64, last_tick: u64) -> Result<(), Refusal> {
        let (Role::Host(host), Some(offer)) = (&self.role, &self.offer) else { return Ok(()) };
        let line_up = self.line_up();
        let state = offer.seat_people(&referee::people(&line_up), seed);
        let state = state.ok_or_else(|| Refusal::usage("online-no-room"))?;
        self.referee = Referee::new(&line_up, host, self.clock.0);
        self.deal(state, Terms { seats: self.referee.seats(), last_tick, ..Terms::default() })
    }

    pub fn stop(&mut self) -> Result<(), Refusal> {
        self.return_to_lobby(Some(Interruption::Stopped))
    }

    pub fn remove(&mut self, member: u8) {
        if let Role::Host(host) = &mut self.role {
            host.remove(member);
        }
    }

    /// Only those who have been here before can enter a locked room.
    pub fn set_locked(&mut self, is_locked: bool) {
        if let Role::Host(host) = &mut self.role {
            host.table.is_locked = is_locked;
        }
    }

    /// Lets those on this network find the match.
    pub fn announce(&mut self, announcement: &Announcement) {
        if let Role::Host(host) = &mut self.role {
            host.line.announce(announcement);
        }
    }

    pub(crate) fn oversee(&mut self) -> Result<(), Refusal> {
        let (Role::Host(host), now) = (&mut self.role, self.clock.0) else { return Ok(()) };
        let ruling = match &self.round {
            Round::Playing(game) => self.referee.judge_match(host, &*game.confirmed, self.own.ending, now),
            Round::Race(_) => self.referee.judge_race(&mut host.table, now),
            Round::Lobby | Round::Watching(_) => Ruling::PlayOn,
        };
        match ruling {
            Ruling::PlayOn => self.serve_newcomer(),
            Ruling::Deal(state) => {
                self.deal(state, Terms { seats: self.referee.seats(), ..self.terms.clone() })
            }
            Ruling::End(interruption) => self.return_to_lobby(interruption),
        }
    }

    /// A latecomer gets the match as it stands, and the players do not stop for that.
    fn serve_newcomer(&mut self) -> Result<(), Refusal> {
        let Role::Host(host) = &mut self.role else { return Ok(()) };
        let newcomer =
            host.visitors.iter().find(|visitor| visitor.report.is_some() && visitor.parcel.is_none());
        let Some(id) = newcomer.map(|visitor| visitor.id) else { return Ok(()) };
        let terms = self.terms.clone();
        let packed = match (&self.round, &self.offer) {
            (Round::Playing(game), _) => {
                pack(&*game.confirmed, Terms { ticks: game.confirmed.ticks(), ..terms })
            }
            (Round::Race(race), _) => {
                self.referee.reclaim(id, host);
                let (seats, ticks) = (self.referee.seats(), self.referee.ticks_so_far(self.clock.0));
                pack(&race.start, Terms { seats, ticks, ..terms })
            }
            (_, Some(offer)) => pack(offer, terms),
            (_, None) => return Ok(()),
        };
        host.offer_parcel(packed?, |visitor| visitor.id == id);
        Ok(())
    }

    fn line_up(&self) -> Vec<&Member> {
        let Some(offer) = &self.offer else { return Vec::new() };
        referee::line_up(self.table(), offer.places(), offer.is_race(), &self.referee)
    }

    fn return_to_lobby(&mut self, interruption: Option<Interruption>) -> Result<(), Refusal> {
        let Some(offer) = self.offer.clone() else { return Ok(()) };
        self.deal(offer, Terms { interruption, ..Terms::default() })
    }

    /// Numbers the terms, and gives them to everyone.
    fn deal(&mut self, state: P, terms: Terms) -> Result<(), Refusal> {
        let Role::Host(host) = &mut self.role else { return Ok(()) };
        let is_playing = !terms.seats.is_empty();
        let match_number = self.terms.match_number + u32::from(is_playing && self.round.is_lobby());
        let terms = Terms { deal: self.terms.deal + 1, match_number, ticks: state.ticks(), ..terms };
        host.offer_parcel(pack(&state, terms.clone())?, |visitor| visitor.report.is_some());
        let table = std::mem::take(&mut host.table);
        host.table = Table { deal: terms.deal, match_number, is_playing, seconds_left: None, ..table };
        self.begin(state, terms).ok_or_else(|| Refusal::file("online-bad-deal"))?;
        if let Role::Host(host) = &mut self.role {
            host.list_members(&self.own);
        }
        Ok(())
    }
}

fn pack<P: Playable>(state: &P, terms: Terms) -> Result<Vec<u8>, Refusal> {
    state.save().and_then(|run| Deal { terms, run }.pack()).ok_or_else(|| Refusal::file("online-too-large"))
}
