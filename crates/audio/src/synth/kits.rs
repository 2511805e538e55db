//! The drum kits of GM2, GS and XG. Each is the standard kit with some of its keys replaced.

use super::drums::{self, SINE, SNARE_SHELL, block, cymbal, hat, kick, shaker, snare};
use super::patch::{FOREVER, Patch};
use super::programs;
use super::struck::TIMPANI;
use crate::dsp;

const OPEN_HAT_KEY: u8 = 46;
/// The orchestra's timpani are tuned to their keys.
const TIMPANI_KEYS: std::ops::RangeInclusive<u8> = 41..=53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kit {
    Standard,
    Room,
    Power,
    Electronic,
    Analog,
    Jazz,
    Brush,
    Orchestra,
    Effects,
}

impl Kit {
    pub const COUNT: usize = Self::Effects as usize + 1;

    /// A program between two kits is a variation of the one before it.
    pub fn of(program: u8) -> Self {
        match program {
            8..16 => Self::Room,
            16..24 => Self::Power,
            24 => Self::Electronic,
            25..32 => Self::Analog,
            32..40 => Self::Jazz,
            40..48 => Self::Brush,
            48 => Self::Orchestra,
            56 => Self::Effects,
            _ => Self::Standard,
        }
    }

    /// The key that `key` silences: a closed hi-hat stops the open one.
    pub fn choked_by(self, key: u8) -> Option<u8> {
        match (self, key) {
            (Self::Orchestra, 27 | 28) => Some(29),
            (Self::Orchestra | Self::Effects, _) => None,
            (_, 42 | 44) => Some(OPEN_HAT_KEY),
            _ => None,
        }
    }

    pub fn patch(self, key: u8) -> Patch {
        let standard = drums::patch(key);
        let own = match self {
            Self::Standard => None,
            Self::Room => room(key, standard),
            Self::Power => power(key, standard),
            Self::Electronic => electronic(key, standard),
            Self::Analog => analog(key, standard),
            Self::Jazz => jazz(key, standard),
            Self::Brush => brush(key, standard),
            Self::Orchestra => orchestra(key),
            Self::Effects => effect(key),
        };
        own.unwrap_or(standard).release(FOREVER)
    }
}

fn is_tom(key: u8) -> bool {
    matches!(key, 41 | 43 | 45 | 47 | 48 | 50)
}

fn retuned(drum: Patch, ratio: f32) -> Patch {
    Patch { fixed_hertz: drum.fixed_hertz.map(|hertz| hertz * ratio), ..drum }
}

/// A falling sine with the tuning, place and level of `drum`.
fn synthetic(drum: Patch, semitones: f32, seconds: f32) -> Patch {
    let tone = Patch { fixed_hertz: drum.fixed_hertz, pan: drum.pan, decibels: drum.decibels, ..SINE };
    tone.attack(0.0).swoop(semitones, seconds).decay(seconds, 0.0)
}

fn room(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        35 | 36 => Some(standard.hiss(0.2, 900.0, 0.6, 0.2).room(0.6)),
        38 | 40 => Some(standard.hiss(1.0, 2700.0, 0.5, 0.38).room(2.0)),
        _ => is_tom(key).then(|| retuned(standard, 0.88).hiss(0.3, 900.0, 0.6, 0.25).room(2.0)),
    }
}

fn power(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        35 | 36 => Some(standard.drive(3.0).hiss(0.4, 2200.0, 0.6, 0.12).room(0.5).decibels(0.0)),
        38 | 40 => Some(snare(150.0, 2200.0).drive(2.5).hiss(1.4, 2200.0, 0.4, 0.55).room(2.0)),
        _ => is_tom(key).then(|| retuned(standard, 0.8).drive(2.5).hiss(0.5, 1100.0, 0.5, 0.35).room(2.0)),
    }
}

fn electronic(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        35 | 36 => Some(synthetic(standard, 34.0, 0.3).drive(2.0).room(0.08)),
        38 | 40 => Some(synthetic(standard, 14.0, 0.35).hiss(0.8, 2400.0, 0.5, FOREVER)),
        52 => Some(shaker(7000.0, 1.1, 0.15).decibels(-9.0)),
        _ => is_tom(key).then(|| synthetic(standard, 14.0, 0.8).hiss(0.2, 3000.0, 0.7, 0.05)),
    }
}

fn analog(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        35 | 36 => Some(synthetic(standard, 0.0, 0.9).swoop(12.0, 0.05).room(0.05)),
        37 => Some(block(1700.0).decay(0.05, 0.0)),
        38 | 40 => Some(synthetic(standard, 2.0, 0.2).hiss(0.7, 6000.0, 0.7, FOREVER)),
        42 | 44 => Some(shaker(10_500.0, 0.0, 0.06).pan(0.3)),
        46 => Some(shaker(10_500.0, 0.0, 0.45).pan(0.3).decibels(-11.0)),
        49 => Some(shaker(7500.0, 0.0, 1.8).decibels(-8.0)),
        62..=64 => Some(synthetic(standard, 1.0, 0.25)),
        _ => is_tom(key).then(|| synthetic(standard, 3.0, 0.5)),
    }
}

fn jazz(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        35 | 36 => Some(retuned(standard, 1.3).swoop(8.0, 0.08).hiss(0.05, 1200.0, 0.7, 0.02).decibels(-3.0)),
        38 | 40 => Some(retuned(standard, 1.25).hiss(0.7, 4800.0, 0.5, 0.18).decibels(-4.0)),
        _ => is_tom(key).then(|| retuned(standard, 1.25).swoop(2.0, 0.1)),
    }
}

fn brush(key: u8, standard: Patch) -> Option<Patch> {
    match key {
        38 => Some(shaker(4200.0, 0.004, 0.16).pan(0.0).decibels(-8.0)),
        39 => Some(Patch::modes(SNARE_SHELL).at(200.0).hiss(2.5, 3400.0, 0.6, 0.2).decibels(-6.0)),
        40 => Some(shaker(3600.0, 0.14, 0.6).pan(0.0).decibels(-11.0)),
        _ => jazz(key, standard),
    }
}

fn orchestra(key: u8) -> Option<Patch> {
    match key {
        27 | 28 => Some(hat(0.1).decibels(-13.0)),
        29 => Some(drums::patch(OPEN_HAT_KEY)),
        30 => Some(drums::patch(51)),
        35 | 36 => Some(kick(44.0).swoop(5.0, 0.1).decay(1.4, 0.0).hiss(0.2, 300.0, 0.7, 0.2).room(1.0)),
        38 | 40 => Some(snare(240.0, 5200.0).room(1.6)),
        39 => Some(block(1900.0).decay(0.08, 0.0)),
        57 | 59 => Some(cymbal(880.0, 1.0, 3.2).decibels(-5.0)),
        88 => effect(58),
        _ => TIMPANI_KEYS.contains(&key).then(|| TIMPANI.at(dsp::hertz(key.into())).decibels(-2.0)),
    }
}

/// The nearest of General MIDI's eight sound effects, as a hit that dies away.
fn effect(key: u8) -> Option<Patch> {
    let (program, seconds) = match key {
        39..=42 | 47..=50 | 56 | 57 => (120, 0.25),
        51..=54 | 84 => (121, 0.6),
        58 => (126, 3.0),
        62..=66 | 68..=71 => (125, 2.0),
        67 => (124, 1.5),
        55 | 60 | 72..=75 => (127, 0.5),
        76..=78 => (123, 0.6),
        79..=83 => (122, 3.0),
        _ => return None,
    };
    Some(programs::patch(program).at(dsp::hertz(key.into())).decay(seconds, 0.0).decibels(-7.0))
}
