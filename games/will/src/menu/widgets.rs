//! What several screens draw alike.

use std::ops::Range;

use kit::{Next, Rect, Ui};

use super::destination::Step;
use super::page::Page;
use crate::rules::{Level, Scenery};
use crate::view::palette::{GOLD, INK, LILAC, PAPER, PLUM, THEME, heading, plain};
use crate::view::{Liveliness, MIDDLE_X, draw_backdrop, draw_floor};

const RANKING_ROWS: usize = 10;
const RANKING_PITCH: i32 = 26;
/// The two panels of a screen that has choices and a ranking.
pub const LEFT_PANEL: Rect = Rect::new(34, 96, 450, 380);
pub const RIGHT_PANEL: Rect = Rect::new(526, 96, 400, 380);
const PROFILE: Rect = Rect::new(LEFT_PANEL.x + 22, LEFT_PANEL.bottom() - 124, LEFT_PANEL.w - 44, 72);
const SCROLL_PIXELS_A_SECOND: f32 = 120.0;

impl Page<'_, '_> {
    /// The title's picture, dimmed, under a heading.
    pub fn draw_backdrop(&mut self, title: &str) {
        self.ui.canvas.draw(self.art.title().sprite("title-backdrop"), 0, 0);
        self.ui.canvas.fill(Rect::SCREEN, INK.alpha(0.45));
        self.draw_heading(title);
    }

    /// A world going by, under a heading.
    pub fn draw_world(&mut self, scenery: Scenery, title: &str) {
        self.art.keep_worlds(|kept| kept == scenery);
        let (world, travelled) = (self.art.world(scenery), self.seconds * SCROLL_PIXELS_A_SECOND);
        draw_backdrop(world, travelled, self.seconds, Liveliness::default(), self.ui.canvas);
        draw_floor(world, travelled, self.ui.canvas);
        self.draw_heading(title);
    }

    pub fn draw_heading(&mut self, title: &str) {
        const HEADING_Y: i32 = 50;
        const WIDEST_HEADING: i32 = 860;
        self.ui.canvas.text(title, MIDDLE_X, HEADING_Y, heading(36).fit(WIDEST_HEADING));
    }
}

/// Such as `3:07`.
pub fn minutes(seconds: f64) -> String {
    let seconds = seconds.round() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The whole level in outline, lit where it is to be played, over its figures. Its length is given as `seconds`.
pub fn draw_profile(level: &Level, seconds: f64, span: Range<f32>, ui: &mut Ui) {
    const FIGURES_DY: i32 = 24;
    const BAR_PIXELS: i32 = 2;
    const HEIGHT_SHARE: f32 = 0.31;
    ui.canvas.rounded(PROFILE.inset(-2), 6, PLUM.alpha(0.2));
    for x in (0..PROFILE.w).step_by(BAR_PIXELS as usize) {
        let place = level.finish_x() * x as f32 / PROFILE.w as f32;
        let Some(top) = level.top_at(place) else { continue };
        let height = (top * HEIGHT_SHARE) as i32 + 2;
        ui.canvas.gradient(
            Rect::new(PROFILE.x + x, PROFILE.bottom() - height, BAR_PIXELS, height),
            if span.contains(&place) { GOLD } else { PLUM },
            PLUM,
        );
    }
    let figures = [
        ("length", minutes(seconds).into()),
        ("moves", level.route.len().into()),
        ("pickups", level.pickups.len().into()),
    ];
    let style = plain(15, LILAC).centred().fit(PROFILE.w);
    ui.canvas.text(
        &ui.tr_with("song-figures", &figures),
        PROFILE.centre().x,
        PROFILE.bottom() + FIGURES_DY,
        style,
    );
}

/// A level's ranking, with a key that opens it in full: its dates, and its lists from earlier rules.
pub fn show_ranking(ui: &mut Ui, board: String, title: &str) -> Option<Step> {
    draw_ranking(ui, &board, title);
    let is_asked = ui.foot_button(&ui.view.prompts.extra, &ui.tr("ranking-more"), &THEME) || ui.nav.extra;
    is_asked.then_some(Step::Ask(Next::Scores(board)))
}

/// The table of pickups taken and scores.
fn draw_ranking(ui: &mut Ui, board: &str, title: &str) {
    const TITLE_DY: i32 = 32;
    const PLACE_DX: i32 = 52;
    const NAME_DX: i32 = 76;
    const DETAIL_FROM_RIGHT: i32 = 130;
    const SCORE_FROM_RIGHT: i32 = 30;
    const HEADS_DY: i32 = 70;
    const FIRST_ROW_DY: i32 = 102;
    let area = RIGHT_PANEL;
    THEME.draw_panel(ui.canvas, area);
    ui.canvas.text(title, area.centre().x, area.y + TITLE_DY, plain(20, GOLD).centred().fit(area.w - 40));
    let columns = [
        area.x + PLACE_DX,
        area.x + NAME_DX,
        area.right() - DETAIL_FROM_RIGHT,
        area.right() - SCORE_FROM_RIGHT,
    ];
    let head = plain(13, LILAC);
    ui.canvas.text(&ui.tr("ranking-name"), columns[1], area.y + HEADS_DY, head);
    ui.canvas.text(&ui.tr("scores-detail"), columns[2], area.y + HEADS_DY, head.right());
    ui.canvas.text(&ui.tr("ranking-score"), columns[3], area.y + HEADS_DY, head.right());
    for place in 0..RANKING_ROWS {
        let y = area.y + FIRST_ROW_DY + place as i32 * RANKING_PITCH;
        if place % 2 == 0 {
            ui.canvas.rounded(
                Rect::around(area.centre().x, y, area.w - 32, RANKING_PITCH),
                8,
                PLUM.alpha(0.2),
            );
        }
        let entry = ui.host.scores(board).get(place);
        let style = plain(16, entry.map_or(PLUM, |_| if place == 0 { GOLD } else { PAPER }));
        ui.canvas.text(&(place + 1).to_string(), columns[0], y, style.right());
        ui.canvas.text(entry.map_or("–", |entry| &entry.name), columns[1], y, style);
        if let Some(entry) = entry {
            ui.canvas.text(&entry.detail, columns[2], y, style.right());
            ui.canvas.text(&format!("{}%", entry.score), columns[3], y, style.right());
        }
    }
}
