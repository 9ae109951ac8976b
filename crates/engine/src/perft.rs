use gusheh_rules::Position;

use crate::{
    board::{Bits, Board, Geometry},
    kernel::{AnyKernel, Kernel, with_kernel},
};

/// Counts the move paths of `depth` plies. A pass is a ply, and a game that has ended is one path.
///
/// ```
/// assert_eq!(gusheh_engine::perft(&Default::default(), 5), 1396);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let (board, squares) = (Board::of(position), Geometry::of(position.size()).squares);
    with_kernel!(AnyKernel::best(), kernel => paths(kernel, board, squares, depth))
}

#[inline(always)]
fn paths<K: Kernel>(kernel: K, board: Board, squares: u64, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    kernel.enter(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board) & squares;
            if moves == 0 {
                let is_over = kernel.moves(board.passed()) & squares == 0;
                return if is_over { 1 } else { paths(kernel, board.passed(), squares, depth - 1) };
            }
            let mut total = 0;
            for square in Bits(moves) {
                let next = board.after(square, kernel.flips(board, square));
                total += match depth {
                    // With no move there is still one path: the pass, or the end of the game.
                    2 => u64::from((kernel.moves(next) & squares).count_ones().max(1)),
                    _ => paths(kernel, next, squares, depth - 1),
                };
            }
            total
        },
    )
}
