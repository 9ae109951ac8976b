use std::time::Duration;

use gusheh_engine::{Cancel, Config, Engine, Query, Weights};
use gusheh_openings::Book;
use serde::{Deserialize, Serialize};

use crate::{Error, Need, Request, Response, play};

/// Answers requests, one at a time.
///
/// ```
/// use gusheh_api::{Api, Bounds};
/// use gusheh_engine::{Config, Weights, system_clock};
///
/// let mut api = Api::new(Config::new(Weights::light(), system_clock));
/// let request = r#"{"area": "play", "request": {"kind": "choose", "level": 1,
///     "game": {"size": 6, "start": "standard", "moves": ""}}}"#.parse()?;
/// let response = api.call(request, &Bounds::new(std::time::Duration::from_secs(1), 7))?;
/// assert_eq!(serde_json::to_value(response).unwrap()["turn"], "white");
/// # Ok::<(), gusheh_api::Error>(())
/// ```
pub struct Api {
    engine: Engine,
    book: Option<&'static Book>,
    clock: fn() -> Duration,
}

/// What one call may cost, and the seed of whatever it picks at random.
#[derive(Clone, Debug)]
pub struct Bounds {
    time: Duration,
    thinking: Duration,
    seed: u64,
    cancel: Cancel,
}

/// What a handler works with.
pub(crate) struct Context<'a> {
    pub engine: &'a mut Engine,
    pub seed: u64,
    book: Option<&'static Book>,
    clock: fn() -> Duration,
    deadline: Duration,
    thinking: Duration,
    cancel: &'a Cancel,
}

impl Api {
    /// An api with an engine of its own.
    pub fn new(config: Config) -> Self {
        Self { clock: config.clock, engine: Engine::new(config), book: None }
    }

    /// Replaces the engine's weights, for a host that gets the large ones late.
    pub fn set_weights(&mut self, weights: Weights) {
        self.engine.set_weights(weights);
    }

    /// Hands over the opening book. Until then, a request that [needs](Need::Book) it fails with `no-book`.
    pub fn set_book(&mut self, book: &'static Book) {
        self.book = Some(book);
    }

    /// Answers one request.
    pub fn call(&mut self, request: Request, bounds: &Bounds) -> Result<Response, Error> {
        request.answer(&mut self.context(bounds))
    }

    /// Answers a request of the play area, given as JSON, unless it is of another area or needs more
    /// than `most`. A program that calls only this links no other area, so the first move waits for less.
    #[doc(hidden)]
    pub fn call_play(
        &mut self,
        json: &str,
        most: Need,
        bounds: &Bounds,
    ) -> Option<Result<impl Serialize + use<>, Error>> {
        #[derive(Deserialize)]
        struct Envelope {
            area: String,
            request: play::PlayRequest,
        }
        let Envelope { area, request } = serde_json::from_str(json).ok()?;
        (area == "play" && request.need() <= most).then(|| play::call(request, &mut self.context(bounds)))
    }

    fn context<'a>(&'a mut self, bounds: &'a Bounds) -> Context<'a> {
        Context {
            engine: &mut self.engine,
            seed: bounds.seed,
            book: self.book,
            clock: self.clock,
            deadline: (self.clock)().saturating_add(bounds.time),
            thinking: bounds.thinking,
            cancel: &bounds.cancel,
        }
    }
}

impl Bounds {
    /// All the searches of one call share `time`.
    pub fn new(time: Duration, seed: u64) -> Self {
        Self { time, thinking: time, seed, cancel: Cancel::default() }
    }

    /// Lets another thread end the call early.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Shortens the searches that give a good answer whenever they stop, such as the top level's.
    /// A judgement or a proof still has all its time, so it comes out the same.
    pub fn hurried(self, thinking: Duration) -> Self {
        Self { thinking, ..self }
    }
}

impl Context<'_> {
    pub fn book(&self) -> Result<&'static Book, Error> {
        self.book.ok_or_else(|| Error::new("no-book", "the opening book is not loaded"))
    }

    /// An exact search for the best move, within what is left of the call's time.
    pub fn query(&self) -> Query {
        let left = self.deadline.saturating_sub((self.clock)());
        Query { time: Some(left), cancel: self.cancel.clone(), ..Query::default() }
    }

    /// The same for a search that may stop at any time: it ends after `time`, or sooner in a hurry.
    pub fn query_within(&self, time: Duration) -> Query {
        let query = self.query();
        Query { time: query.time.map(|left| left.min(time).min(self.thinking)), ..query }
    }
}
