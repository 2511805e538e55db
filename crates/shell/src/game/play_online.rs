//! A run as a lobby, a shared match or a race asks about it.

use kit::{Cabinet, Person, Text};

use super::play::{Play, PlayOf, PlayOnline};

const MOST_RACERS: usize = 8;

impl<C: Cabinet> PlayOnline for PlayOf<C> {
    fn for_lobby(&self, seed: u64) -> Option<Box<dyn Play>> {
        let setup = match C::EXTRAS.race {
            Some(race) => race.course(&self.setup)?,
            None => C::EXTRAS.online.map(|_| C::Setup::clone(&self.setup))?,
        };
        Some(Self::begin(&self.lasting, setup, seed))
    }

    fn seats(&self) -> usize {
        C::INFO.seats
    }

    fn is_race(&self) -> bool {
        C::EXTRAS.race.is_some()
    }

    fn places(&self) -> usize {
        C::EXTRAS.online.map_or(MOST_RACERS, |online| online.places(&self.setup))
    }

    fn seat_people(&self, people: &[Person], seed: u64) -> Option<Box<dyn Play>> {
        let Some(online) = C::EXTRAS.online else { return self.for_lobby(seed) };
        Some(Self::begin(&self.lasting, online.seat_people(&self.setup, people)?, seed))
    }

    fn can_seat(&self, people: &[Person]) -> bool {
        C::EXTRAS.online.is_none_or(|online| online.seat_people(&self.setup, people).is_some())
    }

    fn summary(&self, text: &Text) -> String {
        match C::EXTRAS.race {
            Some(race) => format!("{}\n{}", self.place(text), race.rules(&self.setup, text)),
            None => C::EXTRAS.online.map(|online| online.summary(&self.setup, text)).unwrap_or_default(),
        }
    }

    fn teams(&self) -> Vec<u8> {
        C::EXTRAS.online.map(|online| online.teams(&self.setup)).unwrap_or_default()
    }

    fn pays_host(&self) -> bool {
        C::EXTRAS.online.is_some_and(|online| online.pays_host(&self.setup))
    }

    fn hand_to_bot(&mut self, seat: usize) -> bool {
        C::EXTRAS.online.is_some_and(|online| online.hand_to_bot(&mut self.run, seat))
    }

    fn hand_to_person(&mut self, seat: usize, name: &str) {
        C::EXTRAS.online.inspect(|online| online.hand_to_person(&mut self.run, seat, name));
    }

    fn open_seats(&self) -> Vec<usize> {
        C::EXTRAS.online.map(|online| online.open_seats(&self.run)).unwrap_or_default()
    }

    fn share_done(&self) -> Option<f32> {
        C::EXTRAS.race?.share_done(&self.run)
    }
}
