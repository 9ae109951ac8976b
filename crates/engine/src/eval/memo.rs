//! One thread's latest evaluations. Each pass of a search meets most positions of the pass before.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::board::Board;

const INDEX_BITS: u32 = 16;
const SCORE_BITS: u32 = 12;
const SCORE_MASK: u32 = (1 << SCORE_BITS) - 1;

/// A slot holds a score and 20 more bits of the board's hash. The rare false match changes an
/// estimate or the order of moves, and never a proof.
pub(crate) struct Memo(Box<[AtomicU32; 1 << INDEX_BITS]>);

impl Default for Memo {
    fn default() -> Self {
        let slots: Box<[_]> = (0..1 << INDEX_BITS).map(|_| AtomicU32::new(0)).collect();
        Self(slots.try_into().expect("the length is the array's"))
    }
}

impl Memo {
    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU32::default);
    }

    /// The score of `key`, from `evaluate` if it is not remembered.
    #[inline(always)]
    pub fn recall(&self, key: Board, evaluate: impl FnOnce() -> i32) -> i32 {
        let hash = key.hash();
        let slot = &self.0[(hash >> (64 - INDEX_BITS)) as usize];
        let check = (hash >> (32 - INDEX_BITS)) as u32 & !SCORE_MASK;
        let known = slot.load(Relaxed);
        if known & !SCORE_MASK != check {
            let score = evaluate();
            slot.store(check | score as u32 & SCORE_MASK, Relaxed);
            return score;
        }
        (known << (32 - SCORE_BITS)) as i32 >> (32 - SCORE_BITS)
    }
}
