//! The coach and the analysis board. A review is one `judge` for each move, so that the page can
//! show results as they come and the server can share its cores.

mod scores;

use gusheh_coach::{Effort, Hint, Judgement, Rating, Summary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec};
use scores::MoveScores;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum CoachRequest {
    /// Grades and explains the game's last move.
    Judge { game: GameSpec },
    /// Help for the side to move.
    Hint { game: GameSpec },
    /// Sums up the judgements of every move of a game.
    Summary { moves: Vec<Rating> },
    /// Scores every legal move, looking `depth` moves ahead or as far as time allows.
    Scores { game: GameSpec, depth: u32 },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum CoachResponse {
    Judge { judgement: Judgement },
    Hint { hint: Hint },
    Summary { summary: Summary },
    Scores(MoveScores),
}

pub(crate) fn call(request: CoachRequest, cx: &mut Context) -> Result<CoachResponse, Error> {
    Ok(match request {
        CoachRequest::Judge { game } => {
            let (dealt, game) = (game.dealt.unwrap_or(0), game.replay()?);
            let last = game.plies().last().ok_or_else(|| Error::new("no-move", "the game has no move"))?;
            let effort = effort(cx);
            let judgement = gusheh_coach::judge(cx.engine, &last.before(), last.square(), &effort);
            let judgement = judgement.expect("the move has been replayed");
            let is_dealt = game.plies().len() <= dealt;
            CoachResponse::Judge {
                judgement: if is_dealt { judgement.dealt(&last.before()) } else { judgement },
            }
        }
        CoachRequest::Hint { game } => {
            let effort = effort(cx);
            let hint = gusheh_coach::hint(cx.engine, &game.replay()?.position(), &effort);
            CoachResponse::Hint { hint: hint.ok_or_else(game_over)? }
        }
        CoachRequest::Summary { moves } => CoachResponse::Summary { summary: Summary::of(&moves) },
        CoachRequest::Scores { game, depth } => {
            CoachResponse::Scores(MoveScores::of(&game.replay()?.position(), depth, cx)?)
        }
    })
}

/// Bounded by positions and not by the call's time, so that a review is the same on every machine.
pub(crate) fn effort(cx: &Context) -> Effort {
    let mut effort = Effort::review();
    effort.cancel = cx.query().cancel;
    effort
}

fn game_over() -> Error {
    Error::new("game-over", "the game is over")
}
