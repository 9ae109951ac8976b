//! The HTTP side of `gusheh_online`: routes, sockets, their JSON, and what one address may do.

mod refusals;
mod routes;
mod socket;
mod throttle;
mod wire;

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::SystemTime,
};

use gusheh_online::{DATABASE, Host, Key, Online, OpenError, Settings, Snapshot, Token};
use tokio::sync::watch;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{Config, Limits, StartError, error::ApiError, metrics::Metrics};
pub(crate) use routes::router;
use throttle::Throttle;

/// All that the online routes share.
pub(crate) struct Service {
    pub online: Arc<Online>,
    limits: Limits,
    trusted_proxies: Vec<IpAddr>,
    public_url: Option<String>,
    bound: watch::Receiver<SocketAddr>,
    metrics: Metrics,
    throttle: Throttle,
    sockets: TaskTracker,
    closing: CancellationToken,
}

impl Service {
    pub(crate) fn open(
        config: &Config,
        bound: watch::Receiver<SocketAddr>,
        metrics: Metrics,
    ) -> Result<Arc<Self>, StartError> {
        let Config { data, limits, .. } = config;
        let online =
            Online::open(data, settings(limits), host(metrics.clone())).map_err(|error| match error {
                OpenError::Folder(cause) => StartError::Folder(data.clone(), cause),
                OpenError::InUse => StartError::InUse(data.clone()),
                OpenError::Newer => StartError::Newer(data.join(DATABASE)),
                OpenError::Emptied(path) => StartError::Emptied(path),
                other => StartError::Database(data.join(DATABASE), other.into()),
            })?;
        Ok(Arc::new(Self {
            online,
            throttle: Throttle::new(limits),
            limits: limits.clone(),
            trusted_proxies: config.trusted_proxies.clone(),
            public_url: config.public_url.clone(),
            bound,
            metrics,
            sockets: TaskTracker::new(),
            closing: CancellationToken::new(),
        }))
    }

    /// Closes the sockets and then the database.
    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.sockets.close();
        self.sockets.wait().await;
        self.online.close().await;
    }

    /// What a visitor's token, if they have one, opens in this game.
    async fn key(&self, game: &Snapshot, token: Option<&Token>) -> Result<Option<Key>, ApiError> {
        let Some(token) = token else { return Ok(None) };
        Ok(Some(self.online.key(&game.record, token).await?))
    }
}

fn settings(limits: &Limits) -> Settings {
    Settings {
        invitation_time: limits.invitation_time,
        abandon_after: limits.abandon_after,
        first_move_time: limits.first_move_time,
        lag_allowance: limits.lag_allowance,
        watcher_queue: limits.socket_queue.get(),
        database_bytes: limits.database_bytes,
        keep_anonymous_games: limits.keep_anonymous_games,
    }
}

fn host(metrics: Metrics) -> Host {
    Host {
        random: || {
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes).expect("the system has a source of randomness");
            u128::from_le_bytes(bytes)
        },
        wall_ms: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        observe: Arc::new(move |event| metrics.observe(event)),
    }
}
