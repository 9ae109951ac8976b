//! Chooses, from all that the finders see, what a teacher would say and in which order.

use std::cmp::Reverse;

use gusheh_rules::Position;

use crate::{
    Candidate, Kind, Reason,
    branch::Branch,
    finders::{Duel, Finding, Shown},
    grade::INACCURACY,
};

const LEAST_WEIGHT: i32 = 30;
/// A further reason must weigh this much, or it only distracts from the first.
const LEAST_FURTHER_WEIGHT: i32 = 50;
const MOST_IDEAS: usize = 3;
const UNCLEAR_PLIES: usize = 6;
/// Below this lead a move is praised only for what it does, not for being better than the other.
const CLEAR_LEAD: f32 = 1.0;

/// Why `played` is worse than `other`, if it loses two discs or more; otherwise what is good about it.
///
/// The most telling reason comes first, and a proven change of the result second. A worse move
/// always gets a reason, if only [`Kind::Unclear`]. Nothing is said of a move that is not legal,
/// or of one compared with itself.
pub fn explain(position: &Position, played: &Candidate, other: &Candidate) -> Vec<Reason> {
    weighed(position, played, other).into_iter().map(|(reason, _)| reason).collect()
}

pub(crate) fn weighed(position: &Position, played: &Candidate, other: &Candidate) -> Vec<(Reason, i32)> {
    let (Some(played), Some(other)) = (Branch::new(position, played), Branch::new(position, other)) else {
        return Vec::new();
    };
    if played.square == other.square {
        return Vec::new();
    }
    let lead = played.score - other.score;
    let at_fault = lead <= -INACCURACY;
    let (better, worse) = if at_fault { (&other, &played) } else { (&played, &other) };
    let duel = Duel { position: *position, better, worse };

    let mut reasons: Vec<_> =
        duel.findings().into_iter().filter_map(|found| word(&duel, found, at_fault)).collect();
    reasons.retain(|(reason, weight)| {
        *weight >= LEAST_WEIGHT && (at_fault || lead >= CLEAR_LEAD || stands_alone(reason))
    });
    reasons.sort_by_key(|&(_, weight)| Reverse(weight));
    let (results, ideas): (Vec<_>, Vec<_>) =
        reasons.into_iter().partition(|(reason, _)| reason.kind.is_result());

    let mut chosen = distinct(ideas);
    if at_fault && chosen.is_empty() {
        chosen.extend(word(&duel, duel.finding(Shown::Better, UNCLEAR_PLIES).fault(Kind::Unclear, 0), true));
    }
    let second = chosen.len().min(1);
    chosen.splice(second..second, results);
    chosen
}

/// Whether praise makes sense even if the other move is just as good.
fn stands_alone(reason: &Reason) -> bool {
    use Kind::*;
    match reason.kind {
        TakesCorner | GuardsCorner | Sacrifice | SafeXSquare | Wedge | QuietMove | WinsCorner | Wipeout => {
            true
        }
        ForcesPass => reason.line.len() == 2,
        _ => false,
    }
}

/// The heaviest reason of each theme.
fn distinct(heaviest_first: Vec<(Reason, i32)>) -> Vec<(Reason, i32)> {
    let mut chosen: Vec<(Reason, i32)> = Vec::new();
    for (reason, weight) in heaviest_first {
        let repeats = |(earlier, _): &(Reason, i32)| {
            earlier.theme == reason.theme
                || (reason.count.is_some()
                    && earlier.line == reason.line
                    && earlier.squares == reason.squares)
        };
        if chosen.is_empty() || (weight >= LEAST_FURTHER_WEIGHT && !chosen.iter().any(repeats)) {
            chosen.push((reason, weight));
        }
    }
    chosen.truncate(MOST_IDEAS);
    chosen
}

/// Tells a finding as a fault of the worse move or as a merit of the better one.
fn word(duel: &Duel, finding: Finding, as_fault: bool) -> Option<(Reason, i32)> {
    let (kind, weight) = if as_fault { finding.fault } else { finding.merit }?;
    let (played, other) = if as_fault { (duel.worse, duel.better) } else { (duel.better, duel.worse) };
    let shows_worse = finding.shown == Shown::Worse || (finding.shown == Shown::Played && as_fault);
    let (shown, contrast) =
        if shows_worse { (finding.worse, finding.better) } else { (finding.better, finding.worse) };
    let reason = Reason {
        square: shown.square,
        squares: shown.squares,
        line: shown.line,
        contrast: contrast.line,
        count: shown.count,
        contrast_count: contrast.count,
        ..Reason::bare(kind, &duel.position, played.square, other.square, duel.exact())
    };
    Some((reason, weight))
}
