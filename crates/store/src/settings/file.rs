//! Reads and writes `settings.toml`, changing only the lines whose settings changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use kit::Notice;

use super::lines::{Entry, Lines, quoted};
use super::values::Settings;
use crate::backup::Fault;
use crate::store::Store;

const FILE: &str = "settings.toml";
const VERSION: u64 = 1;
const KEYS_SECTION: &str = "keys.";
const LONGEST_BYTES: usize = 256 * 1024;

/// A setting's section and name.
type Place = (String, String);

/// Judges a binding by its game, name and value: `None` if there is no such binding, or else what it expects.
pub type BindingCheck<'a> = &'a dyn Fn(&str, &str, &str) -> Option<Result<(), String>>;

pub struct SettingsFile {
    /// As they were last handed to the store.
    stored: Settings,
    /// The values, as TOML, that are not known to be in the file yet; `None` removes the line.
    changes: BTreeMap<Place, Option<String>>,
    is_newer: bool,
}

impl SettingsFile {
    pub fn load(store: &mut Store, check_binding: BindingCheck) -> (Self, Settings) {
        let found = store.find(FILE, read);
        let entries = found.good.map(|(lines, _)| lines.entries()).unwrap_or_default();
        let is_newer = entries.iter().any(|entry| version_in(entry).is_some_and(|version| version > VERSION));
        if is_newer {
            store.notices.push(store.about(FILE, Notice::new("notice-newer")));
        }
        let mut settings = Settings::default();
        for entry in entries.iter().filter(|entry| version_in(entry).is_none()) {
            if let (Err(notice), false) = (apply(entry, &mut settings, check_binding), is_newer) {
                let placed = store.about(FILE, notice).with("line", entry.line + 1);
                store.notices.push(placed.with("name", entry.name.chars().take(40).collect::<String>()));
            }
        }
        let file = Self { stored: settings.clone(), changes: BTreeMap::new(), is_newer };
        if found.is_backup || !found.damaged.is_empty() {
            file.write(store);
        }
        (file, settings)
    }

    /// Does nothing if nothing changed.
    pub fn save(&mut self, store: &mut Store, settings: &Settings) {
        if *settings == self.stored {
            return;
        }
        if store.is_written(FILE) {
            self.changes.clear();
        }
        let mut before = BTreeMap::from_iter(listed(&self.stored));
        for (place, value) in listed(settings) {
            if before.remove(&place).as_ref() != Some(&value) {
                self.changes.insert(place, Some(value));
            }
        }
        self.changes.extend(before.into_keys().map(|place| (place, None)));
        self.stored = settings.clone();
        self.write(store);
    }

    /// Changes the file as it then is, so that what another copy or an editor wrote in it stays.
    fn write(&self, store: &mut Store) {
        if self.is_newer {
            return;
        }
        let (all, changes) = (listed(&self.stored), self.changes.clone());
        let change = move |present: Option<&[u8]>| {
            let mut lines = present.map_or(Ok(Lines::default()), read)?;
            let is_new = lines.is_empty();
            if !lines.entries().iter().any(|entry| version_in(entry).is_some()) {
                lines.set("", "version", &VERSION.to_string());
            }
            all.iter()
                .filter(|_| is_new)
                .for_each(|((section, name), value)| lines.set(section, name, value));
            for ((section, name), value) in &changes {
                match value {
                    Some(value) => lines.set(section, name, value),
                    None => lines.remove(section, name),
                }
            }
            Ok(lines.text().into_bytes())
        };
        store.change(FILE, Arc::new(change));
    }
}

fn read(bytes: &[u8]) -> Result<Lines, Fault> {
    let text = Some(bytes).filter(|bytes| bytes.len() <= LONGEST_BYTES).map(kit::decode_text);
    text.filter(|text| !text.contains('\0')).map(|text| Lines::new(&text)).ok_or(Fault::Damaged)
}

fn version_in(entry: &Entry) -> Option<u64> {
    entry.value.as_ref().filter(|_| entry.section.is_empty() && entry.name == "version")?.trim().parse().ok()
}

/// Each setting with its value as TOML, in the file's order.
fn listed(settings: &Settings) -> Vec<(Place, String)> {
    let mut copy = settings.clone();
    let plain =
        copy.fields().into_iter().map(|(name, field)| ((String::new(), name.to_owned()), field.written()));
    let bindings = settings.bindings.iter().flat_map(|(game, bindings)| {
        let place = move |name: &String| (format!("{KEYS_SECTION}{game}"), name.clone());
        bindings.iter().map(move |(name, codes)| (place(name), quoted(codes)))
    });
    plain.chain(bindings).collect()
}

fn apply(entry: &Entry, settings: &mut Settings, check_binding: BindingCheck) -> Result<(), Notice> {
    let unknown = || Notice::new("notice-setting-unknown");
    let mistyped = |expected: String| Notice::new("notice-setting-value").with("expected", expected);
    let value = entry.value.as_deref().ok_or_else(unknown)?;
    // A plain setting typed at the end of the file falls under the last heading, and still counts.
    if let Some((_, field)) = settings.fields().into_iter().find(|(name, _)| *name == entry.name) {
        return field.read(value).map_err(mistyped);
    }
    let game = entry.section.strip_prefix(KEYS_SECTION).ok_or_else(unknown)?;
    check_binding(game, &entry.name, value).ok_or_else(unknown)?.map_err(mistyped)?;
    settings.bindings.entry(game.to_owned()).or_default().insert(entry.name.clone(), value.to_owned());
    Ok(())
}
