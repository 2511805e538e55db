//! Before a ranked run: what to play, from where, and with how many players.

use kit::pixel_art::{GOLD, INK, PINK, bold, small};
use kit::{Color, List, Next, Rect, Row, Ui, Value, WIDTH, ivec2};

use super::preview::{self, FIELD_SIZE, TABLE_SIZE};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Goal, Players, Route, Setup, Technique};
use crate::setup::starts;
use crate::stages;
use crate::view::Art;
use crate::view::palette::{THEME, heading};

const LIST: Rect = Rect::new(110, 130, 400, 180);
const WORDS: Rect = Rect::new(108, 362, 404, 80);
const LESSONS: Rect = Rect::new(90, 468, 440, 26);
const PREVIEW_MIDDLE_X: i32 = 730;
const PREVIEW_Y: i32 = 150;
const MODES: [(&str, Route, Goal); 3] = [
    ("story", Route::Story, Goal::Endless),
    ("paddle", Route::Paddle, Goal::Ending),
    ("table", Route::Story, Goal::Points),
];

#[derive(Default)]
pub(super) struct Start {
    list: List,
    mode: usize,
    /// Which of the mode's starting places was chosen, and of how many. A newly reached one replaces it.
    choice: Option<(usize, usize)>,
    players: Players,
    /// A player's level set, which takes the place of the modes, and the name of its file.
    set: Option<(Route, String)>,
}

impl Start {
    /// Keeps the number of players.
    pub(super) fn open(&mut self, set: Option<(Route, String)>) {
        if set.is_some() || self.set.is_some() {
            self.choice = None;
        }
        (self.set, self.list) = (set, List::default());
    }

    pub(super) fn show(&mut self, progress: &Progress, art: &Art, ui: &mut Ui) -> Option<Step> {
        const HEADING_Y: i32 = 52;
        const PANEL_PADDING: i32 = 18;
        let (id, route, goal) = match &self.set {
            Some((route, _)) => ("set", route.clone(), Goal::Ending),
            None => MODES[self.mode].clone(),
        };
        let places: Vec<_> = match (&route, goal) {
            (Route::Set(set), _) => (0..set.count()).collect(),
            (_, Goal::Points) => (0..=progress.furthest()).collect(),
            (Route::Paddle, _) => starts(progress.furthest_field()).collect(),
            (Route::Story, _) => starts(progress.furthest()).collect(),
        };
        let is_under_way = match (&route, goal) {
            (Route::Set(_), _) | (_, Goal::Points) => false,
            (Route::Paddle, _) => !progress.has_cleared_last_field,
            (Route::Story, _) => !progress.has_seen_ending,
        };
        let usual = if is_under_way { places.len() - 1 } else { 0 };
        let chosen =
            self.choice.filter(|(_, count)| *count == places.len()).map_or(usual, |(place, _)| place);
        let from = places[chosen];
        let board = goal.board(&route, from);
        draw_preview(&route, from, art, ui);
        ui.canvas.text(&ui.tr("start-title"), WIDTH / 2, HEADING_Y, heading(GOLD));
        THEME.draw_card(ui.canvas, WORDS.inset(-PANEL_PADDING));
        ui.canvas.paragraph(&ui.tr(&format!("mode-{id}-about")), WORDS, small(Color::WHITE).as_typed());
        if route == Route::Story
            && !progress.has_seen_ending
            && !Technique::ALL.into_iter().any(|technique| progress.has_learnt(technique))
        {
            THEME.plate(ui.canvas, LESSONS, INK.alpha(0.85));
            let (at, style) = (LESSONS.centre(), small(GOLD.light).as_typed().centred().fit(LESSONS.w - 8));
            ui.canvas.text(&ui.tr("start-lessons"), at.x, at.y, style);
        }

        let best = board.as_ref().and_then(|board| ui.host.scores(board).first()).map(|entry| entry.score);
        let mode = match &self.set {
            Some((_, name)) => Row::with(ui.tr("start-set"), Value::Note(name.clone())).enabled(false),
            None => Row::with(ui.tr("start-mode"), Value::Choice(ui.tr(&format!("mode-{id}")))),
        };
        let place = ui.tr(if goal == Goal::Points { "start-table" } else { "start-from" });
        let rows = [
            Row::button(ui.tr("start-play")),
            mode,
            Row::with(place, Value::Choice((from + 1).to_string())),
            Row::with(
                ui.tr("start-players"),
                Value::Choice(ui.tr(&format!("players-{}", self.players.id()))),
            ),
            Row::with(
                ui.tr("menu-scores"),
                Value::Note(best.map(|best| ui.view.text.number(best)).unwrap_or_default()),
            )
            .enabled(board.is_some()),
        ];
        THEME.draw_panel(ui.canvas, Rect { h: LIST.h - 4, ..LIST }.inset(-PANEL_PADDING));
        let picked = self.list.show(ui, LIST, &rows, &THEME);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(if self.set.is_some() { Screen::Tables } else { Screen::Title }));
        }
        let pick = picked?;
        match pick.row {
            0 => {
                let is_whole_story = (&route, from, goal) == (&Route::Story, 0, Goal::Endless);
                let setup =
                    if is_whole_story { Setup::Campaign(goal) } else { Setup::Along { route, from, goal } };
                return Some(Step::Ask(Next::Start(setup.for_players(self.players))));
            }
            1 => (self.mode, self.choice) = (pick.cycle(self.mode, MODES.len()), None),
            2 => self.choice = Some((pick.cycle(chosen, places.len()), places.len())),
            3 => self.players = Players::ALL[pick.cycle(self.players as usize, Players::ALL.len())],
            _ => return Some(Step::Ask(Next::Scores(board?))),
        }
        None
    }
}

fn draw_preview(route: &Route, from: usize, art: &Art, ui: &mut Ui) {
    const NAME_LIFT: i32 = 22;
    let stage = route.stage(from);
    ui.canvas.draw(art.sky(stage.theme), 0, 0);
    let name = match route {
        Route::Story => ui.tr(&format!("stage-{}", stages::id(from))),
        Route::Paddle => ui.tr(&format!("stage-{}", stages::field_id(from))),
        Route::Set(_) => stage.title.clone(),
    };
    ui.canvas.text(
        &name,
        PREVIEW_MIDDLE_X,
        PREVIEW_Y - NAME_LIFT,
        bold(PINK).as_typed().centred().fit(FIELD_SIZE.x),
    );
    if stage.has_table() {
        preview::draw_table(from, ivec2(PREVIEW_MIDDLE_X - TABLE_SIZE.x / 2, PREVIEW_Y), art, ui.canvas);
    } else {
        preview::draw_field(&stage, ivec2(PREVIEW_MIDDLE_X - FIELD_SIZE.x / 2, PREVIEW_Y), art, ui.canvas);
    }
}
