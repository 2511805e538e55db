//! The places of a screen that answer a click, so that a page can offer them again at a finger's size.

use std::cell::RefCell;
use std::rc::Rc;

use glam::IVec2;

use crate::gfx::Rect;

/// It is named by the words that are drawn on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub area: Rect,
    /// Where a click steps its value back, and where on.
    pub steps: Option<[IVec2; 2]>,
    /// What it shows without words, such as a slider's level.
    pub unwritten: Option<String>,
    pub is_focused: bool,
    pub is_enabled: bool,
}

impl From<Rect> for Target {
    fn from(area: Rect) -> Self {
        Self { area, steps: None, unwritten: None, is_focused: false, is_enabled: true }
    }
}

/// Those of one tick. Clones share them, since a screen may give a part of itself a changed [`Nav`](super::Nav).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Targets(Rc<RefCell<Vec<Target>>>);

impl Targets {
    /// The first to be added with an area stands.
    pub fn add(&self, target: impl Into<Target>) {
        let (target, mut all) = (target.into(), self.0.borrow_mut());
        if all.iter().all(|known| known.area != target.area) {
            all.push(target);
        }
    }

    pub fn take(&self) -> Vec<Target> {
        self.0.take()
    }
}
