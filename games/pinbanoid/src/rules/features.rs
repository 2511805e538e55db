//! What a player has earned on the table: missions, locks, jackpots, the final mode and the bonus.

use serde::{Deserialize, Serialize};

use super::repeats::Repeats;
use crate::stages::{Layout, Mission, Set, ShotKind};

/// For each shot, block and mission of a ball.
const BONUS_POINTS: [u64; 3] = [200, 50, 2000];
pub const HIGHEST_BONUS_MULTIPLIER: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features {
    /// They come round again after the final mode.
    pub missions_done: u16,
    /// The steps made of the present mission.
    pub made: Set,
    /// Those that were ever made, though it started over since.
    #[serde(default)]
    pub(super) ever_made: Set,
    /// Until it starts over; 0 while no clock runs.
    pub mission_ticks: u32,
    pub locks_lit: u8,
    /// In multiball, the shots whose jackpots are yet to be taken. With none left, the lock pays more.
    pub jackpots: Option<Set>,
    pub final_ticks: u32,
    /// Counts the charges, which move the antivirus from shot to shot.
    pub(super) charges: u8,
    /// For how long the ball from the plunger can still make the skill shot.
    pub skill_ticks: u32,
    #[serde(default)]
    pub(super) repeats: Repeats,
    pub bonus: Bonus,
}

/// Counted at the end of each ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub shots: u16,
    pub blocks: u16,
    pub missions: u16,
    /// How often the lettered lanes were all lit.
    pub(super) raises: u8,
}

impl Bonus {
    pub fn multiplier(self) -> u8 {
        self.raises.saturating_add(1).min(HIGHEST_BONUS_MULTIPLIER)
    }

    pub fn points(self) -> u64 {
        let counts = [self.shots, self.blocks, self.missions].map(u64::from);
        counts.iter().zip(BONUS_POINTS).map(|(count, each)| count * each).sum::<u64>()
            * u64::from(self.multiplier())
    }
}

impl Features {
    /// The present mission and its place among the table's; `None` in the final mode.
    pub fn mission<'a>(&self, table: &'a Layout) -> Option<(usize, &'a Mission)> {
        let index = usize::from(self.missions_done).checked_rem(table.missions.len())?;
        (self.final_ticks == 0).then(|| (index, &table.missions[index]))
    }

    /// The shots that would make a step of the mission.
    pub fn mission_shots(&self, table: &Layout) -> Set {
        let Some((_, mission)) = self.mission(table) else { return Set::EMPTY };
        mission.open_steps(self.made).flat_map(|step| mission.steps[step].iter()).collect()
    }

    /// The shot that charges the antivirus.
    pub fn antivirus_shot(&self, table: &Layout) -> Option<usize> {
        let flowing = table.shots_that(ShotKind::flows);
        flowing.iter().nth(usize::from(self.charges).checked_rem(flowing.count())?)
    }

    /// The shots that pay a jackpot.
    pub fn jackpot_shots(&self, table: &Layout) -> Set {
        match self.jackpots {
            _ if self.final_ticks > 0 => table.shots_that(ShotKind::is_aimed),
            Some(Set::EMPTY) => table.shots_that(|kind| kind == ShotKind::Lock),
            jackpots => jackpots.unwrap_or_default(),
        }
    }
}
