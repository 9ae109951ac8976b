//! Solving a puzzle afresh.

use gusheh_rules::{Bitboard, Position, Square};

use super::Puzzle;
use crate::{
    Judge, Stopped,
    judge::{first_square, through_reply},
    lesson::replay,
};

/// How many discs the tempting move must lose.
const CLEARLY_WORSE: i32 = 6;

/// Why a puzzle is unsound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ProofError {
    #[error("the best moves are {found:?}, not {stored:?}")]
    Solutions { stored: Bitboard, found: Bitboard },
    #[error("the line of {square} scores {stored}, but perfect play scores {found}")]
    Line { square: Square, stored: i32, found: i32 },
    #[error("{0} is not a solution, but keeps the result")]
    Rival(Square),
    #[error("the tempting move loses fewer than {CLEARLY_WORSE} discs")]
    TooClose,
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("it is a middle game, which is too long to solve")]
    Estimated,
}

impl Puzzle {
    /// Proves that the solutions are all the best moves, that every other move has a worse result,
    /// and that each stored line has its true score and a best reply.
    pub fn prove(&self, judge: &mut Judge) -> Result<(), ProofError> {
        if !self.is_proven() {
            return Err(ProofError::Estimated);
        }
        // A proof must not rest on what earlier searches left in the table.
        judge.forget();
        let (position, stored) = (&self.position, self.solutions());
        let lines = judge.lines(position, position.legal_moves(), self.solutions.len() + 1, u32::MAX)?;
        let best = lines[0].score as i32;
        let (equal, worse): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.score as i32 == best);
        let found = equal.into_iter().filter_map(first_square).collect();
        if found != stored {
            return Err(ProofError::Solutions { stored, found });
        }
        let rival = worse.into_iter().find(|line| (line.score as i32).signum() == best.signum());
        if let Some(square) = rival.and_then(first_square) {
            return Err(ProofError::Rival(square));
        }
        let trap = judge.lines(position, self.tempting().into(), 1, u32::MAX)?[0].score as i32;
        if best - trap < CLEARLY_WORSE {
            return Err(ProofError::TooClose);
        }
        for (line, score) in self.solutions.iter().map(|line| (line, best)).chain([(&self.tempting, trap)]) {
            let (start, stored) = (through_reply(position, line).0, line.score as i32);
            let answered = replay(*position, &start).expect("a stored line plays").position();
            let found = if stored == score { self.value(&answered, judge)? } else { score };
            if found != stored {
                return Err(ProofError::Line { square: start[0], stored, found });
            }
        }
        Ok(())
    }

    /// The exact score where it is the solver's turn again, or the game is over.
    fn value(&self, position: &Position, judge: &mut Judge) -> Result<i32, Stopped> {
        if position.is_over() {
            return Ok(position.margin(self.position.turn()));
        }
        Ok(judge.lines(position, position.legal_moves(), 1, u32::MAX)?[0].score as i32)
    }
}
