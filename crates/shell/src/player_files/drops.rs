//! Files that are dropped on the window or picked in a browser, and which game takes each.

use kit::{Blame, COMMON, FileKind, Language, Notice, Refusal, Source, Text};

use super::files::PlayerFiles;
use super::writer::{earlier_folder, names_like};
use crate::game::Game;

/// Files that came together, such as a map and its templates.
pub(super) struct DroppedFiles {
    playable: Vec<(Game, Source)>,
    parts: Vec<Source>,
    pub notices: Vec<Notice>,
}

impl DroppedFiles {
    /// `games` are asked in their order.
    pub fn sort(sources: Vec<Source>, games: &[Game], language: Language) -> Self {
        let mut drop = Self { playable: Vec::new(), parts: Vec::new(), notices: Vec::new() };
        for source in sources {
            match game_for(&source, games) {
                Ok(game) => drop.playable.push((game, source)),
                Err(_) if kinds(games).any(|kind| kind.is_part_of_a_map(&source.name)) => {
                    drop.parts.push(source)
                }
                Err(refusal) if refusal == Refusal::foreign() => {
                    drop.notices.push(about(&source, Notice::new("notice-drop-unknown")))
                }
                Err(refusal) => {
                    let cause = refusal.tell(&Text::new(language, &COMMON));
                    drop.notices
                        .push(about(&source, Notice::new("notice-drop-refused")).with("cause", cause));
                }
            }
        }
        drop
    }

    /// Where the folders hold copies, each playable file becomes its copy, which has the parts beside it.
    /// Elsewhere a song is listed from where it lies.
    pub fn keep(&mut self, files: &dyn PlayerFiles, games: &[Game]) {
        let lone_part = self.parts.first().filter(|_| self.playable.is_empty());
        if !files.holds_copies() {
            for (game, source) in &self.playable {
                let songs = game.file_kind().filter(|kind| !kind.holds_maps());
                if let Some(Err(cause)) =
                    songs.zip(source.path.as_ref()).map(|(kind, path)| files.link(kind.folder, path))
                {
                    self.notices
                        .push(about(source, Notice::new("notice-drop-not-kept")).with("cause", cause));
                }
            }
            return self
                .notices
                .extend(lone_part.map(|part| about(part, Notice::new("notice-drop-unknown"))));
        }
        let mut keep = |folder: &str, source: &Source| {
            let name = source.file_name();
            set_aside_edited(files, folder, source);
            let copy = files.keep(folder, name, &source.bytes).and_then(|()| files.read(folder, name));
            let not_kept = |cause| about(source, Notice::new("notice-drop-not-kept")).with("cause", cause);
            copy.map_err(|cause| self.notices.push(not_kept(cause))).ok()
        };
        // Parts that come alone may belong to a map of any game.
        let is_an_owner = |game: &&Game| {
            lone_part.is_some() || self.playable.iter().any(|(owner, _)| owner.info().id == game.info().id)
        };
        for kind in games.iter().filter(is_an_owner).filter_map(Game::file_kind).filter(FileKind::holds_maps)
        {
            self.parts.iter().for_each(|part| _ = keep(kind.folder, part));
        }
        for (game, source) in &mut self.playable {
            if let Some(copy) = game.file_kind().and_then(|kind| keep(kind.folder, source)) {
                *source = copy;
            }
        }
        self.notices.extend(lone_part.map(|part| about(part, Notice::new("notice-drop-part"))));
    }

    /// The one to open: a file of the game with this id if there is any, or else the first.
    pub fn into_playable(self, visited: Option<&str>) -> Option<(Game, Source)> {
        self.playable.into_iter().min_by_key(|(game, _)| visited != Some(game.info().id))
    }
}

/// A copy that was changed in the editor has no original, so it gets another name before a namesake replaces it.
fn set_aside_edited(files: &dyn PlayerFiles, folder: &str, new: &Source) {
    let (name, earlier) = (new.file_name(), earlier_folder(folder));
    let old = files.read(&earlier, name).and_then(|_| files.read(folder, name));
    let Some(old) = old.ok().filter(|old| old.bytes != new.bytes) else { return };
    let free = names_like(name).find(|name| files.read(folder, name).is_err()).unwrap_or_default();
    if files.keep(folder, &free, &old.bytes).is_ok() {
        files.remove_copy(&earlier, name);
    }
}

fn game_for(source: &Source, games: &[Game]) -> Result<Game, Refusal> {
    let takes_its_kind = |game: &&Game| game.file_kind().is_some_and(|kind| kind.includes(&source.name));
    let games: Vec<_> = games.iter().filter(takes_its_kind).collect();
    // A name with no extension says nothing of whose the file is.
    if games.len() == 1 && source.file_name().contains('.') {
        return Ok(games[0].clone());
    }
    let mut unclaimed = Refusal::foreign();
    for game in games {
        match game.describe(source) {
            Err(refusal) if refusal.blame == Blame::Foreign => unclaimed = refusal,
            _ => return Ok(game.clone()),
        }
    }
    Err(unclaimed)
}

fn kinds(games: &[Game]) -> impl Iterator<Item = FileKind> {
    games.iter().filter_map(Game::file_kind)
}

fn about(source: &Source, notice: Notice) -> Notice {
    notice.with("file", source.file_name())
}
