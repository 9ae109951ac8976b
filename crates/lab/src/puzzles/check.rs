//! A second opinion on each middle game, from a deeper search than the one that chose it.

use std::collections::HashSet;

use gusheh_engine::{Engine, Query};
use gusheh_learn::Puzzle;
use gusheh_rules::Move;
use indicatif::ProgressIterator;

use super::traps::is_borne_out;
use crate::progress;

const DEPTH: u32 = 17;
/// Less than a new puzzle needs, so that another search or other weights may differ a little.
const LEAST_LEAD: f32 = 5.0;

/// Prints each puzzle that fails, and returns their ids.
pub(super) fn all(pack: &[Puzzle], engine: &mut Engine) -> HashSet<String> {
    let midgames: Vec<&Puzzle> = pack.iter().filter(|puzzle| !puzzle.is_proven()).collect();
    let (mut failed, mut leads) = (HashSet::new(), Vec::new());
    for puzzle in midgames.iter().progress_with(progress::bar("Checking", midgames.len())) {
        let lead = lead(puzzle, DEPTH, engine);
        let has_cause = is_borne_out(puzzle, engine);
        if lead < LEAST_LEAD || !has_cause {
            println!("{} leads by {lead:.1}; a review names its theme: {has_cause}", puzzle.id());
            failed.insert(puzzle.id().to_owned());
        }
        leads.push(lead);
    }
    leads.sort_by(f32::total_cmp);
    if let (Some(least), Some(median)) = (leads.first(), leads.get(leads.len() / 2)) {
        let (count, passed) = (leads.len(), leads.len() - failed.len());
        println!(
            "{passed} of {count} middle games have their cause, and lead by {LEAST_LEAD} at depth {DEPTH}"
        );
        println!("The least lead is {least:.1}, and the median {median:.1}");
    }
    failed
}

/// By how much the solution is better than any other move; negative if another is the best.
fn lead(puzzle: &Puzzle, depth: u32, engine: &mut Engine) -> f32 {
    engine.clear();
    let query = Query { top: 2, depth: Some(depth), ..Query::default() };
    let lines = engine.analyze(&puzzle.position(), &query).lines;
    let agrees = matches!(lines[0].moves[0], Move::Place(square) if puzzle.solutions().contains(square));
    let gap = lines[0].score - lines[1].score;
    if agrees { gap } else { -gap }
}

#[cfg(test)]
mod tests {
    use gusheh_engine::{Config, Weights, system_clock};

    use super::*;

    #[test]
    fn a_puzzle_with_its_two_moves_swapped_has_no_lead() {
        let mut engine = Engine::new(Config::new(Weights::light(), system_clock));
        let puzzle = Puzzle::all().iter().find(|puzzle| !puzzle.is_proven()).unwrap();
        assert!(lead(puzzle, 10, &mut engine) > 0.0);
        let row = puzzle.to_string();
        let mut fields: Vec<&str> = row.split(' ').collect();
        fields.swap(4, 5);
        assert!(lead(&fields.join(" ").parse().unwrap(), 10, &mut engine) < 0.0);
    }
}
