//! What a level is made of. Places are in pixels: x from the start, and heights up from the floor.

use serde::{Deserialize, Serialize};

use super::grade::Grade;
use super::scenery::Scenery;
use crate::controls::Move;

/// One move of the route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Press {
    pub action: Move,
    /// Of its mark.
    pub x: f32,
    /// Where a slide is let go, or where a jump would land on level ground.
    pub end_x: f32,
    pub tick: u32,
    pub held_ticks: u32,
    /// Whether a drum at its mark throws the jump higher.
    pub has_drum: bool,
    pub visibility: Visibility,
}

/// How much of a move can be seen before it is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Visibility {
    #[default]
    Plain,
    /// Eyes in the dark say when it is due, and it appears at the last moment.
    Sudden,
    /// There are only the eyes. It does no harm, and nor does the next.
    Dark,
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Minion {
    pub kind: MinionKind,
    pub x: f32,
    /// The height of the platform that it guards.
    pub ground: f32,
    /// How near Will's middle may come to its own. A phantom has none.
    pub hurt_pixels: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MinionKind {
    /// Invincible: jump over it.
    Spiky,
    /// Invincible: slide under it.
    Flyer,
    /// Punch it.
    Sleepy,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub x: f32,
    pub y: f32,
    /// The second of the music at which it sounds.
    pub at: f64,
    pub pitch: u8,
    /// The moment that earns it, if that is graded at least `needs`.
    pub earned_by: Moment,
    pub needs: Grade,
}

/// What is judged: the start of a move, or the end of a slide. Each holds an index into the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Start(usize),
    End(usize),
}

/// From `x` to the next stretch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub x: f32,
    pub scenery: Scenery,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The first stretch of every level, which asks for nothing.
    LeadIn,
    Run,
    /// A run that opens with a portal to another place.
    Arrival,
    /// Another plays, and Will listens. It holds the phase of the duel, from 1.
    Call(u8),
    /// As long as the call before it.
    Answer(u8),
    /// The lights are out.
    Blackout,
    /// Sloth is found, and flees.
    Chase,
    /// Sloth falls, if his meter is drained.
    Finale,
}

impl Press {
    /// A tap, on plain ground.
    pub fn new(action: Move, x: f32, tick: u32) -> Self {
        Self { action, x, end_x: x, tick, held_ticks: 1, has_drum: false, visibility: Visibility::Plain }
    }

    pub fn end_tick(&self) -> u32 {
        self.tick.saturating_add(self.held_ticks)
    }

    pub fn is_held_at(&self, tick: u32) -> bool {
        (self.tick..self.end_tick()).contains(&tick)
    }
}

impl Minion {
    pub fn is_phantom(&self) -> bool {
        self.hurt_pixels == 0.0
    }
}

impl Moment {
    pub fn index(self) -> usize {
        let (Self::Start(index) | Self::End(index)) = self;
        index
    }
}
