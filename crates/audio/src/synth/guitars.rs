//! The guitars: a plucked string, coloured by a wooden body or by a pickup and its amplifier.

use super::patch::{Formant, Patch};

/// The air in the box, the top plate, and the higher ways in which the wood bends.
const CLASSICAL_BODY: &[Formant] =
    &[(205.0, 35.0, 0.9), (420.0, 90.0, 0.7), (800.0, 350.0, 0.7), (3800.0, 1500.0, 0.3)];
const FOLK_BODY: &[Formant] = &[(200.0, 35.0, 0.7), (400.0, 90.0, 0.5), (7000.0, 3000.0, 1.2)];
/// A pickup's coil rings at a few kilohertz, and an amplifier's tone stack adds a lower peak.
const NECK_PICKUP: &[Formant] = &[(700.0, 400.0, 0.9), (1900.0, 700.0, 1.0)];
const BRIDGE_PICKUP: &[Formant] = &[(450.0, 200.0, 0.8), (2600.0, 900.0, 1.6)];
/// What reaches the overdriven stage, where too much bass would turn every note into one square wave.
const BOOSTED_PICKUP: &[Formant] = &[(700.0, 400.0, 0.9), (2400.0, 900.0, 1.2)];

pub const NYLON_GUITAR: Patch = Patch::string(0.16, 0.95, 0.5, 4.2)
    .resonating(CLASSICAL_BODY)
    .sweep(900.0, (30.0, 3.0), 0.9, 0.6)
    .hiss(0.3, 170.0, 2.5, 0.3)
    .release(0.25);
pub const STEEL_GUITAR: Patch =
    Patch::string(0.13, 0.85, 0.14, 4.8).resonating(FOLK_BODY).hiss(0.2, 170.0, 2.0, 0.3).release(0.25);
pub const JAZZ_GUITAR: Patch =
    Patch::string(0.15, 1.0, 0.4, 5.5).resonating(NECK_PICKUP).lowpass(2800.0, 2.0);
pub const CLEAN_GUITAR: Patch =
    Patch::string(0.09, 0.9, 0.3, 7.0).resonating(BRIDGE_PICKUP).sweep(2000.0, (4.0, 4.0), 1.0, 1.0);
pub const MUTED_GUITAR: Patch =
    Patch::string(0.15, 1.0, 0.5, 0.6).sweep(600.0, (16.0, 2.0), 0.2, 1.0).release(0.08);

pub const fn driven_guitar(drive: f32) -> Patch {
    Patch::string(0.09, 0.9, 0.04, 12.0)
        .resonating(BOOSTED_PICKUP)
        .drive(drive)
        .speaker(2800.0, 1.4, 0.14)
        .sweep(4800.0, (0.3, 0.3), 1.0, 0.9)
        .release(0.12)
        .decibels(-1.0)
}
