//! What never changes in a stage, drawn once: surround, floor and border.

use kit::{Canvas, Color, Rect, Sheet, Sprite, Vec2};

use super::camera::Camera;
use crate::rules::{Cell, Grid};

/// Cells around the Grid that the border and its plants may cover.
const MARGIN_CELLS: i32 = 2;

/// A number from 0 to 99 that a Cell keeps.
pub fn variety(cell: Cell) -> u32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35) >> 16) % 100
}

/// The screen, and apart from it the floor of a Grid that scrolls.
pub fn layers(grid: &Grid, tiles: &Sheet, camera: Camera) -> (Sprite, Option<Sprite>) {
    let screen = Sprite::layer(Rect::SCREEN, |canvas| {
        canvas.draw(tiles.sprite("surround"), 0, 0);
        if camera.follows.is_none() {
            canvas.scrolled(camera.origin(Vec2::ZERO), |canvas| draw(grid, tiles, camera, canvas));
        } else {
            // The floor hides this part, and one colour takes neither time nor memory.
            canvas.fill(camera.filled().inset(MARGIN_CELLS * camera.cell), Color::BLACK);
        }
    });
    let area = Rect::new(0, 0, grid.width * camera.cell, grid.height * camera.cell)
        .inset(-MARGIN_CELLS * camera.cell);
    (screen, camera.follows.map(|_| Sprite::layer(area, |canvas| draw(grid, tiles, camera, canvas))))
}

fn draw(grid: &Grid, tiles: &Sheet, camera: Camera, canvas: &mut Canvas) {
    draw_part(grid, Rect::new(0, 0, grid.width, grid.height), tiles, camera, canvas);
}

/// With the floor and the shadows of these `cells` alone.
pub fn draw_part(grid: &Grid, cells: Rect, tiles: &Sheet, camera: Camera, canvas: &mut Canvas) {
    const WALL_PIXELS: f32 = 17.0;
    let side = camera.cell;
    let whole = Rect::new(0, 0, grid.width * side, grid.height * side);
    canvas.rounded(whole.inset(-side * 4 / 5), side / 3, Color::BLACK.alpha(0.3));
    let mut put = |name: &str, x: i32, y: i32| canvas.draw(tiles.sprite(name), x * side, y * side);
    let shown = || grid.cells().filter(|cell| cells.contains(cell.xy()));
    for cell in shown() {
        let pattern = [0, 0, 0, 0, 0, 0, 0, 2, 2, 4][variety(cell) as usize / 10];
        put(&format!("floor-{}", pattern + (cell.x + cell.y) % 2), cell.x.into(), cell.y.into());
    }
    for cell in shown().filter(|cell| grid.block(*cell).is_lasting()) {
        put("block-shadow", cell.x.into(), cell.y.into());
    }
    for x in 0..grid.width {
        put("shade-top", x, 0);
        put("wall-top", x, -1);
    }
    for y in 0..grid.height {
        put("shade-left", 0, y);
        put("wall-left", -1, y);
        put("wall-right", grid.width, y);
    }
    let wall = camera.scaled(WALL_PIXELS) as i32;
    let plants = [
        (-wall, whole.h * 2 / 5),
        (whole.w + wall, whole.h * 3 / 5),
        (whole.w / 6, -2 * wall),
        (whole.w * 5 / 6, -2 * wall),
    ];
    for (number, (x, y)) in plants.into_iter().enumerate() {
        canvas.draw(tiles.sprite(&format!("wall-decor-{}", number % 2)), x, y);
    }
}
