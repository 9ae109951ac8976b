//! Choosing among the book's moves: as a strong opponent, and as a person might.

use fastrand::Rng;
use gusheh_rules::Position;

use super::{Book, BookMove};

/// What the strongest opponent gives up, at most, so as not to repeat itself.
const PRICE_OF_VARIETY: f32 = 0.5;
/// The book's scores are not sure enough to tell moves this close apart.
const AS_GOOD: f32 = 1.5;

/// How often a practised player picks a move that loses this many discs, as a share of how often
/// they pick the best: a third at two discs, a tenth at four. The book grows along the same odds.
pub fn likelihood(loss: f32) -> f32 {
    (1.0 + loss * loss / 4.0).powf(-1.5)
}

/// Whether a move that loses this many discs in the opening is a fault.
pub fn is_fault(loss: f32) -> bool {
    loss > AS_GOOD
}

impl BookMove {
    /// Whether it is the best move, or too near to the best to be called a fault.
    pub fn is_good(&self) -> bool {
        !is_fault(self.loss)
    }
}

impl Book {
    /// One of the best moves, picked by the seed. None at the book's edge, where its scores rest on one
    /// search that a player with time can better.
    pub fn choose(&self, position: &Position, seed: u64) -> Option<BookMove> {
        let mut moves = self.continuations(position);
        moves.retain(|candidate| candidate.loss <= PRICE_OF_VARIETY);
        rng(position, seed).choice(moves)
    }

    /// A move that a practised player might make, and after which the book goes on: mostly a good one,
    /// and now and then a slip.
    pub fn likely_move(&self, position: &Position, seed: u64) -> Option<BookMove> {
        let moves = self.continuations(position);
        let total: f32 = moves.iter().map(|candidate| likelihood(candidate.loss)).sum();
        let mut lot = rng(position, seed).f32() * total;
        let drawn = moves.iter().find(|candidate| {
            lot -= likelihood(candidate.loss);
            lot < 0.0
        });
        drawn.or(moves.first()).copied()
    }

    fn continuations(&self, position: &Position) -> Vec<BookMove> {
        let mut moves = self.moves(position);
        moves.retain(|candidate| {
            position.play(candidate.square).is_ok_and(|next| self.contains(&next.settled()))
        });
        moves
    }
}

/// A game may keep one seed for all its moves, and must not draw the same lot each time.
pub(crate) fn rng(position: &Position, seed: u64) -> Rng {
    Rng::with_seed(seed ^ Rng::with_seed(position.empties().0).u64(..))
}
