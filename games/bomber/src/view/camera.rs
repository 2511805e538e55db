//! How large the Grid is drawn, and where.

use kit::{IVec2, Rect, Vec2, ivec2};

use crate::rules::{Game, Grid};

/// The pixels of a Cell as the art is drawn, and of the border at that size.
pub const ART_CELL: i32 = 40;
const WALL: i32 = 26;
const TOP_WALL: i32 = 46;
/// Between the cards, and under the top of the clock.
pub const WINDOW: Rect = Rect::new(194, 30, 572, 512);
/// Hints lie below this line, and nobody's feet do.
pub const CAPTION_TOP: i32 = 510;
const LARGEST_CELL: i32 = 52;
/// Rather than zoom out past this, the view follows a lone person with Cells of the second size.
const SMALLEST_FITTED_CELL: i32 = 20;
const SCROLLING_CELL: i32 = 28;
/// The same two in a stage, which has no opponents to keep in view.
const STAGE_CELLS: [i32; 2] = [29, 37];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// Pixels.
    pub cell: i32,
    size: IVec2,
    /// The seat that it follows.
    pub follows: Option<usize>,
}

impl Camera {
    pub fn of(game: &Game) -> Self {
        let size = ivec2(game.field.grid.width, game.field.grid.height);
        let fits = |cell: &i32| {
            let (least, most) = Self { cell: *cell, size, follows: None }.origins();
            least.cmple(most).all()
        };
        let fitted = (1..=LARGEST_CELL).rev().find(fits).unwrap_or(1);
        let mut people = (0..game.seats.len()).filter(|seat| game.seats[*seat].brain.is_none());
        let [smallest, scrolling] =
            if game.field.terms.is_battle() { [SMALLEST_FITTED_CELL, SCROLLING_CELL] } else { STAGE_CELLS };
        let follows = people.next().filter(|_| people.next().is_none() && fitted < smallest);
        Self { cell: if follows.is_some() { scrolling } else { fitted }, size, follows }
    }

    /// At the size at which the art is drawn.
    pub fn of_art(grid: &Grid) -> Self {
        Self { cell: ART_CELL, size: ivec2(grid.width, grid.height), follows: None }
    }

    /// A Grid that scrolls stops above the hints.
    pub fn window(self) -> Rect {
        if self.follows.is_some() { Rect { h: CAPTION_TOP - WINDOW.y, ..WINDOW } } else { WINDOW }
    }

    /// The part of the window that the Grid and its walls cover. Along a side that fits, that is not all of it.
    pub fn filled(self) -> Rect {
        let (least, most) = self.origins();
        let (window, slack) = (self.window(), (most - least).max(IVec2::ZERO));
        Rect::between(window.corner() + slack / 2, window.corner() + window.size() - (slack + 1) / 2)
    }

    /// Pixels of the art, at this zoom.
    pub fn scaled(self, pixels: f32) -> f32 {
        pixels * self.cell as f32 / ART_CELL as f32
    }

    /// Where the Grid's top left corner lies on the screen. `focus`, in Cells, is kept in the middle
    /// along each side that does not fit.
    pub fn origin(self, focus: Vec2) -> Vec2 {
        let (least, most) = self.origins();
        let following = self.window().centre().as_vec2() - (focus + 0.5) * self.cell as f32;
        let scrolled = following.max(most.as_vec2()).min(least.as_vec2());
        Vec2::select(least.cmple(most), ((least + most) / 2).as_vec2(), scrolled)
    }

    /// The corner's places at which the Grid reaches the top left of its room, and the bottom right.
    fn origins(self) -> (IVec2, IVec2) {
        let [wall, top] = [WALL, TOP_WALL].map(|pixels| self.scaled(pixels as f32).round() as i32);
        let floor_under_feet = self.cell / 5;
        let bottom = (self.window().bottom() - wall).min(CAPTION_TOP + floor_under_feet);
        (ivec2(WINDOW.x + wall, WINDOW.y + top), ivec2(WINDOW.right() - wall, bottom) - self.size * self.cell)
    }
}
