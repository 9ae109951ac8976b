//! The last three empty squares, unrolled: no move is generated, and the last flip is only counted.

use super::{UNSEARCHED, lonely};
use crate::{
    board::{Bits, Board, prefer},
    kernel::{Kernel, NEIGHBORS, last_flips},
    search::Searcher,
};

/// Defines the solver for a few named squares. Each arm is a move and the call for what is left.
macro_rules! solver {
    ($name:ident[$($square:ident),+]: $($played:ident => $next:ident[$($left:ident),+]),+) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, mut alpha: i32, $($square: u32),+) -> i32 {
            let mut sign = 1;
            loop {
                self.nodes += 1;
                let mut best = UNSEARCHED;
                $(if let Some(next) = self.play(board, $played) {
                    best = best.max(-self.$next(next, -alpha - 1, $($left),+));
                    if best > alpha {
                        return sign * best;
                    }
                })+
                if best != UNSEARCHED {
                    return sign * best;
                }
                if sign < 0 {
                    return -self.shared.geometry.final_score(board);
                }
                (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
            }
        }
    };
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn last_three(&mut self, board: Board, alpha: i32, empty: u64) -> i32 {
        let first = prefer(empty, lonely(empty)).trailing_zeros() % 64;
        let others = empty ^ 1 << first;
        self.three(board, alpha, first, others.trailing_zeros(), (others | 1).ilog2())
    }

    /// For a search that begins this near the end.
    pub(super) fn last_two_or_fewer(&mut self, board: Board, alpha: i32, empty: u64) -> i32 {
        let mut squares = Bits(empty);
        match (squares.next(), squares.next()) {
            (Some(a), Some(b)) => self.two(board, alpha, a, b),
            (Some(a), None) => self.one(board, alpha, a),
            _ => self.shared.geometry.final_score(board),
        }
    }

    solver!(three[a, b, c]: a => two[b, c], b => two[a, c], c => two[a, b]);
    solver!(two[a, b]: a => one[b], b => one[a]);

    #[inline(always)]
    fn one(&mut self, board: Board, alpha: i32, square: u32) -> i32 {
        self.nodes += 1;
        // The score if the mover got the square for nothing.
        let score = 2 * board.own.count_ones() as i32 + 2 - self.shared.geometry.cells;
        let flips = last_flips(board.own, square);
        if flips > 0 {
            return score + 2 * flips;
        }
        let unplayed = if score > 0 { score } else { score - 2 };
        if unplayed <= alpha {
            return unplayed;
        }
        match last_flips(board.opp, square) {
            0 => unplayed,
            flips => score - 2 - 2 * flips,
        }
    }

    #[inline(always)]
    fn play(&self, board: Board, square: u32) -> Option<Board> {
        if NEIGHBORS[square as usize % 64] & board.opp == 0 {
            return None;
        }
        let flips = self.kernel.flips(board, square);
        (flips != 0).then_some(board.after(square, flips))
    }
}
