use std::time::Duration;

use gusheh_rules::Position;

/// The time since the first call: the clock for a [`Config`](crate::Config) outside a browser.
#[cfg(feature = "system-clock")]
pub fn system_clock() -> Duration {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed()
}

/// How long to think about one move, with `remaining` on the clock and `increment` added per move.
///
/// ```
/// use std::time::Duration;
/// let remaining = Duration::from_secs(60);
/// let time = gusheh_engine::time_for_move(&Default::default(), remaining, Duration::ZERO);
/// assert!(Duration::from_secs(1) < time && time < remaining / 10);
/// ```
pub fn time_for_move(position: &Position, remaining: Duration, increment: Duration) -> Duration {
    /// From here on a game is solved at once, so those moves need no share.
    const SOLVED_EMPTIES: u32 = 18;
    /// Kept for those last moves and for the delay between the engine and the clock.
    const RESERVE: Duration = Duration::from_millis(200);

    let moves_left = position.empties().count().saturating_sub(SOLVED_EMPTIES) / 2 + 2;
    let spare = remaining - RESERVE.min(remaining / 2);
    (spare / moves_left).saturating_add(increment).min(spare / 2)
}
