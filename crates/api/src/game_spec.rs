use gusheh_rules::{Game, MoveList, ParseGameError, Ply, Position, Size, Start};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

/// A game as the page holds and stores it.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[doc(hidden)]
pub struct GameSpec {
    pub size: Size,
    pub start: Start,
    /// The board string of a set-up first position, which overrides `size` and `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub setup: Option<Position>,
    /// Two characters a move, with no passes: `f5d6c3`.
    pub moves: String,
    /// How many of the first moves were dealt, and not chosen by the players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub dealt: Option<usize>,
}

impl GameSpec {
    pub fn replay(&self) -> Result<Game, Error> {
        let initial = self.setup.unwrap_or(Position::start(self.size, self.start));
        self.moves.parse::<MoveList>().and_then(|moves| moves.replay(initial)).map_err(bad_game)
    }

    pub fn last_move(&self) -> Result<Ply, Error> {
        self.replay()?.plies().last().copied().ok_or_else(|| Error::new("no-move", "the game has no move"))
    }
}

impl From<&Game> for GameSpec {
    fn from(game: &Game) -> Self {
        let initial = game.initial();
        let start = initial.as_start();
        Self {
            size: initial.size(),
            start: start.unwrap_or_default(),
            setup: start.is_none().then_some(initial),
            moves: game.transcript(),
            dealt: None,
        }
    }
}

fn bad_game(cause: ParseGameError) -> Error {
    Error::new("bad-game", &cause).with("number", cause.number())
}
