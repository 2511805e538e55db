//! The game as a value. [`World`] is the play; [`Game`] adds what is only seen, heard and counted.

mod area;
mod behaviour;
mod body;
mod boss;
mod camera;
mod collide;
mod deeds;
mod effects;
mod enemy;
mod event;
mod gear;
mod gun;
mod hero;
mod level;
mod loot;
mod missile;
mod pet;
mod possible;
mod props;
mod stall;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeSet;

use kit::{Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run, Shared, Verdict};
use serde::{Deserialize, Serialize};

pub use area::Area;
pub use body::{Act, Body, Burst, Prowess, Setting};
pub use boss::{BOSS_DEATH_TICKS, Boss, BossKind, Pattern, Stance};
pub use camera::{Camera, SCREEN};
pub use deeds::{DEEDS, Deed, Tally};
pub use effects::{Effects, Mark, NOTICE_TICKS, Speck};
pub use enemy::{Enemy, Kind, Mood, Species};
pub use event::Event;
pub use gear::{Ability, CATALOGUE, Gear, Item};
pub use gun::{Ammo, BEAM_TICKS, FULL_ROUNDS, Gun, RELOAD_TICKS, Shot};
pub use hero::{GRACE_TICKS, Hero};
pub use level::{
    CYCLE, Eruption, LARGEST_MAP, LIFT_WIDTH, Lesson, Level, Lift, Placed, Region, TILE, Thing, Tile,
    cell_of, foot_of, jet_share,
};
pub use loot::{Money, Pickup, Prize};
pub use missile::{Missile, MissileKind};
pub use pet::{Pet, PetKind};
#[cfg(test)]
pub use props::cache_area;
pub use props::{Breakable, Cache, Prop};
pub use stall::{Purse, Ware};
pub use world::{DYING_TICKS, LEAVING_TICKS, Phase, World, door_area};

use crate::controls::SWAP;

pub const STAGES: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub level: Shared<Level>,
    pub gear: Gear,
    pub wallet: u32,
    /// The stage's things that have paid before.
    pub taken: BTreeSet<u32>,
    /// The counts so far, to tell when an achievement is earned.
    pub deeds: Tally,
    /// Whether the run changes the player's progress.
    pub counts: bool,
    /// The name of the player's map that it was read from.
    #[serde(default)]
    pub file: Option<String>,
}

impl Setup {
    /// With nothing bought, and nothing to keep.
    pub fn bare(level: Shared<Level>) -> Self {
        let (gear, taken, deeds) = Default::default();
        Self { level, gear, wallet: 0, taken, deeds, counts: false, file: None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub world: World,
    pub effects: Effects,
    /// Of this run alone.
    pub deeds: Tally,
    pub counts: bool,
    earlier_deeds: Tally,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            world: World::new(setup),
            effects: Effects::new(seed),
            deeds: Tally::default(),
            counts: setup.counts,
            earlier_deeds: setup.deeds.clone(),
        }
    }

    /// With those of the runs before it.
    pub fn all_deeds(&self) -> Tally {
        let mut all = self.earlier_deeds.clone();
        all.add_all(&self.deeds);
        all
    }

    fn count(&mut self, deed: Deed, amount: u32) {
        let before = self.earlier_deeds.count(deed).saturating_add(self.deeds.count(deed));
        self.deeds.add(deed, amount);
        let medals = deed.medals(before.saturating_add(amount));
        if self.counts && medals > deed.medals(before) {
            self.effects.notices.push((deed, medals as u8));
        }
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let input = inputs.first().copied().unwrap_or_default();
        // Alone, the button comes from the pause menu, and no time passes.
        if input.buttons == Input::IDLE.with(SWAP).buttons {
            return self.world.gear.swap_ammo();
        }
        let mut events = Vec::new();
        let clock = self.world.clock;
        self.world.step(input, &mut events);
        self.effects.step(&self.world, self.world.clock != clock, cues);
        for event in events {
            self.effects.show(event, &self.world, cues);
            if let Some((deed, amount)) = Deed::of(event) {
                self.count(deed, amount);
            }
            if event == Event::Won && self.deeds.count(Deed::Wounds) == 0 {
                self.count(Deed::Flawless, 1);
            }
        }
    }

    fn music(&self) -> Option<Playhead> {
        match (self.world.phase, self.world.boss.map(|boss| (boss.stance, boss.kind))) {
            (Phase::Dying(_), _) => Some(Playhead::once("jingle-death")),
            (Phase::Leaving(_), _) => Some(Playhead::once("jingle-clear")),
            (_, None | Some((Stance::Asleep, _))) => Some(Playhead::looping(self.world.level.region.id())),
            (_, Some((Stance::Dead, _))) => None,
            (_, Some((_, BossKind::Mother))) => Some(Playhead::looping("final-boss")),
            (_, Some(_)) => Some(Playhead::looping("boss")),
        }
    }

    fn score(&self) -> u64 {
        self.world.purse.earned.into()
    }

    fn lives(&self) -> u32 {
        self.world.hero.health.into()
    }

    fn outcome(&self) -> Outcome {
        match self.world.phase {
            Phase::Dying(DYING_TICKS..) => Some(Verdict::Lost),
            Phase::Leaving(LEAVING_TICKS..) => Some(Verdict::Won),
            _ => None,
        }
    }

    /// Only a boss's stage ranks, by its haul, so that initials are not asked for at every door.
    fn ranked(&self) -> Option<Ranked> {
        let stage = self.world.level.stage.filter(|_| self.counts && self.world.is_won())?;
        let is_area_end = self.world.boss.is_some();
        let (score, detail) = (self.world.purse.earned.into(), (stage + 1).to_string());
        is_area_end.then(|| Ranked { board: MAIN_BOARD.into(), score, detail })
    }

    fn is_possible(&self) -> bool {
        self.world.is_possible() && self.effects.is_possible()
    }
}
