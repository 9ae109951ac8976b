//! The tournament desk. Each request carries the whole event, as the page stores it.

mod export;

use base64::prelude::{BASE64_STANDARD, Engine};
use gusheh_records::{Cells, Date};
use gusheh_tournament::{
    Change, Entrant, EntrantId, Event, EventView, PairingReason, Refusal, Row, RowError, Settings,
    read_entrants,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use self::export::{Export, Exported};
use crate::{
    Error,
    records::{self, ReadWarning},
};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum EventsRequest {
    /// An empty event, or the one that a table of `results` describes. A file is bytes in Base64.
    New {
        settings: Settings,
        results: Option<String>,
    },
    Open {
        event: StoredEvent,
    },
    Change {
        event: StoredEvent,
        change: Change,
    },
    /// A typed day, Solar Hijri or Gregorian, as the settings hold it.
    Day {
        text: String,
    },
    /// The players in a pasted list or a file.
    Players {
        file: String,
    },
    Reasons {
        event: StoredEvent,
        round: usize,
        player: EntrantId,
    },
    Export {
        event: StoredEvent,
        what: Export,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum EventsResponse {
    New { event: StoredEvent, warnings: Vec<ReadWarning> },
    Open { view: Box<EventView> },
    Change { event: StoredEvent },
    Day { day: String },
    Players { players: Vec<Entrant>, warnings: Vec<ReadWarning> },
    Reasons { reasons: Vec<PairingReason> },
    Export(Exported),
}

/// An event in its stored format, which only the core reads.
#[derive(Deserialize, Serialize, TS)]
pub struct StoredEvent(#[ts(type = "object")] Value);

impl From<&Event> for StoredEvent {
    fn from(event: &Event) -> Self {
        Self(serde_json::to_value(event).expect("an event is plain data"))
    }
}

impl StoredEvent {
    /// The event, if it is sound.
    pub fn open(self) -> Result<Event, Error> {
        if self.0["format"].as_u64() > Some(Event::FORMAT.into()) {
            return Err(Refusal::Newer.into());
        }
        serde_json::from_value(self.0).map_err(|cause| Error::new("bad-event", cause))
    }
}

pub(crate) fn call(request: EventsRequest) -> Result<EventsResponse, Error> {
    Ok(match request {
        EventsRequest::New { settings, results: None } => {
            EventsResponse::New { event: (&Event::new(settings)?).into(), warnings: Vec::new() }
        }
        EventsRequest::New { settings, results: Some(file) } => {
            let (rows, warnings) = table(&file)?;
            EventsResponse::New { event: (&Event::from_results(&rows, settings)?).into(), warnings }
        }
        EventsRequest::Open { event } => EventsResponse::Open { view: event.open()?.view().into() },
        EventsRequest::Change { event, change } => {
            let mut event = event.open()?;
            event.apply(change)?;
            EventsResponse::Change { event: (&event).into() }
        }
        EventsRequest::Day { text } => {
            let day = Date::parse(&text).filter(|date| date.day().is_some());
            EventsResponse::Day { day: day.ok_or_else(records::bad_date)?.to_string() }
        }
        EventsRequest::Players { file } => {
            let (rows, warnings) = table(&file)?;
            EventsResponse::Players { players: read_entrants(&rows)?, warnings }
        }
        EventsRequest::Reasons { event, round, player } => {
            EventsResponse::Reasons { reasons: event.open()?.reasons(round, player)? }
        }
        EventsRequest::Export { event, what } => {
            EventsResponse::Export(export::export(&event.open()?, what)?)
        }
    })
}

fn table(file: &str) -> Result<(Vec<Row>, Vec<ReadWarning>), Error> {
    let bytes = BASE64_STANDARD.decode(file).map_err(|cause| Error::new("bad-request", cause))?;
    let cells = Cells::read(&bytes, None).map_err(|cause| Error::new("bad-table", cause))?;
    Ok((cells.rows, cells.warnings.into_iter().map(Into::into).collect()))
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let (code, round, number, text) = refusal.parts();
        Self::new(code, &refusal).with("round", round).with("number", number).with("text", text)
    }
}

impl From<RowError> for Error {
    fn from(error: RowError) -> Self {
        Self::from(error.cause).with("row", error.line)
    }
}
