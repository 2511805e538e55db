//! Which part of a map is in view, and how large.

use kit::{IVec2, Rect, Vec2};

const ZOOM_STEP: f32 = 1.25;
const LARGEST_SCALE: f32 = 2.0;
/// A cell is never narrower than this on the screen, unless it is in its own art.
const SMALLEST_CELL: f32 = 7.0;
/// A map that would be smaller than this if all of it showed is opened at a part.
const SMALLEST_FIRST_SCALE: f32 = 0.55;
/// In the screen's units: how far past the map's edge the view can go.
const SLACK: f32 = 24.0;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// On the screen.
    pub area: Rect,
    /// In the map's pixels, as are the next two.
    pub frame: Rect,
    pub tile: Vec2,
    pub centre: Vec2,
    /// A cell's width on the screen, which is whole so that tiles meet.
    cell: f32,
    /// On a phone: the screen's units that a fingertip covers.
    fingertip: Option<u16>,
    /// Whether the player has chosen the zoom.
    is_zoomed: bool,
}

impl Camera {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            frame: Rect::SCREEN,
            tile: Vec2::ONE,
            centre: Vec2::ZERO,
            cell: 1.0,
            fingertip: None,
            is_zoomed: false,
        }
    }

    pub fn scale(self) -> f32 {
        self.cell / self.tile.x
    }

    /// Shows all of the map, or as much as can be made out, around `cell`.
    pub fn fit(&mut self, cell: IVec2) {
        let fits = self.area.size().as_vec2() / self.frame.size().max(IVec2::ONE).as_vec2();
        let whole = fits.min_element();
        let scale = if whole >= SMALLEST_FIRST_SCALE * self.area.w as f32 / kit::WIDTH as f32 {
            whole
        } else {
            fits.y.clamp(SMALLEST_FIRST_SCALE, 1.0)
        };
        self.cell = (scale.min(LARGEST_SCALE) * self.tile.x).floor().max(self.finger_cell());
        self.centre = self.middle_of(cell);
        self.keep_on_map();
    }

    /// Keeps the cells as large as a fingertip while the phone is turned, until the player zooms.
    pub fn follow_fingertip(&mut self, fingertip: Option<u16>, cursor: IVec2) {
        if std::mem::replace(&mut self.fingertip, fingertip) != fingertip && !self.is_zoomed {
            self.fit(cursor);
        }
    }

    pub fn is_for_fingers(self) -> bool {
        self.fingertip.is_some()
    }

    /// The width of a cell whose shorter side is a fingertip's.
    fn finger_cell(self) -> f32 {
        (f32::from(self.fingertip.unwrap_or(0)) * self.tile.x / self.tile.min_element()).ceil().max(1.0)
    }

    fn largest_cell(self) -> f32 {
        (LARGEST_SCALE * self.tile.x).max(self.finger_cell())
    }

    pub fn shows_all(self) -> bool {
        self.window().inset(-1).intersection(self.frame) == self.frame
    }

    /// A step in or out, by the sign of `steps`, with what is at `anchor` on the screen staying there.
    pub fn zoom(&mut self, steps: i32, anchor: Vec2) {
        let held = self.to_map(anchor);
        if self.can_zoom(steps) {
            let cell =
                if steps > 0 { (self.cell * ZOOM_STEP).ceil() } else { (self.cell / ZOOM_STEP).floor() };
            (self.cell, self.is_zoomed) = (cell.min(self.largest_cell()).max(SMALLEST_CELL), true);
        }
        self.centre += held - self.to_map(anchor);
        self.keep_on_map();
    }

    pub fn can_zoom(self, way: i32) -> bool {
        if way > 0 { self.cell < self.largest_cell() } else { self.cell > SMALLEST_CELL && !self.shows_all() }
    }

    /// By the screen's units.
    pub fn pan(&mut self, by: Vec2) {
        self.centre += by / self.scale();
        self.keep_on_map();
    }

    /// Scrolls no more than it must to show a cell with some room around it.
    pub fn reveal(&mut self, cell: IVec2) {
        let reach = self.area.size().as_vec2() * 0.36 / self.scale();
        self.centre = self.centre.clamp(self.middle_of(cell) - reach, self.middle_of(cell) + reach);
        self.keep_on_map();
    }

    pub fn keep_on_map(&mut self) {
        let room = (self.frame.size().as_vec2() - self.area.size().as_vec2() / self.scale()) / 2.0;
        let room = Vec2::select(room.cmpgt(Vec2::ZERO), room + SLACK / self.scale(), Vec2::ZERO);
        let middle = self.frame.corner().as_vec2() + self.frame.size().as_vec2() / 2.0;
        self.centre = self.centre.clamp(middle - room, middle + room);
    }

    /// Where the map's zero lies on the screen.
    pub fn origin(self) -> Vec2 {
        (self.area.centre().as_vec2() - self.centre * self.scale()).round()
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.origin() + point * self.scale()
    }

    pub fn to_map(self, point: Vec2) -> Vec2 {
        (point - self.origin()) / self.scale()
    }

    pub fn cell_at(self, point: IVec2) -> IVec2 {
        (self.to_map(point.as_vec2() + 0.5) / self.tile).floor().as_ivec2()
    }

    /// Where cells lie on the screen.
    pub fn place_of(self, cells: Rect) -> Rect {
        let [least, most] = [cells.corner(), cells.corner() + cells.size()];
        let corner = |cell: IVec2| self.to_screen(cell.as_vec2() * self.tile).round().as_ivec2();
        Rect::between(corner(least), corner(most))
    }

    /// What is in view, in the map's pixels.
    pub fn window(self) -> Rect {
        let [least, most] =
            [self.area.corner(), self.area.corner() + self.area.size()].map(|at| self.to_map(at.as_vec2()));
        Rect::between(least.floor().as_ivec2(), most.ceil().as_ivec2())
    }

    fn middle_of(self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.tile
    }
}
