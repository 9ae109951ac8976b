//! An Othello engine for 8x8 and 6x6 boards.
//!
//! An [`Engine`] answers a [`Query`] with an [`Analysis`], or [chooses](Engine::choose) a move at
//! a [`Level`] or another [`Strength`]. Scores are official disc differences for the side to move.
//!
//! ```
//! use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
//! use gusheh_rules::Game;
//!
//! let game: Game = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6".parse()?;
//! let mut engine = Engine::new(Config::new(Weights::embedded(), system_clock));
//! let analysis = engine.analyze(&game.position(), &Query::default());
//! assert!(analysis.exact);
//! assert_eq!(analysis.best().score, -4.0);
//! # Ok::<(), gusheh_rules::ParseGameError>(())
//! ```
//!
//! Features, all on by default as `native`: `embedded` builds the full weights in, `threads` lets
//! a search use several, and `system-clock` adds [`system_clock`]. With none, it runs on wasm32.

#![warn(missing_docs)]

mod board;
mod clock;
mod endgame;
mod engine;
mod eval;
mod kernel;
mod levels;
mod perft;
mod query;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod workbench;

#[cfg(feature = "system-clock")]
pub use clock::system_clock;
pub use clock::time_for_move;
pub use engine::{Config, Engine};
pub use eval::{Weights, WeightsError};
pub use kernel::kernel_name;
pub use levels::{Level, Strength, my_match};
pub use perft::perft;
pub use query::{Analysis, Cancel, Line, Query};
