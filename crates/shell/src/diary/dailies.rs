//! A player's results in the daily challenges, and their streak.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::trial::Showing;
use crate::game::Day;

/// By day, and then by the game's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dailies(BTreeMap<Day, BTreeMap<String, DayResult>>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DayResult {
    /// With the second at which it began. Only a try on the day itself can be the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<(i64, Showing)>,
    /// The most points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<u64>,
}

impl DayResult {
    pub fn of_first_try(began: i64, showing: Showing) -> Self {
        Self { first: Some((began, showing)), practice: None }
    }

    pub fn of_practice(showing: Showing) -> Self {
        Self { first: None, practice: Some(showing.points) }
    }

    pub fn first_try(self) -> Option<Showing> {
        self.first.map(|(_, showing)| showing)
    }
}

impl Dailies {
    pub fn result(&self, day: Day, game: &str) -> DayResult {
        self.0.get(&day).and_then(|games| games.get(game)).copied().unwrap_or_default()
    }

    /// Of two first tries, as on two devices, the one that began earlier counts.
    pub fn enter(&mut self, day: Day, game: &str, result: DayResult) {
        let known = self.0.entry(day).or_default().entry(game.to_owned()).or_default();
        known.first = known
            .first
            .into_iter()
            .chain(result.first)
            .min_by_key(|(began, showing)| (*began, Reverse(*showing)));
        known.practice = known.practice.max(result.practice);
    }

    /// Each with its game.
    pub fn first_tries(&self) -> impl Iterator<Item = (&str, Showing)> {
        self.0.values().flatten().filter_map(|(game, result)| Some((game.as_str(), result.first_try()?)))
    }

    pub fn was_played(&self, day: Day) -> bool {
        self.0.get(&day).is_some_and(|games| games.values().any(|result| result.first.is_some()))
    }

    /// The days in a row, up to `day`, with a first try in any game. `day` itself may still be to come.
    pub fn streak(&self, day: Day) -> usize {
        let last = if self.was_played(day) { day } else { day.later(-1) };
        let played = self.0.range(..=last).rev().map(|(day, _)| *day).filter(|day| self.was_played(*day));
        played.zip(0..).take_while(|(day, back)| day.number() + back == last.number()).count()
    }

    pub fn longest_streak(&self) -> usize {
        let played: Vec<_> =
            self.0.keys().filter(|day| self.was_played(**day)).map(|day| day.number()).collect();
        played.chunk_by(|day, next| day + 1 == *next).map(<[u64]>::len).max().unwrap_or(0)
    }

    pub(super) fn join(&mut self, other: &Self) {
        for (day, games) in &other.0 {
            games.iter().for_each(|(game, result)| self.enter(*day, game, *result));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i64) -> Day {
        Day::default().later(number)
    }

    fn tried(began: i64, ticks: u32, points: u64) -> DayResult {
        DayResult::of_first_try(began, Showing { ticks, points, is_won: false })
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_with_a_day_of_only_practice() {
        let mut dailies = Dailies::default();
        [1, 2, 3, 4, 7, 8].into_iter().for_each(|number| dailies.enter(day(number), "toy", tried(0, 1, 0)));
        dailies.enter(day(6), "toy", DayResult::of_practice(Showing::default()));
        assert_eq!([4, 8, 9, 10].map(|number| dailies.streak(day(number))), [4, 2, 2, 0]);
        assert_eq!(dailies.longest_streak(), 4);
    }

    #[test]
    fn a_join_keeps_the_end_of_the_earliest_try_in_any_order() {
        let mut results = [tried(100, 60, 5), tried(100, 900, 40), tried(500, 2000, 999)];
        for _ in 0..results.len() {
            results.rotate_left(1);
            let mut dailies = Dailies::default();
            results.into_iter().for_each(|result| dailies.enter(day(1), "toy", result));
            assert_eq!(dailies.result(day(1), "toy"), tried(100, 900, 40));
        }
    }
}
