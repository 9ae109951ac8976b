//! Many games at once, each with two sockets and two HTTP connections, moving at a steady pace.

use std::{fmt, path::Path, process::Stdio, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use gusheh_rules::{ByColor, Color, Game};
use tokio::{
    sync::{Barrier, Semaphore},
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    Client, ONE_ADDRESS, Players, ServerProcess, Socket,
    players::{Seen, play_at_random, timed},
    process::allow_many_sockets,
};

const SETTING_UP_AT_ONCE: usize = 32;
const SPARE_TIME: Duration = Duration::from_secs(120);
/// The page greets the server about this often, to learn that the line is alive.
const MOVES_PER_GREETING: u32 = 5;

#[derive(Clone, Copy)]
pub struct Plan {
    pub games: usize,
    pub moves_per_game: u32,
    /// The time between two moves of a game.
    pub pace: Duration,
}

pub struct Report {
    pub plan: Plan,
    /// From the moment that each move was due until the opponent's socket had it, in rising order.
    /// Counting from when it was due charges a backlog in the players too.
    pub delays: Vec<Duration>,
    pub peak_memory_mb: Option<f64>,
}

impl Report {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.delays
            .get((self.delays.len() * percent).div_ceil(100).saturating_sub(1))
            .copied()
            .unwrap_or_default()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { games, pace, .. } = self.plan;
        writeln!(
            f,
            "{games} games, {} sockets, {} moves, one every {pace:?} in each",
            2 * games,
            self.delays.len()
        )?;
        let [median, high, longest] =
            [50, 99, 100].map(|percent| self.percentile(percent).as_secs_f64() * 1e3);
        writeln!(
            f,
            "move to opponent: median {median:.1} ms, 99th percentile {high:.1} ms, longest {longest:.1} ms"
        )?;
        match self.peak_memory_mb {
            Some(peak) => write!(f, "server's peak memory: {peak:.0} MB"),
            None => write!(f, "server's peak memory: not known on this system"),
        }
    }
}

/// Fails on the first refused move or dropped socket.
#[tokio::main(flavor = "current_thread")]
pub async fn run(binary: &Path, plan: Plan) -> Result<Report> {
    allow_many_sockets();
    let data = tempfile::tempdir()?;
    let server = ServerProcess::start(binary, data.path(), &ONE_ADDRESS, Stdio::null())?;
    let gates = Arc::new((Semaphore::new(SETTING_UP_AT_ONCE), Barrier::new(plan.games)));
    let mut games: JoinSet<_> =
        (0..plan.games).map(|seed| play(server.port(), plan, gates.clone(), seed)).collect();
    let mut delays = Vec::new();
    let all = async {
        while let Some(played) = games.join_next().await {
            delays.extend(played??);
        }
        anyhow::Ok(())
    };
    timeout(plan.pace * plan.moves_per_game + SPARE_TIME, all)
        .await
        .context("the games did not end in time")??;
    delays.sort();
    Ok(Report { plan, delays, peak_memory_mb: server.peak_memory_mb() })
}

struct Table {
    players: Players,
    sockets: ByColor<Socket>,
    game: Game,
}

impl Table {
    async fn set_up(clients: &mut ByColor<Client>) -> Result<Self> {
        let players = Players::seat(&mut clients.black, timed()).await?;
        clients.white.get(&players.path()).await?.accepted()?;
        let black = players.connect(&clients.black, Color::Black).await?;
        let white = players.connect(&clients.white, Color::White).await?;
        Ok(Self { players, sockets: ByColor { black, white }, game: Game::default() })
    }

    /// Keeps reading both sockets, as browsers do, until `done` is ready.
    async fn idle(&mut self, done: impl Future) -> Result<()> {
        tokio::select! {
            _ = done => Ok(()),
            failed = self.sockets.black.until::<Seen>(|_| false) => failed.map(drop),
            failed = self.sockets.white.until::<Seen>(|_| false) => failed.map(drop),
        }
    }
}

async fn play(port: u16, plan: Plan, gates: Arc<(Semaphore, Barrier)>, seed: usize) -> Result<Vec<Duration>> {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let mut clients = ByColor::from_fn(|_| Client::new(port));
    let turn = gates.0.acquire().await?;
    let mut table = Table::set_up(&mut clients).await?;
    drop(turn);
    table.idle(gates.1.wait()).await?;
    let first = Instant::now() + plan.pace.mul_f64(random.f64());
    let mut delays = Vec::new();
    for number in 0..plan.moves_per_game {
        let due = first + plan.pace * number;
        table.idle(sleep_until(due)).await?;
        let mover = play_at_random(&mut table.game, &mut random)?;
        let moves = table.game.transcript();
        let sent = async { table.players.send(&mut clients[mover], &table.game).await?.accepted() };
        let heard = async {
            table.sockets[!mover].until::<Seen>(|seen| seen.moves == moves).await.map(|_| due.elapsed())
        };
        delays.push(tokio::try_join!(sent, heard)?.1);
        if table.game.position().is_over() {
            table = Table::set_up(&mut clients).await?;
        } else if random.u32(..MOVES_PER_GREETING) == 0 {
            for color in Color::ALL {
                table.players.greet(&mut table.sockets[color], color).await?;
            }
        }
    }
    // Nobody leaves before the last move of all is measured.
    table.idle(gates.1.wait()).await?;
    Ok(delays)
}
