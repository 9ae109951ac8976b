use std::time::Duration;

use gusheh_engine::{Query, Strength, time_for_move};
use gusheh_rules::{Move, Square};
use serde::Deserialize;
use ts_rs::TS;

use super::view::GameView;
use crate::{Context, Error, GameSpec};

/// Only the top level can use this much, and it leaves room for the trip within three seconds.
const MOVE_TIME: Duration = Duration::from_millis(2500);
const HINT_TIME: Duration = Duration::from_secs(1);
const HINT_DEPTH: u32 = 10;
/// From here a hint is the exactly best move.
const HINT_SOLVED_EMPTIES: u32 = 18;

/// The computer's clock, in milliseconds.
#[derive(Clone, Copy, Deserialize, TS)]
pub(crate) struct TimeLeft {
    left: u32,
    increment: u32,
}

/// The game after the computer's move.
pub(super) fn choose(
    spec: &GameSpec,
    strength: Strength,
    seed: Option<u32>,
    clock: Option<TimeLeft>,
    cx: &mut Context,
) -> Result<GameView, Error> {
    let mut game = spec.replay()?;
    let (position, millis) = (game.position(), |count: u32| Duration::from_millis(count.into()));
    let share = clock.map(|clock| time_for_move(&position, millis(clock.left), millis(clock.increment)));
    let limits = cx.query_within(share.map_or(MOVE_TIME, |share| share.min(MOVE_TIME)));
    let square = cx.engine.choose_at(&position, strength, seed.map_or(cx.seed, u64::from), &limits);
    game.play(square.ok_or_else(game_over)?).map_err(|cause| Error::new("internal", cause))?;
    Ok(GameView::continuing(spec, &game))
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
