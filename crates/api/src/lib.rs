//! Everything that the page asks for, with no transport: the page answers these requests in a Web
//! Worker, and the server over HTTP.
//!
//! A [`Request`] is read from JSON, `{"area": "play", "request": {"kind": "view", ...}}`, and its
//! [`Response`] is written as JSON with the same `kind`. No call depends on an earlier one.
//!
//! ```
//! let request: gusheh_api::Request = r#"{"area": "play", "request": {"kind": "view",
//!     "game": {"size": 8, "start": "standard", "moves": "f5"}}}"#.parse()?;
//! let response = request.answer_without_engine().expect("a view needs no search")?;
//! assert_eq!(serde_json::to_value(response).unwrap()["turn"], "white");
//! # Ok::<(), gusheh_api::Error>(())
//! ```

#![warn(missing_docs)]

#[doc(hidden)]
pub mod classes;
mod coach;
mod error;
mod events;
#[doc(hidden)]
pub mod explorer;
mod game_spec;
mod host;
#[doc(hidden)]
pub mod hosted;
mod insights;
mod learn;
mod need;
#[doc(hidden)]
pub mod online;
mod openings;
mod play;
#[doc(hidden)]
pub mod players;
mod records;
mod typescript;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use error::Error;
use game_spec::GameSpec;
use host::Context;
pub use host::{Api, Bounds};
pub use need::Need;
pub use records::GameRecord;
pub use typescript::typescript;

/// One question from the page.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Request(AreaRequest);

/// The answer to a [`Request`].
#[derive(Serialize)]
#[serde(transparent)]
pub struct Response(AreaResponse);

#[derive(Deserialize, TS)]
#[serde(tag = "area", content = "request", rename_all = "lowercase")]
#[allow(clippy::large_enum_variant, reason = "one value lives for one call")]
enum AreaRequest {
    Play(play::PlayRequest),
    Records(records::RecordsRequest),
    Coach(coach::CoachRequest),
    Learn(learn::LearnRequest),
    Insights(insights::InsightsRequest),
    Openings(openings::OpeningsRequest),
    Events(events::EventsRequest),
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "one value lives for one call")]
enum AreaResponse {
    Play(play::PlayResponse),
    Records(records::RecordsResponse),
    Coach(coach::CoachResponse),
    Learn(learn::LearnResponse),
    Insights(insights::InsightsResponse),
    Openings(openings::OpeningsResponse),
    Events(events::EventsResponse),
}

impl Request {
    /// Answers a request that only applies the rules, so that it need not wait for an engine.
    pub fn answer_without_engine(&self) -> Option<Result<Response, Error>> {
        let AreaRequest::Play(request) = &self.0 else { return None };
        Some(play::call_without_engine(request)?.map(|response| Response(AreaResponse::Play(response))))
    }

    fn answer(self, cx: &mut Context) -> Result<Response, Error> {
        Ok(Response(match self.0 {
            AreaRequest::Play(request) => AreaResponse::Play(play::call(request, cx)?),
            AreaRequest::Records(request) => AreaResponse::Records(records::call(request, cx)?),
            AreaRequest::Coach(request) => AreaResponse::Coach(coach::call(request, cx)?),
            AreaRequest::Insights(request) => AreaResponse::Insights(insights::call(request, cx)?),
            AreaRequest::Learn(request) => AreaResponse::Learn(learn::call(request, cx)?),
            AreaRequest::Openings(request) => AreaResponse::Openings(openings::call(request, cx)?),
            AreaRequest::Events(request) => AreaResponse::Events(events::call(request)?),
        }))
    }
}

/// Reads a request from JSON.
impl FromStr for Request {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        serde_json::from_str(json).map_err(|cause| Error::new("bad-request", cause))
    }
}
