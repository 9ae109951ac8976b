//! The two kinds of time: the calendar's, and the server's uptime, by which game clocks run.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

/// How often the server shows that it is awake.
pub(crate) const TICK: Duration = Duration::from_millis(100);
/// How long the uptime runs on with no tick, or during one write. Less than the usual lag allowance.
const SLACK_MS: u64 = 200;
/// A pause of this length may have cost players their connections.
const LONG_PAUSE_MS: u64 = 2_000;
/// Time to find the server again after a restart or a long pause.
const RECONNECT_MS: u64 = 3_000;
/// Time for a player whose move could not be stored to send it again.
const RESEND_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since 1970.
    pub wall_ms: u64,
    pub uptime_ms: u64,
    /// How long the uptime will stand before it runs again.
    pub held_ms: u64,
}

/// The time for which players could move, over all the runs of a data folder. It is stored with each
/// commit, and stands while the server is down, paused, waiting for its disk or refusing moves.
pub(crate) struct Uptime {
    started: Instant,
    wall_ms: fn() -> u64,
    meter: Mutex<Meter>,
}

/// But for `uptime`, its times are milliseconds since this run began.
#[derive(Default)]
struct Meter {
    uptime: u64,
    read_at: u64,
    ticked_at: u64,
    writing_since: Option<u64>,
    reconnecting_until: u64,
    holds: u32,
    held_until: u64,
    is_stopped: bool,
}

impl Meter {
    fn stands_until(&self) -> u64 {
        self.reconnecting_until.max(if self.holds > 0 { self.held_until } else { 0 })
    }

    fn advance(&mut self, now: u64) {
        let last_sign = self.writing_since.unwrap_or(u64::MAX).min(self.ticked_at);
        if !self.is_stopped {
            let ran_until = now.min(last_sign + SLACK_MS);
            self.uptime += ran_until.saturating_sub(self.read_at.max(self.stands_until()));
        }
        self.read_at = now;
    }

    fn tick(&mut self) {
        if self.read_at >= self.ticked_at + LONG_PAUSE_MS {
            self.await_players();
        }
        self.ticked_at = self.read_at;
    }

    fn await_players(&mut self) {
        self.reconnecting_until = self.read_at + RECONNECT_MS;
    }
}

impl Uptime {
    /// It stands until it is started.
    pub fn resume(uptime: u64, wall_ms: fn() -> u64) -> Self {
        Self {
            started: Instant::now(),
            wall_ms,
            meter: Mutex::new(Meter { uptime, is_stopped: true, ..Meter::default() }),
        }
    }

    pub fn now(&self) -> Now {
        let meter = self.read();
        let held_ms = meter.stands_until().saturating_sub(meter.read_at);
        Now { wall_ms: (self.wall_ms)(), uptime_ms: meter.uptime, held_ms }
    }

    pub fn start(&self) {
        self.read().is_stopped = false;
    }

    pub fn tick(&self) {
        self.read().tick();
    }

    pub fn await_players(&self) {
        self.read().await_players();
    }

    /// Nobody can move once the server begins to stop.
    pub fn stop(&self) {
        self.read().is_stopped = true;
    }

    /// Runs a write, for which every move has to wait.
    pub fn writing<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut meter = self.read();
        meter.writing_since = Some(meter.read_at);
        drop(meter);
        let written = write();
        self.read().writing_since = None;
        written
    }

    /// Stops every clock for a minute, or until each hold has been dropped.
    pub fn hold(self: &Arc<Self>) -> Hold {
        let mut meter = self.read();
        (meter.holds, meter.held_until) = (meter.holds + 1, meter.read_at + RESEND_MS);
        Hold(self.clone())
    }

    pub fn is_held(&self) -> bool {
        let meter = self.read();
        meter.holds > 0 && meter.read_at < meter.held_until
    }

    fn read(&self) -> MutexGuard<'_, Meter> {
        let mut meter = self.meter.lock().expect("nothing panics under this lock");
        meter.advance(millis(self.started.elapsed()));
        meter
    }
}

pub(crate) struct Hold(Arc<Uptime>);

impl Drop for Hold {
    fn drop(&mut self) {
        let mut meter = self.0.read();
        // A hold that lasts until the server stops is for its next run to take up.
        meter.holds -= u32::from(!meter.is_stopped);
    }
}

/// Capped at a thousand years, so that sums of times cannot overflow.
pub(crate) fn millis(duration: Duration) -> u64 {
    duration.as_millis().min(1000 * 365 * 24 * 60 * 60 * 1000) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ticks until `end`, and gives the uptime.
    fn run(meter: &mut Meter, end: u64) -> u64 {
        for now in (meter.read_at..=end).step_by(100) {
            meter.advance(now);
            meter.tick();
        }
        meter.uptime
    }

    #[test]
    fn a_pause_is_not_counted_and_players_get_time_to_come_back() {
        let mut meter = Meter::default();
        assert_eq!(run(&mut meter, 1000), 1000);
        meter.advance(5000);
        assert_eq!(run(&mut meter, 8000), 1200);
        assert_eq!(run(&mut meter, 9000), 2200);
    }

    #[test]
    fn a_slow_sync_is_not_counted() {
        let mut meter = Meter { writing_since: Some(0), ..Meter::default() };
        assert_eq!(run(&mut meter, 4000), 200);
        meter.writing_since = None;
        assert_eq!(run(&mut meter, 5000), 1200);
    }

    #[test]
    fn a_hold_ends_when_it_is_dropped_or_its_time_is_up() {
        let held = || Meter { holds: 1, held_until: RESEND_MS, ..Meter::default() };
        assert_eq!(run(&mut held(), RESEND_MS + 1000), 1000);
        let mut meter = held();
        assert_eq!(run(&mut meter, 5000), 0);
        meter.holds = 0;
        assert_eq!(run(&mut meter, 6000), 1000);
    }
}
