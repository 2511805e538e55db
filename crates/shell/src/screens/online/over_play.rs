//! What lies over a match or a lobby: the menu, a question, a message and a banner.

use kit::{Canvas, List, Rect, Row, Theme, Ui, Value, WIDTH};
use net::{HOST, Round};

use super::look::{CYAN, THEME, draw_plate, neon};
use crate::driver::Party;
use crate::screens::panel::{dim, panel};
use crate::screens::question::Question;

const MENU_WIDTH: i32 = 520;
const MOST_ROWS_SHOWN: usize = 8;
const QUESTION_WIDTH: i32 = 560;

/// The match goes on behind it.
#[derive(Default)]
pub(crate) struct MatchMenu {
    list: List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MatchChoice {
    Resume,
    GiveUp,
    Stop,
    Remove(u8),
    Leave,
    NextRound,
    Lock,
}

impl MatchMenu {
    pub fn tick(
        &mut self,
        party: &Party,
        is_racing: bool,
        theme: &Theme,
        ui: &mut Ui,
    ) -> Option<MatchChoice> {
        let mut items = vec![(MatchChoice::Resume, Row::button(ui.tr("pause-resume")))];
        if is_racing {
            items.push((MatchChoice::GiveUp, Row::button(ui.tr("race-give-up"))));
        }
        if let Round::Watching(_) = party.round {
            items.push((
                MatchChoice::NextRound,
                Row::with(ui.tr("online-next-round"), Value::Switch(party.is_ready())),
            ));
        }
        if party.is_host() {
            items.push((MatchChoice::Stop, Row::button(ui.tr("online-stop"))));
            items.push((
                MatchChoice::Lock,
                Row::with(ui.tr("online-lock"), Value::Switch(party.table().is_locked)),
            ));
            for guest in party.table().members.iter().filter(|member| member.id != HOST) {
                let label = ui.tr_with("online-remove-whom", &[("name", guest.name.as_str().into())]);
                items.push((
                    MatchChoice::Remove(guest.id),
                    Row::with(label, Value::Note(format!("{} ms", guest.ping_ms))),
                ));
            }
        }
        items.push((MatchChoice::Leave, Row::button(ui.tr("online-leave"))));
        let (choices, rows): (Vec<_>, Vec<_>) = items.into_iter().unzip();
        dim(ui.canvas);
        let height = rows.len().min(MOST_ROWS_SHOWN) as i32 * List::pitch(theme);
        let area = panel(ui, &ui.tr("online-goes-on"), MENU_WIDTH, height, theme);
        let pick = self.list.show(ui, area, &rows, theme);
        ui.back_button(theme).then_some(MatchChoice::Resume).or(pick.map(|pick| choices[pick.row]))
    }
}

/// Asks before something that cannot be undone.
pub(crate) struct Doubt {
    title: String,
    remark: String,
    answers: [String; 2],
    list: List,
}

impl Doubt {
    pub fn leaving(is_host: bool, ui: &Ui) -> Self {
        let remark = if is_host { ui.tr("online-leave-host") } else { ui.tr("online-leave-guest") };
        let answers = [ui.tr("online-stay"), ui.tr("online-leave")];
        Self { title: ui.tr("online-leave-title"), remark, answers, list: List::default() }
    }

    pub fn removing(name: &str, ui: &Ui) -> Self {
        let title = ui.tr_with("online-remove-title", &[("name", name.into())]);
        let answers = [ui.tr("online-keep"), ui.tr("online-remove")];
        Self { title, remark: ui.tr("online-remove-about"), answers, list: List::default() }
    }

    /// Whether to do it, once the player has said.
    pub fn tick(&mut self, ui: &mut Ui) -> Option<bool> {
        dim(ui.canvas);
        let paragraphs = std::slice::from_ref(&self.remark);
        let question =
            Question { title: self.title.clone(), paragraphs, answers: &self.answers, width: QUESTION_WIDTH };
        question.show(&mut self.list, ui, &THEME).map(|answer| answer == 1)
    }
}

/// A message with one answer. Says whether that was given.
pub(crate) fn tell([title, message, answer]: [String; 3], ui: &mut Ui) -> bool {
    dim(ui.canvas);
    let question = Question { title, paragraphs: &[message], answers: &[answer], width: QUESTION_WIDTH };
    question.show(&mut List::default(), ui, &THEME).is_some()
}

/// A line over a game's own picture, with its middle at `y`.
pub(crate) fn draw_banner(words: &str, y: i32, canvas: &mut Canvas) {
    let line = neon(15, THEME.ink).centred().fit(WIDTH - 260).sprite(words);
    draw_plate(canvas, Rect::around(WIDTH / 2, y, line.width() + 32, 28), CYAN, 0.6);
    canvas.draw(&line, WIDTH / 2, y);
}
