//! What only some games do. A game implements these traits on its own type, and lists them in its
//! [`Cabinet::EXTRAS`](crate::Cabinet::EXTRAS).

use crate::challenge::Challenges;
use crate::edit::Edits;
use crate::file_kind::FileKind;
use crate::ghost::Ghosts;
use crate::input::Button;
use crate::online::{Online, Race};
use crate::request::Refusal;
use crate::source::Source;
use crate::text::Text;

/// `Setup` and `Run` are the game's. Write it as `Extras { online: Some(&Self), ..Extras::NONE }`.
pub struct Extras<Setup: 'static, Run: 'static> {
    pub online: Option<&'static dyn Online<Setup, Run>>,
    pub race: Option<&'static dyn Race<Setup, Run>>,
    pub challenges: Option<&'static dyn Challenges<Setup, Run>>,
    pub files: Option<&'static dyn ReadsFiles<Setup>>,
    pub editing: Option<&'static dyn Edits<Run>>,
    pub saving: Option<&'static dyn SavedByHand<Run>>,
    pub pause_row: Option<&'static dyn PauseRow<Run>>,
    pub ghosts: Option<&'static dyn Ghosts<Run>>,
}

impl<Setup, Run> Extras<Setup, Run> {
    pub const NONE: Self = Self {
        online: None,
        race: None,
        challenges: None,
        files: None,
        editing: None,
        saving: None,
        pause_row: None,
        ghosts: None,
    };
}

/// A game that plays the player's own songs or maps.
pub trait ReadsFiles<Setup> {
    fn kind(&self) -> FileKind;

    /// What `fliperama check` prints about a file.
    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal>;

    /// The same setup on a map that was just edited; `None` if it was not made from a file of that name.
    fn reload(&self, _setup: &Setup, _edited: &Source) -> Option<Result<Setup, Refusal>> {
        None
    }

    /// What to tell the player about the setup's map as a run begins, a sentence each.
    fn remarks(&self, _setup: &Setup, _text: &Text) -> Vec<String> {
        Vec::new()
    }
}

/// A game whose pause menu offers "Save", and whose own menu offers [`Next::Load`](crate::Next::Load).
pub trait SavedByHand<Run> {
    /// False once only a closing scene is left.
    fn can_save(&self, run: &Run) -> bool;
}

/// A game with a row of its own in the pause menu.
pub trait PauseRow<Run> {
    fn pause_choice(&self, run: &Run, text: &Text) -> PauseChoice;
}

/// Picking this row steps the run one tick with only `button` held. Give the game an action with no
/// default binding for it, and let such a tick change the choice and nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PauseChoice {
    pub label: String,
    pub value: String,
    pub button: Button,
}
