//! One of the story's levels, behind its gate: its difficulties, its practice and its rankings.

use kit::{List, Playhead, Rect, Row, Value};

use super::destination::{Destination, Purpose, Step};
use super::page::Page;
use super::practice::Rehearsal;
use super::widgets::{LEFT_PANEL, draw_profile, show_ranking};
use crate::rules::{Chapter, Difficulty, Setup};
use crate::view::palette::{PAPER, THEME, plain};

pub(super) struct Card {
    chapter: Chapter,
    /// That of the map that led here.
    pub purpose: Purpose,
    /// Always of the difficulty that is chosen.
    setup: Setup,
    rehearsal: Rehearsal,
    list: List,
}

impl Card {
    pub fn new(chapter: Chapter, purpose: Purpose) -> Option<Self> {
        let setup = Setup::for_chapter(chapter, Difficulty::Normal).ok()?;
        Some(Self { chapter, purpose, setup, rehearsal: Rehearsal::default(), list: List::default() })
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        const IDEA: Rect = Rect::new(LEFT_PANEL.x + 26, LEFT_PANEL.y + 150, LEFT_PANEL.w - 52, 90);
        let (chapter, is_cleared) = (self.chapter, page.progress.has_cleared(self.chapter));
        page.ui.music = Some(Playhead::looping("limbo"));
        page.draw_world(chapter.scenery(), &page.ui.tr(&format!("stage-{}", chapter.id())));
        if self.rehearsal.is_open {
            return self.rehearsal.show(&self.setup, self.setup.level.seconds(), page);
        }
        let ui = &mut *page.ui;
        let difficulty = ui.tr(&format!("difficulty-{}", self.setup.difficulty.id()));
        let rows = [
            Row::button(ui.tr("song-play")).enabled(is_cleared),
            Row::with(ui.tr("song-difficulty"), Value::Choice(difficulty.clone())).enabled(is_cleared),
            Row::with(ui.tr("practice"), Value::Note("→".into())),
        ];
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        let about = match self.setup.difficulty {
            _ if !is_cleared => ui.tr("levels-help"),
            Difficulty::Easy | Difficulty::Normal => ui.tr(&format!("idea-{}", chapter.id())),
            harder => ui.tr(&format!("about-{}", harder.id())),
        };
        ui.canvas.paragraph(&about, IDEA, plain(17, PAPER));
        draw_profile(&self.setup.level, self.setup.level.seconds(), self.setup.span(), ui);
        if let Some(step) = show_ranking(ui, self.setup.board(), &difficulty) {
            return Some(step);
        } else if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::MapAt(chapter, self.purpose)));
        }
        match pick?.row {
            0 => return Some(page.start(self.setup.clone())),
            1 => {
                let all = Difficulty::IN_THE_STORY;
                let now = all.iter().position(|difficulty| *difficulty == self.setup.difficulty)?;
                self.setup = Setup::for_chapter(chapter, all[pick?.cycle(now, all.len())]).ok()?;
            }
            _ => self.rehearsal.is_open = true,
        }
        None
    }
}
