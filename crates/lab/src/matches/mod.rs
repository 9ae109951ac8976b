//! `lab match`: plays two GTP or NBoard programs against each other.

mod gtp;
mod nboard;
mod openings;
mod process;
mod referee;
mod report;
mod sequential;
mod standing;
#[cfg(all(test, unix))]
mod tests;

use std::{
    fs::File,
    io::Write,
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use gusheh_rules::{Color, Game, Size};
use signal_hook::consts::SIGINT;

use crate::progress;
pub use nboard::Nboard;
pub use process::Process;
pub use referee::Player;
use referee::{Pair, Played};
use sequential::{Test, Verdict};
use standing::Standing;

/// Plays two programs from balanced openings, each opening once with each colour.
///
/// A program speaks GTP, or NBoard if it is given a depth. Scores and Elo are the first program's.
#[derive(clap::Args)]
pub struct Args {
    /// The first program's command line, quoted as one argument
    first: String,
    /// The second program's command line
    second: String,
    /// Speak NBoard to the first program, and set this depth
    #[arg(long, value_name = "N")]
    first_depth: Option<u32>,
    /// Speak NBoard to the second program, and set this depth
    #[arg(long, value_name = "N")]
    second_depth: Option<u32>,
    /// The first program's working folder
    #[arg(long, value_name = "DIR")]
    first_dir: Option<PathBuf>,
    /// The second program's working folder
    #[arg(long, value_name = "DIR")]
    second_dir: Option<PathBuf>,
    /// How many games; an even number
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Stop as soon as it is clear whether the first program leads by LOW Elo or by HIGH; --games is then the most
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Test>,
    /// Give each GTP program this long for all its moves of a game; one that takes longer loses
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["first_depth", "second_depth"])]
    clock: Option<Duration>,
    /// The board's size: 6 or 8
    #[arg(long, default_value_t)]
    size: Size,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Take the openings from the games in this file, of any format that Gusheh reads
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Moves in each opening [default: 8, or 6 on 6x6; with --openings, all of each game's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    opening_moves: Option<u8>,
    /// Games at once, each with its own copy of both programs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    parallel: u8,
    /// Give up on a program that takes longer than this to answer
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    timeout: u32,
    /// Write the games to this file as they end, one move list a line, the first program's Black game first
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("give a number of seconds above zero, such as 60 or 0.5")
}

pub fn run(args: Args) -> Result<()> {
    ensure!(
        args.games > 0 && args.games.is_multiple_of(2),
        "--games must be even: each opening is played twice"
    );
    let (moves, count) = (args.opening_moves.map(usize::from), args.games / 2);
    let openings = match &args.openings {
        Some(file) => openings::from_file(file, args.size, moves, count, args.seed)?,
        None => openings::balanced(args.size, moves.unwrap_or(args.size.width().into()), count, args.seed)?,
    };
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let mut record = args.record.as_ref().map(create).transpose()?;

    // Ctrl-C must leave time for the report.
    let interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, interrupted.clone())?;

    let progress = progress::bar("Playing", args.games);
    progress.tick();
    let mut standing = Standing::default();
    let outcome = play_all(&args, &openings, |pair| {
        if let Some(file) = &mut record {
            pair.iter().try_for_each(|played| writeln!(file, "{}", played.game.transcript()))?;
        }
        standing.add(&pair);
        progress.inc(2);
        progress.set_message(report::brief(&standing));
        if progress.is_hidden() && standing.games().is_multiple_of(20) {
            eprintln!("{}/{} games, {}", standing.games(), args.games, report::brief(&standing));
        }
        let is_open = args.sprt.is_none_or(|test| test.verdict(&standing) == Verdict::Undecided);
        let is_wanted = !interrupted.load(Ordering::Relaxed);
        Ok(if is_open && is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    });
    progress.finish_and_clear();
    // Hours of games are worth reporting even if a program then crashed.
    if standing.games() > 0 {
        let names = [args.first.as_str(), args.second.as_str()];
        let report = if args.json { report::json } else { report::text };
        println!("{}", report(&standing, names, args.sprt));
    }
    // Ctrl-C ends the programs too, which is no fault of theirs.
    ensure!(!interrupted.load(Ordering::Relaxed), "the match was interrupted");
    outcome
}

/// Shares the openings out among the workers. After a failure or a break no new opening is begun.
fn play_all(
    args: &Args,
    openings: &[Game],
    mut finished: impl FnMut(Pair) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let (sender, pairs) = mpsc::channel();
    let work = |sender: mpsc::Sender<Pair>| -> Result<()> {
        let mut players = [args.start(0)?, args.start(1)?];
        while let Some(opening) = openings.get(next.fetch_add(1, Ordering::Relaxed)) {
            let [black, white] = Color::ALL;
            let mut play = |color| -> Result<Played> {
                let [first, second] = &mut players;
                let played = referee::play(opening, [&mut **first, &mut **second], color, args.clock)?;
                // It may still be thinking, or stuck.
                if let Some(late) = played.out_of_time.iter().position(|&is_late| is_late) {
                    players[late] = args.start(late)?;
                }
                Ok(played)
            };
            sender.send([play(black)?, play(white)?])?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let spawn = |sender| {
            scope.spawn(|| work(sender).inspect_err(|_| next.store(openings.len(), Ordering::Relaxed)))
        };
        let workers: Vec<_> = vec![sender; args.parallel.into()].into_iter().map(spawn).collect();
        let last =
            pairs.iter().map(&mut finished).find(|flow| !matches!(flow, Ok(ControlFlow::Continue(()))));
        next.store(openings.len(), Ordering::Relaxed);
        let _ = last.transpose()?;
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker does not panic"))
    })
}

impl Args {
    /// Starts the first program for side 0, and the second for side 1.
    fn start(&self, side: usize) -> Result<Box<dyn Player>> {
        let (command, folder, depth) = match side {
            0 => (&self.first, &self.first_dir, self.first_depth),
            _ => (&self.second, &self.second_dir, self.second_depth),
        };
        let process = Process::start(command, folder.as_deref(), Duration::from_secs(self.timeout.into()))?;
        Ok(match depth {
            Some(depth) => Box::new(Nboard::new(process, depth)?),
            None => Box::new(gtp::Gtp::new(process, self.clock)?),
        })
    }
}
