//! The tests that make a finding a cause.
//!
//! 1. It separates: good moves are free of it.
//! 2. It matters: without it, most of the loss goes.
//! 3. It is large enough for the loss.
//! 4. It can be seen from here. The finders see to that: they look only a few moves on.

use gusheh_rules::{Bitboard, Square};

use crate::{
    Kind, Theme,
    branch::Branch,
    drift::drift,
    duel::Duel,
    finders,
    finding::Finding,
    stake::Stake,
    strength::{self, Signs},
    what_if::{Ask, WhatIf},
};

/// A finding that is weaker than this clearly blames the better move more often than the worse, so only
/// an experiment can make it a cause.
const LEAST_STRENGTH: f32 = -1.0;
/// The least log-odds of a real mistake, by the finding and the drift together, where lines are all there is.
const BY_LINES: f32 = 0.1;
/// The same where experiments follow.
const BY_EXPERIMENT: f32 = -0.6;
/// The finding and the drift see partly the same things, so the finding counts for less than its strength.
const OWN_PART: f32 = 0.3;
/// The share of the loss that counted discs must come to.
const LEAST_COUNTED: f32 = 0.33;
/// The share of the loss that a what-if must recover, less the noise of an estimate.
const LEAST_RECOVERED: f32 = 0.5;
const NOISE: f32 = 2.0;
/// A reply stands out if every other is this many discs worse.
const CLEAR_REPLY: f32 = 4.0;
/// A fault this strong by its size alone is told before any one reply.
const GROSS: f32 = 2.7;
/// No share need be more discs than this: an estimate of a rout is too rough to divide up.
const AMPLE_DISCS: f32 = 8.0;
/// A move this near to the better one's score is as good.
const NEARLY_BEST: f32 = 1.0;
const MOST_RIVALS: usize = 2;
/// Bounds the searches for one move.
const MOST_TRIALS: usize = 8;

pub(crate) struct Suspect {
    pub finding: Finding,
    pub signs: Signs,
    pub strength: f32,
    /// The discs at stake that do change hands.
    discs: f32,
}

/// All that the finders see, the strongest first.
pub(crate) fn suspects(duel: &Duel) -> Vec<Suspect> {
    let weigh = |finding: Finding| {
        let discs = finding.stake.discs(duel);
        let signs = strength::signs(finding.size, discs);
        // A wipe-out is too rare to fit, and leaves no doubt.
        let is_final = matches!(finding.stake, Stake::Game);
        let strength = if is_final { f32::MAX } else { strength::of_finding(finding.fault, signs) };
        Suspect { finding, signs, strength, discs }
    };
    let mut suspects: Vec<Suspect> = finders::find(duel).into_iter().map(weigh).collect();
    suspects.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    suspects
}

/// Up to `wanted` causes, in the order in which to tell them. Without `ask`, only the lines test them.
pub(crate) fn causes(duel: &Duel, wanted: usize, ask: Option<Ask>) -> Vec<Finding> {
    let Some(ask) = ask else {
        return borne_out(duel, false, None).into_iter().take(wanted).collect();
    };
    let enough = match duel.exact() {
        true => share(duel, LEAST_RECOVERED),
        false => (share(duel, LEAST_RECOVERED) - NOISE).max(NOISE),
    };
    let refutes = |&reply: &Square| {
        WhatIf::ReplyBarred(1, reply.into()).recovered(duel, ask) >= enough.max(CLEAR_REPLY)
    };
    let likely = borne_out(duel, true, duel.worse.placed(1).filter(refutes));
    if likely.is_empty() {
        return likely;
    }

    let shared: Vec<Finding> =
        rivals(duel, ask).iter().flat_map(|rival| finders::find(&Duel::new(duel.better, rival))).collect();
    let separates = |finding: &Finding| !shared.iter().any(|other| finding.is_no_worse_than(other));
    let matters = |finding: &Finding| {
        let mut recovered = finding.what_ifs.iter().map(|what_if| what_if.recovered(duel, ask));
        finding.what_ifs.is_empty() || recovered.any(|discs| discs >= enough)
    };
    likely.into_iter().filter(separates).take(MOST_TRIALS).filter(matters).take(wanted).collect()
}

/// The findings that are strong and large enough, and that the lines bear out. Those about a lost corner
/// come first, then those about the one reply that refutes the move, each strongest first.
fn borne_out(duel: &Duel, experiments_follow: bool, refutation: Option<Square>) -> Vec<Finding> {
    let drift = strength::of_drift(duel.exact(), drift(duel));
    let is_large = |suspect: &Suspect| suspect.discs >= share(duel, LEAST_COUNTED);
    // A corner that changes hands explains whatever else is found, and anyone can see it.
    let is_corner_lost = |suspect: &Suspect| match suspect.finding.fault {
        Kind::CornerCanWait => false,
        Kind::XSquare | Kind::GivesCorner if !duel.exact() => true,
        kind => {
            matches!(kind.theme(), Theme::Corner | Theme::XSquare) && is_large(suspect)
                || kind.theme() == Theme::Wipeout
        }
    };
    let is_refutation = |suspect: &Suspect| {
        suspect.strength >= GROSS && suspect.discs == 0.0
            || refutation.is_some_and(|reply| suspect.finding.turns_on(reply))
    };
    let least_odds = if experiments_follow { BY_EXPERIMENT } else { BY_LINES };
    let is_likely = |suspect: &Suspect| {
        let will_be_tried = experiments_follow && !suspect.finding.what_ifs.is_empty();
        let is_counted = matches!(suspect.finding.stake, Stake::Discs(_));
        // Lines of a move or two cannot bear anything out, or deny it.
        !duel.covers(3)
            || (is_large(suspect) || !is_counted)
                && (suspect.strength >= LEAST_STRENGTH || will_be_tried)
                && OWN_PART * suspect.strength + drift >= least_odds
    };
    let mut likely: Vec<Suspect> = suspects(duel).into_iter().filter(is_likely).collect();
    likely.sort_by_key(|suspect| (!is_corner_lost(suspect), !is_refutation(suspect)));
    most_exact_first(likely.into_iter().map(|suspect| suspect.finding).collect())
}

/// Moves each finding ahead of the first one that says the same thing less exactly.
fn most_exact_first(findings: Vec<Finding>) -> Vec<Finding> {
    let mut ordered: Vec<Finding> = Vec::new();
    for finding in findings {
        let vaguer = ordered.iter().position(|earlier| finding.refines(earlier));
        ordered.insert(vaguer.unwrap_or(ordered.len()), finding);
    }
    ordered
}

/// The other moves that are about as good as the better one. Every legal move is searched to find them.
fn rivals(duel: &Duel, ask: Ask) -> Vec<Branch> {
    let mut left: Bitboard = duel.position.legal_moves() ^ duel.better.square ^ duel.worse.square;
    let next = || {
        let line = ask(&duel.position, left).filter(|line| line.score >= duel.better.score - NEARLY_BEST)?;
        let rival = Branch::new(&duel.position, &line)?;
        left ^= rival.square;
        Some(rival)
    };
    std::iter::from_fn(next).take(MOST_RIVALS).collect()
}

fn share(duel: &Duel, part: f32) -> f32 {
    (part * duel.loss().abs()).min(AMPLE_DISCS)
}
