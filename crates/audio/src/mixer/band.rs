//! The pool of voices that plays the music.

use super::hush::Hush;
use crate::dsp::{self, BLOCK, Block, Stereo, ramp};
use crate::score::{CHANNELS, ChannelMix};
use crate::synth::{Instrument, Voice};

const VOICES: usize = 64;
/// Room for stolen voices to fade out in.
const SPARE_VOICES: usize = 16;
const CUT_SECONDS: f32 = 0.04;
const DISMISS_SECONDS: f32 = 0.25;
/// How much of a change of volume or pan is followed each block.
const MIX_GLIDE: f32 = 0.2;

/// What goes to the reverb, and to the chorus.
pub type Sends = [Block; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Channel(usize),
    Extra(u32),
    /// Left over from a piece that has been stopped.
    Nobody,
}

/// An order to start a note.
#[derive(Clone, Copy)]
pub struct Cue {
    pub instrument: Instrument,
    pub pitch: u8,
    pub velocity: u8,
    pub gain: f32,
    pub owner: Owner,
    /// Frames from the start of the coming block.
    pub frame: usize,
    pub ends_at: f64,
}

struct Player {
    voice: Voice,
    /// `None` while it is free.
    cue: Option<Cue>,
    is_cut: bool,
    /// The voice's last two blocks. Reading across them delays it by `cue.frame`.
    recent: [Block; 2],
    /// How much it would be missed: its latest peak.
    loudness: f32,
    mix: ChannelMix,
    pan: f32,
    room: f32,
    /// Left, right, reverb and chorus.
    gains: Option<[f32; 4]>,
}

pub struct Band {
    pub hush: Hush,
    players: Vec<Player>,
    is_sounding: bool,
}

impl Band {
    pub fn new(rate: f32) -> Self {
        let player = |_| Player {
            voice: Voice::new(rate),
            cue: None,
            is_cut: false,
            recent: [[0.0; BLOCK]; 2],
            loudness: 0.0,
            mix: ChannelMix::default(),
            pan: 0.0,
            room: 0.0,
            gains: None,
        };
        Self {
            players: (0..VOICES + SPARE_VOICES).map(player).collect(),
            hush: Hush::default(),
            is_sounding: false,
        }
    }

    pub fn start(&mut self, cue: &Cue) {
        if let Instrument::Drum(kit, key) = cue.instrument
            && let Some(choked) = kit.choked_by(key)
        {
            self.playing()
                .filter(|player| {
                    player.cue.is_some_and(|cue| cue.instrument == Instrument::Drum(kit, choked))
                })
                .for_each(Player::cut);
        }
        if self.playing().count() >= VOICES
            && let Some(quietest) = self.playing().min_by(|a, b| a.loudness.total_cmp(&b.loudness))
        {
            quietest.cut();
        }
        let worth = |player: &Player| player.cue.map_or(-1.0, |_| player.loudness);
        let players =
            self.players.iter_mut().filter(|player| player.cue.is_none() || player.loudness < f32::MAX);
        if let Some(player) = players.min_by(|a, b| worth(a).total_cmp(&worth(b))) {
            player.start(cue);
            self.is_sounding = true;
        }
    }

    fn playing(&mut self) -> impl Iterator<Item = &mut Player> {
        self.players.iter_mut().filter(|player| player.cue.is_some() && !player.is_cut)
    }

    pub fn cut(&mut self, owner: Owner) {
        self.playing()
            .filter(|player| player.cue.is_some_and(|cue| cue.owner == owner))
            .for_each(Player::cut);
    }

    /// Fades every note out, or drops them `at_once` when they are not being heard anyway.
    pub fn dismiss(&mut self, at_once: bool) {
        for player in &mut self.players {
            let is_unheard = at_once || player.gains.is_none();
            player.cue = player.cue.filter(|_| !is_unheard).map(|cue| Cue { owner: Owner::Nobody, ..cue });
            player.voice.fade_out(DISMISS_SECONDS);
        }
    }

    /// Adds a block that ends at the piece's second `now`; false if nothing sounds.
    pub fn render(
        &mut self,
        now: f64,
        mixes: &[ChannelMix; CHANNELS],
        out: &mut Stereo,
        sends: &mut Sends,
    ) -> bool {
        if self.is_sounding {
            self.is_sounding = false;
            for player in &mut self.players {
                self.is_sounding |= player.render(now, mixes, self.hush, out, sends);
            }
        }
        self.is_sounding
    }
}

impl Player {
    fn start(&mut self, cue: &Cue) {
        let patch = cue.instrument.patch();
        self.voice.start(&patch, dsp::hertz(cue.pitch.into()), cue.velocity);
        self.cue = Some(Cue { gain: cue.gain * cue.instrument.gain(cue.pitch), ..*cue });
        (self.is_cut, self.loudness, self.gains) = (false, f32::MAX, None);
        (self.mix, self.pan, self.room) = (ChannelMix::default(), patch.pan, patch.room);
        self.recent[1] = [0.0; BLOCK];
    }

    fn cut(&mut self) {
        self.is_cut = true;
        self.voice.fade_out(CUT_SECONDS);
    }

    fn render(
        &mut self,
        now: f64,
        mixes: &[ChannelMix; CHANNELS],
        hush: Hush,
        out: &mut Stereo,
        sends: &mut Sends,
    ) -> bool {
        let Some(cue) = self.cue else { return false };
        if let Owner::Channel(channel) = cue.owner {
            self.mix = mixes[channel];
            self.mix.gain *= hush.gain(channel);
        }
        if now >= cue.ends_at {
            self.voice.release();
            self.cue = Some(Cue { ends_at: f64::MAX, ..cue });
        }
        let bend = self.mix.bend_semitones + self.mix.vibrato_semitones * self.voice.wheel_swing();
        self.recent = [self.recent[1], self.voice.render(bend)];
        let samples = &self.recent.as_flattened()[BLOCK - cue.frame..][..BLOCK];

        let gain = cue.gain * self.mix.gain;
        let [left, right] = dsp::pan_gains(self.mix.pan + self.pan);
        let wanted = [left, right, self.room * self.mix.reverb, self.mix.chorus].map(|share| share * gain);
        let before = self.gains.unwrap_or(wanted);
        let after: [f32; 4] =
            std::array::from_fn(|bus| dsp::flushed(before[bus] + MIX_GLIDE * (wanted[bus] - before[bus])));
        for (bus, side) in out.iter_mut().chain(sends).enumerate() {
            if before[bus] == 0.0 && after[bus] == 0.0 {
                continue;
            }
            let gains = ramp(before[bus], after[bus]);
            (0..BLOCK).for_each(|frame| side[frame] += samples[frame] * gains[frame]);
        }
        // A note counts as loud while it is young, so that a slow attack is not stolen first.
        let remembered = if self.gains.is_some() { self.loudness * 0.98 } else { gain };
        self.loudness = (dsp::peak(samples) * gain).max(dsp::flushed(remembered));
        self.gains = Some(after);
        if self.voice.is_done() {
            self.cue = None;
        }
        true
    }
}
