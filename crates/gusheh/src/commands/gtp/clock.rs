use std::time::Duration;

use gusheh_engine::time_for_move;
use gusheh_rules::Position;

/// One side's GTP clock: main time, and then periods in each of which some moves must be made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    main: Duration,
    period: Duration,
    period_moves: u32,
    left: Duration,
    /// How many moves `left` must last for; 0 during the main time.
    moves_left: u32,
}

impl Clock {
    /// `None` for the settings that mean no limit: a period with no moves, or no time at all.
    pub fn new(main: Duration, period: Duration, moves: u32) -> Option<Self> {
        let is_unlimited = if period.is_zero() { main.is_zero() } else { moves == 0 };
        let period_moves = if period.is_zero() { 0 } else { moves };
        (!is_unlimited).then(|| Self { main, period, period_moves, ..Self::default() }.corrected(main, 0))
    }

    /// A clock that was never set, only corrected, does not outlast its game.
    pub fn for_new_game(self) -> Option<Self> {
        Self::new(self.main, self.period, self.period_moves)
    }

    /// The clock as the client says that it stands. Quarry rounds to the nearest second, so half of one may be missing.
    pub fn reported(self, left: Duration, moves_left: u32) -> Self {
        self.corrected(left.saturating_sub(Duration::from_millis(500)), moves_left)
    }

    fn corrected(self, left: Duration, moves_left: u32) -> Self {
        if left.is_zero() && moves_left == 0 && self.period_moves > 0 {
            return Self { left: self.period, moves_left: self.period_moves, ..self };
        }
        Self { left, moves_left, ..self }
    }

    /// The clock after a move that took `spent`, for clients that never correct it.
    pub fn charged(self, spent: Duration) -> Self {
        match self.moves_left {
            0 if spent > self.left && self.period_moves > 0 => {
                self.corrected(Duration::ZERO, 0).charged(spent - self.left)
            }
            1 => self.corrected(Duration::ZERO, 0),
            moves => self.corrected(self.left.saturating_sub(spent), moves.saturating_sub(1)),
        }
    }

    /// How long the next move may take.
    pub fn allowance(&self, position: &Position) -> Duration {
        // The rest is kept for the reply's way to the client.
        let share = |time: Duration, moves| time.checked_div(moves).unwrap_or_default().mul_f32(0.8);
        match self.moves_left {
            0 => {
                time_for_move(position, self.left, Duration::ZERO).max(share(self.period, self.period_moves))
            }
            moves => share(self.left, moves),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(main: u64, period: u64, moves: u32) -> Option<Clock> {
        Clock::new(Duration::from_secs(main), Duration::from_secs(period), moves)
    }

    #[test]
    fn some_settings_mean_no_limit() {
        assert_eq!([clock(0, 1, 0), clock(60, 1, 0), clock(0, 0, 0)], [None; 3]);
    }

    #[test]
    fn a_time_that_was_rounded_up_is_not_overrun() {
        for (said, moves) in [(1, 0), (1, 1), (2, 1), (1, 2)] {
            let clock = Clock::default().reported(Duration::from_secs(said), moves);
            let least = Duration::from_secs(said) - Duration::from_millis(500);
            assert!(clock.allowance(&Position::default()) * moves.max(1) < least, "{clock:?}");
        }
    }

    #[test]
    fn a_side_that_uses_every_allowance_never_runs_out() {
        let game: gusheh_rules::Game =
            "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1".parse().unwrap();
        for (main, period, moves) in [(5, 0, 0), (0, 2, 1), (0, 10, 5), (3, 4, 2)] {
            let mut clock = clock(main, period, moves).unwrap();
            for ply in game.plies().iter().step_by(2) {
                let allowance = clock.allowance(&ply.before());
                let reserve = if clock.moves_left == 0 { clock.period } else { Duration::ZERO };
                assert!(!allowance.is_zero() && allowance < clock.left + reserve, "{clock:?}");
                clock = clock.charged(allowance);
            }
        }
    }
}
