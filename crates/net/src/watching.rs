//! A match as it is seen by someone with no seat: the confirmed ticks, a little late.

use std::collections::VecDeque;

use kit::{Cue, Cues, Input, ticks};

use crate::host::Host;
use crate::playable::Playable;
use crate::rollback::Rollback;
use crate::table::Member;
use crate::wire::{Ending, Packet};

/// Buttons come ten times a second. When they run out, this wait lets them gather.
const GATHERING_TICKS: u32 = ticks(0.2);
/// With more than this in hand it plays faster, and silently.
const MOST_TICKS_BEHIND: usize = ticks(0.8) as usize;
const CATCHING_UP_TICKS_A_TICK: usize = 6;
const MOST_TICKS_IN_HAND: usize = ticks(10.0) as usize;
const TICKS_A_PACKET: usize = 40;
const PACKETS_A_HEARTBEAT: usize = 3;

pub struct Watching<P> {
    pub shown: P,
    last_tick: u64,
    /// Of every one of the game's seats, for each tick that is yet to be shown.
    buttons: VecDeque<u16>,
    gathering_ticks: u32,
}

impl<P: Playable> Watching<P> {
    pub(crate) fn new(shown: P, last_tick: u64) -> Self {
        Self { shown, last_tick, buttons: VecDeque::new(), gathering_ticks: 0 }
    }

    pub(crate) fn wanted_tick(&self) -> u64 {
        self.shown.ticks() + self.ticks_in_hand() as u64
    }

    pub(crate) fn receive(&mut self, first_tick: u64, buttons: &[u16]) {
        for (later, row) in (0..).zip(buttons.chunks_exact(self.shown.seats())) {
            if first_tick.checked_add(later) == Some(self.wanted_tick())
                && self.ticks_in_hand() < MOST_TICKS_IN_HAND
            {
                self.buttons.extend(row);
            }
        }
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.is_over().then(|| Ending::Hash(self.shown.hash()))
    }

    /// Gives the cues to play, or `None` if it had to wait.
    pub fn tick(&mut self) -> Option<Vec<Cue>> {
        self.gathering_ticks =
            if self.buttons.is_empty() { GATHERING_TICKS } else { self.gathering_ticks.saturating_sub(1) };
        if self.gathering_ticks > 0 {
            return None;
        }
        if self.ticks_in_hand() > MOST_TICKS_BEHIND {
            (1..CATCHING_UP_TICKS_A_TICK).for_each(|_| _ = self.step());
        }
        Some(self.step().drain().collect())
    }

    fn step(&mut self) -> Cues {
        let held = self.buttons.drain(..self.shown.seats());
        let inputs: Vec<_> = held.map(|buttons| Input { buttons, ..Input::IDLE }).collect();
        let mut cues = Cues::default();
        if !self.is_over() {
            self.shown.step(&inputs, &mut cues);
        }
        cues
    }

    fn ticks_in_hand(&self) -> usize {
        self.buttons.len() / self.shown.seats()
    }

    fn is_over(&self) -> bool {
        self.shown.ticks() >= self.last_tick || self.shown.has_outcome()
    }
}

/// The host's side: sends everyone who watches the next of the buttons that they lack.
pub fn feed<P: Playable>(host: &mut Host, game: &Rollback<P>) {
    let wanted = |member: &Member| Some((member.id, host.report_of(member.id)?.wanted_tick?));
    let watchers: Vec<_> =
        host.table.members.iter().filter(|member| !member.is_away).filter_map(wanted).collect();
    for (id, wanted_tick) in watchers {
        let buttons = game.confirmed_buttons(wanted_tick).unwrap_or_default();
        for (number, part) in
            buttons.chunks(TICKS_A_PACKET * game.shown.seats()).take(PACKETS_A_HEARTBEAT).enumerate()
        {
            let first_tick = wanted_tick + (number * TICKS_A_PACKET) as u64;
            host.send(&Packet::Buttons { deal: host.table.deal, first_tick, buttons: part.into() }, id);
        }
    }
}
