//! In a symmetric position, one of each set of mirror images is searched and stands for the others.

use gusheh_rules::{Bitboard, Move, Position, Size, Square, Symmetry};

use crate::Line;

pub(super) struct Mirrors {
    /// The moves that were asked about.
    moves: Bitboard,
    size: Size,
    /// Those that leave the position as it is, the identity first.
    symmetries: Vec<Symmetry>,
}

impl Mirrors {
    pub fn new(position: &Position, among: Option<Bitboard>) -> Self {
        let legal = position.legal_moves();
        let moves = among.map(|among| among & legal).filter(|moves| !moves.is_empty()).unwrap_or(legal);
        let is_kept = |symmetry: &Symmetry| position.transformed(*symmetry) == *position;
        Self { moves, size: position.size(), symmetries: Symmetry::ALL.into_iter().filter(is_kept).collect() }
    }

    pub fn moves_to_search(&self) -> impl Iterator<Item = Square> {
        self.moves.into_iter().filter(|&square| {
            let mut images = self.symmetries.iter().map(|symmetry| symmetry.square(square, self.size));
            !images.any(|image| image < square && self.moves.contains(image))
        })
    }

    /// The line, and its images that begin with other moves.
    pub fn images(&self, line: &Line) -> Vec<Line> {
        let mut unseen = self.moves;
        let image = |symmetry: &Symmetry| {
            let turn = |played: &Move| match *played {
                Move::Place(square) => Move::Place(symmetry.square(square, self.size)),
                Move::Pass => Move::Pass,
            };
            let moves: Vec<Move> = line.moves.iter().map(turn).collect();
            let [Move::Place(first), ..] = moves[..] else { return None };
            let is_new = unseen.contains(first);
            unseen &= !Bitboard::from(first);
            is_new.then_some(Line { moves, ..*line })
        };
        self.symmetries.iter().filter_map(image).collect()
    }
}
