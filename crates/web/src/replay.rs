//! Plays an input log with no picture, to compare the browser's arithmetic with the desktop's.

use kit::{Request, Source};
use shell::{InputLog, Player, Sim};
use wasm_bindgen::prelude::*;

use crate::games;

/// The `hash` that `fliperama sim GAME --input LOG --ticks TICKS` prints. `file` is the content of the song
/// or the map that the log names.
#[wasm_bindgen]
pub fn replay(game: &str, log: &str, ticks: u32, file: Option<Vec<u8>>) -> Result<String, JsError> {
    let game = games::all().into_iter().find(|known| known.info().id == game);
    let game = game.ok_or_else(|| JsError::new("there is no such game"))?;
    let log = InputLog::read(log.as_bytes(), game.info().id, game.info().actions)?;
    let file = log.file.clone().zip(file).map(|(name, bytes)| Source::new(name, bytes));
    let request =
        Request { stage: log.stage.clone(), file, options: log.options.clone(), ..Request::default() };
    let mut sim = Sim::start(&game, &request, log.seed.unwrap_or(0), Player::Log(log))
        .map_err(|refusal| JsError::new(&format!("{refusal:?}")))?;
    while sim.outcome().is_none() && sim.ticks() < ticks.into() {
        sim.step();
    }
    Ok(format!("{:016x}", sim.hash()))
}
