//! What a move can be asked to do.

use gusheh_rules::{Bitboard, Color, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Remark, RemarkKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MoveGoal")]
pub(super) enum Goal {
    Legal,
    /// The square that the words name.
    Named,
    MostFlips,
    FewestFlips,
    Corner,
    /// The opponent's reply cannot be a corner.
    KeepCorners,
    MostStable,
    FewestReplies,
    FewestFrontier,
    EndGame,
    /// Only the engine can tell.
    Best,
}

impl Goal {
    /// The legal moves that meet the goal, where the rules alone decide that.
    pub fn solutions(self, position: &Position) -> Option<Bitboard> {
        let legal = position.legal_moves();
        let merits: Vec<i32> =
            legal.into_iter().map(|square| self.merit(position, square)).collect::<Option<_>>()?;
        let enough = match self {
            Self::Corner | Self::KeepCorners | Self::EndGame => 1,
            _ => merits.iter().copied().max()?,
        };
        Some(legal.into_iter().zip(merits).filter(|&(_, merit)| merit == enough).map(|pair| pair.0).collect())
    }

    /// How the move on `tried` falls short of the one on `right`, if it does in this respect.
    pub fn shortfall(self, position: &Position, tried: Square, right: Square) -> Option<Remark> {
        if self == Self::Named {
            return Some(RemarkKind::OtherSquare.at(tried));
        }
        if self.merit(position, tried)? >= self.merit(position, right)? {
            return None;
        }
        let (kind, squares) = self.evidence(position, tried)?;
        let wanted = self.evidence(position, right)?.1.count() as i32;
        Some(Remark { wanted, ..kind.at(squares) })
    }

    fn merit(self, position: &Position, square: Square) -> Option<i32> {
        if self == Self::Legal {
            return Some(0);
        }
        let count = self.evidence(position, square)?.1.count() as i32;
        Some(match self {
            Self::MostFlips | Self::MostStable => count,
            Self::Corner => position.size().corners().contains(square).into(),
            Self::KeepCorners | Self::EndGame => (count == 0).into(),
            _ => -count,
        })
    }

    /// The squares by which a move is measured.
    fn evidence(self, position: &Position, square: Square) -> Option<(RemarkKind, Bitboard)> {
        let (mover, corners) = (position.turn(), position.size().corners());
        let after = position.play(square).ok()?;
        Some(match self {
            Self::Legal | Self::Named | Self::Best => return None,
            Self::MostFlips | Self::FewestFlips => (RemarkKind::Flips, position.flips(square)),
            Self::Corner => (RemarkKind::NoCorner, Bitboard::EMPTY),
            Self::KeepCorners => (RemarkKind::GivesCorner, after.legal_moves() & corners),
            Self::MostStable => (RemarkKind::Stable, after.stable() & after.discs(mover)),
            Self::FewestReplies => (RemarkKind::Replies, after.legal_moves()),
            Self::FewestFrontier => (RemarkKind::Frontier, frontier(&after, mover)),
            Self::EndGame => (RemarkKind::GameGoesOn, after.settled().legal_moves()),
        })
    }
}

/// The discs of `color` that touch an empty square.
pub(super) fn frontier(position: &Position, color: Color) -> Bitboard {
    position.discs(color) & position.empties().neighbors()
}
