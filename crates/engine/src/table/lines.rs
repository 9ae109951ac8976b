//! The table's memory. A system gives it only when it is first touched, which for gigabytes takes
//! seconds, so the part in use begins small and grows with the search.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::{memory, slot::Slot};
use crate::board::Board;

const LINE_BYTES: usize = 64;
const LINE_WORDS: usize = LINE_BYTES / size_of::<AtomicU64>();
const FIRST_LINES: usize = (16 << 20) / LINE_BYTES;

pub struct Lines {
    words: Box<[AtomicU64]>,
    /// The first word that begins a cache line.
    start: usize,
    used: AtomicUsize,
    most: usize,
}

impl Lines {
    /// Where the system refuses that much memory, there are fewer.
    pub fn new(megabytes: usize) -> Self {
        let mut most = (megabytes.max(1).saturating_mul(1 << 20) / LINE_BYTES).min(u32::MAX as usize);
        let mut words = loop {
            match bytemuck::allocation::try_zeroed_slice_box::<AtomicU64>((most + 1) * LINE_WORDS) {
                Ok(words) => break words,
                Err(()) => most /= 2,
            }
        };
        memory::prefer_huge_pages(&mut words);
        let start = words.as_ptr().align_offset(LINE_BYTES).min(LINE_WORDS);
        Self { words, start, used: AtomicUsize::new(most.min(FIRST_LINES)), most }
    }

    pub fn clear(&mut self) {
        let used = std::mem::replace(self.used.get_mut(), self.most.min(FIRST_LINES));
        self.words[self.start..][..used * LINE_WORDS].fill_with(AtomicU64::default);
    }

    /// Whether fewer than `bytes` are in use, and more could be.
    pub fn falls_short_of(&self, bytes: u64) -> bool {
        (self.used.load(Relaxed) as u64) < (bytes / LINE_BYTES as u64).min(self.most as u64)
    }

    /// Doubles the part in use, and keeps what it holds. No other thread may be searching.
    pub fn grow(&self) {
        let used = self.used.load(Relaxed);
        self.used.store((2 * used).min(self.most), Relaxed);
        // Positions only move up, so from the top down each finds its new line done with.
        for index in (0..used).rev() {
            for (key, word) in Slot::pair(self.at(index)).map(Slot::take).into_iter().flatten() {
                let [first, second] = Slot::pair(self.of(key));
                if first.peek() == 0 { first } else { second }.write(key, word);
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, key: Board) -> &[AtomicU64; LINE_WORDS] {
        self.at((((key.hash() >> 32) * self.used.load(Relaxed) as u64) >> 32) as usize)
    }

    #[inline(always)]
    fn at(&self, index: usize) -> &[AtomicU64; LINE_WORDS] {
        self.words[self.start + index * LINE_WORDS..].first_chunk().expect("the line is within the table")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_keeps_every_position_and_stops_at_the_size_given() {
        let (mut lines, mut rng) = (Lines::new(40), fastrand::Rng::with_seed(1));
        let keys: Vec<Board> = (0..2000).map(|_| Board { own: rng.u64(..), opp: rng.u64(..) }).collect();
        keys.iter().for_each(|&key| Slot::pair(lines.of(key))[1].write(key, key.own));
        let held = |lines: &Lines| {
            let is_held =
                |&&key: &&Board| Slot::pair(lines.of(key)).iter().any(|slot| slot.read(key) == Some(key.own));
            keys.iter().filter(is_held).count()
        };
        let before = held(&lines);
        assert!(before > 1980 && !lines.falls_short_of(16 << 20));
        let mut steps = 0;
        while lines.falls_short_of(u64::MAX) {
            lines.grow();
            steps += 1;
        }
        assert_eq!((steps, held(&lines), *lines.used.get_mut() * LINE_BYTES), (2, before, 40 << 20));
        lines.clear();
        assert!(lines.words.iter().all(|word| word.load(Relaxed) == 0));
        assert!(lines.falls_short_of(17 << 20));
    }
}
