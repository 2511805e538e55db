//! The shape of a line of text, made into a sprite with its colours, outline and shadow.

use glam::{ivec2, vec2};
use resvg::tiny_skia::{
    self, FillRule, GradientStop, LineJoin, LinearGradient, Path, Point, Shader, SpreadMode, Stroke,
    Transform,
};

use super::bitmap::Bitmap;
use super::color::Color;
use super::paint::Paint;
use super::pixel::{scale, widen};
use super::sprite::{Placing, Sprite};

/// Keeps a line's box off whole units, so that it is never stretched as a tile is.
const BOX_INSET: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Ink {
    /// At the top of the capitals, and at their base.
    pub top: Color,
    pub foot: Color,
    pub outline: Option<Color>,
    pub shadow: Option<Color>,
}

/// A line of a smooth font, in units.
pub(super) struct Outline {
    /// From zero along the baseline.
    pub path: Option<Path>,
    pub width: i32,
    /// Of the em, which is also the room over the baseline.
    pub size: i32,
    pub cap_height: i32,
}

/// How thick the outline is, and how far the shadow falls.
fn weight(cap_height: i32) -> i32 {
    (cap_height / 12 + 1).min(4)
}

fn across(align: Align, width: i32) -> i32 {
    match align {
        Align::Left => 0,
        Align::Centre => width / 2,
        Align::Right => width,
    }
}

/// From the line in white, and the row where its capitals begin.
pub(super) fn of_pixels(
    (mask, cap_top): (Bitmap, i32),
    cap_height: i32,
    zoom: i32,
    align: Align,
    ink: Ink,
) -> Sprite {
    let mut origin = ivec2(across(align, mask.width()), cap_top + cap_height / 2);
    let mut image = Bitmap::from_fn(mask.width(), mask.height(), |x, y| {
        let color = ink.top.mix(ink.foot, (y - cap_top) as f32 / (cap_height - 1).max(1) as f32);
        scale(color.pixel(), widen(mask.pixel(x, y) >> 24))
    });
    let weight = weight(cap_height);
    if let Some(outline) = ink.outline {
        image = image.outlined(weight, outline);
        origin += weight;
    }
    if let Some(shadow) = ink.shadow {
        let line = Sprite::cornered(image);
        image = Bitmap::new(line.width(), line.height() + weight);
        image.draw_with(&line, 0, weight, Paint::PLAIN.tint(shadow, 1.0));
        image.draw(&line, 0, 0);
    }
    Sprite::new(image.zoomed(zoom), origin * zoom)
}

pub(super) fn of_outline(
    Outline { path, width, size, cap_height }: Outline,
    align: Align,
    ink: Ink,
) -> Sprite {
    let weight = weight(cap_height);
    let (rim, drop) = (ink.outline.map_or(0, |_| weight), ink.shadow.map_or(0, |_| weight));
    let start = ivec2(-across(align, width + 1), cap_height - cap_height / 2);
    let (mut low, mut high) = (ivec2(0, -size), ivec2(width + 1, size / 3));
    if let Some(ink) = path.as_ref().map(Path::bounds) {
        // A capital's accent or a leaning letter reaches further.
        low = low.min(vec2(ink.left(), ink.top()).floor().as_ivec2());
        high = high.max(vec2(ink.right(), ink.bottom()).ceil().as_ivec2());
    }
    let (low, high) = (start + low - rim, start + high + ivec2(0, drop) + rim);
    let corners = (low.as_vec2() + BOX_INSET, high.as_vec2() - BOX_INSET);
    Sprite::outlines(corners, move |Placing { size, scale, offset }| {
        Bitmap::painted(size, |pixmap| {
            let Some(path) = &path else { return };
            let stroke = Stroke { width: 2.0 * rim as f32, line_join: LineJoin::Round, ..Stroke::default() };
            let edge = ink.outline.and_then(|_| path.stroke(&stroke, scale.x));
            let mut fill = |path: &Path, down: i32, shader: Shader| {
                // The baseline is kept on a whole pixel, which keeps small text sharp.
                let at = ((start + ivec2(0, down)).as_vec2() * scale + offset).round();
                let placing = Transform::from_row(scale.x, 0.0, 0.0, scale.y, at.x, at.y);
                let paint = tiny_skia::Paint { shader, ..tiny_skia::Paint::default() };
                pixmap.fill_path(path, &paint, FillRule::Winding, placing, None);
            };
            if let Some(shadow) = ink.shadow {
                edge.iter().chain([path]).for_each(|path| fill(path, drop, flat(shadow.alpha(1.0))));
            }
            if let Some((edge, color)) = edge.as_ref().zip(ink.outline) {
                fill(edge, 0, flat(color));
            }
            fill(path, 0, face(ink, cap_height));
        })
    })
}

fn face(ink: Ink, cap_height: i32) -> Shader<'static> {
    let stops = vec![GradientStop::new(0.0, converted(ink.top)), GradientStop::new(1.0, converted(ink.foot))];
    let (top, foot) = (Point::from_xy(0.0, -cap_height as f32), Point::zero());
    let shaded = LinearGradient::new(top, foot, stops, SpreadMode::Pad, Transform::identity());
    shaded.filter(|_| ink.top != ink.foot).unwrap_or(flat(ink.top))
}

fn flat(color: Color) -> Shader<'static> {
    Shader::SolidColor(converted(color))
}

fn converted(color: Color) -> tiny_skia::Color {
    let [red, green, blue] = color.channels();
    tiny_skia::Color::from_rgba8(red, green, blue, (color.opacity() * 255.0).round() as u8)
}
