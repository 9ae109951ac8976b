//! `POST /api/call`: the page's requests, with bounds on what each may cost.

use std::{num::NonZeroUsize, sync::Arc};

use axum::{
    Router,
    body::HttpBody,
    extract::{self, DefaultBodyLimit, RawQuery, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::post,
};
use gusheh_api::{Need, Request};
use prometheus_client::metrics::gauge::Gauge;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Limits, background, body, error::ApiError, metrics::Metrics, queue::Queue};

/// A body up to this size is read in less time than it takes to hand it to another thread.
const SMALL_BYTES: u64 = 16 * 1024;
const LARGE_BODIES_AT_ONCE: usize = 16;
const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// Each holds a small body for a few milliseconds, so a whole class may wait.
const WAITING_QUICK: usize = 1024;

/// What a request may hold. Read into memory, a value takes many times the room of its text.
struct Room {
    bytes: usize,
    values: usize,
}

/// Several times the largest lesson that the page accepts.
const ROOM: Room = Room { bytes: 1 << 20, values: 30_000 };
/// `Limits::call_bytes` bounds these bytes, and that many of real games hold fewer values.
const ROOM_FOR_GAMES: Room = Room { bytes: usize::MAX, values: 500_000 };

/// A queue for each kind of work, so that none waits behind a dearer kind.
struct Calls {
    quick: Queue,
    bulky: Queue,
    searches: Queue,
    large_bodies: Arc<Semaphore>,
    parsing: Arc<Semaphore>,
    metrics: Metrics,
}

pub(crate) fn router(limits: &Limits, metrics: Metrics) -> Router {
    let time = limits.search_time;
    let calls = Arc::new(Calls {
        quick: Queue::new(TWO, WAITING_QUICK, time, Gauge::default()),
        bulky: Queue::new(TWO, LARGE_BODIES_AT_ONCE, time, Gauge::default()),
        searches: Queue::new(limits.searches, limits.waiting_searches, time, metrics.searches.clone()),
        large_bodies: Arc::new(Semaphore::new(LARGE_BODIES_AT_ONCE)),
        parsing: Arc::new(Semaphore::new(TWO.get())),
        metrics,
    });
    tokio::spawn(calls.clone().warm_up());
    Router::new()
        .route("/api/call", post(call))
        .layer(DefaultBodyLimit::max(limits.call_bytes))
        .with_state(calls)
}

async fn call(
    State(calls): State<Arc<Calls>>,
    RawQuery(query): RawQuery,
    http: extract::Request,
) -> Result<Response, ApiError> {
    let (request, large) = calls.read(http).await?;
    let need = request.need();
    if query.as_deref() == Some("quick") && need > Need::LightEngine {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    if need >= Need::Search {
        calls.metrics.asked_searches.inc();
        return calls.searches.answer(request).await;
    }
    if large.is_some() {
        return calls.bulky.answer(request).await;
    }
    match request.answer_without_engine() {
        Some(answer) => Ok(axum::Json(answer?).into_response()),
        None => calls.quick.answer(request).await,
    }
}

impl Calls {
    /// The first move would otherwise wait for an engine to be made and its weights unpacked.
    async fn warm_up(self: Arc<Self>) {
        let game = json!({ "size": 8, "start": "standard", "moves": "" });
        let request = json!({ "area": "play", "request": { "kind": "choose", "level": 6, "game": game } });
        let request = serde_json::from_value(request).expect("this is a request");
        drop(self.quick.answer(request).await);
    }

    /// The request, and the place that it holds if it is large.
    async fn read(
        &self,
        http: extract::Request,
    ) -> Result<(Request, Option<OwnedSemaphorePermit>), ApiError> {
        if http.body().size_hint().upper().is_some_and(|bytes| bytes <= SMALL_BYTES) {
            return Ok((body::parse(&body::read(http).await?)?, None));
        }
        let place = self.large_bodies.clone().try_acquire_owned();
        let place = place.map_err(|_| ApiError::busy("too many large requests are being read"))?;
        let bytes = body::read(http).await?;
        // A body that came in chunks gave no size beforehand.
        if bytes.len() as u64 <= SMALL_BYTES {
            return Ok((body::parse(&bytes)?, None));
        }
        let turn = self.parsing.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let (request, place, _turn) = background::run(move || (parse_large(&bytes), place, turn)).await?;
        Ok((request?, Some(place)))
    }
}

fn parse_large(bytes: &[u8]) -> Result<Request, ApiError> {
    #[derive(Deserialize)]
    struct Envelope {
        area: String,
    }
    let room = if body::parse::<Envelope>(bytes)?.area == "records" { ROOM_FOR_GAMES } else { ROOM };
    // Every value but the first follows one of these.
    let most_values = bytes.iter().filter(|byte| b",[{".contains(byte)).count();
    if bytes.len() > room.bytes || most_values > room.values {
        let reason = "the body holds more than this server accepts in a request of its kind";
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", reason));
    }
    body::parse(bytes)
}
