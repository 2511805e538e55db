//! The list of replays: a page of the latest runs in all games, and a page for each game.

use std::cmp::Reverse;

use kit::{Canvas, IVec2, Info, List, Pick, Rect, Row, Theme, Ui, ivec2};
use store::{Record, Replay};

use super::details::{occasion_text, score_text, time_text};
use super::lead::draw_ghost_mark;
use crate::game::Game;
use crate::screens::kept_runs::date_text;
use crate::screens::panel::{dim, panel};

const WIDTH: i32 = 840;
const TABS_HEIGHT: i32 = 40;
const HEADING_HEIGHT: i32 = 22;
const ROWS_HEIGHT: i32 = 288;
const REMARK_HEIGHT: i32 = 30;
const PLACE_X: i32 = 24;
const RANK_X: i32 = 420;
const SCORE_X: i32 = 570;
const LENGTH_X: i32 = 650;
const LATEST_RUNS: usize = 20;

pub(crate) enum ListChoice {
    Watch(Box<Replay>),
    OpenFile,
    Close,
}

pub(crate) struct ReplayList {
    games: Vec<Info>,
    /// The latest first.
    lines: Vec<Line>,
    /// 0 for all games, and from 1 for each.
    page: usize,
    list: List,
    backdrop: Canvas,
}

struct Line {
    game: usize,
    replay: Replay,
    /// In its top ten, from 1.
    rank: Option<usize>,
    is_ghost: bool,
    can_be_shown: bool,
}

impl ReplayList {
    /// `saves` has a record for each game. It opens at the page of the game with the id `first`.
    pub fn new(games: &[Game], saves: &[Record], first: Option<&str>, behind: &Canvas) -> Self {
        let mut lines = Vec::new();
        for (index, (game, Record { replays, boards, .. })) in games.iter().zip(saves).enumerate() {
            let rules = game.format().rules();
            lines.extend(replays.all().map(|replay| {
                let summary = &replay.summary;
                let mut lists = summary.board.iter().flat_map(|board| boards.lists(board));
                let ghost = summary.course.as_ref().and_then(|course| replays.ghost(course, &rules));
                Line {
                    game: index,
                    replay: replay.clone(),
                    rank: lists
                        .find_map(|list| list.iter().position(|entry| summary.made(entry)))
                        .map(|place| place + 1),
                    is_ghost: ghost.is_some_and(|ghost| std::ptr::eq(ghost, replay)),
                    can_be_shown: summary.rules == rules,
                }
            }));
        }
        lines.sort_by_key(|line| Reverse(line.replay.summary.date));
        let page = games.iter().position(|game| Some(game.info().id) == first).map_or(0, |index| index + 1);
        let mut backdrop = behind.clone();
        dim(&mut backdrop);
        Self { games: games.iter().map(Game::info).collect(), lines, page, list: List::default(), backdrop }
    }

    pub fn tick(&mut self, ui: &mut Ui, theme: &Theme) -> Option<ListChoice> {
        ui.canvas.append(&self.backdrop);
        let area = panel(
            ui,
            &ui.tr("replays-title"),
            WIDTH,
            TABS_HEIGHT + HEADING_HEIGHT + ROWS_HEIGHT + REMARK_HEIGHT,
            theme,
        );
        self.show_pages(ui, Rect { h: TABS_HEIGHT - 8, ..area }, theme);
        let rows = Rect::new(area.x, area.y + TABS_HEIGHT + HEADING_HEIGHT, WIDTH, ROWS_HEIGHT);
        let on_page = self.lines.iter().filter(|line| self.page == 0 || line.game + 1 == self.page);
        let lines: Vec<_> = on_page.take(if self.page == 0 { LATEST_RUNS } else { usize::MAX }).collect();

        let pick = self.list.show_some(ui, rows, lines.len(), |_| Row::button(String::new()), theme);
        let pitch = List::pitch(theme);
        for ((index, line), slot) in
            lines.iter().enumerate().skip(self.list.first_shown()).zip(0..rows.h / pitch)
        {
            let game = (self.page == 0).then(|| self.games[line.game].title);
            line.draw(
                ui,
                ivec2(rows.x, rows.y + slot * pitch + pitch / 2 - 2),
                game,
                index == self.list.focus,
                theme,
            );
        }
        let centred = theme.small_text().centred().fit(WIDTH);
        match lines.get(self.list.focus) {
            Some(line) => {
                draw_headings(ui, ivec2(rows.x, rows.y - HEADING_HEIGHT / 2 - 2), theme);
                ui.canvas.text(
                    &line.remark(ui),
                    area.centre().x,
                    area.bottom() - REMARK_HEIGHT / 2 + 2,
                    centred,
                );
            }
            None => ui.canvas.text(&ui.tr("replays-empty"), area.centre().x, rows.centre().y, centred),
        }

        if ui.foot_button(&ui.view.prompts.extra, &ui.tr("replays-open"), theme) || ui.nav.extra {
            ui.back_hint(theme);
            return Some(ListChoice::OpenFile);
        }
        let watched = pick.map(|pick| ListChoice::Watch(Box::new(lines[pick.row].replay.clone())));
        ui.back_button(theme).then_some(ListChoice::Close).or(watched)
    }

    fn show_pages(&mut self, ui: &mut Ui, area: Rect, theme: &Theme) {
        let names: Vec<_> = [ui.tr("replays-latest")]
            .into_iter()
            .chain(self.games.iter().map(|game| game.title.to_owned()))
            .collect();
        let padding = (area.w - names.iter().map(|name| theme.small_font.width(name)).sum::<i32>())
            / names.len() as i32;
        let (mut x, mut wanted) =
            (area.x, Pick { row: 0, step: ui.nav.step.x + ui.nav.page }.cycle(self.page, names.len()));
        for (page, name) in names.iter().enumerate() {
            let tab = Rect { x, w: (theme.small_font.width(name) + padding - 4) & !1, ..area };
            let (plate, ink) = if page == self.page {
                (theme.accent, theme.on_accent)
            } else {
                (theme.edge.alpha(0.25), theme.ink)
            };
            Theme { corner: theme.corner.min(8), ..*theme }.plate(ui.canvas, tab, plate);
            ui.canvas.text(
                name,
                tab.centre().x,
                tab.centre().y,
                theme.small_text().color(ink).centred().fit(tab.w - 4),
            );
            wanted = if ui.nav.clicked(tab) { page } else { wanted };
            x = tab.right() + 4;
        }
        if wanted != self.page {
            ui.cues.sound("ui-move");
            (self.page, self.list) = (wanted, List::default());
        }
    }
}

fn draw_headings(ui: &mut Ui, left: IVec2, theme: &Theme) {
    ui.canvas.text(&ui.tr("replay-place"), left.x + PLACE_X, left.y, theme.small_text());
    for (name, x) in [("scores-score", SCORE_X), ("replay-length", LENGTH_X), ("replay-date", WIDTH - 16)] {
        ui.canvas.text(&ui.tr(name), left.x + x, left.y, theme.small_text().right());
    }
}

impl Line {
    fn draw(&self, ui: &mut Ui, left: IVec2, game: Option<&str>, is_chosen: bool, theme: &Theme) {
        let (summary, text, y) = (&self.replay.summary, ui.view.text, left.y);
        let ink = if is_chosen { theme.on_chosen } else { theme.ink };
        let ink = if self.can_be_shown { ink } else { ink.alpha(0.5) };
        let (style, small) = (theme.text().color(ink), theme.small_text().color(ink));
        let occasion = occasion_text(summary, text);
        let place = occasion.as_deref().unwrap_or(summary.place_in(text.language()));
        let place = game.into_iter().chain([place]).collect::<Vec<_>>().join(" · ");
        ui.canvas.text(&place, left.x + PLACE_X, y, style.fit(RANK_X - PLACE_X - 44));
        if self.is_ghost {
            draw_ghost_mark(ivec2(left.x + RANK_X - 26, y), ink, ui.canvas);
        }
        if let Some(rank) = self.rank {
            ui.canvas.text(&format!("#{rank}"), left.x + RANK_X - 10, y, small);
        }
        ui.canvas.text(
            &score_text(summary, text),
            left.x + SCORE_X,
            y,
            style.right().fit(SCORE_X - RANK_X - 28),
        );
        ui.canvas.text(&time_text(summary.ticks), left.x + LENGTH_X, y, small.right());
        ui.canvas.text(
            &date_text(summary.date, text),
            left.x + WIDTH - 16,
            y,
            small.right().fit(WIDTH - LENGTH_X - 28),
        );
    }

    fn remark(&self, ui: &Ui) -> String {
        match self.rank {
            _ if !self.can_be_shown => ui.tr("replays-other-rules"),
            _ if self.is_ghost => ui.tr("replays-ghost"),
            Some(rank) => ui.tr_with("replays-ranked", &[("place", rank.into())]),
            None => ui.tr("replays-recent"),
        }
    }
}
