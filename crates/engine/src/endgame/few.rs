//! From six empty squares down to four, where ranking moves costs more than searching them.

use super::{Parity, UNSEARCHED, lonely};
use crate::{
    board::{Board, prefer},
    kernel::Kernel,
    search::Searcher,
};

impl<K: Kernel> Searcher<'_, K> {
    /// A function of its own for each number of squares lets the processor learn each one's branches.
    #[inline(always)]
    pub(super) fn solve_few<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, parity: Parity) -> i32 {
        self.kernel.enter_with(
            self,
            board,
            alpha,
            parity,
            #[inline(always)]
            |this, board, alpha, parity| this.try_few::<EMPTIES>(board, this.moves(board), alpha, parity),
        )
    }

    #[inline(always)]
    pub(super) fn try_few<const EMPTIES: u32>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        parity: Parity,
    ) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return match self.moves(board.passed()) {
                0 => self.shared.geometry.final_score(board),
                _ => -self.solve_few::<EMPTIES>(board.passed(), -alpha - 1, parity),
            };
        }
        if let Some(ceiling) = self.ceiling(board, alpha, EMPTIES) {
            return ceiling;
        }
        let empty = self.shared.geometry.empty(board);
        let lonely = lonely(empty);
        let (mut best, mut left) = (UNSEARCHED, moves);
        while left != 0 && best <= alpha {
            let likely = prefer(prefer(left, lonely), parity.0);
            let square = if EMPTIES > 4 { prefer(likely, self.shared.geometry.corners) } else { likely }
                .trailing_zeros();
            left ^= 1 << square;
            let next = board.after(square, self.kernel.flips(board, square));
            best = best.max(-match EMPTIES {
                4 => self.last_three(next, -alpha - 1, empty ^ 1 << square),
                5 => self.solve_few::<4>(next, -alpha - 1, parity.after(square)),
                _ => self.solve_few::<5>(next, -alpha - 1, parity.after(square)),
            });
        }
        best
    }
}
