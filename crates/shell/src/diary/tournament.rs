//! People at one machine take turns at one challenge from each game.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use kit::ticks;
use serde::{Deserialize, Serialize};

use super::trial::Showing;

pub(crate) const ENTRANTS: RangeInclusive<usize> = 2..=8;
pub(crate) const TURN_MINUTES: RangeInclusive<u32> = 1..=3;
const MINUTE_TICKS: u32 = ticks(60.0);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    /// In seconds from 1970, by UTC.
    pub began: i64,
    pub entrants: Vec<Entrant>,
    pub minutes: u32,
    pub rounds: Vec<Round>,
    /// In the order of play. One that has begun counts, however it ends.
    pub turns: Vec<Showing>,
    /// Whether its podium has been shown.
    #[serde(default)]
    pub is_celebrated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub name: String,
    /// Which of the hall's joysticks stands for them.
    pub look: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// Its id.
    pub game: String,
    /// Of its challenge.
    pub number: u32,
}

/// Where an entrant stands after the rounds that are over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// From 0. Those who are level share one.
    pub place: usize,
    pub tokens: usize,
}

impl Tournament {
    /// The round and the entrant; `None` once it is over. Each round is opened by another entrant, since those
    /// who come later have watched.
    pub fn next_turn(&self) -> Option<(usize, usize)> {
        let (count, round) = (self.entrants.len(), self.rounds_over());
        (round < self.rounds.len()).then(|| (round, (self.turns.len() + round) % count))
    }

    /// Whether a turn or the podium is still to come.
    pub fn is_going_on(&self) -> bool {
        !self.is_celebrated && !self.rounds.is_empty()
    }

    pub fn showing(&self, round: usize, entrant: usize) -> Option<Showing> {
        let count = self.entrants.len();
        self.turns.get(round * count + (entrant + count - round % count) % count).copied()
    }

    /// One for playing, and one for each entrant with fewer points. `None` until the round is over.
    pub fn tokens(&self, round: usize, entrant: usize) -> Option<usize> {
        let points = |entrant: usize| self.showing(round, entrant).map(|showing| showing.points);
        let beaten = (0..self.entrants.len()).filter(|other| points(*other) < points(entrant));
        (round < self.rounds_over()).then(|| 1 + beaten.count())
    }

    /// The leader first. Between equal tokens, more rounds won outright decide.
    pub fn standings(&self) -> Vec<Standing> {
        let count = self.entrants.len();
        let merit = |entrant: usize| {
            let tokens = (0..self.rounds.len()).filter_map(|round| self.tokens(round, entrant));
            (tokens.clone().sum::<usize>(), tokens.filter(|tokens| *tokens == count).count())
        };
        let merits: Vec<_> = (0..count).map(merit).collect();
        let standing = |entrant: usize| Standing {
            entrant,
            place: merits.iter().filter(|other| **other > merits[entrant]).count(),
            tokens: merits[entrant].0,
        };
        let mut standings: Vec<_> = (0..count).map(standing).collect();
        standings.sort_by_key(|standing| Reverse(merits[standing.entrant]));
        standings
    }

    /// If the last turn was the last of its round.
    pub fn round_just_ended(&self) -> Option<usize> {
        self.rounds_over().checked_sub(1).filter(|_| self.turns.len().is_multiple_of(self.entrants.len()))
    }

    /// Only the rounds that are over count.
    pub fn cut_short(&mut self) {
        self.rounds.truncate(self.rounds_over());
        self.turns.truncate(self.rounds.len() * self.entrants.len());
    }

    pub fn turn_ticks(&self) -> u32 {
        self.minutes * MINUTE_TICKS
    }

    /// In a join the greater stays.
    pub(super) fn lateness(&self) -> (i64, bool, bool, usize, Option<Showing>, u64) {
        (
            self.began,
            self.is_celebrated,
            self.next_turn().is_none(),
            self.turns.len(),
            self.turns.last().copied(),
            kit::state_hash(self),
        )
    }

    pub(super) fn is_possible(&self) -> bool {
        ENTRANTS.contains(&self.entrants.len())
            && TURN_MINUTES.contains(&self.minutes)
            && self.turns.len() <= self.rounds.len() * self.entrants.len()
    }

    fn rounds_over(&self) -> usize {
        self.turns.len() / self.entrants.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays it out, with the points that each round gives each entrant. Gives the order of play too.
    fn played(points: &[[u64; 3]]) -> (Tournament, Vec<usize>) {
        let entrants = vec![Entrant { name: "A".into(), look: 0 }; 3];
        let rounds = vec![Round { game: "toy".into(), number: 0 }; points.len()];
        let (mut tournament, mut order) = (
            Tournament { began: 0, entrants, minutes: 1, rounds, turns: Vec::new(), is_celebrated: false },
            Vec::new(),
        );
        while let Some((round, entrant)) = tournament.next_turn() {
            order.push(entrant);
            tournament.turns.push(Showing { points: points[round][entrant], ..Showing::default() });
        }
        (tournament, order)
    }

    fn table(tournament: &Tournament) -> Vec<(usize, usize, usize)> {
        tournament
            .standings()
            .iter()
            .map(|standing| (standing.entrant, standing.place, standing.tokens))
            .collect()
    }

    #[test]
    fn each_round_has_another_opener_and_pays_by_rank_whatever_the_game_scores() {
        let (tournament, order) = played(&[[900_000, 20, 10], [1, 3, 2], [1, 3, 2], [5, 6, 7]]);
        assert_eq!(order, [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]);
        assert_eq!(table(&tournament), [(1, 0, 10), (2, 1, 8), (0, 2, 6)]);
    }

    #[test]
    fn rounds_won_break_a_tie_and_those_who_are_still_level_share_a_place() {
        let (tournament, _) = played(&[[3, 2, 1], [1, 2, 3]]);
        assert_eq!(table(&tournament), [(0, 0, 4), (2, 0, 4), (1, 2, 4)]);
    }
}
