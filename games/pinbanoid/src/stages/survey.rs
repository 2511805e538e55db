//! Where on a table a ball can be. It finds gaps and shut exits, and gives the view the floor's shape.

use std::collections::VecDeque;

use kit::{IVec2, Vec2, ivec2};

use super::layout::Layout;
use super::measures::{BALL_RADIUS, TABLE_SIZE};
use super::part::PartKind;
use super::ramp::Ramp;
use super::shape::Shape;
use super::walls::{WALL_RADIUS, WallKind};

/// Pixels to a cell's side: one pixel of the art.
pub const CELL: f32 = 2.0;
const COLUMNS: i32 = (TABLE_SIZE.x / CELL) as i32;
const ROWS: i32 = (TABLE_SIZE.y / CELL) as i32;
/// A little under the real clearance, so that no gap hides between two cells.
pub(super) const ROOM_FOR_BALL: f32 = BALL_RADIUS + WALL_RADIUS - CELL / 2.0;
/// How far the floor runs on into corners that are too tight for the ball.
const CORNER_CELLS: u16 = 22;

/// Cells to go on from, with their steps: first all that the ball reaches, and then the corners.
type Queues = [VecDeque<(IVec2, u16)>; 2];

pub struct Survey {
    /// Pixels from each cell to the middle of the nearest wall, up to a little over the ball's room.
    clearance: Vec<f32>,
    /// 0 where the ball can be; else the steps from there, over open floor.
    steps: Vec<Option<u16>>,
    /// Where the ball first gets off the top or a side.
    pub leak: Option<Vec2>,
}

impl Survey {
    /// With gates and doors open.
    pub fn of(table: &Layout) -> Self {
        let cells = (COLUMNS * ROWS) as usize;
        let mut survey =
            Self { clearance: vec![2.0 * ROOM_FOR_BALL; cells], steps: vec![None; cells], leak: None };
        let rails = table.walls.iter().filter(|wall| wall.kind == WallKind::Rail).map(|wall| wall.shape);
        let slings = table.parts.iter().filter(|part| matches!(part.kind, PartKind::Sling { .. }));
        rails.chain(slings.map(|sling| sling.line())).for_each(|shape| survey.add_wall(shape));
        survey.flood(table.plunger);
        // A ramp takes the ball further only if the ball gets to it, perhaps by another.
        let mut ramps: Vec<&Ramp> = table.ramps.iter().collect();
        while let Some(index) = ramps.iter().position(|ramp| survey.ball_can_be_at(ramp.throat())) {
            survey.flood(ramps.swap_remove(index).end());
        }
        survey
    }

    fn flood(&mut self, start: Vec2) {
        let mut queue = Queues::default();
        self.visit(cell_of(start), 0, &mut queue);
        while let Some((cell, steps)) = queue.iter_mut().find_map(VecDeque::pop_front) {
            if steps == 0 && (cell.x == 0 || cell.y == 0 || cell.x == COLUMNS - 1) {
                self.leak = self.leak.or(Some(Self::centre(cell)));
            }
            for way in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
                self.visit(cell + way, steps, &mut queue);
            }
        }
    }

    pub fn centre(cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * CELL
    }

    pub fn ball_can_be_at(&self, point: Vec2) -> bool {
        index(cell_of(point)).is_some_and(|index| self.steps[index] == Some(0))
    }

    pub fn is_floor(&self, cell: IVec2) -> bool {
        index(cell).is_some_and(|index| self.steps[index].is_some())
    }

    pub fn clearance(&self, cell: IVec2) -> f32 {
        index(cell).map_or(0.0, |index| self.clearance[index])
    }

    fn add_wall(&mut self, shape: Shape) {
        let [least, most] = shape.bounds();
        let least = cell_of(least - 2.0 * ROOM_FOR_BALL).max(IVec2::ZERO);
        let most = cell_of(most + 2.0 * ROOM_FOR_BALL).min(ivec2(COLUMNS - 1, ROWS - 1));
        for y in least.y..=most.y {
            for x in least.x..=most.x {
                let clearance = &mut self.clearance[(y * COLUMNS + x) as usize];
                *clearance = clearance.min(shape.touch(0.0, Self::centre(ivec2(x, y))).gap);
            }
        }
    }

    fn visit(&mut self, cell: IVec2, steps_before: u16, queue: &mut Queues) {
        let Some(index) = index(cell).filter(|index| self.steps[*index] != Some(0)) else { return };
        if steps_before == 0 && self.clearance[index] >= ROOM_FOR_BALL {
            self.steps[index] = Some(0);
            queue[0].push_back((cell, 0));
        } else if self.steps[index].is_none()
            && steps_before < CORNER_CELLS
            && self.clearance[index] >= WALL_RADIUS
        {
            self.steps[index] = Some(steps_before + 1);
            queue[1].push_back((cell, steps_before + 1));
        }
    }
}

/// The end of a wall, joined to no other, that is nearest to `leak`: there the gap is.
pub fn gap_near(table: &Layout, leak: Vec2) -> Vec2 {
    let rails = || table.walls.iter().filter(|wall| wall.kind == WallKind::Rail);
    let is_loose =
        |end: &Vec2| rails().filter(|wall| wall.shape.touch(WALL_RADIUS, *end).gap < 0.0).count() < 2;
    let loose = rails().flat_map(|wall| wall.shape.ends()).filter(is_loose);
    loose.min_by(|one, other| one.distance(leak).total_cmp(&other.distance(leak))).unwrap_or(leak)
}

fn cell_of(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

fn index(cell: IVec2) -> Option<usize> {
    ((0..COLUMNS).contains(&cell.x) && (0..ROWS).contains(&cell.y))
        .then(|| (cell.y * COLUMNS + cell.x) as usize)
}
