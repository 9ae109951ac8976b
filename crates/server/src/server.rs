//! Puts the routes together and runs them.

use std::{fs, io, net::SocketAddr, path::PathBuf, sync::Arc};

use axum::{
    Json, Router,
    http::StatusCode,
    middleware::{map_response, map_response_with_state},
    routing::get,
};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::{
    Config, address, call, connections,
    error::ApiError,
    explorer, health,
    metrics::{self, Metrics},
    network::Listener,
    online::{self, Service},
    page, security,
};

/// A server that holds its port and its data, and is ready to [`run`](Self::run).
pub struct Server {
    listener: Listener,
    config: Config,
    metrics: Metrics,
    service: Arc<Service>,
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The port is taken or forbidden, or the address is not this machine's.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The data folder cannot be made or written to.
    #[error("cannot use the folder {}", .0.display())]
    Folder(PathBuf, #[source] io::Error),
    /// Another server has this data folder.
    #[error("another server is using the folder {}", .0.display())]
    InUse(PathBuf),
    /// A later release has written this database.
    #[error("{} is from a newer release", .0.display())]
    Newer(PathBuf),
    /// This database is empty, or is missing though its log is there. Nothing has been touched.
    #[error("{} is empty or missing, and what it held may be lost", .0.display())]
    Emptied(PathBuf),
    /// This database is damaged or cannot be written to.
    #[error("cannot open {}", .0.display())]
    Database(PathBuf, #[source] Box<dyn std::error::Error + Send + Sync>),
}

impl Server {
    /// Takes the port and opens the data folder.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let listener =
            Listener::bind(config.address).map_err(|cause| StartError::Listen(config.address, cause))?;
        fs::create_dir_all(&config.data).map_err(|cause| StartError::Folder(config.data.clone(), cause))?;
        let metrics = Metrics::new();
        let service = Service::open(&config, listener.bound(), metrics.clone())?;
        Ok(Self { listener, config, metrics, service })
    }

    /// The address for a browser on this machine.
    pub fn local_url(&self) -> String {
        address::local_url(self.listener.address())
    }

    /// The address for other devices: the public one, or else this machine's on the local network.
    /// A server that listens on loopback alone has none.
    pub fn shared_url(&self) -> Option<String> {
        self.config.public_url.clone().or_else(|| address::network_url(self.listener.address()))
    }

    /// Lets the page on this machine open the server to the local network, unless it has a public address or
    /// proxies. The future then gives the address for other devices, which a machine on no network lacks. It gives
    /// `None` if the server stops first.
    pub fn allow_opening(&mut self) -> impl Future<Output = Option<Option<String>>> + use<> {
        let Config { address, public_url, trusted_proxies, .. } = &self.config;
        self.listener.may_open =
            address.ip().is_loopback() && public_url.is_none() && trusted_proxies.is_empty();
        let mut bound = self.listener.bound();
        async move { bound.changed().await.ok().map(|()| address::network_url(*bound.borrow())) }
    }

    /// Serves until `until` is ready, then finishes the requests in flight and closes the database.
    pub async fn run(self, until: impl Future<Output = ()>) {
        let stop = CancellationToken::new();
        let router = self.router();
        tracing::info!(address = %self.listener.address(), data = %self.config.data.display(), "serving");
        if self.config.page.is_none() && option_env!("GUSHEH_WITHOUT_CORES").is_some() {
            tracing::warn!("built without Rust's wasm32 target: the page asks this server for every move");
        }
        self.service.online.start().await;
        tokio::join!(connections::serve(self.listener, router, stop.clone()), async {
            until.await;
            self.service.online.stop();
            stop.cancel();
        });
        self.service.close().await;
        tracing::info!("stopped");
    }

    fn router(&self) -> Router {
        let Config { data, limits, page, .. } = &self.config;
        let host =
            json!({ "version": env!("CARGO_PKG_VERSION"), "online": true, "explorer": true, "call": true });
        Router::new()
            .route("/api/host", get(async || Json(host)))
            .merge(call::router(limits, self.metrics.clone()))
            .merge(online::router(self.service.clone()))
            .merge(self.listener.router())
            .merge(health::router(self.service.online.clone()))
            .merge(self.metrics.router())
            .merge(explorer::router(data))
            .method_not_allowed_fallback(async || {
                ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "bad-method", "see the Allow header")
            })
            .merge(page::router(page.clone()))
            .layer(map_response(security::add_headers))
            .layer(map_response_with_state(Arc::new(self.metrics.clone()), metrics::count))
    }
}
