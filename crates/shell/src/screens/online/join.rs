//! Whom to join: a match nearby, or a code, a link or an address.

use std::net::SocketAddr;

use kit::{IVec2, Paint, Rect, Ui, WIDTH};
use net::{Nearby, tidy_name};

use super::buttons::{self, Button, Face, draw_focus};
use super::keyboard::{Key, Keyboard};
use super::look::{CYAN, GREEN, Look, PINK, THEME, bold, draw_bar, draw_middle, draw_plate, neon};
use crate::game::Game;

const LONGEST_LINK_LETTERS: usize = 320;
const TITLE_Y: i32 = 34;
const NEARBY: Rect = Rect::new(51, 88, 858, 84);
const NEARBY_A_PAGE: usize = 3;
const PAGE_BUTTON_WIDTH: i32 = 54;
const LINE: Rect = Rect::new(51, 188, 858, 56);

pub(crate) struct JoinScreen {
    keyboard: Keyboard,
    focus: Option<Action>,
    /// Until then the focus goes to the first match that is found.
    has_moved: bool,
    page: usize,
}

pub(crate) enum JoinChoice {
    Typed(String),
    Nearby(Vec<SocketAddr>),
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Join,
    Back,
    Nearby(usize),
    NextPage,
    Key(Key),
}

impl JoinScreen {
    pub fn new(last: &str) -> Self {
        Self { keyboard: Keyboard::new(last, LONGEST_LINK_LETTERS), focus: None, has_moved: false, page: 0 }
    }

    /// `nearby` is `None` where matches cannot be looked for.
    pub fn tick(
        &mut self,
        nearby: Option<&[Nearby]>,
        games: &[Game],
        look: &Look,
        ui: &mut Ui,
    ) -> Option<JoinChoice> {
        let found = nearby.unwrap_or_default();
        if self.keyboard.listen(ui) {
            (self.focus, self.has_moved) = (Some(Action::Join), true);
        } else if !self.has_moved && !found.is_empty() {
            self.focus = Some(Action::Nearby(0));
        }
        self.has_moved |= ui.nav.step != IVec2::ZERO || ui.nav.click || !found.is_empty();
        look.draw_wall(ui.canvas);
        ui.canvas.text(&ui.tr("online-join-title"), WIDTH / 2, TITLE_Y, THEME.title());
        draw_bar(ui, &ui.tr("online-typing"), CYAN);
        let mut all = vec![
            Button::main(Action::Join, ui.tr("online-join"), !self.keyboard.text.trim().is_empty()),
            Button::back(Action::Back, ui.tr("ui-back")),
        ];
        let hint = if nearby.is_some() { ui.tr("online-join-hint") } else { ui.tr("online-join-code-hint") };
        all.extend(self.keyboard.show(LINE, &hint, Action::Key, ui));
        match nearby {
            Some(found) => all.extend(self.show_nearby(found, games, look, ui)),
            None => {
                draw_middle(ui.canvas, &ui.view.tr("online-join-ask"), NEARBY, neon(19, THEME.ink).centred())
            }
        }
        match buttons::show(&all, &mut self.focus, ui) {
            Some(Action::Join) => return Some(JoinChoice::Typed(self.keyboard.text.clone())),
            Some(Action::Nearby(place)) => return Some(JoinChoice::Nearby(found[place].addresses.clone())),
            Some(Action::Back) => return Some(JoinChoice::Back),
            Some(Action::NextPage) => self.page += 1,
            Some(Action::Key(key)) => self.keyboard.press(key, ui),
            None => {}
        }
        buttons::goes_back(ui).then_some(JoinChoice::Back)
    }

    fn show_nearby(&self, found: &[Nearby], games: &[Game], look: &Look, ui: &mut Ui) -> Vec<Button<Action>> {
        const GAP: i32 = 10;
        ui.canvas.text(&ui.tr("online-nearby"), NEARBY.x + 4, NEARBY.y - 16, neon(15, CYAN));
        if found.is_empty() {
            draw_plate(ui.canvas, NEARBY, THEME.edge, 0.0);
            let searching = Paint::PLAIN.opacity(0.35 + 0.65 * ui.pulse(2.0));
            ui.canvas.draw_with(look.icons.sprite("waves"), NEARBY.x + 50, NEARBY.centre().y, searching);
            let words = Rect { x: NEARBY.x + 100, w: NEARBY.w - 120, ..NEARBY };
            draw_middle(ui.canvas, &ui.view.tr("online-searching"), words, neon(16, THEME.dim));
            return Vec::new();
        }
        let (pages, mut all) = (found.len().div_ceil(NEARBY_A_PAGE), Vec::new());
        if pages > 1 {
            let area = Rect { x: NEARBY.right() - PAGE_BUTTON_WIDTH, w: PAGE_BUTTON_WIDTH, ..NEARBY };
            all.push(Button::new(Action::NextPage, area, Face::Words("→".to_owned())));
        }
        let pitch = (NEARBY.w + if pages > 1 { -PAGE_BUTTON_WIDTH } else { GAP }) / NEARBY_A_PAGE as i32;
        let shown = found.iter().enumerate().skip(self.page % pages * NEARBY_A_PAGE).take(NEARBY_A_PAGE);
        for (column, (place, nearby)) in (0..).zip(shown) {
            let area = Rect { x: NEARBY.x + column * pitch, w: pitch - GAP, ..NEARBY };
            draw_match(nearby, area, self.focus == Some(Action::Nearby(place)), games, ui);
            all.push(Button::new(Action::Nearby(place), area, Face::Own));
        }
        all
    }
}

fn draw_match(
    Nearby { announcement, .. }: &Nearby,
    area: Rect,
    has_focus: bool,
    games: &[Game],
    ui: &mut Ui,
) {
    let game = games.iter().map(Game::info).find(|info| info.id == announcement.game);
    if has_focus {
        draw_focus(area, ui)
    } else {
        draw_plate(ui.canvas, area, CYAN, 0.4)
    }
    let (x, room) = (area.x + 16, area.w - 32);
    let (state, color) = match announcement.is_locked {
        true => (ui.tr("online-room-locked"), PINK),
        false => (ui.tr_with("online-people-there", &[("people", announcement.people.into())]), GREEN),
    };
    let title = game.map_or_else(|| tidy_name(&announcement.game), |info| info.title.to_owned());
    ui.canvas.text(&tidy_name(&announcement.host_name), x, area.y + 27, bold(22, THEME.ink).fit(room));
    ui.canvas.text(&title, x, area.y + 60, neon(16, THEME.accent).fit(room * 11 / 20));
    ui.canvas.text(&state, x + room, area.y + 60, neon(14, color).right().fit(room * 2 / 5));
}
