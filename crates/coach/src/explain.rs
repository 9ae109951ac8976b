//! Chooses, from the causes, what a teacher would say and in which order.

use gusheh_rules::Position;

use crate::{
    Candidate, Kind, Reason,
    branch::Branch,
    cause::causes,
    duel::Duel,
    finders,
    finding::{Finding, Shown},
    grade::INACCURACY,
    what_if::Ask,
};

const MOST_IDEAS: usize = 2;
/// Not every cause can be told as a merit, so more are looked for.
const MOST_PRAISED: usize = 4;
const UNCLEAR_PLIES: usize = 6;
/// An estimated lead below this may be noise, and teaches nothing.
const CLEAR_LEAD: f32 = 4.0;
/// With fewer discs on the board, a good move is routine.
const FEWEST_DISCS: u32 = 10;

/// Why `played` is worse than `other`, if it loses two discs or more; otherwise what is good about it.
///
/// The most telling reason comes first, and a proven change of the result second. A worse move
/// always gets a reason, if only [`Kind::Unclear`]. Nothing is said of a move that is not legal,
/// or of one compared with itself. [`judge`](crate::judge) also tests each reason with the engine.
pub fn explain(position: &Position, played: &Candidate, other: &Candidate) -> Vec<Reason> {
    explain_with(position, played, other, None)
}

/// The same, with the tests that need the engine if it can be asked.
pub(crate) fn explain_with(
    position: &Position,
    played: &Candidate,
    other: &Candidate,
    ask: Option<Ask>,
) -> Vec<Reason> {
    let (Some(played), Some(other)) = (Branch::new(position, played), Branch::new(position, other)) else {
        return Vec::new();
    };
    if played.square == other.square {
        return Vec::new();
    }
    let at_fault = played.score - other.score <= -INACCURACY;
    let duel = if at_fault { Duel::new(&other, &played) } else { Duel::new(&played, &other) };
    let mut ideas = if at_fault { faults(&duel, ask) } else { merits(&duel, ask) };
    let second = ideas.len().min(1);
    ideas.splice(second..second, finders::result(&duel).and_then(|result| word(&duel, result, at_fault)));
    ideas
}

fn faults(duel: &Duel, ask: Option<Ask>) -> Vec<Reason> {
    let unclear = duel.finding(Kind::Unclear, Shown::Better, UNCLEAR_PLIES);
    let mut causes = causes(duel, MOST_IDEAS, ask);
    causes.extend(causes.is_empty().then_some(unclear));
    distinct(causes.into_iter().filter_map(|cause| word(duel, cause, true)))
}

/// Praise is for a feat that is worth seeing in itself, or for what makes the move clearly the better.
fn merits(duel: &Duel, ask: Option<Ask>) -> Vec<Reason> {
    let is_clear = duel.loss() >= if duel.exact() { INACCURACY } else { CLEAR_LEAD };
    let discs = duel.position.counts();
    let is_routine = discs.black + discs.white < FEWEST_DISCS;
    let causes = (is_clear && !is_routine).then(|| causes(duel, MOST_PRAISED, ask)).into_iter().flatten();
    let findings = finders::feats(duel).into_iter().chain(causes).chain(finders::exception(duel));
    distinct(findings.filter_map(|found| word(duel, found, false)))
}

/// The first reason of each theme. Only one may count something, so that no two counts can disagree.
fn distinct(strongest_first: impl Iterator<Item = Reason>) -> Vec<Reason> {
    let mut chosen: Vec<Reason> = Vec::new();
    for reason in strongest_first {
        let repeats = |earlier: &Reason| {
            earlier.theme == reason.theme
                || (earlier.count.is_some() && reason.count.is_some())
                || (earlier.square.is_some() && earlier.square == reason.square)
        };
        if !chosen.iter().any(repeats) {
            chosen.push(reason);
        }
    }
    chosen.truncate(MOST_IDEAS);
    chosen
}

/// Tells a finding as a fault of the worse move or as a merit of the better one.
fn word(duel: &Duel, finding: Finding, as_fault: bool) -> Option<Reason> {
    let kind = if as_fault { finding.fault } else { finding.merit? };
    let (played, other) = if as_fault { (duel.worse, duel.better) } else { (duel.better, duel.worse) };
    let shows_worse = finding.shown == Shown::Worse || (finding.shown == Shown::Played && as_fault);
    let (shown, contrast) =
        if shows_worse { (finding.worse, finding.better) } else { (finding.better, finding.worse) };
    Some(Reason {
        square: shown.square,
        squares: shown.squares,
        discs: shown.discs,
        line: shown.line,
        contrast: contrast.line,
        count: shown.count,
        contrast_count: contrast.count,
        ..Reason::bare(kind, &duel.position, played.square, other.square, duel.exact())
    })
}
