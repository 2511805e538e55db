//! Obeys the commands, and mixes music and effects into the samples that the device asks for.

use std::sync::Arc;

use super::chorus::Chorus;
use super::clips::ClipPlayer;
use super::command::{Command, QUEUE_COMMANDS};
use super::limiter::{self, Limiter};
use super::playhead::Playhead;
use super::remote::Remote;
use super::reverb::Reverb;
use super::sequencer::Sequencer;
use crate::dsp::{BLOCK, Stereo, ramp};

/// The time that a volume takes to go from nothing to full.
const VOLUME_GLIDE_SECONDS: f32 = 0.03;

/// Makes a mixer and its remote. All the memory that the mixer needs is taken here.
pub fn connect(sample_rate: u32) -> (Remote, Mixer) {
    let (sender, commands) = rtrb::RingBuffer::new(QUEUE_COMMANDS);
    let playhead = Arc::new(Playhead::default());
    (Remote::new(sample_rate, sender, Arc::clone(&playhead)), Mixer::new(sample_rate, commands, playhead))
}

/// Turns commands into samples. It neither allocates, frees nor locks while its remote lives.
pub struct Mixer {
    rate: f32,
    commands: rtrb::Consumer<Command>,
    pub(super) playhead: Arc<Playhead>,
    sequencer: Sequencer,
    clips: ClipPlayer,
    chorus: Chorus,
    reverb: Reverb,
    limiter: Limiter,
    /// Music, then effects.
    volumes: [f32; 2],
    wanted_volumes: [f32; 2],
    /// Rendering in blocks of our own size makes the output independent of the device's.
    block: Stereo,
    handed_out: usize,
}

impl Mixer {
    pub(super) fn new(sample_rate: u32, commands: rtrb::Consumer<Command>, playhead: Arc<Playhead>) -> Self {
        let rate = sample_rate.max(1) as f32;
        Self {
            rate,
            commands,
            playhead,
            sequencer: Sequencer::new(rate),
            clips: ClipPlayer::new(rate),
            chorus: Chorus::new(rate),
            reverb: Reverb::new(rate),
            limiter: Limiter::new(rate),
            volumes: [1.0; 2],
            wanted_volumes: [1.0; 2],
            block: [[0.0; BLOCK]; 2],
            handed_out: BLOCK,
        }
    }

    /// Fills `out` with interleaved stereo. Its first frame is heard at `heard_at`, in seconds on
    /// the clock that [`Remote::music_position`] is asked about.
    pub fn fill(&mut self, out: &mut [f32], heard_at: f64) {
        let (frames, odd_sample) = out.as_chunks_mut::<2>();
        odd_sample.fill(0.0);
        let mut filled = 0;
        while filled < frames.len() {
            if self.handed_out == BLOCK {
                self.obey();
                self.sequencer.stamp(heard_at + (filled + limiter::LATENCY) as f64 / f64::from(self.rate));
                self.render();
                self.handed_out = 0;
            }
            let count = (BLOCK - self.handed_out).min(frames.len() - filled);
            for (frame, index) in frames[filled..filled + count].iter_mut().zip(self.handed_out..) {
                *frame = [self.block[0][index], self.block[1][index]];
            }
            self.handed_out += count;
            filled += count;
        }
        self.playhead.publish(self.sequencer.reading());
    }

    fn obey(&mut self) {
        while let Ok(command) = self.commands.pop() {
            match command {
                Command::Clip(shot) => self.clips.play(shot),
                Command::Play(song) => self.sequencer.play(song),
                Command::Load(tape) => self.sequencer.load(tape),
                Command::Stop => self.sequencer.stop(),
                Command::Pause(paused) => self.sequencer.pause(paused),
                Command::Speed(speed) => self.sequencer.set_speed(speed),
                Command::Hush(hush) => self.sequencer.hush(hush),
                Command::Volumes(volumes) => self.wanted_volumes = volumes,
                Command::Queue(id, note) => self.sequencer.queue(id, note),
                Command::Cancel(id) => self.sequencer.cancel(id),
            }
        }
    }

    fn render(&mut self) {
        let (mut buses, mut sends) = ([[[0.0; BLOCK]; 2]; 2], [[0.0; BLOCK]; 2]);
        let [music, effects] = &mut buses;
        let is_playing = self.sequencer.render(music, &mut sends);
        let [to_reverb, to_chorus] = &sends;
        // The reverb's tail outlasts the chorus, so it tells for both whether the music sounds.
        self.chorus.add(to_chorus, music);
        let sounding = [self.reverb.add(to_reverb, is_playing, music), self.clips.render(effects)];
        self.block = [[0.0; BLOCK]; 2];
        for (bus, samples) in buses.iter().enumerate() {
            let (from, wanted) = (self.volumes[bus], self.wanted_volumes[bus]);
            // A sound's first block takes the volume as it is set, so nothing slips out when muted.
            let from = if self.limiter.is_idle() { wanted } else { from };
            let reach = BLOCK as f32 / self.rate / VOLUME_GLIDE_SECONDS;
            self.volumes[bus] = wanted.clamp(from - reach, from + reach);
            if sounding[bus] {
                let gains = ramp(from, self.volumes[bus]);
                for (out, side) in self.block.iter_mut().zip(samples) {
                    (0..BLOCK).for_each(|frame| out[frame] += side[frame] * gains[frame]);
                }
            }
        }
        self.limiter.run(&mut self.block, sounding.contains(&true));
    }
}
