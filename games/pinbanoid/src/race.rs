//! Online, a race to clear one stage.

use kit::{Race, Text, Verdict};

use crate::rules::{Game, Goal, Half, Phase, Setup};

pub struct ToClear;

impl Race<Setup, Game> for ToClear {
    fn course(&self, setup: &Setup) -> Option<Setup> {
        match setup.alone().clone() {
            Setup::Campaign(_) => Some(Setup::Practice(0)),
            Setup::Along { route, from, .. } => Some(Setup::Along { route, from, goal: Goal::OneStage }),
            one @ (Setup::Practice(_) | Setup::Own { .. }) => Some(one),
            _ => None,
        }
    }

    fn rules(&self, _: &Setup, text: &Text) -> String {
        text.tr("race-rules")
    }

    /// The table is the first half of the way, if there is one.
    fn share_done(&self, game: &Game) -> Option<f32> {
        let arena = &game.arena;
        let cleared = 1.0 - arena.blocks_left() as f32 / arena.layout.breakable_blocks().max(1) as f32;
        match (game.phase, arena.half) {
            (Phase::Cleared | Phase::Ended(Verdict::Won), _) => None,
            (_, Half::Table) => Some(cleared / 2.0),
            _ if Half::first_of(&game.stage) == Half::Table => Some(0.5 + cleared / 2.0),
            _ => Some(cleared),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_autopilot_goes_from_the_start_to_the_finish() {
        conformance::race::can_be_finished::<crate::Pinbanoid>();
    }
}
