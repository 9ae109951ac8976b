//! The tempting move of a puzzle, and what the coach has against it.

use gusheh_coach::{Candidate, Effort, Kind, Theme, explain, judge};
use gusheh_engine::{Engine, Level, Query};
use gusheh_learn::Puzzle;
use gusheh_rules::{Move, Position, Square};

/// What a fair player, a beginner and a glutton would play.
pub(super) fn temptations(position: &Position, engine: &mut Engine) -> Vec<Square> {
    let greediest = position.legal_moves().into_iter().max_by_key(|&square| position.flips(square).count());
    let levels = [5, 2].into_iter().filter_map(Level::new);
    levels.filter_map(|level| engine.choose(position, level, 0, &Query::default())).chain(greediest).collect()
}

/// The `second` best move, then the usual temptations, then the squares beside the empty corners.
pub(super) fn all(position: &Position, second: Option<Square>, engine: &mut Engine) -> Vec<Square> {
    let risky = position.legal_moves() & (position.size().corners() & position.empties()).neighbors();
    let mut squares = Vec::new();
    for square in second.into_iter().chain(temptations(position, engine)).chain(risky) {
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    squares
}

/// The play after one move; perfect unless a `depth` is given.
pub(super) fn line_of(
    position: &Position,
    square: Square,
    depth: Option<u32>,
    engine: &mut Engine,
) -> Candidate {
    let query = Query { among: Some(square.into()), depth, ..Query::default() };
    let line = engine.analyze(position, &query).best().into();
    if depth.is_some() { as_estimate(line) } else { line }
}

/// A line as a row of the pack keeps it.
pub(super) fn as_estimate(line: Candidate) -> Candidate {
    // Adding zero turns -0 into 0.
    Candidate { score: line.score.round() + 0.0, exact: false, ..line }
}

/// A puzzle on `theme`, unless the best move is plainly about something else.
pub(super) fn about(
    theme: Theme,
    position: Position,
    solutions: &[Candidate],
    trap: &Candidate,
) -> Option<Puzzle> {
    let is_feat =
        |kind| matches!(kind, Kind::TakesCorner | Kind::WinsCorner | Kind::Sacrifice | Kind::Wipeout);
    let merits = explain(&position, &solutions[0], trap);
    let is_upstaged = merits.iter().any(|merit| is_feat(merit.kind) && merit.theme != theme);
    Puzzle::about(theme, position, solutions.to_vec(), trap.clone()).filter(|_| !is_upstaged)
}

/// Whether a review of the tempting move names the theme too. It asks what-ifs, which two lines cannot answer.
pub(super) fn is_borne_out(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    let review = judge(engine, &puzzle.position(), puzzle.tempting(), &Effort::review());
    review.is_ok_and(|review| review.reasons.iter().any(|reason| reason.theme == puzzle.theme()))
}

pub(super) fn first(line: &Candidate) -> Square {
    match line.moves[0] {
        Move::Place(square) => square,
        Move::Pass => unreachable!("the side to move has moves"),
    }
}
