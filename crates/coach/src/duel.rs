use gusheh_rules::{Bitboard, Color, Position, Square};

use crate::{
    Kind,
    branch::Branch,
    finding::{Evidence, Finding, Shown},
    shapes::moves_of,
    stake::Stake,
};

/// Two moves in one position. Nothing checks that the one called better is so: a placebo is a duel too.
#[derive(Clone, Copy)]
pub(crate) struct Duel<'a> {
    pub position: Position,
    pub better: &'a Branch,
    pub worse: &'a Branch,
}

impl<'a> Duel<'a> {
    pub fn new(better: &'a Branch, worse: &'a Branch) -> Self {
        Self { position: better.after(0), better, worse }
    }

    pub fn exact(&self) -> bool {
        self.better.exact && self.worse.exact
    }

    pub fn mover(&self) -> Color {
        self.position.turn()
    }

    pub fn opponent(&self) -> Color {
        !self.position.turn()
    }

    pub fn loss(&self) -> f32 {
        self.better.score - self.worse.score
    }

    pub fn empties(&self) -> u32 {
        self.position.empties().count()
    }

    /// Whether so little of the board is left that a teacher speaks of squares and discs, not of the frontier.
    pub fn is_ending(&self) -> bool {
        self.empties() <= self.position.size().squares().count() / 8 + 5
    }

    pub fn is_corner(&self, square: Square) -> bool {
        self.position.size().corners().contains(square)
    }

    /// Whether the better line plays the worse move too, a turn or two later, so that its square is not the fault.
    pub fn is_only_early(&self) -> bool {
        self.better.takes(self.mover(), self.worse.square).is_some_and(|ply| ply <= 4)
    }

    /// Where the opponent could play if the mover did not move at all.
    pub fn threats(&self) -> Bitboard {
        moves_of(&self.position, self.opponent())
    }

    /// Whether both lines tell what happens in the first `plies` moves.
    pub fn covers(&self, plies: usize) -> bool {
        self.better.covers(plies) && self.worse.covers(plies)
    }

    /// How far the two lines can be compared: to the end of the game, or to that of the shorter one.
    pub fn horizon(&self) -> usize {
        if self.exact() { usize::MAX } else { self.better.len().min(self.worse.len()) }
    }

    /// Whether both lines have that many moves, with the game still going on.
    pub fn lasts(&self, plies: usize) -> bool {
        [self.better, self.worse].iter().all(|branch| branch.len() >= plies && !branch.after(plies).is_over())
    }

    /// A fault that is shown by the first `plies` moves of both lines.
    pub fn finding(&self, fault: Kind, shown: Shown, plies: usize) -> Finding {
        let evidence = |branch: &Branch| Evidence { line: branch.prefix(plies), ..Evidence::default() };
        Finding {
            fault,
            merit: None,
            shown,
            better: evidence(self.better),
            worse: evidence(self.worse),
            size: 0.0,
            stake: Stake::Moves,
            what_ifs: Vec::new(),
        }
    }
}
