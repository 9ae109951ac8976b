//! One thread's latest evaluations. Each pass of a search meets most positions of the pass before.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Estimate;
use crate::board::Board;

const INDEX_BITS: u32 = 15;
const ESTIMATE_BITS: u32 = 24;

/// A slot holds an estimate under the top 40 bits of the board's hash. The rare false match changes an
/// estimate or the order of moves, and never a proof.
pub(crate) struct Memo(Box<[AtomicU64; 1 << INDEX_BITS]>);

impl Default for Memo {
    fn default() -> Self {
        let slots: Box<[_]> = (0..1 << INDEX_BITS).map(|_| AtomicU64::new(0)).collect();
        Self(slots.try_into().expect("the length is the array's"))
    }
}

impl Memo {
    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    /// The estimate for `key`, from `evaluate` if it is not remembered.
    #[inline(always)]
    pub fn recall(&self, key: Board, evaluate: impl FnOnce() -> Estimate) -> Estimate {
        let hash = key.hash();
        let slot = &self.0[(hash >> (64 - INDEX_BITS)) as usize];
        let known = slot.load(Relaxed);
        if (known ^ hash) >> ESTIMATE_BITS == 0 {
            return Estimate { score: (known as i16).into(), doubt: ((known >> 16) as u8).into() };
        }
        let estimate = evaluate();
        let packed = u64::from(estimate.score as u16) | u64::from(estimate.doubt as u8) << 16;
        slot.store(hash >> ESTIMATE_BITS << ESTIMATE_BITS | packed, Relaxed);
        estimate
    }
}
