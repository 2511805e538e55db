//! What a bot expects of the Bombs, Monsters, Boss and terrain that it sees.

use super::chart::{Chart, NEVER};
use super::forecast::Forecast;
use super::style::Style;
use crate::rules::field::{
    Act, Attack, Block, Bomb, CART_SPEED, CELL, Cart, Cell, Direction, Due, Explosion, FALLEN_FLOOR_TURNS,
    FIREFLY_STRENGTH, Field, Flight, Floor, KICKED_SPEED, Kind, LEAST_LANDED_FUSE_TURNS, LOBBED_FUSE_TURNS,
    Opening, ROLL_SPEED, STRIKE_STRENGTH, TOSS_CELLS, Trick, next_flood, way_on,
};

const CLOSING_FORESIGHT_TURNS: u32 = 260;
const TIDE_FORESIGHT_TURNS: u16 = 150;
/// The same, while it waits on the shore for a Boss to leap.
const BAIT_FORESIGHT_TURNS: u16 = 80;
const CART_FORESIGHT_TURNS: u16 = 90;
/// How long a charge's lane, or a frog's landing place, is shunned.
const SHUN_TURNS: u16 = 45;

/// A move that is being weighed.
#[derive(Clone, Copy)]
pub enum Change {
    Lay,
    /// Its own Bomb, on a Cell that it has yet to walk to.
    LayAt(Cell),
    /// Its own Bomb, and this one of an opponent's.
    Answered(Bomb),
    Kick(Cell, Direction),
    /// A punch or a throw of the Bomb on that Cell.
    Toss(Cell, Direction),
    Line(Direction),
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
        self.begin(chart, style.reads_fuses);
        let me = &field.characters[seat];
        let (here, spare) = (me.body.cell, i32::from(me.powers.bombs) - field.bombs_of(seat).count() as i32);
        let here = if let Some(Change::LayAt(cell)) = change { cell } else { here };
        let (way, cells) = match change {
            Some(Change::Lay | Change::LayAt(_) | Change::Answered(_)) => (Direction::Right, 0..1),
            Some(Change::Line(way)) => (way, 1..1 + spare),
            _ => (Direction::Right, 0..0),
        };
        let laid = cells.map(|cells| here.toward(way, cells)).take_while(|cell| field.takes_a_bomb(*cell));
        let answer = if let Some(Change::Answered(bomb)) = change { Some(bomb) } else { None };
        for bomb in
            field.bombs.iter().copied().chain(laid.map(|cell| me.new_bomb(cell, seat as u8))).chain(answer)
        {
            match change {
                Some(Change::Kick(cell, way)) if cell == bomb.body.cell => self.follow_bomb(
                    chart,
                    field,
                    &Bomb { heading: Some(way), is_kicked: true, ..bomb },
                    seat,
                    style,
                ),
                Some(Change::Toss(cell, way)) if cell == bomb.body.cell => {
                    self.follow_flight(field, &field.flight(bomb, cell, way, TOSS_CELLS))
                }
                _ => self.follow_bomb(chart, field, &bomb, seat, style),
            }
        }
        field
            .flights
            .iter()
            .filter(|flight| flight.bomb.age >= style.reaction || style.is_cunning)
            .for_each(|flight| self.follow_flight(field, flight));
        if me.boss.is_none() {
            self.expect_attacks(chart, field);
            self.expect_terrain(chart, field);
        }
        for (cell, at) in field.carts.iter().flat_map(|cart| route_of(field, cart, CART_FORESIGHT_TURNS)) {
            self.mark(chart.spot(cell), at.saturating_sub(2), at + CART_SPEED.turns(CELL) + 2);
        }
        self.spread(chart, field);
        if let Some(closing) =
            field.sudden_death.filter(|closing| closing.has_shown_its_way(&field.grid, field.turn))
        {
            for (turn, cell) in closing.closing(&field.grid, field.turn, field.turn + CLOSING_FORESIGHT_TURNS)
            {
                self.mark(chart.spot(cell), (turn - field.turn) as u16, NEVER);
            }
        }
    }

    fn follow_bomb(&mut self, chart: &mut Chart, field: &Field, bomb: &Bomb, seat: usize, style: &Style) {
        let is_own = usize::from(bomb.owner) == seat;
        let fuse = if bomb.is_remote && !is_own { style.remote_guess } else { bomb.fuse };
        // Whoever stops a sliding Bomb may step aside, so both ends of its run count.
        let ends = [true, false].map(|is_stopped_by_others| run_of(field, bomb, fuse, is_stopped_by_others));
        let resting = chart.spot(if bomb.is_kicked { ends[0][0] } else { bomb.body.cell });
        chart.bombs[resting] = true;
        if !is_own && bomb.age < style.reaction {
            return;
        }
        let cells = ends.as_flattened();
        for (place, &cell) in cells.iter().enumerate() {
            if !cells[..place].contains(&cell) {
                let runs = field.carts.iter().flat_map(|cart| route_of(field, cart, fuse));
                let at = runs.filter(|(passed, _)| *passed == cell).map(|(_, at)| at).fold(fuse, u16::min);
                self.expect_bomb(Explosion { cell, ..Explosion::of(bomb) }, at);
            }
        }
    }

    fn follow_flight(&mut self, field: &Field, flight: &Flight) {
        if let Some((cell, turns)) = field.landing_of(flight) {
            let at = turns.saturating_add(flight.bomb.fuse.max(LEAST_LANDED_FUSE_TURNS));
            self.expect_bomb(Explosion { cell, ..Explosion::of(&flight.bomb) }, at - 1);
        }
    }

    fn expect_terrain(&mut self, chart: &Chart, field: &Field) {
        for timer in &field.timers {
            let (spot, soon) = (chart.spot(timer.cell), timer.turns.saturating_sub(1));
            match timer.due {
                Due::Blast(blast) => self.expect(blast, soon),
                Due::Fall => self.mark(spot, soon, timer.turns.saturating_add(FALLEN_FLOOR_TURNS)),
                Due::Hatch(_) => self.mark(spot, soon, timer.turns.saturating_add(SHUN_TURNS)),
                Due::Rise | Due::Grass | Due::Keg => {}
            }
        }
        let (comes, goes) = next_flood(field.turn);
        let is_bait = field.boss().and_then(|one| one.boss?.opening()) == Some(Opening::Ebb);
        if field.setting.has_shore
            && comes < if is_bait { BAIT_FORESIGHT_TURNS } else { TIDE_FORESIGHT_TURNS }
        {
            (0..chart.length())
                .filter(|spot| chart.floors[*spot] == Floor::Shore)
                .for_each(|spot| self.mark(spot, comes, goes));
        }
    }

    fn expect_attacks(&mut self, chart: &Chart, field: &Field) {
        for strike in &field.strikes {
            match field.boss().filter(|_| strike.is_bomb) {
                Some(boss) => self.expect_bomb(
                    Explosion::wild(strike.cell, boss.strength()),
                    strike.turns.saturating_add(LOBBED_FUSE_TURNS),
                ),
                None => self.expect(Explosion::wild(strike.cell, STRIKE_STRENGTH), strike.turns),
            }
        }
        for monster in field.living_monsters() {
            let cell = monster.body.cell;
            match (monster.kind, monster.act) {
                (Kind::Firefly, Act::Warning) => {
                    self.expect(Explosion::wild(cell, FIREFLY_STRENGTH), monster.turns)
                }
                (Kind::Armadillo, Act::Warning) => {
                    self.expect_charge(chart, cell, monster.facing, monster.turns)
                }
                (_, Act::Rolling) => self.expect_charge(chart, cell, monster.facing, 0),
                (Kind::Beetle, Act::Warning) if let Some(bomb) = field.bomb_at(cell.next(monster.facing)) => {
                    let shoved = Bomb { heading: Some(monster.facing), is_kicked: true, ..*bomb };
                    for cell in run_of(field, &shoved, bomb.fuse.saturating_sub(monster.turns), true) {
                        self.expect_bomb(Explosion { cell, ..Explosion::of(bomb) }, bomb.fuse);
                    }
                }
                (Kind::Frog, Act::Warning | Act::Hopping) if field.grid.contains(monster.hop[1]) => {
                    let lands = monster.turns_to_land();
                    self.mark(chart.spot(monster.hop[1]), lands.saturating_sub(4), lands + SHUN_TURNS);
                }
                _ => {}
            }
        }
        let Some((one, boss)) = field.boss().and_then(|one| Some((one, one.boss?))) else { return };
        if let Some((cell, turns)) = boss.stomp() {
            for cell in cell.around().into_iter().chain([cell]) {
                self.mark(chart.spot(cell), turns.saturating_sub(2), turns.saturating_add(4));
            }
        }
        match (boss.trick, boss.attack()) {
            (Trick::Windup(turns), Attack::Charge(_)) => {
                self.expect_charge(chart, one.body.cell, one.facing, turns)
            }
            (Trick::Charging, _) => self.expect_charge(chart, one.body.cell, one.facing, 0),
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
}

/// The Cells that a cart enters within `turns`, each with its time.
fn route_of<'a>(field: &'a Field, cart: &Cart, turns: u16) -> impl Iterator<Item = (Cell, u16)> + use<'a> {
    let (body, heading) = (cart.body, cart.heading);
    let has_chosen = body.along(heading) > 0;
    let first = body.to_leave(heading);
    let steps = std::iter::successors(Some((body.cell, heading, -1)), move |&(cell, heading, count)| {
        let way = if count < 0 && has_chosen {
            heading
        } else {
            way_on(&field.grid, cell, heading, field.is_switched)?
        };
        Some((cell.next(way), way, count + 1))
    });
    let timed = steps.map(move |(cell, _, count)| {
        (cell, if count < 0 { 0 } else { CART_SPEED.turns(first + count * CELL) })
    });
    timed.take_while(move |(cell, at)| {
        *at <= turns.min(CLOSING_FORESIGHT_TURNS as u16) && field.grid.contains(*cell)
    })
}

/// The Cell where a Bomb will be in `turns`, and the one before it if it will still be moving.
fn run_of(field: &Field, bomb: &Bomb, turns: u16, is_stopped_by_others: bool) -> [Cell; 2] {
    let (mut cell, mut before) = (bomb.body.cell, bomb.body.cell);
    let (mut slides, mut left) = (bomb.heading.filter(|_| bomb.is_kicked), Some(turns));
    while let Some(turns) = left {
        let is_past = cell == bomb.body.cell && bomb.heading.is_some_and(|way| bomb.body.along(way) > 0);
        let way = match field.grid.tile(cell).floor {
            Floor::Arrow(way) if !is_past => Some(*slides.insert(way)),
            _ if slides.is_some() => slides,
            Floor::Conveyor(way) => Some(way),
            _ => bomb.heading.filter(|_| is_past),
        };
        let is_free = |next: &Cell| {
            field.grid.block(*next) == Block::None && !(is_stopped_by_others && field.stops_a_bomb(*next))
        };
        let Some(next) = way.map(|way| cell.next(way)).filter(is_free) else { return [cell; 2] };
        (before, cell) = (cell, next);
        left = turns.checked_sub(if slides.is_some() { KICKED_SPEED } else { bomb.speed() }.turns(CELL));
    }
    [cell, before]
}
