//! Each finder looks for one respect in which a better move differs from a worse one. The same
//! finding is a fault of the worse move and a merit of the better one.
//!
//! A finding's weight is how soon a teacher would name it: about 100 for a corner that changes
//! hands, 60 for a clear matter of position, and 30 for what is barely worth saying.

mod corners;
mod danger;
mod edges;
mod ending;
mod frontier;
mod mobility;
mod outcome;
mod stability;

use gusheh_rules::{Bitboard, Color, Move, Position, Square};

use crate::{Kind, branch::Branch};

/// Two moves in one position.
pub(crate) struct Duel<'a> {
    pub position: Position,
    pub better: &'a Branch,
    pub worse: &'a Branch,
}

impl Duel<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        let finders = [
            corners::find,
            danger::find,
            stability::find,
            mobility::find,
            frontier::find,
            edges::find,
            ending::find,
            outcome::find,
        ];
        finders.into_iter().flat_map(|find| find(self)).collect()
    }

    pub fn exact(&self) -> bool {
        self.better.exact && self.worse.exact
    }

    fn mover(&self) -> Color {
        self.position.turn()
    }

    fn opponent(&self) -> Color {
        !self.position.turn()
    }

    fn loss(&self) -> f32 {
        self.better.score - self.worse.score
    }

    fn empties(&self) -> u32 {
        self.position.empties().count()
    }

    fn covers(&self, plies: usize) -> bool {
        self.better.covers(plies) && self.worse.covers(plies)
    }

    /// What a midgame idea loses in weight as the board fills up.
    fn lateness(&self) -> i32 {
        let midgame_until = self.position.size().squares().count() as i32 / 4;
        3 * (midgame_until - self.empties() as i32).max(0)
    }

    /// A finding shown by the first `plies` moves of both lines.
    pub fn finding(&self, shown: Shown, plies: usize) -> Finding {
        let evidence = |branch: &Branch| Evidence {
            line: branch.prefix(plies),
            square: None,
            squares: Bitboard::EMPTY,
            count: None,
        };
        Finding {
            fault: None,
            merit: None,
            shown,
            better: evidence(self.better),
            worse: evidence(self.worse),
        }
    }
}

/// Whose line shows a finding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Better,
    Worse,
    /// That of the move being explained.
    Played,
}

#[derive(Clone)]
pub(crate) struct Evidence {
    pub line: Vec<Move>,
    pub square: Option<Square>,
    pub squares: Bitboard,
    pub count: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub fault: Option<(Kind, i32)>,
    pub merit: Option<(Kind, i32)>,
    pub shown: Shown,
    pub better: Evidence,
    pub worse: Evidence,
}

impl Finding {
    pub fn fault(self, kind: Kind, weight: i32) -> Self {
        Self { fault: Some((kind, weight)), ..self }
    }

    fn merit(self, kind: Kind, weight: i32) -> Self {
        Self { merit: Some((kind, weight)), ..self }
    }

    fn at(mut self, square: Square) -> Self {
        (self.better.square, self.worse.square) = (Some(square), Some(square));
        self
    }

    fn marking(self, squares: Bitboard) -> Self {
        self.marking_each(squares, squares)
    }

    fn marking_each(mut self, better: Bitboard, worse: Bitboard) -> Self {
        (self.better.squares, self.worse.squares) = (better, worse);
        self
    }

    fn counting(mut self, better: u32, worse: u32) -> Self {
        (self.better.count, self.worse.count) = (Some(better), Some(worse));
        self
    }

    /// Marks a set in each line and counts it.
    fn comparing(self, better: Bitboard, worse: Bitboard) -> Self {
        self.marking_each(better, worse).counting(better.count(), worse.count())
    }

    fn subject(&mut self) -> &mut Evidence {
        if self.shown == Shown::Better { &mut self.better } else { &mut self.worse }
    }

    /// Continues the shown line with moves other than the engine's.
    fn then(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.subject().line.extend(moves);
        self
    }
}
