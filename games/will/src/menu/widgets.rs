//! What several screens draw alike.

use kit::{Rect, Row, Ui, Value};

use super::page::Page;
use crate::view::MIDDLE_X;
use crate::view::palette::{GOLD, INK, LILAC, PAPER, PLUM, THEME, heading, plain};

const RANKING_ROWS: usize = 10;
const RANKING_PITCH: i32 = 26;
/// The two panels of a screen that has choices and a ranking.
pub const LEFT_PANEL: Rect = Rect::new(34, 96, 450, 380);
pub const RIGHT_PANEL: Rect = Rect::new(526, 96, 400, 380);

impl Page<'_, '_> {
    /// The title's picture, dimmed, under a heading.
    pub fn draw_backdrop(&mut self, title: &str) {
        self.ui.canvas.draw(self.art.title().sprite("title-backdrop"), 0, 0);
        self.ui.canvas.fill(Rect::SCREEN, INK.alpha(0.45));
        self.draw_heading(title);
    }

    pub fn draw_heading(&mut self, title: &str) {
        const HEADING_Y: i32 = 50;
        const WIDEST_HEADING: i32 = 860;
        self.ui.canvas.text(title, MIDDLE_X, HEADING_Y, heading(36).fit(WIDEST_HEADING));
    }
}

pub fn practice_row(ui: &Ui, is_practice: bool) -> Row {
    Row::with(ui.tr("practice"), Value::Switch(is_practice))
}

/// A level's table of pickups taken and scores.
pub fn draw_ranking(ui: &mut Ui, board: &str, title: &str) {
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
