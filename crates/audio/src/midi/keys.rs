//! One channel's keys and pedals, which decide how long each note sounds.

use std::collections::{BTreeMap, VecDeque};

use crate::score::Note;

/// Notes are known by their index in the score.
#[derive(Default)]
pub struct Keys {
    /// By key, oldest first.
    down: BTreeMap<u8, VecDeque<usize>>,
    is_damper_down: bool,
    held_by_damper: Vec<usize>,
    /// While the sostenuto pedal is down, the first note that came too late for it to catch.
    sostenuto_before: Option<usize>,
    held_by_sostenuto: Vec<usize>,
}

impl Keys {
    pub fn press(&mut self, key: u8, index: usize) {
        self.down.entry(key).or_default().push_back(index);
    }

    pub fn release(&mut self, key: u8, now: f64, notes: &mut [Note]) {
        if let Some(index) = self.down.get_mut(&key).and_then(VecDeque::pop_front) {
            self.end(index, now, notes);
        }
    }

    pub fn release_all(&mut self, now: f64, notes: &mut [Note]) {
        for index in std::mem::take(&mut self.down).into_values().flatten() {
            self.end(index, now, notes);
        }
    }

    pub fn move_damper(&mut self, is_down: bool, now: f64, notes: &mut [Note]) {
        self.is_damper_down = is_down;
        if !is_down {
            self.held_by_damper.drain(..).for_each(|index| hold_until(&mut notes[index], now));
        }
    }

    pub fn move_sostenuto(&mut self, is_down: bool, now: f64, notes: &mut [Note]) {
        if is_down {
            self.sostenuto_before.get_or_insert(notes.len());
            return;
        }
        self.sostenuto_before = None;
        if self.is_damper_down {
            self.held_by_damper.append(&mut self.held_by_sostenuto);
        }
        self.held_by_sostenuto.drain(..).for_each(|index| hold_until(&mut notes[index], now));
    }

    pub fn lift_pedals(&mut self, now: f64, notes: &mut [Note]) {
        self.move_damper(false, now, notes);
        self.move_sostenuto(false, now, notes);
    }

    pub fn unreleased(&self) -> impl Iterator<Item = usize> {
        self.down.values().flatten().copied()
    }

    fn end(&mut self, index: usize, now: f64, notes: &mut [Note]) {
        notes[index].seconds = (now - notes[index].at) as f32;
        if self.sostenuto_before.is_some_and(|late| index < late) {
            self.held_by_sostenuto.push(index);
        } else if self.is_damper_down {
            self.held_by_damper.push(index);
        }
    }
}

fn hold_until(note: &mut Note, now: f64) {
    note.pedal_seconds = (now - note.end()).max(0.0) as f32;
}
