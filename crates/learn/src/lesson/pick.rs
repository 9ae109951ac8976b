//! Exercises in which the learner taps every square of some kind.

use gusheh_rules::{Bitboard, Color, Direction, Position, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Fault, goal::frontier};
use crate::{Feedback, RemarkKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PickGoal")]
pub(super) enum Pick {
    Named,
    Flips,
    Legal,
    Corners,
    XSquares,
    CSquares,
    Stable,
    Frontier,
    OddRegions,
}

const DIAGONALS: [Direction; 4] =
    [Direction::NorthEast, Direction::SouthEast, Direction::SouthWest, Direction::NorthWest];

/// The longest line that is shown to prove that a disc can still flip.
const LONGEST_PROOF: u32 = 6;

impl Pick {
    /// The squares to find, unless the words alone name them.
    pub fn solutions(self, position: &Position, at: Option<Square>) -> Result<Option<Bitboard>, Fault> {
        let (size, mover) = (position.size(), position.turn());
        Ok(Some(match self {
            Self::Named => return Ok(None),
            Self::Flips => position.flips(at.ok_or(Fault::Missing("at"))?),
            Self::Legal => position.legal_moves(),
            Self::Corners => size.corners(),
            Self::XSquares => x_squares(size),
            Self::CSquares => size.corners().neighbors() & size.squares() & !x_squares(size),
            Self::Stable => position.stable() & position.discs(mover),
            Self::Frontier => frontier(position, mover),
            Self::OddRegions => {
                let empties = position.empties().into_iter();
                empties.filter(|&square| region(position, square).count() % 2 == 1).collect()
            }
        }))
    }

    /// Why `square` is not one of them, if that can be shown.
    pub fn refute(self, position: &Position, at: Option<Square>, square: Square) -> Option<Feedback> {
        use RemarkKind::*;
        let size = position.size();
        let owner = position.disc_at(square).map(|color| color == position.turn());
        let on_edge = Direction::ALL.into_iter().any(|direction| square.step(direction, size).is_none());
        let kind = match (self, owner) {
            (Self::Named, _) => OtherSquare,
            (Self::Legal, _) => return position.play(square).err().map(Feedback::illegal),
            (Self::Corners, _) if on_edge => EdgeSquare,
            (Self::Corners, _) => InnerSquare,
            (Self::XSquares | Self::CSquares, _) if size.corners().contains(square) => CornerItself,
            (Self::XSquares, _) => NotDiagonal,
            (Self::CSquares, _) => NotBeside,
            (Self::OddRegions, Some(_)) => Taken,
            (Self::OddRegions, None) => {
                return Some(Feedback::wrong(Vec::new(), EvenRegion.at(region(position, square))));
            }
            (_, None) => Empty,
            (Self::Flips, Some(true)) => OwnDisc,
            (Self::Flips, Some(false)) => why_unflipped(position, at?, square),
            (_, Some(false)) => TheirDisc,
            (Self::Frontier, Some(true)) => InnerDisc,
            (Self::Stable, Some(true)) => {
                let owner = position.turn();
                let line = (1..=LONGEST_PROOF).find_map(|plies| flipping(position, square, owner, plies))?;
                return Some(Feedback::wrong(line, CanFlip.at(square)));
            }
        };
        Some(Feedback::wrong(Vec::new(), kind.at(square)))
    }
}

fn x_squares(size: Size) -> Bitboard {
    let steps = DIAGONALS.map(|direction| size.corners().shift(direction));
    steps.into_iter().fold(Bitboard::EMPTY, |all, step| all | step) & size.squares()
}

/// The empty squares that are joined to `square`.
fn region(position: &Position, square: Square) -> Bitboard {
    let mut region = Bitboard::from(square);
    loop {
        let grown = region | (region.neighbors() & position.empties());
        if grown == region {
            return region;
        }
        region = grown;
    }
}

fn why_unflipped(position: &Position, placed: Square, disc: Square) -> RemarkKind {
    for direction in Direction::ALL {
        let step = |square: &Square| square.step(direction, position.size());
        let ray: Vec<Square> = std::iter::successors(step(&placed), step).collect();
        if let Some(distance) = ray.iter().position(|&square| square == disc) {
            let opposing = position.discs(!position.turn());
            let unbroken = ray[..distance].iter().all(|&square| opposing.contains(square));
            return if unbroken { RemarkKind::OpenRun } else { RemarkKind::Beyond };
        }
    }
    RemarkKind::OffLine
}

/// At most `plies` legal moves after which `disc` is no longer `owner`'s.
fn flipping(position: &Position, disc: Square, owner: Color, plies: u32) -> Option<Vec<Square>> {
    if position.disc_at(disc) != Some(owner) {
        return Some(Vec::new());
    }
    let rest = plies.checked_sub(1)?;
    position.legal_moves().into_iter().find_map(|square| {
        let mut line = flipping(&position.play(square).ok()?.settled(), disc, owner, rest)?;
        line.insert(0, square);
        Some(line)
    })
}
