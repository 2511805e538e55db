//! What sits on exact Cells: special floors, Blocks, Powerups, and warnings of what is about to hit.

use kit::{Canvas, Paint, Vec2};

use super::camera::WINDOW;
use super::ground::variety;
use super::scene::Scene;
use crate::rules::{
    Act, Block, Cell, Direction, FIREFLY_STRENGTH, FLAME_TURNS, Floor, Kind, Phase, STRIKE_STRENGTH,
    SuddenDeath, Trick, World,
};

/// Sudden death's Block is seen falling for this long.
const FALLING_TURNS: u32 = 14;
const FALL_PIXELS_A_TURN: f32 = 13.0;
/// Sudden death's Blocks fall from this much lower: one after another down a whole column, they would flash.
const SHORT_FALL: f32 = 0.2;
/// A conveyor's pattern moves 5 pixels a frame, and a Bomb on it 75 a second.
const CONVEYOR_FRAMES_A_SECOND: f32 = 15.0;

/// The Cells that can be seen, in reading order.
fn shown(scene: &Scene) -> impl Iterator<Item = Cell> + use<> {
    let (grid, side) = (&scene.game.field.grid, scene.camera.cell);
    let range = move |from: i32, to: i32, origin: i32, cells: i32| {
        ((from - origin) / side - 1).max(0)..((to - origin) / side + 2).min(cells)
    };
    let columns = range(WINDOW.x, WINDOW.right(), scene.origin.x, grid.width);
    let rows = range(WINDOW.y, WINDOW.bottom(), scene.origin.y, grid.height);
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
}

pub(super) fn draw_floor(scene: &Scene, canvas: &mut Canvas) {
    let grid = &scene.game.field.grid;
    let shadow = scene.art.tiles.sprite("block-shadow");
    for cell in shown(scene) {
        let name = match grid.tile(cell).floor {
            Floor::Plain => continue,
            Floor::Ice => format!("ice-{}", (cell.x + cell.y) % 2),
            Floor::Tunnel => format!("tunnel-{}", scene.frame(4.0, 2)),
            Floor::Conveyor(way) => {
                format!("conveyor-{}-{}", way.id(), scene.frame(CONVEYOR_FRAMES_A_SECOND, 4))
            }
        };
        scene.piece(canvas, &name, scene.corner(cell).as_vec2(), Paint::PLAIN);
    }
    for cell in shown(scene).filter(|cell| matches!(grid.block(*cell), Block::Soft | Block::Fallen)) {
        canvas.draw_at(shadow, scene.corner(cell).as_vec2(), Paint::PLAIN);
    }
}

pub(super) fn draw_blocks(scene: &Scene, canvas: &mut Canvas) {
    const POWERUP_BOB_SECONDS: f32 = 1.2;
    const POWERUP_SHADOW_DY: f32 = 13.0;
    let (field, tiles) = (&scene.game.field, &scene.art.tiles);
    let [hard, soft] =
        ["hard", "soft"].map(|kind| [0, 1, 2].map(|look| tiles.sprite(&format!("{kind}-{look}"))));
    for cell in shown(scene) {
        let tile = field.grid.tile(cell);
        let look = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2][variety(cell) as usize % 10];
        let sprite = match (tile.block, tile.powerup) {
            (Block::Hard, _) => hard[look],
            (Block::Soft, _) => soft[look],
            (Block::Fallen, _) => scene.art.pieces.sprite("death-block"),
            (Block::None, Some(powerup)) => {
                let at = scene.centre(cell)
                    + scene.up(2.0 + 1.5 * scene.sway(POWERUP_BOB_SECONDS, variety(cell) as f32 / 100.0));
                scene.piece(
                    canvas,
                    "shadow",
                    scene.centre(cell) + scene.up(-POWERUP_SHADOW_DY),
                    Paint::PLAIN,
                );
                scene.piece(canvas, &format!("power-{}", powerup.id()), at, Paint::PLAIN);
                continue;
            }
            (Block::None | Block::Crumbling, _) => continue,
        };
        canvas.draw_at(sprite, scene.corner(cell).as_vec2(), Paint::PLAIN);
    }
}

pub(super) fn draw_crumbling(scene: &Scene, canvas: &mut Canvas) {
    let field = &scene.game.field;
    for rubble in field.rubble.iter().filter(|rubble| field.grid.block(rubble.cell) == Block::Crumbling) {
        let frame = (rubble.age.min(FLAME_TURNS - 1) * 4) / FLAME_TURNS;
        let sprite = scene.art.tiles.sprite(&format!("crumble-{frame}"));
        canvas.draw_at(sprite, scene.corner(rubble.cell).as_vec2(), Paint::PLAIN);
    }
}

pub(super) fn draw_warnings(scene: &Scene, canvas: &mut Canvas) {
    const PULSE_SECONDS: f32 = 0.5;
    let field = &scene.game.field;
    let paint = Paint::PLAIN.opacity(0.8 + 0.2 * scene.sway(PULSE_SECONDS, 0.0));
    let mut mark = |cell: Cell| scene.piece(canvas, "warning", scene.centre(cell), paint);
    let lane = |from: Cell, way: Direction, cells: i32| {
        let lane = (1..=cells).map(move |cells| from.toward(way, cells));
        lane.take_while(|cell| field.grid.block(*cell) == Block::None)
    };
    let cross = |at: Cell, cells: u8| {
        Direction::ALL.into_iter().flat_map(move |way| lane(at, way, cells.into())).chain([at])
    };
    let far = field.grid.width.max(field.grid.height);
    for monster in field.living_monsters() {
        match (monster.kind, monster.act) {
            (Kind::Firefly, Act::Warning) => cross(monster.body.cell, FIREFLY_STRENGTH).for_each(&mut mark),
            (Kind::Armadillo, Act::Warning) => {
                lane(monster.body.cell, monster.facing, far).for_each(&mut mark)
            }
            (Kind::Frog, Act::Warning | Act::Hopping) => mark(monster.hop[1]),
            _ => {}
        }
    }
    for strike in &field.strikes {
        cross(strike.cell, if strike.is_bomb { 0 } else { STRIKE_STRENGTH }).for_each(&mut mark);
    }
    if let Some((ox, boss)) = field.boss().and_then(|one| Some((one, one.boss?)))
        && boss.world == World::Carnival
        && matches!(boss.trick, Trick::Windup(_))
    {
        lane(ox.body.cell, ox.facing, far).for_each(&mut mark);
    }
    closing(scene, SuddenDeath::MARKED_TURNS).for_each(|(_, cell)| mark(cell));
}

/// The Cells that sudden death closes within `turns`, each with its turns left.
fn closing<'a>(scene: &Scene<'a>, turns: u32) -> impl Iterator<Item = (u32, Cell)> + use<'a> {
    let field = &scene.game.field;
    let is_on = scene.game.phase == Phase::Play;
    let spiral = field.sudden_death.filter(|_| is_on).into_iter();
    let due = spiral.flat_map(move |spiral| spiral.closing(&field.grid, field.turn + 1, field.turn + turns));
    due.filter(|(_, cell)| !field.grid.block(*cell).is_hard()).map(|(turn, cell)| (turn - field.turn, cell))
}

/// Sudden death's Blocks, and what a Boss sends down.
pub(super) fn draw_falling(scene: &Scene, canvas: &mut Canvas) {
    const FADE_IN_TURNS: f32 = 5.0;
    const BOMB_FEET_DY: f32 = 10.0;
    let height = |turns: u32| scene.up((turns as f32 - scene.view.blend).max(0.0) * FALL_PIXELS_A_TURN);
    for (turns, cell) in closing(scene, FALLING_TURNS) {
        let paint = Paint::PLAIN.opacity((FALLING_TURNS + 1 - turns) as f32 / FADE_IN_TURNS);
        scene.piece(canvas, "death-block", scene.corner(cell).as_vec2() + SHORT_FALL * height(turns), paint);
    }
    for strike in scene.game.field.strikes.iter().filter(|strike| u32::from(strike.turns) < 3 * FALLING_TURNS)
    {
        let above = height(strike.turns.into());
        if strike.is_bomb {
            scene.piece(
                canvas,
                "bomb-0",
                scene.centre(strike.cell) + scene.up(-BOMB_FEET_DY) + above,
                Paint::PLAIN,
            );
        } else {
            canvas.draw_at(
                scene.art.tiles.sprite("soft-0"),
                scene.corner(strike.cell).as_vec2() + above,
                Paint::PLAIN,
            );
        }
    }
}

/// The near wall, and the lamps at the corners.
pub(super) fn draw_front(scene: &Scene, canvas: &mut Canvas) {
    const LAMP_FRAMES_A_SECOND: f32 = 5.0;
    let (grid, tiles) = (&scene.game.field.grid, &scene.art.tiles);
    let place = |x: i32, y: i32| -> Vec2 { scene.corner(Cell::new(x, y)).as_vec2() };
    for x in 0..grid.width {
        canvas.draw_at(tiles.sprite("wall-bottom"), place(x, grid.height), Paint::PLAIN);
    }
    for (side, x) in [("left", -1), ("right", grid.width)] {
        let lamp = tiles.sprite(&format!("corner-{side}-{}", scene.frame(LAMP_FRAMES_A_SECOND, 2)));
        canvas.draw_at(lamp, place(x, -1), Paint::PLAIN);
        canvas.draw_at(lamp, place(x, grid.height), Paint::PLAIN);
    }
}
