//! The GPU back end. A [`Batcher`] turns a frame into a [`Batch`] that needs no particular API. The desktop draws
//! it with wgpu, and a browser with WebGL.

mod batch;
mod orders;
#[cfg(feature = "wgpu")]
mod painter;
mod quad;
mod textures;

pub use batch::Batcher;
pub use orders::{Batch, Draw, Pass, TextureChange, TextureId};
#[cfg(feature = "wgpu")]
pub use painter::Painter;
pub use quad::Quad;
