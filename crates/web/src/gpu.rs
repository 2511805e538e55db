//! Hands a frame's batch to the page's WebGL.

use kit::Blend;
use render::gpu::{Batch, Draw, TextureChange};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `web/gpu.js`.
    pub type Gpu;

    #[wasm_bindgen(method)]
    fn create(this: &Gpu, texture: u32, width: i32, height: i32);
    #[wasm_bindgen(method)]
    fn write(this: &Gpu, texture: u32, x: i32, y: i32, width: i32, height: i32, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn free(this: &Gpu, texture: u32);
    #[wasm_bindgen(method, js_name = setQuads)]
    fn set_quads(this: &Gpu, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = beginPass)]
    fn begin_pass(this: &Gpu, target: Option<u32>, width: i32, height: i32);
    #[wasm_bindgen(method)]
    fn draw(this: &Gpu, texture: Option<u32>, erases: bool, is_behind: bool, first: u32, count: usize);
}

impl Gpu {
    pub(crate) fn carry_out(&self, batch: &Batch) {
        for change in &batch.changes {
            match *change {
                TextureChange::Create { texture, size, .. } => self.create(texture, size.x, size.y),
                TextureChange::Write { texture, corner, ref pixels } => {
                    let bytes = bytemuck::cast_slice(pixels.pixels());
                    self.write(texture, corner.x, corner.y, pixels.width(), pixels.height(), bytes);
                }
                TextureChange::Free(texture) => self.free(texture),
            }
        }
        self.set_quads(bytemuck::cast_slice(&batch.quads));
        for pass in &batch.passes {
            self.begin_pass(pass.target, pass.size.x, pass.size.y);
            for Draw { texture, blend, quads } in &pass.draws {
                self.draw(
                    *texture,
                    *blend == Blend::Erase,
                    *blend == Blend::Behind,
                    quads.start,
                    quads.len(),
                );
            }
        }
    }
}
