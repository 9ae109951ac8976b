//! Kills the server again and again while games are played, and checks what each restart remembers.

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

use anyhow::{Context, Result, bail, ensure};
use gusheh_rules::{Color, Game};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    Client, ONE_ADDRESS, Players, ServerProcess,
    players::{Seen, play_at_random, timed},
    process::allow_many_sockets,
};

const TIME_PER_KILL: Duration = Duration::from_secs(10);
const SPARE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Plan {
    /// Each moves as fast as the server answers, and is replaced when it ends.
    pub games: usize,
    pub kills: u32,
}

/// What was checked. A lost move or a stuck game is an error instead.
pub struct Report {
    pub kills: u32,
    pub games: usize,
    pub moves: usize,
    /// Moves that were stored, but whose acknowledgement the kill cut off.
    pub caught_in_flight: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kills, games, moves, caught_in_flight } = self;
        writeln!(
            f,
            "{kills} kills: all {moves} acknowledged moves were kept, and all {games} games were finished"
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

#[tokio::main(flavor = "current_thread")]
pub async fn run(binary: &Path, plan: Plan) -> Result<Report> {
    allow_many_sockets();
    let data = tempfile::tempdir()?;
    let start = || ServerProcess::start(binary, data.path(), &ONE_ADDRESS, Stdio::null());
    let shared = Arc::new(Shared::default());
    let mut tables: JoinSet<_> = (0..plan.games).map(|seed| keep_playing(shared.clone(), seed)).collect();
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
    let playing = async {
        let mut finished = Vec::new();
        while let Some(games) = tables.join_next().await {
            finished.extend(games??);
        }
        anyhow::Ok(finished)
    };
    let trial = async {
        let (server, finished) = tokio::try_join!(killing, playing)?;
        let mut client = Client::new(server.port());
        for (path, moves) in &finished {
            let seen: Seen = serde_json::from_str(&client.get(path).await?.accepted()?.text)?;
            ensure!(seen.moves == *moves && seen.status == "finished", "{path} lost its end: {}", seen.moves);
        }
        Ok(finished.len())
    };
    let games =
        timeout(TIME_PER_KILL * plan.kills + SPARE_TIME, trial).await.context("a game is stuck")??;
    let (moves, caught_in_flight) = (*shared.acknowledged.borrow(), shared.caught_in_flight.load(Relaxed));
    Ok(Report { kills: plan.kills, games, moves, caught_in_flight })
}

/// A game as its players know it.
struct Table {
    players: Players,
    game: Game,
    /// Whether the last move of `game` is still to be acknowledged.
    pending: bool,
}

/// Plays one game after another, and gives the path and moves of each.
async fn keep_playing(shared: Arc<Shared>, seed: usize) -> Result<Vec<(String, String)>> {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let (mut table, mut finished) = (None, Vec::new());
    while table.is_some() || !shared.last_games.load(Relaxed) {
        let run = *shared.run.subscribe().wait_for(Option::is_some).await?;
        let mut client = Client::new(run.expect("a server runs").1);
        match finish(&mut table, &mut client, &shared, &mut random).await {
            Ok(()) => {
                finished.extend(table.take().map(|table| (table.players.path(), table.game.transcript())))
            }
            // Only a kill excuses a failure, and nothing excuses a lost move.
            Err(error) if error.is::<Lost>() || *shared.run.borrow() == run => return Err(error),
            Err(_) => {}
        }
    }
    Ok(finished)
}

async fn finish(
    table: &mut Option<Table>,
    client: &mut Client,
    shared: &Shared,
    random: &mut fastrand::Rng,
) -> Result<()> {
    let Table { players, game, pending } = match table {
        Some(table) => table,
        None => table.insert(Table {
            players: Players::seat(client, timed()).await?,
            game: Game::default(),
            pending: false,
        }),
    };
    let reply = client.get(&players.path()).await?;
    let stored = reply.json()["moves"].as_str().map(str::to_owned).ok_or(Lost(reply.text))?;
    if check(&game.transcript(), *pending, &stored)? {
        shared.caught_in_flight.fetch_add(1, Relaxed);
    }
    let mut socket = players.connect(client, Color::White).await?;
    while *pending || !game.position().is_over() {
        if !*pending {
            play_at_random(game, random)?;
            *pending = true;
        }
        players.send(client, game).await?.accepted()?;
        *pending = false;
        shared.acknowledged.send_modify(|moves| *moves += 1);
        let moves = game.transcript();
        socket.until::<Seen>(|seen| seen.moves == moves).await?;
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error("an acknowledged move was lost: {0}")]
struct Lost(String);

/// Holds the stored moves to those that were sent, and tells whether a pending one is among them.
fn check(sent: &str, pending: bool, stored: &str) -> Result<bool> {
    if stored != sent && !(pending && stored == &sent[..sent.len() - 2]) {
        bail!(Lost(format!("sent {sent}, but the server has {stored}")));
    }
    Ok(pending && stored == sent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unacknowledged_move_may_be_missing() {
        assert!(!check("f5d6", false, "f5d6").unwrap());
        assert!(!check("f5d6", true, "f5").unwrap());
        assert!(check("f5d6", true, "f5d6").unwrap());
        for (pending, stored) in [(false, "f5"), (true, ""), (true, "f5f6"), (false, "f5d6c3")] {
            assert!(check("f5d6", pending, stored).unwrap_err().is::<Lost>());
        }
    }
}
