//! The figures of the four bosses and the four mid-bosses, and the rounds of their three phases.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::pattern::Pattern::*;
use super::pattern::Round;

pub const PHASES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossKind {
    Glutton,
    Chef,
    Mother,
    Madam,
    Jailer,
    Scullion,
    Sexton,
    Nanny,
}

struct Figures {
    id: &'static str,
    health: u16,
    bounty: u32,
    size: Vec2,
    /// Each phase goes through its rounds in turn.
    phases: [&'static [Round]; PHASES],
}

#[rustfmt::skip]
const FIGURES: [Figures; 8] = [
    Figures { id: "glutton", health: 900, bounty: 150, size: vec2(104.0, 112.0), phases: [
        &[&[Spew, Inhale], &[Leap, Gristle, Inhale]],
        &[&[Quake, Leap, Inhale], &[Spew, Gristle, Inhale]],
        &[&[Leap, Leap, Inhale], &[Spew, Quake, Inhale]],
    ] },
    Figures { id: "chef", health: 1300, bounty: 300, size: vec2(60.0, 120.0), phases: [
        &[&[Flambe, Curtain, Barrage], &[Vault, Flambe, Barrage]],
        &[&[Burners, Vault, Barrage], &[Curtain, Burners, Barrage]],
        &[&[Vault, Curtain, Vault, Barrage], &[Burners, Flambe, Barrage]],
    ] },
    Figures { id: "mother", health: 1800, bounty: 500, size: vec2(70.0, 170.0), phases: [
        &[&[Souls, Slipper, Rally], &[Tears, Haunt, Rally]],
        &[&[Haunt, Souls, Rally], &[Slipper, Tears, Rally]],
        &[&[Tears, Slipper, Rally], &[Souls, Haunt, Rally]],
    ] },
    Figures { id: "madam", health: 2100, bounty: 1000, size: vec2(76.0, 170.0), phases: [
        &[&[Carve, Waltz, Candles], &[Cutlery, Carve, Candles]],
        &[&[Waltz, Cutlery, Candles], &[Carve, Waltz, Candles]],
        &[&[Waltz, Carve, Banquet], &[Cutlery, Waltz, Banquet]],
    ] },
    Figures { id: "jailer", health: 360, bounty: 60, size: vec2(64.0, 88.0), phases: [
        &[&[Flail, Whirl, Charge]],
        &[&[Cage, Flail, Charge]],
        &[&[Whirl, Cage, Charge]],
    ] },
    Figures { id: "scullion", health: 480, bounty: 120, size: vec2(60.0, 92.0), phases: [
        &[&[Volley, Suds, Totter]],
        &[&[Crockery, Skate, Totter]],
        &[&[Suds, Skate, Crockery, Totter]],
    ] },
    Figures { id: "sexton", health: 600, bounty: 200, size: vec2(52.0, 104.0), phases: [
        &[&[Graves, Burrow, Raise]],
        &[&[Spade, Burrow, Raise]],
        &[&[Burrow, Spade, Graves, Raise]],
    ] },
    Figures { id: "nanny", health: 720, bounty: 300, size: vec2(64.0, 100.0), phases: [
        &[&[Bounce, Mobile, Statues]],
        &[&[Pram, Bounce, Statues]],
        &[&[Mobile, Pram, Statues]],
    ] },
];

impl BossKind {
    pub const ALL: [Self; 8] = [
        Self::Glutton,
        Self::Chef,
        Self::Mother,
        Self::Madam,
        Self::Jailer,
        Self::Scullion,
        Self::Sexton,
        Self::Nanny,
    ];

    fn figures(self) -> &'static Figures {
        &FIGURES[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.figures().id
    }

    pub fn is_mid_boss(self) -> bool {
        matches!(self, Self::Jailer | Self::Scullion | Self::Sexton | Self::Nanny)
    }

    pub fn health(self) -> u16 {
        self.figures().health
    }

    /// The most health that one opening can take, so that no weapon skips a phase.
    pub fn health_an_opening(self) -> u16 {
        let openings_a_phase = if self.is_mid_boss() { 1 } else { 2 };
        self.health().div_ceil(openings_a_phase * PHASES as u16)
    }

    pub fn bounty(self) -> u32 {
        self.figures().bounty
    }

    pub fn size(self) -> Vec2 {
        self.figures().size
    }

    /// `phase` counts from 0.
    pub fn rounds(self, phase: u8) -> &'static [Round] {
        self.figures().phases[usize::from(phase).min(PHASES - 1)]
    }
}
