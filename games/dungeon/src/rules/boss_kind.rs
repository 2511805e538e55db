//! The figures of the four bosses and the four mid-bosses, and the rounds of their three phases.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::enemy::Kind;
use super::missile::MissileKind::{self, *};
use super::pattern::Pattern::{self, *};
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
    /// What it lobs, rains and throws.
    missiles: [MissileKind; 3],
    /// Each phase goes through its rounds in turn.
    phases: [&'static [Round]; PHASES],
}

const ITS_OWN: [MissileKind; 3] = [Lobbed, Rained, Thrown];

#[rustfmt::skip]
const FIGURES: [Figures; 8] = [
    Figures { id: "glutton", health: 900, bounty: 150, size: vec2(104.0, 112.0), missiles: [Bile, Rock, Rock], phases: [
        &[&[Spew, Charge], &[Spew, Chop, Leap]],
        &[&[Rain, Inhale, Leap], &[Spew, Charge, Brood(Kind::Hatchling)]],
        &[&[Leap, Leap, Inhale], &[Rain, Charge, Charge]],
    ] },
    Figures { id: "chef", health: 1300, bounty: 300, size: vec2(60.0, 120.0), missiles: [Soup, Cleaver, Cleaver], phases: [
        &[&[Flambe, Volley], &[Spew, Leap, Barrage]],
        &[&[Curtain, Leap, Volley], &[Spew, Charge, Brood(Kind::Lid)]],
        &[&[Rain, Charge, Barrage], &[Curtain, Chop, Flambe]],
    ] },
    Figures { id: "mother", health: 1800, bounty: 500, size: vec2(70.0, 170.0), missiles: [Orb, Tear, Wail], phases: [
        &[&[Souls, Pattern::Slipper], &[Rain, Volley, Charge]],
        &[&[Souls, Charge, Brood(Kind::Flyer)], &[Curtain, Pattern::Slipper, Souls]],
        &[&[Rain, Pattern::Slipper, Charge], &[Souls, Curtain, Barrage]],
    ] },
    Figures { id: "madam", health: 2100, bounty: 1000, size: vec2(76.0, 170.0), missiles: ITS_OWN, phases: [
        &[&[Carve, Pattern::Slipper, Bounce], &[Spew, Volley, Barrage]],
        &[&[Curtain, Charge, Brood(Kind::Windup)], &[Carve, Bounce, Leap]],
        &[&[Leap, Carve, Leap, Carve], &[Charge, Curtain, Charge, Barrage]],
    ] },
    Figures { id: "jailer", health: 360, bounty: 60, size: vec2(64.0, 88.0), missiles: ITS_OWN, phases: [
        &[&[Spew, Charge]],
        &[&[Spew, Leap]],
        &[&[Rain, Bounce]],
    ] },
    Figures { id: "scullion", health: 480, bounty: 120, size: vec2(60.0, 92.0), missiles: ITS_OWN, phases: [
        &[&[Spew, Volley]],
        &[&[Rain, Barrage]],
        &[&[Curtain, Leap, Barrage]],
    ] },
    Figures { id: "sexton", health: 600, bounty: 200, size: vec2(52.0, 104.0), missiles: ITS_OWN, phases: [
        &[&[Rain, Spew, Chop]],
        &[&[Pattern::Slipper, Brood(Kind::Runner)]],
        &[&[Curtain, Spew, Pattern::Slipper, Leap]],
    ] },
    Figures { id: "nanny", health: 720, bounty: 300, size: vec2(64.0, 100.0), missiles: ITS_OWN, phases: [
        &[&[Charge, Rain, Bounce]],
        &[&[Volley, Charge, Brood(Kind::Doll)]],
        &[&[Rain, Charge, Spew, Charge]],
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

    /// What it lobs, rains and throws.
    pub fn missiles(self) -> [MissileKind; 3] {
        self.figures().missiles
    }
}
