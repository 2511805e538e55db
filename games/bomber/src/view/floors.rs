//! What lies flat: special floors, paint, pits and the tide.

use kit::{Canvas, Paint};

use super::ground::variety;
use super::scene::Scene;
use crate::rules::{Block, Cell, Direction, Due, Floor, TIDE_WARNING_TURNS, Tile, next_flood};

/// A conveyor's pattern moves 5 pixels a frame, and a Bomb on it 75 a second.
const CONVEYOR_FRAMES_A_SECOND: f32 = 15.0;
const PAINT_OPACITY: f32 = 0.8;
/// Of the water, just before the tide is in.
const RISING_OPACITY: f32 = 0.55;
const EBB_TURNS: f32 = 20.0;
const SPRUNG_TURNS: u16 = 12;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let grid = &scene.game.field.grid;
    for cell in scene.shown() {
        let tile = grid.tile(cell);
        if tile.block == Block::Pit {
            draw_pit(scene, cell, canvas);
            continue;
        }
        draw_floor(scene, cell, tile, canvas);
        if let Some(seat) = tile.paint {
            let paint = Paint::PLAIN.tint(scene.color_of_seat(seat.into()), 1.0).opacity(PAINT_OPACITY);
            scene.piece(canvas, "paint", scene.corner(cell).as_vec2(), paint);
        }
    }
    scene
        .game
        .layout
        .path
        .iter()
        .filter(|cell| grid.tile(**cell).floor != Floor::Exit)
        .for_each(|cell| scene.on_cell(canvas, "path", *cell));
    draw_tide(scene, canvas);
    let shadow = scene.art.tiles.sprite("block-shadow");
    let has_shadow = |block| matches!(block, Block::Soft | Block::Fallen | Block::Hollow);
    for cell in scene.shown().filter(|cell| has_shadow(grid.block(*cell))) {
        canvas.draw_at(shadow, scene.corner(cell).as_vec2(), Paint::PLAIN);
    }
}

fn draw_floor(scene: &Scene, cell: Cell, tile: Tile, canvas: &mut Canvas) {
    let field = &scene.game.field;
    let name = match tile.floor {
        Floor::Plain => return,
        Floor::Rail => return draw_rails(scene, cell, canvas),
        Floor::Ice => format!("ice-{}", (cell.x + cell.y) % 2),
        Floor::Tunnel => format!("tunnel-{}", scene.frame(4.0, 2)),
        Floor::Conveyor(way) => format!("conveyor-{}-{}", way.id(), scene.frame(CONVEYOR_FRAMES_A_SECOND, 4)),
        // Open grass is drawn with the actors, whom it hides.
        Floor::Grass if tile.block == Block::None => return,
        Floor::Grass => "grass-0".to_owned(),
        Floor::Ash => "ash".to_owned(),
        Floor::Shore => "shore".to_owned(),
        Floor::Crack => {
            let is_falling = field.timers.iter().any(|timer| timer.cell == cell && timer.due == Due::Fall);
            format!("crack-{}", u8::from(is_falling))
        }
        Floor::Arrow(way) => format!("arrow-{}", way.id()),
        Floor::Spring => {
            let is_sprung =
                field.flights.iter().any(|flight| flight.from == cell && flight.age < SPRUNG_TURNS);
            format!("spring-{}", u8::from(is_sprung))
        }
        Floor::Nest => format!("nest-{}", (scene.frame(1.5, 2) + variety(cell)) % 2),
        Floor::Exit if field.tally.left > 0 => "exit-shut".to_owned(),
        Floor::Exit => format!("exit-open-{}", scene.frame(2.5, 2)),
        Floor::Slots => "barricade-down".to_owned(),
    };
    scene.on_cell(canvas, &name, cell);
}

/// At points, the way that carts do not take is faint.
fn draw_rails(scene: &Scene, cell: Cell, canvas: &mut Canvas) {
    const UNUSED_OPACITY: f32 = 0.35;
    let field = &scene.game.field;
    let joins = Direction::ALL.map(|way| field.grid.tile(cell.next(way)).floor == Floor::Rail);
    let count = joins.iter().filter(|joins| **joins).count();
    let mut draw = |name: &str, is_used: bool| {
        let opacity = if is_used || count < 3 { 1.0 } else { UNUSED_OPACITY };
        scene.piece(canvas, name, scene.corner(cell).as_vec2(), Paint::PLAIN.opacity(opacity));
    };
    for (name, [one, other]) in [("rail-h", [joins[0], joins[2]]), ("rail-v", [joins[1], joins[3]])] {
        if one && other || count < 2 && (one || other || count == 0 && name == "rail-h") {
            draw(name, !field.is_switched);
        }
    }
    for way in
        Direction::ALL.into_iter().filter(|way| joins[*way as usize] && joins[way.clockwise() as usize])
    {
        draw(&format!("rail-{}-{}", way.id(), way.clockwise().id()), field.is_switched);
    }
}

fn draw_pit(scene: &Scene, cell: Cell, canvas: &mut Canvas) {
    let (grid, tiles, at) = (&scene.game.field.grid, &scene.art.tiles, scene.corner(cell).as_vec2());
    canvas.draw_at(tiles.sprite(&format!("pit-{}", scene.frame(1.5, 2))), at, Paint::PLAIN);
    for way in [Direction::Left, Direction::Right, Direction::Down, Direction::Up] {
        if grid.block(cell.next(way)) != Block::Pit {
            canvas.draw_at(tiles.sprite(&format!("pit-{}", way.id())), at, Paint::PLAIN);
        }
    }
}

fn draw_tide(scene: &Scene, canvas: &mut Canvas) {
    let field = &scene.game.field;
    let (comes, goes) = next_flood(field.turn);
    if !field.setting.has_shore || comes >= TIDE_WARNING_TURNS {
        return;
    }
    let opacity = match comes {
        0 => RISING_OPACITY + (1.0 - RISING_OPACITY) * (f32::from(goes) / EBB_TURNS).min(1.0),
        _ => RISING_OPACITY * (1.0 - f32::from(comes) / f32::from(TIDE_WARNING_TURNS)).sqrt(),
    };
    let water = scene.art.pieces.sprite(&format!("water-{}", scene.frame(5.0, 4)));
    for cell in scene.shown().filter(|cell| field.grid.tile(*cell).floor == Floor::Shore) {
        canvas.draw_at(water, scene.corner(cell).as_vec2(), Paint::PLAIN.opacity(opacity));
    }
}
