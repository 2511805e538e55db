//! The way into online play: host here, host across the internet, or join.

use kit::{Rect, Ui};

use super::buttons::{self, Button, Face, draw_focus};
use super::look::{CYAN, Look, MAIN_BUTTON, PINK, THEME, bold, draw_bar, draw_plate, neon};

const CARDS: Rect = Rect::new(316, 122, 612, 336);
const CARD_HEIGHT: i32 = 100;
const CARD_GAP: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    HostNearby,
    HostOnServer,
    Join,
    Name,
    Back,
}

#[derive(Default)]
pub(crate) struct ChoiceScreen {
    focus: Option<Choice>,
}

impl ChoiceScreen {
    /// `offered` is some of the first three choices. `about` says what the game is like online.
    pub fn tick(
        &mut self,
        offered: &[Choice],
        [game, about, name]: [&str; 3],
        look: &Look,
        ui: &mut Ui,
    ) -> Option<Choice> {
        look.draw_corner(ui.canvas);
        draw_bar(ui, about, look.corner.light);
        let top = CARDS.centre().y - (offered.len() as i32 * (CARD_HEIGHT + CARD_GAP) - CARD_GAP) / 2;
        let area = |place: i32| Rect { y: top + place * (CARD_HEIGHT + CARD_GAP), h: CARD_HEIGHT, ..CARDS };
        let mut all: Vec<_> =
            (0..).zip(offered).map(|(place, choice)| Button::new(*choice, area(place), Face::Own)).collect();
        all.push(Button::back(Choice::Back, ui.tr("ui-back")));
        all.push(Button::new(
            Choice::Name,
            MAIN_BUTTON,
            Face::Setting(ui.tr("online-name"), name.to_owned()),
        ));
        let pressed = buttons::show(&all, &mut self.focus, ui);
        for (place, choice) in (0..).zip(offered) {
            self.draw_card(*choice, area(place), game, look, ui);
        }
        pressed.or_else(|| buttons::goes_back(ui).then_some(Choice::Back))
    }

    fn draw_card(&self, choice: Choice, area: Rect, game: &str, look: &Look, ui: &mut Ui) {
        const WORDS_X: i32 = 100;
        let (name, icon, tube) = match choice {
            Choice::HostNearby => ("online-host-nearby", "waves", CYAN),
            Choice::HostOnServer => ("online-host-server", "globe", PINK),
            _ => ("online-join-title", "ticket", THEME.edge),
        };
        if self.focus == Some(choice) {
            draw_focus(area, ui)
        } else {
            draw_plate(ui.canvas, area, tube, 0.25)
        }
        ui.canvas.draw(look.icons.sprite(icon), area.x + WORDS_X / 2, area.centre().y);
        let (x, room) = (area.x + WORDS_X, area.w - WORDS_X - 16);
        let ink = if self.focus == Some(choice) { THEME.accent } else { THEME.ink };
        let (title, about) = (ui.tr_with(name, &[("game", game.into())]), ui.tr(&format!("{name}-about")));
        ui.canvas.text(&title, x, area.y + 28, bold(22, ink).fit(room));
        ui.canvas.paragraph(&about, Rect::new(x, area.y + 48, room, 44), neon(15, THEME.dim));
    }
}
