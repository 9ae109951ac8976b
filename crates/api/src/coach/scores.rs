use std::time::Duration;

use gusheh_engine::{Line, Query};
use gusheh_rules::{Move, Position, Square};
use serde::Serialize;
use ts_rs::TS;

use super::game_over;
use crate::{Context, Error};

/// Every legal move with its score, best first.
#[derive(Serialize, TS)]
pub(crate) struct MoveScores {
    moves: Vec<ScoredMove>,
    /// Less than was asked for, if time ran out or the end of the game is nearer.
    depth: u32,
    exact: bool,
}

#[derive(Serialize, TS)]
struct ScoredMove {
    square: Square,
    /// The mover's final disc difference.
    score: f32,
    exact: bool,
    /// The move and the play expected after it.
    line: Vec<Move>,
}

impl MoveScores {
    pub(super) fn of(position: &Position, depth: u32, cx: &mut Context) -> Result<Self, Error> {
        if position.is_over() {
            return Err(game_over());
        }
        let top = position.legal_moves().count() as usize;
        let query = Query { top, depth: Some(depth.max(1)), ..cx.query_within(Duration::MAX) };
        let analysis = cx.engine.analyze(position, &query);
        let moves = analysis.lines.into_iter().filter_map(ScoredMove::of).collect();
        Ok(Self { moves, depth: analysis.depth, exact: analysis.exact })
    }
}

impl ScoredMove {
    fn of(Line { score, exact, moves, .. }: Line) -> Option<Self> {
        let &Move::Place(square) = moves.first()? else { return None };
        Some(Self { square, score, exact, line: moves })
    }
}
