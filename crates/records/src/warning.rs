use std::fmt;

use crate::MAX_NAME_CHARS;

/// Something in the input that was left out, guessed or in doubt, though no game was refused for it.
///
/// ```
/// let mut reader = gusheh_records::Reader::new(&b"Friday at the club\nf5d6"[..]);
/// assert!(reader.next().unwrap().is_ok());
/// assert_eq!(reader.warnings()[0].to_string(), "line 1: \"Friday at the club\" was not used");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The file within a zip, or the sheet of a workbook.
    pub file: Option<String>,
    /// The game, counted as in a [`ReadError`](crate::ReadError), if it is about one.
    pub game: Option<usize>,
    /// The line, or the line that the game begins on.
    pub line: Option<usize>,
    /// What is the matter.
    pub concern: Concern,
}

impl Warning {
    pub(crate) fn of_file(concern: Concern) -> Self {
        Self { file: None, game: None, line: None, concern }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::error::write_place(f, self.file.as_deref(), self.game, self.line)?;
        self.concern.fmt(f)
    }
}

/// What a [`Warning`] is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Concern {
    /// A line, a part of one, or a value.
    #[error("{0:?} was not used")]
    UnusedText(String),
    /// A table's column, by its heading or its number. Told once a file.
    #[error("the column {0:?} was not used")]
    UnusedColumn(String),
    /// A tag, a key or a link's field. Told once a file.
    #[error("the field {0:?} was not used")]
    UnusedField(String),
    /// Told once a file.
    #[error("comments and variations were not kept")]
    Comments,
    /// A file of a zip, or a sheet of a workbook, that holds no game.
    #[error("no game or position was found here")]
    NoGames,
    /// The game has the board's result.
    #[error("the stated result {stated:?} was set aside, as the board ends {board}")]
    ResultSetAside {
        /// What the file says.
        stated: String,
        /// Black's discs and White's.
        board: String,
    },
    /// The game has the stated result, which may be a forfeit or a miscount.
    #[error("the stated result {stated:?} was kept, though the board ends {board}")]
    ResultKept {
        /// What the file says.
        stated: String,
        /// Black's discs and White's.
        board: String,
    },
    /// Two statements of the result, quoted here, such as a score and a winner.
    #[error("the stated results disagree: {0}")]
    ResultsDiffer(String),
    /// A score that no board or winner confirms, in a file that names White before Black.
    #[error("White is named first, but the score {0:?} was read with Black first; name the winner too")]
    ScoreOrder(String),
    /// The number of moves that the file states.
    #[error("the game does not have the {0} moves that are stated")]
    MoveCount(usize),
    /// A date that is none, or that could be two.
    #[error("the date {0:?} is unclear, and stays as written; write the year, the month and the day")]
    UnclearDate(String),
    /// The start of a text that is past [`MAX_NAME_CHARS`].
    #[error("{0:?} was cut to {MAX_NAME_CHARS} characters")]
    NameCut(String),
    /// The encoding that the text was taken to have.
    #[error("the encoding was guessed to be {0}")]
    Guessed(&'static str),
    /// The encoding that some bytes make no sense in.
    #[error("some bytes are not {0}, and were replaced")]
    Malformed(&'static str),
    /// How many warnings there was no room for.
    #[error("and {0} more warnings")]
    More(usize),
}

impl Concern {
    /// For wording it in another language: a code that will never change, and the number, the text and
    /// the board's score that its message mentions (0 or empty if it has none).
    pub fn parts(&self) -> (&'static str, usize, &str, &str) {
        match self {
            Self::UnusedText(text) => ("unused-text", 0, text, ""),
            Self::UnusedColumn(name) => ("unused-column", 0, name, ""),
            Self::UnusedField(name) => ("unused-field", 0, name, ""),
            Self::Comments => ("comments", 0, "", ""),
            Self::NoGames => ("no-games", 0, "", ""),
            Self::ResultSetAside { stated, board } => ("result-set-aside", 0, stated, board),
            Self::ResultKept { stated, board } => ("result-kept", 0, stated, board),
            Self::ResultsDiffer(both) => ("results-differ", 0, both, ""),
            Self::ScoreOrder(score) => ("score-order", 0, score, ""),
            Self::MoveCount(count) => ("move-count", *count, "", ""),
            Self::UnclearDate(date) => ("unclear-date", 0, date, ""),
            Self::NameCut(name) => ("name-cut", MAX_NAME_CHARS, name, ""),
            Self::Guessed(encoding) => ("guessed", 0, encoding, ""),
            Self::Malformed(encoding) => ("malformed", 0, encoding, ""),
            Self::More(count) => ("more", *count, "", ""),
        }
    }
}
