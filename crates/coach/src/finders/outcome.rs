//! How the game ends: wipe-outs, the count of the last moves, and results that perfect play proves.

use gusheh_rules::Color;

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    stake::Stake,
};

/// A wipe-out that takes longer than this is the result of a fault, not the fault itself.
const SUDDEN_PLIES: usize = 6;
const COUNTABLE_EMPTIES: u32 = 8;
const FEWEST_DISCS: u32 = 2;
const LARGEST_SIZE: u32 = 6;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [wipeout(duel, duel.mover()), wipeout(duel, duel.opponent()), count(duel)].into_iter().flatten().collect()
}

fn wipeout(duel: &Duel, loser: Color) -> Option<Finding> {
    let wiped = |branch: &Branch| branch.end().discs(loser).is_empty();
    let suffered = loser == duel.mover();
    let (shown, other) = if suffered { (duel.worse, duel.better) } else { (duel.better, duel.worse) };
    if !wiped(shown) || wiped(other) || shown.len() > SUDDEN_PLIES {
        return None;
    }
    let finding = match suffered {
        true => duel.finding(Kind::AllowsWipeout, Shown::Worse, shown.len()),
        false => duel.finding(Kind::MissesWipeout, Shown::Better, shown.len()).merit(Kind::Wipeout),
    };
    Some(finding.staking(Stake::Game))
}

/// The discs that the move and its reply leave to the mover. Only those that differ are followed.
fn count(duel: &Duel) -> Option<Finding> {
    let kept = |branch: &Branch| branch.after(2).discs(duel.mover());
    let (better, worse) = (kept(duel.better), kept(duel.worse));
    let lead = better.count().checked_sub(worse.count()).filter(|&lead| lead >= FEWEST_DISCS)?;
    if !duel.exact() || duel.empties() > COUNTABLE_EMPTIES {
        return None;
    }
    let finding = duel.finding(Kind::Miscounts, Shown::Played, 2).merit(Kind::Counts);
    let finding =
        finding.counting(better.count(), worse.count()).through(better & !worse & !duel.position.empties());
    Some(finding.sized(lead.min(LARGEST_SIZE)).staking(Stake::Discs(better ^ worse)))
}

/// A change of the result. It is told beside a cause, and is never one.
pub(crate) fn result(duel: &Duel) -> Option<Finding> {
    let margin = |branch: &Branch| branch.end().margin(duel.mover());
    let (better, worse) = (margin(duel.better), margin(duel.worse));
    let (fault, merit) = match (better, worse) {
        _ if !duel.exact() => return None,
        (1.., ..=0) => (Kind::ThrowsWin, Kind::FindsWin),
        (0, ..0) => (Kind::ThrowsDraw, Kind::FindsDraw),
        _ => return None,
    };
    let finding = duel.finding(fault, Shown::Played, usize::MAX).merit(merit);
    Some(finding.counting(better.unsigned_abs(), worse.unsigned_abs()))
}
