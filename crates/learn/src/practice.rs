//! The player's puzzle rating, and when a mistake comes back.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An Elo rating on the scale of the puzzles' difficulties.
///
/// ```
/// let start = gusheh_learn::Rating::default();
/// assert!(start.after(start.points(), true).points() > start.points());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[ts(rename = "PuzzleRating")]
pub struct Rating {
    points: u16,
    /// How many puzzles have counted towards it.
    tried: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 800, tried: 0 }
    }
}

impl Rating {
    /// The rating itself.
    pub const fn points(self) -> u16 {
        self.points
    }

    /// The rating after a first go at a puzzle. It moves fast at first, to find the player's level.
    pub fn after(self, difficulty: u16, solved: bool) -> Self {
        let points = f64::from(self.points);
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(difficulty) - points) / 400.0));
        let pace = (160.0 / (1.0 + f64::from(self.tried) / 5.0)).max(24.0);
        let change = (pace * (f64::from(u8::from(solved)) - expected)).abs().round().max(1.0);
        let points = if solved { points + change } else { points - change };
        Self { points: points.clamp(100.0, 3000.0) as u16, tried: self.tried.saturating_add(1) }
    }
}

/// A third of the scale of ratings and difficulties, with a daily puzzle of its own.
///
/// ```
/// use gusheh_learn::{Rating, Tier};
/// assert_eq!(Tier::of(Rating::default().points()), Tier::Easy);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PuzzleTier")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
}

impl Tier {
    /// Every tier, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The tier of a rating or a difficulty.
    pub const fn of(points: u16) -> Self {
        match points {
            ..950 => Self::Easy,
            950..1300 => Self::Medium,
            1300.. => Self::Hard,
        }
    }
}

/// When a mistake is next shown. Days are counted from 1 January 1970, by the player's calendar.
///
/// ```
/// let once = gusheh_learn::Repetition::default().after(true, 100);
/// assert_eq!(once.due(), 101);
/// assert_eq!(once.after(true, 101).due(), 104);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct Repetition {
    /// How many times running it has been put right.
    streak: u32,
    due: u32,
}

impl Repetition {
    const INTERVALS: [u32; 7] = [1, 3, 7, 16, 35, 80, 180];

    /// The first day on which it is shown again.
    pub const fn due(self) -> u32 {
        self.due
    }

    /// The schedule after a first try on `today`. A miss starts again from tomorrow.
    pub fn after(self, right: bool, today: u32) -> Self {
        let passed = if right { self.streak as usize } else { 0 };
        let interval = Self::INTERVALS[passed.min(Self::INTERVALS.len() - 1)];
        let streak = if right { self.streak.saturating_add(1) } else { 0 };
        Self { streak, due: today.saturating_add(interval) }
    }
}
