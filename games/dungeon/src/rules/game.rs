//! A run: the World, with what is only seen, heard and counted.

use kit::{Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run, Verdict};
use serde::{Deserialize, Serialize};

use super::boss::Stance;
use super::boss_kind::BossKind;
use super::deeds::{Deed, Tally};
use super::effects::Effects;
use super::event::Event;
use super::setup::Setup;
use super::world::{DYING_TICKS, LEAVING_TICKS, Phase, World};
use crate::controls::SWAP;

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
