use kit::{List, PadButton, Rect, Row, Theme, Ui, Value, ticks};

use super::{Answer, Guest, Order, Overlay, Question, panel};
use crate::controls::Control;
use crate::house::Backstage;

const WIDTH: i32 = 400;
const REMARK_HEIGHT: i32 = 46;
/// A run shorter than this is ended without asking.
const TICKS_WORTH_ASKING: u32 = ticks(20.0);

#[derive(Default)]
pub(crate) struct PauseScreen {
    list: List,
    /// The order that waits for a yes.
    asking: Option<(Order, List)>,
}

#[derive(Clone)]
enum Item {
    Resume,
    Controls,
    Options,
    Do(Order),
}

impl PauseScreen {
    pub(super) fn tick(
        &mut self,
        ui: &mut Ui,
        backstage: &Backstage,
        guest: &Guest,
        theme: &Theme,
    ) -> Answer {
        if self.asking.is_some() {
            return self.ask(ui, theme);
        }
        let Some(session) = guest.session else { return Answer::Close };
        let (info, mut items) = (guest.bindings.info, Vec::new());
        let mut add = |item: Item, name: &str| {
            items.push((item, Row::button(ui.tr(name)), ui.tr(&format!("{name}-remark"))));
        };
        add(Item::Resume, "pause-resume");
        if info.saves_by_hand && session.counts && !session.play.is_finished() {
            add(Item::Do(Order::OfferSlots), "pause-save");
        }
        add(Item::Do(Order::Restart), "pause-restart");
        add(Item::Controls, "pause-controls");
        add(Item::Options, "pause-options");
        add(Item::Do(Order::EndRun), "pause-end");
        if session.counts {
            add(Item::Do(Order::Leave), "pause-leave");
        }
        if let Some(choice) = session.play.pause_choice(guest.text) {
            let row = Row::with(choice.label, Value::Note(choice.value));
            items.insert(1, (Item::Do(Order::Choose(choice.button)), row, String::new()));
        }

        let rows: Vec<_> = items.iter().map(|(_, row, _)| row.clone()).collect();
        let height = rows.len() as i32 * List::pitch(theme);
        let area = panel(ui, &ui.tr("pause-title"), WIDTH, height + REMARK_HEIGHT, theme);
        let pick = self.list.show(ui, Rect { h: height, ..area }, &rows, theme);
        let remark = Rect::new(area.x, area.y + height + 6, area.w, REMARK_HEIGHT);
        ui.canvas.paragraph(&items[self.list.focus].2, remark, theme.small_text().centred());

        if ui.back_button(theme) || backstage.navigator.pressed == Some(Control::Pad(PadButton::Start)) {
            return Answer::Close;
        }
        match pick.map(|pick| items.swap_remove(pick.row).0) {
            None => Answer::Stay,
            Some(Item::Resume) => Answer::Close,
            Some(Item::Controls) => Answer::Open(Overlay::controls()),
            Some(Item::Options) => Answer::Open(Overlay::options()),
            Some(Item::Do(order @ (Order::Restart | Order::EndRun)))
                if !info.resumes_once && session.counts && session.ticks > TICKS_WORTH_ASKING =>
            {
                self.asking = Some((order, List::default()));
                ui.turned_page = true;
                Answer::Stay
            }
            Some(Item::Do(order)) => Answer::Order(order),
        }
    }

    fn ask(&mut self, ui: &mut Ui, theme: &Theme) -> Answer {
        let Some((order, list)) = &mut self.asking else { return Answer::Stay };
        let deed = if *order == Order::Restart { ui.tr("pause-restart") } else { ui.tr("pause-end") };
        let question = Question {
            title: ui.tr("pause-sure"),
            paragraphs: &[ui.tr("pause-sure-remark")],
            answers: &[ui.tr("pause-keep-playing"), deed],
            width: WIDTH,
        };
        match question.show(list, ui, theme) {
            Some(1) => return Answer::Order(order.clone()),
            Some(_) => {}
            None => return Answer::Stay,
        }
        self.asking = None;
        ui.turned_page = true;
        Answer::Stay
    }
}
