//! Online games. A route hands a command to the game's `table`, which asks the `referee`, has the
//! `store` sync the outcome, and only then replies and tells each `socket`.

mod nickname;
mod presence;
mod referee;
mod routes;
mod secret;
mod snapshot;
mod socket;
mod store;
mod table;
mod tables;
mod throttle;
mod time;

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{Config, Limits, StartError, metrics::Metrics};
use referee::Record;
pub(crate) use routes::router;
use store::Store;
use tables::Tables;
use throttle::Throttle;

/// All that the online routes share.
pub(crate) struct Online {
    limits: Limits,
    trusted_proxies: Vec<IpAddr>,
    public_url: Option<String>,
    bound: SocketAddr,
    metrics: Metrics,
    store: Store,
    tables: Tables,
    throttle: Throttle,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Online {
    pub(crate) fn open(
        config: &Config,
        bound: SocketAddr,
        metrics: Metrics,
    ) -> Result<Arc<Self>, StartError> {
        Ok(Arc::new(Self {
            store: Store::open(&config.data, config.limits.database_bytes, metrics.clone())?,
            throttle: Throttle::new(&config.limits),
            limits: config.limits.clone(),
            trusted_proxies: config.trusted_proxies.clone(),
            public_url: config.public_url.clone(),
            bound,
            metrics,
            tables: Tables::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        }))
    }

    /// Takes up the games whose clocks must run out even if nobody comes back.
    pub(crate) async fn resume(self: &Arc<Self>) {
        // A failure is in the log, and each game is still loaded when it is asked for.
        let games = self.store.on_the_clock().await.unwrap_or_default();
        if !games.is_empty() {
            tracing::info!(games = games.len(), "clocks resumed");
        }
        for id in games {
            Tables::open(self, &id);
        }
    }

    pub(crate) fn stop_clocks(&self) {
        self.store.uptime.stop();
    }

    /// Closes the sockets and then the database.
    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.store.close().await;
    }

    fn now(&self) -> time::Now {
        self.store.uptime.now()
    }

    /// Counts and logs a stored change. Names, codes and tokens stay out of the log.
    fn report(&self, before: &Record, after: &Record) {
        let game = after.id.as_str();
        if after.moves.len() > before.moves.len().max(2 * after.dealt) {
            self.metrics.moves.inc();
            tracing::debug!(game, number = after.moves.len() / 2, "move stored");
        }
        if let (None, Some(rematch)) = (&before.rematch, &after.rematch) {
            self.metrics.created_games.inc();
            tracing::info!(game = rematch, rematch_of = game, "game created");
        }
        if let (None, Some(result)) = (before.result, after.result) {
            self.metrics.finished_games.inc();
            let winner = result.winner.map(tracing::field::display);
            tracing::info!(game, winner, reason = ?result.reason, "game finished");
        } else if before.status() != after.status() {
            tracing::info!(game, status = ?after.status(), "game changed");
        }
    }
}
