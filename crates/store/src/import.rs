//! Takes in exported progress, says beforehand what that changes, and undoes it.

use kit::{Notice, ScoreEntry, Source};

use crate::carried::CarriedFile;
use crate::export::{self, Belongings, HALL_ID};
use crate::game_format::GameFormat;
use crate::kept_runs::KeptRun;
use crate::owners::{self, Resident};
use crate::player_id::PlayerId;
use crate::record::Record;
use crate::replay::Replay;
use crate::roster::{MOST_PLAYERS, Roster};
use crate::store::Store;

/// An import that has been read and checked, and has changed nothing yet.
pub struct Import {
    parts: Vec<Part>,
    /// As it is, and as it will be.
    rosters: [Roster; 2],
    /// Nothing shows whose the file is, so it goes to whoever is playing, who must be asked first.
    pub needs_consent: bool,
    /// They are for the caller to keep.
    pub files: Vec<CarriedFile>,
}

/// What an import does to one player's saves.
struct Part {
    player: PlayerId,
    games: Vec<GameFormat>,
    present: Vec<Record>,
    wanted: Vec<Record>,
    replaces: bool,
}

/// What an import changes in one game.
pub struct Difference {
    pub game: GameFormat,
    /// The game's own message for each figure that changes, with its value before and after.
    pub figures: Vec<(&'static str, u64, u64)>,
    pub new_runs: usize,
    pub new_scores: usize,
    pub new_replays: usize,
}

/// What an import changes for one player.
pub struct Gain {
    /// `None` for someone who has the computer alone.
    pub name: Option<String>,
    pub is_new: bool,
    pub differences: Vec<Difference>,
}

impl Import {
    /// Everything that either side has is there afterwards.
    pub fn joining(store: &mut Store, games: &[GameFormat], source: &Source) -> Result<Self, Notice> {
        let mut import = Self::replacing(store, games, source)?;
        for part in &mut import.parts {
            part.replaces = false;
            for ((wanted, present), game) in part.wanted.iter_mut().zip(&part.present).zip(games) {
                *wanted = present.joined(wanted, game);
            }
        }
        Ok(import)
    }

    /// Each player in the file has only what the file has afterwards.
    pub fn replacing(store: &mut Store, games: &[GameFormat], source: &Source) -> Result<Self, Notice> {
        let before = Roster::read(store);
        let (mut roster, (arrivals, files)) = (before.clone(), export::read(source, games)?);
        let resident = |(id, _)| Resident {
            id,
            records: store.as_player(id, |store| {
                games.iter().filter(|game| game.id != HALL_ID).map(|game| store.load(game)).collect()
            }),
        };
        let residents: Vec<_> = before.players().into_iter().map(resident).collect();
        let players = owners::find(&arrivals, &residents, &mut roster)?;
        if roster.players().len() > MOST_PLAYERS.max(before.players().len()) {
            return Err(Notice::new("notice-import-crowded").with("most", MOST_PLAYERS));
        }
        let (needs_consent, present) = (players.contains(&None), store.player);
        let part = |(player, arrival): (Option<PlayerId>, Belongings)| {
            store.as_player(player.unwrap_or(present), |store| Part::of(store, games, arrival.records))
        };
        let parts = players.into_iter().zip(arrivals).map(part).collect();
        Ok(Self { parts, rosters: [before, roster], needs_consent, files })
    }

    /// One for each player who is new, or for whom a game changes.
    pub fn gains(&self) -> Vec<Gain> {
        let [before, after] = &self.rosters;
        let gain = |part: &Part| Gain {
            name: (after.players().len() > 1).then(|| after.name_of(part.player).to_owned()),
            is_new: before.players().iter().all(|(id, _)| *id != part.player),
            differences: part
                .changes()
                .map(|(game, present, wanted)| Difference::between(present, wanted, game))
                .collect(),
        };
        self.parts.iter().map(gain).filter(|gain| gain.is_new || !gain.differences.is_empty()).collect()
    }

    pub fn carry_out(self, store: &mut Store) -> Result<(), Notice> {
        let [before, after] = self.rosters;
        if after != before {
            after.save(store);
            store.flush().map_err(|mut troubles| troubles.swap_remove(0))?;
        }
        self.parts
            .into_iter()
            .try_for_each(|part| store.as_player(part.player, |store| part.carry_out(store)))
    }
}

impl Part {
    /// Changes the saves, but only once a copy of the present ones is safe.
    fn carry_out(self, store: &mut Store) -> Result<(), Notice> {
        if self.changes().next().is_none() {
            return Ok(());
        }
        let after = self.games.iter().zip(&self.wanted);
        let after = after.map(|(game, wanted)| (game.id.to_owned(), wanted.fingerprint())).collect();
        let name = store.own(&copy_name(last_copy_number(store) + 1));
        let copied = {
            let _lock = store.storage().lock();
            store.storage().write(&name, &export::write(&self.present, &self.games, after))
        };
        if let Some(cause) = copied.err().filter(|_| !self.present.iter().all(Record::is_empty)) {
            return Err(store.about(&name, Notice::new("notice-import-unsafe")).with("cause", cause));
        }
        for (game, _, wanted) in self.changes() {
            if self.replaces { store.replace(game, wanted) } else { store.save(game, wanted) }
        }
        store.flush().map_err(|mut troubles| troubles.swap_remove(0))
    }

    fn of(store: &mut Store, games: &[GameFormat], wanted: Vec<Record>) -> Self {
        let present = games.iter().map(|game| store.load(game)).collect();
        Self { player: store.player, games: games.to_vec(), present, wanted, replaces: true }
    }

    fn changes(&self) -> impl Iterator<Item = (&GameFormat, &Record, &Record)> {
        let all = self.games.iter().zip(&self.present).zip(&self.wanted);
        all.map(|((game, present), wanted)| (game, present, wanted))
            .filter(|(_, present, wanted)| present.fingerprint() != wanted.fingerprint())
    }
}

impl Difference {
    fn between(present: &Record, wanted: &Record, game: &GameFormat) -> Self {
        let [before, after] = [present, wanted].map(|record| (game.figures)(record.progress()));
        let figures = before.into_iter().zip(after).map(|((name, before), (_, after))| (name, before, after));
        let is_new_run = |run: &&KeptRun| {
            !present.runs.all().any(|known| (known.key, known.ticks) == (run.key, run.ticks))
        };
        let is_new_score = |(board, entry): &(&str, &ScoreEntry)| {
            let mut known = present.boards.lists(board).flatten();
            !known.any(|known| (known.run, known.score) == (entry.run, entry.score))
        };
        let is_new_replay = |replay: &&Replay| present.replays.all().all(|known| known.key() != replay.key());
        Self {
            game: *game,
            figures: figures.filter(|(_, before, after)| before != after).collect(),
            new_runs: wanted.runs.all().filter(is_new_run).count(),
            new_scores: wanted.boards.all().filter(is_new_score).count(),
            new_replays: wanted.replays.all().filter(is_new_replay).count(),
        }
    }
}

/// Puts each of the present player's games back as it stood before the last import, or the last undoing. A game that was played
/// since keeps all that it has, and only gets back what the import replaced. Both answers are for the player.
pub fn undo_import(store: &mut Store, games: &[GameFormat]) -> Result<Notice, Notice> {
    let name = store.own(&copy_name(last_copy_number(store)));
    let Ok(Some(bytes)) = store.storage().read(&name) else { return Err(Notice::new("notice-no-import")) };
    let copy = export::read(&Source::new(store.storage().locate(&name), bytes), games)?.0.swap_remove(0);
    let Belongings { records: earlier, after_import, .. } = copy;
    let mut undoing = Part::of(store, games, earlier);
    let mut played: Vec<GameFormat> = Vec::new();
    for ((wanted, present), game) in undoing.wanted.iter_mut().zip(&undoing.present).zip(games) {
        let after = after_import.get(game.id).copied();
        if after != Some(present.fingerprint()) {
            played.extend((after != Some(wanted.fingerprint())).then_some(*game));
            *wanted = present.with(wanted, game);
        }
    }
    undoing.carry_out(store)?;
    let titles: Vec<_> = played.iter().filter(|game| game.id != HALL_ID).map(|game| game.title).collect();
    Ok(match titles.as_slice() {
        [] if played.is_empty() => Notice::new("notice-import-undone"),
        [] => Notice::new("notice-import-undone-but-records"),
        titles => Notice::new("notice-import-undone-but").with("games", titles.join(", ")),
    })
}

fn copy_name(number: u32) -> String {
    format!("saves/before-import-{number}.json")
}

/// The highest number in use, since the player may have deleted older ones.
fn last_copy_number(store: &Store) -> u32 {
    let number = |name: &str| name.rsplit_once("/before-import-")?.1.strip_suffix(".json")?.parse().ok();
    store.storage().list(&store.own("saves")).iter().filter_map(|file| number(&file.name)).max().unwrap_or(0)
}
