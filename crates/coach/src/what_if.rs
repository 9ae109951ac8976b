//! Experiments on the board: how much of a loss goes when its supposed mechanism is taken away.
//!
//! Each is the difference of two answers of the engine, with and without the mechanism. None compares
//! one move with the other, so a good move can pass one as well as a bad move.

use gusheh_rules::{Bitboard, ByColor, Color, Position, Square};

use crate::{Candidate, duel::Duel};

/// The engine's best line among some moves of a position, unless none of them is legal.
pub type Ask<'a> = &'a mut dyn FnMut(&Position, Bitboard) -> Option<Candidate>;

#[derive(Clone, Copy)]
pub(crate) enum WhatIf {
    /// The worse move leaves these discs as they were.
    Unflipped(Bitboard),
    /// The better move leaves these discs as they were.
    BetterUnflipped(Bitboard),
    /// The opponent may not play on these squares, at this ply of the worse line.
    ReplyBarred(usize, Bitboard),
    /// The mover may not follow the better move up on this square.
    FollowUpBarred(Square),
    /// The mover need not move after the worse move and its reply.
    SpareMove,
    /// The opponent need not move after the better move.
    OpponentsSpareMove,
    /// The mover has this corner after either move.
    CornerHeld(Square),
}

impl WhatIf {
    /// The discs of the loss that go.
    pub fn recovered(self, duel: &Duel, ask: Ask) -> f32 {
        let (mover, better, worse) = (duel.mover(), duel.better, duel.worse);
        let all = !Bitboard::EMPTY;
        let mut gain = |from: Position, to: Position, among: Bitboard| {
            Some(value(&to, among, mover, ask)? - value(&from, all, mover, ask)?)
        };
        let handed_over = |position: Position| position.with_turn(!position.turn());
        let recovered = match self {
            Self::Unflipped(discs) => gain(worse.after(1), given(worse.after(1), discs, !mover), all),
            Self::BetterUnflipped(discs) => {
                gain(better.after(1), given(better.after(1), discs, !mover), all).map(|gain| -gain)
            }
            Self::ReplyBarred(ply, squares) => gain(worse.after(ply), worse.after(ply), !squares),
            Self::FollowUpBarred(square) => {
                gain(better.after(2), better.after(2), !Bitboard::from(square)).map(|gain| -gain)
            }
            Self::SpareMove => gain(worse.after(2), handed_over(worse.after(2)), all),
            Self::OpponentsSpareMove => {
                gain(better.after(1), handed_over(better.after(1)), all).map(|gain| -gain)
            }
            Self::CornerHeld(corner) => {
                let mut held = |from: Position| gain(from, given(from, corner.into(), mover), all);
                held(worse.after(1)).zip(held(better.after(1))).map(|(worse, better)| worse - better)
            }
        };
        recovered.unwrap_or(0.0)
    }
}

/// The score for `color`. A side whose every move is barred passes.
fn value(position: &Position, among: Bitboard, color: Color, ask: Ask) -> Option<f32> {
    if position.is_over() {
        return Some(position.margin(color) as f32);
    }
    let stuck = (position.legal_moves() & among).is_empty();
    let (turn, among) = if stuck { (!position.turn(), !Bitboard::EMPTY) } else { (position.turn(), among) };
    let position = position.with_turn(turn);
    let score = ask(&position, among & position.legal_moves())?.score;
    Some(if turn == color { score } else { -score })
}

/// The position with `squares` given to `color`.
pub(crate) fn given(position: Position, squares: Bitboard, color: Color) -> Position {
    let discs = ByColor::from_fn(|side| {
        if side == color { position.discs(side) | squares } else { position.discs(side) & !squares }
    });
    Position::new(position.size(), discs, position.turn()).expect("the squares are on the board")
}
