//! Discs that become stable in one line, and that go to the other side in the other.

use gusheh_rules::{Bitboard, Color};

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    stake::Stake,
};

const FEWEST_DISCS: u32 = 3;
const FEWEST_SWEPT: u32 = 3;
const SWEEPING_EMPTIES: u32 = 14;
const LARGEST_SIZE: u32 = 8;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let soonest = |plies: [usize; 2]| plies.into_iter().find_map(|plies| gained_within(duel, plies));
    let [own, opposing] =
        [([1, 3], 0), ([2, 4], 1)].map(|(plies, ply)| soonest(plies).or_else(|| swept(duel, ply)));
    [own, opposing].into_iter().flatten().collect()
}

/// The gain of the side that makes the last of `plies` moves.
fn gained_within(duel: &Duel, plies: usize) -> Option<Finding> {
    // Once the game is over every disc is stable, which explains nothing.
    if !duel.lasts(plies) {
        return None;
    }
    let for_mover = plies % 2 == 1;
    let color = if for_mover { duel.mover() } else { duel.opponent() };
    let (better, worse) = (gained(duel.better, plies, color), gained(duel.worse, plies, color));
    let (many, few, other) =
        if for_mover { (better, worse, duel.worse) } else { (worse, better, duel.better) };
    // Discs that the other line only gets later are not won by this one.
    let won = many & !other.end().discs(color);
    if many.count() < few.count() + FEWEST_DISCS
        || won.count() < FEWEST_DISCS
        || 2 * won.count() < many.count()
    {
        return None;
    }
    let finding = match for_mover {
        true => duel.finding(Kind::MissesStable, Shown::Better, plies).merit(Kind::GainsStable),
        false => duel.finding(Kind::GivesStable, Shown::Worse, plies),
    };
    Some(finding.comparing(better, worse).sized(won.count().min(LARGEST_SIZE)).staking(Stake::Discs(many)))
}

fn gained(branch: &Branch, plies: usize, color: Color) -> Bitboard {
    let then = branch.after(plies);
    then.stable() & then.discs(color) & !branch.after(0).stable()
}

/// What the better move flips, or the reply to the worse one, that stays so to the end and goes the other
/// way in the other line.
fn swept(duel: &Duel, ply: usize) -> Option<Finding> {
    let (shown, other) = if ply == 0 { (duel.better, duel.worse) } else { (duel.worse, duel.better) };
    let (square, color) = (shown.placed(ply)?, shown.after(ply).turn());
    let stays = |discs: Bitboard, later| discs & shown.after(later).discs(color);
    let won = (ply + 1..=shown.len()).fold(shown.after(ply).flips(square), stays) & other.end().discs(!color);
    if !duel.exact() || duel.empties() > SWEEPING_EMPTIES || won.count() < FEWEST_SWEPT {
        return None;
    }
    let mut finding = match ply {
        0 => duel.finding(Kind::MissesSweep, Shown::Better, usize::MAX).merit(Kind::Sweeps),
        _ => duel.finding(Kind::ReplySweeps, Shown::Worse, usize::MAX),
    };
    finding.subject().count = Some(won.count());
    Some(finding.at(square).marking(won).sized(won.count().min(LARGEST_SIZE)).staking(Stake::Discs(won)))
}
