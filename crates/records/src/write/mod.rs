//! The text formats, written so that the strictest of other programs' readers takes them.

mod ggf;
mod pgn;
mod picture;
mod sgf;
mod transcript;

use std::io::Write;

use gusheh_rules::{Color, Game, Square};
pub use picture::svg;

use crate::{Date, MAX_NAME_CHARS, Record, WriteError, fit_name};

/// A text format that can be written. Each holds both sizes and any start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The moves alone, one game a line: `f5d6c3`.
    Transcript,
    /// The format of GGS and NBoard.
    Ggf,
    /// The Smart Game Format.
    Sgf,
    /// Tags and numbered moves, as in chess.
    Pgn,
}

impl Format {
    /// The usual end of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
        }
    }
}

/// Writes games one after another as UTF-8, each with a single write.
///
/// ```
/// use gusheh_records::{Format, Record, Writer, rules::Game};
/// let mut writer = Writer::new(Format::Pgn, Vec::new());
/// writer.write(&Record::from("f5d6c3".parse::<Game>()?))?;
/// assert!(String::from_utf8(writer.into_inner())?.contains("1. f5 d6 2. c3 *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    format: Format,
    out: W,
    text: String,
    list: transcript::List,
}

impl<W: Write> Writer<W> {
    /// A writer to a file, a pipe or a `Vec<u8>`.
    pub fn new(format: Format, out: W) -> Self {
        Self { format, out, text: String::new(), list: transcript::List::default() }
    }

    /// Adds a game.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        self.text.clear();
        match self.format {
            Format::Transcript => self.list.write(&mut self.text, &record.game),
            Format::Ggf => ggf::write(&mut self.text, record),
            Format::Sgf => sgf::write(&mut self.text, record),
            Format::Pgn => pgn::write(&mut self.text, record),
        }
        Ok(self.out.write_all(self.text.as_bytes())?)
    }

    /// The destination, not flushed.
    pub fn into_inner(self) -> W {
        self.out
    }
}

fn push_square(text: &mut String, square: Square) {
    text.push(char::from(b'a' + square.column()));
    text.push(char::from(b'1' + square.row()));
}

/// Adds a value with a backslash before each `special` character. No format's names span lines.
fn push_escaped(text: &mut String, value: &str, special: char) {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) && byte != b'\\' && char::from(byte) != special;
    if value.len() <= MAX_NAME_CHARS && value.bytes().all(is_plain) {
        return text.push_str(value);
    }
    for character in fit_name(value).chars() {
        if character == special || character == '\\' {
            text.push('\\');
        }
        text.push(if character.is_control() { ' ' } else { character });
    }
}

/// Adds `NAME[value]`, unless the value is empty.
fn push_property(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        text.push_str(name);
        text.push('[');
        push_escaped(text, value, ']');
        text.push(']');
    }
}

/// The date in a format's own spelling, or as written if it is unclear.
fn date(record: &Record, separator: char, unknown: Option<&str>) -> String {
    Date::parse(&record.date).map_or_else(|| record.date.clone(), |date| date.spelt(separator, unknown))
}

/// The time of day, or nothing.
fn hour(record: &Record) -> &str {
    crate::date::hour_in(&record.date).unwrap_or(&record.hour)
}

/// Each turn in order, with `None` for a pass.
fn turns(game: &Game) -> impl Iterator<Item = (Color, Option<Square>)> {
    let mut turn = game.initial().turn();
    game.plies().iter().flat_map(move |ply| {
        let pass = (ply.color() != turn).then_some((turn, None));
        turn = !ply.color();
        pass.into_iter().chain([(ply.color(), Some(ply.square()))])
    })
}

const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}
