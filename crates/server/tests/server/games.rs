use std::time::Duration;

use gusheh_rules::Color::{Black, White};
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn whole_games_are_refereed_on_both_sizes_and_starts() {
    let server = start(|_| {}).await;
    for (setup, moves, black, white) in [
        (json!({ "size": 6 }), "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1", 16, 20),
        (json!({ "size": 8 }), "e6f4e3f6g5d6e7f5c5", 64, 0),
        (json!({ "start": "mirrored", "scoring": "discs" }), "d6c4d3c6b5e6d7c5f5", 13, 0),
    ] {
        let game = server.get(&server.game(setup, moves).await.path()).await.json();
        assert_eq!(
            (&game["moves"], &game["turn"], &game["status"]),
            (&json!(moves), &json!(null), &json!("finished"))
        );
        assert_eq!(game["score"], json!({ "black": black, "white": white }));
    }
    server.metric_reaches("gusheh_moves_total 50").await;
    server.metric_reaches("gusheh_games_finished_total 3").await;
}

#[tokio::test]
async fn a_dealt_game_goes_on_from_its_even_start() {
    let server = start(|_| {}).await;
    let players = server.game(json!({ "size": 6, "dealt": true }), "").await;
    let game = server.get(&players.path()).await.json();
    assert_eq!((&game["dealt"], game["moves"].as_str().unwrap().len()), (&json!(6), 12));
    let (path, body) =
        (format!("{}/moves", players.path()), json!({ "number": 7, "move": game["legal"][0] }));
    assert_eq!(server.post(&path, Some(&players.tokens.black), body).await.json()["turn"], "white");
    server.metric_reaches("gusheh_moves_total 1").await;
}

#[tokio::test]
async fn a_move_needs_its_seat_its_turn_and_the_rules() {
    let server = start(|_| {}).await;
    let (players, strangers) = (server.game(json!({}), "f5").await, server.game(json!({}), "").await);
    let (path, before) = (format!("{}/moves", players.path()), server.get(&players.path()).await.json());
    let (black, white) = (Some(&*players.tokens.black), Some(&*players.tokens.white));
    for (token, body, status, code) in [
        (None, json!({ "number": 2, "move": "d6" }), 401, "not-seated"),
        (Some(&*strangers.tokens.white), json!({ "number": 2, "move": "d6" }), 403, "not-seated"),
        (black, json!({ "number": 2, "move": "d6" }), 409, "not-your-turn"),
        (white, json!({ "number": 3, "move": "d6" }), 409, "wrong-number"),
        (white, json!({ "number": 2, "move": "a1" }), 422, "illegal-move"),
        (white, json!({ "number": 2, "move": "z9" }), 400, "bad-request"),
        (white, json!({ "number": -1, "move": "d6" }), 400, "bad-request"),
    ] {
        assert_refused(&server.post(&path, token, body).await, status, code);
    }
    assert_eq!(server.play(&players, "f5").await.status, 200);
    assert_eq!(server.get(&players.path()).await.json(), before);
}

#[tokio::test]
async fn of_rival_moves_one_is_played() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "").await;
    let (first, second) = tokio::join!(server.play(&players, "f5"), server.play(&players, "d3"));
    assert_eq!(first.status + second.status, 200 + 409);
    assert_eq!(
        server.get(&players.path()).await.json()["moves"],
        if first.status == 200 { "f5" } else { "d3" }
    );
}

#[tokio::test]
async fn a_clock_runs_out_with_nobody_there() {
    let server = start(|_| {}).await;
    let players = server.game(json!({ "clock": { "seconds": 1 } }), "f5d6").await;
    server.metric_reaches("gusheh_games_finished_total 1").await;
    let game = server.get(&players.path()).await.json();
    assert_eq!(game["result"], json!({ "winner": "white", "reason": "time" }));
    assert_eq!(game["clock"]["left_ms"], json!({ "black": 0, "white": 1000 }));
    assert_refused(&server.play(&players, "f5d6c3").await, 409, "game-finished");
}

#[tokio::test]
async fn the_same_tokens_play_the_rematch_with_colours_swapped() {
    let server = start(|_| {}).await;
    let mut players = server.game(json!({}), "f5").await;
    let resigned = server.act(&players, White, "resign", None).await.json();
    assert_eq!(resigned["result"], json!({ "winner": "black", "reason": "resignation" }));
    server.act(&players, White, "offer", Some("rematch")).await;
    let agreed = server.act(&players, Black, "accept", Some("rematch")).await.json();
    players.id = agreed["rematch"].as_str().unwrap().to_owned();
    assert_refused(&server.play(&players, "d3").await, 409, "not-your-turn");
    std::mem::swap(&mut players.tokens.black, &mut players.tokens.white);
    assert_eq!(server.play(&players, "d3").await.json()["moves"], "d3");
}

#[tokio::test]
async fn a_game_can_be_claimed_only_from_one_who_has_gone() {
    let server = start(|config| config.limits.abandon_after = Duration::from_millis(50)).await;
    let players = server.game(json!({}), "f5").await;
    let mut white = players.connect(&server.client(), White).await.unwrap();
    sees(&mut white, |game| game["players"]["white"]["connected"] == true).await;
    assert_refused(&server.act(&players, Black, "claim", None).await, 409, "not-abandoned");
    drop(white);
    // A repeated move is answered with the game as its player sees it.
    eventually(async || server.play(&players, "f5").await.json()["claim_in_ms"] == 0).await;
    let claimed = server.act(&players, Black, "claim", None).await.json();
    assert_eq!(claimed["result"], json!({ "winner": "black", "reason": "abandonment" }));
}
