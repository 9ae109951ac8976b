//! What a board needs: the position with its legal moves, and the computer's move.

mod opponent;
pub(crate) mod view;

use gusheh_rules::Square;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec};
use view::{Frame, GameView};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PlayRequest {
    /// The game's last position, ready to be played on.
    View { game: GameSpec },
    /// Every position of the game, from the first.
    Frames { game: GameSpec },
    /// The computer's move at a level, answered with the view after it. A seed makes it repeatable.
    Choose {
        game: GameSpec,
        level: u8,
        #[ts(optional)]
        seed: Option<u32>,
    },
    /// A good move for the side to move.
    Hint { game: GameSpec },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PlayResponse {
    View(Box<GameView>),
    Frames { frames: Vec<Frame> },
    Choose(Box<GameView>),
    Hint { square: Square },
}

pub(crate) fn call_without_engine(request: &PlayRequest) -> Option<Result<PlayResponse, Error>> {
    Some(match request {
        PlayRequest::View { game } => view(game),
        PlayRequest::Frames { game } => frames(game),
        PlayRequest::Choose { .. } | PlayRequest::Hint { .. } => return None,
    })
}

pub(crate) fn call(request: PlayRequest, cx: &mut Context) -> Result<PlayResponse, Error> {
    match request {
        PlayRequest::View { game } => view(&game),
        PlayRequest::Frames { game } => frames(&game),
        PlayRequest::Choose { game, level, seed } => {
            Ok(PlayResponse::Choose(Box::new(opponent::choose(&game, level, seed, cx)?)))
        }
        PlayRequest::Hint { game } => Ok(PlayResponse::Hint { square: opponent::hint(&game, cx)? }),
    }
}

fn view(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::View(Box::new(GameView::of(&game.replay()?))))
}

fn frames(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::Frames { frames: Frame::all(&game.replay()?) })
}
