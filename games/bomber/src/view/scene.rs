//! What one frame is drawn from, and where things fall on the screen.

use kit::{Canvas, Color, IVec2, Paint, Rect, TICKS_PER_SECOND, Vec2, View, WIDTH};

use super::art::Art;
use super::camera::Camera;
use super::palette::{color_of, team_badge};
use crate::rules::{Body, Cell, Game, Mode, Phase};

pub const MIDDLE_X: i32 = WIDTH / 2;

/// One frame of a run: all that the drawing functions read.
pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) art: &'a Art,
    pub(super) view: &'a View<'a>,
    pub(super) camera: Camera,
    /// No Cell outside it is drawn.
    pub(super) window: Rect,
    /// Of the Grid, on the screen.
    pub(super) origin: IVec2,
    /// What a scrolling Grid is moved by besides, which is less than a unit.
    pub(super) scroll: Vec2,
    pub(super) seconds: f32,
}

impl Scene<'_> {
    /// A place in Cells, on the screen.
    pub(super) fn screen(&self, at: Vec2) -> Vec2 {
        self.origin.as_vec2() + (at + 0.5) * self.camera.cell as f32
    }

    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.screen(cell.xy().as_vec2())
    }

    pub(super) fn corner(&self, cell: Cell) -> IVec2 {
        self.origin + cell.xy() * self.camera.cell
    }

    /// Where a moving thing stands in this frame.
    pub(super) fn feet(&self, body: &Body) -> Vec2 {
        self.screen(body.during(blend(self.game, self.view))) + self.up(-10.0)
    }

    /// So many of the art's pixels upwards.
    pub(super) fn up(&self, pixels: f32) -> Vec2 {
        Vec2::NEG_Y * self.camera.scaled(pixels)
    }

    pub(super) fn piece(&self, canvas: &mut Canvas, name: &str, at: Vec2, paint: Paint) {
        canvas.draw_at(self.art.pieces.sprite(name), at, paint);
    }

    /// Which of `count` frames to show, at `rate` frames a second.
    pub(super) fn frame(&self, rate: f32, count: u32) -> u32 {
        (self.seconds * rate) as u32 % count
    }

    /// Between -1 and 1, `lead` periods ahead.
    pub(super) fn sway(&self, period: f32, lead: f32) -> f32 {
        kit::sway(self.seconds / period + lead)
    }

    pub(super) fn phase_seconds(&self) -> f32 {
        (self.game.phase_age as f32 + self.view.blend) / TICKS_PER_SECOND as f32
    }

    /// The seats of the people at this machine. Online, the others have no keys here.
    pub(super) fn people_here(&self) -> impl Iterator<Item = usize> {
        (0..self.game.seats.len())
            .filter(move |seat| self.game.seats[*seat].brain.is_none() && self.view.is_here(*seat))
    }

    pub(super) fn has_teams(&self) -> bool {
        matches!(&self.game.mode, Mode::Battle(battle) if battle.rules.shows_teams())
    }

    /// A seat's own colour, or its team's.
    pub(super) fn color_of_seat(&self, seat: usize) -> Color {
        match self.game.seats.get(seat) {
            Some(seat) if self.has_teams() => team_badge(seat.team).1,
            Some(seat) => color_of(seat.animal),
            None => Color::WHITE,
        }
    }

    /// The Cells that can be seen, in reading order.
    pub(super) fn shown(&self) -> impl Iterator<Item = Cell> + use<> {
        let (grid, side) = (&self.game.field.grid, self.camera.cell);
        let range = move |from: i32, to: i32, origin: i32, cells: i32| {
            ((from - origin) / side - 1).max(0)..((to - origin) / side + 2).min(cells)
        };
        let columns = range(self.window.x, self.window.right(), self.origin.x, grid.width);
        let rows = range(self.window.y, self.window.bottom(), self.origin.y, grid.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    /// A piece whose origin is a Cell's corner.
    pub(super) fn on_cell(&self, canvas: &mut Canvas, name: &str, cell: Cell) {
        self.piece(canvas, name, self.corner(cell).as_vec2(), Paint::PLAIN);
    }
}

/// A Field that stands still is not drawn between turns.
pub(super) fn blend(game: &Game, view: &View) -> f32 {
    match game.phase {
        Phase::Replay => {
            ((game.phase_age % Game::REPLAY_TICKS_A_TURN) as f32 + view.blend)
                / Game::REPLAY_TICKS_A_TURN as f32
        }
        phase if phase.moves_field() => view.blend,
        _ => 1.0,
    }
}
