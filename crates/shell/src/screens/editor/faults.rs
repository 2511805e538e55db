//! All that is wrong with the map. Each fault is marked at its place, and one at a time is told.
//! A doubt is marked as a fault is, but does not keep the stage from being played or shared.

use kit::edit::Editable;
use kit::map::Map;
use kit::{IVec2, Refusal, Source, Ui, Vec2};

use super::answer::Surroundings;
use super::camera::Camera;
use super::marks;
use super::status::{self, Look};
use crate::screens::online::look::{PINK, THEME};

/// More would hide the map.
const MOST_DOUBTS: usize = 100;

#[derive(Default)]
pub(super) struct Faults {
    /// Each one's words, and its cell if it has one. The doubts come last.
    all: Vec<(String, Option<IVec2>)>,
    first_doubt: usize,
    told: usize,
    /// Whether the player has asked for the one that is told.
    pub is_asked: bool,
    /// The tick at which they last kept the stage from being played.
    refused_at: Option<u32>,
}

impl Faults {
    pub fn of(source: &Source, map: Option<&Map>, game: &dyn Editable, around: &Surroundings) -> Self {
        let on_line = |fault: &Refusal| {
            let object = map?.objects.iter().find(|object| Some(object.line) == fault.line)?;
            Some(map?.cell_at(object.centre))
        };
        let faults = around.game.describe(source).err().into_iter().flat_map(Refusal::each);
        let placed = |fault: Refusal| (around.tell(&fault), fault.cell.or_else(|| on_line(&fault)));
        let mut all: Vec<_> = faults.map(placed).collect();
        let first_doubt = all.len();
        all.extend(map.into_iter().flat_map(|map| game.doubts(map)).take(MOST_DOUBTS).map(placed));
        Self { all, first_doubt, ..Self::default() }
    }

    pub fn allow_play(&self) -> bool {
        self.first_doubt == 0
    }

    pub fn has_doubts(&self) -> bool {
        self.first_doubt < self.all.len()
    }

    /// Makes the one that is told a fault that keeps the stage from being played.
    pub fn refuse(&mut self, tick: u32) {
        self.refused_at = Some(tick);
        if self.told >= self.first_doubt {
            self.told = 0;
        }
    }

    /// Of the one that is told.
    pub fn cell(&self) -> Option<IVec2> {
        self.all.get(self.told)?.1
    }

    pub fn tell_next(&mut self) {
        self.told = (self.told + 1) % self.all.len().max(1);
        self.is_asked = true;
    }

    pub fn tell_of(&mut self, cell: IVec2) {
        let found = self.all.iter().position(|(_, place)| *place == Some(cell));
        (self.told, self.is_asked) = (found.unwrap_or(self.told), found.is_some());
    }

    /// A doubt gives way to news of a proof or a tryout, unless it is asked for.
    pub fn words(&self, has_news: bool, ui: &Ui) -> Option<(String, Look)> {
        let (words, _) =
            self.all.get(self.told).filter(|_| !self.allow_play() || self.is_asked || !has_news)?;
        let words = if self.allow_play() {
            ui.tr_with("editor-doubt", &[("doubt", words.into())])
        } else {
            words.clone()
        };
        let words = match self.all.len() {
            1 => words,
            count => format!("{}/{count}  {words}", self.told + 1),
        };
        Some((words, self.look_of(self.told)))
    }

    fn look_of(&self, index: usize) -> Look {
        if index < self.first_doubt { ("warning", PINK) } else { ("doubt", THEME.accent) }
    }

    pub fn draw_marks(&self, camera: Camera, ui: &mut Ui) {
        let middle = |cell: IVec2| (cell.as_vec2() + Vec2::splat(0.5)) * camera.tile;
        for (index, (_, cell)) in self.all.iter().enumerate() {
            let (icon, color) = self.look_of(index);
            let color = color.alpha(if index == self.told { 1.0 } else { 0.6 });
            cell.iter().for_each(|cell| marks::draw_pin(middle(*cell), (icon, color), camera, ui));
        }
    }

    pub fn draw_refusal(&self, ui: &mut Ui) {
        if let Some((tick, (words, _))) = self.refused_at.zip(self.all.get(self.told)) {
            status::draw_refusal(words, ui.tick.wrapping_sub(tick), ui);
        }
    }
}
