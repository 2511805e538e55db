//! The launcher: an arcade hall with a cabinet for each game.
//!
//! A game's `assets/cabinet.svg` has these top-level groups, each drawn about its own `translate`, with
//! no `<text>`, blend mode or filter. Until a game has the file, its cabinet stands under a dust sheet.
//!
//! | id | what | origin | size |
//! | --- | --- | --- | --- |
//! | `front` | the cabinet, with a still on its screen | the middle of its foot | 228 by 318, and a crest of up to 36 |
//! | `side` | the right side, receding; mirrored for the left | its front bottom corner | 48 by 318 |
//! | `title` | lettering for the bottom bar | its centre | up to 156 by 52 |
//! | `light` | a swatch of the colour that the cabinet casts | its centre | any |
//!
//! In `front`, the preview covers x −96 to 96, y −245 to −137, and bulbs run round the marquee along
//! x ±105, y −316 and −261.

mod bar;
mod carousel;
mod corner;
mod doorway;
mod exhibit;
mod honours;
mod lights;
mod palette;
mod preview;
mod room;
mod scene;
mod screen;
mod stand;
#[cfg(test)]
mod tests;

use kit::{Canvas, HEIGHT, List, Rect, Row, Sprite, Theme, Ui, WIDTH};

use crate::diary::Trial;
use bar::Buttons;
use carousel::Carousel;
use honours::Honours;
use palette::NIGHT;
use scene::Scene;
use screen::Screen;

pub(crate) use corner::Corner;
pub(crate) use doorway::Doorway;
pub(crate) use exhibit::{Exhibit, board_name};
pub(crate) use honours::{RECORDS_ART, Trophy, draw_gauge};
pub(crate) use preview::{Preview, PreviewPlan};

const QUESTION: Rect = Rect::around(WIDTH / 2, HEIGHT / 2 + 12, 430, 146);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HallChoice {
    Stay,
    Play(usize),
    Options,
    Online,
    Records,
    Players,
    /// These three come from the records room.
    Trial(Trial),
    Replays,
    ChangePlayer,
    Quit,
}

pub(crate) struct Hall {
    carousel: Carousel,
    scene: Scene,
    screen: Screen,
    /// The answers to "leave the arcade?", while it is being asked.
    leaving: Option<List>,
    offers_online: bool,
    pub doorway: Doorway,
    honours: Honours,
}

impl Hall {
    pub(crate) fn new(exhibits: &[Exhibit], selected: usize) -> Self {
        let carousel = Carousel::new(exhibits.len(), selected);
        Self {
            scene: Scene::new(exhibits, &carousel),
            carousel,
            screen: Screen::default(),
            leaving: None,
            offers_online: false,
            doorway: Doorway::default(),
            honours: Honours::new(exhibits.len()),
        }
    }

    pub(crate) fn with_online(self, offers_online: bool) -> Self {
        Self { offers_online, ..self }
    }

    pub(crate) fn selected(&self) -> usize {
        self.carousel.selected()
    }

    /// Whether the carousel is at rest, and the cabinets in view have come in.
    pub(crate) fn is_settled(&self) -> bool {
        self.carousel.is_settled()
    }

    /// One tick: input and drawing. `preview` is the selected game's frame; `None` shows the still.
    pub(crate) fn tick(&mut self, exhibits: &[Exhibit], preview: Option<&Sprite>, ui: &mut Ui) -> HallChoice {
        let was_leaving = self.leaving.is_some();
        let buttons = Buttons::new(exhibits.get(self.selected()), &ui.view);
        let choice = if was_leaving { HallChoice::Stay } else { self.browse(&buttons, ui) };
        self.carousel.slide();
        self.draw(exhibits, preview, ui);
        if self.ask_to_leave(was_leaving, ui) { HallChoice::Quit } else { choice }
    }

    /// The hall with no bottom bar, for the shell's options to be drawn over.
    pub(crate) fn draw_backdrop(&self, canvas: &mut Canvas) {
        self.scene.draw(canvas);
    }

    fn browse(&mut self, buttons: &Buttons, ui: &mut Ui) -> HallChoice {
        let nav = ui.nav;
        let clicked_arrow = self.carousel.arrows().find(|(_, area)| nav.clicked(*area)).map(|(way, _)| way);
        let clicked = clicked_arrow.or(self.carousel.game_at(nav.pointer).filter(|_| nav.click));
        let play = nav.confirm || nav.clicked(buttons.play.area) || clicked == Some(0);
        if self.offers_online && self.carousel.has_games() && (nav.step.y > 0 || nav.clicked(bar::ONLINE)) {
            ui.cues.sound("ui-confirm");
            return HallChoice::Online;
        }
        if self.carousel.has_games() && (nav.step.y < 0 || nav.clicked(doorway::RECORDS)) {
            ui.cues.sound("ui-confirm");
            return HallChoice::Records;
        }
        if self.doorway.is_player_clicked(ui) {
            ui.cues.sound("ui-confirm");
            return HallChoice::Players;
        }
        if play && self.carousel.has_games() {
            ui.cues.sound("coin");
            return HallChoice::Play(self.selected());
        }
        if nav.extra || nav.clicked(buttons.options.area) {
            ui.cues.sound("ui-confirm");
            return HallChoice::Options;
        }
        if nav.back || nav.clicked(buttons.quit.area) {
            ui.cues.sound("ui-back");
            self.leaving = Some(List::default());
        } else if self.carousel.turn(clicked.unwrap_or(nav.step.x.signum() + nav.wheel.signum())) {
            ui.cues.sound("ui-move");
        }
        HallChoice::Stay
    }

    fn draw(&mut self, exhibits: &[Exhibit], preview: Option<&Sprite>, ui: &mut Ui) {
        let pointer = self.leaving.is_none().then_some(ui.nav.pointer);
        self.scene.update(exhibits, &self.carousel, pointer.and_then(|at| self.carousel.game_at(at)));
        self.scene.draw(ui.canvas);
        let room = self.scene.room();
        self.screen.show(preview.filter(|_| self.carousel.is_settled()), &room.fittings, ui.canvas);
        let light = |game| self.scene.stand_of(game).map_or(Theme::HALL.accent, |stand| stand.light);
        self.honours.draw(exhibits, &self.carousel, light, ui.canvas);
        lights::draw(room, &self.carousel, pointer, ui);
        self.doorway.draw([&room.fittings, &self.honours.art], pointer, ui);
        if self.offers_online {
            bar::draw_online(pointer, ui);
        }
        bar::draw(
            exhibits.get(self.selected()),
            self.scene.stand_of(self.selected()),
            &room.fittings,
            pointer,
            ui,
        );
    }

    /// Back only ever closes the question, so no number of presses of it closes the program.
    fn ask_to_leave(&mut self, was_open: bool, ui: &mut Ui) -> bool {
        let Some(answers) = &mut self.leaving else { return false };
        let theme = Theme::HALL;
        ui.canvas.fill(Rect::SCREEN, NIGHT.alpha(0.65));
        theme.draw_titled_panel(ui.canvas, QUESTION, &ui.tr("hall-leave"));
        let rows = [Row::button(ui.tr("hall-quit")), Row::button(ui.tr("hall-stay"))];
        let area = Rect::new(QUESTION.x + 70, QUESTION.y + 48, QUESTION.w - 140, 2 * List::pitch(&theme));
        let picked = answers.show(ui, area, &rows, &theme).map(|pick| pick.row);
        let dismissed = was_open && (ui.nav.back || ui.nav.click && !QUESTION.contains(ui.nav.pointer));
        if dismissed {
            ui.cues.sound("ui-back");
        }
        if dismissed || picked.is_some() {
            self.leaving = None;
        }
        picked == Some(0)
    }
}
