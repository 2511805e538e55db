//! All that a bot makes of the Field in one thought.

use super::chart::{Chart, NEVER, Spot, refill};
use super::dangers::Change;
use super::forecast::Forecast;
use super::pursuit::{HORIZON_TURNS, Pursuit};
use super::routes::{Routes, Stop, Walker};
use super::sight::is_in_hiding;
use super::style::Style;
use crate::rules::field::{Act, Block, CELL, Cell, Character, Direction, Field, Kind, Monster, Powers};

/// Turns kept between a bot and a flame, beyond the time between its thoughts.
const MARGIN_TURNS: u16 = 2;
/// What an opponent is reckoned to lose before it runs from a new Bomb.
const SLOW_START_TURNS: u16 = 30;

#[derive(Default)]
pub struct Outlook {
    pub chart: Chart,
    pub forecast: Forecast,
    pub routes: Routes,
    /// The soonest that a Monster, and an opponent, could be at each Spot.
    pub monsters: Vec<u16>,
    pub rivals: Vec<u16>,
    /// Steps from a Spot in a dead end to its mouth; 0 elsewhere.
    pub pockets: Vec<u16>,
    /// Steps from each Spot to the nearest thing to be bombed.
    pub prey: Vec<u16>,
    /// Cells in the dark, which it takes to be shut until it sees otherwise.
    pub(super) unseen: Vec<Cell>,
    /// Whether it minds being penned in by Monsters and its own flames.
    pub(super) is_wary: bool,
    pub(super) pursuit: Pursuit,
    pub(super) queue: Vec<Spot>,
}

/// The living Characters of other teams that can be seen.
pub fn rivals_of<'a>(field: &'a Field, me: &Character) -> impl Iterator<Item = &'a Character> + use<'a> {
    let (team, here) = (me.team, me.body.cell);
    let is_seen =
        move |other: &Character| other.boss.is_some() || !is_in_hiding(field, other.body.cell, here);
    field.characters.iter().filter(move |other| other.is_alive() && other.team != team && is_seen(other))
}

impl Outlook {
    pub fn survey(&mut self, field: &Field, seat: usize, style: &Style, change: Option<Change>) {
        let me = &field.characters[seat];
        self.chart.read(&field.grid);
        self.forecast.make(&mut self.chart, field, seat, style, change);
        for table in [&mut self.monsters, &mut self.rivals] {
            refill(table, self.chart.length(), NEVER);
        }
        refill(&mut self.pockets, self.chart.length(), 0);
        self.is_wary = style.is_cunning;
        if me.boss.is_none() {
            field.living_monsters().for_each(|monster| self.follow_monster(field, monster));
        }
        for cell in self.unseen.iter().filter(|cell| !field.grid.block(**cell).is_lasting()) {
            let spot = self.chart.spot(*cell);
            self.chart.blocks[spot] = Block::Soft;
        }
        self.pursuit.lasts.clear();
        if self.is_wary && field.living_monsters().next().is_some() {
            self.pursuit.play_out_chase(me, &self.chart, &self.forecast, &self.monsters);
        }
        if style.is_cunning {
            rivals_of(field, me).for_each(|rival| self.follow_rival(rival));
            self.find_pockets(&me.powers, self.chart.spot(me.body.cell));
        }
        // A Bomb is laid only with more time in hand than the escape will later ask for.
        let margin = MARGIN_TURNS * (1 + 2 * u16::from(change.is_some())) + style.thinks_every / 2;
        let fears_a_remote = field.bombs.iter().any(|bomb| bomb.is_remote && usize::from(bomb.owner) != seat);
        self.walk(me, margin, style.reads_fuses && !fears_a_remote);
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        self.forecast.from[self.chart.spot(cell)] == NEVER
    }

    /// Whether `other` could live through what is foreseen. This replaces the routes.
    pub fn spares(&mut self, other: &Character) -> bool {
        self.is_safe(other.body.cell) || {
            self.walk(other, MARGIN_TURNS, true);
            self.routes.refuges().next().is_some()
        }
    }

    /// Whether `other` would be caught if it were slow to start. This replaces the routes.
    pub fn corners(&mut self, other: &Character) -> bool {
        !self.is_safe(other.body.cell) && {
            self.walk(other, SLOW_START_TURNS, true);
            self.routes.refuges().next().is_none()
        }
    }

    /// The most turns that `one` can live through what is foreseen. This replaces the routes.
    pub fn lifetime(&mut self, one: &Character, margin: u16) -> u16 {
        self.walk(one, margin, true);
        let end = |stop: &Stop| if stop.is_refuge { NEVER } else { self.forecast.from[stop.spot] };
        self.routes.stops.iter().map(end).max().unwrap_or(0)
    }

    pub fn walk(&mut self, character: &Character, margin: u16, is_daring: bool) {
        let walker = Walker { character, margin, is_daring, monsters: &self.monsters, rivals: &self.rivals };
        self.routes.search(&self.chart, &self.forecast, &walker);
    }

    fn follow_monster(&mut self, field: &Field, monster: &Monster) {
        let Self { chart, monsters, queue, is_wary, pursuit, .. } = self;
        let (body, way) = (monster.body, monster.facing);
        let here = chart.spot(body.cell);
        // A mask in its crate is as much a crate to a bot as to anyone.
        if monster.kind == Kind::Mask && monster.act != Act::Warning && chart.blocks[here] == Block::Soft {
            return;
        }
        if monster.kind != Kind::Frog && *is_wary && monster.act != Act::Rolling {
            return pursuit.follow_closely(monster, chart, monsters);
        }
        if monster.kind != Kind::Frog {
            let speed = |facing: Direction| Monster { facing, act: Act::Walking, ..*monster }.speed();
            let cost = |spot: Spot, way: Direction| {
                let block =
                    if chart.blocks[spot] == Block::Crumbling { Block::None } else { chart.blocks[spot] };
                (monster.kind.enters(block) && !chart.bombs[spot]).then(|| speed(way).turns(CELL))
            };
            let pause = if matches!(monster.act, Act::Resting | Act::Warning) { monster.turns } else { 0 };
            let sources = Direction::ALL.map(|side| {
                // Past the centre, it must reach the next Cell's before it can turn.
                let is_committed = side != way && body.along(way) > 0;
                let detour = if is_committed && field.is_open_to_monster(monster.kind, body.cell.next(way)) {
                    2 * (CELL - body.along(way))
                } else {
                    0
                };
                let sixteenths = body.to_leave(side) + body.aside(side).1 + detour;
                (chart.next(here, side), pause.saturating_add(speed(side).max(speed(way)).turns(sixteenths)))
            });
            let sources = sources.into_iter().filter(|(spot, _)| cost(*spot, way).is_some());
            chart.flood(monsters, queue, sources, (HORIZON_TURNS, false), cost);
        }
        if monster.is_harmful() {
            monsters[here] = 0;
        }
    }

    fn follow_rival(&mut self, rival: &Character) {
        let Self { chart, rivals, queue, .. } = self;
        let turns = rival.speed().turns(CELL);
        let here = chart.spot(rival.body.cell);
        rivals[here] = 0;
        let cost = |spot: Spot, _| chart.is_open(spot, &rival.powers).then_some(turns);
        let sources =
            Direction::ALL.map(|way| (chart.next(here, way), rival.speed().turns(rival.body.to_leave(way))));
        let sources = sources.into_iter().filter(|(spot, _)| cost(*spot, rival.facing).is_some());
        chart.flood(rivals, queue, sources, (HORIZON_TURNS, true), cost);
    }

    /// Fills dead ends from their tips, and then counts back in from their mouths.
    fn find_pockets(&mut self, powers: &Powers, here: Spot) {
        let Self { chart, pockets, queue, .. } = self;
        let is_open = |spot: Spot| chart.is_open(spot, powers) || spot == here && !chart.bombs[spot];
        queue.clear();
        for tip in (0..chart.length()).filter(|spot| is_open(*spot)) {
            let mut spot = tip;
            while pockets[spot] == 0 && chart.tunnel_exit(spot).is_none() {
                let mut exits =
                    chart.around(spot).into_iter().filter(|next| is_open(*next) && pockets[*next] == 0);
                let (exit, None) = (exits.next(), exits.next()) else { break };
                pockets[spot] = NEVER;
                queue.push(spot);
                spot = exit.unwrap_or(spot);
            }
        }
        for &spot in queue.iter().rev() {
            let outer =
                chart.around(spot).into_iter().filter(|next| is_open(*next)).map(|next| pockets[next]);
            pockets[spot] = outer.filter(|depth| *depth != NEVER).min().unwrap_or(0) + 1;
        }
    }
}
