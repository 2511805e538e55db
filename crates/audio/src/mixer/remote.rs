//! The game's end of the mixer.

use std::sync::Arc;

use super::clips::Shot;
use super::command::{Command, ExtraNote, QUEUE_COMMANDS};
use super::hush::Hush;
use super::playhead::Playhead;
use super::song::Song;
use crate::dsp::{self, Noise};
use crate::effects::Clip;
use crate::recording::Tape;
use crate::score::Score;
use crate::synth::Instrument;

/// Tells a [`Mixer`](super::Mixer) what to play. No call waits for it.
pub struct Remote {
    sample_rate: u32,
    commands: rtrb::Producer<Command>,
    playhead: Arc<Playhead>,
    /// Counts the pieces played and stopped, to tell the playhead of the latest from an older one's.
    take: u64,
    paused: bool,
    speed: f32,
    hush: Hush,
    volumes: [f32; 2],
    variation: Noise,
    /// What the mixer may still hold, kept so that the last owner, who frees it, is on this thread.
    lent_songs: Vec<Arc<Song>>,
    lent_samples: Vec<Arc<[f32]>>,
    lent_tapes: Vec<Arc<Tape>>,
}

fn within(value: f32, low: f32, high: f32, otherwise: f32) -> f32 {
    if value.is_nan() { otherwise } else { value.clamp(low, high) }
}

impl Remote {
    pub(super) fn new(sample_rate: u32, commands: rtrb::Producer<Command>, playhead: Arc<Playhead>) -> Self {
        Self {
            sample_rate,
            commands,
            playhead,
            take: 0,
            paused: false,
            speed: 1.0,
            hush: Hush::default(),
            volumes: [1.0; 2],
            variation: Noise(1),
            lent_songs: Vec::new(),
            lent_samples: Vec::new(),
            lent_tapes: Vec::new(),
        }
    }

    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Plays a clip, with its own pitch variation on top of the ratio `pitch`. `pan` runs from -1 to 1.
    /// At most three of one clip sound at once, and a repeat within 20 ms is dropped.
    pub fn play_clip(&mut self, clip: &Clip, gain: f32, pan: f32, pitch: f32) {
        // When the device stalls, effects give way to commands that still matter afterwards.
        if self.commands.slots() < QUEUE_COMMANDS * 7 / 8 {
            return;
        }
        self.lent_samples
            .retain(|samples| Arc::strong_count(samples) > 1 && !Arc::ptr_eq(samples, &clip.samples));
        self.lent_samples.push(Arc::clone(&clip.samples));
        let variation = dsp::ratio_of_semitones(clip.vary_semitones * self.variation.sample());
        let pitch = within(pitch, 0.125, 8.0, 1.0);
        self.send(Command::Clip(Shot {
            samples: Arc::clone(&clip.samples),
            gains: dsp::pan_gains(within(pan, -1.0, 1.0, 0.0)).map(|side| side * within(gain, 0.0, 8.0, 0.0)),
            pitch,
            step: f64::from(pitch * variation) * f64::from(clip.sample_rate)
                / f64::from(self.sample_rate.max(1)),
        }));
    }

    /// Starts a piece at -18 LUFS, fading out what played and dropping its queued notes. A negative
    /// `from_seconds` is a silent lead-in. The pause and the speed stay as they were set.
    pub fn play_music(&mut self, score: Arc<Score>, from_seconds: f64, looping: bool) {
        self.play_song(Song::new(score, from_seconds, looping));
    }

    /// Stops the music, and gives the mixer the tape for [`Remote::play_tape`] in place of its last.
    pub fn load_tape(&mut self, tape: Option<Arc<Tape>>) {
        self.free_tapes();
        self.take += 1;
        self.lent_tapes.extend(tape.clone());
        self.send(Command::Load(tape));
    }

    /// Frees the tapes that the mixer has let go of, which it does a moment after it is given another.
    pub fn free_tapes(&mut self) {
        self.lent_tapes.retain(|tape| Arc::strong_count(tape) > 1);
    }

    /// As [`Remote::play_music`], with the loaded tape under the score. Added to a second of the recording,
    /// `delay` gives the score's.
    pub fn play_tape(&mut self, score: Arc<Score>, delay: f64, from_seconds: f64, looping: bool) {
        self.play_song(Song::on_tape(score, delay, from_seconds, looping));
    }

    pub(crate) fn play_song(&mut self, mut song: Song) {
        self.take += 1;
        song.take = self.take;
        let song = Arc::new(song);
        self.lent_songs.retain(|song| Arc::strong_count(song) > 1);
        self.lent_songs.push(Arc::clone(&song));
        self.send(Command::Play(song));
    }

    pub fn stop_music(&mut self) {
        self.take += 1;
        self.send(Command::Stop);
    }

    /// Holds the music where it is; effects play on.
    pub fn pause_music(&mut self, paused: bool) {
        if paused != self.paused && self.send(Command::Pause(paused)) {
            self.paused = paused;
        }
    }

    /// Changes the tempo and not the pitch; 1 is as written.
    pub fn set_music_speed(&mut self, speed: f32) {
        let speed = within(speed, 0.05, 8.0, 1.0);
        if speed != self.speed && self.send(Command::Speed(speed)) {
            self.speed = speed;
        }
    }

    /// Holds back some channels of this piece and the next ones, until it is called again.
    pub fn hush_music(&mut self, hush: Hush) {
        if hush != self.hush && self.send(Command::Hush(hush)) {
            self.hush = hush;
        }
    }

    /// Linear gains from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let volumes = [music, effects].map(|volume| within(volume, 0.0, 1.0, 1.0));
        if volumes != self.volumes && self.send(Command::Volumes(volumes)) {
            self.volumes = volumes;
        }
    }

    /// The second of the piece that is being heard at `now`, on the clock given to `fill`. `None`
    /// until the latest piece is heard, and once it is stopped. A looping piece wraps around; any
    /// other counts on past its end. It is as steady as the timestamps: smoothing is the caller's.
    pub fn music_position(&self, now: f64) -> Option<f64> {
        Some(self.playhead.read()).filter(|reading| reading.take == self.take)?.position_at(now)
    }

    /// Adds a note to the playing piece, exact to the sample; one that is already due plays at once.
    /// It replaces a waiting note of the same id. Up to 256 may wait.
    pub fn queue_note(&mut self, id: u32, note: ExtraNote) {
        if note.at.is_finite() && note.seconds.is_finite() {
            Instrument::Program(note.program).gain(note.pitch);
            self.send(Command::Queue(id, note));
        }
    }

    /// Drops a queued note, or cuts it short if it has started.
    pub fn cancel_note(&mut self, id: u32) {
        self.send(Command::Cancel(id));
    }

    fn send(&mut self, command: Command) -> bool {
        self.commands.push(command).is_ok()
    }
}
