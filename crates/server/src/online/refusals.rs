//! The one mapping from the errors of `gusheh_online` to statuses and codes.

use axum::http::StatusCode;
use gusheh_online::{
    Error, Refusal,
    classes::{ClassRefusal, NameFault},
};

use crate::error::ApiError;

pub(super) fn no_seat_token() -> ApiError {
    ApiError::new(
        StatusCode::UNAUTHORIZED,
        "not-seated",
        "send the seat's token as Authorization: Bearer TOKEN",
    )
}

pub(super) fn no_player_token() -> ApiError {
    ApiError::new(
        StatusCode::UNAUTHORIZED,
        "no-token",
        "send the player's token as Authorization: Bearer TOKEN",
    )
}

pub(super) fn no_pupil_token() -> ApiError {
    ApiError::new(
        StatusCode::UNAUTHORIZED,
        "no-token",
        "send the pupil's token as Authorization: Bearer TOKEN",
    )
}

pub(super) fn no_director_token() -> ApiError {
    ApiError::new(
        StatusCode::UNAUTHORIZED,
        "not-director",
        "send the director's secret as Authorization: Bearer KEY",
    )
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::DiskFull => Self::new(StatusCode::INSUFFICIENT_STORAGE, "disk-full", error),
            Error::NotStored => Self::new(StatusCode::SERVICE_UNAVAILABLE, "not-stored", error),
            Error::Stale | Error::CodeTaken | Error::Stopping => Self::busy(error),
            Error::Database(cause) => Self::internal(cause),
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let error = |status, code| Self::new(status, code, &refusal);
        let conflict = |code| error(StatusCode::CONFLICT, code);
        match &refusal {
            Refusal::WeakToken | Refusal::BadClock { .. } | Refusal::BadWait => Self::bad_request(&refusal),
            Refusal::LongName { limit } => error(StatusCode::BAD_REQUEST, "long-name").with("limit", limit),
            Refusal::EmptyName => error(StatusCode::BAD_REQUEST, "empty-name"),
            Refusal::UnknownToken => error(StatusCode::UNAUTHORIZED, "unknown-token"),
            Refusal::NotSeated => error(StatusCode::FORBIDDEN, "not-seated"),
            Refusal::NotYours => error(StatusCode::FORBIDDEN, "not-yours"),
            Refusal::Barred => error(StatusCode::FORBIDDEN, "barred"),
            Refusal::NoGame => error(StatusCode::NOT_FOUND, "no-game"),
            Refusal::NoPlayer(_) => error(StatusCode::NOT_FOUND, "no-player"),
            Refusal::NoSeek => error(StatusCode::NOT_FOUND, "no-seek"),
            Refusal::NoEvent => error(StatusCode::NOT_FOUND, "no-event"),
            Refusal::NotDirector => error(StatusCode::FORBIDDEN, "not-director"),
            Refusal::EventClosed => conflict("event-closed"),
            Refusal::OtherKindOfEvent => conflict("event-other-kind"),
            Refusal::OlderCopy => conflict("event-newer-copy"),
            Refusal::EventGame => conflict("event-game"),
            Refusal::Desk(refusal) => {
                let (code, round, number, text) = refusal.parts();
                conflict(code).with("round", round).with("number", number).with("text", text)
            }
            Refusal::Class(refusal) => refusal.clone().into(),
            Refusal::NameTaken => conflict("name-taken"),
            Refusal::InGame(_) => conflict("in-game"),
            Refusal::SeatsTaken => conflict("seats-taken"),
            Refusal::NotStarted => conflict("not-started"),
            Refusal::Over => conflict("game-finished"),
            Refusal::NotOver => conflict("not-finished"),
            Refusal::NotYourTurn => conflict("not-your-turn"),
            Refusal::WrongNumber { expected } => conflict("wrong-number").with("expected", expected),
            Refusal::TakenBack => conflict("taken-back"),
            Refusal::NoOffer => conflict("no-offer"),
            Refusal::OfferStands => conflict("offer-stands"),
            Refusal::Declined => conflict("offer-declined"),
            Refusal::NothingToTakeBack => conflict("nothing-to-take-back"),
            Refusal::RatedGame => conflict("rated-game"),
            Refusal::NotAbandoned => conflict("not-abandoned"),
            Refusal::Illegal(why) => {
                error(StatusCode::UNPROCESSABLE_ENTITY, "illegal-move").with("reason", why)
            }
        }
    }
}

impl From<ClassRefusal> for ApiError {
    fn from(refusal: ClassRefusal) -> Self {
        let error = |status, code| Self::new(status, code, &refusal);
        let conflict = |code| error(StatusCode::CONFLICT, code);
        match &refusal {
            ClassRefusal::Malformed(_) => Self::bad_request(&refusal),
            ClassRefusal::BadPupil { line, name, fault } => {
                let bad = error(StatusCode::BAD_REQUEST, "bad-pupil").with("line", line).with("name", name);
                match fault {
                    NameFault::Long => bad.with("reason", "long"),
                    NameFault::Empty => bad.with("reason", "empty"),
                    NameFault::Twice(other) => bad.with("reason", "twice").with("other", other),
                }
            }
            ClassRefusal::Limit { what, limit } => {
                error(StatusCode::BAD_REQUEST, "class-limit").with("what", what).with("limit", limit)
            }
            ClassRefusal::NoPuzzles => error(StatusCode::BAD_REQUEST, "no-puzzles"),
            ClassRefusal::NotPupil => error(StatusCode::UNAUTHORIZED, "unknown-token"),
            ClassRefusal::NotTeacher => error(StatusCode::FORBIDDEN, "not-teacher"),
            ClassRefusal::WrongCode => error(StatusCode::FORBIDDEN, "wrong-code"),
            ClassRefusal::NoClass => error(StatusCode::NOT_FOUND, "no-class"),
            ClassRefusal::NoPupil => error(StatusCode::NOT_FOUND, "no-pupil"),
            ClassRefusal::NoAssignment => error(StatusCode::NOT_FOUND, "no-assignment"),
            ClassRefusal::Closed => conflict("class-closed"),
            ClassRefusal::NameTaken => conflict("name-taken"),
            ClassRefusal::RoundOpen => conflict("round-open"),
            ClassRefusal::NobodyToPair => conflict("nobody-to-pair"),
            ClassRefusal::ClassGame => conflict("class-game"),
            ClassRefusal::NoQuestion => conflict("no-question"),
            ClassRefusal::HasClasses => conflict("has-classes"),
            ClassRefusal::BadVote => error(StatusCode::UNPROCESSABLE_ENTITY, "bad-vote"),
        }
    }
}
