//! When each Cell will be deadly, as fire runs through Bombs, grass, kegs, cannons and mirrors.

use super::chart::{Chart, NEVER, Spot, refill};
use crate::rules::field::{
    Block, CHAIN_TURNS, Direction, Explosion, FALLEN_FLOOR_TURNS, FLAME_TURNS, Field, Floor, GRASS_TURNS,
    Source,
};

/// Fire that has come by way of the terrain may be this much later than reckoned.
const TERRAIN_LATENESS_TURNS: u16 = 12;
const WIND_DOUBT_TURNS: u32 = 24;

/// An Explosion that is expected in `at` turns.
#[derive(Clone, Copy)]
struct Blast {
    explosion: Explosion,
    at: u16,
    /// Whether a flame would set it off sooner.
    is_bomb: bool,
}

/// Times are in turns from now. A Cell that burns twice is taken to burn all the while between.
#[derive(Default)]
pub struct Forecast {
    pub from: Vec<u16>,
    pub until: Vec<u16>,
    /// When a Soft Block, a keg or grass will be gone.
    pub cleared: Vec<u16>,
    pending: Vec<Blast>,
    reads_fuses: bool,
}

impl Forecast {
    pub(super) fn begin(&mut self, chart: &Chart, reads_fuses: bool) {
        refill(&mut self.from, chart.length(), NEVER);
        refill(&mut self.until, chart.length(), 0);
        refill(&mut self.cleared, chart.length(), NEVER);
        self.reads_fuses = reads_fuses;
    }

    pub(super) fn mark(&mut self, spot: Spot, from: u16, until: u16) {
        self.from[spot] = self.from[spot].min(from);
        self.until[spot] = self.until[spot].max(until);
    }

    pub(super) fn expect(&mut self, explosion: Explosion, at: u16) {
        self.pending.push(Blast { explosion, at, is_bomb: false });
    }

    pub(super) fn expect_bomb(&mut self, explosion: Explosion, at: u16) {
        self.pending.push(Blast { explosion, at, is_bomb: true });
    }

    /// Follows the flames that burn and all that is expected, the soonest first.
    pub(super) fn spread(&mut self, chart: &Chart, field: &Field) {
        for flame in &field.explosions {
            let left = FLAME_TURNS.saturating_sub(flame.age);
            self.mark(chart.spot(flame.cell), 0, left);
            for way in Direction::ALL {
                self.send_arm(chart, flame, 0, way);
                for cells in 1..=flame.arms[way as usize].into() {
                    self.mark(chart.spot(flame.cell.toward(way, cells)), 0, left);
                }
            }
        }
        while let Some(soonest) = (0..self.pending.len()).min_by_key(|index| self.pending[*index].at) {
            let Blast { mut explosion, at, .. } = self.pending.swap_remove(soonest);
            if !matches!(explosion.source, Source::Cannon | Source::Mirror) {
                self.set_alight(chart, &explosion, chart.spot(explosion.cell), at, None);
            }
            // The wind may turn about then, and a fuse can be misjudged.
            let winds = [0, WIND_DOUBT_TURNS].map(|doubt| {
                field
                    .setting
                    .weather
                    .wind_at((field.turn + u32::from(at) + doubt).saturating_sub(WIND_DOUBT_TURNS / 2))
            });
            for wind in &winds[usize::from(winds[0] == winds[1])..] {
                explosion.wind = *wind;
                Direction::ALL.into_iter().for_each(|way| self.send_arm(chart, &explosion, at, way));
            }
        }
    }

    fn send_arm(&mut self, chart: &Chart, flame: &Explosion, at: u16, way: Direction) {
        if flame.is_stopped[way as usize] {
            return;
        }
        let grown = flame.arms[way as usize];
        let mut spot = chart.spot(flame.cell.toward(way, grown.into()));
        for cells in grown..flame.reach(way) {
            spot = chart.next(spot, way);
            let block = chart.blocks[spot];
            // A bot cannot tell a hollow Block from a hard one.
            if block.is_hard() || block == Block::Hollow {
                return;
            }
            let is_gone =
                !block.is_lasting() && self.cleared[spot] <= at && chart.floors[spot] != Floor::Grass;
            self.set_alight(chart, flame, spot, at, Some(way));
            // A long arm comes late to its end, and so does what it sets off there.
            self.until[spot] =
                self.until[spot].max(at.saturating_add(FLAME_TURNS + u16::from(cells - grown)));
            if !(block.is_low() || block == Block::Crumbling || is_gone || block.is_soft() && flame.pierces) {
                return;
            }
        }
    }

    fn set_alight(&mut self, chart: &Chart, flame: &Explosion, spot: Spot, at: u16, way: Option<Direction>) {
        // A chain's later links are expected early, by the Cells that the flame has to cross.
        let lateness = if flame.source == Source::Bomb {
            CHAIN_TURNS
        } else {
            TERRAIN_LATENESS_TURNS + u16::from(flame.links) * CHAIN_TURNS
        };
        let out = at.saturating_add(FLAME_TURNS);
        self.mark(spot, at, out.saturating_add(lateness));
        let (block, floor, is_first) = (chart.blocks[spot], chart.floors[spot], self.cleared[spot] == NEVER);
        if self.reads_fuses {
            let is_set_off = |other: &&mut Blast| other.is_bomb && chart.spot(other.explosion.cell) == spot;
            for other in self.pending.iter_mut().filter(is_set_off) {
                other.at = other.at.min(at.saturating_add(CHAIN_TURNS));
            }
        }
        if block == Block::None && floor == Floor::Plain {
            return;
        }
        if matches!(block, Block::Soft | Block::Keg | Block::Idol | Block::Lever(_)) || floor == Floor::Grass
        {
            self.cleared[spot] = self.cleared[spot].min(out - 2 * CHAIN_TURNS);
        }
        if let Some((next, turns)) =
            flame.passed_on(chart.cell(spot), block, way).filter(|_| is_first || block != Block::Keg)
        {
            self.expect(next, at.saturating_add(turns.saturating_sub(1)));
        }
        if floor == Floor::Crack && block == Block::None {
            self.mark(spot, at, out.saturating_add(FALLEN_FLOOR_TURNS + lateness));
        }
        if floor == Floor::Grass && is_first {
            for next in chart.around(spot) {
                if chart.floors[next] == Floor::Grass
                    && self.cleared[next] == NEVER
                    && !chart.blocks[next].is_hard()
                {
                    self.expect(
                        flame.kindle(chart.cell(next), Source::Grass, 0),
                        at.saturating_add(GRASS_TURNS),
                    );
                }
            }
        }
    }
}
