use std::collections::HashSet;

use gusheh_coach::Theme;
use gusheh_learn::{Puzzle, Rating};
use gusheh_rules::{Game, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, play::view::GameView};

/// Which puzzle is wanted.
#[derive(Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub(crate) enum PuzzleChoice {
    Id {
        id: String,
    },
    /// Days are counted from 1 January 1970.
    Day {
        day: u32,
    },
    Rating {
        rating: Option<Rating>,
        theme: Option<Theme>,
        size: Option<Size>,
        seen: Vec<String>,
    },
}

#[derive(Serialize, TS)]
pub(crate) struct PuzzleView {
    id: &'static str,
    theme: Theme,
    difficulty: u16,
    /// The solver's final disc difference with perfect play.
    score: i32,
    view: GameView,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleThemeCount")]
pub(crate) struct ThemeCount {
    theme: Theme,
    six: usize,
    eight: usize,
}

impl PuzzleChoice {
    pub(super) fn view(self, seed: u64) -> Result<PuzzleView, Error> {
        let puzzle = match self {
            Self::Id { id } => Puzzle::find(&id),
            Self::Day { day } => Puzzle::daily(day),
            Self::Rating { rating, theme, size, seen } => {
                Puzzle::next(rating.unwrap_or_default(), theme, size, &HashSet::from_iter(seen), seed)
            }
        };
        let puzzle = puzzle.ok_or_else(no_puzzle)?;
        Ok(PuzzleView {
            id: puzzle.id(),
            theme: puzzle.theme(),
            difficulty: puzzle.difficulty(),
            score: puzzle.score(),
            view: GameView::of(&Game::from(puzzle.position())),
        })
    }
}

pub(super) fn find(id: &str) -> Result<&'static Puzzle, Error> {
    Puzzle::find(id).ok_or_else(no_puzzle)
}

/// The themes that have puzzles.
pub(super) fn themes() -> Vec<ThemeCount> {
    let count = |theme, size| {
        Puzzle::all()
            .iter()
            .filter(|puzzle| puzzle.theme() == theme && puzzle.position().size() == size)
            .count()
    };
    let counted =
        |&theme| ThemeCount { theme, six: count(theme, Size::Six), eight: count(theme, Size::Eight) };
    Theme::ALL.iter().map(counted).filter(|counts| counts.six + counts.eight > 0).collect()
}

fn no_puzzle() -> Error {
    Error::new("no-puzzle", "there is no such puzzle")
}
