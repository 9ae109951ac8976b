//! Tournaments: what a director, a player and a visitor may do with one.

use axum::{Json, extract::State};
use gusheh_api::hosted::{Direction, HostedEvent, Hosting};
use gusheh_online::Token;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Reply, Shared,
    extract::{Bearer, Caller, Params, Segment},
};
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{refusals, throttle::Client, wire},
};

/// Room for the most players over thirty rounds, with every game's moves.
pub(super) const EVENT_BYTES: usize = 2 << 20;

fn key(Bearer(token): Bearer) -> Result<Token, ApiError> {
    token.ok_or_else(refusals::no_director_token)
}

pub(super) async fn create(
    State(service): Shared,
    client: Client,
    bearer: Bearer,
    JsonBody(Hosting { event, revision, play }): JsonBody<Hosting>,
) -> Reply<HostedEvent> {
    let key = key(bearer)?;
    service.throttle.games.charge(client)?;
    let hosted = service.online.host_event(key, event.open()?, revision, play.map(wire::asked_play)).await?;
    Ok(Json(wire::event(hosted)))
}

pub(super) async fn renew(
    State(service): Shared,
    Segment(id): Segment,
    bearer: Bearer,
    JsonBody(Hosting { event, revision, .. }): JsonBody<Hosting>,
) -> Reply<Value> {
    service.online.renew_event(&id, &key(bearer)?, event.open()?, revision).await?;
    Ok(Json(json!({})))
}

pub(super) async fn direct(
    State(service): Shared,
    Segment(id): Segment,
    bearer: Bearer,
    JsonBody(Direction { change, play }): JsonBody<Direction>,
) -> Reply<HostedEvent> {
    let hosted = service.online.direct_event(&id, &key(bearer)?, change, play.map(wire::asked_play)).await?;
    Ok(Json(wire::event(hosted)))
}

pub(super) async fn delete(State(service): Shared, Segment(id): Segment, bearer: Bearer) -> Reply<Value> {
    service.online.delete_event(&id, &key(bearer)?).await?;
    Ok(Json(json!({})))
}

#[derive(Deserialize)]
pub(super) struct Seen {
    after: Option<u32>,
}

pub(super) async fn look(
    State(service): Shared,
    Segment(id): Segment,
    Params(Seen { after }): Params<Seen>,
) -> Reply<Option<HostedEvent>> {
    Ok(Json(service.online.event(&id, after).await?.map(wire::event)))
}

pub(super) async fn find(State(service): Shared, client: Client, Segment(typed): Segment) -> Reply<Value> {
    service.throttle.guesses.charge(client)?;
    Ok(Json(json!({ "id": service.online.event_with_code(&typed).await? })))
}

pub(super) async fn join(
    State(service): Shared,
    Caller(player, _): Caller,
    Segment(id): Segment,
) -> Reply<HostedEvent> {
    Ok(Json(wire::event(service.online.join_event(&id, player).await?)))
}

pub(super) async fn leave(
    State(service): Shared,
    Caller(player, _): Caller,
    Segment(id): Segment,
) -> Reply<HostedEvent> {
    Ok(Json(wire::event(service.online.leave_event(&id, player).await?)))
}
