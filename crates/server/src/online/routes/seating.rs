//! Making a game, finding one, and taking its seat.

use std::sync::Arc;

use axum::{Json, extract::State};
use gusheh_api::online::{OnlineGame, OnlineSetup, OnlineStatus};
use gusheh_rules::{Color, plain_text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Shared, extract::Segment};
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{
        referee::{Record, Refusal, Seat},
        secret::{self, Token},
        tables::{Command, Handle, Tables},
        throttle::Client,
        time::millis,
    },
};

const CODE_ATTEMPTS: usize = 20;

#[derive(Serialize)]
pub(super) struct Seated {
    id: String,
    color: Option<Color>,
    code: Option<String>,
    token: Token,
}

impl Seated {
    fn new(record: &Record, token: Token) -> Json<Self> {
        Json(Self {
            id: record.id.clone(),
            color: record.seat_of(&token.hash()),
            code: record.code.clone(),
            token,
        })
    }
}

pub(super) async fn create(
    State(online): Shared,
    client: Client,
    JsonBody(setup): JsonBody<OnlineSetup>,
) -> Result<Json<Seated>, ApiError> {
    let token = Token::random();
    let mut record = Record::new(&setup, token.hash(), online.now(), millis(online.limits.invitation_time))?;
    online.throttle.games.charge(client)?;
    for _ in 0..CODE_ATTEMPTS {
        record.code = Some(secret::code());
        if online.store.create(Arc::new(record.clone())).await? {
            online.metrics.created_games.inc();
            tracing::info!(game = record.id, size = record.size.width(), "game created");
            return Ok(Seated::new(&record, token));
        }
    }
    Err(ApiError::busy("nearly every code is in use"))
}

#[derive(Deserialize)]
pub(super) struct Guest {
    #[serde(default)]
    name: String,
    /// A guest who brings a token can repeat a join whose reply was lost.
    token: Option<Token>,
}

pub(super) async fn join(table: Handle, JsonBody(guest): JsonBody<Guest>) -> Result<Json<Seated>, ApiError> {
    let token = guest.token.unwrap_or_else(Token::random).strong()?;
    let joined =
        table.send(Command::Join(Seat { token_hash: token.hash(), name: guest.name.parse()? })).await?;
    Ok(Seated::new(&joined.record, token))
}

pub(super) async fn find(
    State(online): Shared,
    client: Client,
    Segment(typed): Segment,
) -> Result<Json<Value>, ApiError> {
    online.throttle.guesses.charge(client)?;
    let code = plain_text(&typed).replace([' ', '-'], "");
    let id = online.store.game_with_code(code, online.now()).await?.ok_or(Refusal::NoGame)?;
    Ok(Json(json!({ "id": id })))
}

#[derive(Serialize)]
pub(super) struct Listed {
    games: Vec<OnlineGame>,
}

pub(super) async fn listed(State(online): Shared) -> Result<Json<Listed>, ApiError> {
    let mut games = Vec::new();
    for id in online.store.listed(online.now()).await? {
        // One may have been taken or withdrawn since the query.
        games.extend(Tables::open(&online, &id).look().await.map(|game| game.describe(None, &online)));
    }
    games.retain(|game| game.status == OnlineStatus::Waiting);
    let is_here = |game: &OnlineGame, color| game.players[color].as_ref().is_some_and(|host| host.connected);
    games.sort_by_key(|game| !is_here(game, Color::Black) && !is_here(game, Color::White));
    Ok(Json(Listed { games }))
}
