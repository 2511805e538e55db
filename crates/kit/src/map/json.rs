//! Tiled's JSON, written again as its XML so that one reader serves both. Each element is put on the
//! line that it came from, which keeps the lines in refusals true.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::limits::{LARGEST_FILE_MIB, too_large};
use super::xml::DEEPEST_NESTING;
use crate::request::Refusal;

/// A real map is shorter as XML; a list of empty objects is six times as long.
const LONGEST_XML_BYTES: usize = 2 * (LARGEST_FILE_MIB << 20);

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn as_xml(text: &str) -> Result<Cow<'_, str>, Refusal> {
    match text.trim_start().chars().next() {
        Some('<') => Ok(text.into()),
        Some('{') => to_xml(text).map(Cow::from),
        Some(_) => Err(Refusal::file("map-not-tiled")),
        None => Err(Refusal::file("map-empty")),
    }
}

/// For a map, a tileset or a template.
fn to_xml(json: &str) -> Result<String, Refusal> {
    let root: &RawValue = serde_json::from_str(json)
        .map_err(|error| Refusal::file("map-not-json").with("cause", &error).on_line(error.line() as u32))?;
    let mut writer = Writer { json, passed: 0, line: 1, xml: String::new() };
    let fields: Fields = writer.parse(root)?;
    let name = match fields.get("type").and_then(|kind| scalar(kind)).as_deref() {
        Some("tileset") => "tileset",
        Some("template") => "template",
        _ if fields.contains_key("layers") && fields.contains_key("tilewidth") => "map",
        _ => return Err(Refusal::foreign()),
    };
    writer.element(name, root, "", 1)?;
    Ok(writer.xml)
}

struct Writer<'a> {
    json: &'a str,
    /// How many bytes of the JSON have had their line breaks copied, and the line that they end on.
    passed: usize,
    line: u32,
    xml: String,
}

impl<'a> Writer<'a> {
    fn parse<T: Deserialize<'a>>(&mut self, value: &'a RawValue) -> Result<T, Refusal> {
        self.go_to(value);
        serde_json::from_str(value.get()).map_err(|_| Refusal::file("map-json-shape").on_line(self.line))
    }

    fn go_to(&mut self, value: &RawValue) {
        let start = (value.get().as_ptr().addr() - self.json.as_ptr().addr()).max(self.passed);
        let breaks = self.json[self.passed..start].matches('\n').count();
        self.xml.extend(std::iter::repeat_n('\n', breaks));
        (self.passed, self.line) = (start, self.line + breaks as u32);
    }

    /// `key` is what the JSON lists `value` under.
    fn element(&mut self, name: &str, value: &'a RawValue, key: &str, depth: usize) -> Result<(), Refusal> {
        if depth > DEEPEST_NESTING {
            return Err(Refusal::file("map-too-deep").with("limit", DEEPEST_NESTING));
        }
        if self.xml.len() > LONGEST_XML_BYTES {
            return Err(too_large());
        }
        let fields: Fields = self.parse(value)?;
        let word = |key: &str| fields.get(key).and_then(|value| scalar(value));
        let name = match word("type").as_deref().filter(|_| key == "layers") {
            Some("objectgroup") => "objectgroup",
            Some("group") => "group",
            Some("imagelayer") => "imagelayer",
            _ => name,
        };
        self.xml += &format!("<{name}");
        for key in fields.keys().filter(|key| is_attribute(key)) {
            self.xml.extend(word(key).map(|value| format!(" {key}=\"{}\"", escaped(&value))));
        }
        self.xml.push('>');
        let format = format!(
            "encoding=\"{}\" compression=\"{}\"",
            escaped(&word("encoding").unwrap_or("csv".into())),
            escaped(&word("compression").unwrap_or_default())
        );
        let mut in_order: Vec<_> = fields.iter().collect();
        in_order.sort_by_key(|(_, value)| value.get().as_ptr());
        for (key, value) in in_order {
            match key.as_str() {
                "data" if name == "chunk" => self.xml += &tile_data(value),
                "data" => self.xml += &format!("<data {format}>{}</data>", tile_data(value)),
                "chunks" => {
                    self.xml += &format!("<data {format}>");
                    self.list("chunk", value, key, depth + 1)?;
                    self.xml += "</data>";
                }
                _ => self.child(key, value, depth)?,
            }
        }
        self.xml += &format!("</{name}>");
        Ok(())
    }

    fn child(&mut self, key: &str, value: &'a RawValue, depth: usize) -> Result<(), Refusal> {
        match key {
            "layers" | "objects" | "tilesets" | "tiles" => {
                self.list(&key[..key.len() - 1], value, key, depth)?
            }
            "object" | "tileset" | "tileoffset" => self.element(key, value, key, depth + 1)?,
            "properties" => {
                self.xml += "<properties>";
                self.list("property", value, key, depth + 1)?;
                self.xml += "</properties>";
            }
            "polygon" | "polyline" => {
                #[derive(Deserialize)]
                struct Point {
                    x: f64,
                    y: f64,
                }
                let points: Vec<Point> = self.parse(value)?;
                // Unlike `{}`, `{:?}` writes a huge number in a few letters.
                let points: Vec<_> = points.iter().map(|Point { x, y }| format!("{x:?},{y:?}")).collect();
                self.xml += &format!("<{key} points=\"{}\"/>", points.join(" "));
            }
            "point" | "ellipse" | "text" if value.get() != "false" => self.xml += &format!("<{key}/>"),
            _ => {}
        }
        Ok(())
    }

    fn list(&mut self, name: &str, value: &'a RawValue, key: &str, depth: usize) -> Result<(), Refusal> {
        let items: Vec<&RawValue> = self.parse(value)?;
        items.into_iter().try_for_each(|item| self.element(name, item, key, depth + 1))
    }
}

fn is_attribute(key: &str) -> bool {
    let is_a_word = !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphabetic());
    is_a_word && key != "data" && key != "xmlns"
}

/// A string, a number or a truth value, as text.
fn scalar(value: &RawValue) -> Option<String> {
    match value.get().bytes().next()? {
        b'"' => serde_json::from_str(value.get()).ok(),
        b'{' | b'[' | b'n' => None,
        _ => Some(value.get().to_owned()),
    }
}

/// Base64 as it stands, or a list of numbers as CSV.
fn tile_data(value: &RawValue) -> String {
    let data = scalar(value).unwrap_or_else(|| value.get().trim_matches(['[', ']']).to_owned());
    escaped(&data.split_whitespace().collect::<String>())
}

fn escaped(text: &str) -> String {
    let mut xml = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '\n' | '\t' => xml += &format!("&#{};", u32::from(letter)),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => xml.push(' '),
            _ => xml.push(letter),
        }
    }
    xml
}
