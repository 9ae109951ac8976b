//! Whether what a finding is about really changes hands further down the two lines.

use gusheh_rules::{Bitboard, Square};

use crate::{drift::lead, duel::Duel, shapes::zone};

/// What a corner promises, in discs, in a line that stops before the end.
const CORNER_DISCS: f32 = 10.0;

/// What a finding says is won or lost.
#[derive(Clone, Copy)]
pub(crate) enum Stake {
    /// Moves to choose from.
    Moves,
    /// These discs, and no more.
    Discs(Bitboard),
    /// A corner, with all that grows from it.
    Corner(Square),
    /// A square, which is a move to spend and also a hold on the discs around it.
    Square(Square),
    /// The game itself, at once.
    Game,
}

impl Stake {
    /// The discs at stake that the better line keeps for good, and the worse one does not.
    pub fn discs(self, duel: &Duel) -> f32 {
        let area = match self {
            Self::Moves | Self::Game => return 0.0,
            Self::Discs(discs) => discs,
            Self::Corner(square) | Self::Square(square) => zone(duel.position.size(), square),
        };
        lead(duel, |branch, color| {
            let end = branch.after(duel.horizon());
            let own = area & end.discs(color);
            match end.is_over() {
                true => own.count() as f32,
                false => {
                    (own & end.stable()).count() as f32
                        + CORNER_DISCS * (own & end.size().corners()).count() as f32
                }
            }
        })
    }
}
