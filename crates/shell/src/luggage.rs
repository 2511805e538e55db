//! The ways in which a player asks to carry progress out or in: the options, a drop and the command line.

use kit::{Language, Source, Text};

use crate::house::House;
use crate::notices::Notice;
use crate::platform::IN_BROWSER;
use crate::store::{Store, transfer};
use crate::{ASSETS, Game, PlayerFiles, Storage};

const EXPORTS: &str = "exports";
/// Where a file waits to be imported, for systems on which nothing can be dropped on a window.
const IMPORTS: &str = "import";

#[derive(Clone, Debug)]
pub(crate) enum Errand {
    Export,
    /// `None` asks the player for the file.
    Import(Option<Source>),
    UndoImport,
}

/// All games' progress, as the file that [`import_progress`] reads, and a warning for each bad save.
pub fn export_progress(
    games: &[Game],
    storage: Box<dyn Storage>,
    language: Language,
) -> (Vec<u8>, Vec<String>) {
    let (mut store, text) = (Store::new(storage), Text::new(language, &ASSETS));
    // That another copy is open does not matter to a reader.
    store.notices.clear();
    let bytes = transfer::export(&mut store, games);
    (bytes, store.notices.iter().map(|notice| notice.tell(&text)).collect())
}

/// Both answers are for the player.
pub fn import_progress(
    games: &[Game],
    storage: Box<dyn Storage>,
    source: &Source,
    language: Language,
) -> Result<String, String> {
    let text = Text::new(language, &ASSETS);
    let answer = transfer::import(&mut Store::new(storage), games, source);
    answer.map(|notice| notice.tell(&text)).map_err(|notice| notice.tell(&text))
}

pub(crate) fn is_progress_file(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

impl Errand {
    /// Says whether saves may have changed. That is allowed only in the hall, where no game holds its own.
    pub fn run(self, games: &[Game], is_in_hall: bool, house: &mut House) -> bool {
        let store = &mut house.store;
        let (answer, has_changed) = match self {
            Self::Export => (Some(export(store, games)), false),
            _ if !is_in_hall => (Some(Notice::new("notice-import-in-hall")), false),
            Self::Import(Some(source)) => (Some(either(transfer::import(store, games, &source))), true),
            Self::Import(None) => match import_waiting(store, games) {
                Some(answer) => (Some(answer), true),
                None => (ask_for_file(store, &*house.folder.files), false),
            },
            Self::UndoImport => (Some(either(transfer::undo_import(store, games))), true),
        };
        store.notices.extend(answer);
        has_changed
    }
}

fn either(answer: Result<Notice, Notice>) -> Notice {
    answer.unwrap_or_else(|refusal| refusal)
}

fn export(store: &mut Store, games: &[Game]) -> Notice {
    let name = store.free_name(EXPORTS, "fliperama-progress", "json");
    let bytes = transfer::export(store, games);
    match store.storage.write(&name, &bytes) {
        Ok(()) => store.about(&name, "notice-exported"),
        Err(cause) => store.about(&name, "notice-export-failed").with("cause", cause),
    }
}

/// Imports the newest file in the folder, and renames it so that it is taken only once.
fn import_waiting(store: &mut Store, games: &[Game]) -> Option<Notice> {
    let waiting = store.storage.list(IMPORTS).into_iter().filter(|file| is_progress_file(&file.name));
    let name = waiting.max_by_key(|file| file.stamp)?.name;
    let bytes = match store.storage.read(&name) {
        Ok(bytes) => bytes?,
        Err(cause) => return Some(store.about(&name, "notice-import-unreadable").with("cause", cause)),
    };
    let source = Source::new(store.storage.locate(&name), bytes);
    let answer = transfer::import(store, games, &source);
    if answer.is_ok() {
        let taken = store.free_name(IMPORTS, "progress", "imported");
        _ = store.storage.rename(&name, &taken);
    }
    Some(either(answer))
}

/// A browser answers with its file picker, and the chosen file comes as a drop.
fn ask_for_file(store: &mut Store, files: &dyn PlayerFiles) -> Option<Notice> {
    _ = files.reveal(IMPORTS);
    (!IN_BROWSER).then(|| store.about(IMPORTS, "notice-import-where"))
}
