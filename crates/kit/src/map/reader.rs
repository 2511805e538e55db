//! The walk through a map's groups, layers and objects.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use glam::{IVec2, Vec2, ivec2};

use super::beside::{Beside, MOST_MIB_BESIDE, Unread, split_path};
use super::contents::Map;
use super::draft::Draft;
use super::layer::Layer;
use super::legend::Legend;
use super::limits::{MOST_OBJECTS, check_size};
use super::object::{Shape, Sketch};
use super::properties::Properties;
use super::remarks::{Remarks, Topic};
use super::tileset::Recogniser;
use super::xml::Element;
use crate::request::Refusal;
use crate::source::Source;

pub(super) struct Reader<'a> {
    draft: Draft,
    objects_read: usize,
    legend: &'a Legend<'a>,
    recogniser: Recogniser<'a>,
    beside: Beside<'a>,
    /// Each with the length of its file, by its path.
    templates: BTreeMap<String, (Sketch, usize)>,
}

impl<'a> Reader<'a> {
    pub fn read(
        root: Element,
        source: &'a Source,
        legend: &'a Legend,
        applies_offsets: bool,
    ) -> Result<Map, Refusal> {
        let is_infinite = root.flag("infinite") == Some(true);
        let size = ivec2(root.number("width", 0)?, root.number("height", 0)?);
        let side = |name: &str| root.number(name, NonZeroU16::MIN).map(|side| i32::from(side.get()));
        let map = Map {
            size: if is_infinite { size } else { check_size(root, size)? },
            tile_size: ivec2(side("tilewidth")?, side("tileheight")?),
            origin: IVec2::ZERO,
            properties: Properties::of(root),
            layers: Vec::new(),
            objects: Vec::new(),
            remarks: Remarks::default(),
            has_offsets: false,
        };
        let (recogniser, mut beside) = (Recogniser::new(root, legend)?, Beside::new(source));
        let tilesets = recogniser.tilesets(root, "", &mut beside)?;
        let mut reader = Self {
            draft: Draft { map, tilesets, is_infinite, applies_offsets, tiles_read: 0 },
            objects_read: 0,
            legend,
            recogniser,
            beside,
            templates: BTreeMap::new(),
        };
        reader.add_layers(root, Vec2::ZERO)?;
        let mut map = reader.draft.map;
        if reader.draft.tilesets.are_all_unknown() && map.remarks.has(Topic::OtherTileset) {
            return Err(Refusal::file("map-no-tileset").with("game", legend.game));
        }
        if is_infinite {
            map.find_bounds(legend.bounds);
            check_size(root, map.size)?;
        }
        map.crop();
        Ok(map)
    }

    fn add_layers(&mut self, group: Element, offset: Vec2) -> Result<(), Refusal> {
        for child in group.children() {
            let offset = offset + child.lengths("offsetx", "offsety")?;
            if child.is("group") {
                self.add_layers(child, offset)?;
            } else if child.is("layer") {
                let layer = Layer::read(child, offset, &mut self.draft)?;
                self.draft.map.layers.push(layer);
            } else if child.is("objectgroup") {
                for object in child.children().filter(|object| object.is("object")) {
                    self.add_object(object, offset)?;
                }
            } else {
                continue;
            }
            if child.flag("visible") == Some(false) {
                self.draft.map.remarks.add(Topic::HiddenLayer, &child.label());
            }
        }
        Ok(())
    }

    fn add_object(&mut self, element: Element, offset: Vec2) -> Result<(), Refusal> {
        self.objects_read += 1;
        if self.objects_read > MOST_OBJECTS {
            return Err(element.refuse("map-too-many-objects").with("limit", MOST_OBJECTS));
        }
        let sketch = self.template_of(element)?.overridden_by(element, &self.draft.tilesets)?;
        if sketch.is_text {
            return Ok(());
        }
        let label = if sketch.name.is_empty() { element.label() } else { sketch.name.clone() };
        self.draft.map.has_offsets |= sketch.tile.is_some();
        let is_hidden = sketch.is_hidden;
        let other_tileset = sketch.tile.as_ref().map(|tile| &tile.tileset).filter(|tileset| tileset.is_other);
        let other_tileset = other_tileset.map(|tileset| tileset.label.clone());
        let mut object =
            sketch.place(offset + element.lengths("x", "y")?, element.line(), self.draft.applies_offsets);
        if object.kind.is_empty() && matches!(&object.shape, Shape::Polyline(points) if points.len() == 2) {
            object.kind = self.legend.untyped_line.unwrap_or_default().to_owned();
        }
        let remarks = &mut self.draft.map.remarks;
        if let Some(tileset) = other_tileset.filter(|_| !self.recogniser.knows(&object.kind)) {
            remarks.add(Topic::OtherTileset, &tileset);
        } else if object.kind.is_empty() {
            remarks.add(Topic::UntypedObject, &label);
        } else {
            if is_hidden {
                remarks.add(Topic::HiddenObject, &label);
            }
            self.draft.map.objects.push(object);
        }
        Ok(())
    }

    /// Blank for an object that has none.
    fn template_of(&mut self, object: Element) -> Result<Sketch, Refusal> {
        let Some(path) = object.attribute("template").filter(|path| !path.is_empty()) else {
            return Ok(Sketch::default());
        };
        let (folder, file) = split_path(path);
        let refuse = |unread: Unread| match unread {
            Unread::Missing => object.refuse("map-template-missing").with("file", path),
            Unread::Damaged => object.refuse("map-template-damaged").with("file", file),
            Unread::TooMuch => object.refuse("map-too-much-beside").with("limit", MOST_MIB_BESIDE),
        };
        if !self.templates.contains_key(path) {
            let template = self.beside.read(path, |root, beside| {
                let tilesets = self.recogniser.tilesets(root, folder, beside).ok()?;
                Sketch::default().overridden_by(root.child("object")?, &tilesets).ok()
            });
            self.templates.insert(path.to_owned(), template.map_err(refuse)?);
        }
        let (sketch, length) = &self.templates[path];
        self.beside.spend(*length).map_err(refuse)?;
        Ok(sketch.clone())
    }
}
