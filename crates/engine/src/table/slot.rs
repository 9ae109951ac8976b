use std::sync::atomic::{
    AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use crate::board::Board;

/// One position and a word about it, behind a sequence lock: no reader sees parts of two writes.
#[derive(Default)]
pub struct Slot {
    /// Odd while a write is under way.
    sequence: AtomicU64,
    own: AtomicU64,
    opp: AtomicU64,
    word: AtomicU64,
}

impl Slot {
    #[inline(always)]
    pub fn read(&self, key: Board) -> Option<u64> {
        let sequence = self.sequence.load(Acquire);
        if self.own.load(Relaxed) != key.own || self.opp.load(Relaxed) != key.opp {
            return None;
        }
        let word = self.word.load(Relaxed);
        fence(Acquire);
        (sequence & !1 == self.sequence.load(Relaxed)).then_some(word)
    }

    /// The word, whichever position it is about.
    #[inline(always)]
    pub fn peek(&self) -> u64 {
        self.word.load(Relaxed)
    }

    /// Gives way if another thread is writing here.
    #[inline(always)]
    pub fn write(&self, key: Board, word: u64) {
        let sequence = self.sequence.load(Relaxed) & !1;
        if self.sequence.compare_exchange(sequence, sequence + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.own.store(key.own, Relaxed);
            self.opp.store(key.opp, Relaxed);
            self.word.store(word, Relaxed);
            self.sequence.store(sequence + 2, Release);
        }
    }
}
