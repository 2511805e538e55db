use crate::input::Device;

/// What a game's menu asks of the shell.
#[derive(Clone, Debug, PartialEq)]
pub enum Next<Setup> {
    Stay,
    /// Starts a run in which every device drives the first seat.
    Start(Setup),
    /// Starts a run with a device, or nobody, in each seat.
    StartSeated(Setup, Vec<Option<Device>>),
    /// Opens an online lobby with these rules, or gives them to the one that is open.
    Host(Setup),
    /// Asks whose online lobby to join.
    Join,
    /// Offers the runs saved by hand.
    Load,
    /// Shows the shell's top ten for this board.
    Scores(String),
    /// Opens the list of the player's stages, and its editor.
    Edit,
    HowToPlay,
    Options,
    Exit,
}

impl<Setup> Next<Setup> {
    pub fn map<Other>(self, convert: impl FnOnce(Setup) -> Other) -> Next<Other> {
        match self {
            Next::Stay => Next::Stay,
            Next::Start(setup) => Next::Start(convert(setup)),
            Next::StartSeated(setup, seats) => Next::StartSeated(convert(setup), seats),
            Next::Host(setup) => Next::Host(convert(setup)),
            Next::Join => Next::Join,
            Next::Load => Next::Load,
            Next::Scores(board) => Next::Scores(board),
            Next::Edit => Next::Edit,
            Next::HowToPlay => Next::HowToPlay,
            Next::Options => Next::Options,
            Next::Exit => Next::Exit,
        }
    }
}
