//! What the coach asks of the engine.

use std::time::Duration;

use gusheh_engine::{Cancel, Engine, Query};
use gusheh_rules::{Bitboard, IllegalMove, Position, Square};

use crate::Candidate;

/// How deep review looks. `lab review` measures what a depth is worth and what it costs: each
/// move of a game takes two searches.
const REVIEW_DEPTH: u32 = 12;
/// With this many empty squares or fewer, review solves the position.
const REVIEW_EXACT_FROM: u32 = 18;
/// Bounds a search of a freak position. A clock would make the answer depend on the machine.
const REVIEW_NODES: u64 = 60_000_000;

/// How hard the engine looks at one position.
#[derive(Clone)]
#[non_exhaustive]
pub struct Effort {
    /// The depth of a search that does not reach the end.
    pub depth: u32,
    /// The most empty squares at which a position is solved.
    pub exact_from: u32,
    /// The most positions that one search may visit. One that is cut short gives an estimate.
    pub nodes: Option<u64>,
    /// The longest that one search may take. With this limit the same question may get another answer.
    pub time: Option<Duration>,
    /// Stops the work from another thread.
    pub cancel: Cancel,
}

impl Effort {
    /// What review and hints spend.
    pub fn review() -> Self {
        Self {
            depth: REVIEW_DEPTH,
            exact_from: REVIEW_EXACT_FROM,
            nodes: Some(REVIEW_NODES),
            time: None,
            cancel: Cancel::default(),
        }
    }

    /// Perfect play, however long it takes.
    pub fn exact() -> Self {
        Self { exact_from: u32::MAX, nodes: None, ..Self::review() }
    }

    /// The best move of `among`, if any of them is legal.
    pub fn search(&self, engine: &mut Engine, position: &Position, among: Bitboard) -> Option<Candidate> {
        let among = among & position.legal_moves();
        if among.is_empty() {
            return None;
        }
        let query = Query {
            among: Some(among),
            depth: (position.empties().count() > self.exact_from).then_some(self.depth),
            nodes: self.nodes,
            time: self.time,
            cancel: self.cancel.clone(),
            ..Query::default()
        };
        Some(engine.analyze(position, &query).best().into())
    }
}

/// The engine's lines for a move and for the best of the other moves.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Comparison {
    /// The move that was played.
    pub played: Candidate,
    /// The best other move, unless there is none.
    pub other: Option<Candidate>,
}

impl Comparison {
    /// Searches both. The result depends only on the position, the move, the effort and the weights.
    pub fn search(
        engine: &mut Engine,
        position: &Position,
        played: Square,
        effort: &Effort,
    ) -> Result<Self, IllegalMove> {
        position.play(played)?;
        let engine = engine.scratch();
        let other = effort.search(engine, position, !Bitboard::from(played));
        let mut played = effort.search(engine, position, played.into()).expect("the move is legal");
        // Two searches may disagree a little, but a move is exactly as good as its mirror image.
        if let Some(other) = other.as_ref().filter(|other| are_mirrors(position, &played, other)) {
            (played.score, played.exact) = (other.score, played.exact && other.exact);
        }
        Ok(Self { played, other })
    }
}

fn are_mirrors(position: &Position, first: &Candidate, second: &Candidate) -> bool {
    let shape = |candidate: &Candidate| Some(position.play(candidate.square()?).ok()?.canonical().0);
    shape(first) == shape(second)
}
