//! What `lab` needs to fit and measure the coach, and the shapes that `learn` shares.
//! It is no part of the crate's interface.

use gusheh_rules::{Bitboard, Position, Square};

use crate::{Candidate, Kind, branch::Branch, cause, duel::Duel, shapes};
pub use crate::{
    drift::Drift,
    strength::{Signs, drift_model},
};

/// All that the coach sees against a move, before any test.
pub struct Sighting {
    /// Each fault that the finders see.
    pub faults: Vec<(Kind, Signs)>,
    /// How the two lines drift apart.
    pub drift: Drift,
    /// Whether both lines are perfect play.
    pub exact: bool,
}

/// `None` unless both lines begin with a legal move.
pub fn sighting(position: &Position, blamed: &Candidate, other: &Candidate) -> Option<Sighting> {
    let (worse, better) = (Branch::new(position, blamed)?, Branch::new(position, other)?);
    let duel = &Duel::new(&better, &worse);
    let faults =
        cause::suspects(duel).into_iter().map(|suspect| (suspect.finding.fault, suspect.signs)).collect();
    Some(Sighting { faults, drift: crate::drift::drift(duel), exact: duel.exact() })
}

/// The X-squares of the empty corners.
pub fn open_x_squares(position: &Position) -> Bitboard {
    let size = position.size();
    (size.corners() & position.empties()).neighbors() & size.squares() & !shapes::rim(size)
}

/// The empty squares that hang together with `square`.
pub fn region_of(position: &Position, square: Square) -> Bitboard {
    shapes::regions(position).into_iter().find(|region| region.contains(square)).unwrap_or_default()
}
