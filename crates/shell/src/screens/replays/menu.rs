//! What can be done with the replay that is being watched.

use kit::{List, Rect, Row, Theme, Ui, Value};

use crate::screens::panel::{dim, panel};

const WIDTH: i32 = 520;
const REMARK_HEIGHT: i32 = 46;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    TakeOver,
    Race,
    SaveClip,
    SaveFile,
    SwitchButtons,
    Close,
}

/// Each has the messages `NAME` and `NAME-remark`.
const ROWS: [(Deed, &str); 5] = [
    (Deed::TakeOver, "replay-take-over"),
    (Deed::Race, "replay-race"),
    (Deed::SaveClip, "pause-clip"),
    (Deed::SaveFile, "replay-save"),
    (Deed::SwitchButtons, "replay-buttons"),
];

#[derive(Default)]
pub(crate) struct ViewerMenu {
    list: List,
}

impl ViewerMenu {
    pub fn tick(
        &mut self,
        ui: &mut Ui,
        is_possible: impl Fn(Deed) -> bool,
        shows_buttons: bool,
        theme: &Theme,
    ) -> Option<Deed> {
        dim(ui.canvas);
        let rows = ROWS.map(|(deed, name)| {
            let value = if deed == Deed::SwitchButtons { Value::Switch(shows_buttons) } else { Value::None };
            Row::with(ui.tr(name), value).enabled(is_possible(deed))
        });
        let height = rows.len() as i32 * List::pitch(theme);
        let area = panel(ui, &ui.tr("replay-title"), WIDTH, height + REMARK_HEIGHT, theme);
        let pick = self.list.show(ui, Rect { h: height, ..area }, &rows, theme);
        let remark = ui.tr(&format!("{}-remark", ROWS[self.list.focus].1));
        ui.canvas.paragraph(
            &remark,
            Rect::new(area.x, area.y + height + 6, area.w, REMARK_HEIGHT),
            theme.small_text().centred(),
        );
        if ui.back_button(theme) || ui.nav.extra {
            Some(Deed::Close)
        } else {
            pick.map(|pick| ROWS[pick.row].0)
        }
    }
}
