//! Trials of a real `gusheh serve`, for `lab` and the tests; not shipped.
//!
//! Each trial starts a server of its own on loopback, with a temporary data folder, and has a deadline.

pub mod capacity;
pub mod class;
mod client;
pub mod crashes;
mod member;
mod players;
mod process;
pub mod profiles;

use std::time::Duration;

pub use client::{Client, Reply, Socket};
pub use member::{MatchedSeat, Member};
pub use players::Players;
pub use process::ServerProcess;

/// The trials' players all come from one address, so these limits must not be what is measured.
const ONE_ADDRESS: [&str; 4] = ["--games-per-minute", "1000000", "--sockets-per-address", "1000000"];

/// The time that this share of the sorted `times` do not exceed.
fn percentile(times: &[Duration], percent: usize) -> Duration {
    times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

fn spread(times: &[Duration]) -> String {
    let [median, high, longest] = [50, 99, 100].map(|percent| percentile(times, percent).as_secs_f64() * 1e3);
    format!("median {median:.1} ms, 99th percentile {high:.1} ms, longest {longest:.1} ms")
}
