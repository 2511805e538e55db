//! A challenge is one stage of the story that has no boss, with lent gear.

use kit::{Challenge, Challenges, Race, Repertoire};

use crate::race::ToTheDoor;
use crate::rules::twists::*;
use crate::rules::{Ability, Ammo, Game, Gear, Item, Journey, STAGES, Setup, stage_id};
use crate::stages;

/// For a run that is lost, at the door itself.
const POINTS_FOR_THE_WAY: f32 = 1000.0;

static REPERTOIRE: Repertoire = Repertoire {
    stages: &["1", "3", "5", "7", "9", "10", "13", "14"],
    twists: &[BLACKOUT, LAST_HEAD, TOUGH, FRENZY, WINGS, ARSENAL, MUSKET],
    // Long flights end among enemies that cannot be seen from where they begin.
    rivals: &[&[BLACKOUT, LAST_HEAD, TOUGH, FRENZY, WINGS], &[ARSENAL, MUSKET], &[MUSKET, TOUGH, WINGS]],
    unsuited: &[("9", &[WINGS]), ("10", &[BLACKOUT, WINGS])],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        let level = stages::stage((0..STAGES).find(|index| stage_id(*index) == stage).unwrap_or(0));
        let wings = Ability::ALL.map(Ability::item).into_iter().filter(|_| twists.has(WINGS));
        let arsenal = [Item::Laser, Item::Rapid, Item::Spread].into_iter().filter(|_| twists.has(ARSENAL));
        let ammo = if twists.has(ARSENAL) { Ammo::Laser } else { Ammo::Sine };
        let journey = if twists.has(TOUGH) { Journey::Second } else { Journey::First };
        Setup {
            gear: Gear { ammo, ..Gear::with(wings.chain(arsenal)) },
            journey,
            twists,
            ..Setup::bare(level)
        }
    }

    /// Only a run that is won has the marks for time and wounds.
    fn shows_points(&self) -> bool {
        false
    }

    fn points(&self, game: &Game) -> u64 {
        let [time, wounds, kills, secrets] = game.grade().marks();
        let way = |share: f32| (share.clamp(0.0, 1.0) * POINTS_FOR_THE_WAY) as u32;
        (kills + secrets + ToTheDoor.share_done(game).map_or(way(1.0) + time + wounds, way)).into()
    }
}
