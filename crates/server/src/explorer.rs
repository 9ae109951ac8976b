//! The opening explorer's route, over the archive in the data folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::{
    Json, Router,
    extract::{Query, State, rejection::QueryRejection},
    routing::get,
};
use gusheh_api::explorer::{Explored, ExploredGame, ExploredMove, ExploredTally};
use gusheh_archive::{Archive, Continuation, Filter, Reached, Tally};
use gusheh_rules::{Color, MoveList, Position, Size, Start};
use serde::Deserialize;
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::error::ApiError;

const USUAL_GAMES: u8 = 10;
const MOST_PLAYERS: usize = 50;

struct Explorer {
    data: PathBuf,
    /// Opened once it exists, since an import may come while the server runs.
    archive: Option<Archive>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Question {
    size: Size,
    start: Start,
    setup: Option<Position>,
    moves: String,
    skip: u32,
    games: Option<u8>,
    player: String,
    color: Option<Color>,
    since: Option<u16>,
    until: Option<u16>,
}

impl Question {
    fn filter(&self) -> Result<Filter, ApiError> {
        let mut filter = Filter::default();
        filter.player = Some(self.player.clone()).filter(|name| !name.trim().is_empty());
        (filter.color, filter.since, filter.until) = (self.color, self.since, self.until);
        if filter.color.is_some() && filter.player.is_none() {
            return Err(ApiError::bad_request("color needs a player"));
        }
        if self.since.zip(self.until).is_some_and(|(since, until)| since > until) {
            return Err(ApiError::bad_request("since is later than until"));
        }
        Ok(filter)
    }
}

pub(crate) fn router(data: &Path) -> Router {
    let explorer = Explorer { data: data.to_owned(), archive: None };
    Router::new().route("/api/explorer", get(explore)).with_state(Arc::new(Mutex::new(explorer)))
}

async fn explore(
    State(explorer): State<Arc<Mutex<Explorer>>>,
    question: Result<Query<Question>, QueryRejection>,
) -> Result<Json<Explored>, ApiError> {
    let Query(question) = question.map_err(|refusal| ApiError::bad_request(refusal.body_text()))?;
    let start = question.setup.unwrap_or(Position::start(question.size, question.start));
    let game = (question.moves.parse::<MoveList>().and_then(|moves| moves.replay(start)))
        .map_err(|cause| gusheh_api::Error::new("bad-game", &cause).with("number", cause.number()))?;
    let filter = question.filter()?;

    // Queries are short, so they take turns, and those who wait hold no thread.
    let mut explorer = explorer.lock_owned().await;
    let answer = spawn_blocking(move || explorer.answer(&game.position(), &filter, &question)).await;
    Ok(Json(answer.map_err(ApiError::internal)?.map_err(ApiError::internal)?))
}

impl Explorer {
    fn answer(
        &mut self,
        position: &Position,
        filter: &Filter,
        question: &Question,
    ) -> Result<Explored, gusheh_archive::Error> {
        if self.archive.is_none() {
            self.archive = Archive::open(&self.data)?;
        }
        let Some(archive) = &mut self.archive else { return Ok(Explored::default()) };
        let (first, count) = (question.skip as usize, question.games.unwrap_or(USUAL_GAMES));
        let explored = archive.explore_among(position, filter, first..first.saturating_add(count.into()))?;
        let played = |played: &Continuation| ExploredMove {
            square: played.square,
            mirrors: played.mirrors,
            tally: tally(played.tally),
        };
        let game =
            |game: &Reached| ExploredGame { id: game.id, ply: game.ply, record: (&game.record).into() };
        Ok(Explored {
            archive: archive.games()?,
            tally: tally(explored.tally),
            moves: explored.moves.iter().map(played).collect(),
            games: explored.games.iter().map(game).collect(),
            players: explored.players.into_iter().take(MOST_PLAYERS).collect(),
        })
    }
}

fn tally(tally: Tally) -> ExploredTally {
    ExploredTally { games: tally.games(), black: tally.black, draws: tally.draws, white: tally.white }
}
