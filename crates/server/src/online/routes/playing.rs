//! Following a game and playing in it.

use axum::{
    Json,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use gusheh_api::online::{OfferKind, OnlineAction, OnlineGame, OnlineMove};
use gusheh_online::{Command, Handle, Key, Snapshot, Token};
use serde::Deserialize;

use super::{
    Reply, Shared,
    extract::{Bearer, Params, Table},
};
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{Service, refusals, socket, throttle::Client, wire},
};

#[derive(Deserialize)]
pub(super) struct Wishes {
    view: Option<String>,
}

impl Wishes {
    fn show(self, game: &Snapshot, key: Option<Key>, service: &Service) -> Json<OnlineGame> {
        let view = self.view.filter(|view| view == "true").map(|_| (&game.record.game()).into());
        Json(OnlineGame { view, ..wire::game(game, key.as_ref(), &service.online) })
    }
}

pub(super) async fn look(
    State(service): Shared,
    Table(table): Table,
    Bearer(token): Bearer,
    Params(wishes): Params<Wishes>,
) -> Reply<OnlineGame> {
    let snapshot = table.look().await?;
    let key = service.key(&snapshot, token.as_ref()).await?;
    Ok(wishes.show(&snapshot, key, &service))
}

pub(super) async fn play(
    State(service): Shared,
    Table(table): Table,
    Bearer(token): Bearer,
    Params(wishes): Params<Wishes>,
    JsonBody(played): JsonBody<OnlineMove>,
) -> Reply<OnlineGame> {
    let token = token.ok_or_else(refusals::no_seat_token)?;
    command(&service, table, token, wishes, |key| Command::Move(key, wire::played(played))).await
}

#[derive(Deserialize)]
pub(super) struct Act {
    #[serde(flatten)]
    action: OnlineAction,
    takebacks: Option<u32>,
}

pub(super) async fn act(
    State(service): Shared,
    Table(table): Table,
    client: Client,
    Bearer(token): Bearer,
    Params(wishes): Params<Wishes>,
    JsonBody(Act { action, takebacks }): JsonBody<Act>,
) -> Reply<OnlineGame> {
    let token = token.ok_or_else(refusals::no_seat_token)?;
    // A rematch is a new game, and every rematch begins with an offer.
    if action == (OnlineAction::Offer { kind: OfferKind::Rematch }) {
        service.throttle.games.charge(client)?;
    }
    command(&service, table, token, wishes, |key| Command::Act(key, wire::action(action), takebacks)).await
}

async fn command(
    service: &Service,
    table: Handle,
    token: Token,
    wishes: Wishes,
    with: impl FnOnce(Key) -> Command,
) -> Reply<OnlineGame> {
    let key = service.online.key(&table.look().await?.record, &token).await?;
    Ok(wishes.show(&table.send(with(key.clone())).await?, Some(key), service))
}

pub(super) async fn live(
    State(service): Shared,
    Table(table): Table,
    client: Client,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| ApiError::bad_request("open this address as a WebSocket"))?;
    socket::accept(service, table, client, upgrade).await
}
