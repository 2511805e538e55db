//! The choices of a practice run: its section, its loop and its speed.

use kit::{List, Rect, Row, Value};

use super::destination::Step;
use super::page::Page;
use super::widgets::{LEFT_PANEL, RIGHT_PANEL, draw_profile};
use crate::rules::{Practice, Setup};
use crate::view::palette::{GOLD, LILAC, PAPER, THEME, plain};

#[derive(Default)]
pub(super) struct Rehearsal {
    practice: Practice,
    list: List,
    pub is_open: bool,
}

impl Rehearsal {
    /// Going back closes it.
    pub fn show(&mut self, setup: &Setup, seconds: f64, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        const HELP_DY: i32 = 66;
        let (ui, sections) = (&mut *page.ui, setup.level.sections().count());
        let practice = &mut self.practice;
        practice.section = practice.section.min(sections.saturating_sub(1));
        let rows = [
            Row::button(ui.tr("practice-start")),
            Row::with(
                ui.tr("practice-section"),
                Value::Choice(format!("{}/{sections}", practice.section + 1)),
            ),
            Row::with(ui.tr("practice-loop"), Value::Switch(practice.loops)),
            Row::with(ui.tr("practice-speed"), Value::Choice(format!("{}%", practice.speed_percent))),
        ];
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        draw_profile(&setup.level, seconds, practice.span(&setup.level), ui);

        let text = RIGHT_PANEL.inset(28);
        THEME.draw_panel(ui.canvas, RIGHT_PANEL);
        ui.canvas.text(&ui.tr("practice"), text.centre().x, text.y + 4, plain(20, GOLD).centred());
        let about =
            ["practice-start-help", "practice-section-help", "practice-loop-help", "practice-speed-help"];
        ui.canvas.paragraph(
            &ui.tr(about[self.list.focus]),
            Rect { y: RIGHT_PANEL.y + HELP_DY, h: 140, ..text },
            plain(18, PAPER),
        );
        ui.canvas.paragraph(
            &ui.tr("practice-help"),
            Rect { y: text.bottom() - 110, h: 110, ..text },
            plain(15, LILAC),
        );
        self.is_open = !ui.back_button(&THEME);

        let pick = pick?;
        match pick.row {
            0 => return Some(page.start(Setup { practice: Some(*practice), ..setup.clone() })),
            1 => practice.section = pick.cycle(practice.section, sections),
            2 => practice.loops ^= true,
            _ => {
                let speed = Practice::SPEEDS.iter().position(|speed| *speed == practice.speed_percent);
                practice.speed_percent =
                    Practice::SPEEDS[pick.cycle(speed.unwrap_or(0), Practice::SPEEDS.len())];
            }
        }
        None
    }
}
