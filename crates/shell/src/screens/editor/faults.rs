//! All that is wrong with the map. Each fault is marked at its place, and one at a time is told.

use kit::map::Map;
use kit::{IVec2, Refusal, Source, Ui, Vec2};

use super::answer::Surroundings;
use super::camera::Camera;
use super::{marks, status};
use crate::screens::online::look::PINK;

#[derive(Default)]
pub(super) struct Faults {
    /// Each one's words, and its cell if it has one.
    all: Vec<(String, Option<IVec2>)>,
    told: usize,
    /// The tick at which they last kept the stage from being played.
    pub refused_at: Option<u32>,
}

impl Faults {
    pub fn of(source: &Source, map: Option<&Map>, around: &Surroundings) -> Self {
        let on_line = |fault: &Refusal| {
            let object = map?.objects.iter().find(|object| Some(object.line) == fault.line)?;
            Some(map?.cell_at(object.centre))
        };
        let faults = around.game.describe(source).err().into_iter().flat_map(Refusal::each);
        let all = faults.map(|fault| (around.tell(&fault), fault.cell.or_else(|| on_line(&fault)))).collect();
        Self { all, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Of the one that is told.
    pub fn cell(&self) -> Option<IVec2> {
        self.all.get(self.told)?.1
    }

    pub fn tell_next(&mut self) {
        self.told = (self.told + 1) % self.all.len().max(1);
    }

    pub fn tell_of(&mut self, cell: IVec2) {
        self.told = self.all.iter().position(|(_, place)| *place == Some(cell)).unwrap_or(self.told);
    }

    pub fn words(&self) -> Option<String> {
        let (words, _) = self.all.get(self.told)?;
        Some(if self.all.len() == 1 {
            words.clone()
        } else {
            format!("{}/{}  {words}", self.told + 1, self.all.len())
        })
    }

    pub fn draw_marks(&self, camera: Camera, ui: &mut Ui) {
        let middle = |cell: IVec2| (cell.as_vec2() + Vec2::splat(0.5)) * camera.tile;
        for (index, (_, cell)) in self.all.iter().enumerate() {
            let color = if index == self.told { PINK } else { PINK.alpha(0.6) };
            cell.iter().for_each(|cell| marks::draw_pin(middle(*cell), ("warning", color), camera, ui));
        }
    }

    pub fn draw_refusal(&self, ui: &mut Ui) {
        if let Some((tick, (words, _))) = self.refused_at.zip(self.all.get(self.told)) {
            status::draw_refusal(words, ui.tick.wrapping_sub(tick), ui);
        }
    }
}
