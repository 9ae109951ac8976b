//! The rules of an online game, with no I/O: a [`Record`], and what changes it at a given time.

mod actions;
mod clock;
mod moves;
mod refusal;
#[cfg(test)]
mod tests;

use gusheh_api::online::{Offer, OnlineEnding, OnlineResult, OnlineSetup, OnlineSide, OnlineStatus};
use gusheh_openings::EvenStart;
use gusheh_rules::{ByColor, Color, Game, MoveList, ParseGameError, Position, Scoring, Size, Start};
use serde::{Deserialize, Serialize};

use super::{nickname::Nickname, secret, secret::TokenHash, time::Now};
pub(super) use clock::Clock;
pub(super) use refusal::Refusal;

/// All of a game that outlives the server. Its JSON is stored, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Record {
    pub id: String,
    pub version: u32,
    pub code: Option<String>,
    pub listed: bool,
    pub created_ms: u64,
    /// When the code lapses, and the game with it if nobody has joined.
    pub expires_ms: u64,
    pub size: Size,
    pub start: Start,
    pub scoring: Scoring,
    pub seats: ByColor<Option<Seat>>,
    pub moves: String,
    /// How many of the first moves are dealt when the guest joins.
    #[serde(default)]
    pub dealt: usize,
    pub clock: Option<Clock>,
    pub offer: Option<Offer>,
    /// The last offer that was turned down since a move.
    pub declined: Option<Offer>,
    pub takebacks: u32,
    pub result: Option<OnlineResult>,
    pub rematch: Option<String>,
    #[serde(skip)]
    withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Seat {
    pub token_hash: TokenHash,
    pub name: Nickname,
}

/// What a decision depends on besides the record.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub now: Now,
    /// The part of each turn that is put down to the network.
    pub lag_ms: u64,
    /// Whether the side to move has been away for long enough to lose by it.
    pub abandoned: bool,
}

impl Record {
    pub fn new(setup: &OnlineSetup, host: TokenHash, now: Now, lifetime_ms: u64) -> Result<Self, Refusal> {
        let color = match setup.color {
            OnlineSide::Black => Color::Black,
            OnlineSide::White => Color::White,
            OnlineSide::Random => secret::color(),
        };
        let mut seats = ByColor::default();
        seats[color] = Some(Seat { token_hash: host, name: setup.name.parse()? });
        Ok(Self {
            id: secret::game_id(),
            version: 1,
            code: None,
            listed: setup.listed,
            created_ms: now.wall_ms,
            expires_ms: now.wall_ms + lifetime_ms,
            size: setup.size,
            start: setup.start,
            scoring: setup.scoring.unwrap_or(Scoring::Official),
            seats,
            moves: String::new(),
            dealt: if setup.dealt == Some(true) { EvenStart::length(setup.size) } else { 0 },
            clock: setup.clock.map(Clock::new).transpose()?,
            offer: None,
            declined: None,
            takebacks: 0,
            result: None,
            rematch: None,
            withdrawn: false,
        })
    }

    pub fn replay(&self) -> Result<Game, ParseGameError> {
        self.moves.parse::<MoveList>()?.replay(Position::start(self.size, self.start))
    }

    pub fn game(&self) -> Game {
        self.replay().expect("moves are checked when they are made and when they are loaded")
    }

    pub fn status(&self) -> OnlineStatus {
        if self.withdrawn {
            OnlineStatus::Withdrawn
        } else if self.result.is_some() {
            OnlineStatus::Finished
        } else if self.free_seat().is_some() {
            OnlineStatus::Waiting
        } else {
            OnlineStatus::Playing
        }
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Color> {
        let holds = |&color: &Color| self.seats[color].as_ref().is_some_and(|seat| seat.token_hash == *token);
        Color::ALL.into_iter().find(holds)
    }

    fn free_seat(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].is_none())
    }

    /// Seats a guest. One who already has a seat keeps it, so a join whose reply was lost can be repeated.
    pub fn join(&mut self, guest: Seat) -> Result<(), Refusal> {
        if self.withdrawn {
            return Err(Refusal::NoGame);
        }
        if self.seat_of(&guest.token_hash).is_none() {
            let color = self.free_seat().ok_or(Refusal::SeatsTaken)?;
            self.seats[color] = Some(guest);
            if self.dealt > 0 {
                self.moves = EvenStart::deal(self.size, self.start, secret::seed()).transcript();
            }
        }
        Ok(())
    }

    /// How long until time alone changes the game.
    pub fn due_in_ms(&self, at: Moment) -> Option<u64> {
        match self.status() {
            OnlineStatus::Waiting => Some(self.expires_ms.saturating_sub(at.now.wall_ms)),
            _ => Some(self.clock?.falls_at(at.lag_ms)?.saturating_sub(at.now.uptime_ms)),
        }
    }

    /// Applies what time has done: a fallen flag, or an invitation that nobody took.
    pub fn lapse(&mut self, at: Moment) {
        if self.due_in_ms(at) == Some(0) {
            match self.running() {
                Some(loser) => self.end(Some(!loser), OnlineEnding::Time, at),
                None => self.withdrawn = true,
            }
        }
    }

    /// The side whose clock runs.
    pub fn running(&self) -> Option<Color> {
        self.clock?.running()
    }

    fn ensure_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            OnlineStatus::Playing => Ok(()),
            OnlineStatus::Waiting => Err(Refusal::NotStarted),
            OnlineStatus::Finished => Err(Refusal::Over),
            OnlineStatus::Withdrawn => Err(Refusal::NoGame),
        }
    }

    fn end(&mut self, winner: Option<Color>, reason: OnlineEnding, at: Moment) {
        if let Some(clock) = &mut self.clock {
            clock.stop(at.now.uptime_ms, at.lag_ms);
        }
        (self.offer, self.declined) = (None, None);
        self.result = Some(OnlineResult { winner, reason });
    }
}
