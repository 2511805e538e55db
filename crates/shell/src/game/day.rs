//! A day by UTC, which names that day's challenges.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Serialize};

pub(crate) const SECONDS_A_DAY: i64 = 24 * 60 * 60;
const YEARS: std::ops::RangeInclusive<i32> = 1970..=9999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

impl Day {
    /// The run option that asks for a day's challenge.
    pub const OPTION: &str = "daily";
    pub const FORM: &str = "YYYY-MM-DD";

    /// `seconds` are from 1970, by UTC.
    pub fn at(seconds: i64) -> Self {
        Self::default().later(seconds / SECONDS_A_DAY)
    }

    /// It stays as it is at either end of the calendar.
    pub fn later(self, days: i64) -> Self {
        let number = i32::try_from(i64::from(self.0.num_days_from_ce()) + days).ok();
        Self::within_years(number.and_then(NaiveDate::from_num_days_from_ce_opt)).unwrap_or(self)
    }

    /// From 1970.
    pub fn number(self) -> u64 {
        (self.0.num_days_from_ce() - NaiveDate::default().num_days_from_ce()) as u64
    }

    /// The year, and the month and the day from 1.
    pub(crate) fn parts(self) -> (i32, u32, u32) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    /// 0 is Sunday.
    pub(crate) fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_sunday()
    }

    /// The same day of the next month, or with -1 of the last, or else that month's last day.
    pub(crate) fn next_month(self, way: i32) -> Self {
        let turn = if way < 0 { NaiveDate::checked_sub_months } else { NaiveDate::checked_add_months };
        Self::within_years(turn(self.0, Months::new(1))).unwrap_or(self)
    }

    /// All the days of its month.
    pub(crate) fn month(self) -> impl Iterator<Item = Self> {
        (1..=31).filter_map(move |day| self.0.with_day(day).map(Self))
    }

    fn within_years(date: Option<NaiveDate>) -> Option<Self> {
        date.filter(|date| YEARS.contains(&date.year())).map(Self)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.trim().splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let mut read =
            || NaiveDate::from_ymd_opt(parts.next()??.try_into().ok()?, parts.next()??, parts.next()??);
        Self::within_years(read())
            .ok_or_else(|| format!("expected a real date from 1970 on, as {}", Self::FORM))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_by_utc() {
        let days = [1_709_251_199, 1_709_251_200].map(|seconds| Day::at(seconds).to_string());
        assert_eq!(days, ["2024-02-29", "2024-03-01"]);
        assert_eq!((Day::at(-5).number(), Day::at(3 * SECONDS_A_DAY).number()), (0, 3));
    }

    #[test]
    fn only_a_real_date_with_its_year_first_is_read() {
        assert_eq!(" 2027-1-2 ".parse::<Day>().unwrap().to_string(), "2027-01-02");
        for text in ["2027-02-29", "02-01-2027", "27-01-02", "2027/01/02", "2027-01", "2027-01-02-3", ""] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
    }
}
