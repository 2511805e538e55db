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
        self.outline()
            .into_iter()
            .fold([Vec2::MAX, Vec2::MIN], |[least, most], point| [least.min(point), most.max(point)])
    }

    /// Whether its line passes within `reach` pixels of a point.
    pub fn passes(&self, point: Vec2, reach: f32) -> bool {
        self.outline().windows(2).any(|ends| {
            let (from, way) = (point - ends[0], ends[1] - ends[0]);
            let share = (from.dot(way) / way.length_squared().max(1.0)).clamp(0.0, 1.0);
            from.distance(way * share) <= reach
        })
    }

    pub fn name(&self) -> &str {
        self.node.get("name").unwrap_or_default()
    }

    pub fn set_name(&mut self, name: &str) {
        if name.is_empty() { self.node.unset("name") } else { self.node.set("name", name) }
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        self.node.property(name)
    }

    pub fn set_property(&mut self, name: &str, value: &str) {
        self.node.set_property(name, value);
    }

    pub fn degrees(&self) -> f32 {
        self.node.length("rotation")
    }

    /// Clockwise, and it stays where it is.
    pub fn rotate(&mut self, degrees: f32) {
        let (centre, degrees) = (self.centre(), (self.degrees() + degrees).rem_euclid(360.0));
        if degrees == 0.0 {
            self.node.unset("rotation")
        } else {
            self.node.set("rotation", rounded(degrees))
        }
        self.shift(centre - self.centre());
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
        if axes.x != axes.y {
            self.rotate(-2.0 * self.degrees());
        }
        self.shift(centre - self.centre());
    }

    pub fn set_kind(&mut self, kind: &str) {
        let attribute = if self.node.get("class").is_some() { "class" } else { "type" };
        self.node.set(attribute, kind);
        kind.clone_into(&mut self.kind);
    }

    /// Its points, or else its box's corners, in the map's pixels.
    fn outline(&self) -> Vec<Vec2> {
        let size = vec2(self.node.length("width"), self.node.length("height"));
        // A tile is held by its bottom left.
        let top = if self.node.get("gid").is_some() { -size.y } else { 0.0 };
        let boxed = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * size + Vec2::Y * top);
        let turn = Vec2::from_angle(self.degrees().to_radians());
        let points = self.points().unwrap_or_else(|| boxed.to_vec());
        points.iter().map(|point| self.position() + self.offset + turn.rotate(*point)).collect()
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
