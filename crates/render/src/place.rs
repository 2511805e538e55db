//! Puts a canvas's commands on the screen's pixels, and drops those that do not show.

use kit::pixel::holding;
use kit::{Affine2, Artwork, Blend, Canvas, Color, Command, IVec2, Paint, Rect, Sprite, Vec2, ivec2, vec2};

use crate::edge::Edge;
use crate::viewport::Viewport;

/// A pose thinner than this shows nothing, and its inverse would not fit the CPU's fixed point.
const THINNEST_SCALE: f32 = 0.01;
/// The dark line between the picture and its border.
const RIM_UNITS: f32 = 3.0;
const RIM: Color = Color::BLACK.alpha(0.85);

pub struct Placed<'a> {
    /// All that it may change. It is never empty.
    pub area: Rect,
    pub what: What<'a>,
}

pub enum What<'a> {
    /// `whole` is its area before clipping.
    Fill {
        whole: Rect,
        top: Color,
        bottom: Color,
        blend: Blend,
    },
    Shape {
        edge: Edge,
        color: Color,
    },
    /// Pixel for pixel, over `whole`.
    Sprite {
        sprite: &'a Sprite,
        whole: Rect,
        paint: Paint,
    },
    /// `to_raster` takes the screen's pixels to those of the sprite's raster.
    Posed {
        sprite: &'a Sprite,
        to_raster: Affine2,
        paint: Paint,
    },
}

/// Whether a layer counts as one sprite, or as the commands that it was made of wherever that looks the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layers {
    Whole,
    Opened,
}

#[derive(Clone, Copy)]
struct Spot {
    offset: IVec2,
    clip: Rect,
}

struct Placer<'a> {
    scale: f32,
    layers: Layers,
    placed: Vec<Placed<'a>>,
}

/// A whole frame, with its border.
pub fn frame(canvas: &Canvas, viewport: Viewport, layers: Layers) -> Vec<Placed<'_>> {
    let mut placer =
        Placer { scale: viewport.scale(), layers, placed: Vec::with_capacity(canvas.commands().len()) };
    placer.commands(canvas.commands(), Spot { offset: viewport.picture.corner(), clip: viewport.picture });
    for bar in viewport.bars().into_iter().filter(|bar| !bar.is_empty()) {
        placer.border(canvas.border.as_ref(), viewport.picture, bar);
    }
    placer.placed
}

/// What is in a layer, from the corner of its pixel `bounds`.
pub fn layer(commands: &[Command], bounds: Rect, scale: f32, layers: Layers) -> Vec<Placed<'_>> {
    let mut placer = Placer { scale, layers, placed: Vec::new() };
    placer.commands(commands, Spot { offset: -bounds.corner(), clip: Rect { x: 0, y: 0, ..bounds } });
    placer.placed
}

impl<'a> Placer<'a> {
    fn commands(&mut self, commands: &'a [Command], mut spot: Spot) {
        let mut outer = Vec::new();
        for command in commands {
            match *command {
                Command::Fill { area, top, bottom, blend } => {
                    let whole = self.area(area, spot);
                    self.add(whole, spot, What::Fill { whole, top, bottom, blend });
                }
                Command::Shape { shape, color } => {
                    let edge = Edge::new(shape, self.scale, spot.offset.as_vec2());
                    self.add(around(edge.corners()), spot, What::Shape { edge, color });
                }
                Command::Sprite { ref sprite, at, paint } => self.sprite(sprite, at, paint, spot),
                Command::Posed { ref sprite, pose, paint } => self.posed(sprite, pose, paint, spot),
                Command::Shift(by) => {
                    outer.push(spot);
                    spot.offset = self.pixel(by, spot);
                }
                Command::Clip(area) => {
                    outer.push(spot);
                    spot.clip = self.area(area, spot).intersection(spot.clip);
                }
                Command::Restore => spot = outer.pop().unwrap_or(spot),
                Command::Prepare(_) => {}
            }
        }
    }

    fn sprite(&mut self, sprite: &'a Sprite, at: Vec2, paint: Paint, spot: Spot) {
        let origin = self.pixel(at, spot);
        let whole =
            sprite.pixel_bounds(self.scale).mirrored(paint.flip_x, paint.flip_y).shifted(origin.x, origin.y);
        match sprite.artwork() {
            Artwork::Layer(commands) if self.layers == Layers::Opened && paint == Paint::PLAIN => {
                self.commands(commands, Spot { offset: origin, clip: whole.intersection(spot.clip) });
            }
            _ => self.add(whole, spot, What::Sprite { sprite, whole, paint }),
        }
    }

    fn posed(&mut self, sprite: &'a Sprite, pose: Affine2, paint: Paint, spot: Spot) {
        if pose.matrix2 == Affine2::IDENTITY.matrix2 {
            return self.sprite(sprite, pose.translation, paint, spot);
        }
        let bounds = sprite.pixel_bounds(self.scale);
        let mirror = vec2(if paint.flip_x { -1.0 } else { 1.0 }, if paint.flip_y { -1.0 } else { 1.0 });
        let to_screen =
            Affine2 { translation: pose.translation * self.scale + spot.offset.as_vec2(), ..pose }
                * Affine2::from_scale(mirror)
                * Affine2::from_translation(bounds.corner().as_vec2());
        let to_raster = to_screen.inverse();
        let reach = to_raster.matrix2.x_axis.abs().max(to_raster.matrix2.y_axis.abs()).max_element();
        if bounds.is_empty() || !to_raster.is_finite() || reach > 1.0 / THINNEST_SCALE {
            return;
        }
        let size = bounds.size().as_vec2();
        let corners = [vec2(-1.0, -1.0), vec2(size.x + 1.0, -1.0), vec2(-1.0, size.y + 1.0), size + 1.0];
        let [a, b, c, d] = corners.map(|corner| to_screen.transform_point2(corner));
        let whole = around((a.min(b).min(c).min(d), a.max(b).max(c).max(d)));
        self.add(whole, spot, What::Posed { sprite, to_raster, paint });
    }

    fn border(&mut self, tile: Option<&'a Sprite>, picture: Rect, bar: Rect) {
        let spot = Spot { offset: picture.corner(), clip: bar };
        let flat = |whole, color| What::Fill { whole, top: color, bottom: color, blend: Blend::Over };
        self.add(bar, spot, flat(bar, Color::BLACK));
        let Some(tile) = tile.filter(|tile| !tile.bounds().is_empty()) else { return };
        let period = tile.bounds().size().as_vec2();
        let place = |at: IVec2| ((at - picture.corner()).as_vec2() / self.scale / period).floor().as_ivec2();
        let (first, last) = (place(bar.corner()), place(bar.corner() + bar.size()));
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            self.sprite(tile, ivec2(x, y).as_vec2() * period, Paint::PLAIN, spot);
        }
        let rim = picture.inset(-(RIM_UNITS * self.scale).ceil() as i32);
        self.add(rim, spot, flat(rim, RIM));
    }

    fn add(&mut self, whole: Rect, spot: Spot, what: What<'a>) {
        let area = whole.intersection(spot.clip);
        if !area.is_empty() {
            self.placed.push(Placed { area, what });
        }
    }

    fn pixel(&self, at: Vec2, spot: Spot) -> IVec2 {
        holding(at * self.scale + 0.5).saturating_add(spot.offset)
    }

    /// Boxes that meet in units meet in pixels, and none is lost for being thin.
    fn area(&self, area: Rect, spot: Spot) -> Rect {
        let (corner, size) = (area.corner().as_vec2(), area.size().as_vec2());
        let pixels = Rect::between(self.pixel(corner, spot), self.pixel(corner + size, spot));
        if area.is_empty() {
            Rect::default()
        } else {
            Rect { w: pixels.w.max(1), h: pixels.h.max(1), ..pixels }
        }
    }
}

/// With room for a smooth edge.
fn around((low, high): (Vec2, Vec2)) -> Rect {
    Rect::between(holding(low - 0.5), -holding(-high - 0.5))
}
