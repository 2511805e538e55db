//! What earns points, and what feeds the combo.

use kit::ticks;

use super::combo::Combo;
use super::event::Event;
use super::game::Game;
use super::phase::Phase;
use crate::stages::PartKind;

const COMBO_TICKS: u32 = ticks(2.5);
const DENT_POINTS: u32 = 10;
const FEATURE_POINTS: u32 = 1000;
const HALF_POINTS: u32 = 2500;
/// Smaller awards are counted, and not shown where they were won.
const LEAST_SHOWN_POINTS: u32 = 50;

impl Game {
    pub(super) fn keep_score(&mut self, events: &mut Vec<Event>) {
        self.combo.ticks_left = self.combo.ticks_left.saturating_sub(1);
        if self.combo.ticks_left == 0 {
            self.combo.hits = 0;
        }
        if matches!(self.phase, Phase::Cleared | Phase::Warp { .. }) && self.phase_age == 0 {
            self.score = self.score.saturating_add(self.half_bonus());
        }
        let before = self.combo.multiplier();
        for index in 0..events.len() {
            let (points, at) = match events[index] {
                Event::BlockHit { material, at, broke } if material.hits().is_some() => {
                    self.combo = Combo { hits: self.combo.hits.saturating_add(1), ticks_left: COMBO_TICKS };
                    (if broke { material.points() } else { DENT_POINTS }, broke.then_some(at))
                }
                Event::PartHit { kind, at } => (part_points(kind), Some(at)),
                Event::PickupTaken { .. } => (100, None),
                Event::LanesLit | Event::TargetsDown => (FEATURE_POINTS, None),
                _ => continue,
            };
            let won = points * self.combo.multiplier();
            self.score = self.score.saturating_add(won.into());
            events.extend(
                at.filter(|_| points >= LEAST_SHOWN_POINTS).map(|at| Event::Scored { at, points: won }),
            );
        }
        if self.combo.multiplier() > before {
            events.push(Event::ComboRose { multiplier: self.combo.multiplier() });
        }
    }

    /// For clearing a half of this stage.
    pub fn half_bonus(&self) -> u64 {
        u64::from(HALF_POINTS) * (self.round as u64 + 1)
    }
}

const fn part_points(kind: PartKind) -> u32 {
    match kind {
        PartKind::Hole { .. } => 500,
        PartKind::Target => 150,
        PartKind::Spinner | PartKind::Rollover => 100,
        PartKind::Lane | PartKind::Kicker => 40,
        PartKind::Bumper => 30,
        PartKind::Sling { .. } => 10,
        PartKind::Post | PartKind::Well | PartKind::Wind { .. } => 0,
    }
}
