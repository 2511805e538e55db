//! Instruments that sound for as long as the key is down.

use super::patch::Spectrum::{Pulse, Saw, Triangle};
use super::patch::{Formant, Patch, Source};

const VIOLIN_BODY: &[Formant] = &[(290.0, 80.0, 0.6), (480.0, 120.0, 0.8), (2600.0, 800.0, 1.0)];
const CELLO_BODY: &[Formant] = &[(190.0, 80.0, 0.8), (420.0, 150.0, 0.7), (1500.0, 500.0, 0.6)];
const AH: &[Formant] = &[(730.0, 110.0, 4.0), (1120.0, 120.0, 3.5), (2800.0, 200.0, 2.5)];
const OOH: &[Formant] = &[(340.0, 90.0, 4.0), (760.0, 100.0, 2.0), (2500.0, 200.0, 0.4)];

pub const DRAWBAR_ORGAN: Patch = Patch::harmonics(&[1.0, 0.8, 0.7, 0.4, 0.0, 0.25, 0.0, 0.2])
    .attack(0.006)
    .release(0.08)
    .tremolo(6.4, 0.2);
pub const ROCK_ORGAN: Patch = DRAWBAR_ORGAN.drive(2.0).lowpass(4000.0, 1.0).vibrato(6.6, 0.08);
pub const CHURCH_ORGAN: Patch = Patch::body(
    super::patch::Spectrum::Harmonics(&[1.0, 0.8, 0.3, 0.6, 0.1, 0.3, 0.0, 0.4, 0.0, 0.0, 0.0, 0.2]),
    &[],
    3.0,
)
.attack(0.04)
.release(0.5)
.room(2.0);
pub const ACCORDION: Patch =
    Patch::body(Pulse(0.28), &[(1500.0, 900.0, 0.4)], 9.0).lowpass(4500.0, 1.0).attack(0.02).release(0.12);
pub const HARMONICA: Patch =
    Patch::body(Pulse(0.2), &[(1900.0, 600.0, 1.0)], 0.0).attack(0.03).tremolo(5.5, 0.2);

pub const VIOLIN: Patch = bowed(VIOLIN_BODY);
pub const CELLO: Patch = bowed(CELLO_BODY);

const fn bowed(body: &'static [Formant]) -> Patch {
    Patch::body(Saw, body, 0.0).lowpass(3600.0, 2.0).attack(0.06).release(0.3).vibrato(5.7, 0.15)
}

pub const STRINGS: Patch = Patch::body(Saw, VIOLIN_BODY, 10.0)
    .lowpass(2600.0, 2.0)
    .attack(0.09)
    .release(0.6)
    .vibrato(5.2, 0.06)
    .room(1.6)
    .decibels(-2.0);
pub const SYNTH_STRINGS: Patch =
    Patch::body(Saw, &[], 12.0).lowpass(2200.0, 2.5).attack(0.14).release(0.8).room(1.6).decibels(-2.0);
pub const ORCHESTRA_HIT: Patch = Patch::body(Saw, &[], 12.0)
    .sweep(800.0, (16.0, 2.0), 0.6, 0.8)
    .hiss(0.5, 700.0, 0.6, 0.2)
    .decay(0.9, 0.0)
    .room(2.0);

pub const CHOIR: Patch = voices(AH, 11.0);
pub const OOHS: Patch = voices(OOH, 8.0);

const fn voices(vowel: &'static [Formant], detune_cents: f32) -> Patch {
    let sung = Patch::body(Pulse(0.17), vowel, detune_cents).lowpass(3200.0, 0.5).vibrato(5.3, 0.13);
    sung.attack(0.1).release(0.55).room(2.0).decibels(-1.0)
}

/// Brass opens up as the note speaks, and starts a little flat.
pub const fn brass(formants: &'static [Formant], harmonics: f32, detune_cents: f32) -> Patch {
    let open = Patch::body(Saw, formants, detune_cents).sweep(300.0, (1.0, harmonics), 0.22, 0.9);
    open.attack(0.025).decay(1.2, 0.8).release(0.18).swoop(-0.5, 0.12).vibrato(5.4, 0.05)
}

pub const SYNTH_BRASS: Patch =
    Patch::body(Saw, &[], 9.0).sweep(500.0, (11.0, 3.5), 0.9, 1.3).attack(0.02).decay(1.0, 0.75);

pub const fn saxophone(formants: &'static [Formant]) -> Patch {
    let reed = Patch::body(Pulse(0.3), formants, 0.0).sweep(1500.0, (2.0, 6.0), 0.2, 0.8);
    reed.breath(0.08, 6.0, 0.4).attack(0.025).swoop(-0.4, 0.12).vibrato(5.2, 0.13)
}

pub const fn double_reed(formants: &'static [Formant]) -> Patch {
    Patch::body(Pulse(0.12), formants, 0.0).lowpass(1400.0, 4.0).attack(0.03).vibrato(5.4, 0.07)
}

pub const CLARINET: Patch =
    Patch::harmonics(&[1.0, 0.04, 0.65, 0.06, 0.4, 0.06, 0.2, 0.04, 0.09]).lowpass(2500.0, 2.0).attack(0.03);
pub const FLUTE: Patch = Patch::harmonics(&[1.0, 0.4, 0.14, 0.06, 0.02])
    .breath(0.1, 2.0, 0.35)
    .attack(0.04)
    .vibrato(5.1, 0.11)
    .room(1.4);
pub const PAN_FLUTE: Patch = Patch::harmonics(&[1.0, 0.02, 0.3, 0.0, 0.1, 0.0, 0.04])
    .breath(0.55, 3.0, 0.2)
    .attack(0.025)
    .decay(1.0, 0.75)
    .release(0.3)
    .swoop(-0.35, 0.12)
    .vibrato(4.9, 0.09)
    .room(1.8);
pub const SHAKUHACHI: Patch = FLUTE.breath(0.4, 2.0, 0.4).attack(0.07).swoop(-1.0, 0.25).vibrato(4.6, 0.2);
pub const WHISTLE: Patch =
    Patch::harmonics(&[1.0, 0.03, 0.03]).breath(0.06, 1.0, 0.5).attack(0.02).vibrato(5.8, 0.15);

pub const SQUARE_LEAD: Patch = chip(Patch::wave(Pulse(0.5)));
pub const PULSE_LEAD: Patch = chip(Patch::wave(Pulse(0.25)));
pub const THIN_LEAD: Patch = chip(Patch::wave(Pulse(0.125)));
pub const TRIANGLE_LEAD: Patch = chip(Patch::wave(Triangle));
pub const SAW_LEAD: Patch = chip(Patch::body(Saw, &[], 6.0));

const fn chip(wave: Patch) -> Patch {
    wave.lowpass(6000.0, 2.0).attack(0.004).decay(0.8, 0.72).release(0.12).vibrato(5.8, 0.12)
}

pub const SAW_BASS: Patch =
    Patch::wave(Saw).sweep(160.0, (20.0, 3.5), 0.45, 1.6).decay(1.0, 0.7).release(0.07).room(0.1);
pub const FM_BASS: Patch = Patch::fm(1.0, 3.6, 0.5).decay(1.5, 0.55).release(0.07).room(0.1);

pub const fn pad(spectrum: super::patch::Spectrum, from_harmonics: f32, to_harmonics: f32) -> Patch {
    let swept = Patch::body(spectrum, &[], 11.0).sweep(450.0, (from_harmonics, to_harmonics), 4.0, 1.1);
    swept.attack(0.22).release(1.0).room(2.0).decibels(-3.0)
}

/// Noise alone, around a frequency: wind, surf, applause.
pub const fn wash(hertz: f32, attack: f32, decay: f32) -> Patch {
    Patch::of(Source::Silent).hiss(1.0, hertz, 0.7, decay).attack(attack).release(0.6).decibels(-6.0)
}
