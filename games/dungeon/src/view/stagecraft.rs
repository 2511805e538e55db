//! One stage's sheets and dressing.

use kit::{Canvas, Sheet, Sprite};

use super::dressing::Dressing;

/// What one stage is drawn from.
pub struct Stagecraft {
    pub common: Sheet,
    pub region: Sheet,
    /// The stage's own wall and furniture, and the area's rock and far layer in the stage's colours.
    pub(super) room: Sheet,
    /// Of all the stage's bosses.
    pub bosses: Sheet,
    pub dressing: Vec<Dressing>,
}

impl Stagecraft {
    pub fn prepare(&self, canvas: &mut Canvas) {
        let sheets = [&self.common, &self.room, &self.region, &self.bosses];
        sheets.into_iter().for_each(|sheet| canvas.prepare(sheet));
    }

    /// The stage's own if it has one, or else the area's.
    pub fn scenery(&self, name: &str) -> &Sprite {
        self.room.get(name).unwrap_or_else(|| self.region.sprite(name))
    }
}
