//! All of a stage that never moves, painted a patch at a time as it comes into view and then only copied.

use std::collections::BTreeMap;

use kit::{Canvas, IVec2, Paint, Rect, Sprite, ivec2};

use super::ground::{self, SIDE};
use super::{Scene, scenery};
use crate::rules::Tile;

const PATCH_CELLS: IVec2 = ivec2(6, 4);
const FAR_PERIOD: i32 = 640;
/// The far layer moves a pixel for this many of the camera's.
const FAR_SLOWNESS: i32 = 5;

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
        let mut picture = Canvas::new(area.w, area.h);
        let is_all_rock = ground::cells_in(area).all(|cell| ground::is_wall(scene, cell));
        let openings = if is_all_rock { Vec::new() } else { scenery::paint_room(scene, area, &mut picture) };
        picture.shifted(-ivec2(area.x, area.y), |canvas| {
            ground::paint(scene, area, canvas);
            scenery::paint_buried(scene, area, canvas);
        });
        let mut near = ground::cells_in(area.inset(-2 * SIDE));
        let has_nook = near.any(|cell| scene.world.level.tile(cell) == Tile::FalseWall);
        Self {
            picture: Sprite::cornered(picture),
            openings,
            shows_nook: has_nook.then_some(scene.is_in_nook),
        }
    }
}

impl Backdrop {
    /// `corner` is the screen's, in the stage's pixels.
    pub(super) fn draw(&mut self, scene: &Scene, corner: IVec2, canvas: &mut Canvas) {
        let (size, screen) = (PATCH_CELLS * SIDE, ivec2(Rect::SCREEN.w, Rect::SCREEN.h));
        let (first, last) = (corner.div_euclid(size), (corner + screen - 1).div_euclid(size));
        self.patches.retain(|place, patch| {
            let place = IVec2::from(*place);
            place.clamp(first - 1, last + 1) == place && patch.shows_nook != Some(!scene.is_in_nook)
        });
        let (far, far_x) = (scene.art.scenery("far"), corner.x - corner.x / FAR_SLOWNESS);
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let area = Rect::new(x * size.x, y * size.y, size.x, size.y);
            let patch = self.patches.entry([x, y]).or_insert_with(|| Patch::paint(scene, area));
            for opening in &patch.openings {
                canvas.clipped(*opening, |canvas| {
                    canvas.draw_repeating(far, FAR_PERIOD, far_x, corner.y, Paint::PLAIN);
                });
            }
            canvas.draw(&patch.picture, area.x, area.y);
        }
    }
}
