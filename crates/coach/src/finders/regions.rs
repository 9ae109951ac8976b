//! The order of moves in a region, and who gets its last one.

use gusheh_rules::{Bitboard, Color};

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{around, moves_of, regions},
    stake::Stake,
};

const LARGEST_REGION: u32 = 6;
/// With so few squares left, every region can be counted out.
const COUNTABLE_EMPTIES: u32 = 10;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let small = || regions(&duel.position).into_iter().filter(|region| region.count() <= LARGEST_REGION);
    let order = order(duel, small().find(|region| region.contains(duel.worse.square)));
    let told = order.as_ref().map(|finding| finding.worse.squares);
    small()
        .filter(|&region| Some(region) != told)
        .filter_map(|region| parity(duel, region))
        .chain(order)
        .collect()
}

/// The better line gets both of two nearby squares; the other order gets only one.
fn order(duel: &Duel, region: Option<Bitboard>) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let is_near = region.unwrap_or_else(|| around(worse.square)).contains(better.square);
    let is_shut = !moves_of(&worse.after(2), duel.mover()).contains(better.square);
    if !is_near || better.placed(2) != Some(worse.square) || worse.placed(1).is_none() || !is_shut {
        return None;
    }
    let pair = Bitboard::from(better.square) | worse.square;
    let mut finding = duel.finding(Kind::WrongOrder, Shown::Played, 2).merit(Kind::RightOrder);
    finding.better.line = better.prefix(3);
    finding.worse.square = worse.placed(1).filter(|&reply| reply == better.square);
    let finding = finding
        .marking(region.unwrap_or(pair))
        .sized(worse.takes(duel.mover(), better.square).is_none().into());
    Some(finding.staking(Stake::Square(worse.square)))
}

/// The ply at which `color` fills the last square of a region, if it is `color` that does.
fn last_move(branch: &Branch, region: Bitboard, color: Color) -> Option<usize> {
    let ply = (0..branch.len()).find(|&ply| (branch.after(ply + 1).empties() & region).is_empty())?;
    (branch.after(ply).turn() == color).then_some(ply)
}

/// Until the very end, only a region that one of the moves plays in: who gets the last move of another cannot be seen from here.
fn parity(duel: &Duel, region: Bitboard) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    if !duel.exact() || region.count() < 2 {
        return None;
    }
    let (won, lost) = (last_move(better, region, duel.mover())?, last_move(worse, region, duel.opponent())?);
    let odd = region.count() % 2 == 1;
    let kind = match (region.contains(better.square), region.contains(worse.square)) {
        (false, false) if duel.empties() > COUNTABLE_EMPTIES => return None,
        (true, false) if odd => Kind::MissesOddRegion,
        (false, true) if !odd => Kind::OpensEvenRegion,
        _ => Kind::LosesParity,
    };
    let mut finding = duel.finding(kind, Shown::Played, 0).merit(Kind::Parity).marking(region);
    (finding.better.line, finding.better.square) = (better.prefix(won + 1), better.placed(won));
    (finding.worse.line, finding.worse.square) = (worse.prefix(lost + 1), worse.placed(lost));
    Some(finding.sized(LARGEST_REGION - region.count()).staking(Stake::Square(region.first()?)))
}
