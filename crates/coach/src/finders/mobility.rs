//! The moves left to each side, and the one reply that matters.

use super::{Duel, Finding, Shown};
use crate::{
    Kind,
    branch::Branch,
    shapes::{frontier, moves_of, rim},
};

const FEWEST_MOVES: i32 = 2;
const FEWEST_EXTRA_FLIPS: u32 = 2;

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let mut findings: Vec<Finding> = (1..=6).flat_map(|plies| moves_after(duel, plies)).collect();
    findings.extend(key_reply(duel));
    findings
}

/// Compares the moves of the side whose turn it is after `plies` moves.
fn moves_after(duel: &Duel, plies: usize) -> Vec<Finding> {
    let Duel { better, worse, .. } = duel;
    let (good, bad) = (better.after(plies).legal_moves(), worse.after(plies).legal_moves());
    // Having no move at all is told as a pass.
    if better.len().min(worse.len()) < plies || good.is_empty() || bad.is_empty() {
        return Vec::new();
    }
    let own_turn = plies.is_multiple_of(2);
    let lead = (good.count() as i32 - bad.count() as i32) * if own_turn { 1 } else { -1 };
    let net = balance(duel, better, plies) - balance(duel, worse, plies);
    // The further down the lines, the larger a difference must be to mean anything.
    if lead < FEWEST_MOVES + plies as i32 / 4 || net < 1 {
        return Vec::new();
    }
    // Two moves fewer matter more to a side with four than to one with fourteen.
    let share = (60 * lead / good.count().max(bad.count()) as i32).min(30);
    let weight = 32 + 3 * lead.min(6) + share - 4 * (plies as i32 - 1) - duel.lateness();
    let finding = duel.finding(Shown::Played, plies).comparing(good, bad);
    if !own_turn {
        return vec![finding.fault(Kind::GivesMoves, weight).merit(Kind::LimitsMoves, weight)];
    }
    let mut findings =
        vec![finding.clone().fault(Kind::LosesMoves, weight).merit(Kind::KeepsMoves, weight - 4)];
    let extra_flips = worse.flips().count().saturating_sub(better.flips().count());
    if extra_flips >= FEWEST_EXTRA_FLIPS {
        let weight = weight + 6 + 2 * extra_flips.min(6) as i32;
        findings.push(finding.fault(Kind::Greedy, weight).merit(Kind::TakesFew, weight - 8));
    }
    findings
}

fn balance(duel: &Duel, branch: &Branch, plies: usize) -> i32 {
    let count = |color| moves_of(&branch.after(plies), color).count() as i32;
    count(duel.mover()) - count(duel.opponent())
}

/// The opponent's best reply, when the better move takes it away.
fn key_reply(duel: &Duel) -> Option<Finding> {
    let Duel { better, worse, position } = duel;
    let reply = worse.placed(1)?;
    if better.replies().contains(reply) || position.size().corners().contains(reply) {
        return None;
    }
    let mut finding = duel.finding(Shown::Worse, 1).at(reply).then([reply.into()]);
    if reply == better.square {
        return Some(finding.fault(Kind::LosesSquare, 56));
    }
    // A reply that only comes a move later was not taken away.
    if better.takes(duel.opponent(), reply).is_some_and(|ply| ply <= 3) {
        return None;
    }
    let flips = worse.after(1).flips(reply);
    let quiet = (flips & frontier(&worse.after(2), duel.opponent())).is_empty();
    let opened = !moves_of(position, duel.opponent()).contains(reply);
    let on_edge = rim(position.size()).contains(reply);
    finding = finding.marking(flips);
    Some(
        finding.fault(
            Kind::OpensReply,
            40 + 8 * i32::from(quiet) + 6 * i32::from(opened) + 2 * i32::from(on_edge),
        ),
    )
}
