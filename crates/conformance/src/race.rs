//! What a game that is raced online must do.

use kit::{Cabinet, Cues, Language, Pilot, Request, Run, Text};

/// The autopilot's share of the first stage begins near nothing, passes half, and ends in a finish.
pub fn can_be_finished<C: Cabinet>() {
    let race = C::EXTRAS.race.expect("the game lists its race");
    let setup = race.course(&C::setup(&Request::default()).unwrap()).unwrap();
    assert!(!race.rules(&setup, &Text::new(Language::English, C::INFO.assets)).is_empty());
    let (mut run, mut pilot, mut shares) = (C::start(&setup, 1), C::Pilot::default(), Vec::new());
    while let Some(share) = race.share_done(&run) {
        assert!(run.outcome().is_none(), "it ended with no finish");
        shares.push(share);
        run.step(&[pilot.input(&run)], &mut Cues::default());
    }
    assert!(shares[0] < 0.05 && shares.iter().any(|share| *share > 0.5), "from {}", shares[0]);
}
