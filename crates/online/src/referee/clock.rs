use std::ops::RangeInclusive;

use gusheh_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::Refusal;

const SECONDS: RangeInclusive<u32> = 1..=3 * 60 * 60;
const INCREMENT: RangeInclusive<u32> = 0..=180;
/// A take-back leaves at least this on a clock that had it.
const LEAST_MS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

/// A game's two clocks. Times are milliseconds of the server's uptime, which its stalls do not move.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Clock {
    pub control: TimeControl,
    left_ms: ByColor<u64>,
    turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
struct Turn {
    color: Color,
    since_ms: u64,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Result<Self, Refusal> {
        if !SECONDS.contains(&control.seconds) || !INCREMENT.contains(&control.increment) {
            return Err(Refusal::BadClock { seconds: *SECONDS.end(), increment: *INCREMENT.end() });
        }
        Ok(Self { control, left_ms: ByColor::default(), turn: None }.reset())
    }

    pub(super) fn reset(self) -> Self {
        Self { left_ms: ByColor::from_fn(|_| u64::from(self.control.seconds) * 1000), turn: None, ..self }
    }

    pub fn running(&self) -> Option<Color> {
        Some(self.turn?.color)
    }

    pub(super) fn falls_at(&self, lag_ms: u64) -> Option<u64> {
        self.turn.map(|turn| turn.since_ms + self.left_ms[turn.color] + lag_ms)
    }

    pub(super) fn start(&mut self, color: Color, now_ms: u64) {
        self.turn = Some(Turn { color, since_ms: now_ms });
    }

    /// Charges the running side for its turn, less the lag.
    pub(super) fn stop(&mut self, now_ms: u64, lag_ms: u64) {
        if let Some(Turn { color, since_ms }) = self.turn.take() {
            self.left_ms[color] =
                self.left_ms[color].saturating_sub(now_ms.saturating_sub(since_ms + lag_ms));
        }
    }

    /// Ends a turn that a move completed.
    pub(super) fn press(&mut self, now_ms: u64, lag_ms: u64) {
        if let Some(color) = self.running() {
            self.stop(now_ms, lag_ms);
            self.left_ms[color] += u64::from(self.control.increment) * 1000;
        }
    }

    /// Takes back the increment of a move that is undone.
    pub(super) fn unpress(&mut self, color: Color) {
        let left = self.left_ms[color];
        self.left_ms[color] =
            left.saturating_sub(u64::from(self.control.increment) * 1000).max(left.min(LEAST_MS));
    }

    /// The face shows no allowance for lag, so a move made as it reaches zero still arrives in time.
    pub fn face(mut self, now_ms: u64) -> ByColor<u64> {
        self.stop(now_ms, 0);
        self.left_ms
    }
}
