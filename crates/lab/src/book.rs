//! `lab book`: computes the 6x6 book, or proves the built-in one again.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use gusheh_engine::{Engine, Query, workbench};
use gusheh_rules::{Color, Move, Position, Size, Square, Start};

use crate::{engine::EngineOptions, progress};

/// With fewer empty squares than this, a phone solves the position within its thinking time.
const FEWEST_EMPTIES: u32 = 23;
/// Black's lead after perfect play.
const VALUE: i32 = -4;
/// A move is picked by a search that stops this many squares before the end, and then proven.
const UNSEEN_EMPTIES: u32 = 9;
const TIMED_ENDS: usize = 300;

/// Prints a move that keeps the game's value, for each 6x6 position that the top level can meet
/// before it can solve.
#[derive(clap::Args)]
pub struct Args {
    /// Prove the built-in book instead, and time some of the solves that follow it
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    engine: EngineOptions,
}

/// The move for each canonical board string.
type Book = BTreeMap<String, Square>;

pub fn run(args: Args) -> Result<()> {
    let mut engine = args.engine.build(&[Size::Six])?;
    if args.verify {
        return verify(&mut engine, &built_in()?);
    }
    let mut book = Book::new();
    walk(|position| {
        let square = find_move(&mut engine, position)?;
        book.insert(position.to_string(), square);
        Ok(square)
    })?;
    book.iter().for_each(|(board, square)| println!("{board} {square}"));
    Ok(())
}

fn find_move(engine: &mut Engine, position: &Position) -> Result<Square> {
    let (mut untried, depth) = (position.legal_moves(), Some(position.empties().count() - UNSEEN_EMPTIES));
    while !untried.is_empty() {
        let analysis = engine.analyze(position, &Query { among: Some(untried), depth, ..Query::default() });
        let Move::Place(square) = analysis.best().moves[0] else { unreachable!("passes are made") };
        if keeps_value(engine, position, square)? {
            return Ok(square);
        }
        untried ^= square;
    }
    bail!("no move keeps the game's value in {position}")
}

fn keeps_value(engine: &mut Engine, position: &Position, square: Square) -> Result<bool> {
    let value = if position.turn() == Color::Black { VALUE } else { -VALUE };
    Ok(!workbench::reaches(engine, &position.play(square)?, 2 - value))
}

fn verify(engine: &mut Engine, book: &Book) -> Result<()> {
    let ends = walk(|position| {
        let square = look_up(book, position)?;
        ensure!(keeps_value(engine, position, square)?, "{square} gives away discs in {position}");
        Ok(square)
    })?;
    println!("All {} entries keep the game's value, and no reply is missing.", book.len());
    let mut times: Vec<Duration> = Vec::new();
    for position in ends.iter().step_by(ends.len().div_ceil(TIMED_ENDS)) {
        engine.clear();
        times.push(engine.analyze(&position.parse()?, &Query::default()).elapsed);
    }
    let longest = times.iter().max().context("the book never ends")?;
    println!(
        "It ends in {} positions. The longest of {} solves took {longest:.2?}.",
        ends.len(),
        times.len()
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

fn look_up(book: &Book, position: &Position) -> Result<Square> {
    book.get(&position.to_string()).copied().with_context(|| format!("the book lacks {position}"))
}

fn built_in() -> Result<Book> {
    let entry = |line: &str| {
        let (board, square) = line.rsplit_once(' ')?;
        Some((board.to_owned(), square.parse().ok()?))
    };
    workbench::BOOK
        .lines()
        .map(|line| entry(line).with_context(|| format!("not a book entry: {line}")))
        .collect()
}

#[cfg(test)]
mod tests {
    use gusheh_engine::{Config, Weights, system_clock};

    use super::*;

    #[test]
    fn the_book_answers_every_reply_and_holds_nothing_else() {
        let (book, mut used) = (built_in().unwrap(), 0);
        walk(|position| look_up(&book, position).inspect(|_| used += 1)).unwrap();
        assert_eq!(used, book.len());
    }

    #[test]
    fn a_sample_of_the_last_entries_is_proven_again() {
        let mut engine = Engine::new(Config::new(Weights::embedded(), system_clock));
        let entries = built_in().unwrap().into_iter().map(|(board, square)| (board.parse().unwrap(), square));
        let is_late = |(position, _): &(Position, _)| position.empties().count() <= FEWEST_EMPTIES + 1;
        let last: Vec<_> = entries.filter(is_late).collect();
        for (position, square) in last.iter().step_by(last.len() / 20) {
            assert!(keeps_value(&mut engine, position, *square).unwrap(), "{position}");
        }
    }

    #[test]
    fn of_all_moves_only_the_best_keep_the_value_on_the_perfect_line() {
        let mut engine = Engine::new(Config::new(Weights::embedded(), system_clock));
        for moves in ["c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2", "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2"] {
            let position = moves.parse::<gusheh_rules::Game>().unwrap().position();
            let analysis = engine.analyze(&position, &Query { top: 36, ..Query::default() });
            assert!(analysis.lines.last().unwrap().score < analysis.best().score);
            for line in &analysis.lines {
                let Move::Place(square) = line.moves[0] else { panic!("a pass") };
                let is_best = line.score == analysis.best().score;
                assert_eq!(keeps_value(&mut engine, &position, square).unwrap(), is_best);
            }
        }
    }
}
