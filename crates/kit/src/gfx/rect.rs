use glam::{IVec2, ivec2};

pub const WIDTH: i32 = 960;
pub const HEIGHT: i32 = 540;

/// A box, in a canvas's units or a bitmap's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    #[inline]
    pub const fn between(low: IVec2, high: IVec2) -> Self {
        Self::new(low.x, low.y, high.x.saturating_sub(low.x), high.y.saturating_sub(low.y))
    }

    pub const fn around(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self::new(x - w / 2, y - h / 2, w, h)
    }

    #[inline]
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn corner(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    pub const fn size(self) -> IVec2 {
        ivec2(self.w, self.h)
    }

    pub const fn centre(self) -> IVec2 {
        ivec2(self.x + self.w / 2, self.y + self.h / 2)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: IVec2) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// Each whole point inside it, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> + Clone {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| ivec2(x, y)))
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    #[inline]
    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy), self.w, self.h)
    }

    /// About the axes through zero.
    #[inline]
    pub const fn mirrored(self, flip_x: bool, flip_y: bool) -> Self {
        let (x, y) =
            (if flip_x { -self.right() } else { self.x }, if flip_y { -self.bottom() } else { self.y });
        Self { x, y, ..self }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.x.saturating_add(self.w).min(other.x.saturating_add(other.w));
        let bottom = self.y.saturating_add(self.h).min(other.y.saturating_add(other.h));
        if right > x && bottom > y { Self::new(x, y, right - x, bottom - y) } else { Self::default() }
    }
}
