//! One game's folder of maps, as the player's stages: listed, made, copied, named and deleted.

use std::io::ErrorKind;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, TryRecvError};

use kit::edit::Editable;
use kit::map::{self, Document, Map};
use kit::{FileKind, Info, ListedFile, Notice, Refusal, Source, ticks};

use super::sets::Sets;
use super::titles::free_title;
use crate::player_files::{Bin, FileWriter, earlier_folder, names_like};

const TICKS_BETWEEN_LOOKS: u32 = ticks(1.0);
const EXTENSION: &str = "tmx";
/// A deleted set lies in the bin among the stages, so that all come back in order.
const BINNED_SET: &str = "set.json";

pub(crate) struct Library {
    pub game: &'static dyn Editable,
    pub writer: Rc<FileWriter>,
    /// By their files' names.
    pub stages: Vec<Stage>,
    pub notices: Vec<Notice>,
    /// Whether the first look at the folder is over.
    pub is_listed: bool,
    pub bin: Bin,
    info: Info,
    pub(super) folder: &'static str,
    look: Option<Receiver<Vec<ListedFile>>>,
    ticks_to_look: u32,
}

pub(crate) struct Stage {
    pub name: String,
    /// Changes when the file does.
    pub stamp: u64,
    /// `None` until the file has been read.
    title: Option<String>,
    /// Whether the file has changed since.
    is_stale: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Item {
    /// By its place among the sets.
    Set(usize),
    /// By its file's name.
    Stage(String),
}

impl Stage {
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }
}

/// The map's own, or else its file's name.
pub(crate) fn title_of(title: Option<&str>, name: &str) -> String {
    title
        .filter(|title| !title.is_empty())
        .map_or_else(|| Source::new(name, []).stem().to_owned(), str::to_owned)
}

impl Library {
    pub fn new(game: &'static dyn Editable, info: Info, kind: FileKind, writer: Rc<FileWriter>) -> Self {
        let (stages, notices, folder) = (Vec::new(), Vec::new(), kind.folder);
        let bin = Bin::of(folder, &*writer.files);
        Self {
            game,
            writer,
            stages,
            notices,
            bin,
            is_listed: false,
            info,
            folder,
            look: None,
            ticks_to_look: 0,
        }
    }

    /// Call it in every tick. It follows the folder, and reads one title.
    pub fn follow_folder(&mut self) {
        self.ticks_to_look = self.ticks_to_look.saturating_sub(1);
        if self.look.is_none() && self.ticks_to_look == 0 {
            self.look = Some(self.writer.files.list(self.folder));
        }
        match self.look.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(found) => self.take_in(found.unwrap_or_default()),
        }
        if let Some(index) = self.stages.iter().position(|stage| stage.is_stale) {
            let name = &self.stages[index].name;
            let map = self.read(name).and_then(|source| Map::as_drawn(&source, &self.game.legend()));
            self.stages[index].title =
                Some(title_of(map.as_ref().ok().and_then(|map| map.properties.text("title")), name));
            self.stages[index].is_stale = false;
        }
    }

    pub fn stage(&self, name: &str) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.name == name)
    }

    /// Its title, with a number after it if an earlier stage has the same.
    pub fn label(&self, name: &str) -> String {
        let title = self.stage(name).map_or(name, Stage::title);
        let earlier = self.stages.iter().take_while(|stage| stage.name != name);
        match earlier.filter(|stage| stage.title() == title).count() {
            0 => title.to_owned(),
            count => format!("{title} ({})", count + 1),
        }
    }

    pub fn read(&self, name: &str) -> Result<Source, Refusal> {
        self.writer
            .read(self.folder, name)
            .map_err(|cause| Refusal::file("refusal-unreadable").with("cause", cause))
    }

    pub fn write(&mut self, name: &str, bytes: Vec<u8>) {
        let was_failing = self.writer.trouble().is_some();
        if !self.writer.write(self.folder, name, bytes) && !was_failing {
            self.notices.extend(self.writer.trouble());
        }
        let (stamp, title) =
            self.stage(name).map_or((0, None), |stage| (stage.stamp.wrapping_add(1), stage.title.clone()));
        self.stages.retain(|stage| stage.name != name);
        self.stages.push(Stage { name: name.to_owned(), stamp, title, is_stale: true });
        self.stages.sort_by_cached_key(|stage| order(&stage.name));
        // A look that is under way began before this.
        self.look = None;
    }

    /// Keeps a file as it is now, out of the list's way.
    pub fn back_up(&self, name: &str, bytes: &[u8]) -> std::io::Result<()> {
        self.writer.files.keep(&earlier_folder(self.folder), &name.replace('/', "-"), bytes)
    }

    /// Makes a new file, in the subfolder of `beside`. Gives its name.
    pub fn add(&mut self, mut document: Document, title: &str, beside: &str) -> String {
        let title = free_title(title, &|title| self.stages.iter().any(|stage| stage.title() == title));
        document.set_property("title", &title);
        let subfolder = &beside[..beside.rfind('/').map_or(0, |slash| slash + 1)];
        self.keep_new(
            &format!("{subfolder}{}", Source::name_for(&title, EXTENSION)),
            document.source("").bytes,
        )
    }

    /// Keeps a map that came from elsewhere, unless it is here already. Gives its name.
    pub fn receive(&mut self, source: &Source) -> String {
        let name = source.file_name();
        let mut namesakes =
            names_like(name).map_while(|name| self.read(&name).ok().map(|found| (name, found)));
        let same = namesakes.find(|(_, found)| found.bytes == source.bytes).map(|(name, _)| name);
        same.or_else(|| self.shared_as(source)).unwrap_or_else(|| self.keep_new(name, source.bytes.clone()))
    }

    /// The stage whose code gives this map.
    fn shared_as(&self, source: &Source) -> Option<String> {
        let (legend, shorthand) = (self.game.legend(), self.game.shorthand());
        let title = Map::as_drawn(source, &legend).ok()?.properties.text("title")?.to_owned();
        let gives_it = |name: &String| {
            let ours = self.read(name).ok().filter(|ours| {
                Map::as_drawn(ours, &legend)
                    .is_ok_and(|map| title_of(map.properties.text("title"), name) == title)
            });
            let code = ours.and_then(|ours| map::encode(&ours, &legend, shorthand).ok());
            code.is_some_and(|code| {
                map::decode(&code, &[shorthand]).is_ok_and(|map| map.bytes == source.bytes)
            })
        };
        let listed = self.writer.files.list(self.folder).recv().ok()?.into_iter().map(|file| file.name);
        listed.filter(|name| name.ends_with(EXTENSION)).find(gives_it)
    }

    /// Under `name`, or under one like it if that is taken. A deleted stage keeps its name, for the sets that have it.
    pub fn keep_new(&mut self, name: &str, bytes: Vec<u8>) -> String {
        /// In a folder that cannot be read, every name looks taken.
        const MOST_TRIES: usize = 10_000;
        let is_missing = |name: &str| {
            let kinds = [ErrorKind::NotFound, ErrorKind::NotADirectory];
            self.writer.read(self.folder, name).is_err_and(|error| kinds.contains(&error.kind()))
        };
        let mut names =
            names_like(name).filter(|name| self.stage(name).is_none() && !self.bin.has(name)).enumerate();
        let name = names.find(|(tries, name)| *tries == MOST_TRIES || is_missing(name)).unwrap_or_default().1;
        // Tiled needs the tileset beside the map.
        for part in ["tsx", "png"].map(|extension| format!("{}.{extension}", self.info.id)) {
            let bytes = self.info.assets.get(&format!("maps/{part}"));
            if let Some(bytes) = bytes.filter(|_| !self.writer.files.holds_copies() && is_missing(&part)) {
                _ = self.writer.files.keep(self.folder, &part, bytes);
            }
        }
        self.write(&name, bytes);
        name
    }

    /// Nothing is deleted that could not be put in the bin.
    pub fn delete(&mut self, name: &str) {
        let binned =
            self.writer.read(self.folder, name).and_then(|source| self.bin.put(&source, &*self.writer.files));
        if let Err(cause) = binned.and_then(|()| self.writer.delete(self.folder, name)) {
            self.notices.push(Notice::new("editor-not-deleted").with("file", name).with("cause", cause));
            return;
        }
        self.notices.push(Notice::new("editor-deleted").with("title", self.label(name)));
        self.stages.retain(|stage| stage.name != name);
        self.look = None;
    }

    pub fn delete_set(&mut self, index: usize, sets: &mut Sets) {
        let set = sets.all[index].clone();
        let source = Source::new(BINNED_SET, serde_json::to_vec(&set).unwrap_or_default());
        match self.bin.put(&source, &*self.writer.files) {
            Ok(()) => sets.change(|all| {
                all.remove(index);
                self.notices.push(Notice::new("editor-set-deleted").with("title", &set.title));
            }),
            Err(cause) => self
                .notices
                .push(Notice::new("editor-not-deleted").with("file", &set.title).with("cause", cause)),
        }
    }

    /// Brings back the stage or the set that was deleted last.
    pub fn restore(&mut self, sets: &mut Sets) -> Option<Item> {
        let (mut bin, files, mut item) = (std::mem::take(&mut self.bin), self.writer.files.clone(), None);
        let taken = bin.take(&*files, |source| {
            item = if source.name == BINNED_SET {
                serde_json::from_slice(&source.bytes).ok().and_then(|set| sets.add(set)).map(Item::Set)
            } else {
                Some(Item::Stage(self.keep_new(&source.name, source.bytes)))
            };
            item.is_some() && self.writer.trouble().is_none()
        });
        self.notices.extend(taken.err().map(|cause| Notice::new("editor-not-restored").with("cause", cause)));
        self.bin = bin;
        item
    }

    fn take_in(&mut self, found: Vec<ListedFile>) {
        let maps = FileKind { folder: self.folder, extensions: map::EXTENSIONS };
        let waiting = self.writer.waiting_in(self.folder).into_iter().map(|name| ListedFile::new(&name, 0));
        let mut known = std::mem::take(&mut self.stages);
        for file in waiting.chain(found).filter(|file| file.fault.is_none() && maps.includes(&file.name)) {
            let same = known.iter_mut().find(|stage| stage.name == file.name);
            let is_stale = same.as_ref().is_none_or(|stage| stage.is_stale || stage.stamp != file.stamp);
            self.stages.push(Stage {
                title: same.and_then(|stage| stage.title.take()),
                name: file.name,
                stamp: file.stamp,
                is_stale,
            });
        }
        self.stages.sort_by_cached_key(|stage| order(&stage.name));
        self.stages.dedup_by(|one, other| one.name == other.name);
        (self.look, self.ticks_to_look, self.is_listed) = (None, TICKS_BETWEEN_LOOKS, true);
    }
}

/// With `stage-10` after `stage-9`.
fn order(name: &str) -> (String, usize, String) {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    (stem.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned(), stem.len(), name.to_owned())
}
