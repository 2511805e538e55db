//! One tick of the World, with a file for each of its topics.

mod attacks;
mod behaviour;
mod boss;
mod enemies;
mod hero;
mod loot;
mod missiles;
mod pet;
mod props;
mod set_pieces;
mod shooting;
mod shopping;
mod walking;

use kit::Input;

use super::event::Event;
use super::twists::{FRENZY, FRENZY_TICKS};
use super::world::{Phase, World, door_area};

impl World {
    pub fn step(&mut self, mut input: Input, events: &mut Vec<Event>) {
        self.remember_places();
        if self.freeze > 0 {
            self.freeze -= 1;
            self.latched |= input.buttons;
            return;
        }
        input.buttons |= std::mem::take(&mut self.latched);
        match &mut self.phase {
            Phase::Playing => self.play(input, events),
            Phase::Dying(age) | Phase::Leaving(age) => {
                *age = age.saturating_add(1);
                // He still falls to the floor, but the stage's clock has stopped.
                if !self.hero.body.is_in_pit(&self.level) && self.hero.body.riding.is_none() {
                    self.move_hero(Input::IDLE, &mut Vec::new());
                }
                self.shots.clear();
                self.gun.ticks_since_shot = u8::MAX;
            }
        }
        self.camera.follow(&self.hero.body, self.boss.as_ref(), &self.level);
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        self.clock = self.clock.saturating_add(1);
        self.move_hero(input, events);
        self.work_gun(events);
        self.move_shots(events);
        self.move_enemies(events);
        if self.twists.has(FRENZY) && self.clock.is_multiple_of(FRENZY_TICKS) {
            self.move_enemies(events);
        }
        self.move_boss(events);
        self.run_ambush(events);
        self.run_surge(events);
        self.move_missiles(events);
        self.bury_the_dead(0.0, events);
        self.move_pet(events);
        self.tend_props(events);
        self.gather(events);
        self.shop(events);
        self.suffer(input.unhurt, events);
        if self.phase == Phase::Playing
            && self.is_exit_open()
            && door_area(self.exit).overlaps(self.hero.body.area())
        {
            self.phase = Phase::Leaving(0);
            self.sweep_up(events);
            events.push(Event::Won);
        }
    }

    fn remember_places(&mut self) {
        (self.hero.before, self.camera.before) = (self.hero.body.at, self.camera.centre);
        self.enemies.iter_mut().for_each(|enemy| enemy.before = enemy.at);
        self.boss.iter_mut().for_each(|boss| boss.before = boss.at);
        self.pet.iter_mut().for_each(|pet| pet.before = pet.at);
    }
}
