//! Coins, bags and gems, and what each is worth.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Money {
    Bronze,
    Silver,
    Gold,
    Bag,
    ThreeBags,
    FiveBags,
    GoldBar,
    Diamond,
}

impl Money {
    /// With each one's id and worth, in the order of the variants.
    pub const ALL: [(Self, &str, u32); 8] = [
        (Self::Bronze, "coin-bronze", 1),
        (Self::Silver, "coin-silver", 2),
        (Self::Gold, "coin-gold", 5),
        (Self::Bag, "bag", 10),
        (Self::ThreeBags, "bags-3", 25),
        (Self::FiveBags, "bags-5", 50),
        (Self::GoldBar, "gold-bar", 100),
        (Self::Diamond, "diamond", 100),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn worth(self) -> u32 {
        Self::ALL[self as usize].2
    }

    /// Pieces that add up to `sum`. No piece is over half of a large sum, so that it comes as a shower.
    pub(super) fn change(mut sum: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let largest = if sum > 5 { sum / 2 } else { sum };
            let (piece, _, worth) = Self::ALL.into_iter().rfind(|(.., worth)| *worth <= largest)?;
            sum -= worth;
            Some(piece)
        })
    }
}
