//! Export and import as a player asks for them: from the options, by a drop, or on the command line.

use std::rc::Rc;

use kit::{Language, Notice, Source, Text};
use store::{Difference, Gain, GameFormat, HALL_ID, Import, Roster, Storage, Store};

use crate::assets::ASSETS;
use crate::diary::Diary;
use crate::editor::{Arrival, carried};
use crate::game::Game;
use crate::player_files::{FileWriter, PlayerFiles};

const EXPORT_STEM: &str = "fliperama-progress";
/// Where a file waits to be imported, for systems on which nothing can be dropped on a window.
pub(crate) const IMPORTS: &str = "import";

#[derive(Clone, Debug)]
pub(crate) enum Transfer {
    Export,
    /// `None` asks the player for the file.
    Import(Option<Source>),
    UndoImport,
}

/// An import that has been read and checked, and has changed nothing yet.
pub(crate) struct Intake {
    progress: Import,
    stages: Vec<Arrival>,
}

/// All games' progress and the player's stages, as the file that [`import_progress`] reads, and a warning for each bad save.
pub fn export_progress(
    games: &[Game],
    storage: Box<dyn Storage>,
    files: Box<dyn PlayerFiles>,
    language: Language,
) -> (Vec<u8>, Vec<String>) {
    let (mut store, text) = (Store::new(storage), Text::new(language, &ASSETS));
    Roster::load(&mut store);
    let bytes = bundle(&mut store, games, &FileWriter::new(files.into()));
    // A repair that fails is among the notices.
    _ = store.flush();
    (bytes, store.notices.iter().map(|notice| notice.tell(&text)).collect())
}

/// Both answers are for the player.
pub fn import_progress(
    games: &[Game],
    storage: Box<dyn Storage>,
    files: Box<dyn PlayerFiles>,
    source: &Source,
    replaces: bool,
    language: Language,
) -> Result<String, String> {
    let (mut store, text) = (Store::new(storage), Text::new(language, &ASSETS));
    Roster::load(&mut store);
    let prepare = if replaces { Import::replacing } else { Import::joining };
    let import = prepare(&mut store, &formats(games), source).map_err(|notice| notice.tell(&text))?;
    if import.needs_consent {
        return Err(text.tr("notice-import-whose"));
    }
    let writer = Rc::new(FileWriter::new(files.into()));
    let intake = Intake::new(import, games, &writer);
    let lines = intake.describe(&text);
    let outcome =
        intake.carry_out(&source.name, &text, &mut store, &writer).map_err(|notice| notice.tell(&text))?;
    Ok([outcome.tell(&text)].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}

/// Whether the export can be read, and importing it would add nothing.
pub fn has_all_progress(
    games: &[Game],
    storage: Box<dyn Storage>,
    files: Box<dyn PlayerFiles>,
    source: &Source,
) -> bool {
    let mut store = Store::new(storage);
    Roster::load(&mut store);
    Import::joining(&mut store, &formats(games), source).is_ok_and(|import| {
        let intake = Intake::new(import, games, &Rc::new(FileWriter::new(files.into())));
        intake.progress.gains().is_empty() && intake.stages.is_empty()
    })
}

impl Intake {
    pub fn new(mut progress: Import, games: &[Game], writer: &Rc<FileWriter>) -> Self {
        Self { stages: carried::unpack(&std::mem::take(&mut progress.files), games, writer), progress }
    }

    /// A sentence for each game or player that it changes, and one for the stages.
    pub fn describe(&self, text: &Text) -> Vec<String> {
        let mut lines = describe(&self.progress, text);
        lines.extend(self.new_stages().map(|notice| notice.tell(text)));
        lines
    }

    /// Both answers are for the player.
    pub fn carry_out(
        self,
        file: &str,
        text: &Text,
        store: &mut Store,
        writer: &Rc<FileWriter>,
    ) -> Result<Notice, Notice> {
        let only_stages = self.new_stages().filter(|_| self.progress.gains().is_empty());
        let outcome = only_stages
            .map_or_else(|| outcome(&self.progress, file, text), |_| Notice::new("notice-imported-stages"));
        self.progress.carry_out(store)?;
        // One that fails must not keep the others from waiting in the writer.
        let answers: Vec<_> = self.stages.into_iter().map(|arrival| arrival.carry_out(writer)).collect();
        answers.into_iter().find_map(Result::err).map_or(Ok(outcome), Err)
    }

    fn new_stages(&self) -> Option<Notice> {
        let count = |which: usize| self.stages.iter().map(|arrival| arrival.counts()[which]).sum::<usize>();
        let games: Vec<_> = self.stages.iter().map(|arrival| arrival.game.info().title).collect();
        let notice = Notice::new("import-stages").with("files", count(0)).with("sets", count(1));
        (!games.is_empty()).then(|| notice.with("games", games.join(", ")))
    }
}

fn bundle(store: &mut Store, games: &[Game], writer: &FileWriter) -> Vec<u8> {
    let files = carried::pack(games, writer, &mut store.notices);
    store::export(store, &formats(games), &files)
}

/// The games' saves, and then the hall's.
pub fn formats(games: &[Game]) -> Vec<GameFormat> {
    games.iter().map(Game::format).chain([Diary::format()]).collect()
}

pub(crate) fn is_progress_file(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

/// A sentence for each game that the import changes, or for each player if it changes several.
fn describe(import: &Import, text: &Text) -> Vec<String> {
    let sentence = |Difference { game, figures, new_runs, new_scores, new_replays }: Difference| {
        let game_text = Text::new(text.language(), game.assets);
        let figure = |(name, before, after): (&str, u64, u64)| {
            format!("{} {} → {}", game_text.tr(name), text.number(before), text.number(after))
        };
        let mut parts: Vec<_> = figures.into_iter().map(figure).collect();
        for (message, count) in
            [("import-runs", new_runs), ("import-scores", new_scores), ("import-replays", new_replays)]
        {
            parts.extend((count > 0).then(|| text.tr_with(message, &[("count", count.into())])));
        }
        let changes = if parts.is_empty() { text.tr("import-details") } else { parts.join(", ") };
        format!("{}: {changes}.", title(&game, text))
    };
    let summary = |gain: &Gain| {
        let (name, games) =
            (gain.name.clone().unwrap_or_default(), titles(&gain.differences, text).join(", "));
        let words = [("name", name.into()), ("games", games.into())];
        if gain.is_new {
            text.tr_with("import-new-player", &words[..1])
        } else {
            text.tr_with("import-player", &words)
        }
    };
    match <[Gain; 1]>::try_from(import.gains()) {
        Ok([gain]) => {
            let whose = gain.name.is_some().then(|| summary(&gain));
            whose.into_iter().chain(gain.differences.into_iter().map(sentence)).collect()
        }
        Err(gains) => gains.iter().map(summary).collect(),
    }
}

fn titles(differences: &[Difference], text: &Text) -> Vec<String> {
    differences.iter().map(|difference| title(&difference.game, text)).collect()
}

/// The diary is stored as a game is, and players know it as the records room.
fn title(game: &GameFormat, text: &Text) -> String {
    if game.id == HALL_ID { text.tr("records-title") } else { game.title.to_owned() }
}

/// What to say once the import is carried out.
fn outcome(import: &Import, file: &str, text: &Text) -> Notice {
    let named = |gain: Gain| gain.name.unwrap_or_else(|| titles(&gain.differences, text).join(", "));
    let titles: Vec<_> = import.gains().into_iter().map(named).collect();
    match titles.as_slice() {
        [] => Notice::new("notice-import-same").with("file", file),
        titles => Notice::new("notice-imported").with("games", titles.join(", ")),
    }
}

/// Puts the file in the folder for exports, which needs no dialog. Gives a name and the bytes for a copy elsewhere.
pub(crate) fn export(store: &mut Store, games: &[Game], writer: &FileWriter) -> (String, Vec<u8>) {
    let bytes = bundle(store, games, writer);
    store.add_file(["exports", EXPORT_STEM, "json"], bytes.clone(), Notice::new("notice-exported"));
    (format!("{EXPORT_STEM}.json"), bytes)
}

/// For when the usual place takes nothing more. Both answers are for the player.
pub(crate) fn export_elsewhere(
    store: &mut Store,
    games: &[Game],
    writer: &FileWriter,
    date: i64,
) -> Result<Notice, Notice> {
    let (name, bytes) = (format!("{EXPORT_STEM}-{date}.json"), bundle(store, games, writer));
    match store.storage().write_elsewhere(&name, &bytes) {
        Ok(place) => Ok(Notice::new("unsaved-exported").with("file", place)),
        Err(cause) => Err(Notice::new("notice-not-written").with("file", name).with("cause", cause)),
    }
}

/// The newest file in the folder for imports, with its name in the storage.
pub(crate) fn waiting_file(store: &Store) -> Option<Result<(Source, String), Notice>> {
    let holds_export = |name: &str| {
        let bytes = store.storage().read(name).ok().flatten();
        bytes.is_some_and(|bytes| store::is_export(&Source::new(name, bytes)))
    };
    let files = store.storage().list(IMPORTS).into_iter();
    let waiting = files.filter(|file| is_progress_file(&file.name) || holds_export(&file.name));
    let name = waiting.max_by_key(|file| file.stamp)?.name;
    Some(match store.storage().read(&name) {
        Ok(bytes) => Ok((Source::new(store.storage().locate(&name), bytes?), name)),
        Err(cause) => Err(store.about(&name, Notice::new("notice-import-unreadable")).with("cause", cause)),
    })
}

/// Renames a waiting file, so that it is taken only once.
pub(crate) fn put_away(store: &Store, name: &str) {
    _ = store.put_away(name, [IMPORTS, "progress", "imported"]);
}
