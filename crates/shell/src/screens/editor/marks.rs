//! What the editor draws over a map: the grid, the mirror's axes, the cursor, a route and a fault.

use kit::{Canvas, Color, IVec2, Paint, Rect, Ui, Vec2, View};

use super::buttons::icon;
use super::camera::Camera;
use super::picture::Picture;
use super::steering::scroll_bars;
use crate::editor::{Draft, Route, Tool};
use crate::screens::online::look::{CYAN, NIGHT, PINK, THEME};

/// Cells that are narrower on the screen have no lines between them.
const NARROWEST_RULED_CELL: i32 = 9;
const GRID: Color = Color::WHITE.alpha(0.1);
const GHOST: Paint = Paint::PLAIN.opacity(0.65);
/// The oldest of a route's steps in view are left out past this many.
const MOST_STEPS_SHOWN: usize = 900;
const DASH: i32 = 6;

/// Sparks around a cell that has just changed.
pub(super) struct Puff {
    pub cell: IVec2,
    pub tick: u32,
    pub is_erasing: bool,
}

impl Puff {
    /// Of its life, at `tick`.
    pub fn share(&self, tick: u32) -> f32 {
        tick.wrapping_sub(self.tick) as f32 / kit::ticks(0.25) as f32
    }

    pub fn draw(&self, camera: Camera, ui: &mut Ui) {
        let (share, area) = (self.share(ui.tick), camera.place_of(Rect::between(self.cell, self.cell + 1)));
        let (reach, color) = (
            area.w as f32 * (0.4 + 0.5 * kit::ease_out(share)),
            if self.is_erasing { PINK } else { THEME.on_chosen },
        );
        for way in Rect::new(-1, -1, 3, 3).points().filter(|way| *way != IVec2::ZERO && share < 1.0) {
            ui.canvas.disc(
                area.centre().as_vec2() + way.as_vec2().normalize() * reach,
                3.0 * (1.0 - share),
                color,
            );
        }
    }
}

pub(super) fn draw_grid(draft: &Draft, camera: Camera, canvas: &mut Canvas) {
    let seen = Rect::between(
        camera.cell_at(camera.area.corner()),
        camera.cell_at(camera.area.corner() + camera.area.size()) + 1,
    );
    let is_ruled = camera.place_of(Rect::new(0, 0, 1, 1)).w >= NARROWEST_RULED_CELL;
    for room in &draft.painter.rooms {
        let (cells, whole) = (room.intersection(seen), camera.place_of(*room));
        let area = camera.place_of(cells);
        for x in (cells.x + 1..cells.right()).filter(|_| is_ruled) {
            canvas.fill(Rect { x: camera.place_of(Rect { x, ..cells }).x, w: 1, ..area }, GRID);
        }
        for y in (cells.y + 1..cells.bottom()).filter(|_| is_ruled) {
            canvas.fill(Rect { y: camera.place_of(Rect { y, ..cells }).y, h: 1, ..area }, GRID);
        }
        canvas.frame(whole.intersection(camera.area.inset(-2)), 1, Color::WHITE.alpha(0.3));
        let axes =
            [Rect { x: whole.centre().x - 1, w: 2, ..area }, Rect { y: whole.centre().y - 1, h: 2, ..area }];
        for (axis, line) in axes.into_iter().enumerate() {
            canvas.fill(line, THEME.accent.alpha(if draft.painter.symmetry.test(axis) { 0.7 } else { 0.0 }));
        }
    }
}

/// With the piece in hand, faintly, wherever a press would put it.
pub(super) fn draw_cursor(
    draft: &Draft,
    cursor: IVec2,
    is_at_work: bool,
    picture: &mut Picture,
    view: &View,
    ui: &mut Ui,
) {
    let (painter, mut cells) = (&draft.painter, Rect::between(cursor, cursor + 1));
    if draft.tool().places() && is_at_work && !draft.is_in_stroke() {
        let cell = painter.fitted(cursor);
        painter
            .placings(cell)
            .iter()
            .for_each(|(piece, cell)| picture.draw_piece(piece, *cell, GHOST, view, ui.canvas));
        cells = painter.piece.area_at(cell);
    }
    let color = if draft.tool() == Tool::Eraser { PINK } else { THEME.accent };
    let area = picture.camera.place_of(cells).inset(-1 - i32::from(is_at_work && ui.pulse(1.0) > 0.5));
    let arm = (area.size().min_element() / 3).max(4);
    for (grow, color) in [(1, NIGHT), (0, color.alpha(if is_at_work { 1.0 } else { 0.6 }))] {
        for corner in Rect::new(0, 0, 2, 2).points() {
            for size in [IVec2::new(arm, 2), IVec2::new(2, arm)] {
                let at = area.corner() + corner * (area.size() - size);
                ui.canvas.fill(Rect::between(at, at + size).inset(-grow), color);
            }
        }
    }
}

/// A selection's edge, with dashes that walk around it.
pub(super) fn draw_marked(cells: Rect, camera: Camera, ui: &mut Ui) {
    let area = camera.place_of(cells).inset(-1).intersection(camera.area.inset(-4));
    ui.canvas.fill(area, CYAN.alpha(0.14));
    ui.canvas.frame(area, 2, NIGHT);
    let lead = (ui.tick / 4) as i32 % (2 * DASH) - 2 * DASH;
    ui.canvas.clipped(area, |canvas| {
        for along in (lead..area.w.max(area.h)).step_by(2 * DASH as usize) {
            let across = [area.y, area.bottom() - 2].map(|y| Rect::new(area.x + along, y, DASH, 2));
            let down = [area.x, area.right() - 2].map(|x| Rect::new(x, area.y + along, 2, DASH));
            across.into_iter().chain(down).for_each(|dash| canvas.fill(dash, CYAN));
        }
    });
}

pub(super) fn draw_route(route: &Route, color: Color, camera: Camera, canvas: &mut Canvas) {
    let is_seen = |at: &Vec2| camera.area.inset(-40).contains(at.as_ivec2());
    let steps =
        route.steps().map(|step| step.map(|at| camera.to_screen(at))).filter(|[from, _]| is_seen(from));
    let steps: Vec<_> = steps.take(MOST_STEPS_SHOWN).collect();
    // A ball goes everywhere, and would hide the map.
    let is_crowded = steps.len() == MOST_STEPS_SHOWN;
    for [from, to] in steps.iter().filter(|_| !is_crowded) {
        canvas.line(*from, *to, 4.5, NIGHT.alpha(0.7));
    }
    for (age, [from, to]) in steps.iter().enumerate() {
        let strength = if is_crowded { 0.8 * (1.0 - age as f32 / MOST_STEPS_SHOWN as f32) } else { 1.0 };
        canvas.line(*from, *to, if is_crowded { 1.5 } else { 2.2 }, color.alpha(strength));
    }
    route
        .falls
        .iter()
        .map(|at| camera.to_screen(*at))
        .filter(is_seen)
        .for_each(|at| canvas.draw_at(icon("fall"), at, Paint::PLAIN));
}

/// A ring on a place in the map's pixels, with an icon over it. One out of view is shown at the edge nearest to it.
pub(super) fn draw_pin(place: Vec2, (name, color): (&str, Color), camera: Camera, ui: &mut Ui) {
    const LIFT: f32 = 14.0;
    let (at, inner) = (camera.to_screen(place), camera.area.inset(16));
    let radius = (camera.tile.x * camera.scale() * 0.62).max(10.0) + 2.5 * ui.pulse(0.9);
    ui.canvas.ring(at, radius, 6.0, NIGHT.alpha(0.7));
    ui.canvas.ring(at, radius, 3.0, color);
    let over = at - Vec2::Y * (radius + LIFT);
    ui.canvas.draw_at(
        icon(name),
        over.clamp(inner.corner().as_vec2(), (inner.corner() + inner.size()).as_vec2()),
        Paint::PLAIN,
    );
}

pub(super) fn draw_scroll_bars(camera: Camera, canvas: &mut Canvas) {
    for (_, track, thumb) in scroll_bars(camera) {
        canvas.rounded(track.inset(2), 5, NIGHT.alpha(0.75));
        canvas.rounded(thumb.inset(3), 4, THEME.dim);
    }
}
