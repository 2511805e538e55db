//! A mixer that shares no memory with its remote, as in a browser's audio thread: commands go to it
//! as bytes, and its playhead comes back as bytes. All slow work stays on the remote's side.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};

use super::clips::Shot;
use super::command::{Command, QUEUE_COMMANDS};
use super::mixing::Mixer;
use super::playhead::{Playhead, Reading};
use super::remote::Remote;
use crate::synth::Trial;

#[derive(Serialize, Deserialize)]
enum Order {
    /// Measuring an instrument takes longer than the audio thread can spare.
    Learn(usize, Trial),
    /// A clip's samples cross once, and then go by their number.
    Keep(u32, Arc<[f32]>),
    Forget(u32),
    Clip {
        number: u32,
        gains: [f32; 2],
        pitch: f32,
        step: f64,
    },
    Other(Command),
}

/// Stands where a [`Mixer`] would, and speaks for a [`FarMixer`].
pub struct Relay {
    commands: rtrb::Consumer<Command>,
    playhead: Arc<Playhead>,
    sent_clips: BTreeMap<u32, Weak<[f32]>>,
    next_clip: u32,
    sent_trials: BTreeSet<usize>,
}

impl Relay {
    pub fn connect(sample_rate: u32) -> (Remote, Self) {
        let (sender, commands) = rtrb::RingBuffer::new(QUEUE_COMMANDS);
        let playhead = Arc::new(Playhead::default());
        let remote = Remote::new(sample_rate, sender, Arc::clone(&playhead));
        let (sent_clips, sent_trials) = Default::default();
        (remote, Self { commands, playhead, sent_clips, next_clip: 0, sent_trials })
    }

    /// What the remote asked for since the last call, for [`FarMixer::obey`].
    pub fn take_orders(&mut self) -> Option<Vec<u8>> {
        let gone = self.sent_clips.extract_if(.., |_, samples| samples.strong_count() == 0);
        let mut orders: Vec<_> = gone.map(|(number, _)| Order::Forget(number)).collect();
        while let Ok(command) = self.commands.pop() {
            if matches!(command, Command::Play(_) | Command::Queue(..)) {
                let new = Trial::all_made().filter(|(place, _)| self.sent_trials.insert(*place));
                orders.extend(new.map(|(place, trial)| Order::Learn(place, trial)));
            }
            let order = match command {
                Command::Clip(Shot { samples, gains, pitch, step }) => {
                    Order::Clip { number: self.number_of(samples, &mut orders), gains, pitch, step }
                }
                other => Order::Other(other),
            };
            orders.push(order);
        }
        (!orders.is_empty()).then(|| postcard::to_allocvec(&orders).ok())?
    }

    /// Takes a [`FarMixer::report`]. The remote's clock reads `clock_lead` seconds more than the mixer's.
    pub fn hear(&mut self, report: &[u8], clock_lead: f64) {
        if let Ok(reading) = postcard::from_bytes::<Reading>(report) {
            self.playhead.publish(Reading { heard_at: reading.heard_at + clock_lead, ..reading });
        }
    }

    fn number_of(&mut self, samples: Arc<[f32]>, orders: &mut Vec<Order>) -> u32 {
        let weak = Arc::downgrade(&samples);
        if let Some((number, _)) = self.sent_clips.iter().find(|(_, sent)| sent.ptr_eq(&weak)) {
            return *number;
        }
        self.next_clip += 1;
        self.sent_clips.insert(self.next_clip, weak);
        orders.push(Order::Keep(self.next_clip, samples));
        self.next_clip
    }
}

pub struct FarMixer {
    mixer: Mixer,
    commands: rtrb::Producer<Command>,
    clips: BTreeMap<u32, Arc<[f32]>>,
}

impl FarMixer {
    pub fn new(sample_rate: u32) -> Self {
        let (commands, receiver) = rtrb::RingBuffer::new(QUEUE_COMMANDS);
        Self { mixer: Mixer::new(sample_rate, receiver, Arc::default()), commands, clips: BTreeMap::new() }
    }

    pub fn obey(&mut self, orders: &[u8]) {
        for order in postcard::from_bytes::<Vec<Order>>(orders).unwrap_or_default() {
            match order {
                Order::Learn(place, trial) => trial.learn(place),
                Order::Keep(number, samples) => _ = self.clips.insert(number, samples),
                Order::Forget(number) => _ = self.clips.remove(&number),
                Order::Clip { number, gains, pitch, step } => {
                    if let Some(samples) = self.clips.get(&number).cloned() {
                        _ = self.commands.push(Command::Clip(Shot { samples, gains, pitch, step }));
                    }
                }
                Order::Other(command) => _ = self.commands.push(command),
            }
        }
    }

    /// As [`Mixer::fill`].
    pub fn fill(&mut self, out: &mut [f32], heard_at: f64) {
        self.mixer.fill(out, heard_at);
    }

    /// Where the music is, for [`Relay::hear`].
    pub fn report(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.mixer.playhead.read()).unwrap_or_default()
    }
}
