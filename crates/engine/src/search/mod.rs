//! One principal-variation search for the midgame and the endgame, on both sizes.

mod aspiration;
pub(crate) mod budget;
pub(crate) mod crew;
mod line;
mod mirrors;
mod order;
pub(crate) mod probcut;
mod pvs;
pub(crate) mod root;
pub(crate) mod team;

use budget::Budget;
use team::Seat;

use crate::{
    board::{Board, DISC, Geometry},
    endgame::Cache,
    eval::{Features, Memo, Network, Patterns, counts::Counts},
    kernel::Kernel,
    table::Table,
};

/// How thorough a search is. A greater draft is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draft {
    /// Moves to look ahead, passes aside. Never more than there are empty squares.
    pub depth: u8,
    /// How sure ProbCut must be before it prunes.
    pub confidence: u8,
}

impl Draft {
    /// The confidence at which nothing is pruned.
    pub const CERTAIN: u8 = probcut::CONFIDENCES.len() as u8;

    pub fn estimate(depth: u8) -> Self {
        Self { depth, confidence: 0 }
    }

    pub fn exact(empties: u8) -> Self {
        Self { depth: empties, confidence: Self::CERTAIN }
    }

    #[inline(always)]
    fn below(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}

/// A position with what the evaluation keeps up to date about it.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub board: Board,
    pub empties: u8,
    features: Features,
}

impl Node {
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), empties: self.empties, features: self.features.passed() }
    }
}

/// Why a search unwinds without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The query's limit is reached.
    Spent,
    /// Another thread has finished a node that this one is inside.
    Overtaken,
}

pub(crate) type Outcome = Result<i32, Stop>;

/// What all threads of a search read.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub geometry: Geometry,
    pub patterns: &'a Patterns,
    pub network: &'a Network,
    pub table: &'a Table,
    pub budget: &'a Budget,
}

/// What one thread remembers for itself, from search to search.
#[derive(Default)]
pub(crate) struct Caches {
    endings: Cache,
    evaluations: Memo,
}

impl Caches {
    pub fn clear(&mut self) {
        self.endings.clear();
        self.evaluations.clear();
    }
}

/// One thread's search.
pub(crate) struct Searcher<'a, K> {
    pub kernel: K,
    pub shared: Shared<'a>,
    pub cache: &'a mut Cache,
    memo: &'a Memo,
    pub nodes: u64,
    /// How many of `nodes` the budget has been charged for.
    charged: u64,
    seat: Option<Seat<'a>>,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, shared: Shared<'a>, caches: &'a mut Caches) -> Self {
        let Caches { endings: cache, evaluations: memo } = caches;
        Self { kernel, shared, cache, memo, nodes: 0, charged: 0, seat: None }
    }

    pub fn node(&self, board: Board) -> Node {
        let empties = self.shared.geometry.empty(board).count_ones() as u8;
        Node { board, empties, features: self.shared.patterns.features(board) }
    }

    #[inline(always)]
    pub fn moves(&self, board: Board) -> u64 {
        self.kernel.moves(board) & self.shared.geometry.squares
    }

    #[inline(always)]
    pub fn child(&self, node: &Node, square: u32) -> Node {
        self.child_by(node, square, self.kernel.flips(node.board, square))
    }

    #[inline(always)]
    fn child_by(&self, node: &Node, square: u32, flips: u64) -> Node {
        Node {
            board: node.board.after(square, flips),
            empties: node.empties - 1,
            features: self.shared.patterns.after(&node.features, square, flips),
        }
    }

    /// The network's score, with no looking ahead.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> i32 {
        self.memo.recall(
            self.shared.geometry.key(node.board),
            #[inline(always)]
            || self.evaluate_afresh(node),
        )
    }

    /// The same for the position after a move, whose patterns are needed only if it is new.
    #[inline(always)]
    fn visit_leaf(&mut self, node: &Node, square: u32, flips: u64) -> i32 {
        self.nodes += 1;
        let key = self.shared.geometry.key(node.board.after(square, flips));
        self.memo.recall(
            key,
            #[inline(always)]
            || self.evaluate_afresh(&self.child_by(node, square, flips)),
        )
    }

    #[inline(always)]
    fn evaluate_afresh(&self, node: &Node) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let Shared { geometry, network, .. } = &self.shared;
                let (own_moves, opp_moves) = (self.moves(node.board), self.moves(node.board.passed()));
                match (own_moves, opp_moves) {
                    (0, 0) => DISC * geometry.final_score(node.board),
                    (0, _) => -self.evaluate_afresh(&node.passed()),
                    _ => {
                        let counts =
                            Counts::new(geometry.empty(node.board), own_moves, opp_moves, geometry.corners);
                        // A wipe-out that is certain must rank above any estimate.
                        let limit = DISC * (geometry.cells - 1);
                        network
                            .score(self.kernel, &node.features, &counts, node.empties.into())
                            .max(-limit)
                            .min(limit)
                    }
                }
            },
        )
    }

    /// Fails when the search should unwind.
    #[inline(always)]
    fn poll(&mut self) -> Result<(), Stop> {
        const NODES_BETWEEN_CHARGES: u64 = 2048;
        if self.nodes - self.charged >= NODES_BETWEEN_CHARGES {
            let uncharged = self.nodes - std::mem::replace(&mut self.charged, self.nodes);
            self.shared.budget.charge(uncharged)?;
        }
        match &self.seat {
            Some(seat) if seat.is_overtaken() => Err(Stop::Overtaken),
            _ => Ok(()),
        }
    }
}
