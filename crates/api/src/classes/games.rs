//! Rounds, and the wall of their boards.

use gusheh_rules::{ByColor, Color, Position, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameSpec;
use crate::online::{OnlineClock, OnlineResult, OnlineStatus, OnlineTimeControl};

#[derive(Deserialize, TS)]
pub struct ClassPairing {
    pub by: PairBy,
    #[serde(default)]
    pub size: Size,
    pub clock: Option<OnlineTimeControl>,
    #[serde(default)]
    pub start: RoundStart,
    /// Everyone else whose name is taken is paired.
    #[serde(default)]
    pub absent: Vec<u32>,
    /// Of the odd pupil's computer.
    #[ts(optional)]
    pub level: Option<u8>,
    /// Whether a Swiss round begins a new event.
    #[ts(optional)]
    pub fresh: Option<bool>,
}

#[derive(Clone, Copy, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PairBy {
    Strength,
    Random,
    Swiss,
}

#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RoundStart {
    #[default]
    Standard,
    Even,
    /// It brings its own size.
    Position {
        position: Position,
    },
}

#[derive(Serialize, TS)]
pub struct ClassWall {
    pub version: String,
    /// From 1; 0 before the first.
    pub round: usize,
    pub rounds: usize,
    pub by: Option<PairBy>,
    pub boards: Vec<ClassBoard>,
    /// With the latest round, if it is Swiss.
    pub standings: Vec<ClassStanding>,
}

#[derive(Serialize, TS)]
pub struct ClassBoard {
    /// The online game's.
    pub id: String,
    pub players: ByColor<ClassSeat>,
    pub game: GameSpec,
    pub position: Position,
    pub last: Option<Square>,
    pub turn: Option<Color>,
    pub discs: ByColor<u32>,
    /// It is withdrawn if the teacher stopped it.
    pub status: OnlineStatus,
    pub result: Option<OnlineResult>,
    pub clock: Option<OnlineClock>,
}

/// A pupil, or the computer at a level.
#[derive(Serialize, TS)]
pub struct ClassSeat {
    pub pupil: Option<u32>,
    pub name: String,
    pub level: Option<u8>,
    pub connected: bool,
}

#[derive(Serialize, TS)]
pub struct ClassStanding {
    pub pupil: u32,
    pub name: String,
    pub place: usize,
    pub points: f64,
}

#[derive(Serialize, TS)]
pub struct PupilGame {
    pub id: String,
    pub color: Color,
    /// Empty for the computer, which has a level.
    pub opponent: String,
    pub level: Option<u8>,
    pub is_over: bool,
}
