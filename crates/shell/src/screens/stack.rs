//! Screens stacked over a dimmed picture of whatever they interrupt.

use kit::{Canvas, Text, Theme, Ui};
use store::{Replays, TopTens};

use super::answer::{Answer, Command};
use super::controls::ControlsScreen;
use super::kept_runs::KeptRunsScreen;
use super::options::OptionsScreen;
use super::panel::dim;
use super::pause::{PauseOffers, PauseScreen};
use super::scores::ScoresScreen;
use crate::input::{Bindings, Devices};
use crate::options::Options;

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

/// What the screens show of the game that they lie over.
pub(crate) struct GameScreens<'a> {
    pub bindings: &'a mut Bindings,
    pub text: &'a Text,
    pub boards: &'a TopTens,
    pub replays: &'a Replays,
    /// `None` with no run.
    pub pause: Option<PauseOffers>,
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
        self.push(overlay);
    }

    /// Opens it over the screen that is open.
    pub fn push(&mut self, overlay: Overlay) {
        self.stack.push(overlay);
    }

    /// Without its dimming, the picture that the screens lie over.
    pub fn backdrop(&self) -> Option<&Canvas> {
        self.backdrop.as_ref()
    }

    pub fn set_backdrop(&mut self, behind: &Canvas) {
        self.backdrop = Some(behind.clone());
    }

    pub fn tick(
        &mut self,
        ui: &mut Ui,
        options: &mut Options,
        devices: &Devices,
        game: Option<GameScreens>,
    ) -> Option<Command> {
        ui.canvas.append(self.backdrop.as_ref()?);
        dim(ui.canvas);
        let theme = &game.as_ref().map_or(Theme::HALL, |game| game.bindings.info.theme);
        let answer = match (self.stack.last_mut()?, game) {
            (Overlay::Options(screen), _) => screen.tick(ui, options, theme),
            (Overlay::KeptRuns(screen), _) => screen.tick(ui, theme),
            (Overlay::Pause(screen), Some(GameScreens { pause: Some(offers), .. })) => {
                ui.canvas.readout.details.clone_from(&self.backdrop.as_ref()?.readout.details);
                screen.tick(ui, offers, devices.menu_press, theme)
            }
            (Overlay::Controls(screen), Some(game)) => {
                screen.tick(ui, game.bindings, &mut options.settings, devices, game.text)
            }
            (Overlay::Scores(screen), Some(game)) => {
                screen.tick(ui, game.boards, game.replays, game.text, theme)
            }
            _ => Answer::Close,
        };
        let mut last_command = None;
        match answer {
            Answer::Stay => return None,
            Answer::Command(command) => return Some(command),
            Answer::Finish(command) => last_command = self.stack.pop().map(|_| command),
            Answer::Close => _ = self.stack.pop(),
            Answer::OpenControls => self.push(Overlay::controls()),
            Answer::OpenOptions => self.push(Overlay::options()),
        }
        self.backdrop.take_if(|_| self.stack.is_empty());
        ui.turned_page = true;
        last_command
    }
}
