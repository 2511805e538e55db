use kit::{Affine2, Artwork, Blend, Canvas, IVec2, Paint, Rect, Sprite, Vec2, vec2};

use super::orders::{Batch, Draw, Pass, TextureChange, TextureId};
use super::quad::{Quad, Sampling};
use super::textures::{Region, Textures};
use crate::place::{self, Layers, Placed, What};
use crate::rasters::Rasters;
use crate::renderer::Renderer;

/// Turns frames into batches for one GPU, and remembers what that GPU holds. Every batch must be carried out.
#[derive(Default)]
pub struct Batcher {
    textures: Textures,
    /// What the textures were made for.
    scale: f32,
    /// Where a frame is drawn, and its size, when that is not the window's.
    unstretched: Option<(TextureId, IVec2)>,
    quads: Vec<Quad>,
    passes: Vec<Pass>,
}

impl Batcher {
    /// At the renderer's [drawn](Renderer::drawn) size.
    pub fn batch(&mut self, canvas: &Canvas, renderer: &mut Renderer) -> Batch {
        self.frame(canvas, renderer, None);
        self.finish()
    }

    /// At the window's size.
    pub fn batch_stretched(&mut self, canvas: &Canvas, renderer: &mut Renderer) -> Batch {
        let (size, window) = (renderer.drawn().window, renderer.window().window);
        if let Some((texture, _)) = self.unstretched.take_if(|(_, had)| *had != size || size == window) {
            self.textures.changes.push(TextureChange::Free(texture));
        }
        if size == window {
            return self.batch(canvas, renderer);
        }
        let (texture, _) = *self.unstretched.get_or_insert_with(|| (self.textures.create(size, true), size));
        self.frame(canvas, renderer, Some(texture));
        let (area, source) = (Rect::between(IVec2::ZERO, window), Rect::between(IVec2::ZERO, size));
        let enlargement = window.as_vec2() / size.as_vec2();
        let sampling = Sampling::Smooth { enlargement, is_soft: false, fades_at_edge: false };
        let quad =
            Quad::image(area, Affine2::from_scale(enlargement.recip()), source, sampling, Paint::PLAIN);
        let mut draws = Vec::new();
        self.add(quad, Some(texture), Blend::Over, &mut draws);
        self.passes.push(Pass { target: None, size: window, draws });
        self.finish()
    }

    fn frame(&mut self, canvas: &Canvas, renderer: &mut Renderer, target: Option<TextureId>) {
        let (viewport, scale) = (renderer.drawn(), renderer.rasters.scale);
        self.textures.begin_frame(std::mem::replace(&mut self.scale, scale) == scale);
        self.pass(
            &place::frame(canvas, viewport, Layers::Opened),
            target,
            viewport.window,
            &mut renderer.rasters,
        );
        renderer.end_frame();
    }

    fn finish(&mut self) -> Batch {
        let room = Vec::with_capacity(self.quads.len());
        Batch {
            changes: std::mem::take(&mut self.textures.changes),
            quads: std::mem::replace(&mut self.quads, room),
            passes: std::mem::take(&mut self.passes),
        }
    }

    /// The passes of the layers that it shows come before it.
    fn pass(&mut self, placed: &[Placed], target: Option<TextureId>, size: IVec2, rasters: &mut Rasters) {
        let mut draws = Vec::new();
        for &Placed { area, ref what } in placed {
            let (sprite, to_raster, paint, is_posed) = match *what {
                What::Fill { whole, top, bottom, blend } => {
                    self.add(Quad::fill(area, whole, [top, bottom], blend), None, blend, &mut draws);
                    continue;
                }
                What::Shape { edge, color } => {
                    self.add(Quad::shape(area, edge, color), None, Blend::Over, &mut draws);
                    continue;
                }
                What::Sprite { sprite, whole, paint } => (sprite, from_corner(whole, paint), paint, false),
                What::Posed { sprite, to_raster, paint } => (sprite, to_raster, paint, true),
            };
            let region = self.region(sprite, rasters);
            // Pixels go to the GPU as they are, and it stretches them.
            let enlargement = sprite.pixel_bounds(self.scale).size().as_vec2() / region.area.size().as_vec2();
            let sampling = sampling(sprite, enlargement, is_posed, paint.crisp);
            let to_source = Affine2::from_scale(enlargement.recip()) * to_raster;
            let quad = Quad::image(area, to_source, region.area, sampling, paint);
            self.add(quad, Some(region.texture), paint.blend, &mut draws);
        }
        self.passes.push(Pass { target, size, draws });
    }

    fn add(&mut self, quad: Quad, texture: Option<TextureId>, blend: Blend, draws: &mut Vec<Draw>) {
        let (index, blend) = (self.quads.len() as u32, if blend == Blend::Add { Blend::Over } else { blend });
        self.quads.push(quad);
        let agrees = |last: &Draw| last.texture.zip(texture).is_none_or(|(one, other)| one == other);
        match draws.last_mut() {
            Some(last) if last.quads.end == index && last.blend == blend && agrees(last) => {
                (last.quads.end, last.texture) = (index + 1, last.texture.or(texture));
            }
            _ => draws.push(Draw { texture, blend, quads: index..index + 1 }),
        }
    }

    fn region(&mut self, sprite: &Sprite, rasters: &mut Rasters) -> Region {
        self.textures.find(sprite).unwrap_or_else(|| match sprite.artwork() {
            Artwork::Pixels { bitmap, .. } => self.textures.add(sprite, bitmap.clone()),
            Artwork::Outlines(_) => self.textures.add(sprite, rasters.slot(sprite).make(sprite).to_bitmap()),
            Artwork::Layer(commands) => {
                let bounds = sprite.pixel_bounds(self.scale);
                let region = self.textures.add_target(sprite, bounds.size());
                let placed = place::layer(commands, bounds, self.scale, Layers::Opened);
                self.pass(&placed, Some(region.texture), bounds.size(), rasters);
                region
            }
        })
    }
}

/// From the screen's pixels to those of a raster that lies over `whole`.
fn from_corner(whole: Rect, paint: Paint) -> Affine2 {
    let (x, across) = if paint.flip_x { (whole.right(), -1.0) } else { (whole.x, 1.0) };
    let (y, down) = if paint.flip_y { (whole.bottom(), -1.0) } else { (whole.y, 1.0) };
    Affine2::from_scale(vec2(across, down)) * Affine2::from_translation(-vec2(x as f32, y as f32))
}

fn sampling(sprite: &Sprite, enlargement: Vec2, is_posed: bool, is_crisp: bool) -> Sampling {
    let is_soft = matches!(sprite.artwork(), Artwork::Pixels { is_soft: true, .. });
    let is_exact = enlargement == if is_soft { Vec2::ONE } else { enlargement.round() };
    if is_exact && (is_crisp || !is_posed) {
        return Sampling::Nearest;
    }
    Sampling::Smooth { enlargement, is_soft, fades_at_edge: is_posed }
}
