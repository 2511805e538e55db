//! What a GPU is to do for one frame.

use std::ops::Range;

use kit::{Bitmap, Blend, IVec2};

use super::quad::Quad;

pub type TextureId = u32;

/// To be carried out in the order of its fields.
#[derive(Default)]
pub struct Batch {
    pub changes: Vec<TextureChange>,
    pub quads: Vec<Quad>,
    pub passes: Vec<Pass>,
}

pub enum TextureChange {
    Create { texture: TextureId, size: IVec2, is_target: bool },
    Write { texture: TextureId, corner: IVec2, pixels: Bitmap },
    Free(TextureId),
}

/// Clears a target to transparent, and draws on it.
pub struct Pass {
    /// `None` is the window.
    pub target: Option<TextureId>,
    pub size: IVec2,
    pub draws: Vec<Draw>,
}

/// Quads that one call can draw.
pub struct Draw {
    /// `None` if none of them reads one.
    pub texture: Option<TextureId>,
    /// Never `Add`: light is drawn `Over`, with no alpha.
    pub blend: Blend,
    pub quads: Range<u32>,
}

impl Batch {
    /// How many pixels go to the GPU.
    pub fn written_pixels(&self) -> usize {
        let written = |change: &TextureChange| match change {
            TextureChange::Write { pixels, .. } => pixels.pixels().len(),
            _ => 0,
        };
        self.changes.iter().map(written).sum()
    }
}
