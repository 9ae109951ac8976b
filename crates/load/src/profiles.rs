//! A server with many players and games, and the time that a profile and the leaderboard take.

use std::{
    fmt,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use gusheh_rules::Game;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::{Client, Member, Players, ServerProcess, percentile, players::play_at_random, spread};

#[derive(Clone, Copy)]
pub struct Plan {
    pub players: u32,
    pub games: u32,
    /// How often each thing is asked for.
    pub visits: u32,
}

/// Times in rising order. A profile is its three requests in turn: the ratings, the games and the graph.
pub struct Report {
    pub plan: Plan,
    pub any_profile: Vec<Duration>,
    /// Of the player who has a hundredth of all the games.
    pub busiest_profile: Vec<Duration>,
    pub leaderboard: Vec<Duration>,
}

impl Report {
    pub fn slowest_percentile(&self, percent: usize) -> Duration {
        let all = [&self.any_profile, &self.busiest_profile, &self.leaderboard];
        all.map(|times| percentile(times, percent)).into_iter().max().unwrap_or_default()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} players, {} games", self.plan.players, self.plan.games)?;
        writeln!(f, "any profile: {}", spread(&self.any_profile))?;
        writeln!(f, "the busiest player's: {}", spread(&self.busiest_profile))?;
        write!(f, "leaderboard: {}", spread(&self.leaderboard))
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(binary: &Path, plan: Plan) -> Result<Report> {
    let data = tempfile::tempdir()?;
    let start = || ServerProcess::start(binary, data.path(), &[], Stdio::null());
    let mut random = fastrand::Rng::with_seed(1);
    play_one_game(start()?, &mut random).await?;
    let sizes = format!("CREATE TEMP TABLE plan AS SELECT {} players, {} games;", plan.players, plan.games);
    Connection::open(data.path().join("games.sqlite"))?
        .execute_batch(&(sizes + include_str!("profiles.sql")))?;

    let server = start()?;
    let mut client = Client::new(server.port());
    let mut times = [Vec::new(), Vec::new(), Vec::new()];
    for _ in 0..plan.visits {
        times[0].push(profile(&mut client, random.u32(1..plan.players)).await?);
        times[1].push(profile(&mut client, 0).await?);
        let (took, [board]) = timed(&mut client, ["/api/leaderboard?size=8".into()]).await?;
        ensure!(length(&board["players"]) == u64::from(plan.players.min(100)), "the leaderboard is short");
        times[2].push(took);
    }
    times.iter_mut().for_each(|times| times.sort());
    let [any_profile, busiest_profile, leaderboard] = times;
    Ok(Report { plan, any_profile, busiest_profile, leaderboard })
}

/// The game of which all the others are copies.
async fn play_one_game(server: ServerProcess, random: &mut fastrand::Rng) -> Result<()> {
    let (mut client, mut game) = (Client::new(server.port()), Game::default());
    let members = Member::pair(&mut client, "").await?;
    let players =
        Players::meet(&mut client, &members, &json!({ "clock": { "seconds": 300 }, "rated": true })).await?;
    while !game.position().is_over() {
        play_at_random(&mut game, random)?;
        players.send(&mut client, &game).await?.accepted()?;
    }
    Ok(())
}

async fn profile(client: &mut Client, player: u32) -> Result<Duration> {
    let paths = ["", "/games", "/history?size=8"].map(|part| format!("/api/players/p{player:011}{part}"));
    let (took, [profile, games, history]) = timed(client, paths).await?;
    let played = profile["ratings"]["8"]["games"].as_u64().unwrap_or(0);
    let shown = (length(&games["games"]), length(&history["points"]));
    ensure!(
        played > 0 && shown == (played.min(20), played.min(500)),
        "of {played} games, {shown:?} were shown"
    );
    Ok(took)
}

async fn timed<const N: usize>(client: &mut Client, paths: [String; N]) -> Result<(Duration, [Value; N])> {
    let (began, mut replies) = (Instant::now(), Vec::new());
    for path in paths {
        replies.push(client.get(&path).await?.accepted()?);
    }
    Ok((began.elapsed(), std::array::from_fn(|index| replies[index].json())))
}

fn length(list: &Value) -> u64 {
    list.as_array().map_or(0, |list| list.len() as u64)
}
