//! Reads and writes `settings.toml`, changing only the lines whose settings changed.

use std::collections::BTreeMap;

use kit::Info;

use super::settings_lines::{Entry, Lines, quoted};
use super::{Fault, Settings, Store};
use crate::controls::Bindings;
use crate::notices::Notice;

const FILE: &str = "settings.toml";
const VERSION: u64 = 1;
const KEYS_SECTION: &str = "keys.";
const LONGEST_BYTES: usize = 256 * 1024;

pub(crate) struct SettingsFile {
    lines: Lines,
    /// What the lines say.
    stored: Settings,
}

impl SettingsFile {
    pub fn load(store: &mut Store, games: &[Info]) -> (Self, Settings) {
        let read = |bytes: &[u8]| {
            let text = Some(bytes).filter(|bytes| bytes.len() <= LONGEST_BYTES).map(kit::decode_text);
            text.filter(|text| !text.contains('\0')).map(|text| Lines::new(&text)).ok_or(Fault::Damaged)
        };
        let lines = store.load(FILE, read, |_| None).unwrap_or_default();
        let entries = lines.entries();
        let is_newer = entries.iter().any(|entry| version_in(entry).is_some_and(|version| version > VERSION));
        if is_newer {
            store.freeze(FILE, store.about(FILE, "notice-newer"));
        }
        let mut settings = Settings::default();
        for entry in entries.iter().filter(|entry| version_in(entry).is_none()) {
            if let (Err(notice), false) = (apply(entry, &mut settings, games), is_newer) {
                let placed = notice.with("file", store.storage.locate(FILE)).with("line", entry.line + 1);
                store.notices.push(placed.with("name", entry.name.chars().take(40).collect::<String>()));
            }
        }
        (Self { lines, stored: settings.clone() }, settings)
    }

    /// Does nothing if nothing changed.
    pub fn save(&mut self, store: &mut Store, settings: &Settings) {
        if *settings == self.stored {
            return;
        }
        let is_new = self.lines.is_empty();
        if !self.lines.entries().iter().any(|entry| version_in(entry).is_some()) {
            self.lines.set("", "version", &VERSION.to_string());
        }
        let (before, now) = (listed(&self.stored), listed(settings));
        let known: BTreeMap<_, _> = before.iter().map(|(place, value)| (place, value)).collect();
        for (place, value) in now.iter().filter(|(place, value)| is_new || known.get(place) != Some(&value)) {
            self.lines.set(&place.0, &place.1, value);
        }
        for (place, _) in before.iter().filter(|(place, _)| now.iter().all(|(kept, _)| kept != place)) {
            self.lines.remove(&place.0, &place.1);
        }
        self.stored = settings.clone();
        store.save(FILE, self.lines.text().into_bytes());
    }
}

fn version_in(entry: &Entry) -> Option<u64> {
    entry.value.as_ref().filter(|_| entry.section.is_empty() && entry.name == "version")?.trim().parse().ok()
}

/// Each setting's section and name, and its value as TOML.
fn listed(settings: &Settings) -> Vec<((String, String), String)> {
    let mut copy = settings.clone();
    let plain =
        copy.fields().into_iter().map(|(name, field)| ((String::new(), name.to_owned()), field.written()));
    let bindings = settings.bindings.iter().flat_map(|(game, bindings)| {
        let place = move |name: &String| (format!("{KEYS_SECTION}{game}"), name.clone());
        bindings.iter().map(move |(name, codes)| (place(name), quoted(codes)))
    });
    plain.chain(bindings).collect()
}

fn apply(entry: &Entry, settings: &mut Settings, games: &[Info]) -> Result<(), Notice> {
    let unknown = || Notice::new("notice-setting-unknown");
    let mistyped = |expected: String| Notice::new("notice-setting-value").with("expected", expected);
    let value = entry.value.as_deref().ok_or_else(unknown)?;
    // A plain setting typed at the end of the file falls under the last heading, and still counts.
    if let Some((_, field)) = settings.fields().into_iter().find(|(name, _)| *name == entry.name) {
        return field.read(value).map_err(mistyped);
    }
    let game = games.iter().find(|game| entry.section.strip_prefix(KEYS_SECTION) == Some(game.id));
    let game = game.ok_or_else(unknown)?;
    let (_, column) = Bindings::place(game, &entry.name).ok_or_else(unknown)?;
    column.read(value).ok_or_else(|| mistyped(column.example().to_owned()))?;
    settings.bindings.entry(game.id.to_owned()).or_default().insert(entry.name.clone(), value.to_owned());
    Ok(())
}
