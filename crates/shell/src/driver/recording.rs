//! The input of every seat, tick by tick.

use std::rc::Rc;

use kit::Input;

/// A list that runs from the newest input back, so that a clone costs nothing.
#[derive(Clone)]
pub(crate) struct Recording {
    newest: Option<Rc<Stretch>>,
    end: u64,
    /// Of the state after some ticks, with those ticks.
    hashes: Rc<Vec<(u64, u64)>>,
}

/// Ticks in which no seat's input changed.
struct Stretch {
    inputs: Box<[Input]>,
    start: u64,
    before: Option<Rc<Stretch>>,
}

impl Recording {
    pub fn from_tick(tick: u64) -> Self {
        Self { newest: None, end: tick, hashes: Rc::default() }
    }

    /// The tick after the last one recorded.
    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn push(&mut self, inputs: &[Input]) {
        if self.newest.as_ref().is_none_or(|newest| *newest.inputs != *inputs) {
            let before = self.newest.take();
            self.newest = Some(Rc::new(Stretch { inputs: inputs.into(), start: self.end, before }));
        }
        self.end += 1;
    }

    pub fn push_hash(&mut self, hash: u64) {
        Rc::make_mut(&mut self.hashes).push((self.end, hash));
    }

    pub fn hashes(&self) -> &[(u64, u64)] {
        &self.hashes
    }

    /// From tick `from` on, in order: each input of all seats, and for how many ticks it was held.
    pub fn since(&self, from: u64) -> Vec<(&[Input], u64)> {
        let (mut stretches, mut end) = (Vec::new(), self.end);
        let mut next = self.newest.as_deref();
        while let Some(stretch) = next.filter(|_| end > from) {
            stretches.push((&*stretch.inputs, end - stretch.start.max(from)));
            (next, end) = (stretch.before.as_deref(), stretch.start);
        }
        stretches.reverse();
        stretches
    }
}

/// Dropping an hour of stretches one inside the other would overflow the stack.
impl Drop for Recording {
    fn drop(&mut self) {
        let mut next = self.newest.take();
        while let Some(stretch) = next.and_then(Rc::into_inner) {
            next = stretch.before;
        }
    }
}

#[cfg(test)]
mod tests {
    use kit::Button;

    use super::*;

    const STILL: [Input; 2] = [Input::IDLE; 2];

    #[test]
    fn it_holds_every_seat_and_a_clone_goes_its_own_way() {
        let moving = [Input::IDLE, Input::IDLE.with(Button(1))];
        let mut recording = Recording::from_tick(10);
        [STILL, STILL, moving].iter().for_each(|inputs| recording.push(inputs));
        let mut other = recording.clone();
        other.push(&STILL);
        recording.push(&moving);
        assert_eq!(recording.since(0), [(&STILL[..], 2), (&moving[..], 2)]);
        assert_eq!(other.since(11), [(&STILL[..], 1), (&moving[..], 1), (&STILL[..], 1)]);
    }

    #[test]
    fn hours_of_changing_input_can_be_dropped() {
        let mut recording = Recording::from_tick(0);
        (0..500_000).for_each(|tick| recording.push(&[Input::IDLE.pointing_at(tick % 900, 0)]));
        assert_eq!(recording.since(0).len(), 500_000);
    }
}
