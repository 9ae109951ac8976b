//! The two kinds of time: the calendar's, and the server's uptime, by which game clocks run.

use std::{
    sync::OnceLock,
    time::{Duration, Instant, SystemTime},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Now {
    /// Since 1970.
    pub wall_ms: u64,
    pub uptime_ms: u64,
}

/// The time for which a data folder has been served, over all its runs. It is stored with each commit
/// and taken up again after a restart, so no clock sees the time between.
pub(super) struct Uptime {
    earlier_ms: u64,
    started: Instant,
    stopped: OnceLock<Instant>,
}

impl Uptime {
    pub fn resume(earlier_ms: u64) -> Self {
        Self { earlier_ms, started: Instant::now(), stopped: OnceLock::new() }
    }

    /// Nobody can move once the server begins to stop.
    pub fn stop(&self) {
        self.stopped.get_or_init(Instant::now);
    }

    pub fn now(&self) -> Now {
        let instant = self.stopped.get().copied().unwrap_or_else(Instant::now);
        Now {
            wall_ms: millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
            uptime_ms: self.earlier_ms + millis(instant - self.started),
        }
    }
}

/// Capped at a thousand years, so that sums of times cannot overflow.
pub(super) fn millis(duration: Duration) -> u64 {
    duration.as_millis().min(1000 * 365 * 24 * 60 * 60 * 1000) as u64
}
