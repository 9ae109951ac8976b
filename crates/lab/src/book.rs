//! `lab book`: computes the 6x6 book, or proves the built-in one again.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use gusheh_engine::{Engine, Query, workbench::BOOK};
use gusheh_rules::{Color, Move, Position, Size, Square, Start};

use crate::{engine::EngineOptions, progress};

/// With fewer empty squares than this, a phone solves the position within its thinking time.
const FEWEST_EMPTIES: u32 = 24;
const TIMED_ENDS: usize = 300;

/// Prints a perfect move for each 6x6 position that the top level can meet before it can solve.
#[derive(clap::Args)]
pub struct Args {
    /// Prove the built-in book instead, and time some of the solves that follow it
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    engine: EngineOptions,
}

/// A canonical position's move and exact score.
type Book = BTreeMap<String, (Square, i32)>;

pub fn run(args: Args) -> Result<()> {
    let mut engine = args.engine.build()?;
    if args.verify {
        return verify(&mut engine, &built_in()?);
    }
    let mut book = Book::new();
    walk(|position| {
        let entry = *book.entry(position.to_string()).or_insert_with(|| solve(&mut engine, position, None));
        Ok(entry.0)
    })?;
    book.iter().for_each(|(board, (square, score))| println!("{board} {square} {score:+}"));
    Ok(())
}

fn verify(engine: &mut Engine, book: &Book) -> Result<()> {
    let ends = walk(|position| {
        let (square, score) = look_up(book, position)?;
        let proven = [None, Some(square)].map(|only| solve(engine, position, only).1);
        ensure!(proven == [score; 2], "{position}: {square} {score:+} is not the best move and its score");
        Ok(square)
    })?;
    let mut longest = Duration::ZERO;
    let sample: Vec<_> = ends.iter().step_by(ends.len().div_ceil(TIMED_ENDS)).collect();
    for position in &sample {
        engine.clear();
        longest = longest.max(engine.analyze(&position.parse()?, &Query::default()).elapsed);
    }
    println!(
        "{} entries are perfect. The longest of {} solves after them took {longest:.2?}.",
        book.len(),
        sample.len()
    );
    Ok(())
}

/// Plays each colour by `choose` against every reply, and returns where the book must hand over.
/// The mirrored start is the standard one under a symmetry.
fn walk(mut choose: impl FnMut(&Position) -> Result<Square>) -> Result<BTreeSet<String>> {
    let (mut ends, counter) = (BTreeSet::new(), progress::counter("positions"));
    for color in Color::ALL {
        let (mut open, mut seen) = (vec![Position::start(Size::Six, Start::Standard)], BTreeSet::new());
        while let Some(position) = open.pop() {
            let position = position.settled().canonical().0;
            if position.is_over() || !seen.insert(position.to_string()) {
                continue;
            }
            if position.turn() != color {
                open.extend(position.legal_moves().into_iter().flat_map(|square| position.play(square)));
            } else if position.empties().count() >= FEWEST_EMPTIES {
                open.push(position.play(choose(&position)?)?);
                counter.inc(1);
            } else {
                ends.insert(position.to_string());
            }
        }
    }
    Ok(ends)
}

fn solve(engine: &mut Engine, position: &Position, only: Option<Square>) -> (Square, i32) {
    let analysis = engine.analyze(position, &Query { among: only.map(Into::into), ..Query::default() });
    let Move::Place(square) = analysis.best().moves[0] else { unreachable!("passes are made") };
    (square, analysis.best().score as i32)
}

fn look_up(book: &Book, position: &Position) -> Result<(Square, i32)> {
    book.get(&position.to_string()).copied().with_context(|| format!("the book lacks {position}"))
}

fn built_in() -> Result<Book> {
    let entry = |line: &str| {
        let [score, square, board] = line.rsplitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        Some((board.to_owned(), (square.parse().ok()?, score.parse().ok()?)))
    };
    BOOK.lines().map(|line| entry(line).with_context(|| format!("not a book entry: {line}"))).collect()
}

#[cfg(test)]
mod tests {
    use gusheh_engine::{Config, Weights, system_clock};

    use super::*;

    #[test]
    fn the_book_answers_every_reply_and_keeps_the_value_of_the_game() {
        let book = built_in().unwrap();
        walk(|position| {
            let (square, score) = look_up(&book, position)?;
            assert!(score >= if position.turn() == Color::Black { -4 } else { 4 }, "{position}");
            Ok(square)
        })
        .unwrap();
    }

    #[test]
    fn a_sample_of_the_last_entries_is_proven_again() {
        let mut engine = Engine::new(Config::new(Weights::embedded(), system_clock));
        let entries = built_in().unwrap().into_iter().map(|(board, entry)| (board.parse().unwrap(), entry));
        let last: Vec<(Position, _)> = entries
            .filter(|(position, _): &(Position, _)| position.empties().count() == FEWEST_EMPTIES)
            .collect();
        assert!(last.len() > 100);
        for (position, (square, score)) in last.iter().step_by(last.len() / 6) {
            assert_eq!([None, Some(*square)].map(|only| solve(&mut engine, position, only).1), [*score; 2]);
        }
    }
}
