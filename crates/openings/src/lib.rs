//! Othello openings: their names, a book for 8x8, and even starts.
//!
//! An [`Opening`] and the [`Book`] know positions and not move lists, so neither the first move,
//! the start nor the order of moves matters. An [`EvenStart`] is dealt to leave known lines behind.
//!
//! ```
//! use gusheh_openings::{Book, Opening};
//! use gusheh_rules::Game;
//!
//! let game: Game = "c4e3f6e6f5".parse()?;
//! assert_eq!(Opening::of(&game).map(Opening::english), Some("Tiger"));
//! assert_eq!(Book::embedded().moves(&game.position()).len(), 6);
//! # Ok::<(), gusheh_rules::ParseGameError>(())
//! ```
//!
//! The feature `embedded` builds the book in. Without it, the caller brings [its bytes](Book::from_bytes).

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod book;
mod names;
mod repertoire;
mod starts;

pub use book::{Book, BookError, BookMove, Departure, is_fault};
pub use names::Opening;
pub use repertoire::{Repertoire, Verdict};
pub use starts::EvenStart;

/// For `lab`, which computes the book. Not a stable interface.
#[doc(hidden)]
pub mod workbench {
    pub use crate::book::{key, likelihood, write};
}
