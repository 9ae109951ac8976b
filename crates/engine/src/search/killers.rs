//! The squares that have lately ended nodes. They often end the next one too, and stand in for hunches
//! in proofs and in weights that have none.

use std::hint::select_unpredictable;

use super::{Node, Searcher};
use crate::{board::prefer, kernel::Kernel};

/// For each number of empty squares, four squares, the latest first.
pub(super) struct Killers([[u8; 4]; 64]);

impl Default for Killers {
    fn default() -> Self {
        Self([[0; 4]; 64])
    }
}

impl Killers {
    #[inline(always)]
    pub fn note(&mut self, node: &Node, square: u32) {
        let (squares, latest) = (&mut self.0[usize::from(node.empties) % 64], square as u8);
        *squares = match *squares {
            [first, ..] if first == latest => *squares,
            [first, second, third, fourth] if second == latest => [latest, first, third, fourth],
            [first, second, third, fourth] if third == latest => [latest, first, second, fourth],
            [first, second, third, _] => [latest, first, second, third],
        };
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Takes out of `moves` the one to look at first: a killer, or else one that is not beside a corner.
    #[inline(always)]
    pub(super) fn take_likeliest(&self, node: &Node, moves: &mut u64) -> u32 {
        let geometry = &self.shared.geometry;
        let mut choice = prefer(*moves, !(geometry.x_squares | geometry.c_squares));
        for square in self.killers.0[usize::from(node.empties) % 64].into_iter().rev() {
            let killer = 1 << (square % 64);
            choice = select_unpredictable(*moves & killer != 0, killer, choice);
        }
        *moves ^= choice & choice.wrapping_neg();
        choice.trailing_zeros()
    }
}
