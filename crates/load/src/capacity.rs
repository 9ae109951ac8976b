//! Many rated games at once, each moving at a steady pace over its players' two sockets.

use std::{fmt, path::Path, process::Stdio, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use gusheh_rules::{ByColor, Color, Game};
use serde_json::{Value, json};
use tokio::{
    sync::{Barrier, Semaphore},
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    Client, Member, ONE_ADDRESS, Players, ServerProcess, Socket,
    players::{Seen, last_move, play_at_random},
    process::allow_many_sockets,
};

const SETTING_UP_AT_ONCE: usize = 32;
const SPARE_TIME: Duration = Duration::from_secs(120);
/// The page greets the server after a silence, to learn that the line is alive.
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
    /// From the moment that each move was due until both sockets had it, in rising order.
    /// Counting from when it was due charges a backlog in the players too.
    pub delays: Vec<Duration>,
    pub peak_memory_mb: Option<f64>,
}

impl Report {
    pub fn percentile(&self, percent: usize) -> Duration {
        crate::percentile(&self.delays, percent)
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
        writeln!(f, "move to opponent: {}", crate::spread(&self.delays))?;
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
    async fn set_up(port: u16, members: &[Member; 2], terms: &Value) -> Result<Self> {
        let mut client = Client::new(port);
        let players = Players::meet(&mut client, members, terms).await?;
        let black = players.connect(&client, Color::Black).await?;
        let white = players.connect(&client, Color::White).await?;
        Ok(Self { players, sockets: ByColor { black, white }, game: Game::default() })
    }

    /// Returns once both players have been told of the move.
    async fn play(&mut self, random: &mut fastrand::Rng) -> Result<()> {
        play_at_random(&mut self.game, random)?;
        let ((mover, message), moves) = (last_move(&self.game)?, self.game.transcript());
        self.sockets[mover].say(message).await?;
        let ByColor { black, white } = &mut self.sockets;
        let has_it = |seen: &Seen| seen.moves == moves;
        tokio::try_join!(black.until(has_it), white.until(has_it)).map(drop)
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
    // A clock of its own brings each table's two players together.
    let clock = json!({ "seconds": 3600 + seed % 7200, "increment": seed / 7200 });
    let terms = json!({ "size": 8, "clock": clock, "rated": true });
    let turn = gates.0.acquire().await?;
    let members = Member::pair(&mut Client::new(port), &seed.to_string()).await?;
    let mut table = Table::set_up(port, &members, &terms).await?;
    // First moves cannot wait for all the other tables.
    for _ in Color::ALL {
        table.play(&mut random).await?;
    }
    drop(turn);
    table.idle(gates.1.wait()).await?;
    let first = Instant::now() + plan.pace.mul_f64(random.f64());
    let mut delays = Vec::new();
    for number in 0..plan.moves_per_game {
        let due = first + plan.pace * number;
        table.idle(sleep_until(due)).await?;
        table.play(&mut random).await?;
        delays.push(due.elapsed());
        if table.game.position().is_over() {
            table = Table::set_up(port, &members, &terms).await?;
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
