//! What a teacher shows, and the votes on it.

use gusheh_rules::Square;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameSpec;

#[derive(Deserialize, Serialize, TS)]
pub struct ClassShow {
    /// Its last position is shown.
    pub game: GameSpec,
    #[serde(default)]
    pub rings: Vec<Square>,
    #[serde(default)]
    pub arrows: Vec<[Square; 2]>,
    #[serde(default)]
    pub caption: String,
    /// Whether phones mark the legal moves.
    #[serde(default)]
    pub hints: bool,
    /// What may be voted for; if empty, the legal moves.
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default)]
    pub question: ShowQuestion,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ShowQuestion {
    #[default]
    None,
    Open,
    /// Phones see the tally.
    Closed,
}

#[derive(Serialize, TS)]
pub struct VoteCount {
    pub answer: String,
    pub votes: usize,
}

#[derive(Serialize, TS)]
pub struct ClassStage {
    pub version: String,
    pub show: Option<ClassShow>,
    /// The number that a vote names.
    pub question: u32,
    /// The most first.
    pub tally: Vec<VoteCount>,
    pub voted: usize,
    pub here: usize,
    pub pupils: usize,
}

#[derive(Serialize, TS)]
pub struct PupilShow {
    pub show: ClassShow,
    pub question: u32,
    pub vote: Option<String>,
    pub tally: Option<Vec<VoteCount>>,
}
