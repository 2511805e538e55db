//! Points, and what the chain earns.

use kit::{Vec2, ticks};

use super::capsule::Capsule;
use super::chain::Prize;
use super::enemy::Enemy;
use super::game::Arcade;
use super::squad::Post;
use super::upgrade::Upgrade;
use crate::rules::event::{Event, Feat};
use crate::stages::{FEVER_SQUADS, Kind, Weapon};

const DIVER_MULTIPLIER: u32 = 3;
/// The fewest enemies that make a column and a row, and the points for each of them.
const COLUMN: (usize, u32) = (3, 50);
const ROW: (usize, u32) = (5, 40);
/// More than any row has.
const KILLS_REMEMBERED: usize = 16;
const FEVER_TICKS: u32 = ticks(5.0);
const FURNACE_TICKS: u32 = ticks(8.0);

impl Arcade {
    /// Gives what it came to.
    pub(super) fn earn(&mut self, points: u32) -> u32 {
        let points = points * self.chain.multiplier();
        self.field.add_points(points);
        points
    }

    /// For what comes without end. It pays nothing past the stage's par, so that no stage can be milked.
    pub(super) fn earn_in_time(&mut self, points: u32) -> u32 {
        self.earn(if self.tally.is_past_par(self.plan()) { 0 } else { points })
    }

    pub(super) fn show_points(&mut self, points: u32, at: Vec2) {
        if points > 0 {
            self.field.tell(Event::Scored { points, at });
        }
    }

    pub(super) fn score_kill(&mut self, enemy: &Enemy, was_aimed_at: bool) {
        let (kind, at) = (enemy.shape(), enemy.motion.at);
        // A boss's brood, and saucers, are no part of any set.
        let is_linkable = self.boss.is_none() && kind != Kind::Saucer;
        if is_linkable && was_aimed_at && enemy.is_in_formation() && !self.chain.takes(kind) {
            self.break_chain(at);
        }
        let worth = enemy.kind.points() * if enemy.is_attacking() { DIVER_MULTIPLIER } else { 1 };
        let is_endless = self.boss.is_some() && kind != Kind::Saucer;
        let points = if is_endless { self.earn_in_time(worth) } else { self.earn(worth) };
        if enemy.is_attacking() && points > 0 {
            self.field.tell(Event::Achieved { feat: Feat::Diver, points, at });
        }
        self.field.tell(Event::EnemyKilled {
            kind,
            points: if enemy.is_attacking() { 0 } else { points },
            at,
        });
        if let Some(post) = enemy.post.filter(|_| is_linkable) {
            self.score_lines(post, at);
        }
        let may_begin_a_set = enemy.is_in_formation() && self.chain.takes(kind);
        if is_linkable && (may_begin_a_set || self.chain.kind == Some(kind)) {
            self.link(Some(kind), at);
        }
        self.release_kind();
    }

    /// A column or a row pays if all of it was shot with no other kill in between.
    fn score_lines(&mut self, post: Post, at: Vec2) {
        self.kills.drain(..self.kills.len().saturating_sub(KILLS_REMEMBERED));
        self.kills.push(post);
        for (feat, (fewest, each)) in [(Feat::Column, COLUMN), (Feat::Row, ROW)] {
            let line_of = |post: Post| if feat == Feat::Row { post.row } else { post.column };
            let squad = &self.fleet.squads[post.squad];
            let is_in_line = |other: Post| other.squad == post.squad && line_of(other) == line_of(post);
            let line = || squad.roll.iter().map(|(post, _)| *post).filter(|&other| is_in_line(other));
            let streak = self.kills.iter().rev().take_while(|&&other| is_in_line(other)).count();
            let length = line().count();
            let is_whole =
                length >= fewest && streak >= length && !line().any(|post| self.fleet.is_held(post));
            if is_whole && (feat == Feat::Row || squad.is_grid()) {
                let points = self.earn(each * length as u32);
                self.field.tell(Event::Achieved { feat, points, at });
            }
        }
    }

    /// When none is left of the kind that the set wants, any kind may go on with it.
    pub(super) fn release_kind(&mut self) {
        let is_left = |kind| self.fleet.enemies.iter().any(|enemy| enemy.shape() == kind);
        self.chain.kind = self.chain.kind.filter(|&kind| is_left(kind));
    }

    /// `None` goes with any kind.
    pub(super) fn link(&mut self, kind: Option<Kind>, at: Vec2) {
        if self.chain.fever > 0 {
            return;
        }
        let kind = kind.or(self.chain.kind);
        if !self.chain.link(kind) {
            return self.field.tell(Event::Linked { links: self.chain.links, x: at.x });
        }
        self.tally.most_sets = self.tally.most_sets.max(self.chain.sets);
        self.field.tell(Event::SetMade { multiplier: self.chain.multiplier(), at });
        match Prize::for_sets(self.chain.sets) {
            Some(Prize::Weapon) if self.lent_weapon().is_none() => {
                let any = || Weapon::ALL[self.chain.sets as usize / 2 % Weapon::ALL.len()];
                self.capsules.push(Capsule::new(kind.map_or_else(any, Kind::weapon), at));
            }
            Some(Prize::Fever) => self.begin_fever(),
            _ => {}
        }
    }

    pub(super) fn break_chain(&mut self, at: Vec2) {
        if self.chain.fever > 0 {
            return;
        }
        // Losing a link or two of a first set is not worth an alarm.
        if self.chain.sets > 0 {
            self.field.tell(Event::ChainBroken { at });
        }
        self.chain.fall_back_to(if self.has(Upgrade::Anchor) {
            self.chain.sets.saturating_sub(1)
        } else {
            0
        });
    }

    pub fn fever_ticks(&self) -> u32 {
        if self.has(Upgrade::Furnace) { FURNACE_TICKS } else { FEVER_TICKS }
    }

    fn begin_fever(&mut self) {
        self.chain.fever = self.fever_ticks();
        if self.has(Upgrade::Furnace) {
            self.field.dispel_enemy_shots();
        }
        if !self.tally.is_past_par(self.plan()) {
            FEVER_SQUADS.iter().for_each(|squad| self.fleet.launch(squad));
        }
        self.field.tell(Event::FeverBegan);
    }

    pub(super) fn cool_fever(&mut self) {
        if self.chain.fever == 1 {
            self.field.tell(Event::PowerEnded);
        }
        self.chain.fever = self.chain.fever.saturating_sub(1);
    }
}
