//! A class's rounds of games, with no I/O.

use gusheh_openings::EvenStart;
use gusheh_rules::{ByColor, Color, Game, Position, Size, Start};
use serde::{Deserialize, Serialize};

use super::{
    Class, ClassRefusal, Consequences, Grid, PupilId,
    refusal::{ensure, ensure_room},
};
use crate::{InClass, Record, Refusal, TimeControl, referee::Moment};

const MOST_ROUNDS: usize = 300;
const LEVELS: std::ops::RangeInclusive<u8> = 1..=6;

/// Who sits at a board. `None` is the computer.
pub type Seats = ByColor<Option<PupilId>>;

/// What a teacher asks of a round.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub by: Method,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    pub absent: Vec<PupilId>,
    /// Of the odd pupil's computer.
    pub level: u8,
    /// Whether a Swiss round begins a new event.
    pub is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Strength,
    Random,
    Swiss,
}

#[derive(Clone, Copy, Debug)]
pub enum Opening {
    Standard(Size),
    /// One even start for all the boards.
    Even(Size),
    Position(Position),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Round {
    pub by: Method,
    pub boards: Vec<Board>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Board {
    pub game: String,
    pub seats: Seats,
    /// Of the computer, if it plays here.
    pub level: Option<u8>,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Won(Color),
    Drawn,
    Stopped,
}

impl Board {
    pub fn color_of(&self, pupil: PupilId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color] == Some(pupil))
    }
}

impl Opening {
    fn game(self, at: Moment) -> Result<Game, ClassRefusal> {
        Ok(match self {
            Self::Standard(size) => Position::start(size, Start::Standard).into(),
            Self::Even(size) => EvenStart::deal(size, Start::Standard, (at.random)() as u64),
            Self::Position(position) => {
                ensure(!position.is_over(), "nobody can move in this position")?;
                position.settled().into()
            }
        })
    }
}

impl Class {
    /// The boards of the latest round.
    pub fn boards(&self) -> &[Board] {
        self.rounds.last().map_or(&[], |round| &round.boards)
    }

    pub fn is_playing(&self) -> bool {
        self.boards().iter().any(|board| board.end.is_none())
    }

    /// A pupil's boards in all rounds, the first first.
    pub(super) fn boards_of(&self, pupil: PupilId) -> impl DoubleEndedIterator<Item = (&Board, Color)> {
        let boards = self.rounds.iter().flat_map(|round| &round.boards);
        boards.filter_map(move |board| Some((board, board.color_of(pupil)?)))
    }

    /// A pupil's wins, draws and losses.
    pub fn games_of(&self, pupil: PupilId) -> [usize; 3] {
        let count = |end: fn(Color) -> End| {
            self.boards_of(pupil).filter(|&(board, color)| board.end == Some(end(color))).count()
        };
        [count(End::Won), count(|_| End::Drawn), count(|color| End::Won(!color))]
    }

    /// Opens a round. While one is being played, it adds boards for those who came late.
    pub(super) fn pair(&mut self, asked: &Pairing, grid: &Grid, at: Moment) -> Result<Consequences, Refusal> {
        ensure(LEVELS.contains(&asked.level), "the computer's level is from 1 to 6")?;
        let (opening, is_late) = (asked.opening.game(at)?, self.is_playing());
        let is_seated = |id| is_late && self.boards().iter().any(|board| board.color_of(id).is_some());
        let joined = self.pupils.iter().filter(|pupil| pupil.is_taken()).map(|pupil| pupil.id);
        let present: Vec<_> = joined.filter(|&id| !asked.absent.contains(&id) && !is_seated(id)).collect();
        if present.is_empty() {
            return Err(if is_late { ClassRefusal::RoundOpen } else { ClassRefusal::NobodyToPair }.into());
        }
        let by = if asked.by == Method::Swiss && (is_late || present.len() < 2) {
            Method::Random
        } else {
            asked.by
        };
        let seats = match by {
            Method::Strength => self.meet_neighbours(self.by_strength(present, grid, at)),
            Method::Random => self.meet_neighbours(at.shuffled(present)),
            Method::Swiss => self.pair_swiss(&present, opening.initial().size(), asked.is_fresh, at)?,
        };
        let mut round = self.rounds.pop_if(|_| is_late).unwrap_or(Round { by, boards: Vec::new() });
        ensure_room(self.rounds.len() + 1, MOST_ROUNDS, "rounds")?;
        let mut games = Vec::new();
        for seats in seats {
            let level = (seats.black.is_none() || seats.white.is_none()).then_some(asked.level);
            let game =
                Record::of_class(InClass { id: self.id.clone(), seats, level }, &opening, asked.clock, at)?;
            round.boards.push(Board { game: game.id.clone(), seats, level, end: None });
            games.push(game);
        }
        self.rounds.push(round);
        self.stage.present(None)?;
        Ok(Consequences { games, lesson: None })
    }

    /// Takes the result of a game that has just ended.
    pub(crate) fn record(&mut self, game: &Record) -> Result<(), Refusal> {
        let Some(round) = self.rounds.last_mut() else { return Ok(()) };
        let Some(board) = round.boards.iter_mut().find(|board| board.game == game.id) else { return Ok(()) };
        board.end =
            Some(game.result.map_or(End::Stopped, |result| result.winner.map_or(End::Drawn, End::Won)));
        let seats = board.seats;
        if round.by == Method::Swiss { self.score_swiss(seats, game) } else { Ok(()) }
    }
}
