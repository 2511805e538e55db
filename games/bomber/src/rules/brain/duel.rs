//! How a bot earns a Boss's opening: where it lays a Bomb, or where it stands as bait.

use super::errands::firing_places;
use crate::rules::field::{
    Attack, BOSS_LEAP_TURNS, Block, Boss, Cell, Character, Direction, FUSE_TURNS, Field, Floor, Jump,
    Opening, Post, Stance, Trick, WIND_TURNS, next_flood,
};

/// From a Bomb's blast until a keg, a cannon or grass has passed it on.
const RELAY_TURNS: u16 = 40;
/// A Bomb goes off at least this long before the wind or the tide turns.
const SPARE_TURNS: u16 = 15;
/// A wind that will not last this long is not worth the walk.
const WALKING_TURNS: u32 = 60;
/// Bait stands at least this many Cells down a lane, to have time to leave it.
const BAIT_CELLS: usize = 2;

#[derive(Default)]
pub(super) struct Task {
    /// Any of these will do.
    pub cells: Vec<Cell>,
    /// Whether a Bomb is wanted there now.
    pub lays: bool,
}

/// `None` unless there is a Boss whose guard has to be opened.
pub(super) fn task(field: &Field, me: &Character) -> Option<Task> {
    let one = field.boss().filter(|one| me.boss.is_none() && one.is_alive())?;
    let boss = one.boss.filter(|boss| !boss.is_winded())?;
    let opening = boss.opening()?;
    let cell = if let Trick::Leaping(to, _) = boss.trick { to } else { one.body.cell };
    let stand = |cells: Vec<Cell>| Task { cells, lays: false };
    if boss.stomp().is_none() && cell != one.body.cell {
        return Some(stand(cell.around().to_vec()));
    }
    let floors = |floor: Floor| field.grid.find(move |tile| tile.floor == floor && tile.block == Block::None);
    let stays = turns_in_place(boss) > FUSE_TURNS + RELAY_TURNS;
    let fire = |cells: Vec<Cell>, is_time: bool| {
        let is_lit = field.is_ablaze() || cells.iter().any(|cell| field.bomb_at(*cell).is_some());
        let is_flooding = field.grid.tile(me.body.cell).floor == Floor::Shore
            && next_flood(field.turn).0 < FUSE_TURNS + SPARE_TURNS;
        Task { cells, lays: is_time && !is_lit && !is_flooding }
    };
    Some(match opening {
        Opening::GrassFire if stays && field.grid.tile(cell).floor == Floor::Grass => {
            fire(bed_around(field, cell), true)
        }
        Opening::GrassFire if boss.stance() == Stance::Walks => stand(floors(Floor::Grass).collect()),
        Opening::GrassFire => Task::default(),
        // It rests only after its charges.
        Opening::KegFire if !stays && boss.is_free() => stand(
            Direction::ALL.into_iter().flat_map(|way| field.lane(cell, way).skip(BAIT_CELLS - 1)).collect(),
        ),
        Opening::Cannon | Opening::Mirror | Opening::KegFire => {
            fire(field.firing_cells(opening, cell), stays)
        }
        Opening::Ebb => stand(floors(Floor::Shore).collect()),
        Opening::Cart if matches!(boss.stance(), Stance::Keeps(Post::Siding, _)) && !field.is_switched => {
            let levers = field.grid.find(|tile| matches!(tile.block, Block::Lever(_)));
            fire(levers.flat_map(|lever| firing_places(field, me, lever)).collect(), true)
        }
        Opening::Cart | Opening::Decoy => {
            let line = field.cart_line(field.is_switched);
            match () {
                () if line.contains(&cell)
                    && matches!(boss.trick, Trick::Leaping(..) | Trick::Casting(_))
                    || boss.stance() != Stance::Walks =>
                {
                    stand(cell.around().to_vec())
                }
                () if opening == Opening::Decoy => fire(line, true),
                () => stand(line),
            }
        }
        Opening::Tangle | Opening::Crash | Opening::Hole => stand(bait(field, opening, cell)),
        Opening::Tailwind | Opening::Veer => {
            let wind_in = |turns: u32| field.setting.weather.wind_at(field.turn + turns);
            let fuse = u32::from(FUSE_TURNS);
            let wind = wind_in(if opening == Opening::Veer { WIND_TURNS } else { fuse + WALKING_TURNS })?;
            let is_time = [fuse - u32::from(SPARE_TURNS), fuse].map(wind_in) == [Some(wind); 2];
            let upwind = field.lane(cell, wind.reversed()).take(usize::from(me.strength()) + 1);
            fire(upwind.filter(|cell| field.grid.block(*cell) == Block::None).collect(), is_time && stays)
        }
        Opening::Headwind => {
            let lands = field.turn + u32::from(boss.windup_turns() + BOSS_LEAP_TURNS);
            stand(floors(Floor::Plain).filter(|to| field.is_into_wind(cell, *to, lands)).collect())
        }
        Opening::Crack => {
            let is_firm = |cell: &Cell| field.grid.tile(*cell).floor != Floor::Crack;
            fire(firing_places(field, me, cell).filter(is_firm).collect(), stays)
        }
        Opening::Pitfall => match (boss.trick, boss.attack()) {
            (Trick::Windup(_), Attack::Leap(_)) => stand(floors(Floor::Crack).collect()),
            _ => {
                let beside = floors(Floor::Crack).flat_map(Cell::around);
                stand(beside.filter(|cell| field.grid.tile(*cell).floor == Floor::Plain).collect())
            }
        },
    })
}

/// How long a Boss is sure to stay where it is, or where it is about to land.
fn turns_in_place(boss: Boss) -> u16 {
    match (boss.stance(), boss.trick) {
        (Stance::Keeps(_, turns), Trick::Leaping(..)) if boss.jump == Jump::Move => turns,
        (Stance::Keeps(..), _) => boss.posted,
        (Stance::Stands, Trick::Casting(turns)) => turns.saturating_add(boss.bout().pause),
        (Stance::Stands, Trick::None | Trick::Windup(_)) if !matches!(boss.attack(), Attack::Charge(_)) => {
            boss.recovery.saturating_add(boss.bout().pause + boss.bout().rest)
        }
        (_, Trick::Casting(turns)) => turns,
        _ => 0,
    }
}

/// The grass that fire would run through to `cell`, and the open Cells beside it.
fn bed_around(field: &Field, cell: Cell) -> Vec<Cell> {
    let (mut cells, mut done) = (vec![cell], 0);
    while let Some(&cell) = cells.get(done) {
        done += 1;
        for next in cell.around().into_iter().filter(|_| field.grid.tile(cell).floor == Floor::Grass) {
            if field.grid.block(next) == Block::None && !cells.contains(&next) {
                cells.push(next);
            }
        }
    }
    cells
}

/// In a lane where a charge from `boss` would trip. With none, where the Boss should come to have one.
fn bait(field: &Field, opening: Opening, boss: Cell) -> Vec<Cell> {
    let in_lane = |from: Cell| {
        Direction::ALL.into_iter().flat_map(move |way| {
            let trips = field.charge_trips(opening, from, way);
            let is_bait = move |cell: &Cell| {
                let tile = field.grid.tile(*cell);
                tile.block == Block::None && (trips || opening == Opening::Hole && tile.floor == Floor::Crack)
            };
            field.lane(from, way).skip(BAIT_CELLS - 1).filter(is_bait)
        })
    };
    let cells: Vec<_> = in_lane(boss).collect();
    if !cells.is_empty() {
        return cells;
    }
    let ground = field.grid.find(|tile| tile.block == Block::None && tile.floor == Floor::Plain);
    ground.filter(|cell| cell.way_to(boss).is_none() && in_lane(*cell).next().is_some()).collect()
}
