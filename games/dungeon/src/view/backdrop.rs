//! All of a stage that never moves, painted a patch at a time as it comes into view and then only copied.

use std::collections::BTreeMap;

use kit::{Canvas, IVec2, Paint, Rect, Sprite, Vec2, ivec2};

use super::ground::{self, SIDE};
use super::scene::Scene;
use super::scenery;
use crate::rules::{SCREEN, Tile};

const PATCH_CELLS: IVec2 = ivec2(6, 4);
const FAR_PERIOD: i32 = 640;
/// The far layer moves a pixel for this many of the camera's.
const FAR_SLOWNESS: f32 = 5.0;

/// The patches on screen and next to it, by column and row.
#[derive(Default)]
pub struct Backdrop {
    patches: BTreeMap<[i32; 2], Patch>,
}

struct Patch {
    picture: Sprite,
    /// Where the far layer may show through, in the stage's pixels.
    openings: Vec<Rect>,
    /// If it has some of a false wall, whether that was painted open.
    shows_nook: Option<bool>,
}

impl Patch {
    fn paint(scene: &Scene, area: Rect) -> Self {
        let is_all_rock = ground::cells_in(area).all(|cell| ground::is_wall(scene, cell));
        let mut openings = Vec::new();
        let picture = Sprite::layer(area, |canvas| {
            if !is_all_rock {
                openings = scenery::paint_room(scene, area, canvas);
            }
            ground::paint(scene, area, canvas);
            scenery::paint_buried(scene, area, canvas);
        });
        let mut near = ground::cells_in(area.inset(-2 * SIDE));
        let has_nook = near.any(|cell| scene.world.level.tile(cell) == Tile::FalseWall);
        Self { picture, openings, shows_nook: has_nook.then_some(scene.is_in_nook) }
    }
}

impl Backdrop {
    /// It must be the first thing drawn, or the openings would not be holes. `corner` is the screen's, in the
    /// stage's pixels.
    pub(super) fn draw(&mut self, scene: &Scene, corner: Vec2, canvas: &mut Canvas) {
        let size = PATCH_CELLS * SIDE;
        let [first, last] =
            [corner.floor(), (corner + SCREEN).ceil()].map(|at| at.as_ivec2().div_euclid(size));
        self.patches.retain(|place, patch| {
            let place = IVec2::from(*place);
            place.clamp(first - 1, last + 1) == place && patch.shows_nook != Some(!scene.is_in_nook)
        });
        let far = scene.art.scenery("far");
        let far_corner = corner - canvas.snapped(Vec2::X * corner.x / FAR_SLOWNESS);
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let area = Rect::new(x * size.x, y * size.y, size.x, size.y);
            let patch = self.patches.entry([x, y]).or_insert_with(|| Patch::paint(scene, area));
            canvas.draw(&patch.picture, 0, 0);
            for opening in &patch.openings {
                canvas.clipped(*opening, |canvas| {
                    canvas.draw_repeating(far, FAR_PERIOD, far_corner, Paint::BEHIND)
                });
            }
        }
    }
}
