use axum::http::StatusCode;
use gusheh_rules::IllegalMove;

use crate::error::ApiError;

/// Why the referee says no.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::online) enum Refusal {
    #[error("there is no such game; an invitation that nobody took may have expired")]
    NoGame,
    #[error("send the seat's token as Authorization: Bearer TOKEN")]
    NoToken,
    #[error("this token holds no seat in this game")]
    NotSeated,
    #[error("a token of your own must be 32 to 128 random letters and digits")]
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
    #[error("the opponent is not to move, or has not been away for long enough")]
    NotAbandoned,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let error = |status, code| Self::new(status, code, &refusal);
        let conflict = |code| error(StatusCode::CONFLICT, code);
        match &refusal {
            Refusal::NoGame => error(StatusCode::NOT_FOUND, "no-game"),
            Refusal::NoToken => error(StatusCode::UNAUTHORIZED, "not-seated"),
            Refusal::NotSeated => error(StatusCode::FORBIDDEN, "not-seated"),
            Refusal::WeakToken | Refusal::BadClock { .. } => Self::bad_request(&refusal),
            Refusal::LongName { limit } => error(StatusCode::BAD_REQUEST, "long-name").with("limit", limit),
            Refusal::SeatsTaken => conflict("seats-taken"),
            Refusal::NotStarted => conflict("not-started"),
            Refusal::Over => conflict("game-finished"),
            Refusal::NotOver => conflict("not-finished"),
            Refusal::NotYourTurn => conflict("not-your-turn"),
            Refusal::WrongNumber { expected } => conflict("wrong-number").with("expected", expected),
            Refusal::TakenBack => conflict("taken-back"),
            Refusal::Illegal(why) => {
                error(StatusCode::UNPROCESSABLE_ENTITY, "illegal-move").with("reason", why)
            }
            Refusal::NoOffer => conflict("no-offer"),
            Refusal::OfferStands => conflict("offer-stands"),
            Refusal::Declined => conflict("offer-declined"),
            Refusal::NothingToTakeBack => conflict("nothing-to-take-back"),
            Refusal::NotAbandoned => conflict("not-abandoned"),
        }
    }
}
