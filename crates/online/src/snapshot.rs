use std::sync::Arc;

use gusheh_rules::Position;

use crate::{Online, Presence, Record, Status, uptime::millis};

/// A game at one moment, cheap to hand to everyone who watches it.
#[derive(Clone)]
pub struct Snapshot {
    pub record: Arc<Record>,
    pub position: Position,
    pub presence: Presence,
}

impl Snapshot {
    pub(crate) fn new(record: Record, presence: Presence) -> Self {
        Self { position: record.game().position(), record: Arc::new(record), presence }
    }

    /// While the side to move is away: how long until the other may claim the game.
    pub fn claim_in_ms(&self, online: &Online, uptime_ms: u64) -> Option<u64> {
        let patience_ms = millis(online.settings.abandon_after);
        let wait = self.presence.abandons_in_ms(self.position.turn(), uptime_ms, patience_ms);
        wait.filter(|_| self.record.status() == Status::Playing && self.record.class.is_none())
    }
}
