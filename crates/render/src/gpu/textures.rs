//! Where each sprite is on the GPU. Small ones share pages, so that many are drawn in one call.

use std::collections::BTreeMap;

use etagere::{AllocId, AtlasAllocator, size2};
use kit::{Bitmap, IVec2, Rect, Sprite, WeakSprite, ivec2};

use super::orders::{TextureChange, TextureId};
use crate::rasters::{FRAMES_A_SWEEP, KEPT_FRAMES};

/// Every GPU that WebGL 2 or wgpu runs on has textures this large.
const PAGE_PIXELS: i32 = 2048;
/// A sprite with a longer side gets a texture of its own.
const LONGEST_SHARED_PIXELS: i32 = 768;

#[derive(Clone, Copy)]
pub struct Region {
    pub texture: TextureId,
    pub area: Rect,
}

struct Entry {
    sprite: WeakSprite,
    region: Region,
    /// `None` if the texture is its own.
    place: Option<AllocId>,
    used_in_frame: u32,
}

#[derive(Default)]
pub struct Textures {
    pub changes: Vec<TextureChange>,
    entries: BTreeMap<usize, Entry>,
    pages: BTreeMap<TextureId, AtlasAllocator>,
    last_id: TextureId,
    frame: u32,
}

impl Textures {
    /// Frees what is out of use, or everything. What this frame draws is not written over until the next.
    pub fn begin_frame(&mut self, keeps_any: bool) {
        self.frame = self.frame.wrapping_add(1);
        if keeps_any && !self.frame.is_multiple_of(FRAMES_A_SWEEP) {
            return;
        }
        self.entries.retain(|_, Entry { sprite, region, place, used_in_frame }| {
            let stays =
                keeps_any && sprite.is_alive() && self.frame.wrapping_sub(*used_in_frame) < KEPT_FRAMES;
            match place.zip(self.pages.get_mut(&region.texture)) {
                _ if stays => {}
                Some((place, page)) => page.deallocate(place),
                None => self.changes.push(TextureChange::Free(region.texture)),
            }
            stays
        });
        let empty = self.pages.extract_if(.., |_, page| page.is_empty());
        self.changes.extend(empty.map(|(texture, _)| TextureChange::Free(texture)));
    }

    pub fn find(&mut self, sprite: &Sprite) -> Option<Region> {
        let entry = self.entries.get_mut(&sprite.id())?;
        entry.used_in_frame = self.frame;
        Some(entry.region)
    }

    pub fn add(&mut self, sprite: &Sprite, pixels: Bitmap) -> Region {
        let size = pixels.size().max(IVec2::ONE);
        let (texture, corner, place) = match self.share(size) {
            Some((texture, corner, place)) => (texture, corner, Some(place)),
            None => (self.create(size, false), IVec2::ZERO, None),
        };
        self.changes.push(TextureChange::Write { texture, corner, pixels });
        self.keep(sprite, Region { texture, area: Rect::between(corner, corner + size) }, place)
    }

    /// For a layer, which the caller then draws.
    pub fn add_target(&mut self, sprite: &Sprite, size: IVec2) -> Region {
        let texture = self.create(size, true);
        self.keep(sprite, Region { texture, area: Rect::between(IVec2::ZERO, size) }, None)
    }

    pub fn create(&mut self, size: IVec2, is_target: bool) -> TextureId {
        self.last_id = self.last_id.wrapping_add(1);
        self.changes.push(TextureChange::Create { texture: self.last_id, size, is_target });
        self.last_id
    }

    fn keep(&mut self, sprite: &Sprite, region: Region, place: Option<AllocId>) -> Region {
        let entry = Entry { sprite: sprite.downgrade(), region, place, used_in_frame: self.frame };
        self.entries.insert(sprite.id(), entry);
        region
    }

    fn share(&mut self, size: IVec2) -> Option<(TextureId, IVec2, AllocId)> {
        if size.max_element() > LONGEST_SHARED_PIXELS {
            return None;
        }
        let in_page = |(texture, page): (&TextureId, &mut AtlasAllocator)| {
            let found = page.allocate(size2(size.x, size.y))?;
            Some((*texture, ivec2(found.rectangle.min.x, found.rectangle.min.y), found.id))
        };
        self.pages.iter_mut().find_map(in_page).or_else(|| {
            let texture = self.create(IVec2::splat(PAGE_PIXELS), false);
            let page =
                self.pages.entry(texture).or_insert(AtlasAllocator::new(size2(PAGE_PIXELS, PAGE_PIXELS)));
            in_page((&texture, page))
        })
    }
}
