//! A side that is left with few moves, or with none.

use gusheh_rules::Color;

use crate::{
    Kind,
    duel::Duel,
    finding::{Finding, Shown},
    stake::Stake,
    what_if::WhatIf,
};

/// A side with more moves than this is not short of them.
const FEW_MOVES: u32 = 4;
const LEAST_LEAD: u32 = 3;
const LARGEST_SIZE: u32 = 5;
const FEWEST_EXTRA_FLIPS: u32 = 3;
const FARTHEST_PASS: usize = 4;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [squeezed(duel, 1), squeezed(duel, 2), pass(duel, duel.opponent()), pass(duel, duel.mover())]
        .into_iter()
        .flatten()
        .collect()
}

/// Compares the moves of the side whose turn it is after `plies` moves.
fn squeezed(duel: &Duel, plies: usize) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let (good, bad) = (better.after(plies).legal_moves(), worse.after(plies).legal_moves());
    let (few, many) = if plies == 1 { (good, bad) } else { (bad, good) };
    // Having no move at all is told as a pass.
    if duel.is_ending()
        || !duel.lasts(plies)
        || !(1..=FEW_MOVES).contains(&few.count())
        || many.count() < few.count() + LEAST_LEAD
    {
        return None;
    }
    let (fault, merit) = match plies {
        1 => (Kind::GivesMoves, Kind::LimitsMoves),
        _ if worse.flips().count() >= better.flips().count() + FEWEST_EXTRA_FLIPS => {
            (Kind::Greedy, Kind::TakesFew)
        }
        _ => (Kind::LosesMoves, Kind::KeepsMoves),
    };
    let finding = duel.finding(fault, Shown::Played, plies).merit(merit).comparing(good, bad);
    let finding = finding.unless(WhatIf::Unflipped(worse.flips() & !better.flips()));
    let finding =
        finding.unless(if plies == 1 { WhatIf::ReplyBarred(1, bad & !good) } else { WhatIf::SpareMove });
    Some(finding.sized((many.count() - few.count()).min(LARGEST_SIZE)))
}

/// A pass by `color` in the line that is bad for it.
fn pass(duel: &Duel, color: Color) -> Option<Finding> {
    let forced = color == duel.opponent();
    let (stuck, free) = if forced { (duel.better, duel.worse) } else { (duel.worse, duel.better) };
    let ply = stuck.passes(color).next().filter(|&ply| ply <= FARTHEST_PASS && duel.covers(ply + 1))?;
    let only_sooner = free.passes(color).next().is_some_and(|other| other <= ply + 2)
        || duel.exact() && free.passes(color).count() >= stuck.passes(color).count();
    if only_sooner {
        return None;
    }
    let finding = match forced {
        true => duel.finding(Kind::MissesPass, Shown::Better, ply + 1).merit(Kind::ForcesPass),
        false => duel.finding(Kind::MustPass, Shown::Worse, ply + 1),
    };
    // A pass is worth the extra move that it gives.
    Some(
        finding
            .sized((ply <= 2).into())
            .staking(Stake::Square(stuck.placed(ply + 1).unwrap_or(stuck.square))),
    )
}
