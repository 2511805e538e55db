//! A replay's start, written from a game's own types and read back into them.

use kit::{BuiltIn, Cabinet, Request, Run, Shared, state_hash, with_shared_data};
use serde::{Deserialize, Serialize};

use super::content::Start;
use super::file::ReplayFault;
use super::packed::{Allowance, Packed};

#[derive(Serialize, Deserialize)]
struct Stored<Setup, State> {
    setup: Setup,
    state: Option<State>,
}

impl Start {
    /// It holds the state too, unless the `seed` makes that from the setup.
    pub fn write<C: Cabinet>(setup: &C::Setup, state: &C::Run, seed: Option<u64>) -> Option<Self> {
        let seed = seed.filter(|seed| state_hash(&C::start(setup, *seed)) == state_hash(state));
        let built_in = C::built_in(setup);
        let stored = Stored { setup, state: seed.is_none().then_some(state) };
        let json = knowing::<C, _>(built_in.as_ref(), || serde_json::to_vec(&stored))?.ok()?;
        Some(Self { json: Shared::new(Packed::new(&json)), seed, built_in })
    }

    pub fn read<C: Cabinet>(&self, allowance: &mut Allowance) -> Result<(C::Setup, C::Run), ReplayFault> {
        let json = self.json.unpack(allowance).ok_or(ReplayFault::Impossible)?;
        let stored = knowing::<C, _>(self.built_in.as_ref(), || serde_json::from_slice(&json).ok()).flatten();
        let Stored::<C::Setup, C::Run> { setup, state } = stored
            .filter(|stored: &Stored<_, _>| C::is_setup_possible(&stored.setup))
            .ok_or(ReplayFault::Impossible)?;
        let state = self.seed.map_or(state, |seed| Some(C::start(&setup, seed)));
        Ok((setup, state.filter(Run::is_possible).ok_or(ReplayFault::Impossible)?))
    }
}

/// Does `work` as if the shared data of a built-in stage had been written or read already.
fn knowing<C: Cabinet, R>(built_in: Option<&BuiltIn>, work: impl FnOnce() -> R) -> Option<R> {
    let request = built_in.cloned().map(|BuiltIn { stage, options }| Request {
        stage: Some(stage),
        options,
        ..Request::default()
    });
    let known = request.as_ref().map(C::setup).transpose().ok()?;
    with_shared_data(|| serde_json::to_vec(&known).ok().map(|_| work()))
}
