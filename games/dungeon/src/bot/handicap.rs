//! The searching autopilot with a person's faults, to measure how hard each stage is.

use kit::{Input, Rng};

use super::Searcher;
use crate::controls::JUMP;
use crate::rules::{Mood, Stance, World};

/// 200 to 300 ms.
const REACTION_TICKS: std::ops::Range<i32> = 12..19;
const MISTIMED_PERCENT: u32 = 20;
const MISTIMED_TICKS: std::ops::Range<i32> = 1..5;

pub struct Handicapped {
    searcher: Searcher,
    rng: Rng,
    reaction: u16,
    /// A jump that comes late: the presses still to be made, last first.
    fumble: Vec<Input>,
}

impl Handicapped {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let reaction = rng.range(REACTION_TICKS) as u16;
        Self { searcher: Searcher::default(), rng, reaction, fumble: Vec::new() }
    }

    /// It sees where things are, but meets each warning and each new missile late.
    fn noticed(&self, world: &World) -> World {
        let mut noticed = world.clone();
        for enemy in noticed.enemies.iter_mut().filter(|enemy| enemy.mood == Mood::Warn) {
            enemy.age = enemy.age.saturating_sub(self.reaction);
        }
        for boss in noticed.boss.iter_mut().filter(|boss| boss.stance == Stance::Warn) {
            boss.age = boss.age.saturating_sub(self.reaction.into());
        }
        noticed
            .missiles
            .retain(|missile| missile.age >= u32::from(self.reaction) || missile.velocity.x == 0.0);
        noticed
    }

    pub fn input(&mut self, world: &World) -> Input {
        if let Some(input) = self.fumble.pop() {
            return input;
        }
        let input = self.searcher.input(&self.noticed(world));
        let is_a_jump =
            input.buttons & Input::IDLE.with(JUMP).buttons != 0 && !world.hero.body.controls.held(JUMP);
        if !is_a_jump || !self.rng.percent(MISTIMED_PERCENT) {
            return input;
        }
        let late = self.rng.range(MISTIMED_TICKS) as usize;
        if let Some((_, from)) = &mut self.searcher.current {
            from.clock += late as u32;
        }
        let running = Input { buttons: input.buttons & !Input::IDLE.with(JUMP).buttons, ..input };
        self.fumble = std::iter::once(input).chain(vec![running; late - 1]).collect();
        running
    }
}
