/// Why a change or a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says it")]
pub enum Refusal {
    #[error("a name is empty")]
    EmptyName,
    #[error("{0}… is over {limit} characters long", limit = crate::MAX_NAME)]
    LongName(String),
    #[error("{0} is there twice")]
    DoubledName(String),
    #[error("{0} has the same id as another player")]
    DoubledId(String),
    #[error("{0} is no federation id")]
    BadId(String),
    #[error("no such player is in the event")]
    UnknownPlayer,
    #[error("an event has at most {} players", crate::MAX_ENTRANTS)]
    TooManyPlayers,
    #[error("at least {0} players must be present")]
    TooFewPlayers(usize),
    #[error("{0} has been paired, and can only withdraw")]
    WasPaired(String),
    #[error("the setting {0} is out of range")]
    BadSetting(&'static str),
    #[error("the board, the system and the seed are fixed once a round is paired")]
    Begun,
    #[error("round {round} has no result for {players}")]
    MissingResult { round: usize, players: String },
    #[error("all {0} rounds are paired")]
    AllPaired(usize),
    #[error("only finals can follow a final")]
    AfterFinal,
    #[error("round {0} is not as this change expects it")]
    Outdated(usize),
    #[error("{players} have a result in round {round}")]
    HasResult { round: usize, players: String },
    #[error("in round {round} the score of {players} does not add up to {squares}")]
    BadScore { round: usize, players: String, squares: u32 },
    #[error("in round {round} the moves of {players} give Black {black} discs")]
    SheetDisagrees { round: usize, players: String, black: u32 },
    #[error("the moves are no game on this board")]
    BadMoves,
    #[error("{name} plays twice in round {round}")]
    PlaysTwice { round: usize, name: String },
    #[error("round {0} has no games")]
    EmptyRound(usize),
    #[error("{0} is not a round's number or a disc count")]
    BadNumber(String),
    #[error("there is no column for {0}")]
    NoColumn(&'static str),
    #[error("there are no rows")]
    NoRows,
    #[error("the rating file needs a Latin name and an id for {0}")]
    NotListed(String),
    #[error("the rating file needs the event's {0}, in Latin letters")]
    NeedsHeading(&'static str),
    #[error("the rating file is for 8x8 alone")]
    NotRated,
    #[error("the event was saved by a newer Gusheh")]
    Newer,
}

impl Refusal {
    /// A code that will never change, and the round, the number and the text that its wording needs.
    pub fn parts(&self) -> (&'static str, usize, usize, &str) {
        match *self {
            Self::EmptyName => ("event-empty-name", 0, 0, ""),
            Self::LongName(ref name) => ("event-long-name", 0, crate::MAX_NAME, name),
            Self::DoubledName(ref name) => ("event-doubled-name", 0, 0, name),
            Self::DoubledId(ref name) => ("event-doubled-id", 0, 0, name),
            Self::BadId(ref text) => ("event-bad-id", 0, 0, text),
            Self::UnknownPlayer => ("event-unknown-player", 0, 0, ""),
            Self::TooManyPlayers => ("event-too-many-players", 0, crate::MAX_ENTRANTS, ""),
            Self::TooFewPlayers(least) => ("event-too-few-players", 0, least, ""),
            Self::WasPaired(ref name) => ("event-was-paired", 0, 0, name),
            Self::BadSetting(setting) => ("event-bad-setting", 0, 0, setting),
            Self::Begun => ("event-begun", 0, 0, ""),
            Self::MissingResult { round, ref players } => ("event-missing-result", round, 0, players),
            Self::AllPaired(rounds) => ("event-all-paired", 0, rounds, ""),
            Self::AfterFinal => ("event-after-final", 0, 0, ""),
            Self::Outdated(round) => ("event-outdated", round, 0, ""),
            Self::HasResult { round, ref players } => ("event-has-result", round, 0, players),
            Self::BadScore { round, ref players, squares } => {
                ("event-bad-score", round, squares as usize, players)
            }
            Self::SheetDisagrees { round, ref players, black } => {
                ("event-sheet-disagrees", round, black as usize, players)
            }
            Self::BadMoves => ("event-bad-moves", 0, 0, ""),
            Self::PlaysTwice { round, ref name } => ("event-plays-twice", round, 0, name),
            Self::EmptyRound(round) => ("event-empty-round", round, 0, ""),
            Self::BadNumber(ref text) => ("event-bad-number", 0, 0, text),
            Self::NoColumn(column) => ("event-no-column", 0, 0, column),
            Self::NoRows => ("event-no-rows", 0, 0, ""),
            Self::NotListed(ref names) => ("event-not-listed", 0, 0, names),
            Self::NeedsHeading(heading) => ("event-needs-heading", 0, 0, heading),
            Self::NotRated => ("event-not-rated", 0, 0, ""),
            Self::Newer => ("event-newer", 0, 0, ""),
        }
    }
}
