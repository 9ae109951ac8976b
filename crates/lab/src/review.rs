//! `lab review`: how long a review takes, and how far its scores are from the truth.

use std::{
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use gusheh_coach::Effort;
use gusheh_engine::{Config, Engine, Weights, system_clock};
use gusheh_records::Reader;
use gusheh_rules::Game;
use serde_json::Value;

use crate::coach::games;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds `wthor/` and `positions/hard-30.obf`
    data: PathBuf,
    /// The program to time; by default the one beside this one
    #[arg(long, value_name = "FILE")]
    gusheh: Option<PathBuf>,
    /// How many tournament games to time
    #[arg(long, default_value_t = 20)]
    games: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// Measure the error at this depth, not at review's own
    #[arg(long)]
    depth: Option<u32>,
}

pub fn run(args: Args) -> Result<()> {
    let beside = env::current_exe()?.with_file_name(format!("gusheh{}", env::consts::EXE_SUFFIX));
    let program = args.gusheh.unwrap_or(beside);
    let (mut firsts, mut wholes) = (Vec::new(), Vec::new());
    for game in games::tournament(&args.data.join("wthor"), games::ALL_YEARS, args.games, 1)? {
        let review = || {
            let mut command = Command::new(&program);
            command.args(["review", &game.transcript(), "--threads", &args.threads.to_string()]);
            command
        };
        firsts.push(time_first(review()).with_context(|| format!("cannot run {}", program.display()))?);
        wholes.push(time_whole(review(), &game)?);
    }
    for (name, mut times) in [("first result", firsts), ("whole game", wholes)] {
        times.sort();
        let Some(slowest) = times.last() else { continue };
        println!(
            "{name}: median {:.2?}, slowest {slowest:.2?} of {} games",
            times[times.len() / 2],
            times.len()
        );
    }

    let mut effort = Effort::review();
    effort.depth = args.depth.unwrap_or(effort.depth);
    measure_error(&args.data.join("positions/hard-30.obf"), &effort)
}

/// From the program's start to the line after its heading.
fn time_first(mut review: Command) -> Result<Duration> {
    let started = Instant::now();
    let mut child = review.stdout(Stdio::piped()).spawn()?;
    let first = BufReader::new(child.stdout.take().context("there is no output")?).lines().nth(1);
    let time = started.elapsed();
    child.wait()?;
    first.context("no move was reviewed")??;
    Ok(time)
}

/// Fails unless every move is judged, and exactly so from the promised number of empty squares on.
fn time_whole(mut review: Command, game: &Game) -> Result<Duration> {
    let started = Instant::now();
    let output = review.arg("--json").output()?;
    let time = started.elapsed();
    let report: Value = serde_json::from_slice(&output.stdout)?;
    for (index, ply) in game.plies().iter().enumerate() {
        let may_estimate = ply.before().empties().count() > Effort::review().exact_from;
        let exact = report["moves"][index]["exact"].as_bool().context("a move is not judged")?;
        ensure!(exact || may_estimate, "move {} of {} is not exact", index + 1, game.transcript());
    }
    Ok(time)
}

/// How far the scores are from the truth, at the effort that review spends on one position.
fn measure_error(path: &Path, effort: &Effort) -> Result<()> {
    let engine = &mut Engine::new(Config::new(Weights::embedded(), system_clock));
    let (mut positions, mut error, mut lost, mut seconds) = (0.0, 0.0, 0.0, 0.0);
    for record in Reader::open(path).with_context(|| format!("cannot read {}", path.display()))? {
        let record = record?;
        let position = record.game.position();
        let truth =
            record.scores.iter().map(|&(_, score)| score).max().context("a position has no scores")?;
        engine.clear();
        let started = Instant::now();
        let found =
            effort.search(engine, &position, position.legal_moves()).context("a position has no move")?;
        seconds += started.elapsed().as_secs_f32();
        let chosen = record.scores.iter().find(|(played, _)| found.moves.first() == Some(played));
        lost += (truth - chosen.context("a legal move has no score")?.1) as f32;
        error += (found.score - truth as f32).abs();
        positions += 1.0;
    }
    ensure!(positions > 0.0, "{} holds no position", path.display());
    println!("{positions} positions at depth {}, {:.0} ms each", effort.depth, 1e3 * seconds / positions);
    println!("mean error of the score: {:.2} discs", error / positions);
    println!("mean loss of the chosen move: {:.2} discs", lost / positions);
    Ok(())
}
