//! Files that are dropped on the window or picked in a browser: which game takes each, and when.

use kit::{Blame, COMMON, FileKind, Refusal, Request, Source, Text};

use crate::house::House;
use crate::shell::Place;
use crate::visit::Visit;
use crate::{DirectRun, Game, Shell};
use kit::Notice;

impl Shell {
    /// Files that come together, such as a map and its templates, are opened together in the next frame.
    pub(crate) fn take_file(&mut self, source: Source) {
        self.house.folder.arrivals.push(source);
    }

    /// The game that reads a file. If several would, it is the one that the player is at.
    fn game_for(&self, source: &Source) -> Result<Game, Refusal> {
        let takes_its_kind = |game: &&Game| game.info().files.is_some_and(|kind| kind.includes(&source.name));
        let mut games: Vec<_> = self.games.iter().filter(takes_its_kind).collect();
        if let [only] = games[..] {
            return Ok(only.clone());
        }
        games.sort_by_key(|game| self.visited_game() != Some(game.info().id));
        let mut unclaimed = Refusal::foreign();
        for game in games {
            match game.describe(source) {
                Err(refusal) if refusal.blame == Blame::Foreign => unclaimed = refusal,
                _ => return Ok(game.clone()),
            }
        }
        Err(unclaimed)
    }

    /// Opens one of the files that came. Where the folders hold copies, all of them are kept.
    pub(crate) fn open_dropped_files(&mut self) {
        let (mut playable, mut parts) = (Vec::new(), Vec::new());
        for source in std::mem::take(&mut self.house.folder.arrivals) {
            match self.game_for(&source) {
                Ok(game) => playable.push((game, source)),
                Err(_) if kinds(&self.games).any(|kind| kind.is_part_of_a_map(&source.name)) => {
                    parts.push(source)
                }
                Err(refusal) if refusal == Refusal::foreign() => {
                    self.house.notices.add(about(&source, "notice-drop-unknown"))
                }
                Err(refusal) => {
                    let cause = refusal.tell(&Text::new(self.house.language(), &COMMON));
                    self.house.notices.add(about(&source, "notice-drop-refused").with("cause", cause));
                }
            }
        }
        if self.house.folder.files.holds_copies() {
            self.keep_copies(&mut playable, &parts);
        } else if let Some(part) = parts.first().filter(|_| playable.is_empty()) {
            self.house.notices.add(about(part, "notice-drop-unknown"));
        }
        let visited = self.visited_game();
        if let Some((game, source)) =
            playable.into_iter().min_by_key(|(game, _)| visited != Some(game.info().id))
        {
            self.open_file(game, source);
        }
    }

    /// Each of `playable` becomes its copy, which has the parts beside it.
    fn keep_copies(&mut self, playable: &mut [(Game, Source)], parts: &[Source]) {
        if playable.is_empty() && parts.is_empty() {
            return;
        }
        // Parts that come alone may belong to a map of any game.
        let owners: Vec<_> = match playable {
            [] => self.games.clone(),
            _ => playable.iter().map(|(game, _)| game.clone()).collect(),
        };
        let mut folders: Vec<_> =
            kinds(&owners).filter(FileKind::holds_maps).map(|kind| kind.folder).collect();
        folders.sort_unstable();
        folders.dedup();
        for part in parts {
            folders.iter().for_each(|folder| _ = keep(folder, part, &mut self.house));
        }
        if let Some(part) = parts.first().filter(|_| playable.is_empty()) {
            self.house.notices.add(about(part, "notice-drop-part"));
        }
        for (game, source) in playable {
            if let Some(copy) = game.info().files.and_then(|kind| keep(kind.folder, source, &mut self.house))
            {
                *source = copy;
            }
        }
        self.house.folder.look_now();
    }

    fn open_file(&mut self, game: Game, source: Source) {
        if matches!(self.place, Place::Foyer(_)) {
            self.enter(game.clone());
        }
        let (Place::Visit(visit), house) = (&mut self.place, &mut self.house) else { return };
        if visit.info.id != game.info().id {
            house.notices.add(about(&source, "notice-drop-elsewhere").with("game", game.info().title));
        } else if visit.is_online() {
            house.notices.add(about(&source, "notice-drop-busy"));
        } else if visit.session.is_some() {
            play_beside_kept_run(visit, source, house);
        } else {
            house.folder.hand_to_menu(source);
        }
    }
}

/// A game's menu cannot be shown while it has a run. So the run is kept, and the file is played as one from
/// the command line is, which touches no progress and is followed by the kept run.
fn play_beside_kept_run(visit: &mut Visit, source: Source, house: &mut House) {
    visit.pause(house);
    visit.store(house);
    let (waits, refused) = (about(&source, "notice-drop-run-waits"), about(&source, "notice-drop-refused"));
    let request = Request { file: Some(source), ..Request::default() };
    match visit
        .start_direct(DirectRun { request, seed: None, player: None, meeting: None, edits: None }, house)
    {
        Ok(()) => {
            // The player's hands are not on the keys yet.
            visit.pause(house);
            if !visit.record.runs.suspended.is_empty() {
                house.notices.add(waits);
            }
        }
        Err(refusal) => {
            let text = Text::new(house.language(), visit.info.assets);
            house.notices.add(refused.with("cause", refusal.tell(&text)));
        }
    }
}

fn keep(folder: &str, source: &Source, house: &mut House) -> Option<Source> {
    let (files, name) = (&house.folder.files, source.file_name());
    let copy = files.keep(folder, name, &source.bytes).and_then(|()| files.read(folder, name));
    copy.map_err(|cause| house.notices.add(about(source, "notice-drop-not-kept").with("cause", cause))).ok()
}

fn kinds(games: &[Game]) -> impl Iterator<Item = FileKind> {
    games.iter().filter_map(|game| game.info().files)
}

fn about(source: &Source, message: &'static str) -> Notice {
    Notice::new(message).with("file", source.file_name())
}
