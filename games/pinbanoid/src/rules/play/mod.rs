//! One tick of an Arena, with a file for each of its topics.

mod blocks;
mod bounce;
mod collide;
mod help;
mod lesson;
mod paddle;
mod parts;
mod pickups;
mod ramps;
mod shots;
mod sweep;
mod table;
mod virus;

use kit::Input;

#[cfg(test)]
pub use bounce::SPEED_CAP;
pub use parts::RECHARGE_TICKS;

use super::arena::{Arena, Half};
use super::event::Event;
use super::pickups::Pickups;
use crate::stages::{BALL_RADIUS, FIELD_SIZE, TABLE_SIZE};

impl Arena {
    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.stand_still();
        self.tick = self.tick.wrapping_add(1);
        self.controls.update(input);
        self.drift_blocks();
        match self.half {
            Half::Table => self.control_table(events),
            Half::Field => self.control_paddle(input, events),
        }
        let speeds: Vec<_> = self.balls.iter().map(|ball| ball.velocity.length()).collect();
        self.sweep(events);
        self.work_ramps(&speeds, events);
        self.work_parts(events);
        if self.half == Half::Field {
            self.return_balls(events);
            self.work_pickups(events);
        }
        self.help(events);
        self.work_virus(events);
        self.work_blocks(events);
        if self.half == Half::Table {
            self.count_down_features(events);
            self.work_exit(events);
        }
        match self.lesson {
            Some(lesson) => self.teach(lesson, events),
            None => self.drain(input.unhurt, events),
        }
    }

    fn drain(&mut self, is_unhurt: bool, events: &mut Vec<Event>) {
        let foot = if self.half == Half::Table { TABLE_SIZE.y } else { FIELD_SIZE.y } + BALL_RADIUS;
        while let Some(index) = self.balls.iter().position(|ball| ball.at.y > foot) {
            events.push(Event::Drained { at: self.balls.remove(index).at });
            if self.table.save_ticks > 0 {
                self.table.queued = self.table.queued.saturating_add(1);
                events.push(Event::BallSaved);
            } else if self.balls.is_empty() && self.table.queued == 0 && is_unhurt {
                self.give_ball();
                events.push(Event::BallSaved);
            } else if self.balls.is_empty() && self.table.queued == 0 {
                (self.pickups, self.features.final_ticks) = (Pickups::default(), 0);
                events.push(Event::LastBallLost);
            }
        }
    }
}
