//! What a finder reports: a claim, its evidence in both lines, and how to put it to the test.

use gusheh_rules::{Bitboard, Move, Square};

use crate::{Kind, stake::Stake, what_if::WhatIf};

/// Whose line shows a finding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Better,
    Worse,
    /// That of the move being explained.
    Played,
}

#[derive(Clone, Default)]
pub(crate) struct Evidence {
    pub line: Vec<Move>,
    pub square: Option<Square>,
    pub squares: Bitboard,
    pub discs: Bitboard,
    pub count: Option<u32>,
}

/// One respect in which two moves differ: a fault of the worse, and perhaps a merit of the better.
#[derive(Clone)]
pub(crate) struct Finding {
    pub fault: Kind,
    pub merit: Option<Kind>,
    pub shown: Shown,
    pub better: Evidence,
    pub worse: Evidence,
    /// How marked the difference is, from 0 up, in a unit of its kind's own.
    pub size: f32,
    pub stake: Stake,
    /// Ways to take the mechanism away. Where there is none, the lines themselves are the experiment.
    pub what_ifs: Vec<WhatIf>,
}

impl Finding {
    pub fn merit(self, kind: Kind) -> Self {
        Self { merit: Some(kind), ..self }
    }

    pub fn sized(self, size: u32) -> Self {
        Self { size: size as f32, ..self }
    }

    pub fn staking(self, stake: Stake) -> Self {
        Self { stake, ..self }
    }

    pub fn unless(mut self, what_if: WhatIf) -> Self {
        self.what_ifs.push(what_if);
        self
    }

    pub fn at(mut self, square: Square) -> Self {
        (self.better.square, self.worse.square) = (Some(square), Some(square));
        self
    }

    pub fn marking(self, squares: Bitboard) -> Self {
        self.marking_each(squares, squares)
    }

    pub fn marking_each(mut self, better: Bitboard, worse: Bitboard) -> Self {
        (self.better.squares, self.worse.squares) = (better, worse);
        self
    }

    /// Names the discs through which the finding works.
    pub fn through(mut self, discs: Bitboard) -> Self {
        (self.better.discs, self.worse.discs) = (discs, discs);
        self
    }

    pub fn counting(mut self, better: u32, worse: u32) -> Self {
        (self.better.count, self.worse.count) = (Some(better), Some(worse));
        self
    }

    /// Marks a set in each line and counts it.
    pub fn comparing(self, better: Bitboard, worse: Bitboard) -> Self {
        self.marking_each(better, worse).counting(better.count(), worse.count())
    }

    /// Whether `other`, a finding against another move, is the same fault: it misses the same thing, or is as marked.
    pub fn is_no_worse_than(&self, other: &Self) -> bool {
        (self.fault, self.worse.square) == (other.fault, other.worse.square)
            && (self.size <= other.size || self.shown == Shown::Better)
    }

    /// Whether the worse move's `reply` is what the finding is about, or among a few squares that it opens.
    pub fn turns_on(&self, reply: Square) -> bool {
        use Kind::*;
        match self.fault {
            BreaksWall | OpensMoves | MissesFreeMove => self.worse.squares.contains(reply),
            ReplyBlocks | ReplyPrepares | AllowsCut | LosesDiagonal | WrongOrder => true,
            GivesStable | MustPass | LosesCorner => self.worse.line.len() <= 4,
            _ => self.worse.square == Some(reply),
        }
    }

    /// Whether this says what `other` says, and also how it comes about.
    pub fn refines(&self, other: &Self) -> bool {
        use Kind::*;
        let is_same_square = self.worse.square == other.worse.square;
        match (self.fault, other.fault) {
            (BreaksWall, Frontier | MissesFreeMove | MissesQuiet | FlipsTooMany) => true,
            (MissesQuiet | OpensMoves, Frontier) | (OpensMoves, MissesFreeMove) => true,
            (
                WrongOrder,
                LosesSquare | ReplyBlocks | LosesAccess | LosesParity | MustPass | LosesCorner
                | MissesForcedCorner,
            ) => true,
            (SpendsSpareMove | MissesOddRegion | OpensEvenRegion, LosesParity) => true,
            (
                WrongOrder | SpendsSpareMove | CornerCanWait | LosesSquare | AllowsWedge,
                GivesStable | MissesStable,
            ) => other.worse.line.len() > 2,
            (GivesAccess | PoisonedFlip, LosesAccess) => self.size >= other.size,
            (XSquare | CSquare | AllowsCut, LosesCorner) | (MissesCut, MissesForcedCorner) => is_same_square,
            (AllowsWedge | ReplyTakesEdge, LosesSquare) => is_same_square,
            (GivesAccess | PoisonedFlip, ReplyIsQuiet) | (_, OpensReply | ReplyGainsTempo | ReplyCramps) => {
                is_same_square
            }
            (GivesCorner | IgnoresThreat, MissesForcedCorner) | (MissesOddRegion, LosesSquare) => true,
            _ => false,
        }
    }

    pub fn subject(&mut self) -> &mut Evidence {
        if self.shown == Shown::Better { &mut self.better } else { &mut self.worse }
    }

    /// Continues the shown line with moves other than the engine's.
    pub fn then(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.subject().line.extend(moves);
        self
    }
}
