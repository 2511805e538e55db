//! The shell's own screens, stacked over a dimmed picture of whatever they interrupt.

mod controls;
mod initials;
mod kept_runs;
mod options;
mod panel;
mod pause;
mod question;
mod scores;

use kit::{Button, Canvas, Text, Theme, Ui};
use store::ScoreList;

use self::controls::ControlsScreen;
pub(crate) use self::kept_runs::{KeptRunsScreen, Purpose};
use self::options::OptionsScreen;
pub(crate) use self::panel::{dim, panel};
use self::pause::PauseScreen;
pub(crate) use self::question::Question;
pub(crate) use self::scores::ScoresScreen;
use crate::controls::Bindings;
use crate::house::Backstage;
use crate::session::Session;
use store::Record;

/// The game that the screens are shown over.
pub(crate) struct Guest<'a> {
    pub bindings: &'a mut Bindings,
    pub text: &'a Text,
    pub record: &'a Record,
    pub session: Option<&'a Session>,
}

/// What a screen asks to have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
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
    Choose(Button),
    Sign {
        board: String,
        list: ScoreList,
        run: u64,
        name: String,
        is_done: bool,
    },
}

enum Answer {
    Stay,
    Close,
    Open(Overlay),
    Order(Order),
    /// Closes the screen as well.
    Finish(Order),
}

pub(crate) enum Overlay {
    Pause(PauseScreen),
    Options(OptionsScreen),
    Controls(ControlsScreen),
    Scores(ScoresScreen),
    KeptRuns(KeptRunsScreen),
}

impl Overlay {
    pub fn pause() -> Self {
        Self::Pause(PauseScreen::default())
    }

    pub fn options() -> Self {
        Self::Options(OptionsScreen::default())
    }

    pub fn controls() -> Self {
        Self::Controls(ControlsScreen::default())
    }
}

#[derive(Default)]
pub(crate) struct Overlays {
    stack: Vec<Overlay>,
    backdrop: Option<Canvas>,
}

impl Overlays {
    pub fn is_empty(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn open(&mut self, overlay: Overlay, behind: &Canvas) {
        self.set_backdrop(behind);
        self.stack.push(overlay);
    }

    /// Opens it over the screen that is open.
    pub fn push(&mut self, overlay: Overlay) {
        self.stack.push(overlay);
    }

    pub fn set_backdrop(&mut self, behind: &Canvas) {
        dim(self.backdrop.insert(behind.clone()));
    }

    pub fn tick(
        &mut self,
        ui: &mut Ui,
        backstage: &mut Backstage,
        guest: Option<&mut Guest>,
    ) -> Option<Order> {
        ui.canvas.copy(self.backdrop.as_ref()?, 0, 0);
        let theme = guest.as_ref().map_or(Theme::SMOOTH, |guest| guest.bindings.info.theme);
        let answer = match (self.stack.last_mut()?, guest) {
            (Overlay::Options(screen), _) => screen.tick(ui, backstage, &theme),
            (Overlay::Pause(screen), Some(guest)) => screen.tick(ui, backstage, guest, &theme),
            (Overlay::Controls(screen), Some(guest)) => screen.tick(ui, backstage, guest, &theme),
            (Overlay::Scores(screen), Some(guest)) => {
                screen.tick(ui, &guest.record.boards, guest.text, &theme)
            }
            (Overlay::KeptRuns(screen), _) => screen.tick(ui, &theme),
            (_, None) => Answer::Close,
        };
        let mut last_order = None;
        match answer {
            Answer::Stay => return None,
            Answer::Order(order) => return Some(order),
            Answer::Finish(order) => last_order = self.stack.pop().map(|_| order),
            Answer::Close => _ = self.stack.pop(),
            Answer::Open(overlay) => self.stack.push(overlay),
        }
        self.backdrop.take_if(|_| self.stack.is_empty());
        ui.turned_page = true;
        last_order
    }
}
