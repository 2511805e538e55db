//! This machine's seats in a match that everyone shares: their devices, their prompts and their input.

use std::collections::BTreeMap;

use kit::{Cue, Device, Input, Prompts};
use net::{Round, Seat};

use super::visit::OnlineGame;
use crate::app::services::Services;
use crate::driver::{Driver, Party, Player, StandIn};
use crate::input::{self, Devices};
use crate::screens::online::share_out;

#[derive(Default)]
pub(super) struct Seats {
    /// For which play has stood still.
    pub waited_ticks: u32,
    /// Whether a bot has played for someone.
    pub had_bot: bool,
    /// The host's autopilots, by seat.
    pilots: BTreeMap<usize, StandIn>,
}

impl Seats {
    /// One tick. With a menu open, the people here press nothing.
    pub fn play(&mut self, party: &mut Party, is_live: bool, services: &mut Services, local: OnlineGame) {
        let (own, info) = (own_seats(party), local.game.info());
        let devices = devices_by_seat(&own, info.seats, &services.devices);
        let device = |seat: usize| devices.get(seat).copied().flatten();
        let (cues, has_moved) = match &mut party.round {
            Round::Playing(game) => {
                let has_pilot =
                    |seat: &usize| game.seats.iter().any(|held| held.is_bot && held.seat == *seat);
                self.pilots.retain(|seat, _| has_pilot(seat));
                let cues = game.tick(|Seat { seat, is_bot, .. }, driver: &Driver| match is_bot {
                    true => {
                        let pilot = || StandIn::new(Player::Bot, driver.play(), seat, 0);
                        self.pilots.entry(seat).or_insert_with(pilot).input(driver.run(), &info)
                    }
                    false if is_live => services.devices.input(local.bindings, device(seat)),
                    false => Input::IDLE,
                });
                let has_moved = cues.is_some() && !game.is_waiting;
                (cues, has_moved)
            }
            Round::Watching(watching) => watching.tick().map_or((None, false), |cues| (Some(cues), true)),
            Round::Lobby | Round::Race(_) => return,
        };
        self.had_bot |= !self.pilots.is_empty();
        self.waited_ticks = if has_moved { 0 } else { self.waited_ticks + 1 };
        // A tap made while play stands still is kept for the tick that moves.
        if is_live && has_moved {
            services.devices.end_tick();
        }
        services.speaker.pause_music(false);
        services.speaker.follow(party.round.shown().and_then(|shown| shown.run().music()), 1.0);
        for cue in cues.into_iter().flatten() {
            match cue {
                Cue::Rumble { seat, strength, ticks } if own.contains(&seat) => {
                    services.devices.rumble(device(seat), strength, ticks);
                }
                cue => services.speaker.play(&cue),
            }
        }
    }
}

pub(super) fn prompts(party: &Party, devices: &Devices, local: OnlineGame) -> Prompts {
    let (own, seats) = (own_seats(party), local.game.info().seats);
    let prompts =
        input::prompts(devices, Some(local.bindings), &devices_by_seat(&own, seats, devices), local.text);
    only_for(&own, seats, prompts)
}

fn own_seats(party: &Party) -> Vec<usize> {
    let Round::Playing(game) = &party.round else { return Vec::new() };
    let is_own = |seat: &&Seat| Some(seat.member) == party.own_id() && !seat.is_bot;
    game.seats.iter().filter(is_own).map(|seat| seat.seat).collect()
}

/// The device in each of the game's seats; empty when one person here uses them all.
fn devices_by_seat(own: &[usize], seats: usize, devices: &Devices) -> Vec<Option<Device>> {
    let shared_out = share_out(devices, own.len());
    let device = |seat: usize| shared_out.get(own.iter().position(|own| *own == seat)?).copied();
    if own.len() > 1 { (0..seats).map(device).collect() } else { Vec::new() }
}

/// A seat at another machine has no keys here. Someone alone has the first seat's prompts, wherever they sit.
fn only_for(own: &[usize], seats: usize, prompts: Prompts) -> Prompts {
    let keys = |seat: usize| {
        let known = prompts.seats.get(if own.len() == 1 { 0 } else { seat });
        known.filter(|_| own.contains(&seat)).cloned().unwrap_or_default()
    };
    Prompts { seats: (0..seats).map(keys).collect(), ..prompts }
}

#[cfg(test)]
mod tests {
    use kit::Button;

    use super::*;

    #[test]
    fn only_the_seats_at_this_machine_have_keys() {
        let keys = |own: &[usize]| {
            let seats = ["Space", "J", "A"].map(|label| vec![(Button(0), label.to_owned())]).into();
            let seats = only_for(own, 3, Prompts { seats, ..Prompts::default() }).seats.into_iter();
            seats.map(|keys| keys.into_iter().map(|(_, label)| label).collect()).collect::<Vec<String>>()
        };
        assert_eq!(keys(&[1]), ["", "Space", ""]);
        assert_eq!(keys(&[1, 2]), ["", "J", "A"]);
    }
}
