//! Online, a race to the end of one level.

use kit::{Race, Shared, Text};

use crate::rules::{Game, Setup, second_of};

pub struct Level;

impl Race<Setup, Game> for Level {
    fn course(&self, setup: &Setup) -> Option<Setup> {
        // The others have neither the host's recordings nor their SoundFont.
        let level = match &setup.level.recording {
            None => setup.level.clone(),
            Some(recording) if !recording.is_sound_font => return None,
            Some(_) => Shared::new(crate::rules::Level { recording: None, ..(*setup.level).clone() }),
        };
        Some(Setup { level, practice: None, retries: false, ..setup.clone() })
    }

    fn rules(&self, setup: &Setup, text: &Text) -> String {
        format!("{}  ·  {}", text.tr(&format!("difficulty-{}", setup.difficulty.id())), text.tr("race-rules"))
    }

    fn share_done(&self, game: &Game) -> Option<f32> {
        let length = game.level().beats.last().copied().unwrap_or(1.0);
        (!game.is_cleared()).then(|| (second_of(game.attempt.runner.tick) / length) as f32)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_autopilot_goes_from_the_start_to_the_finish() {
        conformance::race::can_be_finished::<crate::TravelingWill>();
    }
}
