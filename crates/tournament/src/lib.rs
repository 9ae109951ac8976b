//! Pairs, scores and ranks an Othello tournament. There is no I/O, no clock, and no chance but the event's seed.
//!
//! An [`Event`] is all there is to know about one, and is stored as its JSON. It is altered only by a
//! [`Change`], which happens whole or is refused.
//!
//! ```
//! use gusheh_tournament::{Change, Entrant, Event, Score, Settings};
//!
//! let mut event = Event::new(Settings::named("Friday Cup"))?;
//! event.apply(Change::Enter { players: ["Ana", "Bo", "Cy"].map(Entrant::named).into() })?;
//! event.apply(Change::Pair { round: 1 })?;
//! let table = event.rounds()[0].tables[0].clone();
//! let score = Some(Score::played(40, 24));
//! event.apply(Change::Score { round: 1, black: table.black, white: table.white, score })?;
//! assert_eq!(event.standings().iter().map(|row| row.points).collect::<Vec<_>>(), [1.0, 1.0, 0.0]);
//! # Ok::<(), gusheh_tournament::Refusal>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod change;
mod entrant;
mod event;
mod files;
mod pairing;
mod refusal;
mod round;
mod settings;
mod standings;
mod view;

pub use change::Change;
pub use entrant::{Entrant, EntrantId};
pub use event::Event;
pub use files::{Row, RowError, read_entrants};
pub use pairing::PairingReason;
pub use refusal::Refusal;
pub use round::{Decision, Moves, Pairing, Round, Score};
pub use settings::{Settings, System};
pub use standings::{Standing, Term, TermKind};
pub use view::EventView;

/// The most players in one event.
pub const MAX_ENTRANTS: usize = 500;
/// The most rounds in one event, finals included.
pub const MAX_ROUNDS: usize = 100;
/// The most characters in a name.
pub const MAX_NAME: usize = 80;
