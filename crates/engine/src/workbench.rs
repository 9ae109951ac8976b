//! The engine's insides, as far as `lab` needs them to train it. Not a stable interface.

use gusheh_rules::Position;

use crate::{
    Engine, Query,
    board::{Bits, Board, DISC, Geometry},
    engine::with_searcher,
    eval::{Patterns, patterns::Indices},
    kernel::{Kernel, Portable, with_kernel},
    search::{budget::Budget, crew::Crew, root::passes},
};
pub use crate::{
    eval::{
        counts::{COUNT_ROWS, Counts},
        file::{HeadParameters, Parameters},
        gated::{OPEN_GATE, VALUES},
        hunches::{FULL_HUNCH, HUNCH_SHIFT, HunchParameters},
        network::{DOUBT_UNIT, FULL_WEIGHT, HIDDEN, OUTPUT_SHIFT, PHASES, USUAL_DOUBT_LEVEL, phase},
        patterns::VIEWS,
        rows::{FULL_ACTIVATION, INPUTS, RowParameters, WIDTH, first_half},
        shapes::{HUNCH_SHAPES, OFFSETS, PLAIN_SHAPES, SHAPES, halves},
    },
    levels::book::BOOK,
    search::probcut::{probe_depth, spread_index},
    table::memory::prefetch,
};

/// Search scores in one disc.
pub const SCORE_UNITS: f32 = DISC as f32;

/// The network's inputs: each shape's patterns, and the counts.
#[inline]
pub fn inputs(position: &Position) -> (Indices<SHAPES>, Counts) {
    let (board, geometry) = (Board::of(position), Geometry::of(position.size()));
    let own_moves = Portable.moves(board) & geometry.squares;
    let opp_moves = Portable.moves(board.passed()) & geometry.squares;
    let counts = Counts::new(geometry.empty(board), own_moves, opp_moves, geometry.corners);
    let patterns = Patterns::of(position.size());
    let (discs, moves) = (patterns.of_discs(board), patterns.of_moves(own_moves, opp_moves));
    let of_shape = |shape: usize| *discs.get(shape).unwrap_or_else(|| &moves[shape - discs.len()]);
    (std::array::from_fn(of_shape), counts)
}

/// The evaluation in discs, with no looking ahead.
pub fn evaluate(engine: &mut Engine, position: &Position) -> f32 {
    with_searcher!(engine, position, (searcher, node) => searcher.evaluate(&node) as f32 / SCORE_UNITS)
}

/// Each move's place on the grid, and the discs that it adds to the evaluation.
pub fn gains(engine: &mut Engine, position: &Position) -> Vec<(usize, f32)> {
    with_searcher!(engine, position, (searcher, node) => {
        let before = searcher.evaluate(&node);
        let gain = |square| (-searcher.evaluate(&searcher.child(&node, square)) - before) as f32 / SCORE_UNITS;
        Bits(searcher.moves(node.board)).map(|square| (square as usize, gain(square))).collect()
    })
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
