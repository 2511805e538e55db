//! A small plan of a Layout.

use kit::{Canvas, Color, Rect, Vec2, ivec2};

use crate::rules::{Block, Cell, Floor, Layout, SeatSetup};
use crate::view::Art;
use crate::view::palette::{CREAM, GOLD, INK, RED};

const LARGEST_CELL: i32 = 30;
/// By world: floor, Hard Block and Soft Block.
const COLORS: [[u32; 3]; 4] = [
    [0x58b858, 0x7d8cc4, 0xe8963c],
    [0xf0d896, 0x6f9fb4, 0xe8794a],
    [0x5c4f86, 0x2f2a52, 0xc58bf0],
    [0x5a4aa0, 0x2c2160, 0xf0629a],
];

pub fn draw(layout: &Layout, seats: &[SeatSetup], area: Rect, art: &Art, canvas: &mut Canvas) {
    const ICE: Color = Color::hex(0xb8ecff);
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
        canvas.fill(square, floor.mix(INK, 0.07 * f32::from((cell.x + cell.y) % 2)));
        match (tile.block, tile.floor) {
            (Block::Hard, _) => block(canvas, square, hard),
            (Block::Soft, _) => block(canvas, square, soft),
            (_, Floor::Ice) => canvas.fill(square.inset(side / 16), ICE),
            (_, Floor::Tunnel) => {
                canvas.disc(middle, 1.5 * radius, GOLD);
                canvas.disc(middle, 1.2 * radius, INK);
            }
            (_, Floor::Conveyor(way)) => {
                let ahead: Vec2 = way.xy().as_vec2() * radius;
                canvas.fill(square, INK);
                canvas.triangle(
                    [ahead, ahead.perp() - ahead, -ahead.perp() - ahead].map(|to| middle + to),
                    GOLD,
                );
            }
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
