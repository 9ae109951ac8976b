//! Kills the server again and again while games are played, and checks what each restart remembers.

mod by_link;
mod rated;
mod replay;

use std::{
    fmt,
    path::Path,
    process::Stdio,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{Client, ONE_ADDRESS, ServerProcess, players::Seen, process::allow_many_sockets};

const TIME_PER_KILL: Duration = Duration::from_secs(10);
const SPARE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Plan {
    /// Each moves as fast as the server answers, and is replaced when it ends. Half are by link, and half
    /// are rated games between whichever players' seeks meet.
    pub games: usize,
    pub kills: u32,
}

/// What was checked. A lost move, a stuck game or a wrong rating is an error instead.
pub struct Report {
    pub kills: u32,
    pub games: usize,
    pub moves: usize,
    /// Those of the games that were rated.
    pub rated_games: usize,
    /// Players whose ratings equal a replay of their games.
    pub players: usize,
    /// Moves that were stored, but whose acknowledgement the kill cut off.
    pub caught_in_flight: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kills, games, moves, rated_games, players, caught_in_flight } = self;
        writeln!(
            f,
            "{kills} kills: all {moves} acknowledged moves were kept, and all {games} games were finished"
        )?;
        writeln!(
            f,
            "the ratings of all {players} players equal a replay of their {rated_games} rated games"
        )?;
        write!(f, "{caught_in_flight} moves were stored but not acknowledged, and were safely sent again")
    }
}

/// The number of a server's run, and its port; `None` between two runs.
type Run = Option<(u32, u16)>;

#[derive(Default)]
struct Shared {
    run: watch::Sender<Run>,
    acknowledged: watch::Sender<usize>,
    caught_in_flight: AtomicUsize,
    last_games: AtomicBool,
}

impl Shared {
    async fn connect(&self) -> Result<(Run, Client)> {
        let run = *self.run.subscribe().wait_for(Option::is_some).await?;
        Ok((run, Client::new(run.expect("a server runs").1)))
    }

    /// Only a kill excuses a failure, and nothing excuses a loss.
    fn excuse<T>(&self, run: Run, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Err(error) if error.is::<Lost>() || *self.run.borrow() == run => Err(error),
            outcome => Ok(outcome.ok()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("something acknowledged was lost: {0}")]
struct Lost(String);

#[tokio::main(flavor = "current_thread")]
pub async fn run(binary: &Path, plan: Plan) -> Result<Report> {
    allow_many_sockets();
    let data = tempfile::tempdir()?;
    let start = || ServerProcess::start(binary, data.path(), &ONE_ADDRESS, Stdio::null());
    let shared = Arc::new(Shared::default());
    let tables: JoinSet<_> =
        (0..plan.games.div_ceil(2)).map(|seed| by_link::keep_playing(shared.clone(), seed)).collect();
    let members: JoinSet<_> =
        (0..plan.games / 2 * 2).map(|seed| rated::keep_seeking(shared.clone(), seed)).collect();
    let killing = async {
        let mut random = fastrand::Rng::with_seed(1);
        for number in 0..plan.kills {
            let server = start()?;
            shared.run.send_replace(Some((number, server.port())));
            let enough = *shared.acknowledged.borrow() + 2 * plan.games;
            shared.acknowledged.subscribe().wait_for(|&moves| moves >= enough).await?;
            sleep(Duration::from_millis(random.u64(..300))).await;
            // The port is forgotten first, since another program may take it next.
            shared.run.send_replace(None);
            drop(server);
        }
        let server = start()?;
        shared.last_games.store(true, Relaxed);
        shared.run.send_replace(Some((plan.kills, server.port())));
        anyhow::Ok(server)
    };
    let trial = async {
        let (server, finished, careers) = tokio::try_join!(killing, all(tables), all(members))?;
        let (mut client, finished) = (Client::new(server.port()), finished.concat());
        for (path, moves) in &finished {
            ensure_finished(&mut client, path, moves).await?;
        }
        Ok::<_, anyhow::Error>((finished.len(), replay::check(&mut client, &careers).await?, careers.len()))
    };
    let (by_link, rated_games, players) =
        timeout(TIME_PER_KILL * plan.kills + SPARE_TIME, trial).await.context("a game is stuck")??;
    let (moves, caught_in_flight) = (*shared.acknowledged.borrow(), shared.caught_in_flight.load(Relaxed));
    Ok(Report {
        kills: plan.kills,
        games: by_link + rated_games,
        moves,
        rated_games,
        players,
        caught_in_flight,
    })
}

/// Fails as soon as one of them does.
async fn all<T: 'static>(mut tasks: JoinSet<Result<T>>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    while let Some(value) = tasks.join_next().await {
        values.push(value??);
    }
    Ok(values)
}

async fn ensure_finished(client: &mut Client, path: &str, moves: &str) -> Result<()> {
    let seen: Seen = client.get(path).await?.read()?;
    ensure!(seen.moves == moves && seen.status == "finished", "{path} lost its end: {}", seen.moves);
    Ok(())
}
