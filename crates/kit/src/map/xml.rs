//! XML with line numbers, read without regard to letter case or stray spaces.

use std::str::FromStr;

use glam::{Vec2, vec2};
use roxmltree::{Document, Node};

use crate::request::Refusal;

pub(super) const DEEPEST_NESTING: usize = 40;
/// The parser compares each attribute of an element with every other.
const MOST_ATTRIBUTES: usize = 200;
const FARTHEST_PIXELS: f32 = 1e7;
const QUOTED_LETTERS: usize = 40;

pub(super) struct Xml<'a> {
    document: Document<'a>,
    /// The byte at which each line begins.
    line_starts: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    line_starts: &'a [usize],
}

impl<'a> Xml<'a> {
    pub fn parse(whole: &'a str) -> Result<Self, Refusal> {
        let text = whole.trim_start();
        let skipped_lines = whole[..whole.len() - text.len()].matches('\n').count();
        check_tags(text)?;
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts: Vec<_> = std::iter::repeat_n(0, skipped_lines + 1).chain(breaks).collect();
        // Old versions of Tiled name a DTD. One that declares entities could make a small file enormous.
        let options =
            roxmltree::ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let is_cut_short = matches!(error, UnclosedRootNode | UnexpectedEndOfStream);
            let line =
                if is_cut_short { line_starts.len() as u32 } else { error.pos().row + skipped_lines as u32 };
            Refusal::file("map-not-xml").with("cause", error).on_line(line)
        })?;
        Ok(Self { document, line_starts })
    }

    pub fn root(&self) -> Element<'_> {
        Element { node: self.document.root_element(), line_starts: &self.line_starts }
    }
}

/// Refuses what would take the parser, which recurses, too much stack or time.
fn check_tags(mut text: &str) -> Result<(), Refusal> {
    let mut depth = 0usize;
    while let Some((_, tag)) = text.split_once('<') {
        let after = |end: &str| tag.split_once(end).map_or("", |(_, rest)| rest);
        text = if tag.starts_with("!--") {
            after("-->")
        } else if tag.starts_with("![CDATA[") {
            after("]]>")
        } else if tag.starts_with('?') {
            after("?>")
        } else {
            let (end, attributes) = scan_tag(tag);
            if attributes > MOST_ATTRIBUTES {
                return Err(Refusal::file("map-too-many-attributes").with("limit", MOST_ATTRIBUTES));
            }
            if tag.starts_with('/') {
                depth = depth.saturating_sub(1);
            } else if !tag[..end].ends_with('/') {
                depth += 1;
            }
            &tag[end..]
        };
        if depth > DEEPEST_NESTING {
            return Err(Refusal::file("map-too-deep").with("limit", DEEPEST_NESTING));
        }
    }
    Ok(())
}

/// Where the `>` that is outside quotes stands, and how many attributes come before it.
fn scan_tag(tag: &str) -> (usize, usize) {
    let (mut quote, mut attributes) = (None, 0);
    let ends = |byte: u8| {
        quote = match (quote, byte) {
            (None, b'"' | b'\'') => Some(byte),
            (Some(open), _) if open == byte => None,
            _ => quote,
        };
        attributes += usize::from(quote.is_none() && byte == b'=');
        byte == b'<' || quote.is_none() && byte == b'>'
    };
    (tag.bytes().position(ends).unwrap_or(tag.len()), attributes)
}

/// A value as a refusal repeats it.
pub(super) fn quoted(value: &str) -> String {
    value.chars().take(QUOTED_LETTERS).collect()
}

impl<'a> Element<'a> {
    pub fn node(self) -> Node<'a, 'a> {
        self.node
    }

    pub fn is(self, name: &str) -> bool {
        self.node.tag_name().name().eq_ignore_ascii_case(name)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.is(name))
    }

    pub fn text(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.node
            .attributes()
            .find(|found| found.name().eq_ignore_ascii_case(name))
            .map(|found| found.value().trim())
    }

    /// An attribute in lower case; empty if there is none.
    pub fn word(self, name: &str) -> String {
        self.attribute(name).unwrap_or_default().to_lowercase()
    }

    /// Tiled 1.9 calls it `class`; other versions call it `type`.
    pub fn kind(self) -> String {
        Some(self.word("type")).filter(|kind| !kind.is_empty()).unwrap_or_else(|| self.word("class"))
    }

    /// `1` and `0` in XML are `true` and `false` in JSON.
    pub fn flag(self, name: &str) -> Option<bool> {
        self.attribute(name).map(|value| value != "0" && !value.eq_ignore_ascii_case("false"))
    }

    /// How its author finds it in Tiled: by its name, or else by its number.
    pub fn label(self) -> String {
        let name = self.attribute("name").filter(|name| !name.is_empty());
        name.map_or_else(|| format!("#{}", self.word("id")), str::to_owned)
    }

    pub fn number<T: FromStr>(self, name: &str, default: T) -> Result<T, Refusal> {
        self.attribute(name)
            .map_or(Ok(default), |value| value.parse().map_err(|_| self.refuse_value(name, value)))
    }

    /// Pixels or degrees; 0 if there is no such attribute.
    pub fn length(self, name: &str) -> Result<f32, Refusal> {
        self.attribute(name).map_or(Ok(0.0), |value| self.length_in(name, value))
    }

    pub fn lengths(self, x: &str, y: &str) -> Result<Vec2, Refusal> {
        Ok(vec2(self.length(x)?, self.length(y)?))
    }

    pub fn length_in(self, name: &str, value: &str) -> Result<f32, Refusal> {
        let length = value.trim().parse().ok().filter(|length: &f32| length.abs() <= FARTHEST_PIXELS);
        length.ok_or_else(|| self.refuse_value(name, value))
    }

    pub fn line(self) -> u32 {
        self.line_starts.partition_point(|start| *start <= self.node.range().start) as u32
    }

    pub fn refuse(self, message: &'static str) -> Refusal {
        Refusal::file(message).on_line(self.line())
    }

    pub fn refuse_value(self, name: &str, value: &str) -> Refusal {
        self.refuse("map-attribute").with("name", name).with("value", quoted(value))
    }
}
