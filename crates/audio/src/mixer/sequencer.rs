//! Walks along a song, and hands each note to the band at its exact frame.

use std::sync::Arc;

use super::band::{Band, Cue, Owner, Sends};
use super::command::ExtraNote;
use super::deck::Deck;
use super::hush::Hush;
use super::playhead::Reading;
use super::song::Song;
use crate::dsp::{BLOCK, Stereo, ramp};
use crate::recording::Tape;
use crate::score::{CHANNELS, ChannelMix, Note};
use crate::synth::{Instrument, velocity_gain};

const MAX_WAITING_NOTES: usize = 256;
const PAUSE_FADE_SECONDS: f32 = 0.008;
/// Starting in mid-piece, this many earlier notes are searched for ones that should still sound.
const LOOK_BACK_NOTES: usize = 128;
const WORTH_RESUMING_SECONDS: f64 = 0.15;
/// Even a note of no length is heard.
const SHORTEST_NOTE_SECONDS: f32 = 0.02;

pub struct Sequencer {
    rate: f32,
    band: Band,
    deck: Deck,
    song: Option<Arc<Song>>,
    /// Seconds of the piece at the next block, counting on through laps.
    position: f64,
    lap_start: f64,
    next_note: usize,
    next_change: usize,
    mixes: [ChannelMix; CHANNELS],
    waiting: Vec<(u32, ExtraNote)>,
    speed: f64,
    paused: bool,
    /// Falls to zero in a pause, and then the voices stand still.
    presence: f32,
    reading: Reading,
}

impl Sequencer {
    pub fn new(rate: f32) -> Self {
        Self {
            rate,
            band: Band::new(rate),
            deck: Deck::new(rate),
            song: None,
            position: 0.0,
            lap_start: 0.0,
            next_note: 0,
            next_change: 0,
            mixes: [ChannelMix::default(); CHANNELS],
            waiting: Vec::with_capacity(MAX_WAITING_NOTES),
            speed: 1.0,
            paused: false,
            presence: 1.0,
            reading: Reading::default(),
        }
    }

    pub fn play(&mut self, song: Arc<Song>) {
        self.stop();
        (self.position, self.lap_start) = (song.start, 0.0);
        self.mixes.fill(ChannelMix::default());
        song.standing.iter().for_each(|change| change.apply(&mut self.mixes));
        self.next_change = song.next_change;
        self.next_note = song.score.notes.partition_point(|note| note.at < song.start);
        for note in &song.score.notes[self.next_note.saturating_sub(LOOK_BACK_NOTES)..self.next_note] {
            let is_pitched = song.score.part_of(note).is_some_and(|part| !part.is_drums);
            if is_pitched && note.end() > song.start + WORTH_RESUMING_SECONDS {
                self.start(&song, note);
            }
        }
        let (take, start, lap) = (song.take, song.start, song.lap);
        self.reading = Reading { take, start, lap, floor: f64::MIN, ceiling: f64::MAX, ..Reading::default() };
        self.song = Some(song);
    }

    pub fn load(&mut self, tape: Option<Arc<Tape>>) {
        self.stop();
        self.deck.tape = tape;
    }

    pub fn stop(&mut self) {
        self.deck.stop(self.presence == 0.0);
        self.band.dismiss(self.presence == 0.0);
        self.waiting.clear();
        self.song = None;
        self.reading = Reading::default();
    }

    pub fn pause(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.speed = speed.into();
    }

    pub fn hush(&mut self, hush: Hush) {
        self.band.hush = hush;
    }

    pub fn queue(&mut self, id: u32, mut note: ExtraNote) {
        let Some(song) = &self.song else { return };
        if song.lap > 0.0 {
            // Of the times that the loop passes `at`, take the next, unless one has only just gone by.
            let earliest = self.position - (song.lap / 4.0).min(1.0);
            note.at += ((earliest - note.at) / song.lap).ceil().max(0.0) * song.lap;
        }
        self.waiting.retain(|(other, _)| *other != id);
        if self.waiting.len() < MAX_WAITING_NOTES {
            self.waiting.push((id, note));
        }
    }

    pub fn cancel(&mut self, id: u32) {
        self.waiting.retain(|(other, _)| *other != id);
        self.band.cut(Owner::Extra(id));
    }

    /// Notes when the next block will be heard.
    pub fn stamp(&mut self, heard_at: f64) {
        let was_paused = self.reading.ceiling < f64::MAX;
        if self.paused && was_paused {
            return;
        }
        let floor = if was_paused { self.position } else { self.reading.floor };
        let ceiling = if self.paused { self.position } else { f64::MAX };
        self.reading =
            Reading { heard_at, position: self.position, speed: self.speed, floor, ceiling, ..self.reading };
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// Writes a block of music and its sends into silent buffers; false if they stay silent.
    pub fn render(&mut self, out: &mut Stereo, sends: &mut Sends) -> bool {
        let reach = BLOCK as f32 / self.rate / PAUSE_FADE_SECONDS;
        let before = self.presence;
        self.presence = (before + if self.paused { -reach } else { reach }).clamp(0.0, 1.0);
        let delay = self.song.as_ref().and_then(|song| song.tape_delay).filter(|_| !self.paused);
        let on_tape = delay.map(|delay| self.position - self.lap_start - delay);
        if self.paused {
            self.deck.stop(before + self.presence == 0.0);
        } else {
            self.advance();
        }
        if before + self.presence == 0.0
            || !(self.band.render(self.position, &self.mixes, out, sends) | self.deck.render(on_tape, out))
        {
            // With nothing sounding there is nothing to fade.
            self.presence = if self.paused { 0.0 } else { 1.0 };
            return false;
        }
        if before + self.presence < 2.0 {
            let gains = ramp(before, self.presence);
            for side in out.iter_mut().chain(sends) {
                side.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
            }
        }
        true
    }

    fn advance(&mut self) {
        let Some(song) = self.song.take() else { return };
        let end = self.position + BLOCK as f64 * self.speed / f64::from(self.rate);
        self.play_until(&song, end);
        while song.lap > 0.0 && end > self.lap_start + song.lap {
            self.lap_start += song.lap;
            (self.next_note, self.next_change) = (0, 0);
            self.mixes.fill(ChannelMix::default());
            self.play_until(&song, end);
        }
        while let Some(index) = self.waiting.iter().position(|(_, note)| note.at < end) {
            let (id, note) = self.waiting.swap_remove(index);
            self.band.start(&Cue {
                instrument: Instrument::Program(note.program),
                pitch: note.pitch,
                velocity: note.velocity,
                gain: song.gain * velocity_gain(note.velocity),
                owner: Owner::Extra(id),
                frame: self.frame_of(note.at),
                ends_at: note.at.max(self.position) + f64::from(note.seconds.max(SHORTEST_NOTE_SECONDS)),
            });
        }
        self.position = end;
        self.song = Some(song);
    }

    fn play_until(&mut self, song: &Song, end: f64) {
        let (score, end) = (&song.score, end - self.lap_start);
        while let Some(change) = score.changes.get(self.next_change).filter(|change| change.at < end) {
            change.apply(&mut self.mixes);
            self.next_change += 1;
        }
        while let Some(note) = score.notes.get(self.next_note).filter(|note| note.at < end) {
            self.start(song, note);
            self.next_note += 1;
        }
    }

    fn start(&mut self, song: &Song, note: &Note) {
        let Some(part) = song.score.part_of(note) else { return };
        let at = self.lap_start + note.at;
        self.band.start(&Cue {
            instrument: Instrument::of(part, note.pitch),
            pitch: note.pitch.min(127),
            velocity: note.velocity,
            gain: song.gain * velocity_gain(note.velocity),
            owner: Owner::Channel(part.channel_index()),
            frame: self.frame_of(at),
            ends_at: at + f64::from(note.sounding_seconds().max(SHORTEST_NOTE_SECONDS)),
        });
    }

    /// The nearest frame, counted from the start of the coming block; at most a whole block.
    fn frame_of(&self, at: f64) -> usize {
        (((at - self.position) / self.speed * f64::from(self.rate) + 0.5) as usize).min(BLOCK)
    }
}
