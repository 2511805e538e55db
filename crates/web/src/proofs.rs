//! Both ends of the editor's proof, which `web/proofs.js` has a worker do with an instance of this module.

use wasm_bindgen::prelude::*;

use crate::games;

/// The page's end. The proof fails if this is freed before it has a finding.
#[wasm_bindgen]
pub struct ProofOrder(shell::ProofOrder);

#[wasm_bindgen]
impl ProofOrder {
    /// One that was made since the last call.
    pub fn waiting() -> Option<ProofOrder> {
        shell::ProofOrder::take_waiting().map(Self)
    }

    pub fn game(&self) -> String {
        self.0.game.to_owned()
    }

    pub fn run(&self) -> String {
        self.0.run.clone()
    }

    /// Says whether the proof is still wanted.
    pub fn report(&self, report: String) -> bool {
        self.0.report(report)
    }
}

/// The worker's end.
#[wasm_bindgen]
pub struct Prover(Option<shell::Prover>);

#[wasm_bindgen]
impl Prover {
    /// The packs must have come.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, run: String) -> Self {
        Self(
            games::all()
                .iter()
                .find(|known| known.info().id == game)
                .map(|game| shell::Prover::new(game, run)),
        )
    }

    /// Works for a moment, and gives a report. It gives nothing once it is done.
    pub fn work(&mut self) -> Option<String> {
        self.0.as_mut()?.next()
    }
}
