//! The coach's choice of words. That its claims are true is checked apart, by `lab claims`.

mod advice;
mod causes;
mod ranking;
mod summary;

use gusheh_coach::Candidate;
use gusheh_rules::{MoveList, Square};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// A line as `SCORE MOVES`. The score of an estimate begins with `~`.
fn candidate(text: &str) -> Candidate {
    let (score, moves) = text.trim().split_once(' ').unwrap();
    Candidate {
        score: score.trim_start_matches('~').parse().unwrap(),
        exact: !score.starts_with('~'),
        moves: moves.parse::<MoveList>().unwrap().0,
    }
}
