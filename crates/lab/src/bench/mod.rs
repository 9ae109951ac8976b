//! `lab bench`: the engine's answers, nodes and time on positions whose scores are known.

pub mod positions;
mod problem;

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use gusheh_engine::{Analysis, Query, workbench};
use gusheh_rules::Move;
use problem::Problem;

use crate::{engine::EngineOptions, progress};

/// Solves or estimates the positions of an OBF file, each with an empty table.
///
/// A solve that gives a wrong score or move is an error.
#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Only this many positions from the top of the file
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Estimate at this depth instead of solving
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Print a line for each position
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<()> {
    let mut problems = problem::read(&args.file)?;
    problems.truncate(args.first.unwrap_or(usize::MAX));
    ensure!(!problems.is_empty(), "{} has no position", args.file.display());
    let mut engine = args.engine.build()?;
    // Unpacks the weights, which is no part of a search's time.
    workbench::evaluate(&mut engine, &problems[0].position);

    let (mut total, bar) = (Tally::default(), progress::bar("searching", problems.len()));
    for (number, problem) in (1..).zip(bar.wrap_iter(problems.iter())) {
        engine.clear();
        let analysis = engine.analyze(&problem.position, &Query { depth: args.depth, ..Query::default() });
        total.add(problem, &analysis);
        if args.each {
            let (best, nodes, time) = (analysis.best(), analysis.nodes, analysis.elapsed);
            bar.suspend(|| {
                println!("{number:3} {} {:+6.2} {nodes:12} {time:9.2?}", best.moves[0], best.score)
            });
        }
    }
    bar.finish_and_clear();
    println!("{}", total.summary());
    ensure!(total.false_proofs == 0, "{} exact results are wrong", total.false_proofs);
    Ok(())
}

#[derive(Default)]
struct Tally {
    positions: u32,
    best_moves: u32,
    false_proofs: u32,
    error: f32,
    nodes: u64,
    time: Duration,
}

impl Tally {
    fn add(&mut self, problem: &Problem, analysis: &Analysis) {
        let line = analysis.best();
        let error = (line.score - problem.best_score() as f32).abs();
        let is_best = matches!(line.moves[..], [Move::Place(square), ..] if problem.is_best(square));
        self.positions += 1;
        self.best_moves += u32::from(is_best);
        self.false_proofs += u32::from(line.exact && (error != 0.0 || !is_best));
        self.error += error;
        self.nodes += analysis.nodes;
        self.time += analysis.elapsed;
    }

    fn summary(&self) -> String {
        let Self { positions, nodes, time, .. } = self;
        let (error, share) =
            (self.error / *positions as f32, 100.0 * self.best_moves as f32 / *positions as f32);
        format!(
            "{positions} positions: mean error {error:.2}, best move {share:.1}%, {nodes} nodes, {time:.2?}"
        )
    }
}
