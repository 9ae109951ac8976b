//! The rules of Othello on 8x8 and 6x6 boards.
//!
//! A [`Position`] is a small `Copy` value that knows its legal moves and why the others are not.
//! A [`Game`] adds history, makes forced passes, and reads move lists as people type them.
//!
//! ```
//! use gusheh_rules::{Color, Game, Scoring};
//!
//! let game: Game = "e6 f4 e3 f6 g5 d6 e7 f5 c5".parse()?;
//! let end = game.position();
//! assert!(end.is_over());
//! assert_eq!(end.leader(), Some(Color::Black));
//! assert_eq!(end.score(Scoring::Discs).black, 13);
//! assert_eq!(end.score(Scoring::Official).black, 64);
//! # Ok::<(), gusheh_rules::ParseGameError>(())
//! ```
//!
//! Features: `serde` serialises the value types, and `ts` describes them to TypeScript.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bitboard;
mod board_string;
mod color;
mod direction;
mod game;
mod illegal;
mod move_list;
mod options;
mod position;
#[cfg(feature = "serde")]
mod serialize;
mod square;
mod stability;
mod symmetry;
mod typed;

pub use bitboard::{Bitboard, Squares};
pub use board_string::ParsePositionError;
pub use color::{ByColor, Color};
pub use direction::Direction;
pub use game::{Game, Ply};
pub use illegal::{IllegalMove, Run};
pub use move_list::{MoveList, ParseGameError};
pub use options::{ParseOptionError, Scoring, Size, Start};
pub use position::{Position, SetupError};
pub use square::{Move, ParseSquareError, Square};
pub use symmetry::Symmetry;
pub use typed::plain_text;
