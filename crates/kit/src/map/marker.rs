//! An object of a map that is being edited.

use glam::{BVec2, Vec2, vec2};

use super::node::{Node, rounded};
use super::plain::points_text;

#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// In lower case; empty if only its template says.
    pub kind: String,
    pub(super) node: Node,
    /// Which of the map's object layers holds it, in the file's order.
    pub(super) group: usize,
    /// Of that layer and the groups around it, in pixels.
    pub(super) offset: Vec2,
}

impl Marker {
    /// The least and the most corner of the box around it, in the map's pixels.
    pub fn corners(&self) -> [Vec2; 2] {
        let size = vec2(self.node.length("width"), self.node.length("height"));
        // A tile is held by its bottom left.
        let top = if self.node.get("gid").is_some() { -size.y } else { 0.0 };
        let boxed = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| corner * size + Vec2::Y * top);
        let turn = Vec2::from_angle(self.node.length("rotation").to_radians());
        let points = self.points().unwrap_or_else(|| boxed.to_vec());
        let placed = points.iter().map(|point| self.position() + self.offset + turn.rotate(*point));
        placed.fold([Vec2::MAX, Vec2::MIN], |[least, most], point| [least.min(point), most.max(point)])
    }

    pub fn centre(&self) -> Vec2 {
        let [least, most] = self.corners();
        least.midpoint(most)
    }

    pub fn shift(&mut self, by: Vec2) {
        let to = self.position() + by;
        for (name, moved, length) in [("x", by.x, to.x), ("y", by.y, to.y)] {
            if moved != 0.0 {
                self.node.set(name, rounded(length));
            }
        }
    }

    /// Mirrors a line's points, and leaves it where it is.
    pub fn flip(&mut self, axes: BVec2) {
        let (Some(points), centre) = (self.points().filter(|_| axes.any()), self.centre()) else { return };
        let text = points_text(points.into_iter().map(|point| Vec2::select(axes, -point, point)));
        self.node
            .nodes_mut()
            .filter(|shape| shape.get("points").is_some())
            .for_each(|shape| shape.set("points", &text));
        self.shift(centre - self.centre());
    }

    pub fn set_kind(&mut self, kind: &str) {
        let attribute = if self.node.get("class").is_some() { "class" } else { "type" };
        self.node.set(attribute, kind);
        kind.clone_into(&mut self.kind);
    }

    fn position(&self) -> Vec2 {
        vec2(self.node.length("x"), self.node.length("y"))
    }

    fn points(&self) -> Option<Vec<Vec2>> {
        let listed = self.node.nodes().find_map(|shape| shape.get("points"))?;
        let numbers: Vec<f32> = listed.split([',', ' ']).filter_map(|number| number.parse().ok()).collect();
        let points: Vec<_> = numbers.as_chunks().0.iter().copied().map(Vec2::from_array).collect();
        Some(points).filter(|points| !points.is_empty())
    }
}
