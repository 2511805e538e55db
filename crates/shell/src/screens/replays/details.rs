//! What a replay says of itself, in words.

use kit::{Info, Rect, RowState, TICKS_PER_SECOND, Text, Theme, Ui};
use store::{ReplayFault, Summary};

use crate::screens::kept_runs::date_text;
use crate::screens::panel::panel;

const WIDTH: i32 = 600;
const ROW_PITCH: i32 = 34;
const CAUSE_HEIGHT: i32 = 78;

/// Such as `2:05` or `1:02:05`.
pub(super) fn time_text(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Which challenge it was, if any.
pub(super) fn occasion_text(summary: &Summary, text: &Text) -> Option<String> {
    summary.points?;
    Some(match &summary.daily {
        Some(day) => text.tr_with("replay-daily", &[("day", day.as_str().into())]),
        None => text.tr("replay-challenge"),
    })
}

/// A challenge's points, or else the score. It is starred as in a top ten, if it was assisted.
pub(super) fn score_text(summary: &Summary, text: &Text) -> String {
    text.number(summary.points.unwrap_or(summary.score)) + if summary.assisted { " *" } else { "" }
}

/// Shows the score and details of a replay that cannot be played, and why. Says whether the player has left.
pub(crate) fn show_refusal(ui: &mut Ui, summary: &Summary, fault: ReplayFault, info: &Info) -> bool {
    let (text, theme): (_, &Theme) = (ui.view.text, &info.theme);
    let score_name =
        if fault == ReplayFault::OtherRules { ui.tr("scores-score") } else { ui.tr("replay-claimed") };
    let mut rows = vec![
        (ui.tr("scores-name"), summary.name.clone()),
        (ui.tr("replay-place"), summary.place_in(text.language()).to_owned()),
        (ui.tr("replay-challenge"), summary.daily.clone().unwrap_or_default()),
        (score_name, score_text(summary, text)),
        (ui.tr("replay-length"), time_text(summary.ticks)),
        (ui.tr("replay-date"), date_text(summary.date, text)),
    ];
    rows.retain(|(_, value)| !value.is_empty());
    let area = panel(ui, info.title, WIDTH, rows.len() as i32 * ROW_PITCH + CAUSE_HEIGHT, theme);
    for ((name, value), index) in rows.iter().zip(0..) {
        let row = Rect::new(area.x, area.y + index * ROW_PITCH, WIDTH, ROW_PITCH - 4);
        let style = theme.draw_row(ui.canvas, row, RowState::Plain);
        ui.canvas.text(name, row.x + 20, row.centre().y, style.color(theme.dim));
        ui.canvas.text(value, row.right() - 20, row.centre().y, style.right().fit(WIDTH * 3 / 5));
    }
    let cause = Rect::new(area.x, area.bottom() - CAUSE_HEIGHT + 12, WIDTH, CAUSE_HEIGHT - 12);
    ui.canvas.paragraph(&fault.notice().tell(text), cause, theme.small_text().color(theme.accent).centred());
    ui.back_button(theme) || ui.nav.confirm
}
