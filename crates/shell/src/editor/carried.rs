//! The player's stages and sets in an export. An import only ever adds to them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::rc::Rc;

use kit::{FileKind, Notice, Source};
use store::CarriedFile;
use xxhash_rust::xxh3::xxh3_128;

use super::sets::{self, Set, Sets};
use crate::game::Game;
use crate::player_files::{FileWriter, names_like};

/// Tiled's templates and tilesets, which a map finds by their names.
const COMPANIONS: FileKind = FileKind { folder: "", extensions: &["tx", "tj", "tsx", "tsj"] };
/// In a folder that cannot be read, every name looks taken.
const MOST_TRIES: usize = 10_000;

/// What an import adds to one game. Nothing has been written yet.
pub(crate) struct Arrival {
    pub game: Game,
    files: Vec<Source>,
    sets: Vec<Set>,
}

/// With a notice for each that cannot be read.
pub(crate) fn pack(games: &[Game], writer: &FileWriter, notices: &mut Vec<Notice>) -> Vec<CarriedFile> {
    let mut carried = Vec::new();
    for (game, kind) in editable(games) {
        let starter = |source: &Source| game.info().assets.get(&format!("maps/{}", source.name));
        let stages = names_in(kind, writer).into_iter().map(|name| (kind.folder, name));
        for (folder, name) in stages.chain([(sets::FOLDER, sets::file_name(game.info().id))]) {
            match writer.read(folder, &name) {
                Ok(source) if starter(&source) == Some(&source.bytes) => {}
                Ok(source) => {
                    carried.push(CarriedFile { path: format!("{folder}/{name}"), bytes: source.bytes })
                }
                Err(cause) if is_missing(&cause) => {}
                Err(cause) => notices
                    .push(Notice::new("notice-drop-unreadable").with("file", name).with("cause", cause)),
            }
        }
    }
    carried
}

/// One for each game that gains something.
pub(crate) fn unpack(carried: &[CarriedFile], games: &[Game], writer: &Rc<FileWriter>) -> Vec<Arrival> {
    let all = editable(games).map(|(game, kind)| Arrival::of(game, kind, carried, writer));
    all.filter(|arrival| !arrival.files.is_empty() || !arrival.sets.is_empty()).collect()
}

impl Arrival {
    fn of(game: &Game, kind: FileKind, carried: &[CarriedFile], writer: &Rc<FileWriter>) -> Self {
        let hashed = |name: String| Some((xxh3_128(&writer.read(kind.folder, &name).ok()?.bytes), name));
        let here: Vec<_> = names_in(kind, writer).into_iter().filter_map(hashed).collect();
        let (mut files, mut taken, mut renamed) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
        let mut free_name = |name: &str| {
            let is_free = |name: &String| {
                !taken.contains(&name.to_lowercase())
                    && writer.read(kind.folder, name).is_err_and(|error| is_missing(&error))
            };
            let free = names_like(name)
                .take(MOST_TRIES)
                .find(is_free)
                .unwrap_or_else(|| format!("{MOST_TRIES}/{name}"));
            taken.insert(free.to_lowercase());
            free
        };
        for file in carried {
            let Some(theirs) = file.path.strip_prefix(&format!("{}/", kind.folder)) else { continue };
            let (name, hash) = (safe_name(theirs), xxh3_128(&file.bytes));
            if !is_carried(kind, &name) {
                continue;
            }
            let alike = here.iter().filter(|(known, _)| *known == hash).map(|(_, known)| known);
            // A companion is found by its name, so a copy elsewhere will not do.
            let alike = alike.filter(|known| {
                kind.includes(&name) || names_like(&name).take(here.len()).any(|like| like == **known)
            });
            let ours = alike.min_by_key(|known| **known != name).cloned().unwrap_or_else(|| {
                let free = free_name(&name);
                files.push(Source::new(&free, file.bytes.clone()));
                free
            });
            renamed.insert(theirs.to_owned(), ours);
        }
        let (id, known) = (game.info().id, Sets::load(game.info().id, writer.clone()));
        let file =
            carried.iter().find(|file| file.path == format!("{}/{}", sets::FOLDER, sets::file_name(id)));
        let mut sets = file.and_then(|file| sets::parse(&file.bytes)).unwrap_or_default();
        for set in &mut sets {
            set.stages = set.stages.iter().filter_map(|name| renamed.get(name).cloned()).collect();
        }
        let is_here = |name: &&String| here.iter().any(|(_, known)| known == *name);
        let is_same = |ours: &Set, theirs: &Set| {
            ours.is_named_like(theirs) && ours.stages.iter().filter(is_here).eq(&theirs.stages)
        };
        sets.retain(|theirs| !known.all.iter().any(|ours| is_same(ours, theirs)));
        Self { game: game.clone(), files, sets }
    }

    /// Of the new files, and of the new sets.
    pub fn counts(&self) -> [usize; 2] {
        [self.files.len(), self.sets.len()]
    }

    /// What cannot be written waits in the writer.
    pub fn carry_out(self, writer: &Rc<FileWriter>) -> Result<(), Notice> {
        let folder = self.game.file_kind().map_or("", |kind| kind.folder);
        self.files.into_iter().for_each(|file| _ = writer.write(folder, &file.name, file.bytes));
        let mut sets = Sets::load(self.game.info().id, writer.clone());
        let are_added = self.sets.into_iter().all(|set| sets.add(set).is_some());
        writer.trouble().or(sets.notices.pop().filter(|_| !are_added)).map_or(Ok(()), Err)
    }
}

fn editable(games: &[Game]) -> impl Iterator<Item = (&Game, FileKind)> {
    games.iter().filter_map(|game| Some((game, game.editable().and(game.file_kind())?)))
}

fn is_carried(kind: FileKind, name: &str) -> bool {
    kind.includes(name) || COMPANIONS.includes(name)
}

fn is_missing(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn names_in(kind: FileKind, writer: &FileWriter) -> BTreeSet<String> {
    let listed = writer.files.list(kind.folder).recv().unwrap_or_default().into_iter();
    let names = listed.filter(|file| file.fault.is_none()).map(|file| file.name);
    names.chain(writer.waiting_in(kind.folder)).filter(|name| is_carried(kind, name)).collect()
}

/// A path that stays inside its folder, on every system.
fn safe_name(path: &str) -> String {
    let is_refused = |letter: char| letter.is_control() || "\\:*?\"<>|".contains(letter);
    let parts = path.split('/').map(|part| part.trim_matches(['.', ' ']).replace(is_refused, "-"));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/")
}
