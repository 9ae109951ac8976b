//! Reads and writes Othello games and positions.
//!
//! A [`Reader`] detects the format and the encoding from the content, and streams: its memory does
//! not grow with the file. Every game is replayed, so a [`Record`] always holds a legal one. A bad
//! game is an item like the others, and the games after it are still read. Whatever else the input
//! holds, and is not plainly decoration, is named in a [`Warning`].
//!
//! ```
//! use gusheh_records::{Format, Reader, Writer};
//!
//! let typed = "Friday at the club\n1. F۵ D۶ 2. C۳\n\nf5 f5\n";
//! let mut games = Reader::new(typed.as_bytes());
//!
//! let mut record = games.next().unwrap()?;
//! record.players.black = "مریم".into();
//! let mut sgf = Writer::new(Format::Sgf, Vec::new());
//! sgf.write(&record)?;
//! assert!(String::from_utf8(sgf.into_inner())?.contains("PB[مریم]"));
//!
//! let error = games.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "game 2, line 4: move 2 (f5): the square is taken");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Format | Read | Written by |
//! |---|---|---|
//! | move lists, board strings, GGF, SGF, PGN | yes | [`Writer`] |
//! | WTHOR with its name tables | yes | [`WthorWriter`] |
//! | OBF with its scores, diagrams, score sheets, links, Logistello, JSON | yes | |
//! | CSV, workbooks (`.xlsx`, `.ods`) and zips | yes | |
//! | SVG | its own | [`svg`] |
//!
//! The crate needs no clock and no threads, and only the `open` and `beside` functions touch
//! files, so it runs on `wasm32-unknown-unknown`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod clock;
mod date;
mod encoding;
mod error;
mod name;
mod outcome;
mod paper;
mod read;
mod record;
mod warning;
mod write;
mod wthor;

pub use date::Date;
pub use encoding::{Encoding, UnknownEncoding};
pub use error::{Cause, ReadError, Sheet, WriteError};
pub use gusheh_rules as rules;
pub use name::fit_name;
pub use outcome::{Ending, Outcome};
pub use paper::{PaperSheet, Repair, SheetFault, Slip};
pub use read::{Cells, Reader};
pub use record::Record;
pub use warning::{Concern, Warning};
pub use write::{Format, Writer, svg};
pub use wthor::{Loss, NameTables, WthorWriter};

/// The most bytes that a [`Reader`] takes from one source.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most text in one game or one line, comments and variations included.
pub const MAX_GAME_BYTES: usize = 1 << 20;
/// The most bytes that a zip or a workbook may unpack to, unless [`Reader::unpacking`] sets another limit.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// The most text without a game in it, after which a [`Reader`] gives the file up.
pub const MAX_GAP_BYTES: usize = 2 << 20;
/// The most characters that are kept of a name, an event or any other text of a game.
pub const MAX_NAME_CHARS: usize = 200;
/// How deep the variations of an SGF or PGN game may nest.
pub const MAX_NESTING: usize = 1000;
/// After this many damaged games in a row a [`Reader`] gives the file up.
pub const MAX_BAD_IN_A_ROW: usize = 1000;
