//! The little that is read out of a date, which is otherwise kept as text.

use gusheh_rules::plain_text;

pub(crate) fn year_of(date: &str) -> Option<u16> {
    let date = plain_text(date);
    let date = date.trim();
    match (date.len(), date.parse::<u64>()) {
        (9 | 10, Ok(seconds)) => Some(day_of(seconds).0),
        (8, Ok(compact)) => u16::try_from(compact / 10_000).ok(),
        _ => date.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok(),
    }
    .filter(|&year| year > 0)
}

/// A date that a spreadsheet saved as its count of days, such as `45371`.
pub(crate) fn of_serial(cell: &str) -> Option<String> {
    const FIRST_DAY_OF_1970: u64 = 25_569;
    let days = cell.parse::<u64>().ok().filter(|_| cell.len() == 5)?.checked_sub(FIRST_DAY_OF_1970)?;
    let (year, month, day) = day_of(days * 86_400);
    Some(format!("{year}-{month:02}-{day:02}"))
}

/// The year, month and day in UTC.
pub(crate) fn day_of(unix_seconds: u64) -> (u16, u8, u8) {
    let is_leap =
        |year: u16| year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let mut days = unix_seconds / 86_400;
    for year in 1970..=9999 {
        let lengths = [31, 28 + u64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, length) in (1..).zip(lengths) {
            if days < length {
                return (year, month, days as u8 + 1);
            }
            days -= length;
        }
    }
    (9999, 12, 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_year_in_every_form() {
        for date in ["2000.12.15_12:33:18.MST", "2000-4-16 11:13 EST", "947375357", "16/04/۲۰۰۰", "20000416"]
        {
            assert_eq!(year_of(date), Some(2000), "{date}");
        }
        assert_eq!(year_of("????.??.??"), None);
        assert_eq!(day_of(951_782_400), (2000, 2, 29));
    }
}
