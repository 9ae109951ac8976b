//! A puzzle is as hard as the share of the levels' tries that miss its first move.

use gusheh_engine::{Engine, Level, Query};
use gusheh_learn::Puzzle;
use indicatif::ProgressIterator;

use crate::progress;

const TRIES: u64 = 4;
const EASIEST: u16 = 400;
const POINTS_A_MISS: u16 = 35;
/// Between puzzles that the same levels solve, the longer is harder for a person.
const POINTS_A_SQUARE: u16 = 25;
/// A middle game is not read to its end. What makes it longer is each further move to look at.
const POINTS_A_CHOICE: u16 = 25;

pub(super) fn all(pack: &[Puzzle], engine: &mut Engine) -> Vec<Puzzle> {
    let puzzles = pack.iter().progress_with(progress::bar("Grading", pack.len()));
    puzzles.filter_map(|puzzle| puzzle.graded(difficulty(puzzle, engine))).collect()
}

pub(super) fn difficulty(puzzle: &Puzzle, engine: &mut Engine) -> u16 {
    let position = puzzle.position();
    let mut misses = 0;
    // The top level is left out: it solves them all.
    for &level in &Level::ALL[..Level::ALL.len() - 1] {
        for seed in 0..TRIES {
            let chosen = engine.choose(&position, level, seed, &Query::default());
            misses += u16::from(!chosen.is_some_and(|square| puzzle.solutions().contains(square)));
        }
    }
    let length = match puzzle.is_proven() {
        true => POINTS_A_SQUARE * (position.empties().count() as u16).saturating_sub(4),
        false => POINTS_A_CHOICE * (position.legal_moves().count() as u16).saturating_sub(2),
    };
    EASIEST + POINTS_A_MISS * misses + length
}
