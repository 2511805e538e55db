//! A piano note, as the modes of its strings and of the board that the hammer shakes.

use super::patch::Mode;
use crate::dsp::sine;

/// Partials above this add nothing that the hammer's noise does not.
const TOP_HERTZ: f32 = 9000.0;
/// The lowest partials each get a second string, a little sharp and slower to die, which makes them beat.
const PAIRED_PARTIALS: usize = 6;
/// Above this many, partials lie so close together that some can stand for their neighbours.
const SINGLE_PARTIALS: usize = 32;
/// The gap between the partials that are kept grows by two over this many of them.
const SPREAD: usize = 22;
const PARTIALS: usize = 58;
/// The hammer strikes this share of the way along the string.
const HAMMER_PLACE: f32 = 1.0 / 8.3;
/// The felt of a plain piano softens what lies above this.
const FELT_HERTZ: f32 = 5200.0;
/// The board gives out little of what lies below this.
const BOARD_HERTZ: f32 = 40.0;
/// The board's own thud, whatever the key: hertz, level, and decay at middle C.
const THUD: [Mode; 2] = [(97.0, 0.25, 0.8), (236.0, 0.22, 0.6)];

/// The modes in the order in which they die, longest first.
pub fn modes(hertz: f32, brightness: f32) -> impl Iterator<Item = Mode> {
    let lingering = (1..=PAIRED_PARTIALS).map(move |number| {
        let (ratio, level, decay) = partial(hertz, brightness, number);
        (ratio * (1.0005 + 0.0002 * number as f32), level * 0.35, decay * 3.2)
    });
    // Low keys would only be muddied by it.
    let thud = THUD.into_iter().filter(move |&(pitch, ..)| pitch < hertz * 0.8);
    let thud = thud.map(move |(pitch, level, decay)| (pitch / hertz, level, decay));
    let prompt = (1..=PARTIALS).map(move |place| {
        // The gaps widen unevenly, since evenly spaced partials would be heard as a note of their own.
        let beyond = place.saturating_sub(SINGLE_PARTIALS);
        let (ratio, level, decay) = partial(hertz, brightness, place + beyond * beyond / SPREAD);
        (ratio, level * (1.0 + 2.0 * beyond as f32 / SPREAD as f32).sqrt(), decay)
    });
    let is_heard = move |&(ratio, ..): &Mode| ratio < 1.5 || ratio * hertz < TOP_HERTZ;
    lingering.chain(thud).chain(prompt).filter(is_heard)
}

fn partial(hertz: f32, brightness: f32, number: usize) -> Mode {
    let n = number as f32;
    // A stiff string's partials run sharp, the more so the shorter it is.
    let stiffness = 0.00008 + hertz * 8e-7;
    let ratio = n * ((1.0 + stiffness * n * n) / (1.0 + stiffness)).sqrt();
    let pitch = ratio * hertz;

    let struck = sine(n * HAMMER_PLACE / 2.0);
    let hammer = (0.6 + 0.4 * struck.abs()).copysign(struck) * libm::powf(n, -0.68);
    let (over_felt, under_board) = (pitch / (FELT_HERTZ * brightness), BOARD_HERTZ / pitch);
    let level = hammer / (1.0 + libm::powf(over_felt, 3.0)) / (1.0 + under_board * under_board);
    (ratio, level, 4.2 / (1.0 + hertz / 4000.0 + pitch / 3200.0))
}
