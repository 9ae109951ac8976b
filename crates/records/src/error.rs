use std::{fmt, io};

use gusheh_rules::{Color, IllegalMove, ParseGameError, ParsePositionError, Size, Square};

use crate::{MAX_BAD_IN_A_ROW, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAP_BYTES, MAX_NESTING, Record, fit_name};

/// A game, or a whole file, that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The game, counted from 1 among good and bad ones; `None` if the fault is the file's.
    pub game: Option<usize>,
    /// The line that the game begins on, in a text file.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
    /// The file within a zip, or the sheet of a workbook. Games and lines are counted within it.
    pub file: Option<String>,
    /// The score sheet, if it is one whose numbers make no game.
    pub sheet: Option<Box<Sheet>>,
}

/// A numbered score sheet as it was written, for mending.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The grid's size.
    pub size: Size,
    /// Each number with its square, the lowest first.
    pub numbers: Vec<(u8, Square)>,
    /// The names, the date and the stated result, in a record without moves.
    pub details: Record,
}

impl ReadError {
    pub(crate) fn of_file(cause: Cause) -> Self {
        Self { game: None, line: None, cause, file: None, sheet: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_place(f, self.file.as_deref(), self.game, self.line)?;
        self.cause.fmt(f)
    }
}

pub(crate) fn write_place(
    f: &mut fmt::Formatter<'_>,
    file: Option<&str>,
    game: Option<usize>,
    line: Option<usize>,
) -> fmt::Result {
    file.map_or(Ok(()), |file| write!(f, "{file}: "))?;
    match (game, line) {
        (Some(game), Some(line)) => write!(f, "game {game}, line {line}: "),
        (Some(game), None) => write!(f, "game {game}: "),
        (None, Some(line)) => write!(f, "line {line}: "),
        (None, None) => Ok(()),
    }
}

/// What is wrong with a game or a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move that is misspelt or illegal.
    #[error(transparent)]
    Moves(#[from] ParseGameError),
    /// A move that is marked as the other side's.
    #[error("move {number} ({square}): it is {turn}'s turn, but the move is marked as the other side's")]
    WrongSide {
        /// The move's number.
        number: usize,
        /// The move.
        square: Square,
        /// Whose turn it is.
        turn: Color,
    },
    /// A board string that is not one.
    #[error(transparent)]
    Board(#[from] ParsePositionError),
    /// A tag or field, named here, whose value makes no sense.
    #[error("the value of {0} cannot be read")]
    BadValue(String),
    /// A board size or a game, named here, that is not 8x8 or 6x6 Othello.
    #[error("{0} is not supported; only 8x8 and 6x6 Othello is")]
    Variant(String),
    /// Text, quoted here, that breaks the format's syntax.
    #[error("{0:?} does not belong here")]
    Syntax(String),
    /// The game's start or end is missing.
    #[error("the game is cut short")]
    CutShort,
    /// A row or an object that should hold moves and has none.
    #[error("there are no moves here")]
    NoMoves,
    /// Lines that are legal both as one game and as several.
    #[error("these lines may be one game or several; join them, or put an empty line between games")]
    Ambiguous,
    /// Nothing in the input is a game.
    #[error("no game or position was found")]
    NoGames,
    /// The input is a gzip, RAR or similar file, or zips within zips.
    #[error("this is a compressed file; unpack it first")]
    Compressed,
    /// The input is `WTHOR.JOU` or `WTHOR.TRN`.
    #[error("this is a WTHOR name table; the games are in the .wtb files")]
    NameTable,
    /// A WTHOR file goes on after the number of games in its header.
    #[error("the file holds more than its header says")]
    Trailing,
    /// Past [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// Past [`MAX_GAME_BYTES`].
    #[error("the game or line is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20)]
    GameTooLong,
    /// Past [`MAX_NESTING`].
    #[error("variations nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// Past [`MAX_BAD_IN_A_ROW`].
    #[error("{MAX_BAD_IN_A_ROW} games in a row are damaged, so the rest was not read")]
    TooManyBad,
    /// The source failed.
    #[error("reading failed: {0}")]
    Io(String),
    /// A score sheet's number that stands on two squares.
    #[error("the number {0} stands twice on the score sheet")]
    NumberTwice(u8),
    /// A score sheet's number that stands nowhere, though later ones do.
    #[error("the number {0} is missing from the score sheet")]
    NumberMissing(u8),
    /// Moves that are legal both from the board above them and from the start.
    #[error(
        "the moves may go on from the board above or be another game; join the lines, or put an empty one between"
    )]
    AmbiguousStart,
    /// A link whose version is later than this one.
    #[error("the link was made by a newer Gusheh")]
    NewerLink,
    /// An `.xls` workbook, or one with a password.
    #[error("this is an old or locked workbook; save it as .xlsx or CSV")]
    OldWorkbook,
    /// A zip or a workbook that is damaged or locked, with the reason.
    #[error("this cannot be unpacked: {0}")]
    Unpacking(String),
    /// A zip or a workbook past the limit, which is given in MiB.
    #[error("this unpacks to more than the limit of {0} MiB")]
    UnpacksTooLarge(usize),
    /// Past [`MAX_GAP_BYTES`].
    #[error("{} MiB of text hold no game, so the rest was not read", MAX_GAP_BYTES >> 20)]
    GapTooLong,
}

impl Cause {
    /// For wording the cause in another language: a code that will never change, and the number
    /// and the text that its message mentions (0 and empty if it has none).
    ///
    /// ```
    /// let error = gusheh_records::Reader::new(&b"f5 f5"[..]).next().unwrap().unwrap_err();
    /// assert_eq!(error.cause.parts(), ("taken", 2, "f5".to_owned()));
    /// ```
    pub fn parts(&self) -> (&'static str, usize, String) {
        let bare = |code, number| (code, number, String::new());
        match self {
            Self::Moves(ParseGameError::NotAMove { number, found }) => ("not-a-move", *number, found.clone()),
            Self::Moves(ParseGameError::Illegal { number, played, reason }) => {
                (illegal_code(reason), *number, played.to_string())
            }
            Self::WrongSide { number, square, .. } => ("wrong-side", *number, square.to_string()),
            Self::Board(ParsePositionError::BadCell { cell, found }) => {
                ("bad-cell", *cell, found.to_string())
            }
            Self::Board(ParsePositionError::BadLength(marks)) => bare("bad-length", *marks),
            Self::Board(ParsePositionError::NoTurn) => bare("no-turn", 0),
            Self::BadValue(name) => ("bad-value", 0, name.clone()),
            Self::Variant(name) => ("variant", 0, name.clone()),
            Self::Syntax(found) => ("syntax", 0, found.clone()),
            Self::CutShort => bare("cut-short", 0),
            Self::NoMoves => bare("no-moves", 0),
            Self::Ambiguous => bare("ambiguous", 0),
            Self::NoGames => bare("no-games", 0),
            Self::Compressed => bare("compressed", 0),
            Self::NameTable => bare("name-table", 0),
            Self::Trailing => bare("trailing", 0),
            Self::FileTooLarge => bare("file-too-large", (MAX_FILE_BYTES >> 20) as usize),
            Self::GameTooLong => bare("game-too-long", MAX_GAME_BYTES >> 20),
            Self::TooDeep => bare("too-deep", MAX_NESTING),
            Self::TooManyBad => bare("too-many-bad", MAX_BAD_IN_A_ROW),
            Self::NumberTwice(number) => bare("number-twice", usize::from(*number)),
            Self::NumberMissing(number) => bare("number-missing", usize::from(*number)),
            Self::AmbiguousStart => bare("ambiguous-start", 0),
            Self::NewerLink => bare("newer-link", 0),
            Self::OldWorkbook => bare("old-workbook", 0),
            Self::Unpacking(detail) => ("unpacking", 0, detail.clone()),
            Self::UnpacksTooLarge(limit) => bare("unpacks-too-large", *limit),
            Self::GapTooLong => bare("gap-too-long", MAX_GAP_BYTES >> 20),
            Self::Io(detail) => ("other", 0, detail.clone()),
            Self::Moves(_) | Self::Board(_) => ("other", 0, self.to_string()),
        }
    }

    pub(crate) fn syntax(found: &str) -> Self {
        Self::Syntax(excerpt(found))
    }

    pub(crate) fn variant(name: &str) -> Self {
        Self::Variant(excerpt(name))
    }

    pub(crate) fn board_width(width: usize) -> Self {
        Self::Variant(format!("{width}x{width}"))
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge {
            Self::FileTooLarge
        } else {
            Self::Io(error.to_string())
        }
    }
}

/// Enough of the text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    fit_name(text.trim()).chars().take_while(|&c| c != '\n').take(20).collect()
}

/// A line or a value for a warning, with a mark where it is cut.
pub(crate) fn quoted(text: &str) -> String {
    let text = fit_name(text.trim()).replace(char::is_control, " ");
    text.char_indices().nth(60).map_or(text.clone(), |(at, _)| format!("{}…", &text[..at]))
}

fn illegal_code(reason: &IllegalMove) -> &'static str {
    match reason {
        IllegalMove::GameOver => "game-over",
        IllegalMove::OffBoard => "off-board",
        IllegalMove::Taken => "taken",
        IllegalMove::NoNeighbor => "no-neighbor",
        IllegalMove::MeetsEmpty { .. } => "meets-empty",
        IllegalMove::ReachesEdge { .. } => "reaches-edge",
        IllegalMove::PassWithMoves { .. } => "pass-with-moves",
    }
}

/// Why a game was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game is 6x6.
    #[error("WTHOR cannot hold a 6x6 game")]
    WthorSize,
    /// The game begins from the mirrored start or a set-up position.
    #[error("WTHOR holds only games from the standard start")]
    WthorStart,
    /// A name table has 65,535 names already.
    #[error("WTHOR's name table is full")]
    WthorNames,
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
