//! Instruments that are struck or plucked, and then die away.

use super::patch::{Patch, Source};

pub const fn piano(brightness: f32) -> Patch {
    Patch::of(Source::Piano { brightness }).hiss(0.12, 1100.0, 0.5, 0.12).release(0.3)
}

pub const ELECTRIC_PIANO: Patch = Patch::fm(1.0, 2.2, 1.6).decay(4.5, 0.0).release(0.3).tremolo(4.2, 0.15);
pub const GLASS_PIANO: Patch = Patch::fm(7.0, 0.8, 0.7).decay(4.0, 0.0).release(0.4);
pub const HARPSICHORD: Patch = Patch::string(0.07, 0.6, 0.04, 3.5).hiss(0.1, 4500.0, 1.0, 0.02).release(0.15);
pub const CLAVINET: Patch =
    Patch::string(0.05, 0.7, 0.1, 2.0).sweep(900.0, (14.0, 4.0), 0.6, 2.0).release(0.06);

pub const CELESTA: Patch = Patch::modes(&[(1.0, 1.0, 2.8), (2.0, 0.12, 1.2), (4.0, 0.2, 0.5)]).release(1.0);
pub const GLOCKENSPIEL: Patch =
    Patch::modes(&[(1.0, 1.0, 4.0), (2.76, 0.4, 1.6), (5.4, 0.25, 0.7), (8.93, 0.12, 0.3)]).release(2.0);
pub const MUSIC_BOX: Patch =
    Patch::modes(&[(1.0, 1.0, 3.0), (6.27, 0.3, 0.8), (17.5, 0.1, 0.2)]).release(1.6);
pub const VIBRAPHONE: Patch =
    Patch::modes(&[(1.0, 1.0, 5.0), (4.0, 0.35, 1.4), (10.0, 0.1, 0.3)]).tremolo(5.0, 0.35).release(0.7);
pub const MARIMBA: Patch = Patch::modes(&[(1.0, 1.0, 1.1), (4.0, 0.4, 0.28), (9.9, 0.12, 0.08)])
    .hiss(0.1, 700.0, 1.0, 0.03)
    .release(1.2);
pub const XYLOPHONE: Patch =
    Patch::modes(&[(1.0, 1.0, 0.75), (3.0, 0.7, 0.32), (6.1, 0.35, 0.14), (9.9, 0.2, 0.07)])
        .hiss(0.3, 2500.0, 1.0, 0.02)
        .release(1.2);
pub const TUBULAR_BELL: Patch = Patch::modes(&[
    (0.61, 0.2, 4.0),
    (1.0, 1.0, 6.0),
    (2.0, 0.8, 5.0),
    (2.4, 0.35, 3.0),
    (3.01, 0.6, 3.0),
    (4.17, 0.45, 2.0),
    (5.43, 0.3, 1.2),
    (6.8, 0.2, 0.7),
])
.release(3.0);
pub const TIMPANI: Patch = Patch::modes(&[
    (0.63, 0.5, 0.15),
    (1.0, 1.0, 1.4),
    (1.5, 0.6, 1.1),
    (1.98, 0.4, 0.8),
    (2.44, 0.25, 0.5),
    (2.9, 0.15, 0.3),
])
.hiss(0.5, 260.0, 0.7, 0.12)
.release(2.5)
.decibels(1.0);
pub const STEEL_DRUM: Patch =
    Patch::modes(&[(1.0, 1.0, 1.5), (2.0, 0.8, 1.2), (2.012, 0.3, 1.0), (3.0, 0.35, 0.6), (4.03, 0.2, 0.4)])
        .attack(0.006)
        .release(1.0);
pub const KALIMBA: Patch =
    Patch::modes(&[(1.0, 1.0, 1.6), (5.9, 0.3, 0.15)]).hiss(0.2, 400.0, 1.0, 0.03).release(1.0);
pub const AGOGO: Patch = Patch::modes(&[(1.0, 1.0, 0.6), (2.43, 0.7, 0.4), (3.9, 0.4, 0.2)]).release(1.0);
pub const WOOD_BLOCK: Patch = Patch::modes(&[(1.0, 1.0, 0.16), (2.57, 0.5, 0.08), (4.2, 0.3, 0.04)])
    .hiss(0.4, 2000.0, 1.0, 0.015)
    .release(1.0);
pub const TOM: Patch = Patch::modes(&[(1.0, 1.0, 0.45), (1.59, 0.35, 0.2), (2.14, 0.2, 0.12)])
    .swoop(5.0, 0.2)
    .hiss(0.3, 1400.0, 0.7, 0.05)
    .release(1.5);
pub const CRYSTAL: Patch = Patch::fm(3.5, 1.4, 2.0).decay(3.5, 0.0).release(1.5).room(1.8);

pub const HARP: Patch = Patch::string(0.38, 1.4, 0.35, 4.0)
    .sweep(400.0, (14.0, 2.5), 1.5, 0.6)
    .attack(0.004)
    .release(2.0)
    .room(1.5);
pub const KOTO: Patch = Patch::string(0.12, 0.9, 0.5, 1.6)
    .resonating(&[(620.0, 120.0, 1.2), (1250.0, 200.0, 1.4)])
    .sweep(500.0, (24.0, 3.0), 1.0, 1.3)
    .swoop(0.45, 0.2)
    .hiss(0.3, 1900.0, 2.0, 0.03)
    .release(1.2);
pub const BANJO: Patch = Patch::string(0.1, 0.6, 0.15, 1.1).hiss(0.25, 900.0, 2.0, 0.04).release(0.4);
pub const SITAR: Patch = Patch::string(0.05, 0.5, 0.03, 4.0).sweep(600.0, (18.0, 5.0), 2.5, 3.0).release(1.0);
pub const PIZZICATO: Patch = Patch::string(0.3, 1.4, 0.5, 0.7).attack(0.005).release(0.6).room(1.5);

pub const fn bass(position: f32, tilt: f32, open_harmonics: f32) -> Patch {
    Patch::string(position, tilt, 0.5, 2.2)
        .sweep(300.0, (open_harmonics, 4.0), 0.7, 0.9)
        .release(0.1)
        .room(0.15)
}
