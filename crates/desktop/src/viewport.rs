//! Where the canvas sits in a window: the one transform for picture and pointer.

/// A width and a height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

/// The size of every frame that the shell draws.
pub const CANVAS: Size = Size { width: 960, height: 540 };

/// The part of a window that shows the canvas. The rest is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Size,
    pub left: u32,
    pub top: u32,
    pub picture: Size,
}

impl Viewport {
    /// The largest centred picture that fits. With `whole_scaling` it is a whole multiple of the
    /// canvas, unless the window is too small even for one.
    pub fn fit(window: Size, whole_scaling: bool) -> Self {
        let window = Size { width: window.width.max(1), height: window.height.max(1) };
        let zoom = (window.width / CANVAS.width).min(window.height / CANVAS.height);
        let picture = if whole_scaling && zoom > 0 {
            Size { width: CANVAS.width * zoom, height: CANVAS.height * zoom }
        } else {
            Size {
                width: in_proportion(window.height, CANVAS.width, CANVAS.height).min(window.width),
                height: in_proportion(window.width, CANVAS.height, CANVAS.width).min(window.height),
            }
        };
        let (left, top) = ((window.width - picture.width) / 2, (window.height - picture.height) / 2);
        Self { window, left, top, picture }
    }

    /// The canvas pixel shown at a window pixel; over a black bar, the nearest one.
    pub fn canvas_pixel(self, x: f64, y: f64) -> (i32, i32) {
        let along = |at: f64, start: u32, shown: u32, drawn: u32| {
            let centre = at.floor() + 0.5 - f64::from(start);
            ((centre * f64::from(drawn) / f64::from(shown)) as i32).clamp(0, drawn as i32 - 1)
        };
        (
            along(x, self.left, self.picture.width, CANVAS.width),
            along(y, self.top, self.picture.height, CANVAS.height),
        )
    }
}

/// `length × numerator / denominator`, rounded, and at least 1.
fn in_proportion(length: u32, numerator: u32, denominator: u32) -> u32 {
    let exact = f64::from(length) * f64::from(numerator) / f64::from(denominator);
    (exact.round() as u32).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(width: u32, height: u32, whole_scaling: bool) -> [u32; 4] {
        let viewport = Viewport::fit(Size { width, height }, whole_scaling);
        [viewport.left, viewport.top, viewport.picture.width, viewport.picture.height]
    }

    #[test]
    fn the_picture_keeps_its_shape_between_black_bars() {
        assert_eq!(placed(1280, 720, false), [0, 0, 1280, 720]);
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
    fn a_pointer_on_a_bar_or_outside_the_window_stays_on_the_canvas() {
        let viewport = Viewport::fit(Size { width: 1280, height: 1024 }, false);
        assert_eq!(viewport.canvas_pixel(640.0, 512.0), (480, 270));
        assert_eq!(viewport.canvas_pixel(-40.0, 3.0), (0, 0));
        assert_eq!(viewport.canvas_pixel(5000.0, 1020.0), (959, 539));
    }
}
