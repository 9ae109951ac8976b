use std::time::Duration;

use gusheh_rules::Color::{Black, White};
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_socket_gets_the_game_and_then_each_change() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "f5").await;
    let mut socket = server.client().watch(&players.id).await.unwrap();
    assert_eq!(sees(&mut socket, |_| true).await, server.get(&players.path()).await.json());
    for moves in ["f5d6", "f5d6", "f5d6c3"] {
        server.play(&players, moves).await;
    }
    assert_eq!(sees(&mut socket, |_| true).await["moves"], "f5d6");
    assert_eq!(sees(&mut socket, |_| true).await["moves"], "f5d6c3");
}

#[tokio::test]
async fn players_and_watchers_see_who_is_there() {
    let server = start(|_| {}).await;
    let (players, client) = (server.game(json!({}), "").await, server.client());
    let mut black = players.connect(&client, Black).await.unwrap();
    let seen = sees(&mut black, |game| game["you"] == "black").await;
    assert_eq!(seen["view"]["legal"].as_array().unwrap().len(), 4);

    let mut stranger = client.watch(&players.id).await.unwrap();
    stranger.say(json!({ "token": "not a seat" })).await.unwrap();
    assert_eq!(sees(&mut stranger, |game| game["watchers"] == 1).await["you"], json!(null));

    let tabs =
        (players.connect(&client, White).await.unwrap(), players.connect(&client, White).await.unwrap());
    sees(&mut black, |game| game["players"]["white"]["connected"] == true).await;
    drop(tabs);
    assert_eq!(sees(&mut black, |game| game["players"]["white"]["connected"] == false).await["watchers"], 1);
}

#[tokio::test]
async fn a_socket_that_stops_reading_is_dropped_and_holds_nobody_up() {
    let server = start(|config| config.limits.socket_patience = Duration::from_millis(300)).await;
    let players = server.game(json!({}), "").await;
    let _deaf = players.connect(&server.client(), White).await.unwrap();
    assert_eq!(server.play(&players, "f5").await.status, 200);
    server.metric_reaches("gusheh_sockets 0").await;
    assert_eq!(server.get(&players.path()).await.json()["players"]["white"]["connected"], false);
}

#[tokio::test]
async fn a_socket_is_closed_for_nonsense_size_or_chatter() {
    let server = start(|config| config.limits.socket_patience = Duration::from_secs(600)).await;
    let players = server.game(json!({}), "").await;
    for (message, times, close) in [(json!(7), 1, "closed with 1007"), (json!({}), 101, "closed with 1008")] {
        let mut socket = server.client().watch(&players.id).await.unwrap();
        for _ in 0..times {
            socket.say(message.clone()).await.unwrap();
        }
        assert_eq!(closing(&mut socket).await, close);
    }
    // The rest of this one is never read, so the close may come as a reset.
    let mut socket = server.client().watch(&players.id).await.unwrap();
    socket.say(json!({ "token": "x".repeat(5000) })).await.unwrap();
    closing(&mut socket).await;
}

#[tokio::test]
async fn a_socket_needs_a_game_and_is_told_of_a_stop() {
    let server = start(|_| {}).await;
    assert!(server.client().watch("nosuchgame").await.is_err_and(|error| error.to_string().contains("404")));
    let players = server.game(json!({}), "").await;
    assert_refused(&server.get(&format!("{}/live", players.path())).await, 400, "bad-request");
    let mut socket = server.client().watch(&players.id).await.unwrap();
    sees(&mut socket, |_| true).await;
    server.stop().await;
    assert_eq!(closing(&mut socket).await, "closed with 1012");
}

#[tokio::test]
async fn a_move_over_the_socket_gets_one_answer() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "").await;
    let mut black = players.connect(&server.client(), Black).await.unwrap();
    sees(&mut black, |game| game["first_move_in_ms"].is_u64()).await;
    for (number, square, moves, refused) in [
        (1, "a1", json!(null), json!("illegal-move")),
        (1, "f5", json!("f5"), json!(null)),
        (1, "f5", json!("f5"), json!(null)),
        (2, "d6", json!(null), json!("not-your-turn")),
    ] {
        black.say(json!({ "number": number, "move": square })).await.unwrap();
        let answer = sees(&mut black, |_| true).await;
        assert_eq!((&answer["moves"], &answer["refused"]["code"]), (&moves, &refused));
    }
    black.say(json!({ "number": 3, "move": "z9" })).await.unwrap();
    assert_eq!(closing(&mut black).await, "closed with 1007");
}

#[tokio::test]
async fn an_arriving_watcher_is_not_sent_to_the_other_watchers() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "f5d6").await;
    let mut black = players.connect(&server.client(), Black).await.unwrap();
    sees(&mut black, |game| game["you"] == "black").await;
    let mut watchers = Vec::new();
    for count in 1..=20 {
        let mut watcher = server.client().watch(&players.id).await.unwrap();
        watcher.say(json!({})).await.unwrap();
        sees(&mut watcher, |game| game["watchers"] == count).await;
        watchers.push(watcher);
    }
    sees(&mut black, |game| game["watchers"] == 20).await;
    server.play(&players, "f5d6c3").await;
    let next = sees(&mut watchers[0], |_| true).await;
    assert_eq!((&next["moves"], &next["watchers"]), (&json!("f5d6c3"), &json!(20)));
}
