//! Gusheh over HTTP: the embedded page, its analysis requests, players and online games.
//!
//! ```
//! use gusheh_server::{Config, Server};
//! # tokio::runtime::Runtime::new()?.block_on(async {
//! let data = tempfile::tempdir()?;
//! let server = Server::bind(Config::new("127.0.0.1:0".parse()?, data.path())).await?;
//! assert!(server.local_url().starts_with("http://127.0.0.1:"));
//! // Serves until the future is ready, which this one is at once.
//! server.run(async {}).await;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! # })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod address;
mod background;
mod backup;
mod body;
mod call;
mod config;
mod connections;
mod embedded;
mod error;
mod explorer;
mod health;
mod metrics;
mod network;
mod online;
mod page;
mod queue;
mod security;
mod server;

pub use backup::{BackupError, backup};
pub use config::{Config, Limits};
pub use server::{Server, StartError};
