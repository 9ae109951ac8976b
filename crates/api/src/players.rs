//! The JSON of a server's players, their ratings and their seeks. `docs/api.md` describes it.

use std::collections::BTreeMap;

use gusheh_rules::{ByColor, Color, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::online::{OnlineResult, OnlineTimeControl};

/// A player with their secret, which is also their recovery code.
#[derive(Serialize, TS)]
pub struct PlayerKey {
    pub id: String,
    pub name: String,
    pub token: String,
}

#[derive(Serialize, TS)]
pub struct PlayerProfile {
    pub id: String,
    pub name: String,
    pub created_ms: u64,
    /// By the board's width.
    #[ts(type = "Record<Size, PlayerRating>")]
    pub ratings: BTreeMap<u8, PlayerRating>,
}

/// What a player alone is told.
#[derive(Serialize, TS)]
pub struct OwnProfile {
    #[serde(flatten)]
    pub profile: PlayerProfile,
    /// The matched game that they are playing.
    pub game: Option<MatchedSeat>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct PlayerRating {
    pub rating: f64,
    pub deviation: f64,
    /// Rated games.
    pub games: u32,
    pub provisional: bool,
}

/// Who has a seat in a matched game.
#[derive(Serialize, TS)]
pub struct SeatedPlayer {
    pub id: String,
    pub before: PlayerRating,
    /// Null until a rated game has ended.
    pub after: Option<PlayerRating>,
}

/// A player's finished games, the last first.
#[derive(Serialize, TS)]
pub struct PlayedGames {
    pub games: Vec<PlayedGame>,
    /// The `before` that asks for the older ones, if there are any.
    pub next: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct PlayedGame {
    pub id: String,
    pub ended_ms: u64,
    pub size: Size,
    pub clock: Option<OnlineTimeControl>,
    pub rated: bool,
    /// The side of the player whose list this is.
    pub color: Color,
    /// Empty for a player who has been deleted.
    pub names: ByColor<String>,
    pub players: ByColor<Option<SeatedPlayer>>,
    pub result: OnlineResult,
    /// Null unless the game was played to its end.
    pub score: Option<ByColor<u32>>,
}

/// A rating after each of the latest rated games, the oldest first.
#[derive(Serialize, TS)]
pub struct RatingHistory {
    pub points: Vec<RatingPoint>,
}

#[derive(Serialize, TS)]
pub struct RatingPoint {
    pub ended_ms: u64,
    pub rating: f64,
}

/// The best first, and the provisional after all the others.
#[derive(Serialize, TS)]
pub struct Leaderboard {
    pub players: Vec<Leader>,
}

#[derive(Serialize, TS)]
pub struct Leader {
    pub id: String,
    pub name: String,
    #[serde(flatten)]
    pub rating: PlayerRating,
}

#[derive(Clone, Copy, Deserialize, TS)]
pub struct SeekTerms {
    #[serde(default)]
    pub size: Size,
    pub clock: OnlineTimeControl,
    #[serde(default)]
    pub rated: bool,
}

#[derive(Serialize, TS)]
pub struct Seek {
    pub id: String,
    /// Null until an opponent is found.
    pub game: Option<MatchedSeat>,
}

#[derive(Serialize, TS)]
pub struct MatchedSeat {
    pub id: String,
    pub color: Color,
    /// It holds this player's seats, and can do nothing else.
    pub token: String,
}

/// Names the types that no request or response holds.
pub(crate) type Declared = (PlayerKey, OwnProfile, PlayedGames, RatingHistory, Leaderboard, SeekTerms, Seek);
