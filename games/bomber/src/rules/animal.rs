//! Who a player can be. They differ only in looks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animal {
    #[default]
    Capi,
    Tuca,
    Onca,
    Guara,
    Jaca,
    Boto,
    Mico,
    Coru,
    Arara,
    Anta,
    Quati,
    Pregui,
}

impl Animal {
    /// One for each seat, and then those that medals unlock.
    pub const ALL: [Self; 12] = [
        Self::Capi,
        Self::Tuca,
        Self::Onca,
        Self::Guara,
        Self::Jaca,
        Self::Boto,
        Self::Mico,
        Self::Coru,
        Self::Arara,
        Self::Anta,
        Self::Quati,
        Self::Pregui,
    ];

    pub const fn id(self) -> &'static str {
        ["capi", "tuca", "onca", "guara", "jaca", "boto", "mico", "coru", "arara", "anta", "quati", "pregui"]
            [self as usize]
    }

    /// The same in every language.
    pub const fn name(self) -> &'static str {
        ["CAPI", "TUCA", "ONÇA", "GUARÁ", "JACA", "BOTO", "MICO", "CORU", "ARARA", "ANTA", "QUATI", "PREGUI"]
            [self as usize]
    }
}
