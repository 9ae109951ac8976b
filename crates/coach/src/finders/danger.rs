//! X- and C-squares. The rule of thumb is named only where the position bears it out.

use gusheh_rules::Square;

use super::{Duel, Finding, Shown};
use crate::{
    Kind,
    branch::Branch,
    shapes::{around, empty_corner_beside, rim},
};

/// An estimate below this may be noise, and must not scold a square by its name alone.
const CLEAR_LOSS: f32 = 4.0;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [risky(duel), safe(duel)].into_iter().flatten().collect()
}

fn x_square_of(duel: &Duel, branch: &Branch) -> Option<Square> {
    empty_corner_beside(&duel.position, branch.square)
        .filter(|_| !rim(duel.position.size()).contains(branch.square))
}

fn risky(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let corner = empty_corner_beside(position, worse.square)?;
    let on_x = x_square_of(duel, worse).is_some();
    let as_risky =
        if on_x { x_square_of(duel, better) } else { empty_corner_beside(position, better.square) }.is_some();
    if as_risky || worse.takes(duel.mover(), corner).is_some() {
        return None;
    }
    let falls = worse.takes(duel.opponent(), corner);
    let falls_anyway = better.takes(duel.opponent(), corner).is_some();
    let alone = (worse.after(1).discs(duel.mover()) & around(worse.square) & rim(position.size())).is_empty();
    let (as_x, as_c) = match falls {
        Some(_) if !falls_anyway => (93, 75),
        _ if duel.exact() || duel.loss() < CLEAR_LOSS => return None,
        _ if falls_anyway => (56, 32),
        _ if alone => (88, 66),
        _ => (88, 38),
    };
    let plies = falls.map_or(1, |ply| ply + 1);
    let (kind, weight) = if on_x { (Kind::XSquare, as_x) } else { (Kind::CSquare, as_c) };
    Some(duel.finding(Shown::Worse, plies).at(corner).fault(kind, weight - duel.lateness() / 2))
}

fn safe(duel: &Duel) -> Option<Finding> {
    let corner = x_square_of(duel, duel.better)?;
    let falls_soon = duel.better.takes(duel.opponent(), corner).is_some_and(|ply| ply <= 3);
    if x_square_of(duel, duel.worse).is_some() || duel.better.replies().contains(corner) || falls_soon {
        return None;
    }
    Some(duel.finding(Shown::Better, 1).at(corner).merit(Kind::SafeXSquare, 80 - duel.lateness()))
}
