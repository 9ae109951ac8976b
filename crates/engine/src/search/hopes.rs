//! The order in which a node's moves are evaluated, and the most that each is likely to give.

use super::{Node, Searcher};
use crate::{
    board::{Bits, DISC, INFINITY},
    eval::hunches::Hunches,
    kernel::Kernel,
};

/// Against so few discs a wipe-out may be near, which no hunch foresees.
const FEW_DISCS: u32 = 9;
/// Added to every hunch, in sixteenths of a disc, since some are too low.
const HOPE_SLACK: i32 = 40;
/// So that a gain fits above a square in sixteen bits.
const WIDEST_GAIN: i32 = 30 * DISC;

/// The moves of a node that are still to be evaluated.
pub(super) struct Hopes {
    pub moves: u64,
    /// What the gains add to, once they are known.
    base: Option<i32>,
    /// For each move, its gain above its square. Those from `taken` up are gone.
    keys: [i16; 64],
    taken: i16,
}

impl Hopes {
    #[inline(always)]
    pub fn new(moves: u64) -> Self {
        Self { moves, base: None, keys: [i16::MIN; 64], taken: i16::MAX }
    }

    /// Takes out the move that [`Searcher::most_hopeful`] gave.
    #[inline(always)]
    pub fn take(&mut self, square: u32) {
        self.moves ^= 1 << square;
        self.taken = self.keys[square as usize % 64];
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The most promising move, with the most that its evaluation is likely to give. No later
    /// move has a greater hope. Without hunches every hope is open.
    #[inline(always)]
    pub(super) fn most_hopeful(&self, node: &Node, hopes: &mut Hopes) -> (u32, i32) {
        let hunches = self.shared.network.hunches.as_ref();
        let Some(hunches) = hunches.filter(|_| node.board.opp.count_ones() > FEW_DISCS) else {
            return (self.take_likeliest(node, &mut { hopes.moves }), INFINITY);
        };
        let base = *hopes.base.get_or_insert_with(
            #[inline(always)]
            || self.guess(hunches, node, hopes.moves, &mut hopes.keys),
        );
        let mut best = i16::MIN;
        for key in hopes.keys {
            best = best.max(if key < hopes.taken { key } else { i16::MIN });
        }
        ((best & 63) as u32, base + i32::from(best >> 6))
    }

    #[inline(always)]
    fn guess(&self, hunches: &Hunches, node: &Node, moves: u64, keys: &mut [i16; 64]) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let activations =
                    hunches.activations(&self.shared.patterns.of_discs(node.board), node.empties);
                for square in Bits(moves) {
                    let gain =
                        hunches.gain(self.kernel, &activations, square).clamp(-WIDEST_GAIN, WIDEST_GAIN);
                    keys[square as usize % 64] = (gain << 6 | square as i32) as i16;
                }
                self.evaluate(node) + HOPE_SLACK
            },
        )
    }
}
