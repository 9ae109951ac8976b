//! Wedges, unbalanced edges, and who owns an edge in the end.

use gusheh_rules::{Bitboard, Color};

use super::{Duel, Finding, Shown};
use crate::{
    Kind,
    branch::Branch,
    shapes::{edges, empty_corners, unbalanced_edges, wedge},
};

const FARTHEST_PLY: usize = 5;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [wedge_allowed(duel), wedge_made(duel), unbalanced(duel), owned(duel)].into_iter().flatten().collect()
}

/// The first wedge by `color` in a line: its ply, and the discs on both sides of it.
fn first_wedge(branch: &Branch, color: Color) -> Option<(usize, Bitboard)> {
    branch.turns(color).find_map(|ply| Some((ply, wedge(&branch.after(ply + 1), branch.placed(ply)?)?)))
}

/// A wedge matters for the corner that it leads to.
fn reaches_corner(branch: &Branch, ply: usize, sides: Bitboard) -> bool {
    let then = branch.after(ply);
    edges(then.size())
        .into_iter()
        .any(|edge| edge & sides == sides && !(edge & empty_corners(&then)).is_empty())
}

fn wedge_allowed(duel: &Duel) -> Option<Finding> {
    let (ply, sides) = first_wedge(duel.worse, duel.opponent()).filter(|&(ply, _)| ply <= FARTHEST_PLY)?;
    let square = duel.worse.placed(ply)?;
    let anyway = first_wedge(duel.better, duel.opponent())
        .is_some_and(|(other, _)| other <= ply + 2 || duel.better.placed(other) == Some(square));
    if anyway || !duel.covers(ply + 1) {
        return None;
    }
    let is_own_doing = sides.contains(duel.worse.square) || square == duel.better.square;
    let weight = 50 + 20 * i32::from(is_own_doing) + 14 * i32::from(reaches_corner(duel.worse, ply, sides));
    let finding = duel.finding(Shown::Worse, ply + 1).at(square).marking(sides);
    Some(finding.fault(Kind::AllowsWedge, weight - 3 * ply as i32 - duel.lateness() / 2))
}

fn wedge_made(duel: &Duel) -> Option<Finding> {
    let sides = wedge(&duel.better.after(1), duel.better.square)?;
    if wedge(&duel.worse.after(1), duel.worse.square).is_some() {
        return None;
    }
    let weight = 60 + 20 * i32::from(reaches_corner(duel.better, 0, sides)) - duel.lateness() / 2;
    let only_delayed = duel.worse.takes(duel.mover(), duel.better.square).is_some();
    let finding = duel.finding(Shown::Better, 1).at(duel.better.square).marking(sides);
    Some(
        finding
            .fault(Kind::MissesWedge, weight - 20 * i32::from(only_delayed))
            .merit(Kind::Wedge, weight + 8),
    )
}

fn unbalanced(duel: &Duel) -> Option<Finding> {
    let after = |branch: &Branch| unbalanced_edges(&branch.after(1), duel.mover());
    let (better, worse) = (after(duel.better), after(duel.worse));
    let &(discs, gap) = worse.iter().find(|(discs, _)| discs.contains(duel.worse.square))?;
    let finding = duel.finding(Shown::Worse, 1).at(gap).marking(discs);
    (better.len() < worse.len()).then(|| finding.fault(Kind::UnbalancedEdge, 67 - duel.lateness()))
}

fn owned(duel: &Duel) -> Option<Finding> {
    let size = duel.position.size();
    let held = |branch: &Branch, edge: Bitboard| (branch.end().discs(duel.mover()) & edge).count();
    let lead = |edge| held(duel.better, edge) as i32 - held(duel.worse, edge) as i32;
    let edge = edges(size).into_iter().max_by_key(|&edge| lead(edge))?;
    if !duel.exact() || lead(edge) < i32::from(size.width() / 2) {
        return None;
    }
    // The longer the way to the end, the less a learner can see it coming.
    let weight = 46 + 3 * lead(edge) - duel.empties() as i32;
    let finding = duel.finding(Shown::Played, usize::MAX).marking(edge);
    let finding = finding.counting(held(duel.better, edge), held(duel.worse, edge));
    Some(finding.fault(Kind::LosesEdge, weight).merit(Kind::WinsEdge, weight))
}
