//! The jobs that the program has begun, as `web/errands.js` hands them to its workers.

use std::collections::BTreeMap;

use audio::{Fault, Format};
use kit::Reply;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Jobs {
    /// By number. A job's bytes are there until they are taken.
    open: BTreeMap<u32, (Vec<u8>, Reply)>,
    count: u32,
}

#[wasm_bindgen]
impl Jobs {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The numbers of those that are still wanted, oldest first.
    pub fn wanted(&mut self) -> Vec<u32> {
        for (job, reply) in Reply::take_waiting() {
            self.count += 1;
            self.open.insert(self.count, (postcard::to_allocvec(&job).unwrap_or_default(), reply));
        }
        self.open.retain(|_, (_, reply)| reply.is_wanted());
        self.open.keys().copied().collect()
    }

    pub fn take(&mut self, number: u32) -> Vec<u8> {
        self.open.get_mut(&number).map(|(job, _)| std::mem::take(job)).unwrap_or_default()
    }

    pub fn report(&self, number: u32, share: f32) {
        self.open.get(&number).map(|(_, reply)| reply.report(share));
    }

    /// An empty outcome stands for a worker that crashed on the file.
    pub fn finish(&mut self, number: u32, outcome: &[u8]) {
        if let Some((_, reply)) = self.open.remove(&number) {
            reply.finish(postcard::from_bytes(outcome).unwrap_or(Err(Fault::Damaged)));
        }
    }

    pub fn fail(&mut self, number: u32, cause: String) {
        self.open
            .remove(&number)
            .into_iter()
            .for_each(|(_, reply)| reply.finish(Err(Fault::Unreadable(cause.clone()))));
    }
}

/// Whether a file of this name stays with the browser, and only the workers read it.
#[wasm_bindgen(js_name = isReadInPlace)]
pub fn is_read_in_place(name: &str) -> bool {
    Format::is_read_in_place(name)
}
