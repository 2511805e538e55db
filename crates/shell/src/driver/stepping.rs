//! The one place where a run is stepped.

use std::rc::Rc;

use kit::{Cues, Input, Person, Run, ticks};
use net::Playable;
use serde_json::value::RawValue;

use super::recording::Recording;
use crate::game::Play;

const TICKS_A_HASH: u64 = ticks(10.0) as u64;

/// A run, and the input of all its seats since it began or was loaded. A clone has its own future and
/// shares the past, so rewinding and rollback leave in the recording only what really came to pass.
#[derive(Clone)]
pub(crate) struct Driver {
    play: Box<dyn Play>,
    recording: Recording,
    /// The run as the recording found it, and at which tick.
    origin: Rc<(Box<dyn Play>, u64)>,
}

impl Driver {
    pub fn new(play: Box<dyn Play>) -> Self {
        Self::from_tick(play, 0)
    }

    pub fn from_tick(play: Box<dyn Play>, tick: u64) -> Self {
        Self { origin: Rc::new((play.duplicate(), tick)), play, recording: Recording::from_tick(tick) }
    }

    /// `inputs` has one entry for each of the game's seats.
    pub fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        self.recording.push(inputs);
        self.play.run_mut().step(inputs, cues);
        if self.ticks().is_multiple_of(TICKS_A_HASH) {
            self.recording.push_hash(self.hash());
        }
    }

    pub fn at_origin(&self) -> Self {
        Self {
            play: self.origin.0.duplicate(),
            recording: Recording::from_tick(self.origin.1),
            ..self.clone()
        }
    }

    pub fn first_tick(&self) -> u64 {
        self.origin.1
    }

    /// Whether both came from one state by steps alone.
    pub fn is_same_run(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.origin, &other.origin)
    }

    /// No input could repeat such a change, so the recording begins anew.
    fn change<R>(&mut self, change: impl FnOnce(&mut dyn Play) -> R) -> R {
        let answer = change(&mut *self.play);
        *self = Self::from_tick(self.play.duplicate(), self.ticks());
        answer
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    pub fn run(&self) -> &dyn Run {
        self.play.run()
    }

    pub fn ticks(&self) -> u64 {
        self.recording.end()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The same on every platform, within one release.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.play.trace().unwrap_or_default().as_bytes())
    }
}

impl Playable for Driver {
    fn seats(&self) -> usize {
        self.play.seats()
    }

    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        Driver::step(self, inputs, cues);
    }

    fn ticks(&self) -> u64 {
        Driver::ticks(self)
    }

    fn has_outcome(&self) -> bool {
        self.run().outcome().is_some()
    }

    fn hash(&self) -> u64 {
        Driver::hash(self)
    }

    fn save(&self) -> Option<Box<RawValue>> {
        self.play.save()
    }

    fn is_race(&self) -> bool {
        self.play.is_race()
    }

    fn places(&self) -> usize {
        self.play.places()
    }

    fn can_seat(&self, people: &[Person]) -> bool {
        self.play.can_seat(people)
    }

    fn seat_people(&self, people: &[Person], seed: u64) -> Option<Self> {
        self.play.seat_people(people, seed).map(Self::new)
    }

    fn hand_to_bot(&mut self, seat: usize) -> bool {
        self.change(|play| play.hand_to_bot(seat))
    }

    fn hand_to_person(&mut self, seat: usize, name: &str) {
        self.change(|play| play.hand_to_person(seat, name));
    }

    fn open_seats(&self) -> Vec<usize> {
        self.play.open_seats()
    }
}
