//! The last four empty squares, unrolled: no move is generated, and the last flip is only counted.

use super::{Parity, UNSEARCHED, prefer};
use crate::{
    board::Board,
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
    pub(super) fn last_four(&mut self, board: Board, alpha: i32, parity: Parity) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if let Some(ceiling) = self.ceiling(board, alpha, 4) {
                    self.nodes += 1;
                    return ceiling;
                }
                // A square alone in its quadrant comes first.
                let mut left = self.shared.geometry.empty(board);
                let mut squares = [0; 4];
                for square in &mut squares {
                    *square = prefer(left, parity.0).trailing_zeros() % 64;
                    left ^= 1 << *square;
                }
                let [a, b, c, d] = squares;
                self.four(board, alpha, a, b, c, d)
            },
        )
    }

    solver!(four[a, b, c, d]: a => three[b, c, d], b => three[a, c, d], c => three[d, a, b], d => three[c, a, b]);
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
