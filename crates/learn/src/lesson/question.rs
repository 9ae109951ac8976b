//! Questions with a few answers to choose from.

use gusheh_rules::{Color, Position, Scoring};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LessonQuestion")]
pub(super) enum Question {
    /// `black`, `white` or `nobody`.
    Turn,
    /// `black`, `white` or `draw`, once the game is over.
    Winner,
    /// Black's and White's, as `20-16`, once the game is over.
    OfficialScore,
    /// How many discs the learner has.
    Discs,
    /// How many legal moves the side to move has.
    Moves,
}

impl Question {
    /// The true answer in `position`, if the question makes sense there.
    pub fn answer(self, position: &Position, learner: Color) -> Option<String> {
        let name = |color| if color == Color::Black { "black" } else { "white" };
        let over = position.is_over();
        match self {
            Self::Turn => Some(if over { "nobody" } else { name(position.turn()) }.to_owned()),
            Self::Winner => over.then(|| position.leader().map_or("draw", name).to_owned()),
            Self::OfficialScore => {
                let score = position.score(Scoring::Official);
                over.then(|| format!("{}-{}", score.black, score.white))
            }
            Self::Discs => Some(position.counts()[learner].to_string()),
            Self::Moves => Some(position.legal_moves().count().to_string()),
        }
    }

    /// Whether the question is about the board after the step's `then` moves.
    pub fn looks_ahead(self) -> bool {
        self != Self::Moves
    }
}
