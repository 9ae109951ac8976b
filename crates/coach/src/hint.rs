use gusheh_engine::Engine;
use gusheh_rules::{Bitboard, Move, Position, Square};

use crate::{Effort, Kind, Reason, explain::weighed, shapes::quarter};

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
    let (engine, legal) = (engine.scratch(), position.legal_moves());
    let best = effort.search(engine, position, legal)?;
    let square = best.square()?;
    let others = legal ^ square;

    // The runner-up often shares the best move's idea, which then shows only beside the move
    // that a beginner would pick.
    let runner_up = effort.search(engine, position, others);
    let greediest = others.into_iter().max_by_key(|&other| position.flips(other).count());
    let tempting = greediest
        .filter(|&greediest| runner_up.as_ref().and_then(|other| other.square()) != Some(greediest))
        .and_then(|greediest| effort.search(engine, position, greediest.into()));
    let praise = [tempting, runner_up]
        .into_iter()
        .flatten()
        .map(|other| weighed(position, &best, &other))
        .filter(|reasons| reasons.iter().all(|(reason, _)| !reason.kind.is_fault()))
        .max_by_key(|reasons| {
            reasons.iter().find(|(reason, _)| !reason.kind.is_result()).map(|&(_, weight)| weight)
        });
    let reasons: Vec<Reason> = match praise {
        _ if others.is_empty() => vec![Reason::bare(Kind::OnlyMove, position, square, square, best.exact)],
        praise => praise.into_iter().flatten().map(|(reason, _)| reason).collect(),
    };
    Some(Hint {
        idea: reasons.first().map(|reason| reason.kind),
        area: quarter(position.size(), square),
        best: square,
        reasons,
        exact: best.exact,
        line: best.moves,
    })
}
