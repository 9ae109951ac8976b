//! The JSON of the opening explorer. It stands here so that the page's types come from one crate; the
//! server is its only Rust user, and `docs/api.md` describes it.

use gusheh_rules::{Bitboard, Square};
use serde::Serialize;
use ts_rs::TS;

use crate::GameRecord;

/// What the archive knows of a position.
#[derive(Default, Serialize, TS)]
pub struct Explored {
    /// The number of games in the whole archive.
    pub archive: u32,
    /// Every game that reached the position.
    pub tally: ExploredTally,
    /// The most played first.
    pub moves: Vec<ExploredMove>,
    /// Those that were asked for.
    pub games: Vec<ExploredGame>,
    /// The first names in the archive that the `player` asked for stands for.
    pub players: Vec<String>,
}

/// How a number of games ended.
#[derive(Default, Serialize, TS)]
pub struct ExploredTally {
    /// With those that have no result.
    pub games: u32,
    /// Won by Black.
    pub black: u32,
    /// Drawn.
    pub draws: u32,
    /// Won by White.
    pub white: u32,
}

/// A move that was played in the position.
#[derive(Serialize, TS)]
pub struct ExploredMove {
    /// The move.
    pub square: Square,
    /// The other squares that are the same move because the position is symmetric.
    pub mirrors: Bitboard,
    /// The games that went on so.
    pub tally: ExploredTally,
}

/// A game that passed through the position.
#[derive(Serialize, TS)]
pub struct ExploredGame {
    /// Its number in the archive.
    pub id: u32,
    /// How many of its moves lead to the position.
    pub ply: usize,
    /// The game, turned to lie like the position.
    pub record: GameRecord,
}
