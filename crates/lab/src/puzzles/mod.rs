//! Makes, grades and proves the puzzle pack.

mod check;
mod gaps;
mod grade;
mod midgame;
mod mine;
mod traps;

use std::{
    collections::{BTreeMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
use gusheh_learn::{Judge, Puzzle};
use indicatif::ProgressIterator;

use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    /// The pack, one puzzle a row
    #[arg(long, global = true, default_value = "crates/learn/puzzles.txt")]
    pack: PathBuf,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Fill the pack up from self-play, then grade it. It is saved as it grows, so a run can be resumed
    Mine {
        /// Leave out puzzles with more empty squares than this
        #[arg(long, default_value_t = 24)]
        most_empties: u32,
    },
    /// Fill the pack up with middle games, graded as they are found. A run can be resumed
    Midgame(Limit),
    /// The same with short endings, for the themes that have too few puzzles or too few easy ones
    TopUp(Limit),
    /// Set each difficulty by which levels solve the puzzle, and each theme by the coach
    Grade,
    /// Set only the themes
    Themes,
    /// Solve every ending afresh
    Prove,
    /// Search every middle game afresh, deeper than when it was found
    Check {
        /// Take those that fail out of the pack. Never do this to a released puzzle
        #[arg(long)]
        prune: bool,
    },
}

#[derive(clap::Args)]
struct Limit {
    /// Stop after this many games, even if a theme is still short
    #[arg(long, default_value_t = 50_000)]
    games: usize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut engine = Engine::new(Config { hash_mb: 32, ..Config::new(Weights::embedded(), system_clock) });
    let mut pack = match (fs::read_to_string(&args.pack), &args.job) {
        (Err(cause), Job::Mine { .. }) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        (text, _) => parse(&text.with_context(|| format!("cannot read {}", args.pack.display()))?)?,
    };
    match args.job {
        Job::Prove => prove(&pack, &mut engine)?,
        Job::Check { prune } => {
            let failed = check::all(&pack, &mut engine);
            ensure!(prune || failed.is_empty(), "{} middle games failed", failed.len());
            if prune {
                pack.retain(|puzzle| !failed.contains(puzzle.id()));
                save(&pack, &args.pack)?;
            }
        }
        Job::TopUp(Limit { games }) => {
            mine::top_up(&mut pack, games, &mut engine, |pack| save(pack, &args.pack))?
        }
        Job::Midgame(Limit { games }) => {
            midgame::fill(&mut pack, games, &mut engine, |pack| save(pack, &args.pack))?
        }
        Job::Mine { most_empties } => {
            mine::fill(&mut pack, most_empties, &mut engine, |pack| save(pack, &args.pack))?;
            pack = grade::all(&pack, &mut engine);
            save(&pack, &args.pack)?;
        }
        Job::Themes => {
            pack = pack.iter().filter_map(|puzzle| puzzle.graded(puzzle.difficulty())).collect();
            save(&pack, &args.pack)?;
        }
        Job::Grade => {
            pack = grade::all(&pack, &mut engine);
            save(&pack, &args.pack)?;
        }
    }
    println!("{} puzzles", pack.len());
    tally("size", &pack, |puzzle| puzzle.position().size().width());
    tally("empty squares", &pack, |puzzle| puzzle.position().empties().count());
    tally("theme", &pack, Puzzle::theme);
    tally("difficulty, from", &pack, |puzzle| puzzle.difficulty() / 200 * 200);
    Ok(())
}

fn parse(text: &str) -> anyhow::Result<Vec<Puzzle>> {
    (1..)
        .zip(text.lines())
        .map(|(number, row)| row.parse().with_context(|| format!("row {number}")))
        .collect()
}

/// Replaces the file in one step, so that an interrupted run loses nothing.
fn save(pack: &[Puzzle], path: &Path) -> anyhow::Result<()> {
    let mut sorted: Vec<&Puzzle> = pack.iter().collect();
    sorted.sort_by_key(|puzzle| (puzzle.position().size(), puzzle.position().empties().count(), puzzle.id()));
    let rows: String = sorted.into_iter().map(|puzzle| puzzle.to_string() + "\n").collect();
    let draft = path.with_extension("new");
    let written = fs::write(&draft, rows).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn prove(pack: &[Puzzle], engine: &mut Engine) -> anyhow::Result<()> {
    let mut judge = Judge::new(engine, Query::default());
    let mut ids = HashSet::new();
    for (number, puzzle) in (1..).zip(pack.iter().progress_with(progress::bar("Proving", pack.len()))) {
        ensure!(ids.insert(puzzle.id()), "row {number} repeats an earlier puzzle");
        if puzzle.is_proven() {
            puzzle.prove(&mut judge).with_context(|| format!("row {number} ({})", puzzle.id()))?;
        }
    }
    println!("Every ending is proven.");
    Ok(())
}

fn tally<K: Ord + std::fmt::Display>(name: &str, pack: &[Puzzle], key: impl Fn(&Puzzle) -> K) {
    let mut counts = BTreeMap::new();
    for puzzle in pack {
        *counts.entry(key(puzzle)).or_insert(0) += 1;
    }
    let counts: Vec<String> = counts.into_iter().map(|(key, count)| format!("{key}: {count}")).collect();
    println!("By {name}  {}", counts.join(", "));
}
