//! Replays with no window: written from a [`Sim`], and played by one.

use std::time::Duration;

use kit::{Language, Text};
use store::{Replay, ReplayFault, Summary};

use super::playback::Playback;
use super::player::Player;
use super::recorder::Recorder;
use super::sim::Sim;
use super::verifier::Standing;
use crate::assets::ASSETS;
use crate::game::Game;

impl Sim {
    /// It plays the whole replay first, so that nothing comes of one that goes wrong. Also says whether that
    /// has verified its score.
    pub fn of_replay(game: &Game, replay: &Replay) -> Result<(Self, bool), ReplayFault> {
        let mut playback = Playback::open(replay, game)?;
        let standing = playback.verify(Duration::MAX);
        if let Standing::Refused(fault) = standing {
            return Err(fault);
        }
        let mut sim = Self::new(game.info(), playback.shown.play().duplicate(), 0, Player::Idle);
        sim.reel = Some(playback.reel);
        Ok((sim, standing == Standing::Verified))
    }

    /// Whether this run has the replay's setup and seed.
    pub fn begins_as(&self, replay: &Replay) -> bool {
        self.driver.at_origin().play().as_start().as_ref() == replay.parts.first().map(|part| &part.start)
    }

    /// All that has been played, under the name of that `stage`. `None` if it is no tick, or more than a day.
    pub fn replay(&self, game: &Game, stage: Option<String>) -> Option<Replay> {
        let stretches = self.driver.recording().since(0);
        let assisted = stretches.iter().flat_map(|(inputs, _)| *inputs).any(|input| input.unhurt);
        Recorder::default().finish(&self.driver, game, Summary { stage, assisted, ..Summary::default() })
    }
}

/// With the score and the details that a replay of other rules keeps.
pub fn tell_replay_fault(fault: ReplayFault, summary: Option<&Summary>, language: Language) -> String {
    let text = Text::new(language, &ASSETS);
    let kept = summary.filter(|_| fault == ReplayFault::OtherRules).map(|summary| {
        let args =
            [("score", text.number(summary.score).into()), ("place", summary.place_in(language).into())];
        text.tr_with("replay-it-scored", &args)
    });
    [fault.notice().tell(&text)].into_iter().chain(kept).collect::<Vec<_>>().join(" ")
}
