use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use super::Stop;
use crate::{Cancel, Query};

/// A query's limits, and how much of them all threads have used.
pub(crate) struct Budget {
    clock: fn() -> Duration,
    start: Duration,
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Cancel,
    used: AtomicU64,
    waived: AtomicBool,
}

impl Budget {
    pub fn new(query: &Query, clock: fn() -> Duration) -> Self {
        Self {
            clock,
            start: clock(),
            time: query.time,
            nodes: query.nodes,
            cancel: query.cancel.clone(),
            used: AtomicU64::new(0),
            waived: AtomicBool::new(false),
        }
    }

    pub fn elapsed(&self) -> Duration {
        (self.clock)().saturating_sub(self.start)
    }

    pub fn has_half_its_time(&self) -> bool {
        self.time.is_none_or(|limit| self.elapsed() < limit / 2)
    }

    pub fn charge(&self, nodes: u64) -> Result<(), Stop> {
        let used = self.used.fetch_add(nodes, Relaxed) + nodes;
        let is_spent = || {
            self.nodes.is_some_and(|limit| used >= limit)
                || self.time.is_some_and(|limit| self.elapsed() >= limit)
        };
        if self.cancel.is_cancelled() || (!self.waived.load(Relaxed) && is_spent()) {
            Err(Stop::Spent)
        } else {
            Ok(())
        }
    }

    /// From now on only cancelling stops the search: what is proven is worth writing down in full.
    pub fn waive(&self) {
        self.waived.store(true, Relaxed);
    }
}
