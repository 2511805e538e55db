use super::color::Color;
use super::pixel::{add, lerp, over, scale, weight, widen};

/// How new pixels join those that are there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Over,
    /// As light, which hides nothing.
    Add,
    /// Cuts a hole of their shape.
    Erase,
    /// Shows only through holes.
    Behind,
}

impl Blend {
    #[inline(always)]
    pub const fn mix(self, top: u32, under: u32) -> u32 {
        match self {
            Self::Over => over(top, under),
            Self::Add => add(top & 0xff_ffff, under),
            Self::Erase => scale(under, 256u32.wrapping_sub(widen(top >> 24))),
            Self::Behind => over(under, top),
        }
    }
}

/// How a sprite is laid on the canvas. Start from one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// 0 to 256.
    pub opacity: u32,
    pub tint: Color,
    /// 0 to 256.
    pub tint_weight: u32,
    pub blend: Blend,
    pub flip_x: bool,
    pub flip_y: bool,
    pub crisp: bool,
}

impl Paint {
    pub const PLAIN: Self = Self {
        opacity: 256,
        tint: Color::WHITE,
        tint_weight: 0,
        blend: Blend::Over,
        flip_x: false,
        flip_y: false,
        crisp: false,
    };
    /// Adds to what is there: glows, sparks, beams.
    pub const LIGHT: Self = Self { blend: Blend::Add, ..Self::PLAIN };
    /// Cuts a hole, which something drawn [`Paint::BEHIND`] must fill before the frame ends.
    pub const ERASE: Self = Self { blend: Blend::Erase, ..Self::PLAIN };
    pub const BEHIND: Self = Self { blend: Blend::Behind, ..Self::PLAIN };

    /// From 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity: weight(opacity), ..self }
    }

    /// Moves every colour towards `tint`, by 0 to 1: a hit flash, a shadow, mist.
    pub const fn tint(self, tint: Color, amount: f32) -> Self {
        Self { tint: tint.alpha(1.0), tint_weight: weight(amount), ..self }
    }

    /// Mirrors about the origin.
    pub const fn flip_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    pub const fn flip_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// Keeps pixel art's hard edges in [`Canvas::draw_posed`](crate::Canvas::draw_posed).
    pub const fn crisp(self) -> Self {
        Self { crisp: true, ..self }
    }

    /// A sprite's pixel with the tint and the opacity, before it is blended.
    #[inline(always)]
    pub const fn shade(self, pixel: u32) -> u32 {
        let shape = scale(self.tint.pixel(), widen(pixel >> 24)) & 0xff_ffff | pixel & 0xff00_0000;
        scale(lerp(pixel, shape, self.tint_weight), self.opacity)
    }
}
