//! The last half minute of a run: a clone every half second, and the inputs since each.

use std::collections::VecDeque;

use kit::{Cues, Input, ticks};

use crate::game::Play;

const TICKS_A_CLONE: usize = 30;
const KEPT_CLONES: usize = ticks(30.0) as usize / TICKS_A_CLONE + 1;

#[derive(Default)]
pub(crate) struct Rewind {
    stretches: VecDeque<Stretch>,
}

struct Stretch {
    start: Box<dyn Play>,
    inputs: Vec<Vec<Input>>,
}

impl Rewind {
    /// Call before `play` is stepped with `inputs`.
    pub fn record(&mut self, play: &dyn Play, inputs: &[Input]) {
        match self.stretches.back_mut() {
            Some(last) if last.inputs.len() < TICKS_A_CLONE => last.inputs.push(inputs.to_vec()),
            _ => self.stretches.push_back(Stretch { start: play.duplicate(), inputs: vec![inputs.to_vec()] }),
        }
        if self.stretches.len() > KEPT_CLONES {
            self.stretches.pop_front();
        }
    }

    /// The run as it was one tick earlier, while there is one.
    pub fn undo(&mut self) -> Option<Box<dyn Play>> {
        let last = self.stretches.back_mut()?;
        last.inputs.pop();
        if last.inputs.is_empty() {
            return self.stretches.pop_back().map(|stretch| stretch.start);
        }
        let (mut play, mut unheard) = (last.start.duplicate(), Cues::default());
        last.inputs.iter().for_each(|inputs| play.step(inputs, &mut unheard));
        Some(play)
    }
}
