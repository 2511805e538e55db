//! The novice moves and fights by the autopilot's search, over the ground that it has seen. Of enemies and
//! missiles it knows those that were on the screen, and not when one that gives no warning will attack.

use kit::{Input, LATE_TICKS, Newcomer, Sight, Vec2};

use super::explore::{Trip, next_trip};
use super::fight;
use super::memory::Memory;
use super::moves::Move;
use super::search::Stop;
use super::searcher::{SULK_TICKS, Searcher};
use crate::rules::{Game, Mood, Phase, Stance, TILE, World, door_area};

/// This near the end of a trip it thinks of the next, if it has seen more on the way.
const NEARLY_THERE_PIXELS: f32 = 3.0 * TILE;

#[derive(Default)]
pub struct Beginner {
    searcher: Searcher,
    /// `None` until it first looks.
    memory: Option<Memory>,
    /// Where it is going; `None` once it is there.
    end: Option<Vec2>,
    /// The memory's count when it set out.
    discoveries: u32,
    /// Having found no way on, it does not look for one again until then.
    lost_until: u32,
    /// The world's clock at its last wish.
    clock: u32,
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let mut world = believed(&sight);
        if world.phase != Phase::Playing {
            return Input::IDLE;
        }
        // A move whose first press came late begins only now.
        if let Some((_, from)) = &mut self.searcher.current
            && from.clock == self.clock
        {
            from.clock += world.clock.saturating_sub(self.clock + 1);
        }
        self.clock = world.clock;
        self.find_the_way(&sight.seen.world, &world);
        let Some(chart) = &self.searcher.chart else { return Input::IDLE };
        world.level = chart.level.clone();
        if self.must_watch(&sight.seen.world, &world) {
            self.searcher.current = None;
            return fight::buttons(&world, Move::WAIT, 0);
        }
        self.searcher.input(&world)
    }
}

impl Beginner {
    /// It stands and watches a new machine, wherever standing is safe.
    fn must_watch(&self, seen: &World, world: &World) -> bool {
        let here = Stop { body: world.hero.body, clock: world.clock };
        self.searcher.going(here).is_none()
            && here.body.is_on_firm_ground(&world.level)
            && world.surge.is_none()
            && !world.is_locked()
            && self.memory.as_ref().is_some_and(|memory| memory.rhythms.is_any_new(seen))
            && fight::harm_in(world, [Move::WAIT]).is_none()
    }

    fn find_the_way(&mut self, seen: &World, world: &World) {
        let here = Stop { body: world.hero.body, clock: world.clock };
        let memory = self.memory.get_or_insert_with(|| Memory::new(world.level.clone()));
        memory.look(seen);
        let is_there = |end: &mut Vec2| *end != world.exit && door_area(*end).overlaps(here.body.area());
        if let Some(end) = self.end.take_if(is_there) {
            memory.look_from(end);
        }
        let is_in_a_duel = world.is_locked();
        let is_lost = self.searcher.failed_searches > 0
            || here.clock < self.searcher.sulks_until
            || waits_to_fall(&self.searcher, world);
        let is_done = self.end.is_none_or(|end| {
            let has_news = memory.discoveries != self.discoveries;
            is_lost || has_news && (is_in_a_duel || end.distance(here.body.at) < NEARLY_THERE_PIXELS)
        });
        if !is_done || here.clock < self.lost_until || self.searcher.going(here).is_some() {
            return;
        }
        self.discoveries = memory.discoveries;
        match next_trip(memory, world) {
            Some(Trip { chart, route, end }) => {
                self.searcher =
                    Searcher { chart: Some(chart), route, expected: Some(here), ..Searcher::default() };
                self.end = Some(end);
            }
            None if here.body.is_on_firm_ground(&world.level) => self.lost_until = here.clock + SULK_TICKS,
            None => {}
        }
    }
}

/// It may land on a ledge that it had not seen when it set out. Its chart has air there.
fn waits_to_fall(searcher: &Searcher, world: &World) -> bool {
    let body = &world.hero.body;
    searcher.current.is_some_and(|(current, _)| current == Move::WAIT)
        && body.is_on_firm_ground(&world.level)
        && searcher.chart.as_ref().is_some_and(|chart| !body.is_on_firm_ground(&chart.level))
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
