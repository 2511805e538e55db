//! The sizes of what stands in Will's way, which follow from the tempo and from the error that is to be survived.

use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, HURT_PIXELS, Level};

/// Of the ticks to a neighbouring move, the share by which a move can be off.
const MARGIN_A_GAP: f32 = 0.36;
/// Of a jump's length, the share on either side of its top in which Will is above a spiky minion.
const CLEARING_SHARE: f32 = 0.436;
/// A jump is over this long before the next move, or each of a row of late jumps would be later than the last.
const LANDING_TICKS: f32 = 1.5;
const SMALLEST_HURT_PIXELS: f32 = 4.0;
/// A sleeper stands no nearer to its mark, so that an early fist does not pass through it.
const NEAREST_SLEEPER_PIXELS: f32 = 66.0;

/// How a move's obstacle is built. Each step is taken only when the one before fails its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// In the figure that suits the music.
    Suited,
    /// A minion on level ground.
    Plain,
    /// A phantom, which does no harm. The move is still judged.
    Harmless,
}

impl Build {
    pub fn plainer(self) -> Self {
        if self == Self::Suited { Self::Plain } else { Self::Harmless }
    }
}

/// How many ticks early or late the move at `index` must be survived: `wanted`, or less if it is crowded.
pub fn margin_ticks(level: &Level, index: usize, wanted: u32) -> u32 {
    let (press, near) = (level.route[index], index.saturating_sub(1)..level.route.len().min(index + 2));
    let gaps = level.route[near].windows(2).map(|pair| pair[1].tick - pair[0].tick);
    let slide = (press.action == Move::Slide).then_some(press.held_ticks);
    gaps.chain(slide).map(|gap| ((gap as f32 - 1.0) * MARGIN_A_GAP) as u32).fold(wanted, u32::min)
}

/// The measures of one move, in pixels from its mark.
#[derive(Clone, Copy)]
pub struct Measures {
    /// What Will runs in a tick, and in the error that is to be survived.
    pub tick: f32,
    pub margin: f32,
    /// To the next mark.
    pub room: f32,
}

impl Measures {
    pub fn of(level: &Level, index: usize, wanted_ticks: u32) -> Self {
        let press = level.route[index];
        let tick = level.x_at_tick(press.tick + 2) - level.x_at_tick(press.tick + 1);
        let next_x = level.route.get(index + 1).map_or(level.finish_x() - BEAT_PIXELS / 2.0, |next| next.x);
        // The mark lies up to half a tick from where its tick finds Will.
        Self { tick, margin: (wanted_ticks as f32 + 0.6) * tick, room: next_x - press.x }
    }

    /// Just long enough to clear a minion, and over before the next move.
    pub fn jump(self) -> f32 {
        ((self.margin + HURT_PIXELS) / CLEARING_SHARE).min(self.room - LANDING_TICKS * self.tick)
    }

    pub fn spiky_hurt(self) -> f32 {
        (CLEARING_SHARE * self.jump() - self.margin).clamp(SMALLEST_HURT_PIXELS, HURT_PIXELS)
    }

    pub fn sleeper(self) -> f32 {
        (self.margin + HURT_PIXELS).max(NEAREST_SLEEPER_PIXELS).min(self.room - HURT_PIXELS)
    }

    /// The first and the last flyer of a slide, and how near they hurt.
    pub fn flyers(self, slide: f32) -> (f32, f32, f32) {
        let hurt = (slide / 2.0 - self.margin).clamp(SMALLEST_HURT_PIXELS, HURT_PIXELS);
        let first = (self.margin + hurt).min(slide / 2.0);
        // Letting go is harder to time than pressing.
        (first, (slide - 1.5 * self.margin - hurt).max(first), hurt)
    }
}

/// How far an arc of this length and height has come when it falls to `rise` over its start.
pub fn reach(length: f32, height: f32, rise: f32) -> f32 {
    length / 2.0 * (1.0 + (1.0 - rise / height).max(0.0).sqrt())
}
