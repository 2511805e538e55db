//! The blocks and parts that no ball gets to, or that stand in the plunger's way.

use kit::{IVec2, Rect, Vec2};

use super::block::{BLOCK_HALF, Block, Material};
use super::layout::Layout;
use super::measures::{BALL_RADIUS, FIELD_SIZE, TABLE_SIZE, heading};
use super::mount::FLIPPER_LENGTH;
use super::part::{Part, PartKind};
use super::shape::Shape;
use super::survey::{CELL, ROOM_FOR_BALL, Survey};
use super::walls::WallKind;

/// A block that drifts is tried at every so many degrees of its trip.
const TRIP_STEP_DEGREES: usize = 15;
/// A ball that gets this many pixels from a virus's lair can hit it.
const LAIR_RADIUS: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    OutOfReach,
    InLane,
    BehindSteel,
}

/// Each with its place. A table with a gap or a shut plunger has none, since that fault comes first.
pub fn misplaced_on_table(table: &Layout) -> Vec<(Misplaced, Vec2)> {
    let survey = Survey::of(table);
    if table.flippers.is_empty() || survey.leak.is_some() || !survey.ball_can_be_at(table.mouth()) {
        return Vec::new();
    }
    let floor = Room::new(TABLE_SIZE, |cell| survey.clearance(cell) >= ROOM_FOR_BALL);
    let (room, lane) = (floor.clone().entered(table.plunger, table), floor.clone().lane_of(table));
    let judge = |body: Body, is_in_the_way: bool| match () {
        _ if is_in_the_way && lane.as_ref().is_some_and(|lane| lane.meets(body)) => Some(Misplaced::InLane),
        _ => (!room.meets(body)).then_some(Misplaced::OutOfReach),
    };
    let mut found = Vec::new();
    let past_steel = floor.less_steel(table).map(|floor| floor.entered(table.plunger, table));
    for block in &table.blocks {
        let verdict = match judge(Body::Box(block.home, block.half()), true) {
            Some(Misplaced::OutOfReach) if room.meets_on_trip(block, table) => None,
            None => past_steel.as_ref().and_then(|room| room.misses(block, table)),
            verdict => verdict,
        };
        found.extend(verdict.map(|verdict| (verdict, first_cell_of(block))));
    }
    for part in &table.parts {
        let is_in_the_way =
            part.is_solid() || matches!(part.kind, PartKind::Hole { .. } | PartKind::Lock { .. });
        found.extend(judge(Body::of(part), is_in_the_way).map(|verdict| (verdict, part.at)));
    }
    let flippers = table.flippers.iter().map(|mount| (mount.pivot, FLIPPER_LENGTH / 2.0));
    for (at, radius) in flippers.chain(table.lair.map(|lair| (lair.at, LAIR_RADIUS))) {
        found.extend(judge(Body::Rail(Shape::Segment([at; 2]), radius), false).map(|verdict| (verdict, at)));
    }
    found
}

pub fn misplaced_on_field(field: &Layout) -> Vec<(Misplaced, Vec2)> {
    let Some(floor) = Room::new(FIELD_SIZE, |_| true).less_steel(field) else { return Vec::new() };
    let room = floor.entered(Vec2::new(FIELD_SIZE.x / 2.0, FIELD_SIZE.y - BALL_RADIUS), field);
    field.blocks.iter().filter_map(|block| Some((room.misses(block, field)?, first_cell_of(block)))).collect()
}

fn first_cell_of(block: &Block) -> Vec2 {
    block.home - Vec2::X * BLOCK_HALF.x / 2.0
}

#[derive(Clone, Copy)]
enum Body {
    /// By its middle, and from there to a corner.
    Box(Vec2, Vec2),
    /// With how far it stands out from its line.
    Rail(Shape, f32),
}

impl Body {
    fn of(part: &Part) -> Self {
        match part.kind {
            PartKind::Wind { .. } => Self::Box(part.at, part.span),
            _ => Self::Rail(part.line(), part.radius),
        }
    }

    fn gap(self, point: Vec2) -> f32 {
        match self {
            Self::Box(middle, half) => ((point - middle).abs() - half).max(Vec2::ZERO).length(),
            Self::Rail(shape, radius) => shape.touch(radius, point).gap,
        }
    }

    fn bounds(self) -> [Vec2; 2] {
        match self {
            Self::Box(middle, half) => [middle - half, middle + half],
            Self::Rail(shape, radius) => [shape.bounds()[0] - radius, shape.bounds()[1] + radius],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Shut,
    Open,
    Reached,
}

/// Where a ball's middle can be in one half, in the survey's cells.
#[derive(Clone)]
struct Room {
    cells: Rect,
    spots: Vec<Spot>,
}

impl Room {
    fn new(size: Vec2, is_open: impl Fn(IVec2) -> bool) -> Self {
        let cells = Rect::between(IVec2::ZERO, (size / CELL).as_ivec2());
        Self {
            cells,
            spots: cells.points().map(|cell| if is_open(cell) { Spot::Open } else { Spot::Shut }).collect(),
        }
    }

    /// `None` if no steel stands still in it, or if a blast might clear the way.
    fn less_steel(mut self, half: &Layout) -> Option<Self> {
        let has = |material: Material| half.blocks.iter().any(|block| block.material == material);
        if !has(Material::Steel) || has(Material::Exploding) {
            return None;
        }
        let stays =
            |block: &&Block| block.material == Material::Steel && block.drift.is_none() && block.seal == 0;
        half.blocks.iter().filter(stays).for_each(|block| self.shut(Body::Box(block.home, block.half())));
        Some(self)
    }

    /// From the plunger to its gate. `None` if no gate parts it from the flippers.
    fn lane_of(mut self, table: &Layout) -> Option<Self> {
        let gates = table.walls.iter().filter(|wall| wall.kind == WallKind::Gate);
        gates.for_each(|gate| self.shut(Body::Rail(gate.shape, CELL)));
        self.flood(table.plunger);
        (!self.has(table.mouth())).then_some(self)
    }

    /// By a ball from `start`, which ramps and paired holes take further.
    fn entered(mut self, start: Vec2, half: &Layout) -> Self {
        let ramps = half.ramps.iter().map(|ramp| (Body::Box(ramp.throat(), Vec2::ZERO), ramp.end()));
        let holes = half.parts.iter().filter_map(|part| match part.kind {
            PartKind::Hole { twin, .. } => Some((Body::of(part), half.parts.get(twin?)?.at)),
            _ => None,
        });
        let mut ways: Vec<_> = ramps.chain(holes).collect();
        self.flood(start);
        while let Some(index) = ways.iter().position(|(way_in, _)| self.meets(*way_in)) {
            self.flood(ways.swap_remove(index).1);
        }
        self
    }

    /// For a room that steel has been taken out of.
    fn misses(&self, block: &Block, half: &Layout) -> Option<Misplaced> {
        (block.must_be_cleared() && !self.meets_on_trip(block, half)).then_some(Misplaced::BehindSteel)
    }

    fn meets_on_trip(&self, block: &Block, half: &Layout) -> bool {
        let Some(drift) = block.drift.and_then(|index| half.drifts.get(index)) else {
            return self.meets(Body::Box(block.home, block.half()));
        };
        let mut turns = (0..360u16).step_by(TRIP_STEP_DEGREES).map(|degrees| heading(f32::from(degrees)));
        turns.any(|turn| self.meets(Body::Box(drift.place_at(block.home, turn), block.half())))
    }

    fn meets(&self, body: Body) -> bool {
        self.around(body).points().any(|cell| {
            self.spots[self.index(cell)] == Spot::Reached && body.gap(Survey::centre(cell)) < BALL_RADIUS
        })
    }

    fn has(&self, point: Vec2) -> bool {
        let cell = (point / CELL).as_ivec2();
        self.cells.contains(cell) && self.spots[self.index(cell)] == Spot::Reached
    }

    /// By a little under the ball's radius, so that no gap hides between two cells.
    fn shut(&mut self, body: Body) {
        let cells = self.around(body);
        for cell in cells.points().filter(|cell| body.gap(Survey::centre(*cell)) < BALL_RADIUS - CELL / 2.0) {
            let index = self.index(cell);
            self.spots[index] = Spot::Shut;
        }
    }

    fn flood(&mut self, start: Vec2) {
        let mut pending = vec![(start / CELL).as_ivec2()];
        while let Some(cell) = pending.pop() {
            let index = self.cells.contains(cell).then(|| self.index(cell));
            if let Some(index) = index.filter(|index| self.spots[*index] == Spot::Open) {
                self.spots[index] = Spot::Reached;
                pending.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way));
            }
        }
    }

    /// The cells from which a ball might touch it.
    fn around(&self, body: Body) -> Rect {
        let [least, most] = body.bounds();
        let [least, most] = [least - BALL_RADIUS, most + BALL_RADIUS + CELL]
            .map(|corner| (corner / CELL).as_ivec2().clamp(IVec2::ZERO, self.cells.size()));
        Rect::between(least, most)
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.cells.w + cell.x) as usize
    }
}
