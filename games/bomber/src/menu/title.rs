//! The title screen, with the main menu.

use kit::{List, MAIN_BOARD, Next, Rect, Row, Ui, Value};

use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::stages::STORY;
use crate::view::palette::THEME;
use crate::view::{Art, MIDDLE_X};

const LIST: Rect = Rect::new(MIDDLE_X - 125, 210, 250, 310);

fn entries() -> Vec<(&'static str, Step)> {
    let games = [("menu-campaign", Screen::Campaign), ("menu-battle", Screen::Seats)];
    let online = [("menu-online", Screen::Online)];
    let rest = [
        ("menu-play-own", Step::Turn(Screen::OwnMaps)),
        ("menu-edit", Step::Ask(Next::Edit)),
        ("menu-scores", Step::Ask(Next::Scores(MAIN_BOARD.into()))),
        ("menu-guide", Step::Turn(Screen::Guide)),
        ("menu-how-to-play", Step::Ask(Next::HowToPlay)),
        ("menu-options", Step::Ask(Next::Options)),
    ];
    games.into_iter().chain(online).map(|(label, screen)| (label, Step::Turn(screen))).chain(rest).collect()
}

pub(super) fn show(list: &mut List, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const LOGO_Y: i32 = 100;
    const BOB_PIXELS: f32 = 6.0;
    const BOB_SECONDS: f32 = 2.6;
    const PANEL_PADDING: i32 = 16;
    art.load_screens(&["title", "logo"]);
    ui.canvas.draw(art.ui.sprite("title"), 0, 0);
    ui.canvas.draw(art.ui.sprite("logo"), MIDDLE_X, LOGO_Y + (BOB_PIXELS * ui.pulse(BOB_SECONDS)) as i32);
    let mut entries = entries();
    let mut rows: Vec<_> = entries.iter().map(|(label, _)| Row::button(ui.tr(label))).collect();
    if progress.cleared() > 0 {
        rows[0].value = Value::Note(format!("{}/{}", progress.cleared(), STORY.len()));
    }
    let height = rows.len() as i32 * List::pitch(&THEME) - 2;
    THEME.draw_panel(ui.canvas, Rect { h: height, ..LIST }.inset(-PANEL_PADDING));
    let picked = list.show(ui, LIST, &rows, &THEME).map(|pick| entries.swap_remove(pick.row).1);
    ui.back_button(&THEME).then_some(Step::Ask(Next::Exit)).or(picked)
}
