//! Following a game and playing in it.

use axum::{
    Json,
    extract::{RawQuery, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use gusheh_api::online::{OfferKind, OnlineAction, OnlineGame, OnlineMove};
use serde::Deserialize;

use super::{Shared, extract::Bearer};
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{
        socket,
        tables::{Command, Handle},
        throttle::Client,
    },
};

type GameReply = Result<Json<OnlineGame>, ApiError>;

pub(super) async fn look(
    State(online): Shared,
    table: Handle,
    Bearer(token): Bearer,
    RawQuery(query): RawQuery,
) -> GameReply {
    let snapshot = table.look().await?;
    let wants_view = query.is_some_and(|query| query.split('&').any(|pair| pair == "view=true"));
    let view = wants_view.then(|| (&snapshot.record.game()).into());
    Ok(Json(OnlineGame { view, ..snapshot.describe(token.as_ref(), &online) }))
}

pub(super) async fn play(
    State(online): Shared,
    table: Handle,
    bearer: Bearer,
    JsonBody(played): JsonBody<OnlineMove>,
) -> GameReply {
    let token = bearer.required()?;
    Ok(Json(table.send(Command::Move(token.clone(), played)).await?.describe(Some(&token), &online)))
}

#[derive(Deserialize)]
pub(super) struct Act {
    #[serde(flatten)]
    action: OnlineAction,
    takebacks: Option<u32>,
}

pub(super) async fn act(
    State(online): Shared,
    table: Handle,
    client: Client,
    bearer: Bearer,
    JsonBody(Act { action, takebacks }): JsonBody<Act>,
) -> GameReply {
    let token = bearer.required()?;
    // A rematch is a new game, and every rematch begins with an offer.
    if action == (OnlineAction::Offer { kind: OfferKind::Rematch }) {
        online.throttle.games.charge(client)?;
    }
    Ok(Json(
        table.send(Command::Act(token.clone(), action, takebacks)).await?.describe(Some(&token), &online),
    ))
}

pub(super) async fn live(
    State(online): Shared,
    table: Handle,
    client: Client,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| ApiError::bad_request("open this address as a WebSocket"))?;
    socket::accept(online, table, client, upgrade).await
}
