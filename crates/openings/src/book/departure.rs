//! Where the players of a game left the book.

use gusheh_rules::{ByColor, Game, Ply};

use super::{Book, BookMove};

/// The first move of a side that the book calls a fault, or after which it has no more to say.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Departure {
    /// The move's place among the game's plies, from 0.
    pub index: usize,
    /// The move, with what it cost.
    pub played: BookMove,
    /// The book's best move there.
    pub best: BookMove,
}

impl Book {
    /// How many of a game's first moves lead to positions in the book.
    pub fn moves_followed(&self, game: &Game) -> usize {
        game.plies().iter().take_while(|ply| self.contains(&ply.after())).count()
    }

    /// Where each side left the book, not counting the first `dealt` moves. A side has no departure
    /// if it played good moves for as long as the game stayed in the book.
    pub fn departures(&self, game: &Game, dealt: usize) -> ByColor<Option<Departure>> {
        ByColor::from_fn(|color| {
            let mut own = self.choices(game, dealt).filter(|(_, ply)| ply.color() == color);
            own.find_map(|(index, ply)| self.departure(index, ply))
        })
    }

    /// The moves after the first `dealt`, with their places, for as long as they were made in the book.
    pub fn choices<'a>(&'a self, game: &'a Game, dealt: usize) -> impl Iterator<Item = (usize, &'a Ply)> {
        game.plies().iter().enumerate().skip(dealt).take_while(|(_, ply)| self.contains(&ply.before()))
    }

    fn departure(&self, index: usize, ply: &Ply) -> Option<Departure> {
        let moves = self.moves(&ply.before());
        let played = *moves.iter().find(|candidate| candidate.square == ply.square())?;
        let stays = played.is_good() && self.contains(&ply.after());
        let best = if played.loss == 0.0 { played } else { moves[0] };
        (!stays).then_some(Departure { index, played, best })
    }
}
