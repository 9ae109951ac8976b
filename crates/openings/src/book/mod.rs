//! The 8x8 book: a score for every move of each position in it.

mod choice;
mod departure;
mod file;

use std::collections::HashMap;

pub(crate) use choice::rng;
pub use choice::{is_fault, likelihood};
pub use departure::Departure;
pub use file::{BookError, write};
use gusheh_rules::{Position, Square};

/// Scores are kept in halves of a disc, which is finer than a search can tell.
const STEPS_IN_A_DISC: f32 = 2.0;

/// A byte ends one step short of 64 discs, so its last step either way stands for a wipe-out.
fn discs(steps: i8) -> f32 {
    match steps {
        ..=-127 => -64.0,
        127 => 64.0,
        _ => f32::from(steps) / STEPS_IN_A_DISC,
    }
}

/// Opening positions with a score for each legal move.
pub struct Book {
    /// By [`key`], in the order of that position's legal moves.
    scores: HashMap<Position, Box<[i8]>>,
}

/// A move of a position in the book.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BookMove {
    /// Where the disc goes.
    pub square: Square,
    /// The final disc difference that the mover can expect.
    pub score: f32,
    /// How many discs worse than the best move it is.
    pub loss: f32,
}

/// What stands for a position and all its images.
pub fn key(position: &Position) -> Position {
    position.settled().canonical().0
}

impl Book {
    /// The book that is built in. It is unpacked when first asked for.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> &'static Self {
        static BOOK: std::sync::LazyLock<Book> = std::sync::LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../../data/8x8-book.bin")).expect("the book is tested")
        });
        &BOOK
    }

    /// Every legal move, the best first, or none if the position is not in the book.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let (canonical, symmetry) = position.canonical();
        let Some(scores) = self.scores.get(&canonical) else { return Vec::new() };
        let best = scores.iter().copied().max().map_or(0.0, discs);
        let scored = |(square, &steps)| BookMove {
            square: symmetry.inverse().square(square, position.size()),
            score: discs(steps),
            loss: best - discs(steps),
        };
        let mut moves: Vec<_> = canonical.legal_moves().into_iter().zip(scores).map(scored).collect();
        moves.sort_by(|a, b| a.loss.total_cmp(&b.loss).then(a.square.cmp(&b.square)));
        moves
    }

    /// Whether the book has this position's moves.
    pub fn contains(&self, position: &Position) -> bool {
        self.scores.contains_key(&position.canonical().0)
    }

    /// One image of each position, in no order.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.scores.keys().copied()
    }
}
