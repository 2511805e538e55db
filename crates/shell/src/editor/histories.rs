//! The stages that were open earlier, so that undo still works when one is opened again.

use std::cell::RefCell;
use std::rc::Rc;

use super::library::Library;
use super::open_stage::OpenStage;

/// Of every game. It lasts as long as the program, and its clones share it.
#[derive(Clone, Default)]
pub(crate) struct Histories(Rc<RefCell<Vec<(&'static str, OpenStage)>>>);

impl Histories {
    pub fn keep(&self, stage: OpenStage, library: &Library) {
        self.0.borrow_mut().push((library.folder, stage));
    }

    /// `None` if its file has changed since.
    pub fn take(&self, name: &str, library: &Library) -> Option<OpenStage> {
        let mut all = self.0.borrow_mut();
        let place = all.iter().position(|(folder, stage)| *folder == library.folder && stage.name == name)?;
        Some(all.swap_remove(place).1).filter(|stage| stage.is_current(library))
    }
}
