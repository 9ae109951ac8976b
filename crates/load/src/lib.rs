//! Trials of a real `gusheh serve`, for `lab` and the tests; not shipped.
//!
//! Each trial starts a server of its own on loopback, with a temporary data folder, and has a deadline.

pub mod capacity;
mod client;
pub mod crashes;
mod players;
mod process;

pub use client::{Client, Reply, Socket};
pub use players::Players;
pub use process::ServerProcess;

/// The trials' players all come from one address, so these limits must not be what is measured.
const ONE_ADDRESS: [&str; 4] = ["--games-per-minute", "1000000", "--sockets-per-address", "1000000"];
