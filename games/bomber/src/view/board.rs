//! What stands on exact Cells: Blocks, Powerups and treasure.

use kit::{Canvas, Color, Paint, Vec2};

use super::ground::variety;
use super::scene::Scene;
use crate::rules::{Block, Cell, FLAME_TURNS, Floor, Tile, Treasure, World};

/// A hidden secret glints once in this many seconds, for this share of them.
const GLINT_SECONDS: f32 = 5.0;
const GLINT_SHARE: f32 = 0.1;

pub(super) fn draw_blocks(scene: &Scene, canvas: &mut Canvas) {
    let (field, tiles, pieces) = (&scene.game.field, &scene.art.tiles, &scene.art.pieces);
    let [hard, soft] =
        ["hard", "soft"].map(|kind| [0, 1, 2].map(|look| tiles.sprite(&format!("{kind}-{look}"))));
    // In the busier worlds, all that cannot be blown up is cooled to one hue.
    let wall = match scene.game.layout.world {
        World::Carnival => Paint::PLAIN.tint(Color::hex(0x2c2160), 0.35),
        World::Dunes => Paint::PLAIN.tint(Color::hex(0x40386c), 0.45),
        World::Peak => Paint::PLAIN.tint(Color::hex(0x8c9cc4), 0.25),
        World::Garden | World::Beach | World::Mine => Paint::PLAIN,
    };
    for cell in scene.shown() {
        let tile = field.grid.tile(cell);
        let look = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2][variety(cell) as usize % 10];
        let sprite = match tile.block {
            Block::None => {
                draw_lying(scene, cell, tile, canvas);
                continue;
            }
            Block::Crumbling | Block::Pit => continue,
            Block::Hard => hard[look],
            // It looks like the wall that it is in.
            Block::Hollow => match cell
                .around()
                .map(|next| field.grid.block(next))
                .into_iter()
                .find(|block| matches!(block, Block::Prop(_)))
            {
                Some(Block::Prop(look)) => tiles.sprite(&format!("prop-{look}")),
                _ => hard[0],
            },
            Block::Soft if tile.treasure == Some(Treasure::Duckling) => {
                pieces.sprite(&format!("cage-{}", scene.frame(3.0, 2)))
            }
            Block::Soft if scene.game.layout.world == World::Dunes => soft[0],
            Block::Soft => soft[look],
            Block::Fallen => pieces.sprite("death-block"),
            Block::Prop(look) => tiles.sprite(&format!("prop-{look}")),
            Block::Idol => tiles.sprite("idol"),
            Block::Cannon(way) => pieces.sprite(&format!("cannon-{}", way.id())),
            Block::Mirror(true) => pieces.sprite("mirror-rising"),
            Block::Mirror(false) => pieces.sprite("mirror-falling"),
            Block::Lever(throws) => pieces.sprite(&format!("lever-{}", throws % 2)),
            Block::Barricade => pieces.sprite("barricade"),
            Block::Beacon(true) => pieces.sprite(&format!("beacon-lit-{}", scene.frame(5.0, 2))),
            Block::Beacon(false) => pieces.sprite("beacon-out"),
            Block::Keg => pieces.sprite("keg"),
        };
        let is_wall = matches!(tile.block, Block::Hard | Block::Hollow | Block::Prop(_));
        canvas.draw_at(sprite, scene.corner(cell).as_vec2(), if is_wall { wall } else { Paint::PLAIN });
        match tile.treasure {
            _ if tile.block == Block::Hollow => scene.on_cell(canvas, "hollow", cell),
            // What the goal needs is never hidden.
            Some(Treasure::Key) => scene.piece(canvas, "key", scene.centre(cell), Paint::PLAIN),
            Some(Treasure::Crown) => scene.piece(canvas, "crown", scene.centre(cell), Paint::PLAIN),
            _ => {}
        }
    }
}

fn draw_lying(scene: &Scene, cell: Cell, tile: Tile, canvas: &mut Canvas) {
    const BOB_SECONDS: f32 = 1.2;
    const SHADOW_DY: f32 = 13.0;
    let name = match (tile.treasure, tile.powerup) {
        (Some(Treasure::Secret), _) if tile.floor == Floor::Grass => return,
        (Some(Treasure::Key), _) => "key".to_owned(),
        (Some(Treasure::Duckling), _) => format!("duckling-{}", scene.frame(4.0, 2)),
        (Some(Treasure::Secret), _) => "secret".to_owned(),
        (Some(Treasure::Crown), _) => "crown".to_owned(),
        (None, Some(powerup)) => format!("power-{}", powerup.id()),
        (None, None) => return,
    };
    let bob = 2.0 + 1.5 * scene.sway(BOB_SECONDS, variety(cell) as f32 / 100.0);
    scene.piece(canvas, "shadow", scene.centre(cell) + scene.up(-SHADOW_DY), Paint::PLAIN);
    scene.piece(canvas, &name, scene.centre(cell) + scene.up(bob), Paint::PLAIN);
}

pub(super) fn draw_glints(scene: &Scene, canvas: &mut Canvas) {
    let share = (scene.seconds / GLINT_SECONDS).fract() / GLINT_SHARE;
    let is_secret = |cell: &Cell| scene.game.field.grid.tile(*cell).treasure == Some(Treasure::Secret);
    for cell in scene.shown().take_while(|_| share < 1.0).filter(is_secret) {
        let size = Vec2::splat(1.0 - (2.0 * share - 1.0).abs());
        canvas.draw_turned(
            scene.art.pieces.sprite("spark"),
            scene.centre(cell) + scene.up(8.0),
            size,
            share,
            Paint::PLAIN,
        );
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
