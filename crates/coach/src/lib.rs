//! Why a move is good or bad.
//!
//! The engine says how much a move loses; this crate says why, by comparing its line with another
//! move's. A [`Reason`] is a fact that holds when its line is replayed, and that passed the tests of
//! a cause. It has no words of its own: those are in `locales/*/reasons.ftl` and `plain.ftl`.
//!
//! ```
//! use gusheh_coach::{Candidate, Kind, explain};
//! use gusheh_rules::{Game, MoveList};
//!
//! let position = "e6f6c4c5c6d6g7f4g4g6e7".parse::<Game>()?.position();
//! let line = |score, moves: &str| Candidate { score, exact: false, moves: moves.parse::<MoveList>().unwrap().0 };
//! let reasons = explain(&position, &line(-4.0, "c3"), &line(10.0, "h8"));
//! assert_eq!(reasons[0].kind, Kind::MissesCorner);
//! assert_eq!(reasons[0].square, "h8".parse().ok());
//! # Ok::<(), gusheh_rules::ParseGameError>(())
//! ```
//!
//! [`judge`] and [`hint`] ask the engine for the lines, and what-if questions about them.
//! Features: `serde` serialises the results,
//! and `ts` describes them to TypeScript.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod branch;
mod cause;
mod drift;
mod duel;
mod explain;
mod finders;
mod finding;
mod forcing;
mod grade;
mod hint;
mod judge;
mod kind;
mod reason;
mod search;
mod shapes;
mod stake;
mod strength;
mod summary;
mod takeaway;
mod what_if;
#[doc(hidden)]
pub mod workbench;

pub use explain::explain;
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use judge::{Judgement, judge};
pub use kind::{Kind, Theme};
pub use reason::{Candidate, Reason};
pub use search::{Comparison, Effort};
pub use summary::{Rating, Summary};
pub use takeaway::{Course, Takeaway};
