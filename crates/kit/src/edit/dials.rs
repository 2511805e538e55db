//! What can be set about a piece that is on a map: an object's angle or name, or what a tile's layer does with it.

use glam::{BVec2, Vec2};

use super::palette::{Dial, Palette, Setting};
use super::placing::{Found, Place};
use crate::map::{Document, Marker};

/// Of one step.
const SHIFT_PIXELS: f32 = 2.0;
const TURN_DEGREES: f32 = 5.0;

impl Dial {
    pub fn id(self) -> &'static str {
        match self {
            Self::Property(Setting { name, .. }) | Self::Heading(name, _) => name,
            Self::Name(_) => "name",
            Self::Shift(axis) => ["x", "y"][axis],
            Self::Rotation => "rotation",
        }
    }

    fn value_of(self, marker: &Marker) -> String {
        match self {
            Self::Property(Setting { name, usual, .. }) | Self::Heading(name, usual) => {
                marker.property(name).unwrap_or(usual).to_lowercase()
            }
            Self::Name(_) => marker.name().to_lowercase(),
            Self::Shift(axis) => marker.centre()[axis].round().to_string(),
            Self::Rotation => marker.degrees().round().to_string(),
        }
    }

    fn turn(self, marker: &mut Marker, way: i32) {
        let now = self.value_of(marker);
        match self {
            Self::Property(setting) => marker.set_property(setting.name, setting.after(&now, way)),
            Self::Heading(name, _) => {
                set_heading(marker, name, now.parse().unwrap_or(0.0) + way as f32 * TURN_DEGREES)
            }
            Self::Name(values) => marker.set_name(Setting { name: "", values, usual: "" }.after(&now, way)),
            Self::Shift(axis) => marker.shift(Vec2::AXES[axis] * way as f32 * SHIFT_PIXELS),
            Self::Rotation => marker.rotate(way as f32 * TURN_DEGREES),
        }
    }

    /// Follows a flip of its object.
    pub(super) fn flip(self, marker: &mut Marker, axes: BVec2) {
        match (self, self.value_of(marker).as_str()) {
            (Self::Heading(name, _), now)
                if axes.any()
                    && let Ok(degrees) = now.parse::<f32>() =>
            {
                let degrees = if axes.x { -degrees } else { degrees };
                set_heading(marker, name, if axes.y { 180.0 - degrees } else { degrees });
            }
            (Self::Property(setting), "left") if axes.x => marker.set_property(setting.name, "right"),
            (Self::Property(setting), "right") if axes.x => marker.set_property(setting.name, "left"),
            _ => {}
        }
    }
}

fn set_heading(marker: &mut Marker, name: &str, degrees: f32) {
    marker.set_property(name, &(degrees.round() as i32).rem_euclid(360).to_string());
}

impl Setting {
    /// The value that comes `way` places after `now`.
    pub fn after(self, now: &str, way: i32) -> &'static str {
        let values: Vec<_> = self.values.split('|').collect();
        let number = |value: &str| value.parse::<f32>().ok();
        // A number from Tiled may lie between two of ours.
        let below = values.iter().filter(|value| number(value) < number(now)).count() as i32;
        let place = values.iter().position(|value| *value == now);
        let place = place.map_or(below - i32::from(way > 0), |place| place as i32);
        values[(place + way).rem_euclid(values.len() as i32) as usize]
    }
}

impl Palette {
    pub fn reading(&self, document: &Document, found: Found, dial: Dial) -> String {
        match (found.place, dial) {
            (Place::Marker(index), _) => dial.value_of(&document.markers[index]),
            (Place::Layer(layer), Dial::Property(setting)) => {
                document.layer_property(layer, setting.name).unwrap_or(setting.usual).to_lowercase()
            }
            _ => String::new(),
        }
    }

    /// Turns the dial of each piece by a step. Tiles all get the first one's next value, on layers of their own.
    pub fn turn(&self, document: &mut Document, pieces: &[Found], dial: Dial, way: i32) {
        let Some(now) = pieces.first().map(|first| self.reading(document, *first, dial)) else { return };
        for found in pieces {
            if let Place::Marker(index) = found.place {
                dial.turn(&mut std::rc::Rc::make_mut(&mut document.markers)[index], way);
            }
        }
        let Dial::Property(setting) = dial else { return };
        let value = Some(setting.after(&now, way)).filter(|value| *value != setting.usual);
        // A new layer moves those after it.
        for layer in (0..document.layers.len()).rev() {
            let inside = pieces.iter().filter(|found| found.place == Place::Layer(layer));
            let cells: Vec<_> = inside.map(|found| found.area.corner()).collect();
            if !cells.is_empty() {
                let layer = document.set_apart(layer, &cells);
                document.set_layer_property(layer, setting.name, value.unwrap_or_default());
            }
        }
    }
}
