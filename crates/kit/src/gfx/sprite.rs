//! A sprite, and the commands that draw one. Each can hold the other, since a layer is made of commands.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, OnceLock, Weak};

use glam::{Affine2, IVec2, Vec2, ivec2};

use super::bitmap::Bitmap;
use super::color::Color;
use super::paint::{Blend, Paint};
use super::pixel::{holding, scale, weight};
use super::rect::Rect;
use super::shape::Shape;

/// A length this near to a whole number of pixels counts as one.
const SLACK_PIXELS: f32 = 0.002;

/// A handle to a piece of art, with an origin: the point of it that lands where it is drawn. Its sizes are in the
/// canvas's units, and it is rasterised for the screen when it is needed. A clone is the same sprite.
#[derive(Clone)]
pub struct Sprite(Arc<Inner>);

/// Lets a cache see that nobody can draw a sprite any more, and keeps its [id](Sprite::id) from being used again.
pub struct WeakSprite(Weak<Inner>);

struct Inner {
    artwork: Artwork,
    /// The corners, about the origin.
    low: Vec2,
    high: Vec2,
    /// Whether both of its edges are on whole units, across and down. It is then stretched by less than a pixel to
    /// end on whole pixels, so that tiles meet without a seam at any scale.
    may_tile: glam::BVec2,
    /// The line that it shows, if it is lettering, and the height of its capitals.
    words: Option<(String, i32)>,
    image: OnceLock<Bitmap>,
}

/// What a sprite is rasterised from.
pub enum Artwork {
    /// Stretched with hard edges, or smoothly if it is soft.
    Pixels {
        bitmap: Bitmap,
        is_soft: bool,
    },
    Outlines(Outlines),
    /// See [`Sprite::layer`].
    Layer(Vec<Command>),
}

/// One step in drawing a picture.
#[derive(Clone, Debug)]
pub enum Command {
    /// Shaded from `top` to `bottom`.
    Fill {
        area: Rect,
        top: Color,
        bottom: Color,
        blend: Blend,
    },
    Shape {
        shape: Shape,
        color: Color,
    },
    /// With its origin on the screen's pixel that is nearest to `at`.
    Sprite {
        sprite: Sprite,
        at: Vec2,
        paint: Paint,
    },
    Posed {
        sprite: Sprite,
        pose: Affine2,
        paint: Paint,
    },
    /// Moves all that follows by whole pixels of the screen, up to its `Restore`.
    Shift(Vec2),
    /// Keeps all that follows inside, up to its `Restore`.
    Clip(Rect),
    Restore,
    /// Draws nothing, and asks that these sprites be kept ready.
    Prepare(Sprites),
}

impl Command {
    /// The one that it draws.
    pub fn sprite(&self) -> Option<&Sprite> {
        let (Self::Sprite { sprite, .. } | Self::Posed { sprite, .. }) = self else { return None };
        Some(sprite)
    }
}

/// By name. A clone is the same set.
pub type Sprites = Arc<BTreeMap<String, Sprite>>;

/// Art that can be drawn at any scale, but slowly.
pub struct Outlines(Box<dyn Fn(Placing) -> Bitmap + Send + Sync>);

/// Where a sprite goes in a bitmap of `size`: its point `p` is at `p * scale + offset`.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub size: IVec2,
    pub scale: Vec2,
    pub offset: Vec2,
}

impl Sprite {
    /// Pixel art, with a unit for each pixel.
    pub fn new(bitmap: Bitmap, origin: IVec2) -> Self {
        let area = bitmap.bounds().shifted(-origin.x, -origin.y);
        Self::stretched(bitmap, area)
    }

    /// With the origin at the top left.
    pub fn cornered(bitmap: Bitmap) -> Self {
        Self::new(bitmap, IVec2::ZERO)
    }

    pub fn centred(bitmap: Bitmap) -> Self {
        let origin = bitmap.bounds().centre();
        Self::new(bitmap, origin)
    }

    /// Pixel art, stretched over `area` about the origin.
    pub fn stretched(bitmap: Bitmap, area: Rect) -> Self {
        Self::over(area, Artwork::Pixels { bitmap, is_soft: false })
    }

    /// Something with no edges, such as light or mist, stretched smoothly over `area` about the origin.
    pub fn soft(bitmap: Bitmap, area: Rect) -> Self {
        Self::over(area, Artwork::Pixels { bitmap, is_soft: true })
    }

    /// A disc of light that fades to its rim, to be drawn with `Paint::LIGHT`.
    pub fn glow(radius: i32, color: Color) -> Self {
        const FALLOFF_POWER: f32 = 1.8;
        let bitmap = Bitmap::from_fn(2 * radius, 2 * radius, |x, y| {
            let distance = (ivec2(x - radius, y - radius).as_vec2() + 0.5).length() / radius as f32;
            scale(color.pixel(), weight(libm::powf((1.0 - distance).max(0.0), FALLOFF_POWER)))
        });
        Self::soft(bitmap, Rect::around(0, 0, 2 * radius, 2 * radius))
    }

    pub(super) fn outlines(
        (low, high): (Vec2, Vec2),
        draw: impl Fn(Placing) -> Bitmap + Send + Sync + 'static,
    ) -> Self {
        Self::between(low, high, Artwork::Outlines(Outlines(Box::new(draw))))
    }

    /// Notes the words that it shows. It must have just been made, and have no clone.
    pub fn saying(mut self, words: String, cap_height: i32) -> Self {
        Arc::get_mut(&mut self.0)
            .into_iter()
            .for_each(|inner| inner.words = Some((words.clone(), cap_height)));
        self
    }

    pub(super) fn over(area: Rect, artwork: Artwork) -> Self {
        Self::between(area.corner().as_vec2(), (area.corner() + area.size()).as_vec2(), artwork)
    }

    fn between(low: Vec2, high: Vec2, artwork: Artwork) -> Self {
        let is_whole = |edge: Vec2| (edge - edge.round()).abs().cmplt(Vec2::splat(SLACK_PIXELS));
        let may_tile = is_whole(low) & is_whole(high);
        Self(Arc::new(Inner { artwork, low, high, may_tile, words: None, image: OnceLock::new() }))
    }

    /// The whole units that it covers, about its origin.
    pub fn bounds(&self) -> Rect {
        self.pixel_bounds(1.0)
    }

    pub fn width(&self) -> i32 {
        self.bounds().w
    }

    pub fn height(&self) -> i32 {
        self.bounds().h
    }

    /// From its top left corner.
    pub fn origin(&self) -> IVec2 {
        -self.bounds().corner()
    }

    pub fn words(&self) -> Option<&str> {
        self.0.words.as_ref().map(|(words, _)| words.as_str())
    }

    /// Of its words.
    pub fn cap_height(&self) -> Option<i32> {
        self.0.words.as_ref().map(|(_, height)| *height)
    }

    /// Its own pixels, or else a pixel for each unit. A layer has none.
    pub fn image(&self) -> &Bitmap {
        match &self.0.artwork {
            Artwork::Pixels { bitmap, .. } => bitmap,
            _ => self.0.image.get_or_init(|| self.rasterise(1.0).unwrap_or_default()),
        }
    }

    /// A copy with each pixel changed: a palette swap, a silhouette.
    pub fn recolored(&self, change: impl Fn(u32) -> u32 + Send + Sync + 'static) -> Self {
        let changed = move |mut bitmap: Bitmap| {
            bitmap.pixels.iter_mut().for_each(|pixel| *pixel = change(*pixel));
            bitmap
        };
        if let Artwork::Pixels { bitmap, is_soft } = self.artwork() {
            return Self::over(
                self.bounds(),
                Artwork::Pixels { bitmap: changed(bitmap.clone()), is_soft: *is_soft },
            );
        }
        let plain = self.clone();
        Self::outlines((self.0.low, self.0.high), move |placing| {
            changed(plain.drawn(placing).unwrap_or_default())
        })
    }

    /// The same art at another size. `scale_layer` does as much for the commands of a layer.
    pub(super) fn scaled(&self, scale: f32, scale_layer: &mut dyn FnMut(&[Command]) -> Vec<Command>) -> Self {
        let (low, high, plain) = (self.0.low * scale, self.0.high * scale, self.clone());
        match self.artwork() {
            Artwork::Pixels { bitmap, is_soft } => {
                Self::between(low, high, Artwork::Pixels { bitmap: bitmap.clone(), is_soft: *is_soft })
            }
            Artwork::Layer(commands) => Self::between(low, high, Artwork::Layer(scale_layer(commands))),
            Artwork::Outlines(_) => Self::outlines((low, high), move |placing| {
                plain.drawn(Placing { scale: placing.scale * scale, ..placing }).unwrap_or_default()
            }),
        }
    }

    /// Blurred art, rasterised now with a pixel for every `coarseness` units, which is far quicker.
    pub fn softened(&self, coarseness: i32) -> Self {
        let small = self.pixel_bounds(1.0 / coarseness as f32);
        let area = Rect::between(small.corner() * coarseness, (small.corner() + small.size()) * coarseness);
        Self::soft(self.rasterise(1.0 / coarseness as f32).unwrap_or_default(), area)
    }

    pub fn artwork(&self) -> &Artwork {
        &self.0.artwork
    }

    /// No other sprite has it, as long as this one or a [`WeakSprite`] of it lasts.
    pub fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub fn downgrade(&self) -> WeakSprite {
        WeakSprite(Arc::downgrade(&self.0))
    }

    /// The pixels that it covers about its origin, at `scale` pixels to a unit.
    #[inline]
    pub fn pixel_bounds(&self, scale: f32) -> Rect {
        let (low, high) = (self.0.low * scale, self.0.high * scale);
        let (nearest, next) = (|at: Vec2| holding(at + 0.5), |at: Vec2| -holding(SLACK_PIXELS - at));
        match self.0.artwork {
            Artwork::Layer(_) => Rect::between(nearest(low), nearest(high)),
            _ => Rect::between(
                IVec2::select(self.0.may_tile, nearest(low), holding(low + SLACK_PIXELS)),
                IVec2::select(self.0.may_tile, nearest(low) + next(high - low), next(high)),
            ),
        }
    }

    /// Fills its [`Sprite::pixel_bounds`], if it is made of outlines.
    pub fn rasterise(&self, scale: f32) -> Option<Bitmap> {
        let (area, Inner { low, high, .. }) = (self.pixel_bounds(scale), &*self.0);
        let (corner, stretched) = (area.corner().as_vec2(), area.size().as_vec2() / (high - low));
        self.drawn(Placing {
            size: area.size(),
            scale: Vec2::select(self.0.may_tile, stretched, Vec2::splat(scale)),
            offset: Vec2::select(self.0.may_tile, -low * stretched, -corner),
        })
    }

    fn drawn(&self, placing: Placing) -> Option<Bitmap> {
        let Artwork::Outlines(Outlines(draw)) = &self.0.artwork else { return None };
        Some(draw(placing))
    }
}

impl WeakSprite {
    pub fn upgrade(&self) -> Option<Sprite> {
        self.0.upgrade().map(Sprite)
    }

    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl Default for Sprite {
    fn default() -> Self {
        Self::cornered(Bitmap::default())
    }
}

impl Debug for Sprite {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.debug_tuple("Sprite").field(&self.bounds()).field(&self.words()).finish()
    }
}
