//! One principal-variation search for the midgame and the endgame, on both sizes.

mod aspiration;
pub(crate) mod budget;
pub(crate) mod crew;
mod effort;
mod hopes;
mod killers;
mod line;
mod mirrors;
mod order;
pub(crate) mod probcut;
mod pvs;
pub(crate) mod root;
pub(crate) mod team;

use budget::Budget;
use killers::Killers;
use team::Seat;

use crate::{
    board::{Board, DISC, Geometry},
    endgame::Cache,
    eval::{Estimate, Memo, Network, Patterns, counts::Counts},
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

    /// Whether a search with this window only has to prove a bound, by any move that will do.
    #[inline(always)]
    fn is_proof(self, alpha: i32, beta: i32) -> bool {
        self.confidence == Self::CERTAIN && beta == alpha + 1
    }

    #[inline(always)]
    fn below(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}

/// A position in the search.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub board: Board,
    pub empties: u8,
}

impl Node {
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), ..*self }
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
    killers: Killers,
}

impl Caches {
    pub fn clear(&mut self) {
        self.endings.clear();
        self.evaluations.clear();
        self.killers = Killers::default();
    }
}

/// One thread's search.
pub(crate) struct Searcher<'a, K> {
    pub kernel: K,
    pub shared: Shared<'a>,
    pub cache: &'a mut Cache,
    memo: &'a Memo,
    killers: &'a mut Killers,
    pub nodes: u64,
    /// How many entries it has put in the table.
    stored: u64,
    /// How many of `nodes` the budget has been charged for.
    charged: u64,
    seat: Option<Seat<'a>>,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, shared: Shared<'a>, caches: &'a mut Caches) -> Self {
        let Caches { endings: cache, evaluations: memo, killers } = caches;
        Self { kernel, shared, cache, memo, killers, nodes: 0, stored: 0, charged: 0, seat: None }
    }

    pub fn node(&self, board: Board) -> Node {
        let empties = self.shared.geometry.empty(board).count_ones() as u8;
        Node { board, empties }
    }

    #[inline(always)]
    pub fn moves(&self, board: Board) -> u64 {
        self.kernel.moves(board) & self.shared.geometry.squares
    }

    #[inline(always)]
    pub fn child(&self, node: &Node, square: u32) -> Node {
        let board = node.board.after(square, self.kernel.flips(node.board, square));
        Node { board, empties: node.empties - 1 }
    }

    /// The network's score, with no looking ahead.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> i32 {
        self.estimate(node).score
    }

    #[inline(always)]
    pub fn estimate(&self, node: &Node) -> Estimate {
        self.memo.recall(
            self.shared.geometry.key(node.board),
            #[inline(always)]
            || self.estimate_afresh(node),
        )
    }

    #[inline(always)]
    fn estimate_afresh(&self, node: &Node) -> Estimate {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let Shared { geometry, patterns, network, .. } = &self.shared;
                let indices = patterns.of_discs(node.board);
                network.prefetch(&indices);
                let (own_moves, opp_moves) = (self.moves(node.board), self.moves(node.board.passed()));
                match (own_moves, opp_moves) {
                    (0, 0) => Estimate::usual(DISC * geometry.final_score(node.board)),
                    (0, _) => {
                        let passed = self.estimate_afresh(&node.passed());
                        Estimate { score: -passed.score, ..passed }
                    }
                    _ => {
                        let counts =
                            Counts::new(geometry.empty(node.board), own_moves, opp_moves, geometry.corners);
                        let estimate = network.estimate(self.kernel, &indices, &counts, node.empties.into());
                        // A wipe-out that is certain must rank above any estimate.
                        let limit = DISC * (geometry.cells - 1);
                        Estimate { score: estimate.score.max(-limit).min(limit), ..estimate }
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
