use gusheh_engine::Engine;
use gusheh_rules::{Bitboard, Move, Position, Square};

use crate::{Effort, Kind, Reason, explain::explain_with, shapes::quarter};

/// Help with a move, in three steps that give away more and more.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// First, the merit to look for, if the best move has a clear one.
    pub idea: Option<Kind>,
    /// Second, the quarter of the board to look in.
    pub area: Bitboard,
    /// Third, the move.
    pub best: Square,
    /// What is good about it.
    pub reasons: Vec<Reason>,
    /// The move and the play expected after it.
    pub line: Vec<Move>,
    /// Whether the move is proven best.
    pub exact: bool,
}

/// A hint for the side to move, unless it has no move.
pub fn hint(engine: &mut Engine, position: &Position, effort: &Effort) -> Option<Hint> {
    let ask = &mut effort.asking(engine);
    let legal = position.legal_moves();
    let best = ask(position, legal)?;
    let square = best.square()?;
    let others = legal ^ square;

    // The runner-up often shares the best move's idea, which then shows only beside the move
    // that a beginner would pick.
    let greediest: Bitboard =
        others.into_iter().max_by_key(|&other| position.flips(other).count()).into_iter().collect();
    let mut praise: Vec<Reason> = Vec::new();
    for among in [others, greediest] {
        if let Some(other) = ask(position, among).filter(|other| other.score <= best.score) {
            let reasons = explain_with(position, &best, &other, Some(ask));
            let has_idea = reasons.iter().any(|reason| !reason.kind.is_result());
            if has_idea || praise.is_empty() {
                praise = reasons;
            }
            if has_idea {
                break;
            }
        }
    }
    let only = Reason::bare(Kind::OnlyMove, position, square, square, best.exact);
    let reasons = if others.is_empty() { vec![only] } else { praise };
    Some(Hint {
        idea: reasons.first().map(|reason| reason.kind),
        area: quarter(position.size(), square),
        best: square,
        reasons,
        exact: best.exact,
        line: best.moves,
    })
}
