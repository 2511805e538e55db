//! A board's top tens, one list at a time, and the signing of a new place.

use kit::{Color, IVec2, Rect, RowState, ScoreEntry, Text, Theme, Ui, ivec2};
use store::{Replays, ScoreList, TopTens};

use super::answer::{Answer, Command};
use super::initials::Initials;
use super::panel::panel;

const WIDTH: i32 = 600;
const ROWS: i32 = 10;
const ROW_PITCH: i32 = 32;
/// The place just won takes this much from each other row, to have room for the initials' arrows.
const SQUEEZE: i32 = 3;
const HEADING_HEIGHT: i32 = 24;
const FOOT_HEIGHT: i32 = 44;
const NAME_X: i32 = 84;
const DETAIL_X: i32 = 320;
/// Of the mark on a place that has its replay.
const REPLAY_X: i32 = 65;

pub(crate) struct ScoresScreen {
    board: String,
    list: ScoreList,
    /// The run whose place was just won.
    run: Option<u64>,
    initials: Option<Initials>,
    /// The place whose replay would be watched. There is none until the player moves to one.
    focus: Option<usize>,
}

impl ScoresScreen {
    /// Opens at the first list that has entries.
    pub fn new(board: String, boards: &TopTens) -> Self {
        let list = boards.lists(&board).next().map(|entries| ScoreList::of(&entries[0])).unwrap_or_default();
        Self { board, list, run: None, initials: None, focus: None }
    }

    pub fn signing(board: &str, entry: &ScoreEntry, suggestion: &str) -> Self {
        let initials = Some(Initials::new(&entry.name, suggestion));
        Self {
            board: board.to_owned(),
            list: ScoreList::of(entry),
            run: Some(entry.run),
            initials,
            focus: None,
        }
    }

    pub(super) fn tick(
        &mut self,
        ui: &mut Ui,
        boards: &TopTens,
        replays: &Replays,
        game_text: &Text,
        theme: &Theme,
    ) -> Answer {
        let title = if self.initials.is_some() { ui.tr("scores-new") } else { ui.tr("scores-title") };
        let area = panel(ui, &title, WIDTH, HEADING_HEIGHT + ROWS * ROW_PITCH + FOOT_HEIGHT, theme);
        let entries = boards.list(&self.board, self.list);
        let won = entries.iter().position(|entry| Some(entry.run) == self.run);
        let row_area = |place| row_rect(place, won).shifted(area.x, area.y + HEADING_HEIGHT);
        let (heading, y) = (theme.small_text(), area.y + 8);
        ui.canvas.text(&ui.tr("scores-name"), area.x + NAME_X, y, heading);
        ui.canvas.text(&game_text.tr(kit::Info::SCORES_DETAIL), area.x + DETAIL_X, y, heading.centred());
        ui.canvas.text(&ui.tr("scores-score"), area.right() - 16, y, heading.right());
        for place in 0..ROWS as usize {
            self.draw_row(ui, row_area(place), place, entries.get(place), theme);
            if entries
                .get(place)
                .is_some_and(|entry| self.initials.is_none() && replays.behind(entry).is_some())
            {
                let mark = ivec2(area.x + REPLAY_X, row_area(place).centre().y);
                theme.draw_arrow(
                    ui.canvas,
                    mark,
                    IVec2::X,
                    if self.focus == Some(place) { theme.on_chosen } else { theme.dim },
                );
            }
        }
        self.show_foot(ui, Rect { y: area.bottom() - FOOT_HEIGHT, h: FOOT_HEIGHT, ..area }, boards, theme);

        let (Some(initials), Some(run), Some(place)) = (&mut self.initials, self.run, won) else {
            // The foot may have turned to another list.
            let entries = boards.list(&self.board, self.list);
            let asked = self.ask_for_replays(ui, entries, replays, row_area, theme).map(Answer::Command);
            let is_left = self.is_left(ui, theme);
            return asked.unwrap_or(if is_left { Answer::Close } else { Answer::Stay });
        };
        let is_done = initials.tick(ui, row_area(place), area.x + NAME_X - 6, theme);
        let name = if is_done { initials.all() } else { initials.entered() };
        if is_done {
            ui.cues.sound("ui-confirm");
            self.initials = None;
        } else if name == entries[place].name {
            return Answer::Stay;
        }
        Answer::Command(Command::Sign { board: self.board.clone(), list: self.list, run, name, is_done })
    }

    fn ask_for_replays(
        &mut self,
        ui: &mut Ui,
        entries: &[ScoreEntry],
        replays: &Replays,
        row_area: impl Fn(usize) -> Rect,
        theme: &Theme,
    ) -> Option<Command> {
        if ui.nav.step.y != 0 && !entries.is_empty() {
            ui.cues.sound("ui-move");
            let step = |row| kit::Pick { row, step: ui.nav.step.y }.cycle(row, entries.len());
            let first = entries.iter().position(|entry| Some(entry.run) == self.run).unwrap_or(0);
            self.focus = Some(self.focus.map_or(first, step));
        }
        let (key, label) = (&ui.view.prompts.extra, ui.tr("replays-title"));
        let is_clicked = match self.run {
            None => ui.foot_button(key, &label, theme),
            Some(_) => ui.nav.clicked(ui.hint(key, &label, kit::FOOT_MARGIN, kit::FOOT_Y, theme)),
        };
        if is_clicked || ui.nav.extra {
            ui.cues.sound("ui-confirm");
            return Some(Command::ListReplays);
        }
        let clicked = (0..entries.len()).find(|place| ui.nav.clicked(row_area(*place)));
        let replay = replays.behind(entries.get(clicked.or(self.focus.filter(|_| ui.nav.confirm))?)?);
        ui.cues.sound(if replay.is_some() { "ui-confirm" } else { "ui-deny" });
        replay.map(|replay| Command::Watch(Box::new(replay.clone())))
    }

    /// Names the list, and turns to the board's other lists.
    fn show_foot(&mut self, ui: &mut Ui, area: Rect, boards: &TopTens, theme: &Theme) {
        let mut lists: Vec<_> = boards.lists(&self.board).map(|entries| ScoreList::of(&entries[0])).collect();
        let is_empty = lists.is_empty();
        if !lists.contains(&ScoreList::default()) {
            lists.insert(0, ScoreList::default());
        }
        let index = lists.iter().position(|list| *list == self.list).unwrap_or(0);
        let name = match (self.list.earlier_rules, self.list.assisted) {
            _ if lists.len() == 1 => String::new(),
            (None, false) => ui.tr("scores-clean"),
            (None, true) => ui.tr("scores-assisted"),
            (Some(_), false) => ui.tr("scores-earlier"),
            (Some(_), true) => ui.tr("scores-earlier-assisted"),
        };
        let turns = lists.len() > 1 && self.initials.is_none();
        let hint = match self.initials {
            Some(_) => ui.tr("scores-sign"),
            None if self.focus.is_some() => {
                ui.tr_with("scores-watch", &[("key", ui.view.prompts.confirm.as_str().into())])
            }
            None if is_empty => ui.tr("scores-empty"),
            None if turns => {
                ui.tr_with("scores-turn", &[("list", (index + 1).into()), ("lists", lists.len().into())])
            }
            None => String::new(),
        };
        let (style, middle) = (theme.small_text().centred().fit(WIDTH), area.centre());
        ui.canvas.text(&name, middle.x, area.y + 13, style.color(theme.accent));
        ui.canvas.text(&hint, middle.x, area.bottom() - 10, style);

        let clicked = if ui.nav.pointer.x < middle.x { -1 } else { 1 };
        let steps = [area.x, area.right() - 1].map(|x| middle.with_x(x));
        if turns {
            ui.nav.targets.add(kit::Target { steps: Some(steps), ..area.into() });
        }
        let step = if turns && ui.nav.clicked(area) { clicked } else { ui.nav.step.x };
        if turns && step != 0 {
            ui.cues.sound("ui-move");
            self.focus = None;
            self.list = lists[kit::Pick { row: 0, step }.cycle(index, lists.len())];
        }
    }

    /// After a run the way out leads on, so its button is where "Done" just was.
    fn is_left(&self, ui: &mut Ui, theme: &Theme) -> bool {
        let confirms = ui.nav.confirm && self.focus.is_none();
        if self.run.is_none() {
            return ui.back_button(theme) || confirms;
        }
        let is_clicked = ui.foot_button(
            if self.focus.is_none() { &ui.view.prompts.confirm } else { &ui.view.prompts.back },
            &ui.tr("scores-continue"),
            theme,
        );
        let is_left = is_clicked || confirms || ui.nav.back;
        if is_left {
            ui.cues.sound("ui-confirm");
        }
        is_left
    }

    fn draw_row(&self, ui: &mut Ui, row: Rect, place: usize, entry: Option<&ScoreEntry>, theme: &Theme) {
        const MEDALS: [Color; 3] = [Color::hex(0xffd84a), Color::hex(0xdbe4f5), Color::hex(0xf0a060)];
        let is_new = entry.is_some_and(|entry| Some(entry.run) == self.run);
        let is_chosen = self.focus.map_or(is_new, |focus| focus == place);
        let mut style = theme.draw_row(ui.canvas, row, RowState::new(is_chosen, entry.is_some()));
        if let Some(medal) = MEDALS.get(place).filter(|_| entry.is_some() && !is_chosen) {
            style = style.color(*medal);
        }
        let y = row.centre().y;
        ui.canvas.text(&(place + 1).to_string(), row.x + 46, y, style.right());
        let Some(entry) = entry else { return ui.canvas.text("- - -", row.x + NAME_X, y, style) };
        if !is_new || self.initials.is_none() {
            let mark = if entry.assisted { " *" } else { "" };
            ui.canvas.text(&format!("{:-<3}{mark}", entry.name), row.x + NAME_X, y, style.fit(140));
        }
        ui.canvas.text(&entry.detail, row.x + DETAIL_X, y, style.centred().fit(160));
        ui.canvas.text(&ui.view.text.number(entry.score), row.right() - 16, y, style.right());
    }
}

/// From the table's top left corner.
fn row_rect(place: usize, won: Option<usize>) -> Rect {
    let top = |place: usize| match won {
        Some(won) => place as i32 * (ROW_PITCH - SQUEEZE) + if place > won { ROWS * SQUEEZE } else { 0 },
        None => place as i32 * ROW_PITCH,
    };
    Rect::new(0, top(place), WIDTH, top(place + 1) - top(place) - 2)
}
