//! A stage that is open in the editor, and its file. It saves itself, and follows what Tiled saves.

use kit::map::Document;
use kit::{Notice, Refusal, Source, ticks};

use super::draft::Draft;
use super::library::{Library, title_of};

/// It is saved once it has been left alone for this long.
const QUIET_TICKS: u32 = ticks(0.4);

pub(crate) struct OpenStage {
    pub draft: Draft,
    pub name: String,
    /// The file as it was last read or written, and its stamp in the list when that was last compared.
    on_disk: Vec<u8>,
    stamp: Option<u64>,
    saved_revision: u64,
    /// The revision that was seen last, and for how many ticks.
    quiet: (u64, u32),
    is_backed_up: bool,
}

impl OpenStage {
    /// A map that cannot be written back whole is opened as a copy.
    pub fn open(name: &str, library: &mut Library) -> Result<Self, Refusal> {
        let source = library.read(name)?;
        let document = Document::read(&source, &library.game.legend())?;
        if document.is_conversion() {
            let title = title_of(document.property("title"), name);
            library.notices.push(Notice::new("editor-converted").with("file", name));
            return Self::open(&library.add(document, &title, ""), library);
        }
        Ok(Self {
            draft: Draft::new(document, library.game),
            name: name.to_owned(),
            on_disk: source.bytes,
            stamp: None,
            saved_revision: 0,
            quiet: (0, 0),
            is_backed_up: false,
        })
    }

    /// Whether its file is still as it left it, so that it can go on with its history.
    pub fn is_current(&self, library: &Library) -> bool {
        library.read(&self.name).is_ok_and(|found| found.bytes == self.on_disk)
    }

    pub fn title(&self) -> String {
        title_of(self.draft.document().property("title"), &self.name)
    }

    pub fn source(&self) -> Source {
        self.draft.document().source(&self.name)
    }

    pub fn is_saved(&self) -> bool {
        self.saved_revision == self.draft.revision()
    }

    /// Call it in every tick.
    pub fn keep_up(&mut self, library: &mut Library) {
        let (revision, (seen, ticks)) = (self.draft.revision(), self.quiet);
        self.quiet = (
            revision,
            if seen == revision && !self.draft.is_in_stroke() { ticks.saturating_add(1) } else { 0 },
        );
        if self.quiet.1 < QUIET_TICKS {
            return;
        }
        self.save(library);
        let stamp = library.stage(&self.name).map(|stage| stage.stamp);
        if std::mem::replace(&mut self.stamp, stamp) != stamp {
            self.follow_file(library);
        }
    }

    /// If another program has changed the file meanwhile, that stays, and ours gets a new name.
    pub fn save(&mut self, library: &mut Library) {
        self.draft.release();
        if self.is_saved() {
            return;
        }
        let bytes = self.source().bytes;
        if library.read(&self.name).is_ok_and(|found| found.bytes != self.on_disk) {
            let theirs = std::mem::take(&mut self.name);
            self.name = library.keep_new(&theirs, bytes.clone());
            library.notices.push(Notice::new("editor-parted").with("file", theirs).with("copy", &self.name));
        } else {
            self.is_backed_up = self.is_backed_up || library.back_up(&self.name, &self.on_disk).is_ok();
            library.write(&self.name, bytes.clone());
        }
        (self.on_disk, self.saved_revision) = (bytes, self.draft.revision());
    }

    /// What another program saved becomes a step that can be undone.
    fn follow_file(&mut self, library: &mut Library) {
        let Some(source) = library.read(&self.name).ok().filter(|found| found.bytes != self.on_disk) else {
            return;
        };
        if let Some(theirs) =
            Document::read(&source, &library.game.legend()).ok().filter(|read| !read.is_conversion())
        {
            self.draft.change(|document| *document = theirs);
            (self.on_disk, self.saved_revision, self.is_backed_up) =
                (source.bytes, self.draft.revision(), false);
        }
    }
}
