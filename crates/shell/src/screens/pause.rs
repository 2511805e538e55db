use kit::{List, PadButton, PauseChoice, Rect, Row, Theme, Ui, Value};

use super::answer::{Answer, Command};
use super::panel::panel;
use super::question::Question;
use crate::input::Control;

const WIDTH: i32 = 400;
const REMARK_HEIGHT: i32 = 46;

/// What the pause menu offers for one run.
pub(crate) struct PauseOffers {
    pub can_save: bool,
    pub can_restart: bool,
    pub purpose: RunPurpose,
    pub can_leave: bool,
    pub asks_before_ending: bool,
    /// What outlasts the run, in the game's words.
    pub keeps: Option<String>,
    /// Whether one key restarts it, as suits a game with one life.
    pub retries_at_once: bool,
    pub choice: Option<PauseChoice>,
}

/// It decides what restarting and ending are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RunPurpose {
    Play,
    Challenge,
    FromReplay,
}

#[derive(Default)]
pub(crate) struct PauseScreen {
    list: List,
    /// The command that waits for a yes.
    asking: Option<(Command, List)>,
}

#[derive(Clone)]
enum Item {
    Resume,
    Controls,
    Options,
    Do(Command),
}

impl PauseScreen {
    pub(super) fn tick(
        &mut self,
        ui: &mut Ui,
        offers: PauseOffers,
        pressed: Option<Control>,
        theme: &Theme,
    ) -> Answer {
        if self.asking.is_some() {
            return self.ask(ui, offers.keeps, theme);
        }
        let mut items = Vec::new();
        let mut add = |item: Item, name: &str| {
            items.push((item, Row::button(ui.tr(name)), ui.tr(&format!("{name}-remark"))));
        };
        add(Item::Resume, "pause-resume");
        if offers.can_save {
            add(Item::Do(Command::OfferSlots), "pause-save");
        }
        let is_from_replay = offers.purpose == RunPurpose::FromReplay;
        if offers.can_restart {
            add(Item::Do(Command::Restart), if is_from_replay { "replay-retry" } else { "pause-restart" });
        }
        add(Item::Controls, "pause-controls");
        add(Item::Options, "pause-options");
        add(Item::Do(Command::SaveClip), "pause-clip");
        add(Item::Do(Command::EndRun), if is_from_replay { "replay-return" } else { "pause-end" });
        if offers.can_leave {
            add(Item::Do(Command::Leave), "pause-leave");
        }
        for (.., remark) in items.iter_mut().filter(|(item, ..)| matches!(item, Item::Do(Command::EndRun))) {
            if offers.purpose == RunPurpose::Challenge {
                *remark = ui.tr("daily-end-remark");
            } else if offers.keeps.is_some() {
                *remark = ui.tr("pause-end-keeping-remark");
            }
        }
        if let Some(choice) = offers.choice {
            let row = Row::with(choice.label, Value::Note(choice.value));
            items.insert(1, (Item::Do(Command::Choose(choice.button)), row, String::new()));
        }

        let rows: Vec<_> = items.iter().map(|(_, row, _)| row.clone()).collect();
        let height = rows.len() as i32 * List::pitch(theme);
        let area = panel(ui, &ui.tr("pause-title"), WIDTH, height + REMARK_HEIGHT, theme);
        let pick = self.list.show(ui, Rect { h: height, ..area }, &rows, theme);
        let remark = Rect::new(area.x, area.y + height + 6, area.w, REMARK_HEIGHT);
        ui.canvas.paragraph(&items[self.list.focus].2, remark, theme.small_text().centred());

        if ui.back_button(theme) || pressed == Some(Control::Pad(PadButton::Start)) {
            return Answer::Close;
        }
        if offers.retries_at_once
            && (ui.foot_button(&ui.view.prompts.extra, &ui.tr("pause-restart"), theme) || ui.nav.extra)
        {
            return Answer::Command(Command::Restart);
        }
        match pick.map(|pick| items.swap_remove(pick.row).0) {
            None => Answer::Stay,
            Some(Item::Resume) => Answer::Close,
            Some(Item::Controls) => Answer::OpenControls,
            Some(Item::Options) => Answer::OpenOptions,
            Some(Item::Do(command @ (Command::Restart | Command::EndRun))) if offers.asks_before_ending => {
                self.asking = Some((command, List::default()));
                ui.turned_page = true;
                Answer::Stay
            }
            Some(Item::Do(command)) => Answer::Command(command),
        }
    }

    fn ask(&mut self, ui: &mut Ui, keeps: Option<String>, theme: &Theme) -> Answer {
        let Some((command, list)) = &mut self.asking else { return Answer::Stay };
        let deed =
            if matches!(command, Command::Restart) { ui.tr("pause-restart") } else { ui.tr("pause-end") };
        let question = Question {
            title: ui.tr("pause-sure"),
            paragraphs: &Vec::from_iter([ui.tr("pause-sure-remark")].into_iter().chain(keeps)),
            answers: &[ui.tr("pause-keep-playing"), deed],
            width: WIDTH,
        };
        match question.show(list, ui, theme) {
            Some(1) => return Answer::Command(command.clone()),
            Some(_) => {}
            None => return Answer::Stay,
        }
        self.asking = None;
        ui.turned_page = true;
        Answer::Stay
    }
}
