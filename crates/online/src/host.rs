//! What the program around this crate supplies.

use std::{sync::Arc, time::Duration};

#[derive(Clone)]
pub struct Host {
    /// Bits that nobody can guess. Every id, code and token is made of them.
    pub random: fn() -> u128,
    /// The time since 1970.
    pub wall_ms: fn() -> u64,
    pub observe: Arc<dyn Fn(Event) + Send + Sync>,
}

/// What a host may want to count.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    GameCreated,
    MoveStored,
    GameFinished,
    GameLoaded,
    GameUnloaded,
    /// A group of changes took this long to write and sync.
    Synced(Duration),
    WriteFailed,
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// How long a game waits for its guest, and its code works.
    pub invitation_time: Duration,
    /// How long the side to move may be away before the other can claim the game.
    pub abandon_after: Duration,
    /// How long a first move may take in a game with a clock.
    pub first_move_time: Duration,
    /// The part of each turn that no clock is charged for.
    pub lag_allowance: Duration,
    /// How many changes wait for a slow watcher before it skips the oldest.
    pub watcher_queue: usize,
    /// The size at which the database counts as a full disk.
    pub database_bytes: Option<u64>,
    /// How long a game by link is kept after its last change; `None` is for ever.
    pub keep_anonymous_games: Option<Duration>,
}
