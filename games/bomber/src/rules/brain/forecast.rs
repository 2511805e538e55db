//! When each Cell will be deadly.

use super::chart::{Chart, NEVER, Spot, refill};
use super::style::Style;
use crate::rules::field::{
    Act, Block, Bomb, CELL, CHAIN_TURNS, Cell, Direction, FIREFLY_STRENGTH, FLAME_TURNS, Field, Floor, Kind,
    LOBBED_FUSE_TURNS, ROLL_SPEED, STRIKE_STRENGTH, Trick,
};

/// An opponent's remote Bomb is always taken to be about this far from exploding.
const REMOTE_GUESS_TURNS: u16 = 70;
const CLOSING_FORESIGHT_TURNS: u32 = 260;
/// How long a charge's lane, or a frog's landing place, is shunned.
const SHUN_TURNS: u16 = 45;

/// A move that is being weighed.
#[derive(Clone, Copy)]
pub enum Change {
    Lay,
    Kick(Cell, Direction),
}

#[derive(Clone, Copy)]
pub struct Blast {
    pub spot: Spot,
    pub at: u16,
    pub strength: u8,
    pub pierces: bool,
}

/// Times are in turns from now. A Cell that burns twice is taken to burn all the while between.
#[derive(Default)]
pub struct Forecast {
    pub from: Vec<u16>,
    pub until: Vec<u16>,
    /// When a Soft Block will be gone.
    pub cleared: Vec<u16>,
    pending: Vec<Blast>,
}

impl Forecast {
    /// Also puts the Bombs on `chart`.
    pub fn make(
        &mut self,
        chart: &mut Chart,
        field: &Field,
        seat: usize,
        style: &Style,
        change: Option<Change>,
    ) {
        refill(&mut self.from, chart.length(), NEVER);
        refill(&mut self.until, chart.length(), 0);
        refill(&mut self.cleared, chart.length(), NEVER);
        let me = &field.characters[seat];
        let laid = matches!(change, Some(Change::Lay)).then(|| Bomb::new(me.body.cell, seat as u8, me));
        for mut bomb in field.bombs.iter().copied().chain(laid) {
            match change {
                Some(Change::Kick(cell, way)) if cell == bomb.body.cell => {
                    (bomb.heading, bomb.is_kicked) = (Some(way), true);
                }
                _ => {}
            }
            self.expect_bomb(chart, field, &bomb, seat, style);
        }
        if me.boss.is_none() {
            self.expect_attacks(chart, field);
        }
        self.expect_flames(chart, field, style);
        while let Some(soonest) = (0..self.pending.len()).min_by_key(|index| self.pending[*index].at) {
            let blast = self.pending.swap_remove(soonest);
            self.set_alight(chart, blast.spot, blast.at, style);
            Direction::ALL.into_iter().for_each(|way| self.send_arm(chart, blast, way, style));
        }
        if let Some(closing) =
            field.sudden_death.filter(|closing| closing.has_shown_its_way(&field.grid, field.turn))
        {
            for (turn, cell) in closing.closing(&field.grid, field.turn, field.turn + CLOSING_FORESIGHT_TURNS)
            {
                self.mark(chart.spot(cell), (turn - field.turn) as u16, NEVER);
            }
        }
    }

    fn mark(&mut self, spot: Spot, from: u16, until: u16) {
        self.from[spot] = self.from[spot].min(from);
        self.until[spot] = self.until[spot].max(until);
    }

    fn expect_bomb(&mut self, chart: &mut Chart, field: &Field, bomb: &Bomb, seat: usize, style: &Style) {
        let is_own = usize::from(bomb.owner) == seat;
        let at = if bomb.is_remote && !is_own { REMOTE_GUESS_TURNS } else { bomb.fuse };
        // Whoever stops a sliding Bomb may step aside, so both ends of its run count.
        let ends = [true, false].map(|is_stopped_by_others| run_of(field, bomb, at, is_stopped_by_others));
        let resting = chart.spot(if bomb.is_kicked { ends[0][0] } else { bomb.body.cell });
        chart.bombs[resting] = true;
        if !is_own && bomb.age < style.reaction {
            return;
        }
        let cells = ends.as_flattened();
        for (place, cell) in cells.iter().enumerate() {
            if !cells[..place].contains(cell) {
                let Bomb { strength, pierces, .. } = *bomb;
                self.pending.push(Blast { spot: chart.spot(*cell), at, strength, pierces });
            }
        }
    }

    fn expect_attacks(&mut self, chart: &Chart, field: &Field) {
        let burst = |cell: Cell, at: u16, strength: u8| Blast {
            spot: chart.spot(cell),
            at,
            strength,
            pierces: false,
        };
        for strike in &field.strikes {
            self.pending.push(match field.boss().filter(|_| strike.is_bomb) {
                Some(boss) => {
                    burst(strike.cell, strike.turns.saturating_add(LOBBED_FUSE_TURNS), boss.strength())
                }
                None => burst(strike.cell, strike.turns, STRIKE_STRENGTH),
            });
        }
        for monster in field.living_monsters() {
            let cell = monster.body.cell;
            match (monster.kind, monster.act) {
                (Kind::Firefly, Act::Warning) => {
                    self.pending.push(burst(cell, monster.turns, FIREFLY_STRENGTH))
                }
                (Kind::Armadillo, Act::Warning) => {
                    self.expect_charge(chart, cell, monster.facing, monster.turns)
                }
                (_, Act::Rolling) => self.expect_charge(chart, cell, monster.facing, 0),
                (Kind::Frog, Act::Warning | Act::Hopping) if field.grid.contains(monster.hop[1]) => {
                    let lands = monster.turns_to_land();
                    self.mark(chart.spot(monster.hop[1]), lands.saturating_sub(4), lands + SHUN_TURNS);
                }
                _ => {}
            }
        }
        let Some((ox, boss)) = field.boss().and_then(|one| Some((one, one.boss?))) else { return };
        match boss.trick {
            Trick::Windup(turns) if ox.powers.kick => {
                self.expect_charge(chart, ox.body.cell, ox.facing, turns)
            }
            Trick::Charging => self.expect_charge(chart, ox.body.cell, ox.facing, 0),
            _ => {}
        }
    }

    fn expect_charge(&mut self, chart: &Chart, from: Cell, way: Direction, mut at: u16) {
        let mut spot = chart.spot(from);
        while chart.blocks[spot] == Block::None {
            self.mark(spot, at.saturating_sub(ROLL_SPEED.turns(CELL)), at.saturating_add(SHUN_TURNS));
            (spot, at) = (chart.next(spot, way), at.saturating_add(ROLL_SPEED.turns(CELL)));
        }
    }

    fn expect_flames(&mut self, chart: &Chart, field: &Field, style: &Style) {
        for flame in &field.explosions {
            let (spot, left) = (chart.spot(flame.cell), FLAME_TURNS.saturating_sub(flame.age));
            self.mark(spot, 0, left);
            for way in Direction::ALL {
                let is_growing = !flame.is_stopped[way as usize] && flame.age <= flame.strength.into();
                if is_growing {
                    let blast = Blast { spot, at: 0, strength: flame.strength, pierces: flame.pierces };
                    self.send_arm(chart, blast, way, style);
                }
                let arm = (1..=flame.arms[way as usize].into()).map(|cells| flame.cell.toward(way, cells));
                for cell in arm.take_while(|cell| field.grid.contains(*cell)) {
                    self.mark(chart.spot(cell), 0, left);
                }
            }
        }
    }

    fn send_arm(&mut self, chart: &Chart, blast: Blast, way: Direction, style: &Style) {
        let mut spot = blast.spot;
        for _ in 0..blast.strength {
            spot = chart.next(spot, way);
            let block = chart.blocks[spot];
            if block.is_hard() {
                return;
            }
            self.set_alight(chart, spot, blast.at, style);
            if block == Block::Soft && self.cleared[spot] > blast.at && !blast.pierces {
                return;
            }
        }
    }

    fn set_alight(&mut self, chart: &Chart, spot: Spot, at: u16, style: &Style) {
        let out = at.saturating_add(FLAME_TURNS);
        // A chain's later links are expected early, by the Cells that the flame has to cross.
        self.mark(spot, at, out.saturating_add(CHAIN_TURNS));
        if chart.blocks[spot] == Block::Soft {
            self.cleared[spot] = self.cleared[spot].min(out - 2 * CHAIN_TURNS);
        }
        for other in self.pending.iter_mut().filter(|other| style.reads_fuses && other.spot == spot) {
            other.at = other.at.min(at.saturating_add(CHAIN_TURNS));
        }
    }
}

/// The Cell where a Bomb will be in `turns`, and the one before it if it will still be moving.
fn run_of(field: &Field, bomb: &Bomb, turns: u16, is_stopped_by_others: bool) -> [Cell; 2] {
    let (mut cell, mut before) = (bomb.body.cell, bomb.body.cell);
    for _ in 0..=turns / bomb.speed().turns(CELL) {
        let way = match field.grid.tile(cell).floor {
            _ if bomb.is_kicked => bomb.heading,
            Floor::Conveyor(way) => Some(way),
            _ => bomb.heading.filter(|way| cell == bomb.body.cell && bomb.body.along(*way) > 0),
        };
        let is_free = |next: &Cell| {
            field.grid.block(*next) == Block::None && !(is_stopped_by_others && field.stops_a_bomb(*next))
        };
        let Some(next) = way.map(|way| cell.next(way)).filter(is_free) else { return [cell; 2] };
        (before, cell) = (cell, next);
    }
    [cell, before]
}
