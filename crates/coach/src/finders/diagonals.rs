//! The two long diagonals. A side that holds every disc on one can play its X-squares in safety.

use gusheh_rules::{Bitboard, Color, Position, Square};

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{diagonals, empty_corner_beside},
    stake::Stake,
    what_if::WhatIf,
};

/// The X-square must be played within so many plies.
const USED_WITHIN: usize = 4;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let about =
        |diagonal| [missed(duel, diagonal), lost(duel, diagonal), uncut(duel, diagonal), cut(duel, diagonal)];
    diagonals(duel.position.size()).into_iter().flat_map(about).flatten().collect()
}

fn holds(position: &Position, color: Color, diagonal: Bitboard) -> bool {
    (position.discs(!color) & diagonal).is_empty()
}

/// The X-square that `color` has on the diagonal, with its empty corner.
fn outpost(position: &Position, color: Color, diagonal: Bitboard) -> Option<(Square, Square)> {
    (position.discs(color) & diagonal)
        .into_iter()
        .find_map(|disc| Some((disc, empty_corner_beside(position, disc)?)))
}

/// The X-square that `color` soon plays while it holds the diagonal.
fn used(branch: &Branch, color: Color, diagonal: Bitboard) -> Option<(usize, Square)> {
    let is_safe = |&(ply, square): &(usize, Square)| {
        let after = branch.after(ply + 1);
        diagonal.contains(square)
            && empty_corner_beside(&after, square).is_some()
            && holds(&after, color, diagonal)
    };
    branch
        .turns(color)
        .filter(|&ply| ply < USED_WITHIN)
        .filter_map(|ply| Some((ply, branch.placed(ply)?)))
        .find(is_safe)
}

fn missed(duel: &Duel, diagonal: Bitboard) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let (ply, square) = used(better, duel.mover(), diagonal)?;
    if !holds(&better.after(1), duel.mover(), diagonal)
        || holds(&worse.after(1), duel.mover(), diagonal)
        || used(worse, duel.mover(), diagonal).is_some()
    {
        return None;
    }
    let finding = duel.finding(Kind::MissesDiagonal, Shown::Better, 1).merit(Kind::TakesDiagonal);
    let finding = finding.at(square).marking(diagonal).sized((ply == 0).into());
    Some(finding.staking(Stake::Square(square)).unless(WhatIf::BetterUnflipped(better.flips() & diagonal)))
}

fn lost(duel: &Duel, diagonal: Bitboard) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let (ply, square) = used(worse, duel.opponent(), diagonal)?;
    if !duel.lasts(2)
        || !holds(&worse.after(2), duel.opponent(), diagonal)
        || holds(&better.after(2), duel.opponent(), diagonal)
        || better.takes(duel.opponent(), square).is_some_and(|later| later <= ply + USED_WITHIN)
    {
        return None;
    }
    let finding = duel.finding(Kind::LosesDiagonal, Shown::Worse, 2).at(square).marking(diagonal);
    let barred = WhatIf::ReplyBarred(1, worse.placed(1)?.into());
    Some(finding.sized((ply == 1).into()).staking(Stake::Square(square)).unless(barred))
}

/// The opponent's X-square is safe only until the better move cuts the diagonal.
fn uncut(duel: &Duel, diagonal: Bitboard) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    // A cut that flips the X-square's own disc opens nothing.
    let (_, corner) = outpost(&better.after(1), duel.opponent(), diagonal)?;
    let is_held = |position: &Position| holds(position, duel.opponent(), diagonal);
    if !is_held(position) || !is_held(&worse.after(1)) || is_held(&better.after(1)) || better.square == corner
    {
        return None;
    }
    better.takes(duel.mover(), corner)?;
    let discs = better.after(1).discs(duel.mover()) & diagonal;
    let finding = duel.finding(Kind::MissesCut, Shown::Better, 1).merit(Kind::CutsDiagonal);
    let finding = finding.at(corner).marking(diagonal).through(discs).staking(Stake::Square(corner));
    Some(
        finding
            .sized(worse.takes(duel.mover(), corner).is_none().into())
            .unless(WhatIf::BetterUnflipped(discs)),
    )
}

/// The mover's X-square is safe only until the reply cuts the diagonal.
fn cut(duel: &Duel, diagonal: Bitboard) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let (_, corner) = outpost(&worse.after(2), duel.mover(), diagonal)?;
    let is_held = |branch: &Branch, plies| holds(&branch.after(plies), duel.mover(), diagonal);
    let is_exposed = !is_held(better, 2) && outpost(&better.after(2), duel.mover(), diagonal).is_some();
    let reply = worse.placed(1).filter(|&reply| reply != corner)?;
    if !duel.lasts(2) || !is_held(worse, 1) || is_held(worse, 2) || is_exposed {
        return None;
    }
    let soon = worse.takes(duel.opponent(), corner)?;
    let size = match better.takes(duel.opponent(), corner) {
        Some(late) if late <= soon + 2 => return None,
        later => later.is_none().into(),
    };
    let finding = duel.finding(Kind::AllowsCut, Shown::Worse, 2).at(corner).marking(diagonal).sized(size);
    let finding =
        finding.through(worse.after(2).discs(duel.opponent()) & diagonal).staking(Stake::Square(corner));
    Some(finding.unless(WhatIf::ReplyBarred(1, reply.into())).unless(WhatIf::CornerHeld(corner)))
}
