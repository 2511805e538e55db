//! The boss's turn, and its being shot.

use kit::vec2;

use crate::rules::area::Area;
use crate::rules::boss::Stance;
use crate::rules::enemy::FLASH_TICKS;
use crate::rules::event::Event;
use crate::rules::gun::Shot;
use crate::rules::world::World;

const DEATH_STOP_TICKS: u8 = 20;

impl World {
    pub(super) fn move_boss(&mut self, events: &mut Vec<Event>) {
        if let Some(boss) = &mut self.boss {
            boss.step(self.hero.body.at, &mut self.missiles, events);
        }
    }

    pub(super) fn strike_boss(&mut self, area: Area, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_fighting() && boss.area().overlaps(area))
        else {
            return false;
        };
        (boss.health, boss.flash) = (boss.health.saturating_sub(shot.damage), FLASH_TICKS);
        let way = shot.velocity.x.signum();
        events
            .push(Event::Hit { at: vec2(boss.at.x - way * boss.kind.size().x / 3.0, area.centre().y), way });
        if boss.health == 0 {
            boss.take(Stance::Dead);
            boss.at.y = boss.floor;
            let (kind, centre) = (boss.kind, boss.area().centre());
            events.push(Event::BossKilled(kind, centre));
            self.missiles.clear();
            self.spill(kind.bounty(), centre);
            self.freeze = DEATH_STOP_TICKS;
        }
        true
    }
}
