//! Measures the book and the starts against deeper searches, and against tournament games.

use std::{
    fs,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gusheh_engine::{Engine, Query};
use gusheh_openings::{Book, Opening};
use gusheh_records::Reader;
use gusheh_rules::{Game, Move, Size};

use super::{BOOK_FILE, book, score, starts, starts_file};
use crate::{coach::games::wthor_files, progress};

const DEEPER: u32 = 4;
const MOST_MEAN_DIFFERENCE: f32 = 1.5;
const LEVEL: f32 = 3.0;
const LEAST_LEVEL_PERCENT: f32 = 90.0;
const RECENT_YEARS: RangeInclusive<u16> = 2015..=2023;
const LEAST_MEDIAN_MOVES: usize = 10;

#[derive(clap::Subcommand)]
pub enum Check {
    /// Compare some of the book's positions with a fresh search that is four moves deeper
    #[command(name = "check-book")]
    Book(Sample),
    /// The same for the even starts on 8x8
    #[command(name = "check-starts")]
    Starts(Sample),
    /// Count the tournament games that get a name, and the moves that they stay in the book
    Coverage {
        /// A folder of WTHOR files
        wthor: PathBuf,
        #[command(flatten)]
        data: Data,
    },
}

#[derive(clap::Args)]
pub struct Data {
    /// Where the book and the starts are
    #[arg(long = "data", value_name = "FOLDER", default_value = "crates/openings/data")]
    folder: PathBuf,
}

#[derive(clap::Args)]
pub struct Sample {
    #[arg(long, value_name = "N", default_value = "300")]
    count: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    data: Data,
}

impl Check {
    pub fn run(self, engine: &mut Engine) -> Result<()> {
        match self {
            Self::Book(sample) => check_book(engine, &sample),
            Self::Starts(sample) => check_starts(engine, &sample),
            Self::Coverage { wthor, data } => coverage(&wthor, &data.book()?),
        }
    }
}

impl Data {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn book(&self) -> Result<Book> {
        Ok(Book::from_bytes(&self.read(BOOK_FILE)?)?)
    }
}

impl Sample {
    fn of<T>(&self, mut all: Vec<T>) -> impl Iterator<Item = T> {
        Rng::with_seed(self.seed).shuffle(&mut all);
        all.truncate(self.count.get());
        progress::bar("searches", all.len()).wrap_iter(all.into_iter())
    }
}

fn check_book(engine: &mut Engine, sample: &Sample) -> Result<()> {
    let (book, depth) = (sample.data.book()?, book::DEPTH + DEEPER);
    let mut positions: Vec<_> = book.positions().collect();
    positions.sort();
    let (mut differences, mut leads, mut good) = (Vec::new(), Vec::new(), Vec::new());
    for position in sample.of(positions) {
        engine.clear();
        let query = Query { depth: Some(depth), ..Default::default() };
        let (analysis, moves) = (engine.analyze(&position, &query), book.moves(&position));
        let deeper = analysis.best();
        differences.push((deeper.score - moves[0].score).abs());
        leads.push(deeper.score.abs());
        good.push(moves.iter().any(|own| Move::from(own.square) == deeper.moves[0] && own.is_good()));
    }
    let difference = mean(&differences);
    println!("{} of {} positions, at depth {depth}:", differences.len(), book.positions().len());
    println!(
        "the score differs by {difference:.2} discs on average (from a book of zeros: {:.2}),",
        mean(&leads)
    );
    println!("and the book calls the best move good in {:.1}%.", percent(&good, |&is_good| is_good));
    ensure!(difference <= MOST_MEAN_DIFFERENCE, "the book is not accurate enough");
    Ok(())
}

fn check_starts(engine: &mut Engine, sample: &Sample) -> Result<()> {
    let list = String::from_utf8(sample.data.read(&starts_file(Size::Eight))?)?;
    let (depth, mut leads) = (starts::DEPTH + DEEPER, Vec::new());
    for moves in sample.of(list.split_whitespace().step_by(2).collect()) {
        engine.clear();
        leads.push(score(engine, &moves.parse::<Game>()?.position(), depth).abs());
    }
    let level = percent(&leads, |&lead| lead <= LEVEL);
    println!("{} of {} starts, at depth {depth}:", leads.len(), list.lines().count());
    println!("{level:.1}% are within {LEVEL} discs, and the mean lead is {:.2}.", mean(&leads));
    ensure!(level >= LEAST_LEVEL_PERCENT, "the starts are not level enough");
    Ok(())
}

fn coverage(wthor: &Path, book: &Book) -> Result<()> {
    let (mut named_at, mut all, mut recent) = (Vec::new(), Vec::new(), Vec::new());
    for file in wthor_files(wthor)? {
        for record in Reader::open(file)?.flatten() {
            named_at.push(Opening::along(&record.game).last().map_or(0, |(played, _)| played));
            let followed = book.moves_followed(&record.game);
            all.push(followed);
            recent.extend(record.year().filter(|year| RECENT_YEARS.contains(year)).map(|_| followed));
        }
    }
    let median = |mut moves: Vec<usize>| {
        moves.sort();
        moves.get(moves.len() / 2).copied().context("the folder has no games of those years")
    };
    // Any two moves have a name, so only the later names say much.
    let (named, later) = (percent(&named_at, |&at| at > 0), percent(&named_at, |&at| at > 2));
    println!("{named:.1}% of {} games get a name, and {later:.1}% one after the second move.", all.len());
    let (count, recent) = (recent.len(), median(recent)?);
    println!("The median game stays in the book for {} moves;", median(all)?);
    println!("of the {count} in {RECENT_YEARS:?}, for {recent}.");
    ensure!(recent >= LEAST_MEDIAN_MOVES, "the book is too narrow");
    Ok(())
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

fn percent<T>(items: &[T], counts: impl Fn(&T) -> bool) -> f32 {
    100.0 * items.iter().filter(|item| counts(item)).count() as f32 / items.len() as f32
}
