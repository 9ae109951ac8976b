use gusheh_rules::{Bitboard, Color, Move, Position, Square};

use crate::Candidate;

/// A candidate played out. Passes count as plies, so the mover has the even ones, from 0.
pub(crate) struct Branch {
    pub square: Square,
    pub score: f32,
    /// Whether the moves are perfect play and reach the end of the game.
    pub exact: bool,
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
}

impl Branch {
    /// Replays as much of the candidate as is legal; `None` if not even its first move is.
    pub fn new(position: &Position, candidate: &Candidate) -> Option<Self> {
        let (mut moves, mut positions) = (Vec::new(), vec![*position]);
        let mut now = *position;
        for &played in &candidate.moves {
            let next = match played {
                Move::Place(square) => now.play(square),
                Move::Pass => now.pass(),
            };
            let Ok(next) = next else { break };
            now = next;
            moves.push(played);
            positions.push(now);
        }
        let square = candidate.square().filter(|_| !moves.is_empty())?;
        // A line that stops just before a forced pass still shows it.
        if let Ok(passed) = now.pass() {
            moves.push(Move::Pass);
            positions.push(passed);
        }
        Some(Self {
            square,
            score: candidate.score,
            exact: candidate.exact && now.is_over(),
            moves,
            positions,
        })
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The position after `plies` moves, or the last one of a shorter line.
    pub fn after(&self, plies: usize) -> Position {
        self.positions[plies.min(self.len())]
    }

    pub fn end(&self) -> Position {
        self.after(self.len())
    }

    /// Whether the line tells what happens in the first `plies` moves.
    pub fn covers(&self, plies: usize) -> bool {
        plies <= self.len() || self.end().is_over()
    }

    /// The first `plies` moves, or all of a shorter line.
    pub fn prefix(&self, plies: usize) -> Vec<Move> {
        self.moves[..plies.min(self.len())].to_vec()
    }

    pub fn flips(&self) -> Bitboard {
        self.after(0).flips(self.square)
    }

    /// The square played at a ply, unless it is a pass or past the end.
    pub fn placed(&self, ply: usize) -> Option<Square> {
        match self.moves.get(ply)? {
            Move::Place(square) => Some(*square),
            Move::Pass => None,
        }
    }

    /// The plies at which `color` is to move.
    pub fn turns(&self, color: Color) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&ply| self.positions[ply].turn() == color)
    }

    /// The ply at which `color` plays on `square`.
    pub fn takes(&self, color: Color, square: Square) -> Option<usize> {
        self.turns(color).find(|&ply| self.placed(ply) == Some(square))
    }

    /// The plies at which `color` passes.
    pub fn passes(&self, color: Color) -> impl Iterator<Item = usize> {
        self.turns(color).filter(|&ply| self.moves[ply] == Move::Pass)
    }

    /// The opponent's legal answers to the move.
    pub fn replies(&self) -> Bitboard {
        self.after(1).legal_moves()
    }
}
