//! The exact solver for the last empty squares. It answers one question, whether the score is above
//! `alpha`, with a bound in whole discs.

mod cache;
mod few;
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

/// Up to about this many empty squares, the network costs more than the better move order saves.
pub(crate) const SOLVER_EMPTIES: u8 = 12;
/// The most that this solver takes on.
pub(crate) const MOST_SOLVER_EMPTIES: u8 = 16;
/// Room for any such position's moves, in two vectors of ranks.
const MOST_MOVES: usize = MOST_SOLVER_EMPTIES as usize;

const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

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
                    0..=2 => self.last_two_or_fewer(board, alpha, empty),
                    3 => self.last_three(board, alpha, empty),
                    4 => self.solve_few::<4>(board, alpha, Parity::of(empty)),
                    5 => self.solve_few::<5>(board, alpha, Parity::of(empty)),
                    6 => self.solve_few::<6>(board, alpha, Parity::of(empty)),
                    _ => self.solve_by_replies(board, self.moves(board), alpha, Parity::of(empty)),
                }
            },
        )
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn solve_by_replies(&mut self, board: Board, moves: u64, alpha: i32, parity: Parity) -> i32 {
        self.kernel.enter_with(
            self,
            board,
            alpha,
            (moves, parity),
            #[inline(always)]
            |this, board, alpha, (moves, parity)| this.try_by_replies(board, moves, alpha, parity),
        )
    }

    #[inline(always)]
    fn try_by_replies(&mut self, board: Board, moves: u64, alpha: i32, parity: Parity) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return match self.moves(board.passed()) {
                0 => self.shared.geometry.final_score(board),
                replies => -self.solve_by_replies(board.passed(), replies, -alpha - 1, parity),
            };
        }
        let empty = self.shared.geometry.empty(board);
        let (empties, lonely) = (empty.count_ones(), lonely(empty));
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
                self.rank_ending(square, replies, parity, lonely) + (i32::from(square == known.best()) << 12);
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
            let score = -if empties == 7 {
                self.try_few::<6>(next, replies, -alpha - 1, parity)
            } else {
                self.solve_by_replies(next, replies, -alpha - 1, parity)
            };
            best_score = best_score.max(score);
            if score > alpha {
                best = square;
                break;
            }
        }
        self.cache.store(key, best_score, best);
        best_score
    }

    /// Always positive, and higher for a move that is likely to end the node sooner.
    #[inline(always)]
    fn rank_ending(&self, square: u32, replies: u64, parity: Parity, lonely: u64) -> i32 {
        let geometry = &self.shared.geometry;
        let is_in = |squares: u64| (squares >> square & 1) as i32;
        2048 - 16 * replies.count_ones() as i32 - 16 * (replies & geometry.corners).count_ones() as i32
            + 4 * is_in(parity.0)
            + 8 * is_in(lonely)
            + 12 * is_in(geometry.corners)
            - 4 * is_in(geometry.x_squares)
    }
}

/// The empty squares that touch no other. Whoever plays there has the last word in that spot.
#[inline(always)]
fn lonely(empty: u64) -> u64 {
    let beside = empty << 1 & NOT_A | empty >> 1 & NOT_H;
    empty & !(beside | (beside | empty) << 8 | (beside | empty) >> 8)
}
