//! Questions that are asked over whatever is on screen: whether to import, and what to do about a last
//! write that failed.

use kit::{Canvas, List, Theme, Ui};

use super::panel::dim;
use super::question::Question;
use crate::export::Intake;

const WIDTH: i32 = 760;

pub(crate) struct Dialog {
    topic: Topic,
    paragraphs: Vec<String>,
    list: List,
    backdrop: Canvas,
}

pub(crate) enum Topic {
    /// With the file's name in the folder for imports, if it waits there.
    Import(Intake, Option<String>),
    Unsaved {
        is_exported: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Cancel,
    Import,
    TryAgain,
    ExportElsewhere,
    Quit,
}

impl Dialog {
    pub fn new(topic: Topic, paragraphs: Vec<String>, behind: &Canvas) -> Self {
        let (mut list, mut backdrop) = (List::default(), behind.clone());
        list.focus = 1;
        dim(&mut backdrop);
        Self { topic, paragraphs, list, backdrop }
    }

    /// Gives a failed write's question other words.
    pub fn retell(&mut self, paragraphs: Vec<String>, is_exported: bool) {
        (self.topic, self.paragraphs) = (Topic::Unsaved { is_exported }, paragraphs);
    }

    pub fn is_about_closing(&self) -> bool {
        matches!(self.topic, Topic::Unsaved { .. })
    }

    pub fn into_topic(self) -> Topic {
        self.topic
    }

    pub fn tick(&mut self, ui: &mut Ui, theme: &Theme) -> Option<Decision> {
        ui.canvas.append(&self.backdrop);
        let (title, choices) = match self.topic {
            Topic::Import(..) => (
                ui.tr("import-title"),
                vec![(Decision::Cancel, ui.tr("import-cancel")), (Decision::Import, ui.tr("import-accept"))],
            ),
            Topic::Unsaved { is_exported } => (
                ui.tr("unsaved-title"),
                vec![
                    (Decision::Cancel, ui.tr("unsaved-stay")),
                    (Decision::TryAgain, ui.tr("unsaved-try-again")),
                    (Decision::ExportElsewhere, ui.tr("unsaved-export")),
                    (Decision::Quit, if is_exported { ui.tr("hall-quit") } else { ui.tr("unsaved-quit") }),
                ],
            ),
        };
        let (decisions, answers): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let question = Question { title, paragraphs: &self.paragraphs, answers: &answers, width: WIDTH };
        question.show(&mut self.list, ui, theme).map(|row| decisions[row])
    }
}
