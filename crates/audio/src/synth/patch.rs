//! The recipe of an instrument. Every decay is the seconds it takes to fall by 60 dB.

pub const FOREVER: f32 = 1e9;

#[derive(Clone, Copy)]
pub enum Source {
    Silent,
    /// A band-limited wave; with a detune, three of them.
    Wave {
        spectrum: Spectrum,
        detune_cents: f32,
    },
    /// A tuned delay line. `position` is where it is plucked, and `tilt` how fast its harmonics fall off.
    String {
        position: f32,
        tilt: f32,
        damping: f32,
        decay: f32,
    },
    Modes(&'static [Mode]),
    /// Stretched partials, the lowest in beating pairs, and the board's thud.
    Piano {
        brightness: f32,
    },
    /// Two operators. The depth, in radians, decays to a fifth.
    Fm {
        ratio: f32,
        depth: f32,
        decay: f32,
    },
}

#[derive(Clone, Copy)]
pub enum Spectrum {
    Saw,
    Pulse(f32),
    Triangle,
    Harmonics(&'static [f32]),
}

/// A resonance of the body: hertz, width in hertz, gain.
pub type Formant = (f32, f32, f32);
/// A way of ringing: frequency ratio, level, decay at middle C.
pub type Mode = (f32, f32, f32);

/// A low-pass filter at `hertz` plus some harmonics of the note; their number moves from `from` to `to`.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub hertz: f32,
    pub from: f32,
    pub to: f32,
    pub decay: f32,
    pub resonance: f32,
}

/// Band-passed noise at `hertz` plus some harmonics of the note: breath, a hammer, a snare.
#[derive(Clone, Copy)]
pub struct Hiss {
    pub level: f32,
    pub hertz: f32,
    pub harmonic: f32,
    pub resonance: f32,
    pub decay: f32,
    /// The share that never decays.
    pub floor: f32,
}

/// A guitar amplifier's speaker: a peak at `hertz`, and the share of the bass that it lets through.
#[derive(Clone, Copy)]
pub struct Speaker {
    pub hertz: f32,
    pub resonance: f32,
    pub bass: f32,
}

/// A slow wobble: its rate, and its depth in semitones (vibrato) or as a share of the level (tremolo).
#[derive(Clone, Copy)]
pub struct Wobble {
    pub hertz: f32,
    pub depth: f32,
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub source: Source,
    /// The resonances that colour a wave or a string.
    pub body: &'static [Formant],
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub sweep: Option<Sweep>,
    pub hiss: Option<Hiss>,
    pub vibrato: Option<Wobble>,
    pub tremolo: Option<Wobble>,
    /// Semitones off pitch at the start, and their decay.
    pub swoop: Option<(f32, f32)>,
    pub drive: Option<f32>,
    pub speaker: Option<Speaker>,
    /// Against the common loudness to which every instrument is brought.
    pub decibels: f32,
    /// The share sent to the reverb.
    pub room: f32,
    /// The pitch that a drum has whatever its key.
    pub fixed_hertz: Option<f32>,
    pub pan: f32,
}

impl Patch {
    pub const fn of(source: Source) -> Self {
        Self {
            source,
            body: &[],
            attack: 0.002,
            decay: FOREVER,
            sustain: 1.0,
            release: 0.2,
            sweep: None,
            hiss: None,
            vibrato: None,
            tremolo: None,
            swoop: None,
            drive: None,
            speaker: None,
            decibels: 0.0,
            room: 1.0,
            fixed_hertz: None,
            pan: 0.0,
        }
    }

    pub const fn wave(spectrum: Spectrum) -> Self {
        Self::body(spectrum, &[], 0.0)
    }

    pub const fn harmonics(levels: &'static [f32]) -> Self {
        Self::wave(Spectrum::Harmonics(levels))
    }

    pub const fn body(spectrum: Spectrum, formants: &'static [Formant], detune_cents: f32) -> Self {
        Self::of(Source::Wave { spectrum, detune_cents }).resonating(formants)
    }

    pub const fn string(position: f32, tilt: f32, damping: f32, decay: f32) -> Self {
        Self::of(Source::String { position, tilt, damping, decay })
    }

    pub const fn modes(modes: &'static [Mode]) -> Self {
        Self { attack: 0.0, ..Self::of(Source::Modes(modes)) }
    }

    pub const fn fm(ratio: f32, depth: f32, decay: f32) -> Self {
        Self::of(Source::Fm { ratio, depth, decay })
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn decay(self, decay: f32, sustain: f32) -> Self {
        Self { decay, sustain, ..self }
    }

    pub const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    pub const fn sweep(self, hertz: f32, (from, to): (f32, f32), decay: f32, resonance: f32) -> Self {
        Self { sweep: Some(Sweep { hertz, from, to, decay, resonance }), ..self }
    }

    pub const fn lowpass(self, hertz: f32, harmonics: f32) -> Self {
        self.sweep(hertz, (harmonics, harmonics), FOREVER, 0.7)
    }

    /// A burst of noise around a fixed frequency.
    pub const fn hiss(self, level: f32, hertz: f32, resonance: f32, decay: f32) -> Self {
        Self { hiss: Some(Hiss { level, hertz, harmonic: 0.0, resonance, decay, floor: 0.0 }), ..self }
    }

    /// Noise around a harmonic: a puff, and then a steady share of it.
    pub const fn breath(self, level: f32, harmonic: f32, floor: f32) -> Self {
        Self { hiss: Some(Hiss { level, hertz: 0.0, harmonic, resonance: 2.0, decay: 0.3, floor }), ..self }
    }

    pub const fn vibrato(self, hertz: f32, depth: f32) -> Self {
        Self { vibrato: Some(Wobble { hertz, depth }), ..self }
    }

    pub const fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo: Some(Wobble { hertz, depth }), ..self }
    }

    pub const fn swoop(self, semitones: f32, decay: f32) -> Self {
        Self { swoop: Some((semitones, decay)), ..self }
    }

    pub const fn drive(self, drive: f32) -> Self {
        Self { drive: Some(drive), ..self }
    }

    pub const fn resonating(self, body: &'static [Formant]) -> Self {
        Self { body, ..self }
    }

    pub const fn speaker(self, hertz: f32, resonance: f32, bass: f32) -> Self {
        Self { speaker: Some(Speaker { hertz, resonance, bass }), ..self }
    }

    pub const fn decibels(self, decibels: f32) -> Self {
        Self { decibels, ..self }
    }

    pub const fn room(self, room: f32) -> Self {
        Self { room, ..self }
    }

    pub const fn at(self, hertz: f32) -> Self {
        Self { fixed_hertz: Some(hertz), ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
