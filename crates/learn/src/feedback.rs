use gusheh_coach::Reason;
use gusheh_rules::{Bitboard, IllegalMove, Move, Position, Square};
use serde::Serialize;
use ts_rs::TS;

use crate::Text;

/// The answer to one try, in a lesson or a puzzle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Feedback {
    /// Whether the try was right.
    pub right: bool,
    /// Whether it completed the exercise.
    pub finished: bool,
    /// The moves to play out on the board.
    pub line: Vec<Square>,
    /// The rule that the try breaks.
    pub illegal: Option<IllegalMove>,
    /// What the lesson's author wrote about it.
    pub written: Option<Text>,
    /// What the board says about it.
    pub remark: Option<Remark>,
    /// What the coach says about it, the most telling first.
    pub reasons: Vec<Reason>,
}

/// A fact about a try. The page words it with the message `exercise-remark-KIND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Remark {
    /// What is remarked on.
    pub kind: RemarkKind,
    /// The try's figure: discs, moves, or the final margin.
    pub count: i32,
    /// The same figure for a right answer.
    pub wanted: i32,
    /// The squares that show it.
    pub squares: Bitboard,
}

/// What a [`Remark`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RemarkKind {
    Flips,
    NoCorner,
    GivesCorner,
    Stable,
    Replies,
    Frontier,
    GameGoesOn,
    OtherSquare,
    /// The result of perfect play.
    Exact,
    /// The engine's opinion, where it cannot see to the end.
    Estimate,
    Empty,
    Taken,
    OwnDisc,
    TheirDisc,
    OpenRun,
    Beyond,
    OffLine,
    EdgeSquare,
    InnerSquare,
    CornerItself,
    NotDiagonal,
    NotBeside,
    CanFlip,
    InnerDisc,
    EvenRegion,
}

impl RemarkKind {
    pub(crate) fn at(self, squares: impl Into<Bitboard>) -> Remark {
        let squares = squares.into();
        Remark { kind: self, count: squares.count() as i32, wanted: 0, squares }
    }
}

impl Feedback {
    pub(crate) fn right(line: Vec<Square>, finished: bool) -> Self {
        Self { right: true, finished, line, ..Self::default() }
    }

    pub(crate) fn wrong(line: Vec<Square>, remark: Remark) -> Self {
        Self { line, remark: Some(remark), ..Self::default() }
    }

    pub(crate) fn illegal(reason: IllegalMove) -> Self {
        Self { illegal: Some(reason), ..Self::default() }
    }

    /// Takes out of the answer to a wrong move whatever plays, marks or names one of the `answers`.
    /// Of two legal moves the other is known anyway, and the whole line teaches more.
    pub(crate) fn hiding(mut self, position: &Position, answers: Bitboard) -> Self {
        if self.right || position.legal_moves().count() <= 2 {
            return self;
        }
        let has_answer = |squares: Bitboard| !(squares & answers).is_empty();
        self.line = self.line.into_iter().take_while(|&square| !answers.contains(square)).collect();
        if let Some(remark) = self.remark.as_mut().filter(|remark| has_answer(remark.squares)) {
            // With one square missing, the marks would belie the count and point at the gap.
            remark.squares = Bitboard::EMPTY;
        }
        self.reasons.retain(|reason| {
            let is_played = answers.into_iter().any(|answer| reason.line.contains(&Move::Place(answer)));
            !is_played && !has_answer(reason.squares.into_iter().chain(reason.square).collect())
        });
        self
    }
}
