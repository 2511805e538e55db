//! Dates and lengths of time, as the player's language writes them.

use kit::{TICKS_PER_SECOND, Text};

use crate::game::Day;

pub(super) fn month_name(day: Day, text: &Text) -> String {
    text.tr_with("calendar-month-name", &[("month", day.parts().1.into())])
}

pub(super) fn date(day: Day, text: &Text) -> String {
    let (year, _, number) = day.parts();
    let parts =
        [("day", number.into()), ("month", month_name(day, text).into()), ("year", year.to_string().into())];
    text.tr_with("calendar-date", &parts)
}

/// Such as `2 h 5 min`.
pub(super) fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

/// Such as `1:05`.
pub(super) fn clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
