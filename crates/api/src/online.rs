//! The JSON of online games. It stands here so that the page's types come from one crate; the server
//! is its only Rust user, and `docs/api.md` describes it.

use gusheh_rules::{Bitboard, ByColor, Color, Game, Position, Scoring, Size, Square, Start};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, play::view::GameView, players::SeatedPlayer};

/// An online game as one visitor sees it.
#[derive(Serialize, TS)]
pub struct OnlineGame {
    pub id: String,
    /// Rises with each stored change.
    pub version: u32,
    pub status: OnlineStatus,
    /// The digits that lead to the game, while they do.
    pub code: Option<String>,
    pub listed: bool,
    pub created_ms: u64,
    pub size: Size,
    pub start: Start,
    /// A first position that stands in for `start`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub setup: Option<Position>,
    pub scoring: Scoring,
    pub moves: String,
    /// How many of the first moves are dealt. They come once both seats are taken.
    pub dealt: usize,
    pub board: String,
    pub turn: Option<Color>,
    pub legal: Bitboard,
    pub discs: ByColor<u32>,
    /// Null unless the game was played to its end.
    pub score: Option<ByColor<u32>>,
    pub result: Option<OnlineResult>,
    pub players: ByColor<Option<OnlinePlayer>>,
    /// The seat of the token that came with the request.
    pub you: Option<Color>,
    pub watchers: u32,
    pub clock: Option<OnlineClock>,
    pub offer: Option<Offer>,
    pub declined: Option<Offer>,
    pub takebacks: u32,
    /// For a player whose opponent is to move and away: how long until the game may be claimed.
    pub claim_in_ms: Option<u64>,
    /// The id of the agreed rematch.
    pub rematch: Option<String>,
    /// Whether a seek made it, or the game of which it is a rematch.
    pub matched: bool,
    pub rated: bool,
    /// How long the side to move has for its first move, before the game is called off.
    pub first_move_in_ms: Option<u64>,
    /// In a withdrawn game that had both its players: the side that made no first move.
    pub called_off: Option<Color>,
    /// The id of the event whose pairing it is.
    pub event: Option<String>,
    /// The id of the class whose board it is. It is withdrawn only if the teacher stopped it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub class: Option<String>,
    /// How long the clocks will stand for the server's sake, before the running one falls again.
    pub held_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub view: Option<OnlineBoard>,
}

/// All that the page needs to draw the position and answer a tap.
#[derive(Serialize, TS)]
pub struct OnlineBoard(Box<GameView>);

impl From<&Game> for OnlineBoard {
    fn from(game: &Game) -> Self {
        Self(Box::new(GameView::of(game)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OnlineStatus {
    Waiting,
    Playing,
    Finished,
    /// Cancelled or expired before anyone joined, or called off for want of a first move.
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct OnlineResult {
    /// Null in a draw.
    pub winner: Option<Color>,
    pub reason: OnlineEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OnlineEnding {
    Board,
    Time,
    Resignation,
    Agreement,
    Abandonment,
}

#[derive(Serialize, TS)]
pub struct OnlinePlayer {
    pub name: String,
    pub connected: bool,
    /// For the computer in a class's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<u8>,
    /// Left out in a game by link, and for a player who has been deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub player: Option<SeatedPlayer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
pub struct OnlineTimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Serialize, TS)]
pub struct OnlineClock {
    #[serde(flatten)]
    pub control: OnlineTimeControl,
    /// As it stood when this was sent.
    pub left_ms: ByColor<u64>,
    pub running: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Default, Deserialize, TS)]
#[serde(default)]
pub struct OnlineSetup {
    pub size: Size,
    pub color: OnlineSide,
    pub start: Start,
    pub scoring: Option<Scoring>,
    pub clock: Option<OnlineTimeControl>,
    pub name: String,
    pub listed: bool,
    /// Whether the game begins with an even start.
    #[ts(optional)]
    pub dealt: Option<bool>,
}

#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OnlineSide {
    Black,
    White,
    #[default]
    Random,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct OnlineMove {
    pub number: usize,
    #[serde(rename = "move")]
    pub square: Square,
    /// The game's count when the move was made, so that a late copy cannot undo a take-back.
    pub takebacks: Option<u32>,
}

/// The socket's answer to a move that was not made.
#[derive(Serialize, TS)]
pub struct RefusedMove {
    pub number: usize,
    pub refused: Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum OnlineAction {
    Offer { kind: OfferKind },
    Accept { kind: OfferKind },
    Decline { kind: OfferKind },
    Resign,
    Claim,
    Cancel,
}

#[derive(Serialize, TS)]
pub struct Invitation {
    /// Null when no other device can reach the server.
    pub url: Option<String>,
    /// The rows of the link's QR code, with `#` for a dark module.
    pub qr: Vec<String>,
}

/// Whether other devices can reach the server.
#[derive(Serialize, TS)]
pub struct NetworkAccess {
    pub is_open: bool,
    /// Whether the asker may open it.
    pub can_open: bool,
}

/// Names the types that no request or response holds.
pub(crate) type Declared =
    (OnlineGame, OnlineSetup, OnlineMove, RefusedMove, OnlineAction, Invitation, NetworkAccess);
