//! What earns points, and what feeds the combo: shots on the table, and blocks on the field.

use kit::{Vec2, ticks};

use super::arena::Half;
use super::combo::{Combo, HITS_A_STEP};
use super::event::{Award, Deed, Event};
use super::game::Game;
use super::phase::Phase;
use crate::stages::{Capsule, PartKind, ShotKind};

/// From one block to the next, and from one shot to the next.
const COMBO_TICKS: [u32; 2] = [ticks(2.5), ticks(5.0)];
const DENT_POINTS: u32 = 10;
const CAPSULE_POINTS: u32 = 100;
const FEATURE_POINTS: u32 = 1000;
const HALF_POINTS: u32 = 2500;
const WOUND_POINTS: u32 = 3000;
const KILL_POINTS: u32 = 15_000;
const CURSE_MULTIPLIER: u32 = 2;
/// Smaller awards are counted, and not shown where they were won.
const LEAST_SHOWN_POINTS: u32 = 50;
/// Points are not shown from nearer than this beside or under a lane's letter, which they would rise over.
const LETTER_CLEARANCE_PIXELS: f32 = 64.0;

impl Game {
    fn clear_of_letters(&self, at: Vec2) -> Vec2 {
        let lanes = self.arena.layout.parts.iter().filter(|part| part.kind == PartKind::Rollover);
        let near = lanes.filter(|lane| (lane.at - at).abs().max_element() < LETTER_CLEARANCE_PIXELS);
        at.with_y(near.map(|lane| lane.at.y + LETTER_CLEARANCE_PIXELS).fold(at.y, f32::max))
    }

    pub(super) fn keep_score(&mut self, events: &mut Vec<Event>) {
        self.combo.ticks_left = self.combo.ticks_left.saturating_sub(1);
        if self.combo.ticks_left == 0 {
            self.combo.hits = 0;
        }
        let before = self.combo.multiplier();
        let mut shown: Vec<(Vec2, u32)> = Vec::new();
        for event in events.iter() {
            let Some((points, at)) = worth(event) else { continue };
            self.feed_combo(event);
            let points = self.less_for_repeats(event, points);
            let won = points * self.multiplier_of(event);
            self.score = self.score.saturating_add(won.into());
            match (shown.last_mut(), at) {
                (Some((place, sum)), Some(at)) if *place == at => *sum += won,
                (_, at) => shown.extend(at.filter(|_| points >= LEAST_SHOWN_POINTS).map(|at| (at, won))),
            }
        }
        events.extend(
            shown.into_iter().map(|(at, points)| Event::Scored { at: self.clear_of_letters(at), points }),
        );
        if self.combo.multiplier() > before {
            events.push(Event::ComboRose { multiplier: self.combo.multiplier() });
        }
    }

    /// The first shot of a combo only starts its clock, and the same shot twice running starts it over.
    fn feed_combo(&mut self, event: &Event) {
        let (hits, ticks_left) = match (self.arena.half, event) {
            (Half::Field, Event::BlockHit { .. }) => (1, COMBO_TICKS[0]),
            (_, Event::ShotMade { is_repeat: true, .. }) => {
                return self.combo = Combo { hits: 0, ticks_left: COMBO_TICKS[1] };
            }
            (_, Event::ShotMade { .. }) => {
                (if self.combo.ticks_left > 0 { HITS_A_STEP } else { 0 }, COMBO_TICKS[1])
            }
            _ => return,
        };
        self.combo = Combo { hits: self.combo.hits.saturating_add(hits), ticks_left };
    }

    fn less_for_repeats(&self, event: &Event, points: u32) -> u32 {
        let repeats = self.arena.features.repeats;
        match event {
            _ if self.arena.half == Half::Field => points,
            Event::ShotMade { .. } | Event::Awarded { award: Award::Step, .. } => {
                repeats.pay_for_shot(points)
            }
            Event::PartHit { .. } | Event::LanesLit | Event::TargetsDown => repeats.pay_for_switch(points),
            _ => points,
        }
    }

    fn multiplier_of(&self, event: &Event) -> u32 {
        match (self.arena.half, event) {
            (Half::Field, _) if self.arena.pickups.is_cursed() => CURSE_MULTIPLIER * self.combo.multiplier(),
            (Half::Field, _) | (_, Event::ShotMade { .. } | Event::Awarded { award: Award::Step, .. }) => {
                self.combo.multiplier()
            }
            (Half::Table, _) => 1,
        }
    }

    /// In the tick in which a ball or a half has ended.
    pub(super) fn pay_bonuses(&mut self, events: &[Event]) {
        if events.contains(&Event::BonusCounted) {
            self.score = self.score.saturating_add(self.arena.features.bonus.points());
        }
        if matches!(self.phase, Phase::Cleared | Phase::Warp { .. } | Phase::Rebuilding) {
            self.score = self.score.saturating_add(self.half_bonus());
        }
    }

    /// For clearing a half of this stage.
    pub fn half_bonus(&self) -> u64 {
        u64::from(HALF_POINTS) * (self.round as u64 + u64::from(self.laps) + 1)
    }
}

/// Its points, and where to show them.
pub(super) fn worth(event: &Event) -> Option<(u32, Option<Vec2>)> {
    Some(match *event {
        Event::BlockHit { material, at, broke: true } => (material.points(), Some(at)),
        Event::BlockHit { material, .. } if material.hits().is_some() => (DENT_POINTS, None),
        Event::PartHit { kind, at } => (part_points(kind), Some(at)),
        Event::PickupTaken { pickup: Capsule::Points, at } => (FEATURE_POINTS, Some(at)),
        Event::PickupTaken { .. } => (CAPSULE_POINTS, None),
        Event::LanesLit | Event::TargetsDown => (FEATURE_POINTS, None),
        Event::ShotMade { kind: ShotKind::Standup, at, .. } => (FEATURE_POINTS / 4, Some(at)),
        Event::ShotMade { at, .. } => (FEATURE_POINTS, Some(at)),
        Event::Awarded { award, at } => (award_points(award), Some(at)),
        Event::Virus { deed: Deed::Wounded, at } => (WOUND_POINTS, Some(at)),
        Event::Virus { deed: Deed::Died, at } => (KILL_POINTS, Some(at)),
        _ => return None,
    })
}

const fn award_points(award: Award) -> u32 {
    match award {
        Award::Step => 1500,
        Award::SkillShot | Award::Lock => 5000,
        Award::Mission(index) => 5000 * 3u32.pow(index as u32),
        Award::Jackpot => 15_000,
        Award::SuperJackpot => 50_000,
    }
}

const fn part_points(kind: PartKind) -> u32 {
    match kind {
        PartKind::Target => 150,
        PartKind::Spinner => 100,
        PartKind::Hole { .. } | PartKind::Lane | PartKind::Rollover | PartKind::Kicker => 40,
        PartKind::Bumper => 30,
        PartKind::Sling { .. } => 10,
        _ => 0,
    }
}
