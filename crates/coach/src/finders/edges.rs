//! Wedges and unbalanced edges.

use gusheh_rules::{Bitboard, Color};

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{edge_of, empty_corner_beside, empty_corners, unbalanced_edges, wedge},
    stake::Stake,
    what_if::WhatIf,
};

const FARTHEST_PLY: usize = 3;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    [wedge_allowed(duel), wedge_made(duel), unbalanced(duel)].into_iter().flatten().collect()
}

/// The first wedge by `color` in a line: its ply, and the discs on both sides of it.
fn first_wedge(branch: &Branch, color: Color) -> Option<(usize, Bitboard)> {
    branch.turns(color).find_map(|ply| Some((ply, wedge(&branch.after(ply + 1), branch.placed(ply)?)?)))
}

fn wedge_allowed(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let (ply, sides) = first_wedge(worse, duel.opponent()).filter(|&(ply, _)| ply <= FARTHEST_PLY)?;
    let square = worse.placed(ply)?;
    let anyway = first_wedge(better, duel.opponent())
        .is_some_and(|(other, _)| other <= ply + 2 || better.placed(other) == Some(square));
    let is_own_doing = sides.contains(worse.square) || square == better.square;
    if anyway || !duel.covers(ply + 1) || !(is_own_doing || ply == 1) {
        return None;
    }
    // A wedge matters for the corner that it leads to.
    let corners = (edge_of(position.size(), square)? & empty_corners(position)).count();
    let finding = duel.finding(Kind::AllowsWedge, Shown::Worse, ply + 1).at(square).marking(sides);
    Some(
        finding.sized(corners).staking(Stake::Square(square)).unless(WhatIf::ReplyBarred(ply, square.into())),
    )
}

fn wedge_made(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let sides = wedge(&better.after(1), better.square)?;
    if wedge(&worse.after(1), worse.square).is_some() || worse.takes(duel.mover(), better.square).is_some() {
        return None;
    }
    let corners = (edge_of(position.size(), better.square)? & empty_corners(position)).count();
    let finding = duel.finding(Kind::MissesWedge, Shown::Better, 1).merit(Kind::Wedge);
    Some(finding.at(better.square).marking(sides).sized(corners).staking(Stake::Square(better.square)))
}

/// Only an edge that the opponent goes on to attack.
fn unbalanced(duel: &Duel) -> Option<Finding> {
    let after = |branch: &Branch| unbalanced_edges(&branch.after(1), duel.mover());
    let (better, worse) = (after(duel.better), after(duel.worse));
    let &(discs, gap) = worse.iter().find(|(discs, _)| discs.contains(duel.worse.square))?;
    let corner = empty_corner_beside(&duel.position, gap)?;
    duel.worse.takes(duel.opponent(), gap).filter(|_| better.len() < worse.len())?;
    Some(
        duel.finding(Kind::UnbalancedEdge, Shown::Worse, 1)
            .at(gap)
            .marking(discs)
            .staking(Stake::Square(corner)),
    )
}
