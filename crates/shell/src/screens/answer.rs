//! What a screen in the stack says at the end of a tick.

use kit::Button;
use store::ScoreList;

use crate::export::Transfer;

pub(super) enum Answer {
    Stay,
    Close,
    OpenControls,
    OpenOptions,
    Command(Command),
    /// Closes the screen as well.
    Finish(Command),
}

/// What a screen asks to have done.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    OfferSlots,
    Save {
        slot: u32,
        replaces: Option<u64>,
    },
    /// Goes on from the kept run with this key.
    Resume(u64),
    Restart,
    EndRun,
    Leave,
    /// The game's own row in the pause menu.
    Choose(Button),
    Sign {
        board: String,
        list: ScoreList,
        run: u64,
        name: String,
        is_done: bool,
    },
    Transfer(Transfer),
    SaveClip,
    Watch(Box<store::Replay>),
    ListReplays,
}
