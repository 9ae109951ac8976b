//! What the server sends and receives about the events that it holds.

#![allow(missing_docs)]

use gusheh_tournament::{Change, EntrantId, EventView};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use crate::events::StoredEvent;
use crate::online::OnlineTimeControl;

/// Puts an event on the server, or renews the copy of one that is played on real boards.
#[derive(Deserialize, TS)]
pub struct Hosting {
    pub event: StoredEvent,
    /// Grows with each change, so that a late copy cannot replace a newer one.
    pub revision: u64,
    /// Null for real boards.
    pub play: Option<OnlinePlay>,
}

/// How an event's games are played on the server.
#[derive(Clone, Copy, Deserialize, Serialize, TS)]
pub struct OnlinePlay {
    pub clock: OnlineTimeControl,
    /// Each round's games begin from one even start.
    pub dealt: bool,
    /// Whoever makes no first move in this time forfeits.
    pub wait_seconds: u32,
    /// Players may join.
    pub is_open: bool,
}

#[derive(Deserialize, TS)]
pub struct Direction {
    #[ts(optional)]
    pub change: Option<Change>,
    #[ts(optional)]
    pub play: Option<OnlinePlay>,
}

#[derive(Serialize, TS)]
pub struct HostedEvent {
    pub id: String,
    /// Grows with each change.
    pub version: u32,
    /// Six digits, for an event that is played online.
    pub code: Option<String>,
    pub play: Option<OnlinePlay>,
    pub event: StoredEvent,
    pub view: EventView,
    /// Each entrant who joined, with their player's id.
    pub roster: Vec<(EntrantId, String)>,
    pub boards: Vec<EventBoard>,
}

/// A pairing's game on the server.
#[derive(Serialize, TS)]
pub struct EventBoard {
    pub round: usize,
    pub black: EntrantId,
    pub white: EntrantId,
    pub game: String,
    pub is_over: bool,
}

/// Names the types that no request or response holds.
pub(crate) type Declared = (Hosting, Direction, HostedEvent);
