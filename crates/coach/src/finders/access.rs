//! Squares that a move opens to one side or shuts to it, and the flips that do so.

use gusheh_rules::{Bitboard, Color, Square};

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{moves_of, runs},
    stake::Stake,
    what_if::{WhatIf, given},
};

/// A square counts as wanted if it is played within so many plies.
const WANTED_WITHIN: usize = 5;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let Duel { better, worse, .. } = duel;
    let opened =
        wanted(duel, worse, duel.opponent()).filter_map(|(ply, square)| left_open(duel, ply, square));
    let own = wanted(duel, better, duel.mover()).chain([(0, better.square)]);
    let shut = own.filter_map(|(ply, square)| left_shut(duel, ply, square));
    opened.chain(shut).collect()
}

/// The squares, other than corners and the two moves, that `color` plays soon after the first move.
fn wanted(duel: &Duel, branch: &Branch, color: Color) -> impl Iterator<Item = (usize, Square)> {
    let plies = branch.turns(color).filter(|ply| (1..WANTED_WITHIN).contains(ply));
    let placed = plies.filter_map(|ply| Some((ply, branch.placed(ply)?)));
    placed.filter(|&(_, square)| {
        !duel.is_corner(square) && square != duel.better.square && square != duel.worse.square
    })
}

/// How many plies later than `ply` the other line lets `color` have the square, if ever: 0 to 2.
fn delay(other: &Branch, color: Color, square: Square, ply: usize) -> Option<u32> {
    match other.takes(color, square) {
        Some(later) if later <= ply + 2 => None,
        Some(_) => Some(0),
        None => Some(1),
    }
}

/// The opponent gets to `square` after the worse move, and cannot after the better one.
fn left_open(duel: &Duel, ply: usize, square: Square) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    if !worse.replies().contains(square) || better.replies().contains(square) {
        return None;
    }
    let size = delay(better, duel.opponent(), square, ply)? + u32::from(ply == 1);
    let finding =
        |kind, shown| duel.finding(kind, shown, 1).at(square).sized(size).staking(Stake::Square(square));
    let barred = WhatIf::ReplyBarred(ply, square.into());

    if duel.threats().contains(square) {
        let reopens = |discs| given(better.after(1), discs, duel.opponent()).legal_moves().contains(square);
        let anchors: Bitboard = better.flips().into_iter().filter(|&disc| reopens(disc.into())).collect();
        let finding = finding(Kind::MissesBlock, Shown::Better).merit(Kind::DeniesAccess).through(anchors);
        return Some(finding.unless(barred).unless(WhatIf::BetterUnflipped(anchors)));
    }
    let closes = |discs| !given(worse.after(1), discs, duel.opponent()).legal_moves().contains(square);
    let bridge = worse.after(1).flips(square) & (worse.flips() | worse.square);
    let runs = runs(position, worse.square);
    let poison = runs.iter().find(|&&run| runs.len() > 1 && closes(run & bridge));
    let finding = match poison {
        Some(&run) => {
            finding(Kind::PoisonedFlip, Shown::Worse).through(run & bridge).unless(WhatIf::Unflipped(run))
        }
        None if closes(bridge & worse.flips()) => finding(Kind::GivesAccess, Shown::Worse)
            .through(bridge)
            .unless(WhatIf::Unflipped(bridge & worse.flips())),
        None => finding(Kind::GivesAccess, Shown::Worse).through(bridge),
    };
    Some(finding.then([square.into()]).unless(barred))
}

/// The mover gets to `square` after the better move, and cannot after the worse one.
fn left_shut(duel: &Duel, ply: usize, square: Square) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let is_open = |branch: &Branch, plies| moves_of(&branch.after(plies), duel.mover()).contains(square);
    if !is_open(better, ply.min(1)) || is_open(worse, 1) || is_open(worse, 2) {
        return None;
    }
    let size = delay(worse, duel.mover(), square, ply)? + u32::from(ply <= 2);
    let finding =
        |kind, shown| duel.finding(kind, shown, 1).at(square).sized(size).staking(Stake::Square(square));

    let finding = if position.legal_moves().contains(square) {
        let needed = worse.flips() & position.flips(square);
        finding(Kind::LosesAccess, Shown::Worse).through(needed).unless(WhatIf::Unflipped(needed))
    } else if ply > 2 {
        return None;
    } else {
        let closes = |&disc: &Square| {
            !moves_of(&given(better.after(1), disc.into(), duel.opponent()), duel.mover()).contains(square)
        };
        let anchors = better.flips().into_iter().filter(closes).collect();
        finding(Kind::MissesAccess, Shown::Better)
            .merit(Kind::GainsAccess)
            .unless(WhatIf::BetterUnflipped(anchors))
    };
    Some(if ply == 2 { finding.unless(WhatIf::FollowUpBarred(square)) } else { finding })
}
