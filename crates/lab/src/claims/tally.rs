//! Counts the claims, the false ones, and which kinds explain the serious mistakes.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use gusheh_coach::{Judgement, Kind};
use gusheh_rules::Position;

use super::check::check;

const SERIOUS_LOSS: f32 = 6.0;

#[derive(Default)]
pub struct Tally {
    moves: usize,
    pub claims: BTreeMap<Kind, usize>,
    pub false_claims: Vec<String>,
    /// For each set of games, how often each kind is the first reason for a serious loss.
    firsts: BTreeMap<&'static str, BTreeMap<Kind, usize>>,
}

impl Tally {
    pub fn add(&mut self, set: &'static str, position: &Position, judgement: &Judgement) {
        self.moves += 1;
        let board = position.to_string();
        for reason in &judgement.reasons {
            *self.claims.entry(reason.kind).or_default() += 1;
            let written = serde_json::json!(reason);
            if let Err(cause) = check(&board, written.clone()) {
                self.false_claims.push(format!("{cause:#}\n  {board}\n  {written}"));
            }
        }
        if judgement.loss >= SERIOUS_LOSS {
            // A result is never the first reason, so a lost win alone counts as unclear.
            let first = judgement.reasons.first().map_or(Kind::Unclear, |reason| reason.kind);
            for set in [set, "all"] {
                *self.firsts.entry(set).or_default().entry(first).or_default() += 1;
            }
        }
    }

    fn serious(&self, set: &str) -> usize {
        self.firsts.get(set).map_or(0, |kinds| kinds.values().sum())
    }

    /// The percentage of a set's serious losses whose first reason is of this kind.
    pub fn share(&self, set: &str, kind: Kind) -> f64 {
        let count = self.firsts.get(set).and_then(|kinds| kinds.get(&kind)).copied().unwrap_or(0);
        100.0 * count as f64 / self.serious(set).max(1) as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for claim in &self.false_claims {
            writeln!(f, "FALSE: {claim}")?;
        }
        let claims: usize = self.claims.values().sum();
        writeln!(f, "{} moves, {claims} claims, {} false\n", self.moves, self.false_claims.len())?;

        let mut row = |name: &str, claims: &str, cell: &dyn Fn(&'static str) -> String| {
            let cells: String = self.firsts.keys().map(|set| format!("{:>17}", cell(set))).collect();
            writeln!(f, "{name:<22}{claims:>7}{cells}")
        };
        row("first reason", "claims", &|set| set.to_owned())?;
        row("moves that lose 6+", "", &|set| self.serious(set).to_string())?;
        row("with a concrete reason", "", &|set| format!("{:.1}%", 100.0 - self.share(set, Kind::Unclear)))?;
        let mut kinds = Kind::ALL.to_vec();
        kinds.sort_by_key(|&kind| Reverse((self.share("all", kind) * 1e3) as u64));
        for kind in kinds {
            let claims = self.claims.get(&kind).unwrap_or(&0).to_string();
            let leads = kind.is_fault() && !kind.is_result();
            row(kind.name(), &claims, &|set| {
                if leads { format!("{:.1}%", self.share(set, kind)) } else { String::new() }
            })?;
        }
        Ok(())
    }
}
