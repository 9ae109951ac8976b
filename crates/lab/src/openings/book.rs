//! Grows the book in rounds: back the scores up, then search the likeliest positions that it lacks.

use std::{cmp::Reverse, collections::HashMap, fs, path::Path};

use anyhow::Result;
use gusheh_engine::{Engine, Query};
use gusheh_openings::{
    Opening,
    workbench::{key, likelihood, write},
};
use gusheh_rules::{Bitboard, Move, Position, Square};

use super::{
    BOOK_FILE,
    journal::{Journal, Scores},
};
use crate::progress;

pub const DEPTH: u32 = 12;
/// Every move is searched this deep, and the plausible ones to `DEPTH`.
const FIRST_DEPTH: u32 = 8;
/// How many discs a plausible move may lose: more in the first positions, which most games pass.
const PLAUSIBLE_IN_THE_CORE: f32 = 7.0;
const PLAUSIBLE: f32 = 3.0;
const CORE_POSITIONS: usize = 8000;
/// The book ends half way through the game.
const FEWEST_EMPTIES: u32 = 30;
/// People play a named opening for its name, so each gets this share of games whatever its score.
const SHARE_OF_A_NAME: f32 = 0.004;
/// A round adds a position for so many that are there.
const ROUND: usize = 16;

pub fn grow(engine: &mut Engine, folder: &Path, positions: usize) -> Result<()> {
    let mut journal = Journal::open(folder, &format!("book-{DEPTH}"))?;
    let bar = progress::bar("book", positions);
    let named = Opening::all().iter().flat_map(|opening| opening.game().plies());
    let mut round: Vec<_> = named.flat_map(|ply| [key(&ply.before()), key(&ply.after())]).collect();
    while !round.is_empty() {
        for position in round {
            let margin =
                if journal.scores().len() < CORE_POSITIONS { PLAUSIBLE_IN_THE_CORE } else { PLAUSIBLE };
            journal.recall(position, || score_moves(engine, &position, margin))?;
            bar.set_position(journal.scores().len() as u64);
        }
        let scores = backed_up(journal.scores());
        fs::write(folder.join(BOOK_FILE), write(&scores))?;
        round = likeliest_missing(&scores);
        round.truncate((scores.len() / ROUND).min(positions.saturating_sub(scores.len())));
    }
    bar.finish_and_clear();
    println!("{} has {} positions.", folder.join(BOOK_FILE).display(), journal.scores().len());
    Ok(())
}

/// In the order of the legal moves.
fn score_moves(engine: &mut Engine, position: &Position, margin: f32) -> Vec<f32> {
    let mut search = |moves: Bitboard, depth| -> HashMap<Move, f32> {
        let query = Query { top: usize::MAX, among: Some(moves), depth: Some(depth), ..Query::default() };
        engine.analyze(position, &query).lines.iter().map(|line| (line.moves[0], line.score)).collect()
    };
    let legal = position.legal_moves();
    let mut scores = search(legal, FIRST_DEPTH);
    let least = best(scores.values()) - margin;
    let plausible = legal.into_iter().filter(|&square| scores[&square.into()] >= least).collect();
    scores.extend(search(plausible, DEPTH));
    legal.into_iter().map(|square| scores[&square.into()]).collect()
}

/// Negamax: a move into the book takes the score of the best move there.
fn backed_up(searched: &Scores) -> Scores {
    let mut scores = Scores::new();
    for position in earliest_first(searched).into_iter().rev() {
        let score = |(next, &own): (Position, _)| match scores.get(&next) {
            Some(replies) if next.turn() == position.turn() => best(replies),
            Some(replies) => -best(replies),
            None => own,
        };
        let moves = successors(position).zip(&searched[&position]).map(score).collect();
        scores.insert(position, moves);
    }
    scores
}

/// The positions one move outside the book, by the share of games that would reach them.
fn likeliest_missing(scores: &Scores) -> Vec<Position> {
    let named = Opening::all().iter().map(|opening| (key(&opening.game().position()), SHARE_OF_A_NAME));
    let mut shares: HashMap<Position, f32> = named.chain([(key(&Position::default()), 1.0)]).collect();
    for position in earliest_first(scores) {
        let (share, best) = (shares.remove(&position).unwrap_or(0.0), best(&scores[&position]));
        let odds: Vec<f32> = scores[&position].iter().map(|score| likelihood(best - score)).collect();
        let total: f32 = odds.iter().sum();
        for (next, odds) in successors(position).zip(odds) {
            *shares.entry(next).or_default() += share * odds / total;
        }
    }
    let is_wanted = |position: &Position| position.empties().count() >= FEWEST_EMPTIES && !position.is_over();
    let mut missing: Vec<_> = shares.into_iter().filter(|(position, _)| is_wanted(position)).collect();
    missing.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    missing.into_iter().map(|(position, _)| position).collect()
}

fn earliest_first(scores: &Scores) -> Vec<Position> {
    let mut positions: Vec<_> = scores.keys().copied().collect();
    positions.sort_by_key(|position| (Reverse(position.empties().count()), *position));
    positions
}

fn successors(position: Position) -> impl Iterator<Item = Position> {
    let after = move |square: Square| key(&position.play(square).expect("a legal move"));
    position.legal_moves().into_iter().map(after)
}

fn best<'a>(scores: impl IntoIterator<Item = &'a f32>) -> f32 {
    scores.into_iter().copied().fold(f32::MIN, f32::max)
}

#[cfg(test)]
mod tests {
    use gusheh_rules::Game;

    use super::*;

    fn after(moves: &str) -> Position {
        key(&moves.parse::<Game>().unwrap().position())
    }

    /// Scores for the moves of the position after `moves`: those that `special` names, and else -20.
    fn scored(moves: &str, special: &[(&str, f32)]) -> (Position, Vec<f32>) {
        let score =
            |next| special.iter().find(|(line, _)| after(line) == next).map_or(-20.0, |found| found.1);
        (after(moves), successors(after(moves)).map(score).collect())
    }

    #[test]
    fn a_refuted_line_loses_its_score_and_its_place_in_the_queue() {
        let searched = Scores::from([
            scored("", &[("f5", 0.0)]),
            scored("f5", &[("f5d6", 1.0), ("f5f6", -1.0)]),
            scored("f5d6", &[("f5d6c3", 9.0)]),
        ]);
        let scores = backed_up(&searched);
        assert_eq!(scores[&after("f5")], scored("f5", &[("f5d6", -9.0), ("f5f6", -1.0)]).1);
        assert_eq!(scores[&after("")], [1.0; 4]);
        assert_eq!(likeliest_missing(&scores)[..2], [after("f5f6"), after("f5d6c3")]);
    }
}
