//! Who runs out of safe moves first, and the spare moves that decide it.

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{moves_of, safe_moves},
    stake::Stake,
    what_if::WhatIf,
};

/// A side with more safe moves than this is not running out.
const FEW_SAFE_MOVES: u32 = 2;
const LEAST_LEAD: u32 = 2;
const LARGEST_SIZE: u32 = 4;
/// With so few squares left hardly a move is safe, and regions say more.
const LAST_MOVES: u32 = 8;
const KEPT_WITHIN: usize = 10;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [running_out(duel, 1), running_out(duel, 2), spare_move(duel), contested(duel), free_move(duel)]
        .into_iter()
        .flatten()
        .collect()
}

/// Compares the safe moves of the side whose turn it is after `plies` moves.
fn running_out(duel: &Duel, plies: usize) -> Option<Finding> {
    let safe = |branch: &Branch| safe_moves(&branch.after(plies), branch.after(plies).turn());
    let (good, bad) = (safe(duel.better), safe(duel.worse));
    let (few, many, stuck) = if plies == 1 { (good, bad, duel.better) } else { (bad, good, duel.worse) };
    let lead = many.count().saturating_sub(few.count());
    if !duel.lasts(plies)
        || duel.empties() <= LAST_MOVES
        || stuck.after(plies).must_pass()
        || few.count() > FEW_SAFE_MOVES
        || lead < LEAST_LEAD
    {
        return None;
    }
    let finding = match plies {
        1 => duel
            .finding(Kind::MissesTempo, Shown::Better, 1)
            .merit(Kind::GainsTempo)
            .unless(WhatIf::OpponentsSpareMove),
        _ => duel.finding(Kind::LosesTempo, Shown::Worse, 2).unless(WhatIf::SpareMove),
    };
    Some(finding.comparing(good, bad).sized(lead.min(LARGEST_SIZE)))
}

/// The worse move opens nothing, the opponent cannot take its square, and the better line saves it for later.
fn spare_move(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let square = worse.square;
    let ply = better.takes(duel.mover(), square).filter(|&ply| ply <= KEPT_WITHIN)?;
    let is_reserved = (0..ply).all(|ply| !moves_of(&better.after(ply), duel.opponent()).contains(square));
    let is_safe = safe_moves(position, duel.mover()).contains(square);
    let is_free =
        duel.is_corner(square) || (safe_moves(&worse.after(1), duel.opponent()) & !duel.threats()).is_empty();
    let is_lost = worse.takes(duel.mover(), better.square).is_none();
    let is_urgent = is_lost || (duel.threats() | worse.replies()).contains(better.square);
    // In the opening most squares are out of the opponent's reach, and no move is short.
    let is_opening = 3 * duel.empties() > 2 * position.size().squares().count();
    let is_swap = worse.placed(2) == Some(better.square) && ply == 2;
    if !is_reserved
        || !is_safe
        || !is_free
        || !is_urgent
        || is_opening
        || is_swap
        || duel.is_corner(better.square)
    {
        return None;
    }
    let finding = match duel.is_corner(square) {
        true => duel.finding(Kind::CornerCanWait, Shown::Better, ply + 1),
        false => duel.finding(Kind::SpendsSpareMove, Shown::Better, ply + 1).merit(Kind::KeepsSpareMove),
    };
    Some(finding.at(square).sized(is_lost.into()).staking(Stake::Square(better.square)))
}

/// The opponent answers on the very square of the better move.
fn contested(duel: &Duel) -> Option<Finding> {
    let square = duel.better.square;
    if duel.is_corner(square) || duel.worse.placed(1) != Some(square) {
        return None;
    }
    let finding = duel.finding(Kind::LosesSquare, Shown::Worse, 1).at(square).then([square.into()]);
    Some(finding.staking(Stake::Square(square)).unless(WhatIf::ReplyBarred(1, square.into())))
}

/// The better move is safe and hands the turn back with nothing opened; the worse one opens the reply.
fn free_move(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let opened = |branch: &Branch| safe_moves(&branch.after(1), duel.opponent()) & !duel.threats();
    let is_safe =
        safe_moves(position, duel.mover()).contains(better.square) && !duel.is_corner(better.square);
    let given = opened(worse);
    if !is_safe || duel.is_ending() || !opened(better).is_empty() || !given.contains(worse.placed(1)?) {
        return None;
    }
    let finding = duel.finding(Kind::MissesFreeMove, Shown::Played, 1).merit(Kind::FreeMove);
    let finding = finding.marking_each(opened(better), given).sized(given.count().min(LARGEST_SIZE));
    let finding = finding.unless(WhatIf::Unflipped(worse.flips())).unless(WhatIf::ReplyBarred(1, given));
    Some(finding.unless(WhatIf::OpponentsSpareMove))
}
