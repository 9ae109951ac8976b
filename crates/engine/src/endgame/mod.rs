//! The exact solver for the last empty squares. It answers one question, whether the score is above
//! `alpha`, with a bound in whole discs.

mod cache;
mod last;
mod stability;

pub(crate) use cache::Cache;
#[cfg(test)]
pub(crate) use stability::stable;

use crate::{
    board::{Bits, Board, QUADRANTS},
    kernel::Kernel,
    search::Searcher,
    table::NO_MOVE,
};

/// Up to this many empty squares, the network costs more than the better move order saves.
pub(crate) const SOLVER_EMPTIES: u8 = 11;
/// With more empty squares than this, moves are ranked by their replies.
const PARITY_EMPTIES: u32 = 6;
/// Room for any such position's moves, in two vectors of ranks.
const MOST_MOVES: usize = 16;

/// Below every score.
const UNSEARCHED: i32 = -99;

/// The quadrants that have an odd number of empty squares. A move there tends to win the last word.
#[derive(Clone, Copy)]
struct Parity(u64);

impl Parity {
    #[inline(always)]
    fn of(empty: u64) -> Self {
        let mut odd = 0;
        for quadrant in QUADRANTS {
            odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
        }
        Self(odd)
    }

    #[inline(always)]
    fn after(self, square: u32) -> Self {
        Self(self.0 ^ QUADRANTS[0] << (square & 0o44))
    }
}

/// A move that has been made in order to rank it.
#[derive(Clone, Copy, Default)]
struct Tried {
    flips: u64,
    replies: u64,
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let empty = self.shared.geometry.empty(board);
                match empty.count_ones() {
                    0 => self.shared.geometry.final_score(board),
                    4 => self.last_four(board, alpha, Parity::of(empty)),
                    empties @ (1..=3 | 5) => self.solve_by_parity(board, alpha, Parity::of(empty), empties),
                    empties => {
                        self.solve_by_replies(board, self.moves(board), alpha, Parity::of(empty), empties)
                    }
                }
            },
        )
    }

    /// So near the end, ranking moves costs more than searching them.
    #[inline(always)]
    fn solve_by_parity(&mut self, board: Board, alpha: i32, parity: Parity, empties: u32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let moves = self.moves(board);
                if moves == 0 {
                    if self.moves(board.passed()) == 0 {
                        return self.shared.geometry.final_score(board);
                    }
                    return -self.solve_by_parity(board.passed(), -alpha - 1, parity, empties);
                }
                if let Some(ceiling) = self.ceiling(board, alpha, empties) {
                    return ceiling;
                }
                let corners = self.shared.geometry.corners;
                let (mut best, mut left) = (UNSEARCHED, moves);
                while left != 0 && best <= alpha {
                    let square = prefer(prefer(left, parity.0), corners).trailing_zeros();
                    left ^= 1 << square;
                    let next = board.after(square, self.kernel.flips(board, square));
                    best = best.max(-match empties {
                        5 => self.last_four(next, -alpha - 1, parity.after(square)),
                        _ => self.solve_by_parity(next, -alpha - 1, parity.after(square), empties - 1),
                    });
                }
                best
            },
        )
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn solve_by_replies(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        parity: Parity,
        empties: u32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match self.moves(board.passed()) {
                        0 => self.shared.geometry.final_score(board),
                        replies => {
                            -self.solve_by_replies(board.passed(), replies, -alpha - 1, parity, empties)
                        }
                    };
                }
                let key = self.shared.geometry.key(board);
                let known = self.cache.probe(key);
                if let Some(score) = known.answer(alpha) {
                    return score;
                }
                if let Some(ceiling) = self.ceiling(board, alpha, empties) {
                    return ceiling;
                }

                let mut tried = [Tried::default(); MOST_MOVES];
                let mut ranks = [0; MOST_MOVES];
                let mut count = 0;
                for square in Bits(moves) {
                    let flips = self.kernel.flips(board, square);
                    let next = board.after(square, flips);
                    let replies = self.moves(next);
                    tried[count % MOST_MOVES] = Tried { flips, replies };
                    let rank =
                        self.rank_ending(square, replies, parity) + (i32::from(square == known.best()) << 12);
                    ranks[count % MOST_MOVES] = rank << 10 | (square << 4) as i32 | count as i32;
                    count += 1;
                }

                let (mut best_score, mut best) = (UNSEARCHED, NO_MOVE);
                for _ in 0..count {
                    let mut top = 0;
                    for rank in ranks {
                        top = top.max(rank);
                    }
                    let (square, index) = (top as u32 >> 4 & 63, top as usize % MOST_MOVES);
                    for rank in &mut ranks {
                        *rank = if *rank == top { 0 } else { *rank };
                    }
                    let Tried { flips, replies } = tried[index];
                    let (next, parity) = (board.after(square, flips), parity.after(square));
                    let score = -if empties - 1 <= PARITY_EMPTIES {
                        self.solve_by_parity(next, -alpha - 1, parity, empties - 1)
                    } else {
                        self.solve_by_replies(next, replies, -alpha - 1, parity, empties - 1)
                    };
                    best_score = best_score.max(score);
                    if score > alpha {
                        best = square;
                        break;
                    }
                }
                self.cache.store(key, best_score, best);
                best_score
            },
        )
    }

    /// Always positive, and higher for a move that is likely to end the node sooner.
    #[inline(always)]
    fn rank_ending(&self, square: u32, replies: u64, parity: Parity) -> i32 {
        let geometry = &self.shared.geometry;
        let is_in = |squares: u64| (squares >> square & 1) as i32;
        2048 - 16 * replies.count_ones() as i32 - 16 * (replies & geometry.corners).count_ones() as i32
            + 8 * is_in(parity.0)
            + 12 * is_in(geometry.corners)
            - 4 * is_in(geometry.x_squares)
    }
}

/// Those of `squares` that are `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
}
