//! The lines that someone practises, and the trainer's side of playing them.

use std::collections::HashSet;

use gusheh_rules::{Bitboard, Game, Position, Square};

use crate::{
    Book,
    book::{is_fault, key, rng},
};

/// The other side is free to leave the lines at one move in so many.
const DEVIATES_ONCE_IN: u8 = 3;

/// Lines to learn. A game is on them whichever way it faces, and in whatever order its moves came.
pub struct Repertoire {
    positions: HashSet<Position>,
}

/// What the trainer makes of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// It keeps to a line. That is never a fault, whatever the book thinks of the line.
    OnLine,
    /// It is on no line, but about as good as the move that was wanted.
    AsGood,
    /// It is worse than the move that was wanted: the lines' best, or off the lines the book's.
    Slip {
        /// That move.
        wanted: Square,
        /// How many discs worse.
        loss: f32,
    },
    /// It is on no line, and the book does not reach this far.
    Unknown,
}

impl Repertoire {
    /// The repertoire of these games' moves.
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a Game>) -> Self {
        Self { positions: lines.into_iter().flat_map(Game::plies).map(|ply| key(&ply.after())).collect() }
    }

    /// The moves that keep to a line, or lead back to one.
    pub fn moves(&self, position: &Position) -> Bitboard {
        let keeps =
            |&square: &Square| position.play(square).is_ok_and(|next| self.positions.contains(&key(&next)));
        position.legal_moves().into_iter().filter(keeps).collect()
    }

    /// The other side's move: mostly one of the lines', and now and then any [likely one](Book::likely_move).
    /// None where both the lines and the book have ended.
    pub fn reply(&self, book: &Book, position: &Position, seed: u64) -> Option<Square> {
        let mut rng = rng(position, seed);
        let on_line = rng.choice(self.moves(position));
        let likely = book.likely_move(position, rng.u64(..)).map(|likely| likely.square);
        if rng.u8(..DEVIATES_ONCE_IN) == 0 { likely.or(on_line) } else { on_line.or(likely) }
    }

    /// Judges a legal move.
    pub fn verdict(&self, book: &Book, position: &Position, square: Square) -> Verdict {
        let (on_line, moves) = (self.moves(position), book.moves(position));
        if on_line.contains(square) {
            return Verdict::OnLine;
        }
        let wanted = moves.iter().find(|known| on_line.is_empty() || on_line.contains(known.square));
        let Some((wanted, played)) = wanted.zip(moves.iter().find(|known| known.square == square)) else {
            return Verdict::Unknown;
        };
        let loss = wanted.score - played.score;
        if is_fault(loss) { Verdict::Slip { wanted: wanted.square, loss } } else { Verdict::AsGood }
    }
}
