//! Keeps the picture and the faults up with the map. In a stroke only the picture follows, and roughly.

use kit::edit::Editable;
use kit::map::{Document, Map};
use kit::{IVec2, Source, Ui, ticks};

use super::answer::Surroundings;
use super::faults::Faults;
use super::picture::Picture;
use crate::editor::Draft;

/// A map with more cells is read whole only once it has been left alone for a while.
const LARGE_CELLS: i32 = 20_000;
/// Then it is parsed, checked and shown at these times, which come after it is saved. They are further apart than
/// the ticks that one frame can make up, so no frame has two of them.
const STEP_TICKS: [u32; 3] = [ticks(0.55), ticks(0.67), ticks(0.79)];

pub(super) struct Upkeep {
    game: &'static dyn Editable,
    /// What the picture shows, with its revision.
    shown: Option<(u64, Document)>,
    /// The revision that was last read whole.
    checked: Option<u64>,
    changed_at: u32,
    reading: Option<Reading>,
    pub faults: Faults,
}

/// Of a revision that is not yet shown.
struct Reading {
    revision: u64,
    source: Source,
    map: Option<Map>,
    faults: Option<Faults>,
}

impl Reading {
    fn of(draft: &Draft, game: &dyn Editable) -> Self {
        let source = draft.document().source("map.tmx");
        let map = Map::as_drawn(&source, &game.legend()).ok();
        Self { revision: draft.revision(), source, map, faults: None }
    }

    fn find_faults(&mut self, game: &dyn Editable, around: &Surroundings) {
        self.faults.get_or_insert_with(|| Faults::of(&self.source, self.map.as_ref(), game, around));
    }
}

impl Upkeep {
    pub fn new(game: &'static dyn Editable) -> Self {
        Self { game, shown: None, checked: None, changed_at: 0, reading: None, faults: Faults::default() }
    }

    pub fn is_checked(&self, draft: &Draft) -> bool {
        self.checked == Some(draft.revision())
    }

    /// The first time, it gives the cell to begin at.
    pub fn follow(
        &mut self,
        draft: &mut Draft,
        picture: &mut Picture,
        around: &Surroundings,
        ui: &Ui,
    ) -> Option<IVec2> {
        let is_large = draft.document().size().element_product() > LARGE_CELLS;
        let is_new = self.shown.as_ref().is_none_or(|(revision, _)| *revision != draft.revision());
        if is_new || draft.is_in_stroke() {
            self.changed_at = ui.tick;
        }
        let [parses, checks, shows] = STEP_TICKS.map(|step| ui.tick.wrapping_sub(self.changed_at) >= step);
        let can_wait = draft.is_in_stroke() || is_large && !shows;
        if can_wait && (!is_new || self.sketch(draft, picture, around, ui)) {
            if parses && !self.is_checked(draft) {
                let mut reading = self.take_reading(draft);
                if checks {
                    reading.find_faults(self.game, around);
                }
                self.reading = Some(reading);
            }
            return None;
        }
        self.check(draft, picture, around, ui)
    }

    /// Reads the whole map now, unless it has been.
    pub fn check(
        &mut self,
        draft: &mut Draft,
        picture: &mut Picture,
        around: &Surroundings,
        ui: &Ui,
    ) -> Option<IVec2> {
        if self.is_checked(draft) {
            return None;
        }
        let mut reading = self.take_reading(draft);
        reading.find_faults(self.game, around);
        (self.faults, self.checked) = (reading.faults.unwrap_or_default(), Some(reading.revision));
        let is_first = self.shown.replace((draft.revision(), draft.document().clone())).is_none();
        let map = reading.map?;
        draft.painter.rooms = picture.show(&map, &draft.painter.palette, &around.view(ui));
        is_first.then(|| {
            draft.free_cell_near(picture.look_at_start(&map, &draft.painter.palette, &draft.painter.rooms))
        })
    }

    fn take_reading(&mut self, draft: &Draft) -> Reading {
        let begun = self.reading.take().filter(|reading| reading.revision == draft.revision());
        begun.unwrap_or_else(|| Reading::of(draft, self.game))
    }

    /// Says whether the picture could follow.
    fn sketch(&mut self, draft: &Draft, picture: &mut Picture, around: &Surroundings, ui: &Ui) -> bool {
        let (Some((revision, shown)), document) = (&mut self.shown, draft.document()) else { return false };
        if !document.changed_cells(shown).is_some_and(|cells| picture.easel.retouch(document, cells)) {
            let map =
                draft.is_in_stroke().then(|| Map::as_drawn(&document.source("map.tmx"), &self.game.legend()));
            let Some(Ok(map)) = map else { return false };
            picture.easel.show_roughly(&map, &around.view(ui));
        }
        (*revision, *shown) = (draft.revision(), document.clone());
        true
    }
}
