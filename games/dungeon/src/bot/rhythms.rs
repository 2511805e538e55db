//! How long the novice has watched each machine. It trusts no timing that it has not seen through once.

use kit::{Vec2, ivec2};

use crate::rules::{Area, CYCLE, Level, SWING_TICKS, TILE, Tile, World, cell_of};

/// It stops to watch a machine that is this near, which is farther than it jumps.
const NEAR_PIXELS: f32 = 5.0 * TILE;

/// All vents keep one beat, and so do all ghost planks and all pendulums. Each lift has its own way.
#[derive(Clone, Copy)]
enum Machine {
    Vents,
    GhostPlanks,
    Pendulums,
    Lift(usize),
}

impl Machine {
    /// The ticks that show all that it does. A lift's way back is its way out.
    fn ticks_to_learn(self, level: &Level) -> u32 {
        match self {
            Self::Vents | Self::GhostPlanks => CYCLE,
            Self::Pendulums => SWING_TICKS,
            Self::Lift(index) => level.lifts[index].period() / 2,
        }
    }

    fn is_in(self, area: Area, level: &Level) -> bool {
        let has = |tiles: [Tile; 2]| {
            let (min, max) = (cell_of(area.min), cell_of(area.max));
            (min.y..=max.y).any(|y| (min.x..=max.x).any(|x| tiles.contains(&level.tile(ivec2(x, y)))))
        };
        match self {
            Self::Vents => has([Tile::Vent, Tile::LateVent]),
            Self::GhostPlanks => has([Tile::Ghost, Tile::LateGhost]),
            Self::Pendulums => level.pendulums.iter().any(|pendulum| pendulum.sweep().overlaps(area)),
            Self::Lift(index) => level.lifts[index].sweep().grown(1.0).overlaps(area),
        }
    }
}

pub struct Rhythms {
    /// Those that it has yet to learn, with the ticks of watching that they still need.
    unknown: Vec<(Machine, u32)>,
    /// When it last looked.
    clock: u32,
}

impl Rhythms {
    pub fn new(level: &Level) -> Self {
        let lifts = (0..level.lifts.len()).map(Machine::Lift);
        let machines = [Machine::Vents, Machine::GhostPlanks, Machine::Pendulums].into_iter().chain(lifts);
        Self { unknown: machines.map(|machine| (machine, machine.ticks_to_learn(level))).collect(), clock: 0 }
    }

    pub fn watch(&mut self, seen: &World) {
        let ticks = seen.clock.saturating_sub(std::mem::replace(&mut self.clock, seen.clock));
        self.unknown.retain_mut(|(machine, left)| {
            if machine.is_in(seen.camera.view(), &seen.level) {
                *left = left.saturating_sub(ticks);
            }
            *left > 0
        });
    }

    /// Whether a machine is near him, and in sight, whose timing it does not know yet.
    pub fn is_any_new(&self, seen: &World) -> bool {
        let (near, view) =
            (Area::around(seen.hero.centre(), Vec2::splat(2.0 * NEAR_PIXELS)), seen.camera.view());
        self.unknown
            .iter()
            .any(|(machine, _)| machine.is_in(near, &seen.level) && machine.is_in(view, &seen.level))
    }
}
