//! Counts the claims of each kind, and keeps the false ones.

use std::{collections::BTreeMap, fmt};

use gusheh_coach::{Candidate, Judgement, Kind, Reason, explain};
use gusheh_rules::{Move, Position};

use super::check::check;

#[derive(Default)]
pub struct Tally {
    moves: usize,
    pub claims: BTreeMap<Kind, usize>,
    pub false_claims: Vec<String>,
}

/// What review says of a move and, if another was better, what `explain` says of each of the two.
pub fn claims(position: &Position, judgement: &Judgement) -> Vec<Reason> {
    let line = |score, moves: &Vec<Move>| Candidate { score, exact: judgement.exact, moves: moves.clone() };
    let (played, best) =
        (line(judgement.score, &judgement.line), line(judgement.best_score, &judgement.best_line));
    let mut claims = judgement.reasons.clone();
    for reason in [explain(position, &played, &best), explain(position, &best, &played)].concat() {
        if !claims.contains(&reason) {
            claims.push(reason);
        }
    }
    claims
}

impl Tally {
    pub fn add(&mut self, position: &Position, judgement: &Judgement) {
        self.moves += 1;
        let board = position.to_string();
        for reason in claims(position, judgement) {
            *self.claims.entry(reason.kind).or_default() += 1;
            let written = serde_json::json!(reason);
            if let Err(cause) = check(&board, written.clone()) {
                self.false_claims.push(format!("{cause:#}\n  {board}\n  {written}"));
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for claim in &self.false_claims {
            writeln!(f, "FALSE: {claim}")?;
        }
        let claims: usize = self.claims.values().sum();
        writeln!(f, "{} moves, {claims} claims, {} false\n", self.moves, self.false_claims.len())?;
        Kind::ALL
            .iter()
            .try_for_each(|kind| writeln!(f, "{kind:<22}{:>7}", self.claims.get(kind).unwrap_or(&0)))
    }
}
