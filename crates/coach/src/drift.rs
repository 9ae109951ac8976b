//! How two lines drift apart in the things that a teacher counts. A reason is told only where these
//! bear it out: if the blamed move looks the better one all the way down, nothing simple is wrong with it.
//! Neither the scores nor the final count of discs is read.

use gusheh_rules::{Bitboard, Color, Position};

use crate::{
    branch::Branch,
    duel::Duel,
    shapes::{around, frontier, moves_of, rim, safe_moves},
};

/// How far moves and the frontier are followed.
const PLIES: usize = 12;

/// The better line's lead in safe moves, legal moves, safe moves that the other side cannot take, having
/// few frontier discs, corners, edge discs, last moves of regions, and passes of the opponent.
pub type Drift = [f32; 8];

pub(crate) fn drift(duel: &Duel) -> Drift {
    let size = duel.position.size();
    let held = |area: Bitboard| {
        lead(duel, |branch, color| (branch.after(duel.horizon()).discs(color) & area).count() as f32)
    };
    let last_moves = |branch: &Branch, color| {
        let closes = |&ply: &usize| {
            branch.placed(ply).is_some_and(|square| (around(square) & branch.after(ply).empties()).is_empty())
        };
        branch.turns(color).filter(|&ply| ply < duel.horizon()).filter(closes).count() as f32
    };
    [
        moves_lead(duel, safe_moves),
        moves_lead(duel, moves_of),
        moves_lead(duel, |position, color| safe_moves(position, color) & !moves_of(position, !color)),
        -mean_lead(duel, |position, color| frontier(position, color).count() as f32),
        held(size.corners()),
        held(rim(size)),
        lead(duel, last_moves),
        -lead(duel, |branch, color| branch.passes(color).count() as f32),
    ]
}

/// In square roots, since one more move means most to a side that has few.
fn moves_lead(duel: &Duel, moves: impl Fn(&Position, Color) -> Bitboard) -> f32 {
    mean_lead(duel, |position, color| (moves(position, color).count() as f32).sqrt())
}

fn mean_lead(duel: &Duel, count: impl Fn(&Position, Color) -> f32) -> f32 {
    let plies = PLIES.min(duel.better.len()).min(duel.worse.len());
    lead(duel, |branch, color| (1..=plies).map(|ply| count(&branch.after(ply), color)).sum()) / plies as f32
}

/// How much better the mover stands against the opponent in the better line than in the worse.
pub(crate) fn lead(duel: &Duel, count: impl Fn(&Branch, Color) -> f32) -> f32 {
    let balance = |branch| count(branch, duel.mover()) - count(branch, duel.opponent());
    balance(duel.better) - balance(duel.worse)
}
