use std::time::Duration;

use gusheh_load::{Member, Players};
use gusheh_rules::Color::{Black, White};
use serde_json::{Value, json};

use crate::harness::*;

impl Running {
    async fn seek(&self, member: &Member, terms: Value) -> Value {
        self.post("/api/seeks", Some(&member.token), terms).await.accepted().unwrap().json()
    }

    async fn rating(&self, member: &Member, size: &str) -> (f64, u64) {
        let rating = &self.get(&member.path()).await.json()["ratings"][size];
        (rating["rating"].as_f64().unwrap().round(), rating["games"].as_u64().unwrap())
    }
}

fn path(seek: &Value) -> String {
    format!("/api/seeks/{}", seek["id"].as_str().unwrap())
}

#[tokio::test]
async fn two_strangers_meet_and_their_game_changes_both_ratings_once() {
    let server = start(|_| {}).await;
    let (members, players) = server.matched("").await;
    assert_eq!(server.get("/api/live").await.json()["games"].as_array().unwrap().len(), 1);
    let moves = "e6f4e3f6g5d6e7f5c5";
    for end in (2..=moves.len()).step_by(2).chain([moves.len()]) {
        server.play(&players, &moves[..end]).await.accepted().unwrap();
    }
    for action in ["offer", "decline"] {
        server.act(&players, White, action, Some("rematch")).await.accepted().unwrap();
    }
    assert_eq!(server.rating(&members.black, "8").await, (1662.0, 1));
    assert_eq!(server.rating(&members.white, "8").await, (1338.0, 1));
    assert_eq!(server.rating(&members.black, "6").await, (1500.0, 0));

    let winner = &server.get(&players.path()).await.json()["players"]["black"]["player"];
    let listed = server.get(&format!("{}/games", members.black.path())).await.json();
    assert_eq!((&listed["games"][0]["players"]["black"], &listed["next"]), (winner, &Value::Null));
    assert_eq!(listed["games"][0]["score"], json!({ "black": 64, "white": 0 }));
    let history = server.get(&format!("{}/history?size=8", members.black.path())).await.json();
    assert_eq!(history["points"][0]["rating"], winner["after"]["rating"]);
    let board = server.get("/api/leaderboard?size=8").await.json();
    assert_eq!(
        [&board["players"][0]["id"], &board["players"][1]["id"]],
        [&members.black.id, &members.white.id]
    );
    assert_eq!(server.get("/api/leaderboard?size=6").await.json()["players"], json!([]));
    assert_eq!(server.get("/api/live").await.json()["games"], json!([]));
}

#[tokio::test]
async fn unrated_games_are_listed_page_by_page_and_change_no_rating() {
    let server = start(|_| {}).await;
    let members = Member::pair(&mut server.client(), "").await.unwrap();
    let mut ids = Vec::new();
    for _ in 0..21 {
        let players = Players::meet(&mut server.client(), &members, &json!({ "clock": { "seconds": 60 } }))
            .await
            .unwrap();
        server.act(&players, Black, "resign", None).await;
        ids.push(players.id);
    }
    let first = server.get(&format!("{}/games", members[0].path())).await.json();
    let rest = server.get(&format!("{}/games?before={}", members[0].path(), first["next"])).await.json();
    assert_eq!([&first["games"][0]["id"], &rest["games"][0]["id"]], [&ids[20], &ids[0]]);
    assert_eq!((server.rating(&members[0], "8").await, &rest["next"]), ((1500.0, 0), &Value::Null));
}

#[tokio::test]
async fn nobody_meets_themselves_or_plays_two_games() {
    let server = start(|_| {}).await;
    let (a, b, c) = (server.member("a").await, server.member("b").await, server.member("c").await);
    let (first, again) = tokio::join!(server.seek(&a, rated()), server.seek(&a, rated()));
    assert_eq!((&first, &first["game"]), (&again, &Value::Null));
    let (of_b, of_c) = tokio::join!(server.seek(&b, rated()), server.seek(&c, rated()));
    assert_ne!(of_b["game"].is_null(), of_c["game"].is_null());
    let found = server.send("GET", &path(&first), &a.token, Value::Null).await.json();
    assert!(found["game"].is_object());
    assert_eq!(server.seek(&a, rated()).await, found);
    assert_eq!(server.send("DELETE", &path(&first), &a.token, Value::Null).await.json(), found, "too late");

    let server = start_in(server.stop().await, |_| {}).await;
    assert_eq!(server.send("GET", &path(&first), &a.token, Value::Null).await.json(), found);
}

#[tokio::test]
async fn a_rematch_is_rated_alike_and_is_no_second_game() {
    let server = start(|_| {}).await;
    let (members, mut players) = server.matched("").await;
    server.act(&players, White, "resign", None).await;
    server.act(&players, White, "offer", Some("rematch")).await;
    players.id = server.act(&players, Black, "accept", Some("rematch")).await.json()["rematch"]
        .as_str()
        .unwrap()
        .into();
    let rematch = server.act(&players, White, "resign", None).await.json();
    assert_eq!((&rematch["you"], server.rating(&members.black, "8").await.1), (&json!("black"), 2));

    server.act(&players, White, "offer", Some("rematch")).await;
    let others = [members.white.clone(), server.member("c").await];
    Players::meet(&mut server.client(), &others, &rated()).await.unwrap();
    assert_refused(&server.act(&players, Black, "accept", Some("rematch")).await, 409, "in-game");
    let game = server.get(&players.path()).await.json();
    assert!(game["offer"].is_null() && game["rematch"].is_null());
    assert!(members.black.game_in_progress(&mut server.client()).await.unwrap().is_none());
}

#[tokio::test]
async fn a_seek_ends_when_its_owner_says_so_or_is_cut_off() {
    let server = start(|_| {}).await;
    let (a, b, c) = (server.member("a").await, server.member("b").await, server.member("c").await);
    let ended = server.seek(&a, rated()).await;
    assert_eq!(server.send("DELETE", &path(&ended), &a.token, Value::Null).await.json(), ended);
    assert_refused(&server.send("GET", &path(&ended), &a.token, Value::Null).await, 404, "no-seek");

    let waiting = path(&server.seek(&b, rated()).await) + "?wait=true";
    let cut =
        tokio::time::timeout(Duration::from_millis(500), server.send("GET", &waiting, &b.token, Value::Null));
    assert!(cut.await.is_err());
    // Any request about the seek would renew it, so its end can only be waited for.
    tokio::time::sleep(Duration::from_secs(3)).await;
    assert_eq!(server.seek(&c, rated()).await["game"], Value::Null);
}

#[tokio::test]
async fn a_seek_needs_a_sound_clock() {
    let server = start(|_| {}).await;
    let member = server.member("a").await;
    for terms in
        [json!({}), json!({ "clock": { "seconds": 0 } }), json!({ "size": 7, "clock": { "seconds": 60 } })]
    {
        assert_refused(&server.post("/api/seeks", Some(&member.token), terms).await, 400, "bad-request");
    }
}
