//! How a run that began in the editor ended. It stands between the keys of play and those that change a stage.

use kit::{Canvas, List, Theme, Ui, ticks};

use crate::input::{Bindings, Devices};
use crate::screens::dim;
use crate::screens::question::Question;

const WIDTH: i32 = 420;
/// The game's own buttons do nothing until they have been left alone for this long.
const QUIET_TICKS: u32 = ticks(1.0);

pub(crate) struct ResultScreen {
    /// The messages of its title and of the way back.
    messages: [&'static str; 2],
    summary: String,
    list: List,
    backdrop: Canvas,
    quiet_ticks: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequel {
    Back,
    Again,
}

impl ResultScreen {
    pub fn new(is_won: bool, is_tryout: bool, summary: String, behind: &Canvas) -> Self {
        let (mut list, mut backdrop) = (List::default(), behind.clone());
        // A stray press then only plays again.
        list.focus = 1;
        dim(&mut backdrop);
        let title = if is_won { "editor-result-won" } else { "editor-result-lost" };
        let back = if is_tryout { "editor-result-edit" } else { "editor-list-title" };
        Self { messages: [title, back], summary, list, backdrop, quiet_ticks: 0 }
    }

    /// Call it before each tick, and before anything else drops presses.
    pub fn drop_play(&mut self, devices: &mut Devices, bindings: &Bindings) {
        if self.quiet_ticks >= QUIET_TICKS {
            return;
        }
        self.quiet_ticks += 1;
        for press in std::mem::take(&mut devices.presses) {
            if bindings.binds(press.switch.control) {
                devices.spend(press.switch);
                self.quiet_ticks = 0;
            } else {
                devices.presses.push_back(press);
            }
        }
    }

    pub fn tick(&mut self, ui: &mut Ui, theme: &Theme) -> Option<Sequel> {
        ui.canvas.append(&self.backdrop);
        let [title, back] = self.messages.map(|message| ui.tr(message));
        let (paragraphs, answers) =
            (std::slice::from_ref(&self.summary), &[back, ui.tr("editor-result-again")]);
        let row = Question { title, paragraphs, answers, width: WIDTH }.show(&mut self.list, ui, theme)?;
        Some([Sequel::Back, Sequel::Again][row])
    }
}
