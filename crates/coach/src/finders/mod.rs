//! Each finder looks for one respect in which a move differs from another, on the present board or a
//! few moves on. None reads a score: whether a finding is a cause is for `cause` to test.

mod access;
mod corners;
mod danger;
mod diagonals;
mod edges;
mod frontier;
mod mobility;
mod outcome;
mod regions;
mod replies;
mod stability;
mod tempo;

pub(crate) use outcome::result;

use crate::{Kind, duel::Duel, finding::Finding};

pub(crate) fn find(duel: &Duel) -> Vec<Finding> {
    let finders = [
        outcome::find,
        corners::find,
        danger::find,
        stability::find,
        regions::find,
        access::find,
        diagonals::find,
        tempo::find,
        edges::find,
        frontier::find,
        mobility::find,
        replies::find,
    ];
    finders.into_iter().flat_map(|find| find(duel)).collect()
}

/// What is worth pointing out in a good move, even if another move is as good.
pub(crate) fn feats(duel: &Duel) -> Vec<Finding> {
    let is_feat = |finding: &Finding| match finding.merit {
        Some(Kind::Wipeout | Kind::TakesCorner | Kind::Sacrifice) => true,
        Some(Kind::ForcesPass) => finding.better.line.len() == 2,
        _ => false,
    };
    [outcome::find, corners::find, mobility::find]
        .into_iter()
        .flat_map(|find| find(duel))
        .filter(is_feat)
        .collect()
}

/// A rule of thumb that the best move breaks.
pub(crate) fn exception(duel: &Duel) -> Option<Finding> {
    corners::sacrifice(duel).or_else(|| danger::safe_x_square(duel)).filter(|_| duel.loss() >= 0.0)
}
