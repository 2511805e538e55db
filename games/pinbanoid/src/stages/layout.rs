//! All that a map puts in one half.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::block::{Block, Drift};
use super::form::Lair;
use super::housing::Housing;
use super::measures::{FIELD_SIZE, is_in_range};
use super::mission::{MISSIONS, MOST_STEPS, Mission};
use super::mount::Mount;
use super::part::{Part, PartKind};
use super::ramp::Ramp;
use super::shape::Shape;
use super::shot::{MOST_SHOTS, Set, Shot, ShotKind};
use super::walls::{WALL_RADIUS, Wall, WallKind};

/// One half of a stage. A field has no flippers, plunger or exit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub walls: Vec<Wall>,
    pub parts: Vec<Part>,
    pub blocks: Vec<Block>,
    pub drifts: Vec<Drift>,
    /// The lowest come first.
    pub flippers: Vec<Mount>,
    pub plunger: Vec2,
    pub exit: Vec2,
    pub ramps: Vec<Ramp>,
    pub housings: Vec<Housing>,
    /// The corners of each walled island that wears a plastic.
    pub plastics: Vec<Vec<Vec2>>,
    pub shots: Vec<Shot>,
    pub missions: Vec<Mission>,
    pub lair: Option<Lair>,
    /// How long the ball save lasts.
    pub save_ticks: u32,
    /// Of the broken blocks that drop a capsule by chance.
    pub drop_percent: u32,
    /// No curse is among those capsules.
    pub is_kind: bool,
}

impl Layout {
    pub fn is_possible(&self) -> bool {
        let in_walls = self.walls.iter().flat_map(|wall| match wall.shape {
            Shape::Segment([from, to]) => [from, to, from, to],
            // A very gentle curve has its centre far away.
            Shape::Arc { centre, radius, ends: [from, to] } => {
                [from, to, centre / 1e3, Vec2::X * radius / 1e3]
            }
        });
        let in_parts = self.parts.iter().flat_map(|part| {
            let own = match part.kind {
                PartKind::Sling { back: own }
                | PartKind::Hole { eject: own, .. }
                | PartKind::Lock { eject: own } => own,
                PartKind::Wind { towards } => towards,
                _ => Vec2::ZERO,
            };
            [part.at, part.span, Vec2::X * part.radius, own]
        });
        let in_drifts =
            self.drifts.iter().flat_map(|drift| [vec2(drift.sway, drift.bob), drift.hub.unwrap_or_default()]);
        let in_flippers = self.flippers.iter().flat_map(|mount| [mount.pivot, Vec2::X * mount.rest_radians]);
        let mut all =
            in_walls.chain(in_parts).chain(in_drifts).chain(in_flippers).chain([self.plunger, self.exit]);
        all.all(is_in_range) && self.blocks.iter().all(Block::is_possible) && self.has_possible_shots()
    }

    fn has_possible_shots(&self) -> bool {
        let in_housings = self.housings.iter().flat_map(|housing| housing.lips());
        let in_lair = self.lair.iter().flat_map(|lair| [lair.at, lair.reach]);
        let in_plastics = self.plastics.iter().flatten().copied();
        in_housings
            .chain(in_plastics)
            .chain(in_lair)
            .chain(self.shots.iter().map(|shot| shot.mouth))
            .all(is_in_range)
            && self.ramps.iter().all(Ramp::is_possible)
            && self.shots.len() <= MOST_SHOTS
            && self.missions.len() <= MISSIONS
            && self.missions.iter().all(|mission| (1..=MOST_STEPS).contains(&mission.steps.len()))
    }

    /// The paddle's field, with nothing in it but its three walls.
    pub fn empty_field() -> Self {
        let (least, most) = (-WALL_RADIUS, FIELD_SIZE.x + WALL_RADIUS);
        let wall = |kind, from, to| Wall { kind, shape: Shape::Segment([from, to]) };
        let side = |x| wall(WallKind::Rail, vec2(x, least), vec2(x, 2.0 * FIELD_SIZE.y));
        let ceiling = wall(WallKind::Ceiling, vec2(least, least), vec2(most, least));
        Self { walls: vec![side(least), side(most), ceiling], ..Self::default() }
    }

    pub fn shots_that(&self, fit: impl Fn(ShotKind) -> bool) -> Set {
        (0..self.shots.len()).filter(|index| fit(self.shots[*index].kind)).collect()
    }

    pub fn breakable_blocks(&self) -> usize {
        self.blocks.iter().filter(|block| block.must_be_cleared()).count()
    }

    pub fn has_a_goal(&self) -> bool {
        self.lair.is_some() || self.blocks.iter().any(Block::must_be_cleared)
    }

    /// Midway between the two lowest flippers.
    pub fn mouth(&self) -> Vec2 {
        let lowest = &self.flippers[..self.flippers.len().min(2)];
        lowest.iter().map(|mount| mount.pivot).sum::<Vec2>() / lowest.len().max(1) as f32
    }

    /// The flipper that has the best shot at `target`: an upper one that can reach it, or else the lower one
    /// on its far side.
    pub fn flipper_for(&self, target: Vec2) -> Option<&Mount> {
        let (lower, upper) = self.flippers.split_at(self.flippers.len().min(2));
        let across = |mount: &&Mount| (mount.pivot.x - target.x).abs() as u32;
        let near = upper.iter().filter(|mount| mount.can_shoot_at(target)).max_by_key(across);
        near.or_else(|| lower.iter().filter(|mount| mount.pivot.y > target.y).max_by_key(across))
    }

    /// Where to shoot to leave: the middle of the door, or the exit itself if it has none.
    pub fn doorway(&self) -> Vec2 {
        let door = self.walls.iter().find(|wall| wall.kind == WallKind::Door);
        door.map_or(self.exit, |door| door.shape.middle())
    }
}
