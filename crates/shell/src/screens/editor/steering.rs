//! The cursor on the map, as the pointer, the keys or a pad move it and press with it.

use kit::{IVec2, Key, MouseButton, PadButton, Rect, Ui, Vec2, ticks};

use super::camera::Camera;
use crate::editor::{Draft, Tool};
use crate::input::{Control, Devices};

const PAINT: [Control; 6] = [
    Control::Mouse(MouseButton::Left),
    Control::Key(Key::Space),
    Control::Key(Key::Enter),
    Control::Key(Key::KeyZ),
    Control::Key(Key::KeyJ),
    Control::Pad(PadButton::South),
];
pub(super) const ERASE: [Control; 6] = [
    Control::Key(Key::KeyX),
    Control::Pad(PadButton::West),
    Control::Mouse(MouseButton::Right),
    Control::Key(Key::KeyK),
    Control::Key(Key::Backspace),
    Control::Key(Key::Delete),
];
/// A direction that is held this long moves the cursor in every other tick.
const HURRY_TICKS: u32 = ticks(1.1);
/// A stroke this near the edge of the view scrolls it, by this much a tick.
const EDGE: i32 = 18;
const EDGE_SPEED: f32 = 7.0;
const BAR_THICKNESS: i32 = 14;
const SHORTEST_THUMB: i32 = 36;

#[derive(Default)]
pub(super) struct Steering {
    pub cursor: IVec2,
    /// Where the cursor goes back to when the pointer leaves the map, so that it can be played from.
    anchor: IVec2,
    /// What is held down, and what it does.
    grip: Option<(Control, Grip)>,
    held_ticks: u32,
    /// Whether the last press was one that erases.
    pub is_erasing: bool,
}

#[derive(Clone, Copy)]
enum Grip {
    Stroke,
    /// With where the pointer was in the last tick.
    View(IVec2),
    /// By its axis.
    ScrollBar(usize),
}

/// Whether it has been down ever since it was pressed.
pub(super) fn is_still_held(control: Control, devices: &Devices) -> bool {
    devices.holds_any(&[control]) && !devices.pressed_any(&[control])
}

/// The track and the thumb of each scroll bar that is needed, with its axis.
pub(super) fn scroll_bars(camera: Camera) -> impl Iterator<Item = (usize, Rect, Rect)> {
    let (area, frame, window) = (camera.area, camera.frame, camera.window());
    (0..2).filter(move |axis| window.size()[*axis] + 1 < frame.size()[*axis]).map(move |axis| {
        let (mut corner, mut size) =
            (area.corner() + area.size() - BAR_THICKNESS, IVec2::splat(BAR_THICKNESS));
        (corner[axis], size[axis]) = (area.corner()[axis], area.size()[axis] - BAR_THICKNESS);
        let (track, length, seen) = (Rect::between(corner, corner + size), size[axis], window.size()[axis]);
        let share =
            (window.corner()[axis] - frame.corner()[axis]) as f32 / (frame.size()[axis] - seen) as f32;
        size[axis] = (length * seen / frame.size()[axis]).max(SHORTEST_THUMB);
        corner[axis] += ((length - size[axis]) as f32 * share.clamp(0.0, 1.0)) as i32;
        (axis, track, Rect::between(corner, corner + size))
    })
}

impl Steering {
    pub fn put_at(&mut self, cell: IVec2) {
        (self.cursor, self.anchor) = (cell, cell);
    }

    /// With nothing held.
    pub fn at_rest(&self) -> Self {
        Self { cursor: self.cursor, anchor: self.cursor, ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.grip.is_some()
    }

    /// `hears` says whether the pointer, and whether the keys, are the map's in this tick.
    pub fn tick(
        &mut self,
        [hears_pointer, hears_keys]: [bool; 2],
        draft: &mut Draft,
        camera: &mut Camera,
        devices: &Devices,
        ui: &Ui,
    ) {
        let pointer = ui.nav.pointer;
        if hears_pointer && ui.nav.wheel != 0 {
            camera.zoom(-ui.nav.wheel, pointer.as_vec2());
        }
        let is_dragged = matches!(self.grip, Some((Control::Mouse(_), _)));
        if hears_keys && !is_dragged && !devices.menu_modifiers.control {
            self.walk(camera, draft.painter.bounds(), ui);
        }
        if devices.is_pointing && self.grip.is_none() {
            let cell = camera.cell_at(pointer);
            self.cursor =
                if hears_pointer && draft.painter.room_at(cell).is_some() { cell } else { self.anchor };
        }
        // A second finger comes as the middle button, and what the first has painted was not meant.
        let middle = Control::Mouse(MouseButton::Middle);
        if is_dragged && devices.menu_press == Some(middle) {
            if draft.is_in_stroke() {
                draft.cancel();
            }
            self.grip = Some((middle, Grip::View(pointer)));
            return;
        }
        if let Some((control, grip)) = self.grip {
            // A new press has moved the pointer on, and the old stroke must not follow it there.
            if devices.menu_press != Some(control) && !devices.pressed_any(&[control]) {
                self.grip = Some((control, self.drag(control, grip, draft, camera, pointer)));
            }
            if devices.menu_press == Some(control) || !is_still_held(control, devices) {
                self.let_go(draft);
            }
        }
        let is_heard = |control: &Control| {
            if let Control::Mouse(_) = control {
                hears_pointer
            } else {
                hears_keys && !devices.menu_modifiers.control
            }
        };
        if let Some(control) = devices.menu_press.filter(is_heard).filter(|_| self.grip.is_none()) {
            self.grip = self.press(control, draft, *camera, pointer).map(|grip| (control, grip));
            if let Some((_, grip @ Grip::ScrollBar(_))) = self.grip {
                self.drag(control, grip, draft, camera, pointer);
            }
            if !is_still_held(control, devices) {
                self.let_go(draft);
            }
        }
    }

    fn walk(&mut self, camera: &mut Camera, bounds: Rect, ui: &Ui) {
        self.held_ticks = if ui.nav.held == IVec2::ZERO { 0 } else { self.held_ticks + 1 };
        let step = if self.held_ticks > HURRY_TICKS {
            ui.nav.held * (self.held_ticks % 2) as i32
        } else {
            ui.nav.step
        };
        if step != IVec2::ZERO {
            self.put_at((self.cursor + step).min(bounds.corner() + bounds.size() - 1).max(bounds.corner()));
            camera.reveal(self.cursor);
        }
    }

    fn press(&mut self, control: Control, draft: &mut Draft, camera: Camera, pointer: IVec2) -> Option<Grip> {
        let (paints, erases) = (PAINT.contains(&control), ERASE.contains(&control));
        self.is_erasing = erases;
        if let Control::Mouse(button) = control {
            let cell = camera.cell_at(pointer);
            // To a finger the bars only show where it is.
            let mut bars = scroll_bars(camera).filter(|_| !camera.is_for_fingers());
            if let Some((axis, ..)) = bars.find(|(_, track, _)| track.contains(pointer)) {
                return Some(Grip::ScrollBar(axis));
            } else if button == MouseButton::Middle || draft.painter.room_at(cell).is_none() {
                return Some(Grip::View(pointer));
            }
            self.put_at(cell);
            if paints && draft.tool() == Tool::Hand {
                return Some(Grip::View(pointer));
            }
        }
        (paints || erases).then(|| draft.press(self.cursor, erases)).map(|()| Grip::Stroke)
    }

    fn drag(
        &mut self,
        control: Control,
        grip: Grip,
        draft: &mut Draft,
        camera: &mut Camera,
        pointer: IVec2,
    ) -> Grip {
        match grip {
            Grip::View(last) => {
                camera.pan((last - pointer).as_vec2());
                return Grip::View(pointer);
            }
            Grip::ScrollBar(axis) => {
                let share = (pointer - camera.area.corner())[axis] as f32 / camera.area.size()[axis] as f32;
                camera.centre[axis] =
                    camera.frame.corner()[axis] as f32 + share * camera.frame.size()[axis] as f32;
                camera.keep_on_map();
            }
            Grip::Stroke => {
                if let Control::Mouse(_) = control {
                    let (inner, bounds) = (camera.area.inset(EDGE), draft.painter.bounds());
                    let past = pointer - pointer.clamp(inner.corner(), inner.corner() + inner.size());
                    camera.pan(past.signum().as_vec2() * Vec2::splat(EDGE_SPEED));
                    self.put_at(
                        camera.cell_at(pointer).min(bounds.corner() + bounds.size() - 1).max(bounds.corner()),
                    );
                }
                draft.drag(self.cursor);
            }
        }
        grip
    }

    fn let_go(&mut self, draft: &mut Draft) {
        self.grip = None;
        draft.release();
    }
}
