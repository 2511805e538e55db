//! Starting runs and playing them, for the checks here and for a game's own tests.

use kit::{Cabinet, Cues, Input, Masher, Pilot, Request, Run};

/// Steps `run`, with `player` in the first seat, to its outcome or for `limit` ticks. Gives the ticks taken.
pub fn play<C: Cabinet>(run: &mut C::Run, limit: u32, mut player: impl FnMut(&C::Run) -> Input) -> u32 {
    let (mut inputs, mut cues) = (vec![Input::IDLE; C::INFO.seats], Cues::default());
    for tick in 0..limit {
        if run.outcome().is_some() {
            return tick;
        }
        inputs[0] = player(run);
        run.step(&inputs, &mut cues);
        cues.clear();
    }
    limit
}

/// As [`play`], with the game's autopilot.
pub fn play_bot<C: Cabinet>(run: &mut C::Run, limit: u32) -> u32 {
    let mut pilot = C::Pilot::default();
    play::<C>(run, limit, |run| pilot.input(run))
}

pub(crate) fn setup<C: Cabinet>(request: &Request) -> C::Setup {
    C::setup(request).unwrap_or_else(|refusal| panic!("{request:?} was refused: {refusal:?}"))
}

/// The game from its start, and then each stage.
pub(crate) fn requests<C: Cabinet>() -> Vec<Request> {
    let stages = C::stages().into_iter().map(|stage| Request::for_stage(&stage.id));
    std::iter::once(Request::default()).chain(stages).collect()
}

/// Every seat's random input, tick after tick.
pub(crate) fn mashing<C: Cabinet>(seed: u64) -> impl Iterator<Item = Vec<Input>> {
    let mut mashers: Vec<_> = (0..C::INFO.seats as u64).map(|seat| Masher::new(seed * 100 + seat)).collect();
    std::iter::repeat_with(move || mashers.iter_mut().map(|masher| masher.input(&C::INFO)).collect())
}
