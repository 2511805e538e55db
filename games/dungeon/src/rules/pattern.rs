//! The bosses' attacks, of which no two bosses share one. `play::attacks` has what each does.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    // The Jailer.
    /// Sends his ball out along the floor, and hauls it back.
    Flail,
    /// Swings it over his head, and down on where Duckgore stood.
    Whirl,
    /// Drops bars to either side of him, and then a brick between them.
    Cage,
    /// Runs blind. The wall dazes him, unless he has met Duckgore first.
    Charge,

    // Uncle Glutton.
    /// Lobs bile, which stays as puddles.
    Spew,
    /// Comes down where he stood, and shakes the floor both ways.
    Leap,
    /// Brings rocks down from the roof.
    Quake,
    /// Rolls bones, each faster than the last.
    Gristle,
    /// Drags in Duckgore and a keg. It dazes him if a shot has lit it.
    Inhale,

    // The Scullion.
    /// Throws low, high and low: jump, stand, jump.
    Volley,
    /// Blows bubbles that follow him until they are shot.
    Suds,
    /// Slides after him, and is slow to turn.
    Skate,
    /// Tosses cups, whose shards skid both ways.
    Crockery,
    /// Carries plates on his head. Shooting them all off dazes him.
    Totter,

    // The Chef.
    /// Lights bombs under his feet, so that he must keep moving.
    Flambe,
    /// A rain of cleavers that marches to the far wall.
    Curtain,
    /// Lights every other burner of the floor, and then the rest.
    Burners,
    /// Somersaults over him, spilling soup.
    Vault,
    /// Throws one way without looking round. A shot in the back dazes him.
    Barrage,

    // The Sexton.
    /// A row of gravestones comes up, one after another.
    Graves,
    /// Digs his way under him, and bursts out.
    Burrow,
    /// Goes out overhead, and comes back low from behind.
    Spade,
    /// Raises the dead. Killing them all in time dazes him.
    Raise,

    // Mother.
    /// A fan of souls, aimed at him.
    Souls,
    /// Skims the floor, and turns back after him each time that it misses.
    Slipper,
    /// A drizzle that follows him.
    Tears,
    /// Fades, comes back behind him, and wails.
    Haunt,
    /// Sends a great soul, which dazes her if it is shot back.
    Rally,

    // Nanny.
    /// Throws balls that hop, to be passed under.
    Bounce,
    /// Bumps across the room in her pram.
    Pram,
    /// A wheel of toys that drifts after him.
    Mobile,
    /// Turns her back and counts. Reaching her, without her seeing him move, dazes her.
    Statues,

    // Madam.
    /// Hangs a ring of knives over him, which close on where he stood.
    Carve,
    /// Three steps towards him, and a turn that throws knives both ways.
    Waltz,
    /// Knives from both walls, low and high.
    Cutlery,
    /// Lights candles round the room. Shooting them all out dazes her.
    Candles,
    /// Her knives from above and from the walls at once. Coming through unhurt dazes her.
    Banquet,
}

impl Pattern {
    /// How often he must do what it asks to earn an opening, by phase. `None` if it offers none.
    pub fn asks(self) -> Option<[u8; 3]> {
        match self {
            Self::Charge | Self::Barrage => Some([1, 2, 2]),
            Self::Inhale => Some([1, 1, 2]),
            Self::Totter => Some([3, 4, 5]),
            Self::Rally => Some([1, 2, 3]),
            Self::Candles => Some([2, 4, 4]),
            Self::Raise | Self::Statues | Self::Banquet => Some([1; 3]),
            _ => None,
        }
    }
}

/// Attacks in a row. The last offers an opening.
pub type Round = &'static [Pattern];
