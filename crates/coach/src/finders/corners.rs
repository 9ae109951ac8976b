//! Corners that change hands: at once, or by force within a few moves.

use gusheh_rules::{Color, Square};

use crate::{
    Kind,
    duel::Duel,
    finding::{Finding, Shown},
    forcing::Attack,
    shapes::{around, empty_corners, moves_of, rim},
    stake::Stake,
    what_if::WhatIf,
};

/// With so few squares left a corner is one more square to count.
const LAST_MOVES: u32 = 6;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let about = |corner| {
        let for_mover = taken(duel, corner).or_else(|| forced(duel, corner, duel.mover()));
        let for_opponent = given(duel, corner).or_else(|| forced(duel, corner, duel.opponent()));
        [for_mover, for_opponent]
    };
    let exchange = sacrifice(duel).filter(|finding| !finding.better.squares.is_empty());
    empty_corners(&duel.position).into_iter().flat_map(about).flatten().chain(exchange).collect()
}

/// Near the end a corner is worth only the discs that come with it.
pub(super) fn stake(duel: &Duel, corner: Square) -> Stake {
    if duel.exact() { Stake::Square(corner) } else { Stake::Corner(corner) }
}

fn taken(duel: &Duel, corner: Square) -> Option<Finding> {
    if duel.better.square != corner || duel.is_corner(duel.worse.square) {
        return None;
    }
    // A corner that is only put off is not lost.
    let size = match duel.worse.end().disc_at(corner) {
        Some(owner) if owner == duel.mover() => 0,
        None => 1,
        Some(_) => 2,
    };
    let stake = if size == 0 { Stake::Discs(corner.into()) } else { stake(duel, corner) };
    Some(
        duel.finding(Kind::MissesCorner, Shown::Better, 1)
            .merit(Kind::TakesCorner)
            .at(corner)
            .sized(size)
            .staking(stake),
    )
}

fn given(duel: &Duel, corner: Square) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    if !worse.replies().contains(corner) || better.replies().contains(corner) || better.square == corner {
        return None;
    }
    let taken = worse.takes(duel.opponent(), corner);
    // A corner that is turned down, or that the better line gives too, is not what the move loses.
    if (taken.is_none() && worse.exact)
        || worse.takes(duel.mover(), corner).is_some()
        || better.takes(duel.opponent(), corner).is_some()
    {
        return None;
    }
    let size = u32::from(taken.is_some()) + u32::from(taken == Some(1));
    let finding = match duel.threats().contains(corner) {
        true => duel.finding(Kind::IgnoresThreat, Shown::Worse, 1).merit(Kind::GuardsCorner),
        false => duel.finding(Kind::GivesCorner, Shown::Worse, 1),
    };
    let finding = finding.at(corner).then([corner.into()]).through(worse.after(1).flips(corner));
    let finding = finding.sized(size).staking(stake(duel, corner));
    // A corner that goes one way here and the other way there is experiment enough.
    if taken == Some(1) && better.takes(duel.mover(), corner).is_some() {
        return Some(finding);
    }
    Some(finding.unless(WhatIf::ReplyBarred(1, corner.into())).unless(WhatIf::CornerHeld(corner)))
}

/// The better move offers a corner. `squares` has the edge square that it gets in return, if it does.
pub(super) fn sacrifice(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let open_anyway = duel.threats() | worse.replies() | worse.square;
    let corner = (better.replies() & empty_corners(position) & !open_anyway).first()?;
    if duel.empties() <= LAST_MOVES {
        return None;
    }
    let beside = around(corner) & rim(position.size());
    let in_return =
        better.placed(2).filter(|&square| better.placed(1) == Some(corner) && beside.contains(square));
    let finding = duel.finding(Kind::MissesSacrifice, Shown::Better, 1).merit(Kind::Sacrifice);
    let finding = finding.at(corner).then([corner.into()]).staking(Stake::Square(corner));
    Some(match in_return {
        Some(square) => finding.marking(square.into()).unless(WhatIf::FollowUpBarred(square)),
        None => finding,
    })
}

/// A corner that `taker` cannot take now, gets by force after one move, and does not get after the other.
fn forced(duel: &Duel, corner: Square, taker: Color) -> Option<Finding> {
    let for_mover = taker == duel.mover();
    let (gains, other) = if for_mover { (duel.better, duel.worse) } else { (duel.worse, duel.better) };
    let is_played_out = gains.takes(taker, corner).is_some();
    if moves_of(&duel.position, taker).contains(corner)
        || other.takes(taker, corner).is_some()
        || other.square == corner
        || (gains.exact && !is_played_out)
    {
        return None;
    }
    let attack = Attack { attacker: taker, corner };
    let moves = attack.moves_needed(&gains.after(1)).filter(|&moves| for_mover || moves > 1)?;
    // Near the end every corner falls within a few moves, so a long way to one says little.
    if duel.is_ending() && moves > if for_mover { 1 } else { 2 } {
        return None;
    }
    if attack.moves_needed(&other.after(1)).is_some() {
        return None;
    }
    let finding = match for_mover {
        true => duel.finding(Kind::MissesForcedCorner, Shown::Better, 1).merit(Kind::WinsCorner),
        false => duel.finding(Kind::LosesCorner, Shown::Worse, 1),
    };
    let mut finding = finding.at(corner).then(attack.line(&gains.after(1), &gains.prefix(usize::MAX)[1..]));
    finding.subject().count = Some(moves);
    Some(finding.sized(is_played_out.into()).staking(stake(duel, corner)).unless(WhatIf::CornerHeld(corner)))
}
