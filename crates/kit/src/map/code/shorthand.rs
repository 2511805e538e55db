//! What a game's codes need not spell out, and the short outline that it allows.

use glam::{IVec2, ivec2};

use super::coder::Coder;
use crate::map::node::Node;
use crate::map::plain::{self, layer_node};
use crate::map::properties::Properties;
use crate::map::xml::Xml;

const TITLE: &str = "title";
const OWNER: &str = "game";
const SHORT_SIDES: usize = 64;
const LONG_SIDES: usize = 8193;
const TEXT_LENGTHS: usize = 64;
const PLAIN_LETTERS: &[u8] = b" abcdefghijklmnopqrstuvwxyz";
const MOST_LISTED: usize = 8;

/// It is part of the format of the game's codes. Once they are released, nothing in it may change.
#[derive(Clone, Copy, Debug)]
pub struct Shorthand {
    /// Tells its codes from other games'. Under 128.
    pub mark: u8,
    pub game: &'static str,
    /// In pixels.
    pub tile_size: IVec2,
    /// Properties of the map, each with its usual values, which have `|` between them.
    pub properties: &'static [(&'static str, &'static str)],
    pub layers: &'static [&'static str],
    /// For each of the tileset's tiles, its usual place among the layers as a digit, or `-` if it is rare.
    pub homes: &'static str,
    /// What its maps' XML often has.
    pub words: &'static str,
}

/// All that a map is besides its tiles, if it has only the usual layers and no objects.
#[derive(Default)]
pub(super) struct Summary {
    size: IVec2,
    properties: Properties,
    /// By their places in the shorthand.
    layers: Vec<usize>,
}

impl Summary {
    /// Of as much of the outline as a summary can hold.
    pub fn of(outline: &str, shorthand: &Shorthand) -> Option<Self> {
        let xml = Xml::parse(outline).ok()?;
        let root = xml.root();
        let names = root.children().filter(|child| child.is("layer")).map(|layer| layer.word("name"));
        let layers = names.map(|name| shorthand.layers.iter().position(|known| *known == name));
        Some(Self {
            size: ivec2(root.number("width", 0).ok()?, root.number("height", 0).ok()?),
            properties: Properties::of(root),
            layers: layers.collect::<Option<_>>()?,
        })
    }

    /// Writes this one, or reads another. It gives the outline that a reader gets.
    pub fn pass(&self, shorthand: &Shorthand, coder: &mut Coder) -> String {
        let size = self.size.to_array().map(|side| {
            let is_long = coder.rarely(side as usize >= SHORT_SIDES);
            coder.among(if is_long { LONG_SIDES } else { SHORT_SIDES }, side as usize) as i32
        });
        let properties = self.pass_properties(shorthand, coder);
        let mut root = plain::root(shorthand.game, size.into(), shorthand.tile_size, &properties);
        for index in 0..MOST_LISTED {
            let place = self.layers.get(index).copied().unwrap_or(shorthand.layers.len());
            let Some(name) = shorthand.layers.get(coder.among(shorthand.layers.len() + 1, place)) else {
                break;
            };
            root.add(layer_node(name, size.into()).holding(Node::new("data")));
        }
        let mut outline = String::new();
        root.write(Some(0), &mut outline);
        outline
    }

    fn pass_properties(&self, shorthand: &Shorthand, coder: &mut Coder) -> Properties {
        let mut passed = Properties::default();
        passed.set(OWNER, shorthand.game);
        passed.set(TITLE, &pass_text(self.properties.text(TITLE).unwrap_or_default(), coder));
        for (name, values) in shorthand.properties {
            let values: Vec<_> = values.split('|').collect();
            let place = values.iter().position(|value| Some(*value) == self.properties.text(name));
            let place = coder.among(values.len() + 1, place.unwrap_or(values.len()));
            values.get(place).into_iter().for_each(|value| passed.set(name, value));
        }
        for _ in 0..MOST_LISTED {
            let other = self.properties.all().find(|(name, _)| passed.text(name).is_none());
            if !coder.rarely(other.is_some()) {
                break;
            }
            let [name, value] =
                <[&str; 2]>::from(other.unwrap_or_default()).map(|text| pass_text(text, coder));
            passed.set(&name, &value);
        }
        passed
    }
}

fn pass_text(text: &str, coder: &mut Coder) -> String {
    let length = coder.among(TEXT_LENGTHS, text.len());
    let pass_byte = |index: usize| {
        let byte = text.as_bytes().get(index).copied().unwrap_or(0);
        let plain = PLAIN_LETTERS.iter().position(|letter| *letter == byte);
        match coder.rarely(plain.is_none()) {
            true => coder.among(256, byte.into()) as u8,
            false => PLAIN_LETTERS[coder.among(PLAIN_LETTERS.len(), plain.unwrap_or(0))],
        }
    };
    String::from_utf8_lossy(&Vec::from_iter((0..length).map(pass_byte))).into_owned()
}
