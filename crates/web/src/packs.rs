//! The games' own files and the fallback font's outlines, which the page fetches while the hall shows.

use kit::Assets;
use wasm_bindgen::prelude::*;

use crate::games;

/// The names of the packs that have yet to come.
#[wasm_bindgen(js_name = awaitedPacks)]
pub fn awaited_packs() -> Vec<String> {
    all_assets().filter_map(Assets::awaited_pack).map(str::to_owned).collect()
}

#[wasm_bindgen]
pub fn unpack(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    let is_taken = all_assets().any(|assets| assets.awaited_pack() == Some(name) && assets.unpack(bytes));
    kit::forget_lines();
    is_taken.then_some(()).ok_or_else(|| JsError::new(&format!("{name} is damaged")))
}

fn all_assets() -> impl Iterator<Item = &'static Assets> {
    games::all().into_iter().map(|game| game.info().assets).chain([&kit::COMMON])
}
