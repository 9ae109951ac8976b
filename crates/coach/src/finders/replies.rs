//! The one reply that refutes a move, and what it achieves.

use gusheh_rules::Square;

use crate::{
    Kind,
    branch::Branch,
    duel::Duel,
    finding::{Finding, Shown},
    shapes::{edge_of, frontier, moves_of, safe_moves},
    stake::Stake,
    what_if::WhatIf,
};

pub(super) fn find(duel: &Duel) -> Vec<Finding> {
    let Some(reply) = duel.worse.placed(1).filter(|_| duel.lasts(2)) else { return Vec::new() };
    let refutations =
        [takes_edge, blocks, prepares, is_free].into_iter().filter_map(|finder| finder(duel, reply));
    // The rest say only that the reply is good, which tells the moves apart if it does not also answer the better one.
    let is_particular =
        duel.better.placed(1) != Some(reply) && !duel.is_corner(reply) && reply != duel.better.square;
    let other = [is_opened, is_spoilt, gains_tempo, cramps]
        .into_iter()
        .filter(|_| is_particular)
        .find_map(|finder| finder(duel, reply));
    refutations.chain(other).map(|finding| finding.unless(WhatIf::ReplyBarred(1, reply.into()))).collect()
}

/// The reply flips the mover's discs along an edge, as it could not after the better move.
fn takes_edge(duel: &Duel, reply: Square) -> Option<Finding> {
    let edge = edge_of(duel.position.size(), reply).filter(|_| !duel.is_corner(reply))?;
    let along = |branch: &Branch| branch.after(1).flips(reply) & edge;
    let taken = along(duel.worse);
    if taken.is_empty() || !along(duel.better).is_empty() {
        return None;
    }
    let finding = duel.finding(Kind::ReplyTakesEdge, Shown::Worse, 2).at(reply).through(taken);
    Some(finding.sized(taken.count().min(3)).staking(Stake::Square(reply)))
}

/// The reply shuts the mover out of the better move's square, or out of the one that follows it.
fn blocks(duel: &Duel, reply: Square) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let is_open = |plies, square| moves_of(&worse.after(plies), duel.mover()).contains(square);
    let is_shut = |&square: &Square| {
        square != reply
            && is_open(1, square)
            && !is_open(2, square)
            && worse.takes(duel.mover(), square).is_none_or(|ply| ply > 4)
    };
    let square = [Some(better.square), better.placed(2)].into_iter().flatten().find(is_shut)?;
    let mut finding = duel.finding(Kind::ReplyBlocks, Shown::Worse, 2).at(square);
    finding.better.line = better.prefix(if square == better.square { 1 } else { 3 });
    Some(finding.sized((square == better.square).into()).staking(Stake::Square(square)))
}

/// The reply opens a square to the opponent, who plays there next, and does not in the better line.
fn prepares(duel: &Duel, _: Square) -> Option<Finding> {
    let Duel { better, worse, .. } = duel;
    let square = worse.placed(3).filter(|_| duel.covers(4))?;
    let is_open = |branch: &Branch, plies| moves_of(&branch.after(plies), duel.opponent()).contains(square);
    if is_open(worse, 1) || !is_open(worse, 2) || is_open(better, 2) {
        return None;
    }
    let later = better.takes(duel.opponent(), square);
    let finding =
        duel.finding(Kind::ReplyPrepares, Shown::Worse, 2).at(square).staking(Stake::Square(square));
    later
        .is_none_or(|ply| ply > 5)
        .then(|| finding.sized(u32::from(later.is_none()) + u32::from(duel.is_corner(square))))
}

/// The reply flips only inside discs and opens nothing; after the better move it is not that quiet, or not legal.
fn is_free(duel: &Duel, reply: Square) -> Option<Finding> {
    let is_quiet = |branch: &Branch| {
        let before = branch.after(1);
        before
            .play(reply)
            .is_ok_and(|after| (before.flips(reply) & frontier(&after, duel.opponent())).is_empty())
    };
    let is_safe = safe_moves(&duel.worse.after(1), duel.opponent()).contains(reply) && !duel.is_corner(reply);
    if !is_safe || !is_quiet(duel.worse) || is_quiet(duel.better) || reply == duel.better.square {
        return None;
    }
    Some(
        duel.finding(Kind::ReplyIsQuiet, Shown::Worse, 2).at(reply).through(duel.worse.after(1).flips(reply)),
    )
}

/// The reply is not legal after the better move.
fn is_opened(duel: &Duel, reply: Square) -> Option<Finding> {
    let finding = duel.finding(Kind::OpensReply, Shown::Worse, 2).at(reply).staking(Stake::Square(reply));
    (!duel.better.replies().contains(reply)).then(|| finding.marking(duel.worse.after(1).flips(reply)))
}

/// After the better move the reply would flip more frontier discs, and so be poisoned.
fn is_spoilt(duel: &Duel, reply: Square) -> Option<Finding> {
    let flips = |branch: &Branch| branch.after(1).flips(reply);
    let outside = frontier(&duel.better.after(1).play(reply).ok()?, duel.opponent());
    let poison = flips(duel.better) & !flips(duel.worse) & outside;
    if poison.is_empty() || flips(duel.better).count() <= flips(duel.worse).count() {
        return None;
    }
    let finding = duel.finding(Kind::ReplyIsUnpoisoned, Shown::Worse, 2).at(reply).marking(poison);
    Some(finding.sized(poison.count().min(3)).staking(Stake::Square(reply)))
}

/// The reply is safe and opens no safe move, so the mover has to find another.
fn gains_tempo(duel: &Duel, reply: Square) -> Option<Finding> {
    let (before, after) = (duel.worse.after(1), duel.worse.after(2));
    let opened = safe_moves(&after, duel.mover()) & !moves_of(&before, duel.mover());
    if !opened.is_empty() || !safe_moves(&before, duel.opponent()).contains(reply) {
        return None;
    }
    let is_lost = duel.better.takes(duel.opponent(), reply).is_none();
    Some(
        duel.finding(Kind::ReplyGainsTempo, Shown::Worse, 2)
            .at(reply)
            .sized(is_lost.into())
            .staking(Stake::Square(reply)),
    )
}

/// The reply takes safe moves from the mover, and opens no more than it takes.
fn cramps(duel: &Duel, reply: Square) -> Option<Finding> {
    let (before, after) = (duel.worse.after(1), duel.worse.after(2));
    let had = safe_moves(&before, duel.mover());
    let lost = had & !moves_of(&after, duel.mover()) & after.empties();
    if lost.is_empty() || safe_moves(&after, duel.mover()).count() > had.count() {
        return None;
    }
    let finding = duel.finding(Kind::ReplyCramps, Shown::Worse, 2).at(reply).marking(lost);
    Some(finding.sized(lost.count().min(3)).staking(Stake::Square(reply)))
}
