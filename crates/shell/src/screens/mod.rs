//! The shell's own screens, stacked over a dimmed picture of whatever they interrupt.

mod controls;
mod options;
mod pause;
mod scores;

use kit::{Button, Canvas, Color, Rect, Text, Theme, Ui};

use self::controls::ControlsScreen;
use self::options::OptionsScreen;
use self::pause::PauseScreen;
use self::scores::ScoresScreen;
use crate::controls::Bindings;
use crate::house::Backstage;
use crate::session::Session;
use crate::store::Record;

const TITLE_HEIGHT: i32 = 62;
const MARGIN: i32 = 24;
/// Panels are centred a little high, clear of the buttons at the foot.
const PANEL_MIDDLE_Y: i32 = 254;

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
    Save,
    Restart,
    EndRun,
    Leave,
    Choose(Button),
    Sign { board: String, place: usize, initials: String },
}

enum Answer {
    Stay,
    Close,
    Open(Overlay),
    Order(Order),
}

pub(crate) enum Overlay {
    Pause(PauseScreen),
    Options(OptionsScreen),
    Controls(ControlsScreen),
    Scores(ScoresScreen),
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

    pub fn scores(board: String) -> Self {
        Self::Scores(ScoresScreen::new(board))
    }

    /// The top ten, with the player's initials to enter at `place`.
    pub fn signing(board: String, place: usize, initials: &str) -> Self {
        Self::Scores(ScoresScreen::signing(board, place, initials))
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
            (Overlay::Scores(screen), Some(guest)) => screen.tick(ui, guest, &theme),
            (_, None) => Answer::Close,
        };
        match answer {
            Answer::Stay => return None,
            Answer::Order(order) => return Some(order),
            Answer::Close => _ = self.stack.pop(),
            Answer::Open(overlay) => self.stack.push(overlay),
        }
        self.backdrop.take_if(|_| self.stack.is_empty());
        ui.turned_page = true;
        None
    }
}

pub(crate) fn dim(canvas: &mut Canvas) {
    canvas.fill(Rect::SCREEN, Color::hex(0x07061a).alpha(0.62));
}

/// Draws a titled panel with room for `width` by `height`, and gives that room.
pub(crate) fn panel(ui: &mut Ui, title: &str, width: i32, height: i32, theme: &Theme) -> Rect {
    let outer =
        Rect::around(kit::WIDTH / 2, PANEL_MIDDLE_Y, width + 2 * MARGIN, TITLE_HEIGHT + height + MARGIN - 6);
    // Pixel art's squares stay on the even pixels.
    let outer = Rect { x: outer.x & !1, y: outer.y & !1, ..outer };
    theme.draw_panel(ui.canvas, outer);
    ui.canvas.text(title, outer.centre().x, outer.y + TITLE_HEIGHT / 2 + 2, theme.title().fit(width));
    Rect::new(outer.x + MARGIN, outer.y + TITLE_HEIGHT, width, height)
}
