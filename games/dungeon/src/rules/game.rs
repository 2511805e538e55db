//! A run: the World, with what is only seen, heard and counted.

use kit::{Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run, Verdict};
use serde::{Deserialize, Serialize};

use super::boss::Stance;
use super::boss_kind::BossKind;
use super::deeds::{Deed, Tally};
use super::effects::Effects;
use super::event::Event;
use super::grade::{Feats, Grade, Letter};
use super::setup::{Door, Journey, Setup};
use super::stage_ids::{RUSH, STORY_STAGES, ends_an_area, stage_id};
use super::world::{DYING_TICKS, LEAVING_TICKS, Phase, World};
use crate::controls::SWAP;

pub const RUSH_BOARD: &str = "rush";

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub world: World,
    pub effects: Effects,
    /// Of this run alone.
    pub deeds: Tally,
    pub counts: bool,
    earlier_deeds: Tally,
    #[serde(default)]
    pub feats: Feats,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            world: World::new(setup),
            effects: Effects::new(seed),
            deeds: Tally::default(),
            counts: setup.counts,
            earlier_deeds: setup.deeds.clone(),
            feats: setup.from_boss.clone().unwrap_or_default().feats,
        }
    }

    /// With those of the runs before it.
    pub fn all_deeds(&self) -> Tally {
        let mut all = self.earlier_deeds.clone();
        all.add_all(&self.deeds);
        all
    }

    pub fn grade(&self) -> Grade {
        Grade::of(&self.feats, &self.world.level)
    }

    /// A run kept from before grades is on a shorter stage, which has no par.
    pub fn is_graded(&self) -> bool {
        self.world.level.par_seconds.is_some()
    }

    /// If he may try again from the arena: a boss has killed him, and it is the stage's only one.
    pub fn door(&self) -> Option<Door> {
        let world = &self.world;
        let is_duel = world.other_bosses.is_empty() && world.boss.is_some_and(|boss| boss.is_fighting());
        (is_duel && matches!(world.phase, Phase::Dying(_)))
            .then(|| Door { feats: self.feats.clone(), powers: world.hero.powers })
    }

    fn count_win(&mut self) {
        let deeds = [
            (Deed::Flawless, self.feats.wounds == 0),
            (Deed::TopGrades, self.is_graded() && self.grade().letter() == Letter::S),
            (Deed::Rushes, self.world.level.stage.map(usize::from) == Some(RUSH)),
            (Deed::SecondJourney, self.world.journey == Journey::Second),
        ];
        deeds.into_iter().filter(|(_, is_done)| *is_done).for_each(|(deed, _)| self.count(deed, 1));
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
        self.feats.ticks = self.feats.ticks.saturating_add(self.world.clock - clock);
        for event in events {
            self.feats.note(event);
            self.effects.show(event, &self.world, cues);
            if let Some((deed, amount)) = Deed::of(event) {
                self.count(deed, amount);
            }
            if event == Event::Won {
                self.count_win();
            }
        }
    }

    fn music(&self) -> Option<Playhead> {
        let world = &self.world;
        let is_secret = world.level.stage.is_some_and(|stage| (STORY_STAGES..RUSH).contains(&stage.into()));
        Some(match (world.phase, world.boss) {
            (Phase::Dying(_), _) => Playhead::once("jingle-death"),
            (Phase::Leaving(_), _) => Playhead::once("jingle-clear"),
            (_, Some(boss)) if boss.is_fighting() => match boss.kind {
                BossKind::Mother => Playhead::looping("final-boss"),
                BossKind::Madam => Playhead::looping("madam"),
                kind if kind.is_mid_boss() => Playhead::looping("mid-boss"),
                _ => Playhead::looping("boss"),
            },
            (_, Some(boss))
                if boss.stance == Stance::Dead && !(boss.kind.is_mid_boss() && boss.is_gone()) =>
            {
                return None;
            }
            _ if world.ambush().is_some() || world.surge.is_some() => Playhead::looping("peril"),
            _ if is_secret => Playhead::looping("secret"),
            _ => Playhead::looping(world.level.region.id()),
        })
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

    /// Of the story only a boss's stage ranks, so that initials are not asked for at every door.
    fn ranked(&self) -> Option<Ranked> {
        let stage = usize::from(
            self.world.level.stage.filter(|_| self.counts && self.is_graded() && self.world.is_won())?,
        );
        let (board, detail) = match stage {
            RUSH => (RUSH_BOARD, self.grade().letter().id().to_uppercase()),
            _ => (MAIN_BOARD, stage_id(stage)),
        };
        let detail = detail + self.world.journey.mark();
        (ends_an_area(stage) || stage == RUSH).then(|| Ranked {
            board: board.into(),
            score: self.grade().points().into(),
            detail,
        })
    }

    fn is_possible(&self) -> bool {
        self.world.is_possible() && self.effects.is_possible()
    }
}
