use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::xml::{Element, quoted};
use crate::request::Refusal;

/// The custom properties of a map, a layer or an object. A refusal carries the property's line.
#[derive(Clone, Debug, Default)]
pub struct Properties(BTreeMap<String, (String, u32)>);

impl Properties {
    pub(super) fn of(owner: Element) -> Self {
        let listed = owner.child("properties").into_iter().flat_map(Element::children);
        let entry = |property: Element| {
            let value = property.attribute("value").unwrap_or(property.text().trim());
            (property.word("name"), (value.to_owned(), property.line()))
        };
        Self(listed.map(entry).collect())
    }

    /// Takes from a template's properties those that it does not have, as if they stood on `line`.
    pub(super) fn inherit(&mut self, template: &Self, line: u32) {
        for (name, (value, _)) in &template.0 {
            self.0.entry(name.clone()).or_insert_with(|| (value.clone(), line));
        }
    }

    /// `name` is in lower case.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.insert(name.to_owned(), (value.to_owned(), 0));
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, (value, _))| (name.as_str(), value.as_str()))
    }

    /// As it was written, for a title or a note.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|(value, _)| value.as_str())
    }

    /// In lower case.
    pub fn word(&self, name: &str) -> Option<String> {
        self.text(name).map(str::to_lowercase)
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, Refusal>
    where
        T: FromStr + PartialOrd + Display,
    {
        let expected = format!("{} … {}", range.start(), range.end());
        self.read(name, &expected, |value| {
            value.replace(',', ".").parse().ok().filter(|number| range.contains(number))
        })
    }

    /// False if there is no such property.
    pub fn flag(&self, name: &str) -> Result<bool, Refusal> {
        Ok(self.choice(name, &[("true", true), ("false", false)])?.unwrap_or(false))
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Refusal> {
        let expected = choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
        self.read(name, &expected, |value| {
            choices.iter().find(|(word, _)| *word == value).map(|(_, choice)| *choice)
        })
    }

    /// With a reader of the game's own, which gets the value in lower case.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let Some((value, line)) = self.0.get(name) else { return Ok(None) };
        read(&value.to_lowercase()).map(Some).ok_or_else(|| {
            let refusal = Refusal::file("map-property").on_line(*line);
            refusal.with("name", name).with("value", quoted(value)).with("expected", expected)
        })
    }
}

/// Where a property stands in the file is not part of its value.
impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys()) && self.0.keys().all(|name| self.text(name) == other.text(name))
    }
}
