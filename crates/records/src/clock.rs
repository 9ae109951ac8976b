//! Time controls, which each format spells in its own way.

use crate::name::folded;

/// Each side's time, what a move adds, and GGS's time after the flag has fallen, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) main: u32,
    increment: u32,
    pub(crate) grace: u32,
}

impl Clock {
    /// Reads `600`, `300+5`, `15 min` or GGF's `05:00//02:00`. PGN's `40/7200` is none of these.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return None;
        } else if text.contains(':') && text.contains('/') {
            return Self::of_ggf(text);
        }
        let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
        Some(Self { main: seconds(main)?, increment: seconds(increment)?, grace: 0 })
    }

    pub(crate) fn of_ggf(text: &str) -> Option<Self> {
        let mut parts = text.split('/').map(|part| if part.is_empty() { Some(0) } else { seconds(part) });
        let mut next = || parts.next().unwrap_or(Some(0));
        Some(Self { main: next()?, increment: next()?, grace: next()? })
    }

    pub(crate) fn ggf(self) -> String {
        let part = |seconds: u32| match seconds {
            0 => String::new(),
            _ => format!("{:02}:{:02}", seconds / 60, seconds % 60),
        };
        let main = if self.main == 0 { "00:00".into() } else { part(self.main) };
        format!("{main}/{}/{}", part(self.increment), part(self.grace)).trim_end_matches('/').into()
    }

    /// Without the grace time, which PGN has no place for.
    pub(crate) fn pgn(self) -> String {
        if self.increment == 0 { self.main.to_string() } else { format!("{}+{}", self.main, self.increment) }
    }

    /// The shortest spelling that loses nothing.
    pub(crate) fn text(self) -> String {
        if self.grace == 0 { self.pgn() } else { self.ggf() }
    }
}

/// Reads `90`, `1:30` or `2 min`.
fn seconds(text: &str) -> Option<u32> {
    let text = folded(text);
    let (count, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.trim_end_matches('.') {
        "" | "s" | "sec" | "secs" | "seconds" | "ثانیه" => 1,
        "m" | "min" | "mins" | "minute" | "minutes" | "دقیقه" => 60,
        _ => return None,
    };
    let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.trim().parse().ok()?);
    count.split(':').try_fold(0, add)?.checked_mul(unit)
}
