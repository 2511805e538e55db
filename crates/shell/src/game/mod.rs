//! A game with its types erased: the one adapter between [`Cabinet`] and the rest of the shell.

mod challenge;
mod day;
mod open_game;
mod play;
mod play_online;
mod play_replay;

use kit::edit::Editable;
use kit::{Cabinet, Challenge, FileKind, Info, Refusal, Repertoire, Request, Source, Stage};
use store::GameFormat;

pub use self::day::Day;
pub(crate) use self::day::SECONDS_A_DAY;
pub(crate) use self::open_game::OpenGame;
use self::open_game::OpenGameOf;
pub(crate) use self::play::{Autopilot, Play, Rivalry};

/// One of the hall's games.
#[derive(Clone)]
pub struct Game {
    info: Info,
    format: GameFormat,
    file_kind: Option<FileKind>,
    editable: fn() -> Option<&'static dyn Editable>,
    is_raced: bool,
    repertoire: Option<&'static Repertoire>,
    stages: fn() -> Vec<Stage>,
    describe: fn(&Source) -> Result<serde_json::Value, Refusal>,
    open: fn() -> Box<dyn OpenGame>,
}

/// The map of the code in `text`, which is for one of `games`. The game has yet to check it.
pub fn open_code(text: &str, games: &[Game]) -> Result<Source, Refusal> {
    let shorthands: Vec<_> = games.iter().filter_map(Game::editable).map(Editable::shorthand).collect();
    kit::map::decode(text, &shorthands)
}

impl Game {
    pub fn of<C: Cabinet>() -> Self {
        Self {
            info: C::INFO,
            format: GameFormat::of::<C>(),
            file_kind: C::EXTRAS.files.map(|files| files.kind()),
            editable: || C::EXTRAS.editing.map(|editing| editing as _),
            is_raced: C::EXTRAS.race.is_some(),
            repertoire: C::EXTRAS.challenges.map(|challenges| challenges.repertoire()),
            stages: C::stages,
            describe: |source| C::EXTRAS.files.ok_or_else(Refusal::foreign)?.describe(source),
            open: || Box::new(OpenGameOf::<C>::new()),
        }
    }

    pub fn info(&self) -> Info {
        self.info
    }

    pub fn format(&self) -> GameFormat {
        self.format
    }

    /// Of the player's own files that it reads.
    pub fn file_kind(&self) -> Option<FileKind> {
        self.file_kind
    }

    /// If its stages can be made in the editor.
    pub fn editable(&self) -> Option<&'static dyn Editable> {
        (self.editable)()
    }

    /// The code of a map that has no fault.
    pub fn share(&self, source: &Source) -> Result<String, Refusal> {
        let game = self.editable().ok_or_else(Refusal::foreign)?;
        let code = kit::map::encode(source, &game.legend(), game.shorthand())?;
        self.describe(source)?;
        self.describe(&kit::map::decode(&code, &[game.shorthand()])?).map(|_| code)
    }

    /// Whether its online play is a race.
    pub(crate) fn is_raced(&self) -> bool {
        self.is_raced
    }

    pub fn stages(&self) -> Vec<Stage> {
        (self.stages)()
    }

    /// What its challenges are dealt from, if it has any.
    pub fn repertoire(&self) -> Option<&'static Repertoire> {
        self.repertoire
    }

    /// It depends on nothing but the date.
    pub fn challenge_on(&self, day: Day) -> Option<Challenge> {
        Some(self.repertoire?.deal(day.number()))
    }

    /// The one that `request` asks for, if any.
    pub fn requested_challenge(&self, request: &Request) -> Result<Option<Challenge>, Refusal> {
        challenge::requested(request, self.repertoire)
    }

    /// What `fliperama check` prints about a song or a map.
    pub fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        (self.describe)(source)
    }

    /// The game with fresh progress and no art loaded. Cheap; dropping it and its runs frees their art.
    pub(crate) fn open(&self) -> Box<dyn OpenGame> {
        (self.open)()
    }
}
