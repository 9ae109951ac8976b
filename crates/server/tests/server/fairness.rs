//! What is the server's fault, or nobody's, costs no player a game.

use std::time::Duration;

use gusheh_rules::Color::{Black, White};
use gusheh_server::Config;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_slow_disk_is_charged_to_nobody() {
    let server = start(|_| {}).await;
    let players = server.game(json!({ "clock": { "seconds": 3 } }), "f5d6").await;
    let db = database(server.data.path());
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (stored, ()) = tokio::join!(server.play(&players, "f5d6c3"), async {
        tokio::time::sleep(Duration::from_secs(4)).await;
        db.execute_batch("ROLLBACK").unwrap();
    });
    assert_eq!(stored.status, 200);
    assert_eq!(server.play(&players, "f5d6c3d3").await.json()["status"], "playing");
}

#[tokio::test]
async fn the_hold_after_a_full_disk_outlasts_a_restart_and_ends_with_the_move() {
    let small = |config: &mut Config| config.limits.database_bytes = Some(1 << 20);
    let server = start(small).await;
    let players = server.game(json!({ "clock": { "seconds": 600 } }), "f5d6").await;
    database(server.data.path()).execute_batch(FILL_THE_DISK).unwrap();
    assert_refused(&server.play(&players, "f5d6c3").await, 507, "disk-full");
    let held = server.get(&players.path()).await.json();

    let data = server.stop().await;
    database(data.path()).execute_batch("DROP TRIGGER fill").unwrap();
    let server = start_in(data, small).await;
    let resumed = server.get(&players.path()).await.json();
    assert_eq!(resumed["clock"], held["clock"]);
    assert!(resumed["held_ms"].as_u64().unwrap() > 30_000, "{resumed}");
    assert!(server.play(&players, "f5d6c3").await.json()["held_ms"].as_u64().unwrap() <= 3000);
}

#[tokio::test]
async fn a_connected_opponent_who_never_moves_has_the_game_called_off() {
    let server = start(|config| config.limits.first_move_time = Duration::from_millis(200)).await;
    let players = server.game(json!({ "clock": { "seconds": 600 } }), "f5").await;
    let mut white = players.connect(&server.client(), White).await.unwrap();
    let last = sees(&mut white, |game| game["status"] == "withdrawn").await;
    assert_eq!((&last["called_off"], &last["result"]), (&json!("white"), &Value::Null));
    assert_eq!(closing(&mut white).await, "closed with 1000");
    assert_eq!(server.get(&players.path()).await.json()["called_off"], "white");
}

#[tokio::test]
async fn a_matched_game_that_nobody_begins_frees_its_players_unrated() {
    let server = start(|config| config.limits.first_move_time = Duration::from_secs(2)).await;
    let (members, players) = server.matched("").await;
    eventually(async || members.white.game_in_progress(&mut server.client()).await.unwrap().is_none()).await;
    assert_eq!(server.get(&players.path()).await.json()["called_off"], "black");
    assert_eq!(server.get(&members.black.path()).await.json()["ratings"]["8"]["games"], 0);
    assert_eq!(server.get(&format!("{}/games", members.black.path())).await.json()["games"], json!([]));
}

#[tokio::test]
async fn a_host_who_never_saw_the_game_does_not_lose_it() {
    let server = start(|config| config.limits.abandon_after = Duration::from_millis(50)).await;
    let players = server.game(json!({ "listed": true }), "").await;
    eventually(async || server.act(&players, White, "claim", None).await.status == 200).await;
    let game = server.get(&players.path()).await.json();
    assert_eq!((&game["called_off"], &game["result"]), (&json!("black"), &Value::Null));
    assert_refused(&server.act(&players, Black, "resign", None).await, 409, "game-finished");
}
