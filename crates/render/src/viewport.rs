//! Where the canvas sits in a window: the one transform for picture and pointer.

use std::ops::RangeInclusive;

use kit::{HEIGHT, IVec2, Rect, WIDTH, ivec2};

/// The canvas's size, in its own units.
pub const CANVAS: IVec2 = ivec2(WIDTH, HEIGHT);

/// The sides that a picture with no window may have, in pixels.
const SIDES: RangeInclusive<i32> = 16..=8192;

/// Reads a size such as `1920x1080`.
pub fn read_size(text: &str) -> Result<IVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let (least, most) = SIDES.into_inner();
    size.map(IVec2::from).ok_or(format!("a size is WIDTHxHEIGHT, each from {least} to {most} pixels"))
}

/// A window's size and the part of it that shows the canvas, in pixels. The rest is border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: IVec2,
    pub picture: Rect,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::fit(CANVAS, false)
    }
}

impl Viewport {
    /// The largest centred picture that fits. With `whole_scaling` it is a whole multiple of the
    /// canvas, unless the window is too small even for one.
    pub fn fit(window: IVec2, whole_scaling: bool) -> Self {
        let window = window.max(IVec2::ONE);
        let zoom = (window / CANVAS).min_element();
        let width = match zoom {
            1.. if whole_scaling => WIDTH * zoom,
            _ if in_proportion(window.x, HEIGHT, WIDTH) <= window.y => window.x,
            _ => in_proportion(window.y, WIDTH, HEIGHT).min(window.x),
        };
        Self::centred(window, width)
    }

    /// As [`Viewport::fit`], with the picture kept to the `room` that on-screen buttons leave.
    pub fn within(window: IVec2, room: Rect, whole_scaling: bool) -> Self {
        let picture = Self::fit(room.size(), whole_scaling).picture.shifted(room.x, room.y);
        Self::holding(window, picture)
    }

    /// Moves the picture, or enlarges the window, until the one is inside the other.
    fn holding(window: IVec2, picture: Rect) -> Self {
        let window = window.max(picture.size());
        let corner = picture.corner().clamp(IVec2::ZERO, window - picture.size());
        Self { window, picture: Rect::between(corner, corner + picture.size()) }
    }

    fn centred(window: IVec2, width: i32) -> Self {
        let size = ivec2(width, in_proportion(width, HEIGHT, WIDTH));
        let corner = (window - size) / 2;
        Self::holding(window, Rect::between(corner, corner + size))
    }

    /// Pixels to a unit.
    pub fn scale(self) -> f32 {
        self.picture.w as f32 / WIDTH as f32
    }

    /// The same window and picture, in as many pixels as make the picture `width` wide.
    pub fn at_width(self, width: i32) -> Self {
        let window = self.window.map(|side| in_proportion(side, width, self.picture.w));
        let corner = self.picture.corner() * width / self.picture.w;
        Self::holding(window, Rect::new(corner.x, corner.y, width, in_proportion(width, HEIGHT, WIDTH)))
    }

    /// The same, with a picture of at most so many `lines`.
    pub fn limited(self, lines: i32) -> Self {
        if self.picture.h <= lines { self } else { self.at_width(in_proportion(lines, WIDTH, HEIGHT)) }
    }

    /// The parts of the window around the picture, of which some are empty.
    pub fn bars(self) -> [Rect; 4] {
        let Self { window, picture } = self;
        [
            Rect::new(0, 0, window.x, picture.y),
            Rect::new(0, picture.bottom(), window.x, window.y - picture.bottom()),
            Rect { x: 0, w: picture.x, ..picture },
            Rect { x: picture.right(), w: window.x - picture.right(), ..picture },
        ]
    }

    /// The canvas's unit that a window pixel shows; over the border, the nearest one.
    pub fn canvas_point(self, x: f64, y: f64) -> (i32, i32) {
        let along = |at: f64, start: i32, shown: i32, drawn: i32| {
            let centre = at.floor() + 0.5 - f64::from(start);
            ((centre * f64::from(drawn) / f64::from(shown)) as i32).clamp(0, drawn - 1)
        };
        let picture = self.picture;
        (along(x, picture.x, picture.w, WIDTH), along(y, picture.y, picture.h, HEIGHT))
    }
}

/// `length × numerator / denominator`, rounded, and at least 1.
fn in_proportion(length: i32, numerator: i32, denominator: i32) -> i32 {
    let exact = f64::from(length) * f64::from(numerator) / f64::from(denominator);
    (exact.round() as i32).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(width: i32, height: i32, whole_scaling: bool) -> [i32; 4] {
        let Rect { x, y, w, h } = Viewport::fit(ivec2(width, height), whole_scaling).picture;
        [x, y, w, h]
    }

    #[test]
    fn the_picture_keeps_its_shape_inside_the_border() {
        assert_eq!(placed(1280, 720, false), [0, 0, 1280, 720]);
        assert_eq!(placed(1366, 768, false), [0, 0, 1366, 768]);
        assert_eq!(placed(1280, 1024, false), [0, 152, 1280, 720]);
        assert_eq!(placed(3440, 1440, false), [440, 0, 2560, 1440]);
    }

    #[test]
    fn whole_scaling_rounds_down_but_never_crops() {
        assert_eq!(placed(2560, 1440, true), [320, 180, 1920, 1080]);
        assert_eq!(placed(640, 480, true), [0, 60, 640, 360]);
    }

    #[test]
    fn a_window_with_no_area_still_has_a_picture() {
        assert_eq!(placed(0, 0, false), [0, 0, 1, 1]);
    }

    #[test]
    fn a_size_is_read_as_people_type_it() {
        for text in ["1920x1080", "1920X1080", " 1920 × 1080"] {
            assert_eq!(read_size(text), Ok(ivec2(1920, 1080)));
        }
        assert!(["1080", "0x0", "-5x90", "9000x90", "1x2x3", ""].iter().all(|text| read_size(text).is_err()));
    }

    #[test]
    fn a_limit_shrinks_the_picture_and_its_border_alike() {
        let wide = Viewport::fit(ivec2(5120, 2160), false);
        assert_eq!(wide.limited(1080), Viewport::fit(ivec2(2560, 1080), false));
        assert_eq!(wide.limited(2160), wide);
    }

    #[test]
    fn the_picture_keeps_its_place_in_the_room_when_it_is_drawn_smaller() {
        let upright = Viewport::within(ivec2(1920, 4000), Rect::new(0, 300, 1920, 1080), false);
        assert_eq!(upright.picture, Rect::new(0, 300, 1920, 1080));
        assert_eq!(
            upright.limited(540),
            Viewport { window: ivec2(960, 2000), picture: Rect::new(0, 150, 960, 540) }
        );
    }

    #[test]
    fn a_pointer_on_the_border_or_outside_the_window_stays_on_the_canvas() {
        let viewport = Viewport::fit(ivec2(1280, 1024), false);
        assert_eq!(viewport.canvas_point(640.0, 512.0), (480, 270));
        assert_eq!(viewport.canvas_point(-40.0, 3.0), (0, 0));
        assert_eq!(viewport.canvas_point(5000.0, 1020.0), (959, 539));
    }
}
