//! The rules of an online game, with no I/O: a [`Record`], and what changes it at a given time.

mod actions;
mod clock;
mod deadlines;
mod moves;
mod seating;
#[cfg(test)]
mod tests;

use gusheh_rules::{ByColor, Color, Game, MoveList, ParseGameError, Position, Scoring, Size, Start};
use serde::{Deserialize, Serialize};

use crate::{Now, Refusal};
pub use actions::{Action, Offer, OfferKind};
pub use clock::{Clock, TimeControl};
pub use moves::Move;
pub use seating::{InClass, InEvent, Seat, SeatedPlayer, Setup};

/// All of a game that outlives the server. Its JSON is stored, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Record {
    pub id: String,
    pub version: u32,
    pub code: Option<String>,
    pub listed: bool,
    /// Whether a seek or an event made it, or the game of which it is a rematch. Its seats are then players'.
    #[serde(default)]
    pub matched: bool,
    #[serde(default)]
    pub rated: bool,
    pub created_ms: u64,
    /// When the code lapses, and the game with it if nobody has joined.
    pub expires_ms: u64,
    pub size: Size,
    pub start: Start,
    /// A first position that stands in for `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup: Option<Position>,
    pub scoring: Scoring,
    pub seats: ByColor<Option<Seat>>,
    pub moves: String,
    /// How many of the first moves are dealt when the guest joins.
    #[serde(default)]
    pub dealt: usize,
    pub clock: Option<Clock>,
    /// The uptime by which the side to move must make its first move.
    pub first_move_by_ms: Option<u64>,
    pub offer: Option<Offer>,
    offer_expires_ms: Option<u64>,
    /// The last offer that was turned down since a move.
    pub declined: Option<Offer>,
    pub takebacks: u32,
    pub result: Option<Outcome>,
    /// The side for want of whose first move the game ended with no result, or that was to move when a
    /// teacher stopped it.
    pub called_off: Option<Color>,
    pub rematch: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<InEvent>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Box<InClass>>,
    /// An invitation that was cancelled or has expired, and is not kept.
    #[serde(skip)]
    pub(crate) is_void: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    /// Void, or called off.
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Color>,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Board,
    Time,
    Resignation,
    Agreement,
    Abandonment,
}

/// What a decision depends on besides the record.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub now: Now,
    /// The part of each turn that is put down to the network.
    pub lag_ms: u64,
    pub first_move_ms: u64,
    pub connected: ByColor<bool>,
    /// Whether the side to move has been away for long enough to lose by it.
    pub abandoned: bool,
    pub random: fn() -> u128,
}

impl Moment {
    pub fn shuffled<T>(self, mut items: Vec<T>) -> Vec<T> {
        fastrand::Rng::with_seed((self.random)() as u64).shuffle(&mut items);
        items
    }
}

impl Record {
    pub(crate) fn replay(&self) -> Result<Game, ParseGameError> {
        self.moves.parse::<MoveList>()?.replay(self.setup.unwrap_or(Position::start(self.size, self.start)))
    }

    pub fn game(&self) -> Game {
        self.replay().expect("moves are checked when they are made and when they are loaded")
    }

    pub fn status(&self) -> Status {
        if self.is_void || self.called_off.is_some() {
            Status::Withdrawn
        } else if self.result.is_some() {
            Status::Finished
        } else if self.free_seat().is_some() {
            Status::Waiting
        } else {
            Status::Playing
        }
    }

    fn ensure_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Withdrawn if self.is_void => Err(Refusal::NoGame),
            Status::Finished | Status::Withdrawn => Err(Refusal::Over),
        }
    }

    fn end(&mut self, winner: Option<Color>, reason: Ending, at: Moment) {
        if let Some(clock) = &mut self.clock {
            clock.stop(at.now.uptime_ms, at.lag_ms);
        }
        (self.offer, self.declined, self.first_move_by_ms) = (None, None, None);
        self.result = Some(Outcome { winner, reason });
    }

    fn call_off(&mut self, absentee: Color) {
        (self.offer, self.declined, self.first_move_by_ms) = (None, None, None);
        self.called_off = Some(absentee);
    }
}
