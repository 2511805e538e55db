//! The folder of the game that the player is at. It is looked at again and again, so that new files are
//! listed, and so that Tiled and the game can be used side by side.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use audio::Media;
use kit::{FileKind, Language, ListedFile, Notice, Refusal, Source};

use super::drops::DroppedFiles;
use super::files::{Chosen, FileWish, PlayerFiles};
use super::starters;
use super::writer::FileWriter;
use crate::game::Game;
use crate::platform::Event;

const SECONDS_BETWEEN_LOOKS: f64 = 0.5;
/// A large or slow folder is looked at less often: the wait is at least this many times the last look.
const WAITS_A_LOOK: f64 = 10.0;
/// A music collection is looked at more seldom still.
const SECONDS_A_FILE: f64 = 0.002;
/// Where games keep what they have found out about their files.
const INDEXES: &str = "cache";
/// What file managers leave behind.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];

pub(crate) struct GameFolder {
    pub files: Rc<dyn PlayerFiles>,
    pub writer: Rc<FileWriter>,
    /// What has been dropped since the last frame.
    pub arrivals: Vec<Source>,
    games: Vec<Game>,
    /// The file dialog that is open, and the other ways to tell the player of if it cannot be shown.
    dialog: Option<(Receiver<Chosen>, Option<Notice>)>,
    visited: Visited,
}

/// All that is forgotten on leaving a game, so that none of it can reach another.
#[derive(Default)]
struct Visited {
    kind: Option<FileKind>,
    dropped: Option<Source>,
    /// The look that is under way, and when it began.
    look: Option<(Receiver<Vec<ListedFile>>, Option<f64>)>,
    next_look_seconds: f64,
    found: Vec<ListedFile>,
    listed: Arc<[ListedFile]>,
    /// Of files that are gone too, since an editor may remove a file before it writes it again.
    stamps: BTreeMap<String, u64>,
    edited: Vec<String>,
    outside: Option<Box<dyn FnMut() -> Option<Source>>>,
}

impl GameFolder {
    pub fn new(files: Box<dyn PlayerFiles>, games: Vec<Game>) -> Self {
        let files: Rc<dyn PlayerFiles> = files.into();
        Self {
            writer: Rc::new(FileWriter::new(files.clone())),
            files,
            arrivals: Vec::new(),
            games,
            dialog: None,
            visited: Visited::default(),
        }
    }

    /// Call it on entering a game or the hall.
    pub fn enter(&mut self, kind: Option<FileKind>) {
        self.visited = Visited { kind, ..Visited::default() };
        self.look_now();
    }

    /// Also watches a file that was named on the command line.
    pub fn watch(&mut self, outside: Option<Box<dyn FnMut() -> Option<Source>>>) {
        self.visited.outside = outside;
    }

    /// Call it in every frame. Gives the files that have changed, named as a menu or the command line did.
    pub fn edited(&mut self, now: f64) -> Vec<Source> {
        let mut outside = None;
        if self.visited.look.is_none() && now >= self.visited.next_look_seconds {
            self.begin_look(Some(now));
            outside = self.visited.outside.as_mut().and_then(|look| look());
        }
        self.finish_look(Some(now));
        let names = std::mem::take(&mut self.visited.edited);
        names.iter().filter_map(|name| self.read(name).ok()).chain(outside).collect()
    }

    pub fn listed(&self) -> Arc<[ListedFile]> {
        self.visited.listed.clone()
    }

    pub fn read(&self, name: &str) -> Result<Source, Refusal> {
        let unreadable = |cause| Refusal::file("refusal-unreadable").with("cause", cause);
        self.files.read(self.name(), name).map_err(unreadable)
    }

    pub fn media(&self, name: &str) -> Media {
        self.files.media(self.name(), name)
    }

    /// The listed files of this name, in any folder.
    pub fn namesakes(&self, file_name: &str) -> Vec<Media> {
        let names = self.visited.listed.iter().map(|file| &file.name);
        names
            .filter(|name| name.rsplit(['/', '\\']).next() == Some(file_name))
            .map(|name| self.media(name))
            .collect()
    }

    /// Says whether a dialog is open, whose answer will come from [`GameFolder::take_chosen`].
    pub fn choose(&mut self, title: String, wish: FileWish, otherwise: Option<Notice>) -> bool {
        if self.dialog.is_none() {
            self.dialog = self.files.choose(title, wish).map(|answer| (answer, otherwise));
        }
        self.dialog.is_some()
    }

    pub fn extensions(&self) -> &'static [&'static str] {
        self.visited.kind.map_or(&[""], |kind| kind.extensions)
    }

    pub fn take_chosen(&mut self) -> Vec<Event> {
        let chosen = match self.dialog.as_ref().map(|(answer, _)| answer.try_recv()) {
            None | Some(Err(TryRecvError::Empty)) => return Vec::new(),
            Some(answer) => answer.unwrap_or(Ok(Vec::new())),
        };
        let otherwise = self.dialog.take().and_then(|(_, otherwise)| otherwise);
        // With no `otherwise` the dialog was only an offer, and nothing is amiss without it.
        chosen.unwrap_or_else(|cause| {
            otherwise.into_iter().flat_map(|ways| [cause.clone(), ways]).map(Event::Said).collect()
        })
    }

    /// Adds a folder of music to the songs of the game that plays them. The answer is for the player.
    pub fn link_folder(&mut self, path: &Path) -> Notice {
        let songs_of =
            |game: &Game| Some((game.info().title, game.file_kind().filter(|kind| !kind.holds_maps())?));
        let notice = match self.games.iter().find_map(songs_of) {
            None => Notice::new("notice-drop-unknown"),
            Some((game, kind)) => match self.files.link(kind.folder, path) {
                Ok(()) => Notice::new("notice-folder-added").with("game", game),
                Err(cause) => Notice::new("notice-drop-not-kept").with("cause", cause),
            },
        };
        self.look_now();
        notice.with("file", path.display())
    }

    pub fn links(&self) -> Vec<String> {
        self.files.links(self.name())
    }

    pub fn index(&self) -> Option<Vec<u8>> {
        self.files.read(INDEXES, &self.index_name()).ok().map(|source| source.bytes)
    }

    /// An index that cannot be kept is made again at the next visit.
    pub fn keep_index(&self, bytes: &[u8]) {
        _ = self.files.keep(INDEXES, &self.index_name(), bytes);
    }

    fn index_name(&self) -> String {
        format!("{}.index", self.name().replace('/', "-"))
    }

    pub fn remove_copy(&mut self, name: &str) {
        // A map may have been made here, and have no original.
        let is_map = FileKind { folder: "", extensions: kit::map::EXTENSIONS }.includes(name);
        let map = self.files.read(self.name(), name).ok().filter(|_| is_map && self.files.holds_copies());
        if map.is_none_or(|map| super::Bin::of(self.name(), &*self.files).put(&map, &*self.files).is_ok()) {
            self.files.remove_copy(self.name(), name);
        }
        self.look_now();
    }

    pub fn locate(&self) -> String {
        self.files.locate(self.name())
    }

    pub fn reveal(&self) -> io::Result<()> {
        if !self.files.holds_copies() {
            starters::lay_out(&self.games, &*self.files);
        }
        self.files.reveal(self.name())
    }

    /// Of the files that have come, the one to open with its game, and what to say of the others. If several
    /// games would read a file, it is for the one with the id `visited`.
    pub fn take_arrivals(
        &mut self,
        visited: Option<&str>,
        language: Language,
    ) -> (Option<(Game, Source)>, Vec<Notice>) {
        if self.arrivals.is_empty() {
            return (None, Vec::new());
        }
        let mut games = self.games.clone();
        games.sort_by_key(|game| visited != Some(game.info().id));
        let mut dropped = DroppedFiles::sort(std::mem::take(&mut self.arrivals), &games, language);
        dropped.keep(&*self.files, &games);
        if self.files.holds_copies() || self.visited.kind.is_some_and(|kind| !kind.holds_maps()) {
            self.look_now();
        }
        let notices = std::mem::take(&mut dropped.notices);
        (dropped.into_playable(visited), notices)
    }

    pub fn take_dropped(&mut self) -> Option<Source> {
        self.visited.dropped.take()
    }

    pub fn hand_to_menu(&mut self, source: Source) {
        self.visited.dropped = Some(source);
    }

    /// After a change of our own, which is no edit by the player.
    fn look_now(&mut self) {
        self.begin_look(None);
        self.finish_look(None);
        self.visited.edited.clear();
    }

    fn name(&self) -> &'static str {
        self.visited.kind.map_or("", |kind| kind.folder)
    }

    fn begin_look(&mut self, now: Option<f64>) {
        self.visited.look = self.visited.kind.map(|kind| (self.files.list(kind.folder), now));
    }

    fn finish_look(&mut self, now: Option<f64>) {
        let visited = &mut self.visited;
        let (Some((look, began)), Some(kind)) = (&visited.look, visited.kind) else { return };
        let answer = look.try_recv();
        if answer == Err(TryRecvError::Empty) {
            return;
        }
        if let Some(now) = now {
            let seconds_taken = now - began.unwrap_or(now);
            let least = SECONDS_BETWEEN_LOOKS.max(SECONDS_A_FILE * visited.found.len() as f64);
            visited.next_look_seconds = now + least.max(WAITS_A_LOOK * seconds_taken);
        }
        visited.look = None;
        if let Some(found) = answer.ok().filter(|found| *found != visited.found) {
            visited.take_in(found, kind);
        }
    }
}

impl Visited {
    fn take_in(&mut self, found: Vec<ListedFile>, kind: FileKind) {
        for file in found.iter().filter(|file| kind.holds_maps() && kind.includes(&file.name)) {
            if self.stamps.insert(file.name.clone(), file.stamp).is_some_and(|before| before != file.stamp) {
                self.edited.push(file.name.clone());
            }
        }
        let mut listed: Vec<_> = found.iter().filter_map(|file| as_listed(file, kind)).collect();
        // What can be played comes first, and of that, what is not in a subfolder.
        listed.sort_by_cached_key(|file| {
            (file.fault.is_some(), file.name.contains('/'), file.name.to_lowercase())
        });
        (self.found, self.listed) = (found, listed.into());
    }
}

/// `None` for a file that is not meant to be played.
fn as_listed(file: &ListedFile, kind: FileKind) -> Option<ListedFile> {
    let file_name = file.name.rsplit('/').next()?.to_lowercase();
    if SYSTEM_FILES.contains(&&*file_name) || kind.is_part_of_a_map(&file_name) {
        return None;
    }
    // A music collection is full of covers, lyrics and playlists.
    if Path::new(&file.name).is_absolute() && file.fault.is_none() && !kind.includes(&file_name) {
        return None;
    }
    let other_kind = || Refusal::file("files-other-kind").with("endings", kind.endings());
    let fault = file.fault.clone().or_else(|| (!kind.includes(&file_name)).then(other_kind));
    Some(ListedFile { fault, ..file.clone() })
}

#[test]
fn only_a_dialog_that_could_not_be_shown_is_spoken_of() {
    let said = |chosen: Chosen, otherwise: Option<&'static str>| -> Vec<_> {
        let mut folder = GameFolder::new(Box::new(super::memory::MemoryFiles::default()), Vec::new());
        let (answer, receiver) = std::sync::mpsc::channel();
        answer.send(chosen).unwrap();
        folder.dialog = Some((receiver, otherwise.map(Notice::new)));
        let message = |event| if let Event::Said(notice) = event { notice.message } else { "" };
        folder.take_chosen().into_iter().map(message).collect()
    };
    assert_eq!(said(Err(Notice::new("notice-no-dialog")), Some("instead")), ["notice-no-dialog", "instead"]);
    assert!(
        said(Ok(Vec::new()), Some("instead")).is_empty()
            && said(Err(Notice::new("notice-no-dialog")), None).is_empty()
    );
}
