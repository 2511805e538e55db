//! The standard General MIDI drum kit. Drums ignore the key's release.

use super::patch::{FOREVER, Mode, Patch, Source};
use super::struck::{AGOGO, TOM, WOOD_BLOCK};

const CYMBAL: &[Mode] = &[
    (1.0, 0.10, 2.0),
    (1.41, 0.12, 1.8),
    (1.73, 0.10, 2.2),
    (2.19, 0.14, 1.6),
    (2.57, 0.12, 1.9),
    (3.11, 0.12, 1.4),
    (3.47, 0.10, 1.5),
    (4.23, 0.10, 1.1),
    (4.91, 0.08, 1.0),
];
const SKIN: &[Mode] = &[(1.0, 1.0, 0.25), (1.6, 0.35, 0.12), (2.3, 0.25, 0.07)];
pub const SNARE_SHELL: &[Mode] = &[(1.0, 1.0, 0.17), (1.78, 0.5, 0.11)];
const TRIANGLE: &[Mode] = &[(1.0, 0.6, 1.8), (1.62, 1.0, 1.6), (2.21, 0.7, 1.3), (2.85, 0.5, 1.0)];
pub const SINE: Patch = Patch::harmonics(&[1.0]);

pub fn kick(hertz: f32) -> Patch {
    let thump = SINE.at(hertz).attack(0.0).swoop(22.0, 0.13).decay(0.38, 0.0).drive(1.3);
    thump.hiss(0.15, 3000.0, 0.7, 0.02).room(0.08).decibels(-1.0)
}

pub fn snare(hertz: f32, rattle_hertz: f32) -> Patch {
    Patch::modes(SNARE_SHELL).at(hertz).swoop(4.0, 0.05).hiss(1.0, rattle_hertz, 0.5, 0.26).decibels(-3.0)
}

fn tom(hertz: f32, pan: f32) -> Patch {
    TOM.at(hertz).pan(pan).decibels(-3.0)
}

pub fn cymbal(hertz: f32, wash: f32, decay: f32) -> Patch {
    Patch::modes(CYMBAL).at(hertz).hiss(wash, 7500.0, 0.8, 6.0).decay(decay, 0.0)
}

pub fn hat(decay: f32) -> Patch {
    cymbal(3100.0, 1.0, decay).hiss(1.0, 9500.0, 1.4, FOREVER).pan(0.3).room(0.4)
}

pub fn shaker(hertz: f32, attack: f32, decay: f32) -> Patch {
    let noise = Patch::of(Source::Silent).at(hertz).hiss(1.0, hertz, 1.5, FOREVER);
    noise.attack(attack).decay(decay, 0.0).pan(-0.3).decibels(-13.0)
}

fn hand_drum(hertz: f32, pan: f32) -> Patch {
    Patch::modes(SKIN).at(hertz).swoop(2.0, 0.06).hiss(0.3, 2000.0, 1.0, 0.02).pan(pan).decibels(-6.0)
}

pub fn block(hertz: f32) -> Patch {
    WOOD_BLOCK.at(hertz).pan(-0.2).decibels(-8.0)
}

pub fn patch(key: u8) -> Patch {
    let drum = match key {
        35 => kick(48.0),
        36 => kick(55.0),
        37 => block(520.0).hiss(0.9, 2200.0, 1.2, 0.05),
        38 => snare(185.0, 3200.0),
        39 => shaker(1300.0, 0.0, 0.24).tremolo(85.0, 0.7).pan(0.1).decibels(-5.0),
        40 => snare(220.0, 4400.0),
        41 => tom(78.0, -0.4),
        42 => hat(0.09).decibels(-13.0),
        43 => tom(93.0, -0.3),
        44 => hat(0.12).attack(0.006).decibels(-15.0),
        45 => tom(110.0, -0.1),
        46 => hat(0.55).decibels(-11.0),
        47 => tom(131.0, 0.1),
        48 => tom(156.0, 0.25),
        49 => cymbal(1250.0, 0.9, 2.6).pan(-0.3).decibels(-6.0),
        50 => tom(185.0, 0.4),
        51 | 59 => cymbal(2300.0, 0.2, 1.8).pan(0.35).decibels(-12.0),
        52 => cymbal(710.0, 0.6, 1.5).pan(0.4).decibels(-7.0),
        53 => cymbal(1500.0, 0.05, 2.0).pan(0.35).decibels(-10.0),
        54 => cymbal(3600.0, 0.5, 0.28).tremolo(45.0, 0.5).pan(-0.35).decibels(-11.0),
        55 => cymbal(1900.0, 0.9, 1.0).pan(0.2).decibels(-8.0),
        56 => Patch::modes(&[(1.0, 0.8, 0.35), (1.48, 1.0, 0.3), (3.1, 0.4, 0.12)]).at(560.0).decibels(-8.0),
        57 => cymbal(1050.0, 0.9, 2.8).pan(0.3).decibels(-6.0),
        58 => shaker(2600.0, 0.0, 1.0).tremolo(28.0, 0.9),
        60 => hand_drum(400.0, 0.35),
        61 => hand_drum(300.0, 0.3),
        62 => hand_drum(310.0, -0.3).decay(0.12, 0.0),
        63 => hand_drum(260.0, -0.3),
        64 => hand_drum(190.0, -0.4),
        65 => hand_drum(440.0, 0.2).hiss(0.4, 3500.0, 3.0, 0.2),
        66 => hand_drum(280.0, 0.1).hiss(0.4, 2500.0, 3.0, 0.2),
        67 => AGOGO.at(988.0).pan(-0.4).decibels(-10.0),
        68 => AGOGO.at(740.0).pan(-0.4).decibels(-10.0),
        69 => shaker(7500.0, 0.012, 0.12),
        70 => shaker(6000.0, 0.005, 0.08),
        71 | 72 => {
            let seconds = if key == 71 { 0.3 } else { 1.0 };
            SINE.at(2350.0).attack(0.01).tremolo(32.0, 0.6).decay(seconds, 0.0).decibels(-11.0)
        }
        73 => shaker(2800.0, 0.02, 0.12).tremolo(60.0, 0.9),
        74 => shaker(2800.0, 0.15, 0.3).tremolo(42.0, 0.9),
        75 => block(2400.0),
        76 => block(1050.0),
        77 => block(760.0),
        78 => Patch::harmonics(&[1.0, 0.3])
            .at(720.0)
            .attack(0.015)
            .swoop(-6.0, 0.3)
            .decay(0.25, 0.0)
            .decibels(-8.0),
        79 => Patch::harmonics(&[1.0, 0.4])
            .at(330.0)
            .attack(0.02)
            .swoop(6.0, 0.5)
            .decay(0.45, 0.0)
            .decibels(-8.0),
        80 => Patch::modes(TRIANGLE).at(3900.0).decay(0.13, 0.0).pan(0.4).decibels(-15.0),
        81 => Patch::modes(TRIANGLE).at(3900.0).decay(1.6, 0.0).pan(0.4).decibels(-14.0),
        82 => shaker(8000.0, 0.02, 0.1),
        83 | 84 => cymbal(3300.0, 0.15, 0.9).tremolo(18.0, 0.5).decibels(-12.0),
        86 => tom(72.0, 0.0).decay(0.3, 0.0),
        87 => tom(66.0, 0.0),
        _ => block(1500.0).decibels(-11.0),
    };
    drum.release(FOREVER)
}
