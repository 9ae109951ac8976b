//! `lab openings`: computes the 8x8 book and the even starts, and checks them.

mod book;
mod check;
mod journal;
mod starts;

use std::path::PathBuf;

use anyhow::Result;
use gusheh_engine::{Engine, Query};
use gusheh_rules::{Position, Size};

use crate::engine::EngineOptions;

const BOOK_FILE: &str = "8x8-book.bin";

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Grow the book, the likeliest positions first. It can be stopped at any time, and resumes
    Book {
        /// Keeps the searches and the book
        folder: PathBuf,
        /// How many positions it is to have
        #[arg(long, value_name = "N", default_value_t = 30_500)]
        positions: usize,
    },
    /// Find the even starts. It can be stopped at any time, and resumes
    Starts {
        /// Keeps the searches and the list
        folder: PathBuf,
        #[arg(long, default_value = "8")]
        size: Size,
    },
    #[command(flatten)]
    Check(check::Check),
}

pub fn run(args: Args) -> Result<()> {
    let board = if let Task::Starts { size, .. } = args.task { size } else { Size::Eight };
    let mut engine = args.engine.build(&[board])?;
    match args.task {
        Task::Book { folder, positions } => book::grow(&mut engine, &folder, positions),
        Task::Starts { folder, size } => starts::find(&mut engine, &folder, size),
        Task::Check(check) => check.run(&mut engine),
    }
}

fn starts_file(size: Size) -> String {
    format!("{size}x{size}-starts.txt")
}

fn score(engine: &mut Engine, position: &Position, depth: u32) -> f32 {
    engine.analyze(position, &Query { depth: Some(depth), ..Query::default() }).best().score
}
