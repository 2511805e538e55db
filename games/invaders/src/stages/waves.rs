//! Classic's ten designed waves, and the endless ones after them.

use kit::ticks;
use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::speed::per_second;

pub const DESIGNED_WAVES: u32 = DESIGNS.len() as u32;
/// Endless play goes round this many of the last formations.
const ENDLESS_FORMATIONS: u32 = 5;
/// Each endless wave is this much faster in every way, up to the cap.
const ENDLESS_HASTE: f32 = 0.03;
const MOST_HASTE: f32 = 1.3;

struct Design {
    /// Pixels a second, with the formation whole.
    march: f32,
    /// Seconds between volleys.
    volley: f32,
    /// Pixels a second.
    shot: f32,
    /// In [`Kind::from_letter`]'s letters. A ricochet enemy needs an empty lane, so it gets to fire
    /// only where it has no ally below.
    rows: &'static [&'static str],
}

#[rustfmt::skip]
const DESIGNS: [Design; 10] = [
    Design { march: 28.0, volley: 1.5, shot: 190.0, rows: &[
        ".s...s...s.",
        "mmm.mmm.mmm",
        "www.www.www",
        "www.www.www",
    ] },
    Design { march: 31.0, volley: 1.3, shot: 200.0, rows: &[
        "s...s.s...s",
        "mm.mm.mm.mm",
        "ww.ww.ww.ww",
        "Rw.wR.Rw.wR",
    ] },
    Design { march: 34.0, volley: 1.05, shot: 210.0, rows: &[
        "s.s.sss.s.s",
        "LLL.LLL.LLL",
        "wmw.wmw.wmw",
        "R.w.w.w.w.R",
    ] },
    Design { march: 36.0, volley: 1.0, shot: 220.0, rows: &[
        "sss.sss.sss",
        "MMM.MMM.MMM",
        "mLm.mLm.mLm",
        "Rww.www.wwR",
    ] },
    Design { march: 38.0, volley: 0.92, shot: 236.0, rows: &[
        "ss.sLsLs.ss",
        "MM.sMsMs.MM",
        "mm.mMLMm.mm",
        "Rw..mmm..wR",
        "....wRw....",
    ] },
    Design { march: 40.0, volley: 0.9, shot: 240.0, rows: &[
        "sLLs...sLLs",
        "ssss.L.ssss",
        "MMMM.s.MMMM",
        "mRmR.M.RmRm",
        ".ww..R..ww.",
    ] },
    Design { march: 42.0, volley: 0.85, shot: 252.0, rows: &[
        "L.sLs.sLs.L",
        "s.sss.sss.s",
        "s.MLM.MLM.s",
        "M.mMm.mMm.M",
        "R.wRw.wRw.R",
    ] },
    Design { march: 44.0, volley: 0.77, shot: 270.0, rows: &[
        "Ls.sL.Ls.sL",
        "ss.ss.ss.ss",
        "ML.LM.ML.LM",
        "mM.Mm.mM.Mm",
        "Rm.mR.Rm.mR",
    ] },
    Design { march: 46.0, volley: 0.75, shot: 277.0, rows: &[
        "sLsLs.sLsLs",
        "sssss.sssss",
        "MLMLM.MLMLM",
        "RMmMm.mMmMR",
        "..RmR.RmR..",
    ] },
    Design { march: 48.0, volley: 0.67, shot: 290.0, rows: &[
        "LsL.sLLs.LsL",
        "sss.ssss.sss",
        "MLM.LssL.MLM",
        "sMs.MMMM.sMs",
        "RmR.RmmR.RmR",
    ] },
];

/// A wave by its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave(u32);

impl Wave {
    pub fn numbered(number: u32) -> Self {
        Self(number.max(1))
    }

    pub const fn number(self) -> u32 {
        self.0
    }

    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The number of the designed wave whose formation, sky and music it has.
    pub const fn model(self) -> u32 {
        match self.0.checked_sub(DESIGNED_WAVES + 1) {
            None => self.0,
            Some(endless) => DESIGNED_WAVES - ENDLESS_FORMATIONS + 1 + endless % ENDLESS_FORMATIONS,
        }
    }

    pub fn rows(self) -> &'static [&'static str] {
        DESIGNS[self.model() as usize - 1].rows
    }

    /// Pixels a tick.
    pub fn march_speed(self) -> f32 {
        per_second(self.pace().march * self.haste())
    }

    /// Pixels a tick.
    pub fn shot_speed(self) -> f32 {
        per_second(self.pace().shot * self.haste())
    }

    pub fn volley_ticks(self) -> u32 {
        ticks(self.pace().volley / self.haste())
    }

    /// The kind that is first seen in this wave, after the first.
    pub fn newcomer(self) -> Option<Kind> {
        let is_new = |kind| (1..self.0.min(DESIGNED_WAVES + 1)).all(|earlier| !Self(earlier).has(kind));
        Kind::CLASSIC.into_iter().find(|&kind| self.0 > 1 && self.has(kind) && is_new(kind))
    }

    pub const fn music(self) -> &'static str {
        match self.model() {
            ..=4 => "battle-1",
            5..=8 => "battle-2",
            _ => "battle-3",
        }
    }

    pub const fn is_possible(self) -> bool {
        self.0 > 0
    }

    fn has(self, kind: Kind) -> bool {
        self.rows().iter().flat_map(|row| row.chars()).any(|letter| Kind::from_letter(letter) == Some(kind))
    }

    fn pace(self) -> &'static Design {
        &DESIGNS[self.0.min(DESIGNED_WAVES) as usize - 1]
    }

    fn haste(self) -> f32 {
        (1.0 + self.0.saturating_sub(DESIGNED_WAVES) as f32 * ENDLESS_HASTE).min(MOST_HASTE)
    }
}
