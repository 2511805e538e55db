//! The story's levels, in order.

use serde::{Deserialize, Serialize};

use super::scenery::Scenery;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    #[default]
    Intro,
    Stone,
    Egypt,
    Fair,
    Sea,
    Japan,
    Industry,
    Samba,
    Jazz,
    Disco,
    Arcade,
    Future,
    Sloth,
}

impl Chapter {
    pub const ALL: [Self; 13] = {
        use Chapter::*;
        [Intro, Stone, Egypt, Fair, Sea, Japan, Industry, Samba, Jazz, Disco, Arcade, Future, Sloth]
    };

    pub fn id(self) -> &'static str {
        self.facts().0
    }

    /// The name of its music.
    pub fn piece(self) -> String {
        format!("level-{}", if self == Self::Japan { "edo" } else { self.id() })
    }

    /// Where it opens.
    pub fn scenery(self) -> Scenery {
        self.facts().1
    }

    /// The last is followed by itself.
    pub fn next(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    fn facts(self) -> (&'static str, Scenery) {
        match self {
            Self::Intro => ("intro", Scenery::Forest),
            Self::Stone => ("stone", Scenery::Jurassic),
            Self::Egypt => ("egypt", Scenery::Egypt),
            Self::Fair => ("fair", Scenery::Fair),
            Self::Sea => ("sea", Scenery::Sea),
            Self::Japan => ("japan", Scenery::Edo),
            Self::Industry => ("industry", Scenery::Factory),
            Self::Samba => ("samba", Scenery::Samba),
            Self::Jazz => ("jazz", Scenery::Jazz),
            Self::Disco => ("disco", Scenery::Disco),
            Self::Arcade => ("arcade", Scenery::Arcade),
            Self::Future => ("future", Scenery::Future),
            Self::Sloth => ("sloth", Scenery::Lair),
        }
    }
}
