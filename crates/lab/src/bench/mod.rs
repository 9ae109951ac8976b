//! `lab bench`: answers, nodes and time on positions whose scores are known.

pub mod positions;
mod problem;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use gusheh_engine::{Engine, Query, workbench};
use gusheh_rules::{Game, Move, Position, Square};
use problem::Problem;

use crate::{
    engine::EngineOptions,
    matches::{Nboard, Player, Process},
    progress,
};

const PEER_TIMEOUT: Duration = Duration::from_secs(3600);

/// Solves or estimates the positions of an OBF file, each with an empty table.
///
/// A solve that gives a wrong score or move is an error.
#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Pass over this many positions at the top of the file
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// Take only this many positions
    #[arg(long, value_name = "N")]
    take: Option<usize>,
    /// Estimate at this depth instead of solving
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Stop each search after this many milliseconds
    #[arg(long, value_name = "MS", conflicts_with = "peer")]
    time: Option<u64>,
    /// Stop each search after its equal share of this many nodes
    #[arg(long, value_name = "N", conflicts_with = "peer")]
    nodes: Option<u64>,
    /// Measure this NBoard program instead
    #[arg(long, value_name = "COMMAND", requires = "depth")]
    peer: Option<String>,
    /// That program's working folder
    #[arg(long, value_name = "DIR", requires = "peer")]
    peer_dir: Option<PathBuf>,
    /// Print a line for each position
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<()> {
    let problems = problem::read(&args.file)?.into_iter().skip(args.skip);
    let problems: Vec<Problem> = problems.take(args.take.unwrap_or(usize::MAX)).collect();
    ensure!(!problems.is_empty(), "no position of {} is left", args.file.display());
    if let (Some(command), Some(depth)) = (&args.peer, args.depth) {
        let mut peer = Nboard::new(Process::start(command, args.peer_dir.as_deref(), PEER_TIMEOUT)?, depth)?;
        return measure(&problems, args.each, |position| ask_peer(&mut peer, position));
    }
    let boards: Vec<_> = problems.iter().map(|problem| problem.position.size()).collect();
    let mut engine = args.engine.build(&boards)?;
    // Unpacks the weights, which is no part of a search's time.
    workbench::evaluate(&mut engine, &problems[0].position);
    let query = Query {
        depth: args.depth,
        time: args.time.map(Duration::from_millis),
        nodes: args.nodes.map(|nodes| nodes / problems.len() as u64),
        ..Query::default()
    };
    measure(&problems, args.each, |position| ask_engine(&mut engine, position, &query))
}

struct Answer {
    square: Square,
    score: f32,
    exact: bool,
    /// Zero for a peer.
    nodes: u64,
    time: Duration,
}

fn ask_engine(engine: &mut Engine, position: &Position, query: &Query) -> Result<Answer> {
    engine.clear();
    let analysis = engine.analyze(position, query);
    let line = analysis.best();
    let [Move::Place(square), ..] = line.moves[..] else { anyhow::bail!("{position} has no move") };
    Ok(Answer { square, score: line.score, exact: line.exact, nodes: analysis.nodes, time: analysis.elapsed })
}

fn ask_peer(peer: &mut Nboard, position: &Position) -> Result<Answer> {
    peer.begin(&Game::from(*position))?;
    let began = Instant::now();
    let (square, score) = peer.go()?;
    Ok(Answer {
        square,
        score: score.context("the peer gave no score")?,
        exact: false,
        nodes: 0,
        time: began.elapsed(),
    })
}

fn measure(problems: &[Problem], each: bool, mut ask: impl FnMut(&Position) -> Result<Answer>) -> Result<()> {
    let (mut errors, mut best_moves, mut false_proofs, mut all_nodes, mut all_time) =
        (0.0, 0, 0, 0, Duration::ZERO);
    let bar = progress::bar("searching", problems.len());
    for (number, problem) in (1..).zip(bar.wrap_iter(problems.iter())) {
        let Answer { square, score, exact, nodes, time } = ask(&problem.position)?;
        let (error, is_best) = ((score - problem.best_score() as f32).abs(), problem.is_best(square));
        errors += error;
        best_moves += u32::from(is_best);
        false_proofs += u32::from(exact && (error != 0.0 || !is_best));
        all_nodes += nodes;
        all_time += time;
        if each {
            bar.suspend(|| println!("{number:3} {square} {score:+6.2} {nodes:12} {time:9.2?}"));
        }
    }
    bar.finish_and_clear();
    let count = problems.len() as f32;
    let (error, share) = (errors / count, 100.0 * best_moves as f32 / count);
    println!(
        "{count} positions: mean error {error:.2}, best move {share:.1}%, {all_nodes} nodes, {all_time:.2?}"
    );
    ensure!(false_proofs == 0, "{false_proofs} exact results are wrong");
    Ok(())
}
