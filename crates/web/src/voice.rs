//! The mixer, in the audio thread's own instance of the module, where no stall of the page reaches it.

use audio::FarMixer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Voice {
    mixer: FarMixer,
    samples: Vec<f32>,
}

#[wasm_bindgen]
impl Voice {
    #[wasm_bindgen(constructor)]
    pub fn new(sample_rate: u32) -> Self {
        Self { mixer: FarMixer::new(sample_rate), samples: Vec::new() }
    }

    pub fn obey(&mut self, orders: &[u8]) {
        self.mixer.obey(orders);
    }

    /// Mixes that many frames of interleaved stereo, and says where in the module's memory they are.
    pub fn mix(&mut self, frames: usize, heard_at: f64) -> usize {
        self.samples.resize(2 * frames, 0.0);
        self.mixer.fill(&mut self.samples, heard_at);
        self.samples.as_ptr().expose_provenance()
    }

    pub fn report(&self) -> Vec<u8> {
        self.mixer.report()
    }
}
