use gusheh_rules::{ByColor, Game, Move};

use crate::{Concern, Ending, Outcome, date};

/// How many moves XOT deals.
pub(crate) const XOT_MOVES: usize = 8;
/// Follows the count in SGF's `ON`, which describes the opening.
pub(crate) const DEALT_MOVES: &str = " dealt moves";

/// A game and what its file says about it. A position is a game with no moves. Text that the file
/// does not give is empty.
///
/// ```
/// use gusheh_records::{Record, rules::Game};
/// let mut record = Record::from("e6f4e3f6g5d6e7f5c5".parse::<Game>()?);
/// record.date = "2024.03.20".into();
/// assert_eq!(record.year(), Some(2024));
/// assert_eq!(record.outcome.unwrap().score().unwrap().black, 64);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The start and the moves.
    pub game: Game,
    /// The players' names.
    pub players: ByColor<String>,
    /// The players' ratings, as written.
    pub ratings: ByColor<String>,
    /// The tournament.
    pub event: String,
    /// The town or the site.
    pub place: String,
    /// When it was played, as written: programs agree on no form. [`Date::parse`](crate::Date::parse) reads it.
    pub date: String,
    /// The round of the tournament, as written.
    pub round: String,
    /// Each side's time: `600` or, with what a move adds, `300+5`, in seconds. Any other is as written.
    pub time_control: String,
    /// How it ended; `None` if it is still to be finished.
    pub outcome: Option<Outcome>,
    /// How many of the first moves were dealt, as in XOT, and not chosen by the players.
    pub dealt: usize,
    /// The scores of an OBF line: each move's final disc difference for the side to move.
    pub scores: Vec<(Move, i32)>,
    pub(crate) solved: Option<Solved>,
    /// The time of day, where the file gives it apart from the date.
    pub(crate) hour: String,
    /// Whether the file called the dealt moves XOT, which other dealt moves must not be called.
    pub(crate) xot: bool,
    /// What GGF takes off Black's margin, in thousandths of a disc. `outcome` is the board's, without it.
    pub(crate) komi: i32,
}

/// WTHOR's theoretical score: Black's discs after perfect play from this many empty squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    pub(crate) empties: u8,
    pub(crate) black: u8,
}

impl Record {
    /// The Gregorian year of [`date`](Self::date), which may be a Solar Hijri one or a count of Unix seconds.
    pub fn year(&self) -> Option<u16> {
        date::year_of(&self.date)
    }

    /// Weighs the result that a file states against the board, and tells if they disagree. The board decides a
    /// finished game, unless the file gives a reason or quite another score, as for a forfeit.
    pub(crate) fn conclude(
        &mut self,
        stated: Option<Outcome>,
        as_written: impl FnOnce() -> String,
    ) -> Option<Concern> {
        let end = self.game.position();
        let board = Outcome::of_board(&end);
        self.outcome = stated.or(board);
        let (stated, board) = stated.zip(board)?;
        let margin = stated.margin(end.size());
        let margins =
            [board, Outcome::scored(end.counts(), Ending::Played)].map(|one| one.margin(end.size()));
        let is_explained = stated.ending() != Ending::Unstated;
        let agrees = match stated.score() {
            Some(_) if !is_explained => margins.contains(&margin),
            _ => stated.winner() == board.winner(),
        };
        // A score that is the board's turned round was written with the winner first.
        let follows_board =
            !is_explained && (agrees || stated.score().is_none() || margins.contains(&-margin));
        if follows_board {
            self.outcome = Some(board);
        }
        let score = board.score().filter(|_| !agrees)?;
        let (stated, board) = (as_written(), format!("{}-{}", score.black, score.white));
        Some(if follows_board {
            Concern::ResultSetAside { stated, board }
        } else {
            Concern::ResultKept { stated, board }
        })
    }
}

/// A record with no names, whose outcome is the board's if the game is over.
impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { outcome: Outcome::of_board(&game.position()), game, ..Self::default() }
    }
}
