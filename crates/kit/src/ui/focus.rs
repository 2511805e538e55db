use glam::IVec2;

use super::context::Ui;
use super::target::Target;
use crate::gfx::Rect;

/// Which of a screen's places is in focus, for screens that draw their own: a shop, a map, a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub index: usize,
}

impl Focus {
    /// Follows the directions and the pointer among `places`, and gives the one confirmed or clicked.
    /// It sounds the moves; the caller sounds the choice (`ui-confirm` or `ui-deny`).
    pub fn update(&mut self, ui: &mut Ui, places: &[Rect]) -> Option<usize> {
        self.index = self.index.min(places.len().checked_sub(1)?);
        let before = self.index;
        let pointed = places.iter().position(|place| place.contains(ui.nav.pointer));
        match pointed {
            Some(index) if ui.nav.pointer_moved || ui.nav.click => self.index = index,
            _ if ui.nav.step != IVec2::ZERO => self.index = neighbour(places, before, ui.nav.step),
            _ => {}
        }
        if self.index != before {
            ui.cues.sound("ui-move");
        }
        for (index, place) in places.iter().enumerate() {
            ui.nav.targets.add(Target { is_focused: index == self.index, ..(*place).into() });
        }
        (ui.nav.confirm || ui.nav.click && pointed.is_some()).then_some(self.index)
    }
}

/// The nearest place in `direction`; with none there, the farthest in line the other way.
fn neighbour(places: &[Rect], from: usize, direction: IVec2) -> usize {
    /// Being off to one side counts for this many times its distance.
    const SIDEWAYS_COST: i32 = 3;
    let start = places[from];
    let measured = places.iter().enumerate().map(|(index, place)| {
        let offset = place.centre() - start.centre();
        let overlap = if direction.x == 0 { (start.w + place.w) / 2 } else { (start.h + place.h) / 2 };
        let aside = offset.perp_dot(direction).abs();
        (index, offset.dot(direction), aside, aside < overlap)
    });
    let cost = |&(_, ahead, aside, in_line): &(usize, i32, i32, bool)| {
        ahead + if in_line { aside / SIDEWAYS_COST } else { aside * SIDEWAYS_COST }
    };
    let next = measured.clone().filter(|(_, ahead, ..)| *ahead > 0).min_by_key(cost);
    let wrapped = || measured.filter(|(_, ahead, _, in_line)| *in_line && *ahead < 0).min_by_key(cost);
    next.or_else(wrapped).map_or(from, |(index, ..)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn focus_walks_a_grid_and_wraps_at_its_edges() {
        let grid: Vec<_> = (0..6).map(|cell| Rect::new(cell % 3 * 100, cell / 3 * 50, 90, 40)).collect();
        assert_eq!(neighbour(&grid, 0, IVec2::X), 1);
        assert_eq!(neighbour(&grid, 1, IVec2::Y), 4);
        assert_eq!(neighbour(&grid, 5, IVec2::X), 3);
        assert_eq!(neighbour(&grid, 1, IVec2::NEG_Y), 4);
    }
}
