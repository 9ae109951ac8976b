//! X- and C-squares. The rule of thumb is named only where the position bears it out.

use gusheh_rules::Square;

use super::corners::stake;
use crate::{
    Kind,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{edge_of, empty_corner_beside, rim},
    what_if::WhatIf,
};

/// A corner that falls within so many plies is shown falling.
const SHOWN_PLIES: usize = 6;
const MUCH_LATER: usize = 6;
/// With so few squares left, the squares beside the corners are all that there is.
const LAST_MOVES: u32 = 10;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    risky(duel).into_iter().collect()
}

/// The empty corner of which `square` is the X-square.
fn x_square_of(duel: &Duel, square: Square) -> Option<Square> {
    empty_corner_beside(&duel.position, square).filter(|_| !rim(duel.position.size()).contains(square))
}

/// Whether the opponent plays on the move's edge on the way to the corner, which it gets at ply `falls`.
fn is_attacked(duel: &Duel, falls: Option<usize>) -> bool {
    let edge = edge_of(duel.position.size(), duel.worse.square).unwrap_or_default();
    let before = duel.worse.turns(duel.opponent()).filter(|&ply| falls.is_some_and(|falls| ply < falls));
    before.filter_map(|ply| duel.worse.placed(ply)).any(|square| edge.contains(square))
}

fn risky(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let corner = empty_corner_beside(position, worse.square)?;
    let on_x = x_square_of(duel, worse.square).is_some();
    let as_risky =
        if on_x { x_square_of(duel, better.square) } else { empty_corner_beside(position, better.square) };
    let falls = worse.takes(duel.opponent(), corner);
    let anyway = better.takes(duel.opponent(), corner);
    if as_risky.is_some()
        || better.square == corner
        || duel.is_only_early()
        || duel.threats().contains(corner)
        || worse.replies().contains(corner)
        || worse.takes(duel.mover(), corner).is_some()
        || anyway.is_some_and(|late| falls.is_none_or(|soon| late < soon + MUCH_LATER))
        || (falls.is_none() && worse.exact)
        || !(on_x || is_attacked(duel, falls))
    {
        return None;
    }
    let plies = falls.map(|ply| ply + 1).filter(|&plies| plies <= SHOWN_PLIES).unwrap_or(1);
    let finding = duel.finding(if on_x { Kind::XSquare } else { Kind::CSquare }, Shown::Worse, plies);
    Some(
        finding
            .at(corner)
            .sized(u32::from(falls.is_some()) + u32::from(anyway.is_none()))
            .staking(stake(duel, corner))
            .unless(WhatIf::CornerHeld(corner)),
    )
}

pub(super) fn safe_x_square(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let corner = x_square_of(duel, better.square)?;
    if x_square_of(duel, worse.square).is_some()
        || duel.empties() <= LAST_MOVES
        || better.replies().contains(corner)
        || better.takes(duel.opponent(), corner).is_some()
    {
        return None;
    }
    Some(duel.finding(Kind::Unclear, Shown::Better, 1).merit(Kind::SafeXSquare).at(corner))
}
