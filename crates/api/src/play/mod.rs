//! What a board needs: the position with its legal moves, and the computer's move.

pub(crate) mod view;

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
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PlayResponse {
    View(Box<GameView>),
    Frames { frames: Vec<Frame> },
}

pub(crate) fn call_without_engine(request: &PlayRequest) -> Option<Result<PlayResponse, Error>> {
    Some(match request {
        PlayRequest::View { game } => view(game),
        PlayRequest::Frames { game } => frames(game),
    })
}

pub(crate) fn call(request: PlayRequest, _cx: &mut Context) -> Result<PlayResponse, Error> {
    match request {
        PlayRequest::View { game } => view(&game),
        PlayRequest::Frames { game } => frames(&game),
    }
}

fn view(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::View(Box::new(GameView::of(&game.replay()?))))
}

fn frames(game: &GameSpec) -> Result<PlayResponse, Error> {
    Ok(PlayResponse::Frames { frames: Frame::all(&game.replay()?) })
}
