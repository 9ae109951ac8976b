//! One thread's exact bounds near the end of the game, few enough to stay in the processor's cache.

use crate::{board::Board, table::NO_MOVE};

const INDEX_BITS: u32 = 12;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: Board,
    known: Known,
}

/// A lower bound with the move that reaches it, or an upper bound with no move.
#[derive(Clone, Copy)]
pub(super) struct Known {
    bound: i8,
    best: u8,
}

impl Default for Known {
    fn default() -> Self {
        Self { bound: i8::MAX, best: NO_MOVE as u8 }
    }
}

impl Known {
    #[inline(always)]
    pub fn answer(self, alpha: i32) -> Option<i32> {
        let bound = i32::from(self.bound);
        ((bound > alpha) == (self.best() != NO_MOVE)).then_some(bound)
    }

    #[inline(always)]
    pub fn best(self) -> u32 {
        self.best.into()
    }
}

pub(crate) struct Cache(Box<[Slot; 1 << INDEX_BITS]>);

impl Default for Cache {
    fn default() -> Self {
        Self(vec![Slot::default(); 1 << INDEX_BITS].try_into().ok().expect("the length is the array's"))
    }
}

impl Cache {
    pub fn clear(&mut self) {
        self.0.fill(Slot::default());
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: Board) -> Known {
        let slot = &self.0[index(key)];
        if slot.key == key { slot.known } else { Known::default() }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: Board, bound: i32, best: u32) {
        self.0[index(key)] = Slot { key, known: Known { bound: bound as i8, best: best as u8 } };
    }
}

#[inline(always)]
fn index(key: Board) -> usize {
    (key.hash() >> (64 - INDEX_BITS)) as usize
}
