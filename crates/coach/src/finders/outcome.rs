//! How the game ends: wipe-outs, and wins and draws that perfect play proves.

use gusheh_rules::Color;

use super::{Duel, Finding, Shown};
use crate::{Kind, branch::Branch};

/// A wipe-out that takes longer than this is the result of a fault, not the fault itself.
const SUDDEN_PLIES: usize = 7;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [wipeout(duel, duel.mover()), wipeout(duel, duel.opponent()), result(duel)]
        .into_iter()
        .flatten()
        .collect()
}

fn wipeout(duel: &Duel, loser: Color) -> Option<Finding> {
    let wiped = |branch: &Branch| branch.end().discs(loser).is_empty();
    let suffered = loser == duel.mover();
    let (shown, other) = if suffered { (duel.worse, duel.better) } else { (duel.better, duel.worse) };
    if !wiped(shown) || wiped(other) {
        return None;
    }
    let weight = if shown.len() <= SUDDEN_PLIES { 130 } else { 44 };
    Some(if suffered {
        duel.finding(Shown::Worse, shown.len()).fault(Kind::AllowsWipeout, weight)
    } else {
        duel.finding(Shown::Better, shown.len())
            .fault(Kind::MissesWipeout, weight)
            .merit(Kind::Wipeout, weight)
    })
}

fn result(duel: &Duel) -> Option<Finding> {
    let margin = |branch: &Branch| branch.end().margin(duel.mover());
    let (better, worse) = (margin(duel.better), margin(duel.worse));
    let (fault, merit) = match (better, worse) {
        _ if !duel.exact() => return None,
        (1.., ..=0) => (Kind::ThrowsWin, Kind::FindsWin),
        (0, ..0) => (Kind::ThrowsDraw, Kind::FindsDraw),
        _ => return None,
    };
    let finding =
        duel.finding(Shown::Played, usize::MAX).counting(better.unsigned_abs(), worse.unsigned_abs());
    Some(finding.fault(fault, 100).merit(merit, 100))
}
