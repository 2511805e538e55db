//! The lobby as the host tells it to everyone.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub const HOST: u8 = 0;
/// Machines in one lobby, with those that watch.
pub const MOST_MEMBERS: usize = 12;
pub const LONGEST_NAME_LETTERS: usize = 12;
const MOST_PEOPLE_AT_A_MACHINE: u8 = 7;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    /// The game's id.
    pub game: String,
    /// The host first.
    pub members: Vec<Member>,
    /// Counts up with each change of rules, each match and each change of seats.
    pub deal: u32,
    /// Counts up with each match.
    pub match_number: u32,
    pub is_playing: bool,
    pub is_locked: bool,
    /// Of a race that someone has finished.
    pub seconds_left: Option<u8>,
}

/// One machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: u8,
    pub name: String,
    pub people: u8,
    /// No two members have the same.
    pub character: u8,
    pub team: Option<u8>,
    pub is_ready: bool,
    /// It has not been heard from for a while, and its place is kept.
    pub is_away: bool,
    pub ping_ms: u16,
    /// In the present race, or in the last one.
    pub progress: Option<RaceProgress>,
    /// The server's number for it, by which the others write to it.
    pub peer: Option<room::Peer>,
}

/// What the people at one machine have chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wishes {
    pub name: String,
    pub people: u8,
    pub character: Option<u8>,
    pub team: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceProgress {
    pub percent: u8,
    /// The furthest of all tries.
    pub best_percent: u8,
    pub score: u32,
    /// Of all tries together.
    pub ticks: u32,
    pub is_finished: bool,
    pub has_given_up: bool,
}

impl RaceProgress {
    pub fn is_over(self) -> bool {
        self.is_finished || self.has_given_up
    }

    /// The lower, the better: the quickest finisher, then the furthest of the rest, and in a tie the score.
    pub fn rank(self) -> impl Ord {
        let ticks = if self.is_finished { self.ticks } else { u32::MAX };
        (ticks, Reverse(self.best_percent), Reverse(self.score))
    }
}

impl Table {
    pub fn member(&self, id: u8) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn is_present(&self, id: u8) -> bool {
        self.member(id).is_some_and(|member| !member.is_away)
    }

    /// Those who race or last raced, the best first.
    pub fn standings(&self) -> Vec<(&Member, RaceProgress)> {
        let mut racers: Vec<_> =
            self.members.iter().filter_map(|member| Some((member, member.progress?))).collect();
        racers.sort_by_key(|(_, progress)| progress.rank());
        racers
    }

    /// Lists these members, and grants their wishes as far as they agree with one another.
    pub(crate) fn list(&mut self, entries: Vec<(Member, &Wishes)>) {
        let mut held: Vec<_> =
            entries.iter().map(|(member, _)| Some(self.member(member.id)?.character)).collect();
        self.members.clear();
        for (place, (member, wishes)) in entries.into_iter().enumerate() {
            let is_free = |character: &u8| !held.contains(&Some(*character));
            let character =
                wishes.character.filter(is_free).or(held[place]).or_else(|| (0..u8::MAX).find(is_free));
            held[place] = character;
            self.members.push(Member {
                name: self.unlike_the_others(tidy_name(&wishes.name), member.id),
                people: wishes.people.clamp(1, MOST_PEOPLE_AT_A_MACHINE),
                character: character.unwrap_or_default(),
                team: wishes.team,
                ..member
            });
        }
    }

    /// Makes a table from another machine safe to show.
    pub(crate) fn tidy(&mut self) {
        self.game = tidy_name(&self.game);
        self.members.truncate(MOST_MEMBERS);
        self.members.iter_mut().for_each(|member| member.name = tidy_name(&member.name));
    }

    /// Everyone who has not typed a name has the same one. A number goes by the id, so it stays when others leave.
    fn unlike_the_others(&self, name: String, id: u8) -> String {
        if self.members.iter().all(|other| other.name != name) && !name.is_empty() {
            return name;
        }
        let number = format!(" {}", u16::from(id) + 1);
        tidy_name(&(name.chars().take(LONGEST_NAME_LETTERS - number.len()).collect::<String>() + &number))
    }
}

/// Letters, digits and plain punctuation only, so that a name cannot reorder or hide other text.
pub fn tidy_name(name: &str) -> String {
    let is_plain = |letter: &char| letter.is_alphanumeric() || letter.is_ascii_graphic() || *letter == ' ';
    name.trim_start().chars().filter(is_plain).take(LONGEST_NAME_LETTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_and_plain() {
        assert_eq!(tidy_name("  João\n\u{202e}{ $x } and so on"), "João{ $x } a");
    }

    #[test]
    fn a_character_stays_with_whoever_had_it_first() {
        let mut table = Table::default();
        let mut granted = |wanted: [Option<u8>; 3]| {
            let wishes = wanted.map(|character| Wishes { character, ..Wishes::default() });
            table.list((0..).map(|id| Member { id, ..Member::default() }).zip(&wishes).collect());
            table.members.iter().map(|member| member.character).collect::<Vec<_>>()
        };
        assert_eq!(granted([None, Some(5), Some(5)]), [0, 5, 1]);
        assert_eq!(granted([Some(5), Some(5), Some(7)]), [0, 5, 7]);
    }

    #[test]
    fn finishers_rank_by_time_and_then_score_and_the_rest_by_distance() {
        let finished = |ticks, score| RaceProgress {
            ticks,
            score,
            best_percent: 100,
            is_finished: true,
            ..<_>::default()
        };
        let fell = |best_percent| RaceProgress { best_percent, ..RaceProgress::default() };
        let order = [finished(50, 0), finished(60, 9), finished(60, 8), fell(90), fell(10)];
        assert!(order.windows(2).all(|pair| pair[0].rank() < pair[1].rank()));
    }
}
