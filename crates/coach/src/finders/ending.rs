//! Who moves last in a region, who runs out of moves, and plain counting.

use gusheh_rules::{Bitboard, Color};

use super::{Duel, Finding, Shown};
use crate::{Kind, branch::Branch, shapes::regions};

const LARGEST_REGION: u32 = 6;
const FARTHEST_PASS: usize = 7;
const COUNTABLE_EMPTIES: u32 = 8;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let mut findings: Vec<Finding> =
        regions(&duel.position).into_iter().filter_map(|region| parity(duel, region)).collect();
    findings
        .extend([pass(duel, duel.opponent()), pass(duel, duel.mover()), count(duel)].into_iter().flatten());
    findings
}

/// The ply at which `color` fills the last square of a region, if it is `color` that does.
fn last_move(branch: &Branch, region: Bitboard, color: Color) -> Option<usize> {
    let ply = (0..branch.len()).find(|&ply| (branch.after(ply + 1).empties() & region).is_empty())?;
    (branch.after(ply).turn() == color).then_some(ply)
}

fn parity(duel: &Duel, region: Bitboard) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    if !duel.exact() || !(2..=LARGEST_REGION).contains(&region.count()) {
        return None;
    }
    let (won, lost) = (last_move(better, region, duel.mover())?, last_move(worse, region, duel.opponent())?);
    // The textbook cases: play into an odd region, and leave an even one to the opponent.
    let odd = region.count() % 2 == 1;
    let textbook = match (region.contains(better.square), region.contains(worse.square)) {
        (true, false) => odd,
        (false, true) => !odd,
        _ => false,
    };
    let weight = if textbook { 80 } else { 60 } - region.count() as i32;
    let mut finding = duel.finding(Shown::Played, 0).marking(region);
    (finding.better.line, finding.better.square) = (better.prefix(won + 1), better.placed(won));
    (finding.worse.line, finding.worse.square) = (worse.prefix(lost + 1), worse.placed(lost));
    Some(finding.fault(Kind::LosesParity, weight - lost as i32).merit(Kind::Parity, weight - won as i32))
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
    let weight = if ply == 1 { 86 } else { 76 - 4 * ply as i32 };
    Some(if forced {
        duel.finding(Shown::Better, ply + 1)
            .fault(Kind::MissesPass, weight)
            .merit(Kind::ForcesPass, weight + 4)
    } else {
        duel.finding(Shown::Worse, ply + 1).fault(Kind::MustPass, weight)
    })
}

fn count(duel: &Duel) -> Option<Finding> {
    let kept = |branch: &Branch| branch.after(2).counts()[duel.mover()];
    let (better, worse) = (kept(duel.better), kept(duel.worse));
    // One disc that changes sides is two of the difference; the exchange must explain half the loss.
    let explains = 4.0 * (better as f32 - worse as f32) >= duel.loss().max(1.0);
    if !duel.exact() || duel.empties() > COUNTABLE_EMPTIES || !explains {
        return None;
    }
    let weight = 72 - 5 * duel.empties() as i32;
    let finding = duel.finding(Shown::Played, 2).counting(better, worse);
    Some(finding.fault(Kind::Miscounts, weight).merit(Kind::Counts, weight))
}
