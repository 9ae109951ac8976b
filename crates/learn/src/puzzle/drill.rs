//! Drills that are made from the puzzles: lines to count, endings to play out, and a run against the clock.

use std::ops::RangeInclusive;

use fastrand::Rng;
use gusheh_coach::Theme;
use gusheh_rules::{Position, Square};

use super::Puzzle;
use crate::{judge::squares_of, lesson::replay};

/// Long enough to go wrong after the first move, and short enough for the solver to answer at once.
const PLAYED_OUT: RangeInclusive<u32> = 6..=14;
/// A longer ending cannot be read in a few seconds.
const MOST_EMPTIES_IN_A_RUN: u32 = 12;
/// A run climbs through all the difficulties in so many puzzles.
const RUNGS: usize = 60;

/// The last moves of a game, whose result is to be counted before they are played.
///
/// ```
/// let line = gusheh_learn::CountingLine::new(3, 7);
/// assert_eq!(line.start().empties().count(), 3);
/// assert_eq!(line.moves().len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountingLine {
    start: Position,
    moves: Vec<Square>,
}

impl CountingLine {
    /// The most moves that a line has.
    pub const LONGEST: u32 = 10;

    /// Perfect play that fills the last `length` squares: at least one, and at most [`LONGEST`](Self::LONGEST).
    pub fn new(length: u32, seed: u64) -> Self {
        let length = length.clamp(1, Self::LONGEST) as usize;
        let fills_the_board = |puzzle: &'static Puzzle| {
            let moves = squares_of(&puzzle.solutions[0]);
            // Its first move is left out, so that no puzzle is given away.
            let is_long = moves.len() > length && moves.len() == puzzle.position.empties().count() as usize;
            is_long.then_some((puzzle, moves))
        };
        let mut rng = Rng::with_seed(seed);
        let mut drawn = std::iter::from_fn(|| Some(&Puzzle::all()[draw(&mut rng, 0..Puzzle::all().len())]));
        let (puzzle, mut played) = drawn.find_map(fills_the_board).expect("the pack has long endings");
        let moves = played.split_off(played.len() - length);
        Self { start: replay(puzzle.position, &played).expect("a stored line plays").position(), moves }
    }

    /// The position before the moves.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves of both sides, without the passes.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }
}

impl Puzzle {
    /// Whether it is a proven win of a length to play out against the solver.
    pub fn suits_playing_out(&self) -> bool {
        self.is_proven() && self.score() > 0 && PLAYED_OUT.contains(&self.position.empties().count())
    }

    /// The puzzle at `index` of the run that `seed` names. Each is at least as hard as the one before, and the
    /// first ones rise slowly.
    pub fn in_run(seed: u64, index: u32) -> &'static Self {
        let is_quick = |puzzle: &&Self| {
            !puzzle.is_proven() || puzzle.position.empties().count() <= MOST_EMPTIES_IN_A_RUN
        };
        // Wipe-outs are so easy that the first rungs would hold little else.
        let varied = Self::all().iter().filter(|puzzle| puzzle.theme != Theme::Wipeout);
        let mut ladder: Vec<&Self> = varied.filter(is_quick).collect();
        ladder.sort_by_key(|puzzle| puzzle.difficulty);
        let height = |rung: usize| rung * (rung + RUNGS / 2);
        let foot = |rung| ladder.len() * height(rung) / height(RUNGS);
        let rung = (index as usize).min(RUNGS - 1);
        let mut rng = Rng::with_seed(seed.rotate_left(32) ^ u64::from(index));
        ladder[draw(&mut rng, foot(rung)..foot(rung + 1))]
    }
}

/// A seed must name the same puzzle in the page as on the server, and `Rng::usize` differs with 32 bits.
fn draw(rng: &mut Rng, range: std::ops::Range<usize>) -> usize {
    rng.u32(range.start as u32..range.end as u32) as usize
}
