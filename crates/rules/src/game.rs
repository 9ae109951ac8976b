use std::fmt::Write;

use crate::{Bitboard, Color, IllegalMove, Position, Size, Square, Start};

/// One move of a game. Passes are not plies: they show in [`passed`](Self::passed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    before: Position,
    square: Square,
    after: Position,
}

impl Ply {
    /// The position that the move was made in.
    pub const fn before(&self) -> Position {
        self.before
    }

    /// The position after the move and any pass that it forced.
    pub const fn after(&self) -> Position {
        self.after
    }

    /// Where the disc was put.
    pub const fn square(&self) -> Square {
        self.square
    }

    /// Who moved.
    pub const fn color(&self) -> Color {
        self.before.turn()
    }

    /// The discs that the move flipped.
    pub fn flips(&self) -> Bitboard {
        self.before.flips(self.square)
    }

    /// Whether the opponent had to pass after this move.
    pub fn passed(&self) -> bool {
        self.after.turn() == self.color()
    }
}

/// A game with its history. Forced passes are made at once, so the side to move always has a move
/// unless the game is over.
///
/// ```
/// use gusheh_rules::{Game, Size, Start};
/// let mut game = Game::new(Size::Eight, Start::Standard);
/// game.play("f5".parse().unwrap())?;
/// game.play("d6".parse().unwrap())?;
/// game.undo();
/// assert_eq!(game.transcript(), "f5");
/// game.redo();
/// assert_eq!(game.transcript(), "f5d6");
/// # Ok::<(), gusheh_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    initial: Position,
    plies: Vec<Ply>,
    /// How many of `plies` are on the board; the rest were undone.
    played: usize,
}

impl Game {
    /// A game from the usual four discs.
    pub fn new(size: Size, start: Start) -> Self {
        Self::from(Position::start(size, start))
    }

    /// The position that the game began in, as it was given.
    pub const fn initial(&self) -> Position {
        self.initial
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.plies().last().map_or_else(|| self.initial.settled(), Ply::after)
    }

    /// The moves on the board, oldest first.
    pub fn plies(&self) -> &[Ply] {
        &self.plies[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would bring back, next first.
    pub fn undone(&self) -> &[Ply] {
        &self.plies[self.played..]
    }

    /// Plays a move and any pass that it forces, and forgets the undone moves.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let before = self.position();
        let ply = Ply { before, square, after: before.play(square)?.settled() };
        self.plies.truncate(self.played);
        self.plies.push(ply);
        self.played += 1;
        Ok(ply)
    }

    /// Takes back the last move, with any pass that it forced.
    pub fn undo(&mut self) -> Option<Ply> {
        let ply = *self.plies().last()?;
        self.played -= 1;
        Some(ply)
    }

    /// Plays the last undone move again.
    pub fn redo(&mut self) -> Option<Ply> {
        let ply = *self.undone().first()?;
        self.played += 1;
        Some(ply)
    }

    /// The moves on the board as one string, without passes: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.plies().iter().fold(String::with_capacity(2 * self.played), |mut text, ply| {
            let _ = write!(text, "{}", ply.square);
            text
        })
    }
}

/// A game that starts from a set-up position.
impl From<Position> for Game {
    fn from(initial: Position) -> Self {
        Self { initial, plies: Vec::new(), played: 0 }
    }
}
