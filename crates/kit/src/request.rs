use std::str::FromStr;

use glam::IVec2;

use crate::source::Source;
use crate::stage::Stage;
use crate::text::{Arg, Text};

/// A run asked for on the command line: `--stage`, `--file` and `--set`.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub stage: Option<String>,
    pub file: Option<Source>,
    pub options: Vec<(String, String)>,
    /// A person plays it in a window, and not a bot or an input log.
    pub is_for_person: bool,
}

impl Request {
    pub fn for_stage(id: &str) -> Self {
        Self { stage: Some(id.to_owned()), ..Self::default() }
    }

    /// The place in `stages` of the one asked for, if any was.
    pub fn stage_index(&self, stages: &[Stage]) -> Result<Option<usize>, Refusal> {
        let Some(asked) = &self.stage else { return Ok(None) };
        let found = stages.iter().position(|stage| stage.id.eq_ignore_ascii_case(asked));
        found.map(Some).ok_or_else(|| {
            let known: Vec<_> = stages.iter().map(|stage| stage.id.as_str()).collect();
            Refusal::usage("refusal-stage").with("stage", asked).with("known", known.join(", "))
        })
    }

    /// Refuses any option that is not `known`, and lists those that are.
    pub fn allow_options(&self, known: &[&str]) -> Result<(), Refusal> {
        let is_known = |name: &str| known.iter().any(|known| known.eq_ignore_ascii_case(name));
        match self.options.iter().find(|(name, _)| !is_known(name)) {
            None => Ok(()),
            Some((name, _)) if known.is_empty() => {
                Err(Refusal::usage("refusal-no-options").with("name", name))
            }
            Some((name, _)) => {
                Err(Refusal::usage("refusal-option").with("name", name).with("known", known.join(", ")))
            }
        }
    }

    /// The last value given for `name`. `expected` shows good values in the refusal, such as `1-9`.
    pub fn option<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>, Refusal> {
        self.option_by(name, expected, |value| value.parse().ok())
    }

    /// As [`Request::option`], with a reader of the game's own.
    pub fn option_by<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let given = self.options.iter().rev().find(|(given, _)| given.eq_ignore_ascii_case(name));
        let Some((_, value)) = given else { return Ok(None) };
        read(value.trim()).map(Some).ok_or_else(|| {
            Refusal::usage("refusal-value").with("name", name).with("value", value).with("expected", expected)
        })
    }

    /// For a game that reads no files.
    pub fn refuse_file(&self) -> Result<(), Refusal> {
        if self.file.is_some() { Err(Refusal::usage("refusal-no-files")) } else { Ok(()) }
    }
}

/// One of a game's own stages, as the command line would ask for it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct BuiltIn {
    pub stage: String,
    pub options: Vec<(String, String)>,
}

/// Why a request or a file cannot be used, in a form that can be told in either language.
/// Whoever shows it puts the file's name in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub blame: Blame,
    pub message: &'static str,
    pub args: Vec<(&'static str, String)>,
    /// In the file, from 1.
    pub line: Option<u32>,
    /// In a map, from 0 as Tiled counts.
    pub cell: Option<IVec2>,
    /// A map's further faults, which only the editor tells.
    pub others: Vec<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The command line is wrong.
    Usage,
    /// The file is of this game's kind, and is faulty.
    File,
    /// The file is not for this game; another may take it.
    Foreign,
}

impl Refusal {
    pub fn usage(message: &'static str) -> Self {
        Self { blame: Blame::Usage, ..Self::file(message) }
    }

    pub fn file(message: &'static str) -> Self {
        Self { blame: Blame::File, message, args: Vec::new(), line: None, cell: None, others: Vec::new() }
    }

    pub fn foreign() -> Self {
        Self { blame: Blame::Foreign, ..Self::file("refusal-foreign") }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn at_cell(self, cell: IVec2) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub fn tell(&self, text: &Text) -> String {
        let args: Vec<(&str, Arg)> = self.args.iter().map(|(name, value)| (*name, value.into())).collect();
        let line = self.line.map(|line| text.tr_with("refusal-line", &[("line", line.into())]));
        let cell =
            self.cell.map(|cell| text.tr_with("refusal-cell", &[("x", cell.x.into()), ("y", cell.y.into())]));
        [line, cell, Some(text.tr_with(self.message, &args))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(": ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{COMMON, Language};

    fn setting(name: &str, value: &str) -> Request {
        Request { options: vec![(name.into(), value.into())], ..Request::default() }
    }

    #[test]
    fn an_unknown_option_lists_the_known_ones() {
        let refusal = setting("bot", "1").allow_options(&["bots", "size"]).unwrap_err();
        assert_eq!(refusal.blame, Blame::Usage);
        assert!(refusal.tell(&Text::new(Language::English, &COMMON)).contains("bots, size"));
    }

    #[test]
    fn an_option_is_read_whatever_its_case_and_spaces() {
        assert_eq!(setting("Rounds", " 3 ").option::<u8>("rounds", "1-9"), Ok(Some(3)));
        assert!(setting("rounds", "many").option::<u8>("rounds", "1-9").is_err());
    }
}
