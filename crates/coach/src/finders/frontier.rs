//! Frontier discs, which give the opponent moves, and quiet moves, which make none.

use super::{Duel, Finding, Shown};
use crate::{Kind, branch::Branch, shapes::frontier};

const FEWEST_DISCS: i32 = 2;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [quiet(duel), exposed(duel, 1), exposed(duel, 3), exposed(duel, 5)].into_iter().flatten().collect()
}

fn quiet(duel: &Duel) -> Option<Finding> {
    let loud = |branch: &Branch| (branch.flips() & frontier(&branch.after(1), duel.mover())).count();
    let noise = loud(duel.worse);
    if loud(duel.better) > 0 || noise == 0 {
        return None;
    }
    let weight = 50 + 6 * noise.min(4) as i32 - fading(duel);
    let finding = duel.finding(Shown::Better, 1).marking(duel.better.flips()).counting(0, noise);
    Some(finding.fault(Kind::MissesQuiet, weight).merit(Kind::QuietMove, weight + 6))
}

fn exposed(duel: &Duel, plies: usize) -> Option<Finding> {
    let own = |branch: &Branch| frontier(&branch.after(plies), duel.mover());
    let (better, worse) = (own(duel.better), own(duel.worse));
    let extra = worse.count() as i32 - better.count() as i32;
    let later = plies as i32 / 2;
    if duel.better.len().min(duel.worse.len()) < plies || extra < FEWEST_DISCS + later {
        return None;
    }
    let weight = 44 + 6 * extra.min(5) - 14 * later - fading(duel);
    let finding = duel.finding(Shown::Played, plies).comparing(better, worse);
    Some(finding.fault(Kind::Frontier, weight).merit(Kind::SmallFrontier, weight - 6))
}

/// Once the end can be worked out, a teacher speaks of edges and regions before the frontier.
fn fading(duel: &Duel) -> i32 {
    duel.lateness() + if duel.exact() { 12 } else { 0 }
}
