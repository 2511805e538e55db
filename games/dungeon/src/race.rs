//! Online, a race to the door of one stage. Everyone is lent the host's gear.

use kit::{Race, Text};

use crate::rules::{Game, Setup, Thing};

pub struct ToTheDoor;

impl Race<Setup, Game> for ToTheDoor {
    fn course(&self, setup: &Setup) -> Option<Setup> {
        let Setup { level, gear, journey, from_boss, .. } = setup.clone();
        Some(Setup { gear, journey, from_boss, ..Setup::bare(level) })
    }

    fn rules(&self, _: &Setup, text: &Text) -> String {
        text.tr("race-rules")
    }

    /// As the crow flies.
    fn share_done(&self, game: &Game) -> Option<f32> {
        let world = &game.world;
        let whole_way = world.level.find(Thing::Start).unwrap_or_default().distance(world.exit).max(1.0);
        (!world.is_won()).then(|| 1.0 - world.hero.body.at.distance(world.exit) / whole_way)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_autopilot_goes_from_the_start_to_the_finish() {
        conformance::race::can_be_finished::<crate::DungeonSouls>();
    }
}
