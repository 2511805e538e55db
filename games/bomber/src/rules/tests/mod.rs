mod battle;
mod saves;
mod story;

use kit::{Cabinet, Cues, Input, Playhead, Request, Rng, Run, Verdict, ticks};
use serde::Serialize;

use super::*;
use crate::Bomber;
use crate::controls::BOMB;

pub fn request(stage: &str, options: &[(&str, &str)]) -> Request {
    let options = options.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    Request { options, ..Request::for_stage(stage) }
}

pub fn start(stage: &str, options: &[(&str, &str)]) -> Game {
    Game::new(&Bomber::setup(&request(stage, options)).unwrap(), 0)
}

pub fn battle(options: &[(&str, &str)]) -> Game {
    start("random", options)
}

impl Game {
    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&[], &mut Cues::default()));
    }

    /// Panics unless it comes within two minutes. Gives the ticks taken.
    fn wait_for(&mut self, phase: Phase) -> u32 {
        (1..7200).find(|_| (self.wait(1), self.phase == phase).1).expect("the phase never came")
    }

    /// A flame for each of these seats, in one turn.
    fn burn(&mut self, seats: &[usize]) {
        for seat in seats {
            let character = &mut self.field.characters[*seat];
            character.grace = 0;
            let cell = character.body.cell;
            self.field.plant(cell, 1).strength = 0;
        }
        self.wait(1);
    }
}
