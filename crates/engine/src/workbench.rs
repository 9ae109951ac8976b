//! The engine's insides, as far as `lab` needs them to train it. Not a stable interface.

use gusheh_rules::Position;

use crate::{
    Engine, Query,
    board::{Board, DISC, Geometry},
    eval::Patterns,
    kernel::{Kernel, Portable, with_kernel},
    search::{Searcher, budget::Budget, crew::Crew, root::passes},
};
pub use crate::{
    eval::{
        counts::{COUNT_ROWS, Counts},
        file::{HeadParameters, Parameters, RowParameters},
        network::{DOUBT_UNIT, FULL_WEIGHT, HIDDEN, OUTPUT_SHIFT, PHASES, USUAL_DOUBT_LEVEL, phase},
        patterns::{OFFSETS, PLAIN_SHAPES, SHAPES, VIEWS},
        rows::{FULL_ACTIVATION, INPUTS, OPEN_GATE, WIDTH, halves},
    },
    levels::book::BOOK,
    search::probcut::{probe_depth, spread_index},
    table::memory::prefetch,
};

/// Search scores in one disc.
pub const SCORE_UNITS: f32 = DISC as f32;

/// The network's inputs: each view's pattern indices, and the counts.
#[inline]
pub fn inputs(position: &Position) -> ([u16; VIEWS * SHAPES], Counts) {
    let (board, geometry) = (Board::of(position), Geometry::of(position.size()));
    let own_moves = Portable.moves(board) & geometry.squares;
    let opp_moves = Portable.moves(board.passed()) & geometry.squares;
    let counts = Counts::new(geometry.empty(board), own_moves, opp_moves, geometry.corners);
    (Patterns::of(position.size()).indices(board), counts)
}

/// The evaluation in discs, with no looking ahead.
pub fn evaluate(engine: &mut Engine, position: &Position) -> f32 {
    let budget = Budget::new(&Query::default(), engine.clock);
    let (shared, caches, _) = engine.parts(position, &budget);
    let searcher = Searcher::new(Portable, shared, &mut caches[0]);
    searcher.evaluate(&searcher.node(Board::of(position))) as f32 / SCORE_UNITS
}

/// Whether perfect play gives the side to move at least `score`: far cheaper than the exact score.
pub fn reaches(engine: &mut Engine, position: &Position, score: i32) -> bool {
    engine.table.begin_search();
    let (budget, kernel) = (Budget::new(&Query::default(), engine.clock), engine.kernel);
    let (shared, caches, trails) = engine.parts(position, &budget);
    with_kernel!(kernel, kernel => {
        let mut crew = Crew::new(kernel, shared, caches, trails);
        let (node, beta) = (crew.leader.node(Board::of(position)), score * DISC);
        let mut result = Ok(0);
        for draft in passes(node.empties, None) {
            result = crew.search(&node, beta - 1, beta, draft);
        }
        result.is_ok_and(|found| found >= beta)
    })
}
