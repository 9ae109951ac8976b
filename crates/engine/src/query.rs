//! What is asked of the engine, and what it answers.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use gusheh_rules::{Bitboard, Move};

/// What to search for and when to stop. The default asks for the best move, solved exactly.
///
/// The first limit that is reached ends the search. However early that is, there is an answer.
///
/// ```
/// let three_best = gusheh_engine::Query { top: 3, depth: Some(10), ..Default::default() };
/// # assert!(three_best.time.is_none());
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    /// How many of the best moves get a score and a line.
    pub top: usize,
    /// The moves to choose from. If none of them is legal, all legal moves are searched.
    pub among: Option<Bitboard>,
    /// How many moves to look ahead. As many as there are empty squares is an exact solve.
    pub depth: Option<u32>,
    /// About how many positions to visit.
    pub nodes: Option<u64>,
    /// How long to search.
    pub time: Option<Duration>,
    /// Ends the search from another thread.
    pub cancel: Cancel,
}

impl Default for Query {
    fn default() -> Self {
        Self { top: 1, among: None, depth: None, nodes: None, time: None, cancel: Cancel::default() }
    }
}

/// A switch that ends a search. Its clones are the same switch.
///
/// ```
/// let cancel = gusheh_engine::Cancel::default();
/// cancel.clone().cancel();
/// assert!(cancel.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Ends every search that holds this switch, now or later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best moves, best first. There is always at least one line.
    pub lines: Vec<Line>,
    /// How many moves ahead the last finished pass looked.
    pub depth: u32,
    /// Whether the scores and their order are proven.
    pub exact: bool,
    /// The positions visited, the last empty squares included.
    pub nodes: u64,
    /// How long the search took.
    pub elapsed: Duration,
}

impl Analysis {
    /// The line of the best move.
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }
}

/// A move with the play that is expected to follow.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The final official disc difference for the side to move.
    pub score: f32,
    /// Whether the score is proven, and not an estimate.
    pub exact: bool,
    /// The moves, with passes. They reach the end of the game when exact; none if it is over.
    pub moves: Vec<Move>,
}
