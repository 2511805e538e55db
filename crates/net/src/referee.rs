//! The host's duties in a match: who holds each seat, and when it is over.

use kit::{Person, TICKS_PER_SECOND};

use crate::deal::{Interruption, Seat};
use crate::host::Host;
use crate::playable::Playable;
use crate::table::{HOST, Member, Table};
use crate::wire::Ending;

/// The others have this long once someone has finished a race.
const LAST_STRETCH_SECONDS: f64 = 60.0;
/// Those who watch are a little behind, and should see the end.
const SECONDS_FOR_WATCHERS: f64 = 1.5;

/// A seat, and whose it is even while a bot plays it.
struct Claim {
    seat: usize,
    member: u8,
    /// `None` for the host.
    ticket: Option<u64>,
    holder: Holder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Person,
    /// One that is part of the run.
    Bot,
    HostsAutopilot,
}

pub enum Ruling<P> {
    PlayOn,
    /// Seats have changed hands in this state.
    Deal(P),
    End(Option<Interruption>),
}

#[derive(Default)]
pub struct Referee {
    claims: Vec<Claim>,
    started_at: f64,
    first_ended_at: Option<f64>,
}

/// The member in each seat of the next match. Those who are ready take the places, and those who did not play
/// in the last match come before those who did.
pub fn line_up<'a>(table: &'a Table, places: usize, is_race: bool, last: &Referee) -> Vec<&'a Member> {
    let mut ready: Vec<_> = table.members.iter().filter(|member| member.is_ready).collect();
    ready.sort_by_key(|member| member.id != HOST && last.has_claim(member.id));
    ready.truncate(places);
    let mut spare = if is_race { 0 } else { places - ready.len() };
    let mut seated = Vec::new();
    for member in table.members.iter().filter(|member| ready.contains(member)) {
        let more = usize::from(member.people).saturating_sub(1).min(spare);
        spare -= more;
        seated.extend(std::iter::repeat_n(member, 1 + more));
    }
    seated
}

/// A machine's character goes to the first person at it.
pub fn people(line_up: &[&Member]) -> Vec<Person> {
    let person = |(seat, member): (usize, &&Member)| Person {
        name: member.name.clone(),
        character: (!line_up[..seat].contains(member)).then_some(member.character),
        team: member.team,
    };
    line_up.iter().enumerate().map(person).collect()
}

impl Referee {
    pub fn new(line_up: &[&Member], host: &Host, now: f64) -> Self {
        let claim = |(seat, member): (usize, &&Member)| Claim {
            seat,
            member: member.id,
            ticket: host.visitor(member.id).map(|visitor| visitor.ticket),
            holder: Holder::Person,
        };
        Self {
            claims: line_up.iter().enumerate().map(claim).collect(),
            started_at: now,
            first_ended_at: None,
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        let seat = |&Claim { seat, member, holder, .. }: &Claim| match holder {
            Holder::Person => Some(Seat { seat, member, is_bot: false }),
            Holder::HostsAutopilot => Some(Seat { seat, member: HOST, is_bot: true }),
            Holder::Bot => None,
        };
        self.claims.iter().filter_map(seat).collect()
    }

    pub fn ticks_so_far(&self, now: f64) -> u64 {
        ((now - self.started_at) * f64::from(TICKS_PER_SECOND)) as u64
    }

    /// For a run that everyone shares. `confirmed` and `own_ending` are the host's.
    pub fn judge_match<P: Playable>(
        &mut self,
        host: &Host,
        confirmed: &P,
        own_ending: Option<Ending>,
        now: f64,
    ) -> Ruling<P> {
        let ending_of = |id: u8| if id == HOST { own_ending } else { host.report_of(id)?.ending };
        let present = || host.table.members.iter().filter(|member| !member.is_away).map(|member| member.id);
        let endings: Vec<_> = present().filter(|id| self.plays(*id)).map(ending_of).collect();
        let have_all_ended = endings.iter().all(Option::is_some);
        if endings.contains(&Some(Ending::Desynced))
            || have_all_ended && endings.iter().any(|end| *end != own_ending)
        {
            Ruling::End(Some(Interruption::Desynced))
        } else if !have_all_ended {
            self.change_hands(host, confirmed).map_or(Ruling::PlayOn, Ruling::Deal)
        } else if present().all(|id| ending_of(id).is_some())
            || now - *self.first_ended_at.get_or_insert(now) > SECONDS_FOR_WATCHERS
        {
            Ruling::End(None)
        } else {
            Ruling::PlayOn
        }
    }

    pub fn judge_race<P>(&mut self, table: &mut Table, now: f64) -> Ruling<P> {
        let racers = || table.members.iter().filter(|member| self.has_claim(member.id));
        let is_done = |member: &Member| member.progress.is_some_and(|progress| progress.is_over());
        let are_all_done = racers().all(|member| is_done(member) || member.is_away);
        if racers().any(|member| member.progress.is_some_and(|progress| progress.is_finished)) {
            self.first_ended_at.get_or_insert(now);
        }
        let left = self.first_ended_at.map(|since| since + LAST_STRETCH_SECONDS - now);
        table.seconds_left = left.map(|left| left.ceil() as u8);
        if are_all_done || left.is_some_and(|left| left <= 0.0) { Ruling::End(None) } else { Ruling::PlayOn }
    }

    /// Gives a member the seats that it left under another number, and says whether it has any.
    pub fn reclaim(&mut self, id: u8, host: &Host) -> bool {
        let ticket = host.visitor(id).map(|visitor| visitor.ticket);
        let is_left_by_it =
            |claim: &&Claim| claim.ticket == ticket && host.table.member(claim.member).is_none();
        if !self.has_claim(id)
            && let Some(former) = self.claims.iter().find(is_left_by_it).map(|claim| claim.member)
        {
            self.claims.iter_mut().filter(|claim| claim.member == former).for_each(|claim| claim.member = id);
        }
        self.has_claim(id)
    }

    /// The state to go on from, if someone has dropped, come back, or come late and found a seat.
    fn change_hands<P: Playable>(&mut self, host: &Host, confirmed: &P) -> Option<P> {
        let mut changed: Option<P> = None;
        for claim in &mut self.claims {
            if claim.holder == Holder::Person && !host.table.is_present(claim.member) {
                let has_bot = changed.get_or_insert_with(|| confirmed.clone()).hand_to_bot(claim.seat);
                claim.holder = if has_bot { Holder::Bot } else { Holder::HostsAutopilot };
            }
        }
        // Only one who has the match on screen, so that the others need not wait for it to load.
        let is_watching = |member: &&Member| !member.is_away && host.report_of(member.id).is_some();
        for member in host.table.members.iter().filter(is_watching).filter(|_| !confirmed.has_outcome()) {
            if !self.reclaim(member.id, host) && member.is_ready {
                let is_free = |seat: &usize| self.claims.iter().all(|claim| claim.seat != *seat);
                let ticket = host.visitor(member.id).map(|visitor| visitor.ticket);
                let seat = confirmed.open_seats().into_iter().find(is_free);
                self.claims.extend(seat.map(|seat| Claim {
                    seat,
                    member: member.id,
                    ticket,
                    holder: Holder::Bot,
                }));
            }
            for claim in &mut self.claims {
                if claim.member == member.id && claim.holder != Holder::Person {
                    claim.holder = Holder::Person;
                    changed.get_or_insert_with(|| confirmed.clone()).hand_to_person(claim.seat, &member.name);
                }
            }
        }
        changed
    }

    fn has_claim(&self, id: u8) -> bool {
        self.claims.iter().any(|claim| claim.member == id)
    }

    fn plays(&self, id: u8) -> bool {
        self.claims.iter().any(|claim| claim.member == id && claim.holder == Holder::Person)
    }
}
