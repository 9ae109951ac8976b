//! Corners that change hands: now, by force, or further down the engine's line.

use gusheh_rules::{Color, Square};

use super::{Duel, Finding, Shown};
use crate::{
    Kind,
    branch::Branch,
    forcing::Attack,
    shapes::{empty_corners, moves_of},
};

/// A corner that falls later than this is too far away to explain a move.
const FARTHEST_PLY: usize = 13;
/// With so few squares left a corner is one more square to count.
const LAST_MOVES: u32 = 6;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let about = |corner| {
        let for_mover = taken(duel, corner).or_else(|| won(duel, corner, duel.mover()));
        let for_opponent = given(duel, corner).or_else(|| won(duel, corner, duel.opponent()));
        [for_mover, for_opponent, taken_early(duel, corner), offered(duel, corner)]
    };
    empty_corners(&duel.position).into_iter().flat_map(about).flatten().collect()
}

fn is_corner(duel: &Duel, branch: &Branch) -> bool {
    duel.position.size().corners().contains(branch.square)
}

fn taken(duel: &Duel, corner: Square) -> Option<Finding> {
    if duel.better.square != corner || is_corner(duel, duel.worse) {
        return None;
    }
    let weight = match (duel.worse.takes(duel.mover(), corner), duel.worse.takes(duel.opponent(), corner)) {
        // The corner is not lost, so the fault is in the order of moves.
        (Some(_), _) if duel.exact() => 52,
        (Some(_), _) => 76,
        (_, Some(_)) => 112,
        _ => 104,
    };
    let finding = duel.finding(Shown::Better, 1).at(corner);
    Some(finding.fault(Kind::MissesCorner, weight).merit(Kind::TakesCorner, 110))
}

fn taken_early(duel: &Duel, corner: Square) -> Option<Finding> {
    if duel.worse.square != corner || is_corner(duel, duel.better) {
        return None;
    }
    let ply = duel.better.takes(duel.mover(), corner)?;
    Some(duel.finding(Shown::Better, ply + 1).at(corner).fault(Kind::CornerCanWait, 78 - ply as i32))
}

fn given(duel: &Duel, corner: Square) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    if !worse.replies().contains(corner) || better.replies().contains(corner) || better.square == corner {
        return None;
    }
    let opens_another = !(better.replies() & !worse.replies() & empty_corners(&duel.position)).is_empty();
    let weight = match (worse.takes(duel.opponent(), corner), better.takes(duel.opponent(), corner)) {
        // Perfect play turns the corner down, so it is not what the move loses.
        (None, _) if worse.exact => return None,
        _ if worse.takes(duel.mover(), corner).is_some() => return None,
        (Some(_), Some(_)) if duel.exact() && duel.empties() <= 2 * LAST_MOVES => 40,
        (Some(soon), Some(late)) if late >= soon + 4 => 82,
        (_, Some(_)) => 50,
        _ if opens_another => 60,
        (Some(_), None) => 108,
        (None, None) => 94,
    };
    let finding = duel.finding(Shown::Worse, 1).at(corner).then([corner.into()]);
    Some(if moves_of(&duel.position, duel.opponent()).contains(corner) {
        finding.fault(Kind::IgnoresThreat, weight).merit(Kind::GuardsCorner, weight - 10)
    } else {
        finding.fault(Kind::GivesCorner, weight).merit(Kind::KeepsCornerShut, weight / 2)
    })
}

fn offered(duel: &Duel, corner: Square) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let open_anyway = moves_of(&duel.position, duel.opponent()) | worse.replies() | worse.square;
    if !better.replies().contains(corner) || open_anyway.contains(corner) || duel.empties() <= LAST_MOVES {
        return None;
    }
    let finding = duel.finding(Shown::Better, 1).at(corner).then([corner.into()]);
    Some(finding.fault(Kind::MissesSacrifice, 54).merit(Kind::Sacrifice, 96))
}

/// A corner that `taker` gets later in the line that suits it, and not in the other.
fn won(duel: &Duel, corner: Square, taker: Color) -> Option<Finding> {
    let for_mover = taker == duel.mover();
    let (shown, gains, other) = if for_mover {
        (Shown::Better, duel.better, duel.worse)
    } else {
        (Shown::Worse, duel.worse, duel.better)
    };
    let in_line = gains.takes(taker, corner);
    if gains.square == corner || other.takes(taker, corner).is_some() || (gains.exact && in_line.is_none()) {
        return None;
    }
    let attack = Attack { attacker: taker, corner };
    if attack.moves_needed(&other.after(1)).is_some() {
        return None;
    }
    let traded = corner_balance(duel, duel.better) <= corner_balance(duel, duel.worse);

    if let Some(moves) = attack.moves_needed(&gains.after(1)).filter(|&moves| for_mover || moves > 1) {
        let line = attack.line(&gains.after(1), &gains.prefix(FARTHEST_PLY)[1..]);
        let mut finding = duel.finding(shown, 1).at(corner).then(line);
        finding.subject().count = Some(moves);
        let doubt = match in_line {
            None => 16,
            Some(_) if traded => 30,
            Some(_) => 0,
        };
        // Near the end every corner falls within a few moves, so a long way to one says little.
        let distance = 7 * moves as i32 + if moves > 2 { duel.lateness() } else { 0 };
        let weight = 106 - distance - doubt;
        return Some(if for_mover {
            finding.fault(Kind::MissesForcedCorner, weight - 8).merit(Kind::WinsCorner, weight)
        } else {
            finding.fault(Kind::LosesCorner, weight)
        });
    }

    let ply = in_line.filter(|&ply| (2..=FARTHEST_PLY).contains(&ply) && other.covers(ply + 1) && !traded)?;
    let (kind, weight) = if for_mover { (Kind::MissesCornerLater, 66) } else { (Kind::CornerLater, 74) };
    Some(duel.finding(shown, ply + 1).at(corner).fault(kind, weight - 2 * ply as i32))
}

/// The mover's corners less the opponent's, at the end of a line.
fn corner_balance(duel: &Duel, branch: &Branch) -> i32 {
    let held = |color| (branch.end().discs(color) & duel.position.size().corners()).count() as i32;
    held(duel.mover()) - held(duel.opponent())
}
