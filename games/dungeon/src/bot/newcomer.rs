//! The novice finds its way as the autopilot's search does, with no kept route. Of enemies and missiles it
//! knows those that were on the screen, and not when one that gives no warning will attack.

use kit::{Input, LATE_TICKS, Newcomer, Sight};

use super::Searcher;
use crate::rules::{Game, Mood, Stance, World};

#[derive(Default)]
pub struct Beginner {
    searcher: Searcher,
    /// The world's clock at its last wish.
    clock: u32,
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        // A move whose first press came late begins only now.
        let clock = sight.now.world.clock;
        if let Some((_, from)) = &mut self.searcher.current
            && from.clock == self.clock
        {
            from.clock += clock.saturating_sub(self.clock + 1);
        }
        self.clock = clock;
        self.searcher.input(&believed(&sight))
    }
}

fn believed(sight: &Sight<Game>) -> World {
    let (seen, mut world, guessed_ticks) =
        (&sight.seen.world, sight.now.world.clone(), sight.guessed_ticks());
    let screen = seen.camera.view();
    world.enemies = seen.enemies.iter().filter(|enemy| enemy.area().overlaps(screen)).copied().collect();
    for enemy in &mut world.enemies {
        enemy.at.x += (enemy.at.x - enemy.before.x) * guessed_ticks;
        let shows_its_timing = matches!(enemy.mood, Mood::Warn | Mood::Attack);
        enemy.age = if shows_its_timing { enemy.age.saturating_add(guessed_ticks as u16) } else { 0 };
    }
    world.boss = seen.boss;
    if let Some(boss) = &mut world.boss {
        boss.at.x += (boss.at.x - boss.before.x) * guessed_ticks;
        boss.age =
            if boss.stance == Stance::Rest { 0 } else { boss.age.saturating_add(guessed_ticks as u32) };
    }
    world.missiles =
        seen.missiles.iter().filter(|missile| missile.area().overlaps(screen)).copied().collect();
    for missile in &mut world.missiles {
        let flown_ticks = (guessed_ticks - missile.delay as f32).max(0.0);
        missile.at += (missile.velocity + missile.pull * flown_ticks / 2.0) * flown_ticks;
        missile.velocity += missile.pull * flown_ticks;
        missile.delay = missile.delay.saturating_sub(LATE_TICKS);
    }
    world
}
