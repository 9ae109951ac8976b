use std::time::Duration;

use gusheh_engine::{Level, Query};
use gusheh_rules::{Move, Square};

use super::view::GameView;
use crate::{Context, Error, GameSpec};

/// Only the top level can use this much, and it leaves room for the trip within three seconds.
const MOVE_TIME: Duration = Duration::from_millis(2500);
const HINT_TIME: Duration = Duration::from_secs(1);
const HINT_DEPTH: u32 = 10;
/// From here a hint is the exactly best move.
const HINT_SOLVED_EMPTIES: u32 = 18;

/// The game after the computer's move.
pub(super) fn choose(
    game: &GameSpec,
    level: u8,
    seed: Option<u32>,
    cx: &mut Context,
) -> Result<GameView, Error> {
    let bad_level = || Error::new("bad-level", "the level must be from 1 to 10").with("level", level);
    let level = Level::new(level).ok_or_else(bad_level)?;
    let mut game = game.replay()?;
    let limits = cx.query_within(MOVE_TIME);
    let square = cx.engine.choose(&game.position(), level, seed.map_or(cx.seed, u64::from), &limits);
    game.play(square.ok_or_else(game_over)?).map_err(|cause| Error::new("internal", cause))?;
    Ok(GameView::of(&game))
}

pub(super) fn hint(game: &GameSpec, cx: &mut Context) -> Result<Square, Error> {
    let position = game.replay()?.position();
    let depth = (position.empties().count() > HINT_SOLVED_EMPTIES).then_some(HINT_DEPTH);
    let query = Query { depth, ..cx.query_within(HINT_TIME) };
    match cx.engine.analyze(&position, &query).best().moves.first() {
        Some(&Move::Place(square)) => Ok(square),
        _ => Err(game_over()),
    }
}

fn game_over() -> Error {
    Error::new("game-over", "the game is over")
}
