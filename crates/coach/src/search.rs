//! What the coach asks of the engine.

use std::time::Duration;

use gusheh_engine::{Cancel, Engine, Query};
use gusheh_rules::{Bitboard, IllegalMove, Position, Square};

use crate::{Candidate, grade::INACCURACY};

/// How deep review looks. `lab review` measures what a depth is worth and what it costs: each
/// move of a game takes two searches.
const REVIEW_DEPTH: u32 = 14;
/// With this many empty squares or fewer, review solves the position.
const REVIEW_EXACT_FROM: u32 = 18;
/// Bounds a search of a freak position. A clock would make the answer depend on the machine.
const REVIEW_NODES: u64 = 60_000_000;

/// A solve is also tried this many squares earlier, and for a move that seems at fault twice as many.
const EARLY_SOLVE: u32 = 2;
/// What such a try may cost.
const EARLY_NODES: u64 = 6_000_000;
/// A rout is solved from much further out, at once or not at all.
const ROUT_NODES: u64 = 500_000;
/// An estimate beyond this share of the board is a rout.
const ROUT: f32 = 0.7;
/// Estimates of a rout that differ by less than this do not tell two moves apart.
const ROUT_NOISE: f32 = 6.0;
/// What-if questions are many, and look this much less deep.
const LIGHTER: u32 = 2;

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

    /// Searches as [`search`](Self::search) does, but each time in a cleared table.
    #[doc(hidden)]
    pub fn asking(&self, engine: &mut Engine) -> impl FnMut(&Position, Bitboard) -> Option<Candidate> {
        |position, among| self.search(engine.scratch(), position, among)
    }

    /// What one what-if question gets.
    #[doc(hidden)]
    pub fn lighter(&self) -> Self {
        Self { depth: self.depth.saturating_sub(LIGHTER).max(1), ..self.clone() }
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
        let line = effort.search(engine, position, played.into()).expect("the move is legal");
        let estimate = Self { played: line, other };
        let solved = estimate.worth_solving(position, effort).and_then(|nodes| {
            let effort = Effort { exact_from: u32::MAX, nodes: Some(nodes), ..effort.clone() };
            let mut solve = |among| effort.search(engine, position, among).filter(|line| line.exact);
            Some(Self { played: solve(played.into())?, other: Some(solve(!Bitboard::from(played))?) })
        });
        Ok(solved.unwrap_or(estimate).without_noise(position))
    }

    /// How many positions a solve is worth, if it may well be done within them.
    fn worth_solving(&self, position: &Position, effort: &Effort) -> Option<u64> {
        let other = self.other.as_ref().filter(|other| !(other.exact && self.played.exact))?;
        let early = position.empties().count().checked_sub(effort.exact_from).filter(|&early| early > 0)?;
        let at_fault = other.score - self.played.score >= INACCURACY;
        if early <= EARLY_SOLVE || at_fault && early <= 2 * EARLY_SOLVE {
            Some(EARLY_NODES)
        } else {
            let is_wipeout = self.played.score >= position.size().squares().count() as f32;
            (is_wipeout || other.score >= self.played.score && is_rout(position, &self.played))
                .then_some(ROUT_NODES)
        }
    }

    /// Two searches may disagree a little, but a move is exactly as good as its mirror image, and a
    /// rout is a rout.
    fn without_noise(mut self, position: &Position) -> Self {
        let Self { played, other: Some(other) } = &mut self else { return self };
        let exact = played.exact && other.exact;
        let is_noise = !exact
            && (0.0..ROUT_NOISE).contains(&(other.score - played.score))
            && is_rout(position, played)
            && is_rout(position, other);
        if is_noise || are_mirrors(position, played, other) {
            (played.score, played.exact) = (other.score, exact);
        }
        self
    }
}

fn is_rout(position: &Position, line: &Candidate) -> bool {
    line.score.abs() >= ROUT * position.size().squares().count() as f32
}

fn are_mirrors(position: &Position, first: &Candidate, second: &Candidate) -> bool {
    let shape = |candidate: &Candidate| Some(position.play(candidate.square()?).ok()?.canonical().0);
    shape(first) == shape(second)
}
