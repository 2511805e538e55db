//! What a bot is after, as the goal or the contest has it, and how far each Cell is from that.

use super::chart::{NEVER, Spot, refill};
use super::outlook::{Outlook, rivals_of};
use crate::rules::field::{
    Block, Cell, Character, Contest, Direction, Explosion, FUSE_TURNS, Field, Floor, Goal, Tile, Treasure,
};

/// Digging through a Soft Block counts as this many steps.
const STEPS_A_BLOCK: u16 = 4;
/// A Monster within this many Cells of the friend is a threat to her.
const GUARD_CELLS: i32 = 3;
/// A bot keeps this many Cells ahead of the friend.
const LEAD_CELLS: usize = 2;

/// Whether walking on to this Tile does something for the goal.
pub(super) fn is_worth_a_visit(field: &Field, tile: Tile) -> bool {
    match tile.treasure {
        Some(Treasure::Secret) => tile.block == Block::None && tile.floor != Floor::Grass,
        Some(_) => true,
        None => {
            tile.floor == Floor::Exit
                && field.tally.left == 0
                && matches!(field.setting.goal, Goal::Exit | Goal::Escape(_))
        }
    }
}

/// Whether a flame on this Block does something for the goal.
pub(super) fn is_target(field: &Field, block: Block) -> bool {
    !field.terms.is_battle()
        && matches!(block, Block::Idol | Block::Lever(0))
        && !field.setting.goal.is_riddle()
}

/// Whether a wave's last Monsters are for the people to beat, so that this seat only keeps out of their way.
pub(super) fn leaves_stragglers(field: &Field, seat: usize) -> bool {
    field.awaits_a_person() && !field.terms.is_a_person(seat)
}

impl Outlook {
    pub fn find_prey(&mut self, field: &Field, seat: usize) {
        let me = &field.characters[seat];
        let mut sources = Vec::new();
        let is_stage = !field.terms.is_battle() && me.boss.is_none();
        let goal = field.setting.goal;
        if is_stage && goal != Goal::Clear || field.terms.contest == Contest::Crown {
            sources.extend(
                field
                    .grid
                    .find(|tile| tile.treasure != Some(Treasure::Secret) && is_worth_a_visit(field, tile)),
            );
        }
        if is_stage && field.boss().is_none() {
            for target in field.grid.find(|tile| is_target(field, tile.block)) {
                sources.extend(firing_places(field, me, target));
            }
        }
        let hunts_all = field.terms.contest == Contest::Waves && !leaves_stragglers(field, seat)
            || is_stage
                && field.boss().is_none()
                && matches!(goal, Goal::Clear | Goal::Survive(_) | Goal::Beacons(_));
        let threatens = |cell: Cell| {
            field.friend.as_ref().is_some_and(|friend| friend.body.cell.distance(cell) <= GUARD_CELLS)
        };
        for cell in
            field.living_monsters().map(|one| one.body.cell).filter(|cell| hunts_all || threatens(*cell))
        {
            match field.grid.block(cell) {
                Block::Pit => sources.extend(firing_places(field, me, cell).chain([cell])),
                _ => sources.push(cell),
            }
        }
        if let Some(friend) = &field.friend {
            let mut ahead = friend.ahead.iter().rev().take(LEAD_CELLS);
            sources.extend(
                ahead.clone().find(|cell| field.grid.block(**cell) != Block::None).or(ahead.next_back()),
            );
        }
        let is_wanted = |rival: &&Character| field.terms.contest != Contest::Crown || rival.has_crown;
        sources.extend(rivals_of(field, me).filter(is_wanted).map(|rival| rival.body.cell));
        self.flood_prey(field, &sources, me.body.cell);
    }

    /// Where no way leads to any of them, pits count as ways: a flame or a thrown Bomb may cross.
    pub fn flood_prey(&mut self, field: &Field, sources: &[Cell], here: Cell) {
        let Self { chart, prey, queue, .. } = self;
        for pit_steps in [None, Some(1)] {
            refill(prey, chart.length(), NEVER);
            let cost = |spot: Spot, _| match chart.blocks[spot] {
                Block::None | Block::Crumbling => Some(1),
                Block::Soft | Block::Keg | Block::Idol => Some(STEPS_A_BLOCK),
                // It will be back.
                Block::Pit if chart.floors[spot] == Floor::Crack => Some(STEPS_A_BLOCK),
                Block::Pit => pit_steps,
                _ => None,
            };
            let sources = sources.iter().filter(|cell| field.grid.contains(**cell));
            chart.flood(prey, queue, sources.map(|cell| (chart.spot(*cell), 0)), (NEVER, true), cost);
            if prey[chart.spot(here)] < NEVER {
                return;
            }
        }
    }
}

/// A Bomb of that Character's, as it would explode.
pub(super) fn blast_of(field: &Field, me: &Character, cell: Cell) -> Explosion {
    let wind = field.setting.weather.wind_at(field.turn + u32::from(FUSE_TURNS));
    let mut blast = Explosion::wild(cell, me.strength());
    blast.wind = wind;
    blast
}

/// The Cells from which a Bomb would reach `target`, once any Soft Block on them is gone.
pub(super) fn firing_places<'a>(
    field: &'a Field,
    me: &Character,
    target: Cell,
) -> impl Iterator<Item = Cell> + use<'a> {
    let blast = blast_of(field, me, target);
    Direction::ALL.into_iter().flat_map(move |way| {
        let lane = (1..=blast.reach(way.reversed()).into())
            .map(move |cells| (target.toward(way, cells), target.toward(way, cells - 1)));
        let lane =
            lane.take_while(move |(_, before)| *before == target || field.grid.block(*before).is_low());
        lane.map(|(cell, _)| cell).filter(|cell| matches!(field.grid.block(*cell), Block::None | Block::Soft))
    })
}
