//! Making a game, finding one, and taking its seat.

use axum::{Json, extract::State};
use gusheh_api::online::{OnlineGame, OnlineSetup};
use gusheh_online::{Record, Snapshot, Token};
use gusheh_rules::Color;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Reply, Shared,
    extract::{Segment, Table},
};
use crate::{
    body::JsonBody,
    online::{Service, throttle::Client, wire},
};

#[derive(Serialize)]
pub(super) struct Seated {
    id: String,
    color: Option<Color>,
    code: Option<String>,
    token: String,
}

async fn seated(service: &Service, record: &Record, token: Token) -> Reply<Seated> {
    let color = record.seat_of(&service.online.key(record, &token).await?);
    Ok(Json(Seated { id: record.id.clone(), color, code: record.code.clone(), token: token.reveal() }))
}

pub(super) async fn create(
    State(service): Shared,
    client: Client,
    JsonBody(setup): JsonBody<OnlineSetup>,
) -> Reply<Seated> {
    service.throttle.games.charge(client)?;
    let (record, token) = service.online.invite(&wire::setup(&setup), &setup.name).await?;
    seated(&service, &record, token).await
}

#[derive(Deserialize)]
pub(super) struct Guest {
    #[serde(default)]
    name: String,
    token: Option<Token>,
}

pub(super) async fn join(
    State(service): Shared,
    Table(table): Table,
    JsonBody(guest): JsonBody<Guest>,
) -> Reply<Seated> {
    let (joined, token) = service.online.join(&table, &guest.name, guest.token).await?;
    seated(&service, &joined.record, token).await
}

pub(super) async fn find(State(service): Shared, client: Client, Segment(typed): Segment) -> Reply<Value> {
    service.throttle.guesses.charge(client)?;
    Ok(Json(json!({ "id": service.online.game_with_code(&typed).await? })))
}

#[derive(Serialize)]
pub(super) struct Listed {
    games: Vec<OnlineGame>,
}

fn list(service: &Service, games: &[Snapshot]) -> Json<Listed> {
    Json(Listed { games: games.iter().map(|game| wire::game(game, None, &service.online)).collect() })
}

pub(super) async fn listed(State(service): Shared) -> Reply<Listed> {
    let mut games = service.online.listed().await?;
    games.sort_by_key(|game| !Color::ALL.into_iter().any(|color| game.presence.is_connected(color)));
    Ok(list(&service, &games))
}

pub(super) async fn in_progress(State(service): Shared) -> Reply<Listed> {
    Ok(list(&service, &service.online.in_progress().await?))
}
