//! Numbers as arguments, in any digits and within bounds.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use gusheh_engine::{Level, Strength};
use gusheh_rules::{Size, plain_text};

/// A parser of the whole numbers in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = plain_text(text).trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn level(text: &str) -> Result<Strength, String> {
    Ok(Level::ALL[within(1..=Level::ALL.len())(text)? - 1].into())
}

pub fn rating(text: &str) -> Result<Strength, String> {
    Ok(Strength::rated(within(Strength::scale(Size::Eight))(text)?).expect("it is on the scale"))
}

pub fn depth(text: &str) -> Result<u32, String> {
    within(1..=64)(text)
}

pub fn milliseconds(text: &str) -> Result<Duration, String> {
    const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;
    within(1..=WEEK)(text).map(Duration::from_millis)
}

pub fn seed(text: &str) -> Result<u64, String> {
    within(0..=u64::MAX)(text)
}
