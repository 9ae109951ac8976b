//! What a player's games say about them. The page has each game surveyed once, keeps the surveys,
//! and brings them to be summed up.

use gusheh_coach::Theme;
use gusheh_learn::{Insights, Puzzle, Survey, SurveyedGame};
use gusheh_rules::{Color, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum InsightsRequest {
    /// Looks through one side's moves. The `given` first moves of the game, and dealt ones, are left out.
    Survey { game: GameSpec, color: Color, given: usize },
    /// Sums up games on one board, the oldest first.
    Summary { size: Size, games: Vec<SurveyedGame> },
    /// The idea of each puzzle that the player has tried; null for an unknown one.
    PuzzleThemes { ids: Vec<String> },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum InsightsResponse {
    Survey { survey: Survey },
    Summary { insights: Insights },
    PuzzleThemes { themes: Vec<Option<Theme>> },
}

pub(crate) fn call(request: InsightsRequest, cx: &mut Context) -> Result<InsightsResponse, Error> {
    Ok(match request {
        InsightsRequest::Survey { game, color, given } => {
            let (given, cancel) = (given.max(game.dealt.unwrap_or(0)), cx.query().cancel);
            InsightsResponse::Survey { survey: Survey::of(cx.engine, &game.replay()?, color, given, cancel) }
        }
        InsightsRequest::Summary { size, games } => {
            InsightsResponse::Summary { insights: Insights::of(size, &games) }
        }
        InsightsRequest::PuzzleThemes { ids } => {
            let themes = ids.iter().map(|id| Puzzle::find(id).map(Puzzle::theme)).collect();
            InsightsResponse::PuzzleThemes { themes }
        }
    })
}
