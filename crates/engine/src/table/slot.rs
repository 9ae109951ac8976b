use std::sync::atomic::{
    AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use crate::board::Board;

/// One position and a word about it, behind a sequence lock: no reader sees parts of two writes.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    /// Odd while a write is under way.
    sequence: &'a AtomicU64,
    own: &'a AtomicU64,
    opp: &'a AtomicU64,
    word: &'a AtomicU64,
}

impl<'a> Slot<'a> {
    /// The two slots in a cache line.
    #[inline(always)]
    pub fn pair(line: &'a [AtomicU64; 8]) -> [Self; 2] {
        let slot = |at: usize| Self {
            sequence: &line[at],
            own: &line[at + 1],
            opp: &line[at + 2],
            word: &line[at + 3],
        };
        [slot(0), slot(4)]
    }

    #[inline(always)]
    pub fn read(self, key: Board) -> Option<u64> {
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
    pub fn peek(self) -> u64 {
        self.word.load(Relaxed)
    }

    /// Gives way if another thread is writing here.
    #[inline(always)]
    pub fn write(self, key: Board, word: u64) {
        let sequence = self.sequence.load(Relaxed) & !1;
        if self.sequence.compare_exchange(sequence, sequence + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.own.store(key.own, Relaxed);
            self.opp.store(key.opp, Relaxed);
            self.word.store(word, Relaxed);
            self.sequence.store(sequence + 2, Release);
        }
    }

    /// Empties it, and gives what it held. No other thread may be searching.
    pub fn take(self) -> Option<(Board, u64)> {
        let [own, opp, word] = [self.own, self.opp, self.word].map(|cell| cell.load(Relaxed));
        [self.own, self.opp, self.word].into_iter().for_each(|cell| cell.store(0, Relaxed));
        (own | opp != 0).then_some((Board { own, opp }, word))
    }
}
