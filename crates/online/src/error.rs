use std::{io, path::PathBuf};

use gusheh_rules::IllegalMove;

use crate::classes::ClassRefusal;

/// Why something was not done. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the server's disk is full, so this was not stored; send it again once there is room")]
    DiskFull,
    #[error("the server could not store this; try again")]
    NotStored,
    #[error("the stored game is not the version that was changed")]
    Stale,
    #[error("nearly every code is in use")]
    CodeTaken,
    #[error("the server is stopping")]
    Stopping,
    /// The database failed, or holds something unreadable.
    #[error("{0}")]
    Database(String),
}

/// Why the rules say no.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no such game; an invitation that nobody took may have expired")]
    NoGame,
    #[error("this token holds no seat in this game")]
    NotSeated,
    #[error("a token or key of your own must be 32 to 128 random letters and digits")]
    WeakToken,
    #[error("a name may have at most {limit} characters")]
    LongName { limit: usize },
    #[error("a clock has 1 to {seconds} seconds, and an increment of at most {increment}")]
    BadClock { seconds: u32, increment: u32 },
    #[error("both seats are taken")]
    SeatsTaken,
    #[error("the opponent has not joined yet")]
    NotStarted,
    #[error("the game is over")]
    Over,
    #[error("the game is not over")]
    NotOver,
    #[error("it is the opponent's turn")]
    NotYourTurn,
    #[error("the next move is number {expected}")]
    WrongNumber { expected: usize },
    #[error("a move has been taken back since this was sent")]
    TakenBack,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the opponent has made no such offer")]
    NoOffer,
    #[error("answer the opponent's offer first")]
    OfferStands,
    #[error("the opponent has just declined this offer")]
    Declined,
    #[error("you have no move to take back")]
    NothingToTakeBack,
    #[error("a rated game has no take-backs")]
    RatedGame,
    #[error("the opponent is not to move, or has not been away for long enough")]
    NotAbandoned,
    #[error("a name needs a visible character")]
    EmptyName,
    #[error("another player has this name, or one that looks like it")]
    NameTaken,
    #[error("this token is no player's; it may have been replaced")]
    UnknownToken,
    #[error("this token is another player's")]
    NotYours,
    #[error("this player is barred from the server")]
    Barred,
    /// With the player's id.
    #[error("there is no such player")]
    NoPlayer(String),
    /// With the player's id.
    #[error("a matched game must end first")]
    InGame(String),
    #[error("you have no such seek; it may have ended")]
    NoSeek,
    #[error("there is no such event")]
    NoEvent,
    #[error("only the event's director may do this")]
    NotDirector,
    #[error("the event takes no more players")]
    EventClosed,
    #[error("an event is either played here or copied here, and this one is the other")]
    OtherKindOfEvent,
    #[error("the server has a newer copy of the event")]
    OlderCopy,
    #[error("the wait for a first move is 1 to 3,600 seconds")]
    BadWait,
    #[error("an event's game has no take-backs or rematches, and cannot be called off")]
    EventGame,
    #[error(transparent)]
    Desk(#[from] gusheh_tournament::Refusal),
    #[error(transparent)]
    Class(#[from] ClassRefusal),
}

/// Why a data folder could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot use the folder")]
    Folder(#[source] io::Error),
    #[error("another server is using the folder")]
    InUse,
    #[error("the database is from a newer release")]
    Newer,
    #[error("no server of this release has used the folder")]
    NoPlayers,
    #[error("{} is empty or missing, and what it held may be lost", .0.display())]
    Emptied(PathBuf),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        match cause.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull) => Self::DiskFull,
            _ => Self::Database(cause.to_string()),
        }
    }
}
