//! Asking for an opponent.

use axum::{Json, extract::State};
use gusheh_api::players::{Seek, SeekTerms};
use gusheh_online::{Sought, Terms, Token};
use serde::Deserialize;

use super::{
    Reply, Shared,
    extract::{Caller, Params, Segment},
};
use crate::{
    body::JsonBody,
    online::{throttle::Client, wire},
};

pub(super) async fn create(
    State(service): Shared,
    client: Client,
    Caller(player, token): Caller,
    JsonBody(SeekTerms { size, clock, rated }): JsonBody<SeekTerms>,
) -> Reply<Seek> {
    service.throttle.games.charge(client)?;
    let terms = Terms { size, clock: wire::asked_control(clock), rated };
    Ok(shown(service.online.seek(&player, terms).await?, &token))
}

#[derive(Deserialize)]
pub(super) struct Patience {
    #[serde(default)]
    wait: bool,
}

pub(super) async fn look(
    State(service): Shared,
    Caller(player, token): Caller,
    Segment(id): Segment,
    Params(Patience { wait }): Params<Patience>,
) -> Reply<Seek> {
    Ok(shown(service.online.sought(&player, id, wait).await?, &token))
}

pub(super) async fn end(
    State(service): Shared,
    Caller(player, token): Caller,
    Segment(id): Segment,
) -> Reply<Seek> {
    Ok(shown(service.online.end_seek(&player, id).await?, &token))
}

fn shown(Sought { id, found }: Sought, token: &Token) -> Json<Seek> {
    Json(Seek { id, game: found.map(|found| wire::matched_seat(found, token)) })
}
