//! One placed command, as the numbers that the shader reads.

use bytemuck::{Pod, Zeroable};
use kit::{Affine2, Blend, Color, Paint, Rect, Vec2, vec2};

use crate::edge::Edge;

/// A level box of pixels. The shader takes each pixel's centre to a point of the quad's own, and colours it by
/// the quad's kind. `quad.wgsl` says what each kind reads.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Quad {
    /// Left, top, right and bottom.
    area: [f32; 4],
    /// The columns of the matrix from the target's pixels to the quad's own points.
    matrix: [f32; 4],
    /// The translation that follows the matrix, the kind, and 0 for light or else 1.
    place: [f32; 4],
    source: [f32; 4],
    color: [f32; 4],
    extra: [f32; 4],
}

#[derive(Clone, Copy)]
enum Kind {
    Gradient,
    Rounded,
    Triangle,
    /// The texel under the point.
    Nearest,
    /// A blend of four texels, with nothing outside the source.
    Smooth,
    /// The same, with the source's edge repeated outside it.
    SmoothToEdge,
}

/// How a texture is read between its texels.
#[derive(Clone, Copy)]
pub enum Sampling {
    Nearest,
    /// A texel is `enlargement` pixels across and down. Unless it is soft, its edges are blended over only one.
    Smooth {
        enlargement: Vec2,
        is_soft: bool,
        fades_at_edge: bool,
    },
}

impl Quad {
    fn new(area: Rect, to_own: Affine2, kind: Kind, blend: Blend) -> Self {
        let Vec2 { x, y } = to_own.translation;
        Self {
            area: [area.x, area.y, area.right(), area.bottom()].map(|edge| edge as f32),
            matrix: to_own.matrix2.to_cols_array(),
            place: [x, y, f32::from(kind as u8), if blend == Blend::Add { 0.0 } else { 1.0 }],
            ..Self::default()
        }
    }

    pub(super) fn fill(area: Rect, whole: Rect, [top, bottom]: [Color; 2], blend: Blend) -> Self {
        let to_share = Affine2::from_scale(vec2(0.0, 1.0 / (whole.h - 1).max(1) as f32))
            * Affine2::from_translation(-whole.corner().as_vec2() - 0.5);
        let quad = Self::new(area, to_share, Kind::Gradient, blend);
        Self { color: floats(top, top.opacity()), extra: floats(bottom, bottom.opacity()), ..quad }
    }

    pub(super) fn shape(area: Rect, edge: Edge, color: Color) -> Self {
        let color = floats(color, color.opacity());
        match edge {
            Edge::Rounded { centre, half_size, along, radius, thickness } => {
                let to_own = Affine2::from_cols(along, along.perp(), centre).inverse();
                let source = [half_size.x, half_size.y, radius, thickness.min(half_size.max_element() + 1.0)];
                Self { source, color, ..Self::new(area, to_own, Kind::Rounded, Blend::Over) }
            }
            Edge::Triangle(sides) => {
                let [a, b, c] = sides.map(|(from, outward)| [outward.x, outward.y, -from.dot(outward), 0.0]);
                let to_two_distances = Affine2::from_cols_array(&[a[0], b[0], a[1], b[1], a[2], b[2]]);
                Self { source: c, color, ..Self::new(area, to_two_distances, Kind::Triangle, Blend::Over) }
            }
        }
    }

    /// `to_source` takes the target's pixels to texels, counted from the corner of `source`.
    pub(super) fn image(
        area: Rect,
        to_source: Affine2,
        source: Rect,
        sampling: Sampling,
        paint: Paint,
    ) -> Self {
        let (kind, enlargement, is_soft) = match sampling {
            Sampling::Nearest => (Kind::Nearest, Vec2::ONE, false),
            Sampling::Smooth { enlargement, is_soft, fades_at_edge } => (
                if fades_at_edge { Kind::Smooth } else { Kind::SmoothToEdge },
                enlargement.max(Vec2::ONE),
                is_soft,
            ),
        };
        Self {
            source: [source.x, source.y, source.w, source.h].map(|number| number as f32),
            color: floats(paint.tint, paint.tint_weight as f32 / 256.0),
            extra: [enlargement.x, enlargement.y, paint.opacity as f32 / 256.0, f32::from(u8::from(is_soft))],
            ..Self::new(area, to_source, kind, paint.blend)
        }
    }
}

fn floats(color: Color, fourth: f32) -> [f32; 4] {
    let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
    [red, green, blue, fourth]
}
