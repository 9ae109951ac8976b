//! The built-in puzzles, and which one comes next.

use std::{collections::HashSet, ops::RangeInclusive, sync::LazyLock};

use gusheh_coach::Theme;
use gusheh_rules::Size;

use super::Puzzle;
use crate::{Rating, Tier};

/// The next puzzle is drawn from this many that are nearest to the player's rating.
const CHOICE: usize = 12;
/// A daily puzzle for everyone is neither trivial nor very long.
const DAILY_EMPTIES: RangeInclusive<u32> = 7..=14;

static PACK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows = include_str!("../../puzzles.txt").lines();
    let mut pack: Vec<Puzzle> = rows.map(|row| row.parse().expect("the tests read every row")).collect();
    pack.sort_by(|a, b| a.id.cmp(&b.id));
    pack
});

impl Puzzle {
    /// The built-in puzzles, in the order of their ids.
    pub fn all() -> &'static [Self] {
        &PACK
    }

    /// The built-in puzzle with this id.
    pub fn find(id: &str) -> Option<&'static Self> {
        PACK.binary_search_by(|puzzle| puzzle.id().cmp(id)).ok().map(|index| &PACK[index])
    }

    /// An ending of any difficulty for a day, counted from 1 January 1970. None comes twice within two years.
    pub fn daily(day: u32) -> Option<&'static Self> {
        in_turn(day, |puzzle| DAILY_EMPTIES.contains(&puzzle.position.empties().count()))
    }

    /// The same among the puzzles of one tier.
    pub fn daily_in(tier: Tier, day: u32) -> Option<&'static Self> {
        in_turn(day, |puzzle| Tier::of(puzzle.difficulty) == tier)
    }

    /// Whether it has this theme and this size, where they are given.
    pub fn is_of(&self, theme: Option<Theme>, size: Option<Size>) -> bool {
        theme.is_none_or(|theme| theme == self.theme) && size.is_none_or(|size| size == self.position.size())
    }

    /// A puzzle near the player's rating. One that they have `seen` comes only when no other is left.
    pub fn next(
        rating: Rating,
        theme: Option<Theme>,
        size: Option<Size>,
        seen: &HashSet<String>,
        seed: u64,
    ) -> Option<&'static Self> {
        Self::next_where(rating, seen, seed, |puzzle| puzzle.is_of(theme, size))
    }

    /// The same among those that `suit`.
    pub fn next_where(
        rating: Rating,
        seen: &HashSet<String>,
        seed: u64,
        suit: impl Fn(&Self) -> bool,
    ) -> Option<&'static Self> {
        let (old, fresh): (Vec<_>, Vec<_>) =
            PACK.iter().filter(|puzzle| suit(puzzle)).partition(|puzzle| seen.contains(&puzzle.id));
        let mut rng = fastrand::Rng::with_seed(seed);
        if fresh.is_empty() {
            return rng.choice(old);
        }
        let mut nearest = fresh;
        rng.shuffle(&mut nearest);
        nearest.sort_by_key(|puzzle| puzzle.difficulty.abs_diff(rating.points()));
        rng.choice(nearest.into_iter().take(CHOICE))
    }
}

fn in_turn(day: u32, suits: impl Fn(&&Puzzle) -> bool) -> Option<&'static Puzzle> {
    let count = PACK.iter().filter(&suits).count();
    PACK.iter().filter(suits).nth((day as usize).checked_rem(count)?)
}
