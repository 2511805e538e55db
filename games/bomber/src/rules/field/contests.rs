//! Whether a battle's round is decided.

use super::bomb::CHAIN_TURNS;
use super::state::Field;
use super::terms::Contest;
use crate::stages::MOST_SEATS;

/// The team that has won; `None` for a draw, or a loss to the Monsters.
pub type Winner = Option<u8>;

impl Field {
    /// Call after each turn of a battle. `None` while the round goes on.
    pub fn judge_contest(&mut self) -> Option<Winner> {
        let is_late = self.turns_left() == Some(0);
        match self.terms.contest {
            Contest::Last => self.last_standing(),
            Contest::Crown | Contest::Paint => {
                let points = self.team_points();
                let most = points.into_iter().max().unwrap_or(0);
                let is_won = self.terms.contest == Contest::Crown && most >= Contest::CROWN_TURNS.into();
                let mut leaders =
                    (0..).zip(points).filter(|(_, points)| *points == most).map(|(team, _)| team);
                (is_late || is_won).then(|| leaders.next().filter(|_| leaders.next().is_none()))
            }
            Contest::Waves if self.tally.wave > self.terms.waves => Some(Some(self.characters[0].team)),
            Contest::Waves => (is_late || self.characters.iter().all(|one| !one.is_alive())).then_some(None),
        }
    }

    /// On a battle's clock.
    pub fn turns_left(&self) -> Option<u32> {
        self.terms.turns.map(|turns| turns.saturating_sub(self.turn - self.tally.wave_began))
    }

    pub fn team_points(&self) -> [u32; MOST_SEATS] {
        let mut points = [0; MOST_SEATS];
        self.characters.iter().for_each(|one| points[usize::from(one.team)] += u32::from(one.points));
        points
    }

    /// Whether more than one team is alive.
    pub fn is_contested(&self) -> bool {
        let mut teams = self.characters.iter().filter(|one| one.is_alive()).map(|one| one.team);
        teams.next().is_some_and(|first| teams.any(|team| team != first))
    }

    fn last_standing(&mut self) -> Option<Winner> {
        let first = self.characters.iter().find(|one| one.is_alive()).map(|one| one.team);
        let is_contested = self.is_contested();
        if is_contested && !self.is_closed() {
            return None;
        }
        // The flames that burn may yet reach the last one standing. No new fire begins meanwhile.
        self.bombs.retain(|bomb| bomb.fuse <= CHAIN_TURNS);
        self.flights.clear();
        self.timers.clear();
        (self.explosions.is_empty() && self.bombs.is_empty()).then_some(first.filter(|_| !is_contested))
    }
}
