//! The reader: it tells WTHOR, zips and text apart, and counts games and faults for all three.

mod claim;
mod detect;
mod facts;
mod ggf;
mod json;
mod labelled;
mod labels;
mod lines;
mod notes;
mod packed;
mod pgn;
mod picture;
mod sgf;
mod source;
mod table;
mod text;
mod tree;
mod values;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use gusheh_rules::Size;

pub use self::table::Cells;
pub(crate) use self::{notes::Notes, source::Source};
use self::{
    packed::{Packed, Room},
    text::Text,
};
use crate::{
    Cause, Encoding, MAX_BAD_IN_A_ROW, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, NameTables, ReadError, Record,
    Warning, wthor,
};

/// The games of one file, in order, in whatever format and encoding it has.
///
/// Input without any game yields one error, so a reader is never silently empty. What was left out of
/// the games is in [`warnings`](Self::warnings).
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
    encoding: Option<Encoding>,
    room: Room,
    notes: Notes,
    games: usize,
    bad_in_a_row: usize,
}

enum State {
    Unopened,
    Text(Text),
    Wthor(wthor::Games),
    Packed(Box<Packed>),
    Done,
}

/// One game, good or bad, and the line that it begins on.
pub(crate) type Found = (Result<Record, Cause>, Option<usize>);

impl<'a> Reader<'a> {
    /// Reads from a file, a pipe or a slice of bytes. The source needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Source::new(source),
            state: State::Unopened,
            size: None,
            names: NameTables::default(),
            encoding: None,
            room: Room::new(MAX_UNPACKED_BYTES),
            notes: Notes::default(),
            games: 0,
            bad_in_a_row: 0,
        }
    }

    /// Reads a file. A zip or one in WTHOR format gets the name tables [beside](NameTables::beside) it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(&path)?;
        let too_large = file.metadata()?.len() > MAX_FILE_BYTES;
        let mut reader = Self::new(file);
        if too_large {
            reader.source.refuse();
        } else if let head = reader.source.peek(wthor::HEADER)?
            && (wthor::Header::read(head).is_some() || detect::is_zip(head))
        {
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

    /// The encoding of the text, whatever the file declares. With `None` it is the declared one or else UTF-8,
    /// and where neither fits it is guessed, with a warning.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The most bytes that a zip or a workbook may unpack to, in place of [`MAX_UNPACKED_BYTES`].
    pub fn unpacking(self, most_bytes: u64) -> Self {
        Self { room: Room::new(most_bytes), ..self }
    }

    /// Takes the warnings that have come up since the last call. Call it after each item, and after the last
    /// `None`: a thousand of them wait, and any more are only counted.
    pub fn warnings(&mut self) -> Vec<Warning> {
        self.notes.take()
    }

    /// The line from which a new reader would give the same games as this one still will, for reading a file in
    /// parts. `None` where there is no such line, as in a table, a zip or UTF-16.
    pub fn resumes_at(&self) -> Option<usize> {
        if let State::Text(text) = &self.state { text.fresh_line() } else { None }
    }

    /// Whether the games being read are WTHOR's and have no table to give their players names.
    pub fn lacks_names(&self) -> bool {
        match &self.state {
            State::Wthor(_) => !self.names.has_players(),
            State::Packed(packed) => packed.lacks_names,
            _ => false,
        }
    }

    /// How many bytes have been taken from the source, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.source.taken()
    }

    fn first_state(&mut self) -> Result<State, Cause> {
        self.names.encoding = self.encoding;
        let head = self.source.peek(512)?;
        detect::refusal(head).map_or(Ok(()), Err)?;
        Ok(match wthor::Header::read(head) {
            Some(_) => State::Wthor(wthor::Games::default()),
            None if detect::is_zip(head) => State::Packed(Box::new(Packed::open(self)?)),
            None => State::Text(Text::open(&mut self.source, self.size, self.encoding, &mut self.notes)?),
        })
    }

    /// The next game, or a fault that ends the file.
    fn advance(&mut self) -> Result<Option<Result<Record, ReadError>>, Cause> {
        if self.bad_in_a_row >= MAX_BAD_IN_A_ROW {
            return Err(Cause::TooManyBad);
        }
        if matches!(self.state, State::Unopened) {
            self.state = self.first_state()?;
        }
        let (source, notes) = (&mut self.source, &mut self.notes);
        notes.game = self.games + 1;
        let found = match &mut self.state {
            State::Text(text) => text.next(source, notes)?,
            State::Wthor(games) => games.next(source, &self.names, notes)?.map(|game| (game, None)),
            State::Packed(packed) => return Ok(packed.next(notes)),
            State::Unopened | State::Done => None,
        };
        let mut place = |line, cause| ReadError {
            game: Some(notes.game),
            line,
            sheet: notes.sheet.take(),
            ..ReadError::of_file(cause)
        };
        Ok(found.map(|(game, line)| game.map_err(|cause| place(line, cause))))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.state, State::Done) {
            return None;
        }
        let cause = match self.advance() {
            Ok(Some(game)) => {
                self.games += 1;
                // Archives hold long runs of variants, which are sound games all the same.
                let damaged = game.as_ref().is_err_and(|error| !matches!(error.cause, Cause::Variant(_)));
                self.bad_in_a_row = if damaged && !matches!(self.state, State::Packed(_)) {
                    self.bad_in_a_row + 1
                } else {
                    0
                };
                return Some(game);
            }
            Ok(None) if self.games > 0 => return None,
            Ok(None) => Cause::NoGames,
            Err(cause) => cause,
        };
        if self.games == 0 {
            self.notes.keep_only_encoding();
        }
        self.state = State::Done;
        Some(Err(ReadError::of_file(cause)))
    }
}
