//! The transposition table that all threads share. It stores whole boards, so that no collision
//! can spoil an exact result.

mod lines;
#[allow(unsafe_code, reason = "prefetching and huge pages have no safe interface")]
pub(crate) mod memory;
mod slot;

use lines::Lines;
use slot::Slot;

use crate::{
    board::{Board, INFINITY},
    search::Draft,
};

/// Stands for a best move that is not known.
pub(crate) const NO_MOVE: u32 = 64;

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: u32,
    pub draft: Draft,
}

impl Entry {
    /// The finding of a search that returned `score` for the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn new(score: i32, alpha: i32, beta: i32, best: u32, draft: Draft) -> Self {
        let (lower, best) = if score > alpha { (score, best) } else { (-INFINITY, NO_MOVE) };
        Self { lower, upper: if score < beta { score } else { INFINITY }, best, draft }
    }

    /// The result of such a search, if this entry already holds it.
    #[inline(always)]
    pub fn answer(&self, alpha: i32, beta: i32, draft: Draft) -> Option<i32> {
        if self.draft.depth < draft.depth || self.draft.confidence < draft.confidence {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// The age and the draft lie highest, so that of two words the lesser is the one to replace.
    #[inline(always)]
    fn pack(&self, age: u8) -> u64 {
        let ([lower_0, lower_1], [upper_0, upper_1]) =
            ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        let Draft { depth, confidence } = self.draft;
        u64::from_le_bytes([lower_0, lower_1, upper_0, upper_1, self.best as u8, confidence, depth, age])
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let [.., best, confidence, depth, _] = word.to_le_bytes();
        let (lower, upper) = (i32::from(word as i16), i32::from((word >> 16) as i16));
        Self { lower, upper, best: best.into(), draft: Draft { depth, confidence } }
    }
}

pub(crate) struct Table {
    pub lines: Lines,
    /// Counts searches, so that what earlier ones left gives way first.
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self { lines: Lines::new(megabytes), age: 0 }
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Board) {
        memory::prefetch(self.lines.of(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: Board) -> Option<Entry> {
        let [first, second] = Slot::pair(self.lines.of(key));
        first.read(key).or(second.read(key)).map(Entry::unpack)
    }

    #[inline(always)]
    pub fn store(&self, key: Board, mut entry: Entry) {
        let slots = Slot::pair(self.lines.of(key));
        for slot in slots {
            let Some(old) = slot.read(key).map(Entry::unpack) else { continue };
            if old.draft > entry.draft {
                return slot.write(key, old.pack(self.age));
            }
            // Estimates can contradict each other, and then the newer one stands alone.
            if old.draft == entry.draft && old.lower <= entry.upper && entry.lower <= old.upper {
                (entry.lower, entry.upper) = (entry.lower.max(old.lower), entry.upper.min(old.upper));
            }
            if entry.best == NO_MOVE {
                entry.best = old.best;
            }
            return slot.write(key, entry.pack(self.age));
        }
        // This maps the present age to the highest byte, however often the count has wrapped.
        let freshen = u64::from(!self.age) << 56;
        let second_is_lesser = slots[1].peek().wrapping_add(freshen) < slots[0].peek().wrapping_add(freshen);
        slots[usize::from(second_is_lesser)].write(key, entry.pack(self.age));
    }
}
