//! A list of kept runs: the slots to save in and load from, and the choice between suspended runs.

use kit::{List, Rect, Row, Text, Theme, Ui, Value};
use store::{KeptRun, SAVE_SLOTS};

use super::answer::{Answer, Command};
use super::panel::panel;
use super::question::Question;
use crate::game::OpenGame;

const WIDTH: i32 = 780;
const QUESTION_WIDTH: i32 = 520;
const MOST_ROWS_SHOWN: usize = 8;
const REMARK_HEIGHT: i32 = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Resume,
    Load,
    Save,
}

pub(crate) struct KeptRunsScreen {
    purpose: Purpose,
    lines: Vec<Line>,
    list: List,
    /// The answers to "overwrite it?", while that is asked.
    asking: Option<List>,
}

struct Line {
    slot: u32,
    /// `None` for an empty slot.
    key: Option<u64>,
    label: String,
    date: String,
}

impl KeptRunsScreen {
    /// `texts` are the shell's and the game's.
    pub fn new(
        purpose: Purpose,
        runs: &[KeptRun],
        game: &dyn OpenGame,
        [text, game_text]: [&Text; 2],
    ) -> Self {
        let line = |kept: &KeptRun| {
            let play = game.load(&kept.run)?;
            let args =
                [("place", play.place(game_text).into()), ("score", text.number(play.run().score()).into())];
            let label = text.tr_with("runs-line", &args);
            Some(Line { slot: kept.slot, key: Some(kept.key), label, date: date_text(kept.date, text) })
        };
        let mut lines: Vec<_> = runs.iter().filter_map(line).collect();
        let is_free = |slot: &u32| purpose != Purpose::Resume && runs.iter().all(|kept| kept.slot != *slot);
        let empty = |slot| Line { slot, key: None, label: text.tr("runs-empty"), date: String::new() };
        let room = (SAVE_SLOTS as usize).saturating_sub(lines.len());
        lines.extend((0..SAVE_SLOTS).filter(is_free).map(empty).take(room));
        lines.sort_by_key(|line| line.slot);

        let latest = runs.iter().max_by_key(|kept| (kept.date, kept.ticks)).map(|kept| kept.key);
        let wanted = if purpose == Purpose::Save { None } else { latest };
        let mut list = List::default();
        list.focus = lines.iter().position(|line| line.key == wanted).unwrap_or(0);
        Self { purpose, lines, list, asking: None }
    }

    pub(super) fn tick(&mut self, ui: &mut Ui, theme: &Theme) -> Answer {
        if self.asking.is_some() {
            return self.ask(ui, theme);
        }
        let (title, remark) = match self.purpose {
            Purpose::Resume => (ui.tr("runs-resume"), ui.tr("runs-resume-remark")),
            Purpose::Load => (ui.tr("runs-load"), ui.tr("runs-load-remark")),
            Purpose::Save => (ui.tr("runs-save"), ui.tr("runs-load-remark")),
        };
        let row = |(line, number): (&Line, u32)| {
            Row::with(format!("{number}.  {}", line.label), Value::Note(line.date.clone()))
                .enabled(line.key.is_some() || self.purpose == Purpose::Save)
        };
        let rows: Vec<_> = self.lines.iter().zip(1..).map(row).collect();
        let height = rows.len().min(MOST_ROWS_SHOWN) as i32 * List::pitch(theme);
        let area = panel(ui, &title, WIDTH, height + REMARK_HEIGHT, theme);
        let pick = self.list.show(ui, Rect { h: height, ..area }, &rows, theme);
        let style = theme.small_text().centred().fit(WIDTH);
        ui.canvas.text(&remark, area.centre().x, area.bottom() - REMARK_HEIGHT / 2, style);
        if ui.back_button(theme) {
            return if self.purpose == Purpose::Resume {
                Answer::Command(Command::Leave)
            } else {
                Answer::Close
            };
        }
        let Some(&Line { slot, key, .. }) = pick.map(|pick| &self.lines[pick.row]) else {
            return Answer::Stay;
        };
        match (self.purpose, key) {
            (Purpose::Save, Some(_)) => {
                (self.asking, ui.turned_page) = (Some(List::default()), true);
                Answer::Stay
            }
            (Purpose::Save, None) => Answer::Finish(Command::Save { slot, replaces: None }),
            (_, key) => key.map_or(Answer::Stay, |key| Answer::Command(Command::Resume(key))),
        }
    }

    fn ask(&mut self, ui: &mut Ui, theme: &Theme) -> Answer {
        let Line { slot, key, label, date } = &self.lines[self.list.focus];
        let question = Question {
            title: ui.tr("runs-overwrite-title"),
            paragraphs: &[label.clone(), date.clone()],
            answers: &[ui.tr("runs-keep"), ui.tr("runs-overwrite")],
            width: QUESTION_WIDTH,
        };
        match question.show(self.asking.get_or_insert_default(), ui, theme) {
            Some(1) => return Answer::Finish(Command::Save { slot: *slot, replaces: *key }),
            Some(_) => (self.asking, ui.turned_page) = (None, true),
            None => {}
        }
        Answer::Stay
    }
}

pub(super) fn date_text(seconds: i64, text: &Text) -> String {
    use chrono::{DateTime, Datelike, Timelike};
    let Some(date) = DateTime::from_timestamp(seconds, 0).filter(|_| seconds != 0) else {
        return String::new();
    };
    let parts =
        [("month", date.month()), ("day", date.day()), ("hour", date.hour()), ("minute", date.minute())];
    let mut args: Vec<_> = parts.map(|(name, number)| (name, format!("{number:02}").into())).into();
    args.push(("year", date.year().to_string().into()));
    text.tr_with("runs-date", &args)
}

#[cfg(test)]
mod tests {
    use kit::Language;

    use super::*;

    #[test]
    fn a_date_is_written_as_each_language_does() {
        let dates = Language::ALL
            .map(|language| date_text(1_772_701_500, &Text::new(language, &crate::assets::ASSETS)));
        assert_eq!(dates, ["2026-03-05 09:05", "05/03/2026 09:05"]);
    }
}
