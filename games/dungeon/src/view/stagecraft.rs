//! One stage's sheets and dressing.

use kit::{Canvas, Sheet, Sprite};

use super::cast::Cast;
use super::dressing::Dressing;
use crate::rules::World;

/// What one stage is drawn from.
pub struct Stagecraft {
    pub common: Sheet,
    pub region: Sheet,
    /// The stage's own wall and furniture, and the area's rock and far layer in the stage's colours.
    pub(super) room: Sheet,
    /// Of all the stage's bosses.
    pub bosses: Sheet,
    pub(super) cast: Cast,
    pub dressing: Vec<Dressing>,
}

impl Stagecraft {
    pub fn prepare(&self, world: &World, canvas: &mut Canvas) {
        self.cast.prepare(world, canvas);
        [&self.room, &self.region].into_iter().for_each(|sheet| canvas.prepare(sheet));
    }

    /// The stage's own if it has one, or else the area's.
    pub fn scenery(&self, name: &str) -> &Sprite {
        self.room.get(name).unwrap_or_else(|| self.region.sprite(name))
    }
}
