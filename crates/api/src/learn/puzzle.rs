use std::collections::HashSet;

use gusheh_coach::Theme;
use gusheh_learn::{CountingLine, Puzzle, Rating, Tier};
use gusheh_rules::{Bitboard, Game, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{attempt::frames_of, bad_exercise};
use crate::{
    Error,
    play::view::{Frame, GameView},
};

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
        #[ts(optional)]
        only: Option<Shelf>,
    },
}

/// A part of the pack.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PuzzleShelf")]
pub(crate) enum Shelf {
    MiddleGames,
    /// Won endings to play out against the solver.
    Endings,
}

#[derive(Serialize, TS)]
pub(crate) struct PuzzleView {
    id: &'static str,
    theme: Theme,
    difficulty: u16,
    /// The mover's final disc difference: with perfect play if the puzzle is proven, or else an estimate.
    score: i32,
    proven: bool,
    view: GameView,
    /// Every right first move, and the wrong one that the puzzle is about.
    solutions: Bitboard,
    tempting: Square,
}

/// The day's puzzle of one tier.
#[derive(Serialize, TS)]
pub(crate) struct DailyPuzzle {
    tier: Tier,
    puzzle: PuzzleView,
}

/// A puzzle of a run. It brings its answer, so that no time goes on judging.
#[derive(Serialize, TS)]
pub(crate) struct RunPuzzle {
    puzzle: PuzzleView,
    solutions: Bitboard,
}

/// A line to count.
#[derive(Serialize, TS)]
pub(crate) struct CountingView {
    start: Frame,
    /// A frame a move, to the end of the game.
    frames: Vec<Frame>,
    /// The most moves that a line has.
    longest: u32,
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
            Self::Rating { rating, theme, size, seen, only } => {
                Puzzle::next_where(rating.unwrap_or_default(), &HashSet::from_iter(seen), seed, |puzzle| {
                    puzzle.is_of(theme, size) && only.is_none_or(|shelf| shelf.holds(puzzle))
                })
            }
        };
        puzzle.map(PuzzleView::of).ok_or_else(no_puzzle)
    }
}

impl Shelf {
    fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::MiddleGames => !puzzle.is_proven(),
            Self::Endings => puzzle.suits_playing_out(),
        }
    }
}

impl PuzzleView {
    fn of(puzzle: &'static Puzzle) -> Self {
        Self {
            id: puzzle.id(),
            theme: puzzle.theme(),
            difficulty: puzzle.difficulty(),
            score: puzzle.score(),
            proven: puzzle.is_proven(),
            solutions: puzzle.solutions(),
            tempting: puzzle.tempting(),
            view: GameView::of(&Game::from(puzzle.position())),
        }
    }
}

/// The day's puzzles: that of the player's own tier, then the others from the easiest.
pub(super) fn dailies(day: u32, rating: Rating) -> Vec<DailyPuzzle> {
    let of_tier = |&tier| Some(DailyPuzzle { tier, puzzle: PuzzleView::of(Puzzle::daily_in(tier, day)?) });
    let mut dailies: Vec<DailyPuzzle> = Tier::ALL.iter().filter_map(of_tier).collect();
    dailies.sort_by_key(|daily| daily.tier != Tier::of(rating.points()));
    dailies
}

pub(super) fn in_run(seed: u32, index: u32) -> RunPuzzle {
    let puzzle = Puzzle::in_run(seed.into(), index);
    RunPuzzle { puzzle: PuzzleView::of(puzzle), solutions: puzzle.solutions() }
}

pub(super) fn counting(length: u32, seed: u32) -> Result<CountingView, Error> {
    let line = CountingLine::new(length, seed.into());
    let frames = frames_of(&mut Game::from(line.start()), line.moves()).map_err(bad_exercise)?;
    Ok(CountingView { start: Frame::new(line.start(), None), frames, longest: CountingLine::LONGEST })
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
