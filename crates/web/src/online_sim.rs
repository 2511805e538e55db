//! Plays an online match with no picture, to compare the browser with desktops in the same match.

use std::rc::Rc;

use kit::{Refusal, Request};
use net::Network;
use serde_json::json;
use shell::{Meeting, Player};
use wasm_bindgen::prelude::*;

use crate::games;
use crate::network::Sockets;

/// Does as `fliperama sim GAME --join LINK --seed SEED`.
#[wasm_bindgen]
pub struct OnlineSim(shell::OnlineSim);

#[wasm_bindgen]
impl OnlineSim {
    #[wasm_bindgen(constructor)]
    pub fn new(sockets: Sockets, game: &str, link: String, seed: u32) -> Result<OnlineSim, JsError> {
        let game = games::all().into_iter().find(|known| known.info().id == game);
        let game = game.ok_or_else(|| JsError::new("there is no such game"))?;
        let network: Rc<dyn Network> = Rc::new(sockets);
        let seed = u64::from(seed);
        let (meeting, request) = (Meeting::Join(link), Request::default());
        let sim =
            shell::OnlineSim::open(&game, &network, &meeting, &request, Player::Bot, (seed, u64::MAX), seed);
        sim.map(Self).map_err(error)
    }

    /// At the end it gives `hash`, `ticks` and `stalls`, as JSON.
    pub fn advance(&mut self, now: f64) -> Result<Option<String>, JsError> {
        Ok(self.0.advance(now).map_err(error)?.map(|result| {
            let hash = format!("{:016x}", result.hash());
            json!({"hash": hash, "ticks": result.ticks(), "stalls": result.stalls}).to_string()
        }))
    }
}

fn error(refusal: Refusal) -> JsError {
    JsError::new(&format!("{refusal:?}"))
}
