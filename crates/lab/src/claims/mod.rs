//! `lab claims`: has the coach explain every move of many games, and checks each claim on the board.

mod check;
mod claim;
mod corners;
pub mod games;
mod grid;
mod shapes;
mod tally;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use gusheh_coach::{Comparison, Effort, Judgement};
use gusheh_engine::{Config, Engine, Weights, system_clock};
use gusheh_rules::{Game, Position, Size, Square};

use tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of WTHOR files to draw tournament games from
    #[arg(long, value_name = "DIR")]
    wthor: Option<PathBuf>,
    /// How many tournament games, and how many between low levels (half on each board)
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Search to this depth, not to review's own
    #[arg(long)]
    depth: Option<u32>,
    /// Keep the engine's lines in this file, so that a change of the reasons needs no new search
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    /// Write each board with its judgement to this file, as JSON lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let mut effort = Effort::review();
    effort.depth = args.depth.unwrap_or(effort.depth);
    let mut coach = Coach::new(effort);
    if let Some(path) = &args.cache {
        coach.keep_lines_in(path).with_context(|| format!("cannot use {}", path.display()))?;
    }
    let mut out = args.out.map(File::create).transpose()?.map(BufWriter::new);

    let mut sets = Vec::new();
    if let Some(folder) = &args.wthor {
        sets.push(("tournament", games::tournament(folder, args.games, args.seed)?));
    }
    for (name, size) in [("low levels, 8x8", Size::Eight), ("low levels, 6x6", Size::Six)] {
        sets.push((name, games::low_levels(&mut coach.engine, size, args.games / 2, args.seed)));
    }

    let progress = crate::progress::bar("games", sets.iter().map(|(_, games)| games.len()).sum());
    let mut tally = Tally::default();
    for (name, games) in &sets {
        for game in progress.wrap_iter(games.iter()) {
            for (position, judgement) in coach.review(game)? {
                tally.add(name, &position, &judgement);
                if let Some(out) = &mut out {
                    writeln!(
                        out,
                        "{}",
                        serde_json::json!({"set": name, "board": position, "judgement": judgement})
                    )?;
                }
            }
        }
    }
    progress.finish_and_clear();
    out.as_mut().map(Write::flush).transpose()?;
    print!("{tally}");
    ensure!(tally.false_claims.is_empty(), "{} claims are false", tally.false_claims.len());
    Ok(())
}

struct Coach {
    engine: Engine,
    effort: Effort,
    known: HashMap<(Position, Square), Comparison>,
    cache: Option<File>,
}

impl Coach {
    fn new(effort: Effort) -> Self {
        let engine =
            Engine::new(Config { hash_mb: 16, threads: 1, ..Config::new(Weights::embedded(), system_clock) });
        Self { engine, effort, known: HashMap::new(), cache: None }
    }

    fn keep_lines_in(&mut self, path: &Path) -> Result<()> {
        self.cache = Some(File::options().create(true).append(true).open(path)?);
        for line in fs::read_to_string(path)?.lines() {
            let (position, square, comparison) = serde_json::from_str(line)?;
            self.known.insert((position, square), comparison);
        }
        Ok(())
    }

    fn review(&mut self, game: &Game) -> Result<Vec<(Position, Judgement)>> {
        let mut judged = Vec::new();
        for ply in game.plies() {
            let key @ (position, square) = (ply.before(), ply.square());
            if !self.known.contains_key(&key) {
                let comparison = Comparison::search(&mut self.engine, &position, square, &self.effort)?;
                if let Some(cache) = &mut self.cache {
                    cache.write_all(
                        format!("{}\n", serde_json::json!([position, square, comparison])).as_bytes(),
                    )?;
                }
                self.known.insert(key, comparison);
            }
            judged
                .push((position, Judgement::of(&position, &self.known[&key]).context("a line has no move")?));
        }
        Ok(judged)
    }
}
