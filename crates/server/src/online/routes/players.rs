//! Becoming a player, looking after oneself, and looking at others.

use axum::{Json, extract::State};
use gusheh_api::players::{
    Leader, Leaderboard, OwnProfile, PlayedGames, PlayerKey, PlayerProfile, RatingHistory, RatingPoint,
};
use gusheh_online::{Player, Token};
use gusheh_rules::Size;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Reply, Shared,
    extract::{Bearer, Caller, Owner, Params, Segment},
};
use crate::{
    body::JsonBody,
    online::{refusals, throttle::Client, wire},
};

#[derive(Deserialize)]
pub(super) struct Newcomer {
    name: String,
    key: Option<Token>,
}

pub(super) async fn register(
    State(service): Shared,
    client: Client,
    JsonBody(Newcomer { name, key }): JsonBody<Newcomer>,
) -> Reply<PlayerKey> {
    service.throttle.games.charge(client)?;
    Ok(Json(wire::player_key(service.online.register(&name, key).await?)))
}

#[derive(Deserialize)]
pub(super) struct Recovery {
    code: String,
}

pub(super) async fn recover(
    State(service): Shared,
    client: Client,
    JsonBody(Recovery { code }): JsonBody<Recovery>,
) -> Reply<PlayerKey> {
    service.throttle.guesses.charge(client)?;
    let token = Token::typed(&code);
    Ok(Json(wire::player_key((service.online.player(&token).await?, token))))
}

pub(super) async fn own_profile(State(service): Shared, Caller(player, token): Caller) -> Reply<OwnProfile> {
    let store = &service.online.store;
    let playing = store.latest_match(player.id.clone()).await?.filter(|found| found.is_playing);
    let game = playing.map(|found| wire::matched_seat(found, &token));
    Ok(Json(OwnProfile { profile: wire::profile(store.profile(player.id).await?), game }))
}

pub(super) async fn profile(State(service): Shared, Segment(id): Segment) -> Reply<PlayerProfile> {
    Ok(Json(wire::profile(service.online.store.profile(id).await?)))
}

#[derive(Deserialize)]
pub(super) struct Named {
    name: String,
}

pub(super) async fn rename(
    State(service): Shared,
    client: Client,
    Owner(player, _): Owner,
    JsonBody(Named { name }): JsonBody<Named>,
) -> Reply<PlayerProfile> {
    service.throttle.games.charge(client)?;
    service.online.rename(&player, &name).await?;
    profile(State(service), Segment(player.id)).await
}

pub(super) async fn delete(State(service): Shared, Owner(player, _): Owner) -> Reply<Value> {
    service.online.delete(&player).await?;
    Ok(Json(json!({})))
}

#[derive(Deserialize)]
pub(super) struct Replacement {
    key: Option<Token>,
}

pub(super) async fn replace_token(
    State(service): Shared,
    Segment(id): Segment,
    Bearer(old): Bearer,
    JsonBody(Replacement { key }): JsonBody<Replacement>,
) -> Reply<PlayerKey> {
    let old = old.ok_or_else(refusals::no_player_token)?;
    Ok(Json(wire::player_key(service.online.replace_token(&id, &old, key).await?)))
}

#[derive(Deserialize)]
pub(super) struct Page {
    before: Option<u32>,
}

pub(super) async fn games(
    State(service): Shared,
    Segment(id): Segment,
    Params(page): Params<Page>,
) -> Reply<PlayedGames> {
    let played = service.online.store.played(id, page.before.unwrap_or(u32::MAX)).await?;
    let next = played.last().map(|oldest| oldest.number).filter(|&number| number > 1);
    Ok(Json(PlayedGames { games: played.into_iter().map(wire::played_game).collect(), next }))
}

#[derive(Deserialize)]
pub(super) struct Board {
    #[serde(default)]
    size: Size,
}

pub(super) async fn history(
    State(service): Shared,
    Segment(id): Segment,
    Params(board): Params<Board>,
) -> Reply<RatingHistory> {
    let points = service.online.store.history(id, board.size).await?.into_iter();
    Ok(Json(RatingHistory {
        points: points.map(|(ended_ms, rating)| RatingPoint { ended_ms, rating }).collect(),
    }))
}

pub(super) async fn leaderboard(State(service): Shared, Params(board): Params<Board>) -> Reply<Leaderboard> {
    let leaders = service.online.store.leaderboard(board.size).await?.into_iter();
    let leader = |(Player { id, name, .. }, rating)| Leader { id, name, rating: wire::rating(rating) };
    Ok(Json(Leaderboard { players: leaders.map(leader).collect() }))
}
