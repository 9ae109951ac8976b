//! The reader: it tells WTHOR from text, and counts games and faults for both.

mod csv;
mod detect;
mod ggf;
mod lines;
mod pgn;
mod quest;
mod sgf;
mod source;
mod text;
mod tree;
mod values;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use gusheh_rules::Size;

pub(crate) use self::source::Source;
use self::text::Text;
use crate::{Cause, MAX_BAD_IN_A_ROW, MAX_FILE_BYTES, NameTables, ReadError, Record, wthor};

/// The games of one file, in order, in whatever format and encoding it has.
///
/// Input without any game yields one error, so a reader is never silently empty.
///
/// ```
/// use gusheh_records::{Reader, rules::Size};
/// let pgn = "[Black \"Sara\"]\n[Result \"0-1\"]\n[Termination \"time forfeit\"]\n1. c2 b4";
/// let record = Reader::new(pgn.as_bytes()).next().unwrap()?;
/// assert_eq!(record.players.black, "Sara");
/// assert_eq!(record.game.initial().size(), Size::Six);
/// assert_eq!(record.outcome.unwrap().ending().name(), "timeout");
/// # Ok::<(), gusheh_records::ReadError>(())
/// ```
pub struct Reader<'a> {
    source: Source<'a>,
    state: State,
    size: Option<Size>,
    names: NameTables,
    games: usize,
    bad_in_a_row: usize,
}

enum State {
    Unopened,
    Text(Text),
    Wthor(wthor::Games),
    Done,
}

/// One game, good or bad, and the line that it begins on.
pub(crate) type Found = (Result<Record, Cause>, Option<usize>);

impl<'a> Reader<'a> {
    /// Reads from a file, a pipe or a slice of bytes. The source needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        let (source, names) = (Source::new(source), NameTables::default());
        Self { source, state: State::Unopened, size: None, names, games: 0, bad_in_a_row: 0 }
    }

    /// Reads a file. One in WTHOR format gets the name tables [beside](NameTables::beside) it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(&path)?;
        let too_large = file.metadata()?.len() > MAX_FILE_BYTES;
        let mut reader = Self::new(file);
        if too_large {
            reader.source.refuse();
        } else if wthor::Header::read(reader.source.peek(wthor::HEADER)?).is_some() {
            reader.names = NameTables::beside(path)?;
        }
        Ok(reader)
    }

    /// The size of games whose file does not state one. With `None` it is found by replaying.
    pub fn size(self, size: Option<Size>) -> Self {
        Self { size, ..self }
    }

    /// The names for a WTHOR file, which holds only their numbers.
    pub fn names(self, names: NameTables) -> Self {
        Self { names, ..self }
    }

    /// Whether the games being read are WTHOR's and have no table to give their players names.
    pub fn lacks_names(&self) -> bool {
        matches!(self.state, State::Wthor(_)) && !self.names.has_players()
    }

    /// How many bytes have been taken from the source, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.source.taken()
    }

    /// The next game, or a fault that ends the file.
    fn advance(&mut self) -> Result<Option<Found>, Cause> {
        if self.bad_in_a_row >= MAX_BAD_IN_A_ROW {
            return Err(Cause::TooManyBad);
        }
        if matches!(self.state, State::Unopened) {
            let head = self.source.peek(512)?;
            self.state = match wthor::Header::read(head) {
                Some(_) => State::Wthor(wthor::Games::default()),
                None if detect::is_compressed(head) => return Err(Cause::Compressed),
                None => State::Text(Text::open(&mut self.source, self.size)?),
            };
        }
        let found = match &mut self.state {
            State::Text(text) => text.next(&mut self.source)?,
            State::Wthor(games) => games.next(&mut self.source, &self.names)?.map(|game| (game, None)),
            State::Unopened | State::Done => None,
        };
        if found.is_none() && self.games == 0 { Err(Cause::NoGames) } else { Ok(found) }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.state, State::Done) {
            return None;
        }
        match self.advance() {
            Ok(found) => {
                let (game, line) = found?;
                self.games += 1;
                // Archives hold long runs of variants, which are sound games all the same.
                let damaged = game.as_ref().is_err_and(|cause| !matches!(cause, Cause::Variant(_)));
                self.bad_in_a_row = if damaged { self.bad_in_a_row + 1 } else { 0 };
                Some(game.map_err(|cause| ReadError { game: Some(self.games), line, cause }))
            }
            Err(cause) => {
                self.state = State::Done;
                Some(Err(ReadError { game: None, line: None, cause }))
            }
        }
    }
}
