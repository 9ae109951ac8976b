//! How threads share a search, with no thread ever waiting.
//!
//! All threads walk the same tree and meet in the table. Each searches a node's first move, and
//! then leaves for last the moves that another thread is in. Whoever finishes a node calls the
//! others out of it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::{Draft, Node, Outcome, Searcher, Stop};
use crate::kernel::Kernel;

/// Shared nodes that lie deeper than this within each other are searched alone.
const LONGEST_PATH: usize = 64;
const NOWHERE: usize = usize::MAX;

/// Where one thread is.
#[repr(align(128))]
pub(crate) struct Trail {
    /// The shared nodes that it is inside, from the root.
    path: [AtomicU64; LONGEST_PATH],
    /// The first step of that path which another thread has finished.
    overtaken: AtomicUsize,
}

impl Default for Trail {
    fn default() -> Self {
        Self { path: [const { AtomicU64::new(0) }; LONGEST_PATH], overtaken: AtomicUsize::new(NOWHERE) }
    }
}

/// One thread's place in the team.
pub(crate) struct Seat<'a> {
    own: &'a Trail,
    all: &'a [Trail],
    height: usize,
}

impl<'a> Seat<'a> {
    pub fn new(all: &'a [Trail], index: usize) -> Self {
        Self { own: &all[index], all, height: 0 }
    }

    #[inline(always)]
    pub fn is_overtaken(&self) -> bool {
        self.own.overtaken.load(Relaxed) < self.height
    }

    /// The threads that are on this task at the next step of the path.
    fn visitors(&self, task: u64) -> impl Iterator<Item = &Trail> {
        let is_there =
            move |trail: &&Trail| trail.path.get(self.height).is_some_and(|at| at.load(Relaxed) == task);
        self.all.iter().filter(is_there)
    }

    fn enter(&mut self, task: u64) {
        // A call to leave an earlier node at this height may have come too late.
        if !self.is_overtaken() {
            self.own.overtaken.store(NOWHERE, Relaxed);
        }
        if let Some(step) = self.own.path.get(self.height) {
            step.store(task, Relaxed);
        }
        self.height += 1;
    }

    fn leave(&mut self, task: u64, is_finished: bool) {
        self.height -= 1;
        if let Some(step) = self.own.path.get(self.height) {
            step.store(0, Relaxed);
        }
        if is_finished {
            for trail in self.visitors(task) {
                trail.overtaken.fetch_min(self.height, Relaxed);
            }
        }
    }
}

/// Whether a node is large enough for threads to tell each other about it.
#[inline(always)]
pub(super) fn is_shared(node: &Node, draft: Draft) -> bool {
    draft.depth >= if draft.depth == node.empties { 13 } else { 5 }
}

/// Two tasks with one name cost some time, but never a wrong score.
fn task(node: &Node, beta: i32, draft: Draft) -> u64 {
    node.board.hash() ^ (beta as u64) << 16 ^ u64::from(draft.depth) << 8 ^ u64::from(draft.confidence)
}

impl<K: Kernel> Searcher<'_, K> {
    pub(super) fn expand_in_team(&mut self, node: &Node, alpha: i32, beta: i32, draft: Draft) -> Outcome {
        let task = task(node, beta, draft);
        loop {
            self.seat.iter_mut().for_each(|seat| seat.enter(task));
            let outcome = self.expand(node, alpha, beta, draft);
            self.seat.iter_mut().for_each(|seat| seat.leave(task, outcome.is_ok()));
            // If this is the node that was finished, a second try finds its score in the table.
            if outcome != Err(Stop::Overtaken) || self.seat.as_ref().is_some_and(Seat::is_overtaken) {
                return outcome;
            }
        }
    }

    /// Whether another thread is already on this search.
    #[inline(always)]
    pub(super) fn is_taken(&self, node: &Node, beta: i32, draft: Draft) -> bool {
        let Some(seat) = &self.seat else { return false };
        is_shared(node, draft) && seat.visitors(task(node, beta, draft)).next().is_some()
    }
}
