//! Replays with no window: written from a [`Sim`], and played by one.

use std::time::Duration;

use kit::{Language, Request, Text};
use store::{Replay, ReplayFault, Summary};

use super::playback::Playback;
use super::player::Player;
use super::recorder::Recorder;
use super::sim::Sim;
use super::verifier::Standing;
use crate::assets::ASSETS;
use crate::game::{Day, Game};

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

    /// Gives its replay snapshots. They are spaced on from those of the `earlier` part of the same replay, if any.
    pub fn take_snapshots(&mut self, earlier: Option<&Self>) {
        let earlier = earlier.and_then(|earlier| earlier.recorder.as_ref());
        self.recorder = Some(earlier.map(Recorder::next).unwrap_or_default());
    }

    /// All that has been played, named as in the request. `None` if it is no tick, or more than a day.
    pub fn replay(&self, game: &Game, request: &Request) -> Option<Replay> {
        let stretches = self.driver.recording().since(0);
        let assisted = stretches.iter().flat_map(|(inputs, _)| *inputs).any(|input| input.unhurt);
        let day = request.option::<Day>(Day::OPTION, Day::FORM).ok().flatten();
        let (stage, daily, points) =
            (request.stage.clone(), day.map(String::from), day.map(|_| self.points()));
        let facts = Summary { stage, assisted, daily, points, ..Summary::default() };
        self.recorder.as_ref().unwrap_or(&Recorder::default()).finish(&self.driver, game, facts)
    }
}

/// With the score and the details that a replay of other rules keeps.
pub fn tell_replay_fault(fault: ReplayFault, summary: Option<&Summary>, language: Language) -> String {
    let text = Text::new(language, &ASSETS);
    let kept = summary.filter(|_| fault == ReplayFault::OtherRules).map(|summary| {
        let args = [
            ("score", text.number(summary.points.unwrap_or(summary.score)).into()),
            ("place", summary.place_in(language).into()),
        ];
        text.tr_with("replay-it-scored", &args)
    });
    [fault.notice().tell(&text)].into_iter().chain(kept).collect::<Vec<_>>().join(" ")
}
