//! What a board needs: the position with its legal moves, and the computer's move.

mod opponent;
mod remark;
mod strength;
pub(crate) mod view;

use gusheh_rules::{Color, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec};
use opponent::TimeLeft;
use remark::Remark;
use strength::{Opponent, PastResult, Ratings};
use view::{Frame, GameView};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PlayRequest {
    /// The game's last position, ready to be played on.
    View { game: GameSpec },
    /// Every position of the game, from the first.
    Frames { game: GameSpec },
    /// The computer's move, answered with the view after it. A seed makes it repeatable.
    Choose {
        game: GameSpec,
        #[serde(flatten)]
        opponent: Opponent,
        #[ts(optional)]
        seed: Option<u32>,
        #[ts(optional)]
        clock: Option<TimeLeft>,
    },
    /// The named opponents' ratings on a board, and the one that suits these results, the oldest first.
    Ratings { size: Size, results: Vec<PastResult> },
    /// What the computer's character says with the game's last move, if anything.
    Remark { game: GameSpec, computer: Color },
    /// A good move for the side to move.
    Hint { game: GameSpec },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PlayResponse {
    View(Box<GameView>),
    Frames { frames: Vec<Frame> },
    Choose(Box<GameView>),
    Ratings(Ratings),
    Remark { remark: Option<Remark> },
    Hint { square: Square },
}

pub(crate) fn call_without_engine(request: &PlayRequest) -> Option<Result<PlayResponse, Error>> {
    Some(match request {
        PlayRequest::View { game } => view(game),
        PlayRequest::Frames { game } => frames(game),
        PlayRequest::Remark { game, computer } => remark(game, *computer),
        PlayRequest::Ratings { size, results } => Ok(PlayResponse::Ratings(Ratings::new(*size, results))),
        PlayRequest::Choose { .. } | PlayRequest::Hint { .. } => return None,
    })
}

pub(crate) fn call(request: PlayRequest, cx: &mut Context) -> Result<PlayResponse, Error> {
    match request {
        PlayRequest::View { game } => view(&game),
        PlayRequest::Frames { game } => frames(&game),
        PlayRequest::Remark { game, computer } => remark(&game, computer),
        PlayRequest::Choose { game, opponent, seed, clock } => Ok(PlayResponse::Choose(Box::new(
            opponent::choose(&game, opponent.strength()?, seed, clock, cx)?,
        ))),
        PlayRequest::Ratings { size, results } => Ok(PlayResponse::Ratings(Ratings::new(size, &results))),
        PlayRequest::Hint { game } => Ok(PlayResponse::Hint { square: opponent::hint(&game, cx)? }),
    }
}

fn view(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::View(Box::new(GameView::continuing(game, &game.replay()?))))
}

fn remark(game: &GameSpec, computer: Color) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::Remark { remark: remark::latest(&game.replay()?, computer) })
}

fn frames(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::Frames { frames: Frame::all(&game.replay()?) })
}
