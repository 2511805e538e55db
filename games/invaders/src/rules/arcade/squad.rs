//! A squad: where each of its posts is, as it flies in, drills and sinks.

use kit::{TICKS_PER_SECOND, Vec2, sway, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::paths::{entering, mirrored, pass_seconds, passing, round};
use crate::rules::geometry::{FIELD_WIDTH, LANE_WIDTH, Motion, ROW_HEIGHT};
use crate::stages::plan::{Drill, Entry, Route, SquadPlan};
use crate::stages::{Kind, per_second};

const TOP_Y: f32 = 112.0;
/// How near a wall the centre of an enemy comes.
const WALL_MARGIN: f32 = 36.0;
const ENTRY_SECONDS: f32 = 2.0;
/// From the first one's setting out to the last one's.
const STAGGER_SECONDS: f32 = 1.3;
const SINK_SPEED: f32 = per_second(4.0);
const RETREAT_SPEED: f32 = per_second(480.0);
/// With the squad whole, and with one left.
const MARCH_SPEEDS: (f32, f32) = (per_second(55.0), per_second(130.0));
const MARCH_STEP_PIXELS: f32 = 14.0;
const MARCH_STEP_SPEED: f32 = per_second(120.0);
/// No squad sinks further than this, in pixels, whoever is left in it.
const MOST_SINKING: f32 = 500.0;
const MOST_REVIVALS: u8 = 6;

/// A place in a squad. Rows count downwards or, in a wheel, inwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub squad: usize,
    pub row: u8,
    pub column: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    entry: Entry,
    pub(super) drill: Drill,
    /// How many posts each row has, empty ones too.
    widths: Vec<u8>,
    /// From the usual place, in pixels.
    shift: Vec2,
    /// Ticks until it sets out, and since.
    delay: u32,
    age: u32,
    /// How far it has marched and sunk.
    moved: Vec2,
    /// 1 to the right, -1 to the left.
    heading: f32,
    /// How far it can march before one of it is at the wall.
    pub(super) room: f32,
    /// Pixels that it has yet to step down.
    step_down: f32,
    pub(super) is_retreating: bool,
    /// Who it began with.
    pub(super) roll: Vec<(Post, Kind)>,
    /// How many more a queen can bring back.
    pub(super) revivals: u8,
}

impl Squad {
    /// `index` is its place among the stage's squads.
    pub(super) fn new(plan: &SquadPlan, index: usize) -> Self {
        let rows = || plan.rows.split(' ');
        let mut roll = Vec::new();
        for (row, letters) in (0..).zip(rows()) {
            for (column, letter) in (0..).zip(letters.chars()) {
                roll.extend(Kind::from_letter(letter).map(|kind| (Post { squad: index, row, column }, kind)));
            }
        }
        Self {
            entry: plan.entry,
            drill: plan.drill,
            widths: rows().map(|row| row.len() as u8).collect(),
            shift: vec2(plan.shift.0 * LANE_WIDTH, plan.shift.1 * ROW_HEIGHT),
            delay: ticks(plan.delay),
            age: 0,
            moved: Vec2::ZERO,
            heading: if plan.entry == Entry::Right { -1.0 } else { 1.0 },
            room: FIELD_WIDTH,
            step_down: 0.0,
            is_retreating: false,
            roll,
            revivals: MOST_REVIVALS,
        }
    }

    pub(super) const fn is_passing(&self) -> bool {
        matches!(self.drill, Drill::Pass(_))
    }

    /// Whether it has columns and rows that can be seen as such.
    pub(super) const fn is_grid(&self) -> bool {
        !matches!(self.drill, Drill::Wheel | Drill::Eight)
    }

    /// `living` are the posts that are still held. It sinks only while `is_pressing`. Says whether it turned at a wall.
    pub(super) fn advance(&mut self, living: impl Iterator<Item = Post>, is_pressing: bool) -> bool {
        if self.delay > 0 {
            self.delay -= 1;
            return false;
        }
        self.age = self.age.saturating_add(1);
        if self.is_retreating {
            self.moved.y = (self.moved.y - RETREAT_SPEED).max(0.0);
            self.is_retreating = self.moved.y > 0.0;
        } else if is_pressing && !self.is_passing() && self.seconds() > ENTRY_SECONDS + STAGGER_SECONDS {
            if self.drill == Drill::March {
                return self.march(living);
            }
            self.moved.y = (self.moved.y + SINK_SPEED).min(MOST_SINKING);
        }
        false
    }

    fn march(&mut self, living: impl Iterator<Item = Post>) -> bool {
        let step = self.step_down.min(MARCH_STEP_SPEED);
        (self.moved.y, self.step_down) = ((self.moved.y + step).min(MOST_SINKING), self.step_down - step);
        let (left, right) = self.walls();
        let wall = if self.heading > 0.0 { right } else { left };
        let rooms = living.map(|post| (wall - self.place(post).x) * self.heading);
        let (count, room) = rooms.fold((0, FIELD_WIDTH), |(count, least), room| (count + 1, room.min(least)));
        if count == 0 {
            return false;
        }
        let dead = 1.0 - count as f32 / self.roll.len().max(1) as f32;
        let speed = MARCH_SPEEDS.0 + (MARCH_SPEEDS.1 - MARCH_SPEEDS.0) * dead * dead;
        self.moved.x += speed.min(room.max(0.0)) * self.heading;
        self.room = if room <= speed { FIELD_WIDTH } else { room - speed };
        if room <= speed {
            (self.heading, self.step_down) = (-self.heading, MARCH_STEP_PIXELS);
        }
        room <= speed
    }

    /// A squad that stands to one side keeps to its half of the field.
    fn walls(&self) -> (f32, f32) {
        let middle = FIELD_WIDTH / 2.0;
        let left = if self.shift.x > 0.0 { middle } else { 0.0 };
        let right = if self.shift.x < 0.0 { middle } else { FIELD_WIDTH };
        (left + WALL_MARGIN, right - WALL_MARGIN)
    }

    fn seconds(&self) -> f32 {
        self.age as f32 / TICKS_PER_SECOND as f32
    }

    fn width_of(&self, post: Post) -> f32 {
        self.widths.get(usize::from(post.row)).map_or(1.0, |&width| f32::from(width.max(1)))
    }

    /// Where the post's holder is on its way in; `None` once it has come.
    pub(super) fn way_in(&self, post: Post) -> Option<Vec2> {
        let (width, column) = (self.width_of(post), f32::from(post.column));
        let from_middle = column - (width - 1.0) / 2.0;
        let along_row = match self.entry {
            Entry::Left => 1.0 - column / width,
            Entry::Right => column / width,
            Entry::Sides | Entry::Above | Entry::Fountain => 2.0 * from_middle.abs() / width,
        };
        let start = STAGGER_SECONDS * (f32::from(post.row) + along_row) / self.widths.len().max(1) as f32;
        let share = (self.seconds() - start) / ENTRY_SECONDS;
        let side = if from_middle < 0.0 { -1.0 } else { 1.0 };
        (share < 1.0 && !self.is_passing())
            .then(|| entering(self.entry, side, self.place(post), share.max(0.0)))
    }

    pub(super) fn has_passed(&self, post: Post) -> bool {
        matches!(self.drill, Drill::Pass(route) if self.share_of_pass(route, post) >= 1.0)
    }

    fn share_of_pass(&self, route: Route, post: Post) -> f32 {
        /// Between two of a train, as a share of the pass: about a lane.
        const SPACING: f32 = 0.057;
        self.seconds() / pass_seconds(route) - SPACING * f32::from(post.column)
    }

    pub(super) fn place(&self, post: Post) -> Vec2 {
        let (seconds, width) = (self.seconds(), self.width_of(post));
        let (row, column) = (f32::from(post.row), f32::from(post.column));
        let head = vec2(FIELD_WIDTH / 2.0, TOP_Y) + self.shift + self.moved;
        let grid = vec2((column - (width - 1.0) / 2.0) * LANE_WIDTH, row * ROW_HEIGHT);
        let (left, right) = self.walls();
        let room = ((head.x - left).min(right - head.x) - (width - 1.0) / 2.0 * LANE_WIDTH).max(0.0);
        let against = if post.row.is_multiple_of(2) { 1.0 } else { -1.0 };
        // Each drill is a size in pixels, and the seconds that it takes to come round.
        let swing = |pixels: f32, period: f32| pixels.min(room) * sway(seconds / period);
        match self.drill {
            Drill::March => head + grid,
            Drill::Sway => head + grid + Vec2::X * swing(130.0, 9.0),
            Drill::Split => {
                let side = if grid.x == 0.0 { 0.0 } else { grid.x.signum() };
                head + grid + Vec2::X * side * room.min(150.0) * (0.5 - 0.5 * round(seconds / 7.0).x)
            }
            Drill::Shear => head + grid + Vec2::X * against * swing(90.0, 7.0),
            Drill::Ripple => {
                head + grid + vec2(swing(70.0, 11.0), 14.0 + 24.0 * round(seconds / 2.6 - column / 9.0).y)
            }
            Drill::Wheel => {
                let outermost = ring_radii(self.width_of(Post { row: 0, ..post }));
                let turns = against * seconds / 13.0 + column / width;
                head + Vec2::Y * (outermost.y - 16.0) + round(turns) * ring_radii(width)
            }
            Drill::Eight => {
                let turns = against * seconds / 16.0 + column / width;
                head + vec2(340.0 * round(turns).y, 100.0 + 60.0 * round(2.0 * turns).y + grid.y)
            }
            Drill::Pass(route) => {
                let at = passing(route, self.share_of_pass(route, post).clamp(0.0, 1.0));
                let at = if self.entry == Entry::Right { mirrored(at) } else { at };
                at + Vec2::Y * (self.shift.y + grid.y)
            }
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        Motion { at: self.shift, before: self.moved }.is_possible()
            && self.heading.abs() == 1.0
            && (0.0..=MARCH_STEP_PIXELS).contains(&self.step_down)
    }
}

/// Of a wheel's ring with so many posts.
fn ring_radii(posts: f32) -> Vec2 {
    if posts <= 1.0 { Vec2::ZERO } else { vec2(14.0, 7.5) * posts + vec2(10.0, 8.0) }
}
