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
    const SOLVED_EMPTIES: u32 = 20;
    /// From here on the end comes into sight and time buys more, so a move gets a double share.
    const DECISIVE_EMPTIES: u32 = 38;
    /// Kept for those last moves and for the delay between the engine and the clock.
    const RESERVE: Duration = Duration::from_millis(200);

    let empties = position.empties().count();
    let share = |empties: u32| if empties > DECISIVE_EMPTIES { 1 } else { 2 };
    let later: u32 = (SOLVED_EMPTIES..empties.saturating_sub(1)).rev().step_by(2).map(share).sum();
    let spare = remaining - RESERVE.min(remaining / 2);
    (spare / (share(empties) + later + 2) * share(empties)).saturating_add(increment).min(spare / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_before_the_ending_get_twice_the_time_of_the_opening_and_some_is_left() {
        let (mut position, mut left, mut times) = (Position::default(), Duration::from_secs(300), Vec::new());
        while let Some(square) = position.legal_moves().first() {
            if position.empties().count() % 2 == 0 {
                let time = time_for_move(&position, left, Duration::ZERO);
                left -= time;
                times.push(time.as_secs());
            }
            position = position.play(square).unwrap().settled();
        }
        // There are 60, 40, 38 and 20 empty squares.
        assert_eq!([times[0], times[10], times[11], times[20]], [9, 9, 18, 18]);
        assert!(left >= Duration::from_millis(50));
    }
}
