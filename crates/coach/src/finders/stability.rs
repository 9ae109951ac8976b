//! Discs that become stable in one line and not in the other.

use gusheh_rules::{Bitboard, Color};

use super::{Duel, Finding, Shown};
use crate::{Kind, branch::Branch};

const FEWEST_DISCS: i32 = 3;
/// How much further on the advantage must still be there.
const LASTING_PLIES: usize = 4;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let heaviest = |plies: [usize; 3]| {
        let findings = plies.into_iter().filter_map(|plies| gained_within(duel, plies));
        findings.rev().max_by_key(|finding| finding.fault.map(|(_, weight)| weight))
    };
    [heaviest([1, 3, 5]), heaviest([2, 4, 6])].into_iter().flatten().collect()
}

/// The gain of the side that makes the last of `plies` moves.
fn gained_within(duel: &Duel, plies: usize) -> Option<Finding> {
    // Once the game is over every disc is stable, which explains nothing.
    if [duel.better, duel.worse].iter().any(|branch| branch.len() < plies || branch.after(plies).is_over()) {
        return None;
    }
    let for_mover = plies % 2 == 1;
    let color = if for_mover { duel.mover() } else { duel.opponent() };
    let (better, worse) = (gained(duel.better, plies, color), gained(duel.worse, plies, color));
    let lead = (better.count() as i32 - worse.count() as i32) * if for_mover { 1 } else { -1 };

    let later = (plies + LASTING_PLIES).min(duel.better.len()).min(duel.worse.len());
    let lasting = balance(duel, duel.better, later) - balance(duel, duel.worse, later);
    if lead < FEWEST_DISCS || lasting < FEWEST_DISCS {
        return None;
    }
    let weight = 54 + 3 * lead.min(lasting).min(9) - 12 * ((plies as i32 - 1) / 2);
    Some(if for_mover {
        let finding = duel.finding(Shown::Better, plies).comparing(better, worse);
        finding.fault(Kind::MissesStable, weight).merit(Kind::GainsStable, weight + 4)
    } else {
        duel.finding(Shown::Worse, plies).comparing(better, worse).fault(Kind::GivesStable, weight)
    })
}

fn gained(branch: &Branch, plies: usize, color: Color) -> Bitboard {
    let then = branch.after(plies);
    then.stable() & then.discs(color) & !branch.after(0).stable()
}

fn balance(duel: &Duel, branch: &Branch, plies: usize) -> i32 {
    gained(branch, plies, duel.mover()).count() as i32 - gained(branch, plies, duel.opponent()).count() as i32
}
