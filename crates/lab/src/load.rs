//! Trials of a real server, which each starts for itself on loopback.

use std::{env, path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use gusheh_load::{capacity, class, crashes, profiles};
use gusheh_rules::Size;

#[derive(clap::Args)]
struct Server {
    /// The `gusheh` to try [default: the one beside this program]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
}

impl Server {
    fn binary(self) -> Result<PathBuf> {
        let beside = env::current_exe()?.with_file_name(format!("gusheh{}", env::consts::EXE_SUFFIX));
        let binary = self.binary.unwrap_or(beside);
        ensure!(binary.is_file(), "{} is missing; build it, or name one with --binary", binary.display());
        Ok(binary)
    }
}

/// Play many online games at once, and measure the delay of moves and the server's memory
#[derive(clap::Args)]
pub struct LoadArgs {
    #[command(flatten)]
    server: Server,
    /// Games at once, each with two sockets
    #[arg(long, default_value_t = 8000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Moves in each game
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    moves: u32,
    /// The time between two moves of a game
    #[arg(long, default_value_t = 2000, value_name = "MS")]
    pace: u32,
    /// Fail if the 99th percentile from move to opponent reaches this
    #[arg(long, default_value_t = 50, value_name = "MS")]
    max_delay: u64,
    /// Fail if the server's peak memory reaches this
    #[arg(long, default_value_t = 500, value_name = "MB")]
    max_memory: u32,
}

pub fn load(args: LoadArgs) -> Result<()> {
    let pace = Duration::from_millis(args.pace.into());
    let plan = capacity::Plan { games: args.games.into(), moves_per_game: args.moves, pace };
    let report = capacity::run(&args.server.binary()?, plan)?;
    println!("{report}");
    let (delay, memory) = (args.max_delay, args.max_memory);
    ensure!(report.percentile(99) < Duration::from_millis(delay), "the 99th percentile is over {delay} ms");
    ensure!(report.peak_memory_mb.is_none_or(|peak| peak < memory.into()), "the memory is over {memory} MB");
    Ok(())
}

/// Kill the server again and again under load, and check that no acknowledged move is lost and no rating is wrong
#[derive(clap::Args)]
pub struct CrashArgs {
    #[command(flatten)]
    server: Server,
    /// Games at once, each moving as fast as the server answers
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// How often the server gets SIGKILL
    #[arg(long, default_value_t = 50)]
    kills: u32,
}

pub fn crash(args: CrashArgs) -> Result<()> {
    let plan = crashes::Plan { games: args.games.into(), kills: args.kills };
    println!("{}", crashes::run(&args.server.binary()?, plan)?);
    Ok(())
}

/// Fill a server with players and games, and time their profiles and the leaderboard
#[derive(clap::Args)]
pub struct ProfilesArgs {
    #[command(flatten)]
    server: Server,
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(3..))]
    players: u32,
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Fail if the 99th percentile of either reaches this
    #[arg(long, default_value_t = 20, value_name = "MS")]
    max_delay: u64,
}

pub fn profiles(args: ProfilesArgs) -> Result<()> {
    let plan = profiles::Plan { players: args.players, games: args.games, visits: 1000 };
    let report = profiles::run(&args.server.binary()?, plan)?;
    println!("{report}");
    let delay = args.max_delay;
    ensure!(
        report.slowest_percentile(99) < Duration::from_millis(delay),
        "a 99th percentile is over {delay} ms"
    );
    Ok(())
}

/// Hold a lesson with scripted pupils behind one address, and measure how soon the teacher's pages follow
#[derive(clap::Args)]
pub struct ClassArgs {
    #[command(flatten)]
    server: Server,
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u8).range(1..=100))]
    pupils: u8,
    /// Assignments of ten tasks that are already in the grid
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(..100))]
    earlier: u8,
    /// How long a pupil thinks before a try, a vote or a move, on average
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    pace: u32,
    /// A built page to serve in place of the embedded one
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// Fail if any delay reaches this
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    max_delay: u64,
}

pub fn class(args: ClassArgs) -> Result<()> {
    let (pace, delay) = (Duration::from_millis(args.pace.into()), args.max_delay);
    let plan = class::Plan {
        pupils: args.pupils.into(),
        earlier: args.earlier.into(),
        size: Size::Eight,
        pace,
        page: args.page,
    };
    let report = class::run(&args.server.binary()?, plan)?;
    println!("{report}");
    ensure!(report.longest() < Duration::from_millis(delay), "a delay is over {delay} ms");
    Ok(())
}
