//! What the editor's screens are given in a tick, and what they ask for.

use kit::{Refusal, Request, Source, Text, Ui, View};

use crate::game::{Game, OpenGame, Play};
use crate::input::Devices;

pub(crate) struct Surroundings<'a> {
    pub game: &'a Game,
    pub open_game: &'a dyn OpenGame,
    /// The game's.
    pub text: &'a Text,
    pub devices: &'a Devices,
    /// The address of the page, in a browser.
    pub page: Option<&'a str>,
    /// For a run that begins in this tick.
    pub seed: u64,
}

/// What is asked of the shell.
pub(crate) enum Wish {
    Leave,
    /// The top ten of this board.
    Scores(String),
    Play(Box<dyn Play>, Outing),
}

/// Why a run was begun from the editor.
pub(crate) enum Outing {
    /// Of the map that is being edited.
    Tryout,
    Stage,
    /// With its board, and all its stages.
    Set(String, Vec<Box<dyn Play>>),
}

/// What one of the screens asks of the others.
pub(super) enum Turn {
    Shell(Wish),
    ToList,
    ToOriginals,
    /// By its file's name, as are the next two.
    ToMap(String),
    Share(String),
    Rename(String),
    /// By its place among the sets, as are the rest.
    ToSet(usize),
    RenameSet(usize),
    PlaySet(usize),
    SetScores(usize),
}

impl<'a> Surroundings<'a> {
    /// The menu's view, with the game's messages.
    pub(super) fn view<'menu: 'both, 'both>(&self, ui: &Ui<'menu>) -> View<'both>
    where
        'a: 'both,
    {
        View { text: self.text, ..ui.view }
    }

    pub(super) fn start(
        &self,
        source: Source,
        options: Vec<(String, String)>,
    ) -> Result<Box<dyn Play>, Refusal> {
        let request = Request { file: Some(source), options, is_for_person: true, stage: None };
        self.open_game.start(&request, self.seed)
    }

    /// A fault as a sentence, in the editor's words where the game has them. The map shows where it is.
    pub(super) fn tell(&self, fault: &Refusal) -> String {
        let own = format!("edit-{}", fault.message);
        let args: Vec<(&str, kit::Arg)> =
            fault.args.iter().map(|(name, value)| (*name, value.into())).collect();
        let told = self.text.tr_with(if self.text.has(&own) { &own } else { fault.message }, &args);
        let mut letters = told.trim_end_matches('.').chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
    }
}
