//! A small plan of a Layout.

use kit::{Canvas, Color, Rect, Vec2, ivec2};

use crate::rules::{Block, Cell, Direction, Floor, Layout, SeatSetup};
use crate::view::Art;
use crate::view::palette::{CREAM, GOLD, INK, RED};

const LARGEST_CELL: i32 = 30;
/// By world: floor, Hard Block and Soft Block.
const COLORS: [[u32; 3]; 6] = [
    [0x58b858, 0x7d8cc4, 0xe8963c],
    [0xf0d896, 0x6f9fb4, 0xe8794a],
    [0x5c4f86, 0x2f2a52, 0xc58bf0],
    [0x5a4aa0, 0x2c2160, 0xf0629a],
    [0xd9944e, 0x8c3a2a, 0xf3dcae],
    [0x4f8a8f, 0x272a3e, 0xe6b04a],
];

pub fn draw(layout: &Layout, seats: &[SeatSetup], area: Rect, art: &Art, canvas: &mut Canvas) {
    const ICE: Color = Color::hex(0xb8ecff);
    const PIT: Color = Color::hex(0x1f6fc0);
    const GRASS: Color = Color::hex(0xb8d840);
    const BORDER_PIXELS: i32 = 5;
    let grid = &layout.grid;
    let side = (area.w / grid.width).min(area.h / grid.height).min(LARGEST_CELL);
    let whole = Rect::around(area.centre().x, area.centre().y, side * grid.width, side * grid.height);
    let [floor, hard, soft] = COLORS[layout.world as usize].map(Color::hex);
    let square = |cell: Cell| {
        Rect::new(whole.x + side * i32::from(cell.x), whole.y + side * i32::from(cell.y), side, side)
    };
    let block = |canvas: &mut Canvas, square: Rect, color: Color| {
        canvas.rounded(square, side / 5, color.mix(INK, 0.55));
        canvas.rounded(Rect { h: square.h * 4 / 5, ..square }.inset(side / 16), side / 6, color);
    };
    canvas.rounded(whole.inset(-BORDER_PIXELS), 7, hard.mix(INK, 0.4));
    for cell in grid.cells() {
        let (tile, square) = (grid.tile(cell), square(cell));
        let (middle, radius) = (square.centre().as_vec2(), side as f32 * 0.3);
        let pointer = |canvas: &mut Canvas, way: Direction, color: Color| {
            let ahead = way.xy().as_vec2() * radius;
            canvas
                .triangle([ahead, ahead.perp() - ahead, -ahead.perp() - ahead].map(|to| middle + to), color);
        };
        canvas.fill(square, floor.mix(INK, 0.07 * f32::from((cell.x + cell.y) % 2)));
        match (tile.block, tile.floor) {
            (Block::Pit, _) => canvas.fill(square, PIT),
            (Block::Keg | Block::Idol, _) => block(canvas, square.inset(side / 8), RED),
            (Block::Cannon(way), _) => {
                block(canvas, square, hard);
                pointer(canvas, way, RED);
            }
            (Block::Mirror(is_rising), _) => {
                let slope = Vec2::new(1.0, if is_rising { -1.0 } else { 1.0 }) * radius * 1.3;
                canvas.line(middle - slope, middle + slope, radius, ICE);
            }
            (Block::Lever(_) | Block::Beacon(_), _) => block(canvas, square.inset(side / 8), GOLD),
            (Block::Hard | Block::Prop(_) | Block::Hollow | Block::Barricade, _) => {
                block(canvas, square, hard)
            }
            (Block::Soft, _) => block(canvas, square, soft),
            (_, Floor::Ice) => canvas.fill(square.inset(side / 16), ICE),
            (_, Floor::Tunnel) => {
                canvas.disc(middle, 1.5 * radius, GOLD);
                canvas.disc(middle, 1.2 * radius, INK);
            }
            (_, Floor::Conveyor(way)) => {
                canvas.fill(square, INK);
                pointer(canvas, way, GOLD);
            }
            (_, Floor::Arrow(way)) => pointer(canvas, way, CREAM),
            (_, Floor::Grass) => canvas.fill(square, GRASS),
            (_, Floor::Shore) => canvas.fill(square, PIT.alpha(0.45)),
            (_, Floor::Rail) => canvas.fill(square.inset(side / 5), CREAM.alpha(0.5)),
            (_, Floor::Crack) => canvas.fill(square.inset(side / 10), INK.alpha(0.4)),
            (_, Floor::Spring | Floor::Nest | Floor::Exit) => canvas.ring(middle, 1.2 * radius, 3.0, CREAM),
            _ => {}
        }
    }
    for cell in
        layout.loose.iter().filter(|cell| layout.starts.iter().all(|start| start.distance(**cell) > 1))
    {
        block(canvas, square(*cell).inset(side / 5), soft);
    }
    for cell in layout.monsters.iter().map(|(_, cell)| cell).chain(layout.boss.iter().map(|(_, cell)| cell)) {
        canvas.disc(square(*cell).centre().as_vec2(), side as f32 * 0.45, INK);
        canvas.disc(square(*cell).centre().as_vec2(), side as f32 * 0.35, RED);
    }
    for (index, start) in layout.starts.iter().enumerate() {
        let at = square(*start).centre() - ivec2(0, 1);
        match seats.get(index) {
            Some(seat) => canvas.draw(art.ui.sprite(&format!("{}-face", seat.animal.id())), at.x, at.y),
            None => canvas.ring(at.as_vec2(), (side as f32 * 0.3).max(3.0), 2.0, CREAM),
        }
    }
}
