//! Dates as people and programs write them, in the Gregorian or the Solar Hijri calendar.

use std::{fmt, ops::RangeInclusive};

use calendrical_calculations::{
    gregorian::{fixed_from_gregorian, gregorian_from_fixed},
    persian::{fast_persian_from_fixed, fixed_from_fast_persian},
    rata_die::RataDie,
};

use crate::name::folded;

const SOLAR_YEARS: RangeInclusive<u16> = 1300..=1440;
const GREGORIAN_YEARS: RangeInclusive<u16> = 1800..=2999;
const ENGLISH_MONTHS: &str =
    "january february march april may june july august september october november december";
const PERSIAN_MONTHS: &str = "ژانویه فوریه مارس آوریل مه ژوئن ژوئیه اوت سپتامبر اکتبر نوامبر دسامبر";
const SOLAR_MONTHS: &str = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند";

/// A Gregorian day, month or year.
///
/// ```
/// use gusheh_records::Date;
/// for typed in ["۱۴۰۳/۱۲/۲۴", "24 اسفند 1403", "3/14/25", "14 March 2025", "2025.03.14"] {
///     assert_eq!(Date::parse(typed).unwrap().to_string(), "2025-03-14");
/// }
/// assert_eq!(Date::parse("01/02/2024"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// Reads a date of either calendar, or Unix seconds. `None` if the text is no date, or could be two.
    /// A Solar Hijri month or year gives the Gregorian year that has its middle.
    pub fn parse(text: &str) -> Option<Self> {
        if let (4, Ok(year)) = (text.len(), text.parse()) {
            return Self::new(year, 0, 0);
        }
        let text = day_part(text);
        let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
        let month = words.iter().find_map(|word| month_named(word));
        let number = |digits: &str| digits.parse::<u16>().ok();
        match (month, &numbers(&text)[..]) {
            (None, [seconds]) if matches!(seconds.len(), 9 | 10) => Self::of_unix(seconds.parse().ok()?),
            (None, [all]) if all.len() == 8 => {
                Self::new(number(&all[..4])?, number(&all[4..6])?, number(&all[6..])?)
            }
            (None, [year, month, day]) if year.len() == 4 => {
                Self::new(number(year)?, number(month)?, number(day)?)
            }
            (None, [first, second, year]) => {
                let is_short_iso = year.len() == 2 && text.contains('-');
                let (first, second, year) = (number(first)?, number(second)?, full_year(year)?);
                let is_day_first =
                    first > 12 || first == second || text.contains('.') || SOLAR_YEARS.contains(&year);
                match second {
                    13.. => Self::new(year, first, second),
                    _ => Self::new(year, second, first).filter(|_| is_day_first && !is_short_iso),
                }
            }
            (None, _) if !words.is_empty() => None,
            (None, [year]) => Self::new(number(year)?, 0, 0),
            (None, [year, month] | [month, year]) if year.len() == 4 => {
                Self::new(number(year)?, number(month)?, 0)
            }
            (Some((month, is_solar)), numbers) => {
                let (year, day) = match numbers {
                    [year] if year.len() == 4 => (number(year)?, 0),
                    [year, day] if year.len() == 4 => (number(year)?, number(day)?),
                    [day, year] => (full_year(year)?, number(day)?),
                    _ => return None,
                };
                Self::new(year, month, day).filter(|_| is_solar == SOLAR_YEARS.contains(&year))
            }
            _ => None,
        }
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1, if it is known.
    pub const fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month, if it is known.
    pub const fn day(self) -> Option<u8> {
        self.day
    }

    /// The year tells the calendar. A month or day of 0 is unknown.
    fn new(year: u16, month: u16, day: u16) -> Option<Self> {
        let month = u8::try_from(month).ok().filter(|&month| month <= 12)?;
        let day = u8::try_from(day).ok().filter(|&day| day <= 31 && (month > 0 || day == 0))?;
        let given = (i32::from(year), month, day);
        if SOLAR_YEARS.contains(&year) && day == 0 {
            let middle = fixed_from_fast_persian(given.0, if month == 0 { 7 } else { month }, 15);
            Some(Self { month: None, day: None, ..Self::of_fixed(middle)? })
        } else if SOLAR_YEARS.contains(&year) {
            let fixed = fixed_from_fast_persian(given.0, month, day);
            Self::of_fixed(fixed).filter(|_| fast_persian_from_fixed(fixed).ok() == Some(given))
        } else if day == 0 {
            GREGORIAN_YEARS.contains(&year).then_some(Self {
                year,
                month: (month > 0).then_some(month),
                day: None,
            })
        } else {
            Self::of_fixed(fixed_from_gregorian(given.0, month, day)).filter(|date| date.day == Some(day))
        }
    }

    fn of_fixed(fixed: RataDie) -> Option<Self> {
        let (year, month, day) = gregorian_from_fixed(fixed).ok()?;
        let year = u16::try_from(year).ok().filter(|year| GREGORIAN_YEARS.contains(year))?;
        Some(Self { year, month: Some(month), day: Some(day) })
    }

    /// The day in UTC.
    pub(crate) fn of_unix(seconds: u64) -> Option<Self> {
        Self::of_fixed(fixed_from_gregorian(1970, 1, 1) + i64::from(u32::try_from(seconds / 86_400).ok()?))
    }

    /// A date that a spreadsheet saved as its count of days, such as `45371`.
    pub(crate) fn of_serial(cell: &str) -> Option<Self> {
        let days = cell.strip_suffix(".0").unwrap_or(cell);
        let days = days.parse::<u16>().ok().filter(|&count| days.len() == 5 && count > 25_568)?;
        Self::of_fixed(fixed_from_gregorian(1899, 12, 30) + i64::from(days))
    }

    /// The known parts with `separator` between them, and `unknown`, if given, for each of the others.
    pub(crate) fn spelt(self, separator: char, unknown: Option<&str>) -> String {
        let mut text = self.year.to_string();
        for part in [self.month, self.day] {
            match (part, unknown) {
                (Some(part), _) => text += &format!("{separator}{part:02}"),
                (None, Some(unknown)) => text.extend([separator].into_iter().chain(unknown.chars())),
                (None, None) => {}
            }
        }
        text
    }
}

/// `2025-03-14`, or as much of that as is known.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt('-', None))
    }
}

/// The Gregorian year, even of a date whose day is in doubt.
pub(crate) fn year_of(date: &str) -> Option<u16> {
    let doubtful = || {
        let text = day_part(date);
        let numbers = numbers(&text);
        let last =
            numbers.get(2).filter(|_| numbers.len() == 3 && numbers[0].parse::<u8>().is_ok_and(|n| n <= 12));
        Date::new(full_year(numbers.iter().find(|digits| digits.len() == 4).or(last)?)?, 0, 0)
    };
    Date::parse(date).or_else(doubtful).map(Date::year)
}

/// The `12:33:18` or `9:05` in a text.
pub(crate) fn hour_in(text: &str) -> Option<&str> {
    text.find(':')?;
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != ':');
    runs.find(|run| run.contains(':') && run.split(':').all(|part| matches!(part.len(), 1 | 2)))
}

/// The text without its time of day, and up to the first part that PGN marks as unknown.
fn day_part(text: &str) -> String {
    let mut text = folded(text);
    text.truncate(text.find('?').unwrap_or(text.len()));
    if let Some(at) = hour_in(&text).and_then(|hour| text.find(hour)) {
        let end = text[at..].find(' ').map_or(text.len(), |length| at + length);
        text.replace_range(at..end, "");
    }
    text
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

fn full_year(digits: &str) -> Option<u16> {
    match (digits.len(), digits.parse().ok()?) {
        (2, year @ 0..70) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        (4, year) => Some(year),
        _ => None,
    }
}

/// The month's number, and whether it is a Solar Hijri one.
fn month_named(word: &str) -> Option<(u16, bool)> {
    let is_meant = |name: &str| name == word || word.is_ascii() && word.len() >= 3 && name.starts_with(word);
    [(ENGLISH_MONTHS, false), (PERSIAN_MONTHS, false), (SOLAR_MONTHS, true)]
        .into_iter()
        .find_map(|(names, is_solar)| Some((names.split(' ').position(is_meant)? as u16 + 1, is_solar)))
}
