//! What a move flips on the outside, and the squares that this opens to the opponent.

use gusheh_rules::Bitboard;

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{frontier, safe_moves, wall},
    what_if::WhatIf,
};

const FEWEST_OPENED: u32 = 2;
const FEWEST_THROUGH_A_WALL: u32 = 3;
const FEWEST_EXTRA_FLIPS: u32 = 3;
const FEWEST_EXTRA_FRONTIER: u32 = 3;
const LARGEST_SIZE: u32 = 5;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    if duel.is_ending() {
        return Vec::new();
    }
    [opened(duel), quiet(duel), exposed(duel)].into_iter().flatten().collect()
}

/// The discs that a move flips beside empty squares.
fn loud(duel: &Duel, branch: &Branch) -> Bitboard {
    branch.flips() & frontier(&branch.after(1), duel.mover())
}

fn opened(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let new = |branch: &Branch| branch.replies() & !duel.threats();
    let useful = |branch: &Branch| (new(branch) & safe_moves(&branch.after(1), duel.opponent())).count();
    let extra = useful(worse).checked_sub(useful(better)).filter(|&extra| extra >= FEWEST_OPENED)?;
    let is_used = worse.placed(1).is_some_and(|reply| new(worse).contains(reply));
    if new(worse).count() < new(better).count() + FEWEST_OPENED || !(is_used || extra > FEWEST_THROUGH_A_WALL)
    {
        return None;
    }
    let broken = wall(position, duel.opponent(), worse.flips());
    let is_wall = broken.count() >= u32::from(position.size().width()) / 2
        && (broken & better.flips()).is_empty()
        && !duel.is_only_early()
        && new(worse).count() >= FEWEST_THROUGH_A_WALL;
    let finding = match is_wall {
        true => duel.finding(Kind::BreaksWall, Shown::Worse, 1).through(broken),
        false => duel.finding(Kind::OpensMoves, Shown::Worse, 1).through(loud(duel, worse)),
    };
    let finding = finding.comparing(new(better), new(worse)).sized(extra.min(LARGEST_SIZE));
    Some(finding.unless(WhatIf::Unflipped(loud(duel, worse))).unless(WhatIf::ReplyBarred(1, new(worse))))
}

fn quiet(duel: &Duel) -> Option<Finding> {
    let noise = loud(duel, duel.worse);
    if !loud(duel, duel.better).is_empty() || noise.is_empty() {
        return None;
    }
    let finding = duel.finding(Kind::MissesQuiet, Shown::Better, 1).merit(Kind::QuietMove);
    let finding = finding.marking(duel.better.flips()).through(noise).counting(0, noise.count());
    Some(finding.sized(noise.count().min(LARGEST_SIZE)).unless(WhatIf::Unflipped(noise)))
}

fn exposed(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let own = |branch: &Branch| frontier(&branch.after(1), duel.mover());
    let extra = own(worse)
        .count()
        .checked_sub(own(better).count())
        .filter(|&extra| extra >= FEWEST_EXTRA_FRONTIER)?;
    let noise = loud(duel, worse);
    if noise.count() < loud(duel, better).count() + FEWEST_EXTRA_FRONTIER - 1 {
        return None;
    }
    let finding = if worse.flips().count() >= better.flips().count() + FEWEST_EXTRA_FLIPS {
        let finding = duel.finding(Kind::FlipsTooMany, Shown::Played, 1).merit(Kind::FlipsFew);
        finding.comparing(loud(duel, better), noise)
    } else {
        let finding = duel.finding(Kind::Frontier, Shown::Played, 1).merit(Kind::SmallFrontier);
        finding.comparing(own(better), own(worse)).through(noise)
    };
    Some(finding.sized(extra.min(LARGEST_SIZE)).unless(WhatIf::Unflipped(noise & !better.flips())))
}
