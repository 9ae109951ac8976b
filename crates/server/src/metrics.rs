//! `GET /metrics`, for Prometheus.

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use gusheh_online::Event;
use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

/// Clones share their values.
#[derive(Clone)]
pub(crate) struct Metrics {
    responses: Family<[(&'static str, u16); 1], Counter>,
    pub searches: Gauge,
    pub asked_searches: Counter,
    created_games: Counter,
    finished_games: Counter,
    loaded_games: Gauge,
    moves: Counter,
    pub sockets: Gauge,
    commit_seconds: Histogram,
    failed_commits: Counter,
    registry: Arc<Registry>,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("gusheh");
        let all = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 12));
        Self {
            responses: add(all, "http_responses", "Replies by status", Family::default()),
            searches: add(all, "searches", "Searches that are running", Gauge::default()),
            asked_searches: add(all, "searches_asked", "Requests that needed a search", Counter::default()),
            created_games: add(all, "games_created", "Online games made", Counter::default()),
            finished_games: add(all, "games_finished", "Online games ended", Counter::default()),
            loaded_games: add(all, "games_loaded", "Online games in memory", Gauge::default()),
            moves: add(all, "moves", "Moves stored", Counter::default()),
            sockets: add(all, "sockets", "Open WebSockets", Gauge::default()),
            commit_seconds: add(all, "commit_seconds", "Time to write and sync a group of changes", seconds),
            failed_commits: add(
                all,
                "commit_failures",
                "Groups that could not be stored",
                Counter::default(),
            ),
            registry: Arc::new(registry),
        }
    }

    pub(crate) fn observe(&self, event: Event) {
        match event {
            Event::GameCreated => _ = self.created_games.inc(),
            Event::MoveStored => _ = self.moves.inc(),
            Event::GameFinished => _ = self.finished_games.inc(),
            Event::GameLoaded => _ = self.loaded_games.inc(),
            Event::GameUnloaded => _ = self.loaded_games.dec(),
            Event::Synced(took) => self.commit_seconds.observe(took.as_secs_f64()),
            Event::WriteFailed => _ = self.failed_commits.inc(),
        }
    }

    pub(crate) fn router(&self) -> Router {
        Router::new().route("/metrics", get(report)).with_state(self.registry.clone())
    }
}

async fn report(State(registry): State<Arc<Registry>>) -> impl IntoResponse {
    let mut body = String::new();
    text::encode(&mut body, &registry).expect("writing to a string cannot fail");
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], body)
}

pub(crate) async fn count(State(metrics): State<Arc<Metrics>>, response: Response) -> Response {
    metrics.responses.get_or_create(&[("status", response.status().as_u16())]).inc();
    response
}
