use std::{fs, time::Duration};

use gusheh_load::Players;
use gusheh_rules::{ByColor, Color::*};
use gusheh_server::{BackupError, Server, StartError, backup};
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_restart_keeps_games_offers_and_codes() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "f5d6").await;
    server.act(&players, White, "offer", Some("takeback")).await;
    let (_, invited) = server.invite(json!({})).await;
    let server = start_in(server.stop().await, |_| {}).await;
    assert_eq!(server.act(&players, Black, "accept", Some("takeback")).await.json()["moves"], "f5");
    let found = server.get(&format!("/api/codes/{}", invited["code"].as_str().unwrap())).await;
    assert_eq!(found.json()["id"], invited["id"]);
}

#[tokio::test]
async fn a_restarted_clock_keeps_what_was_spent_and_runs_out_unwatched() {
    let server = start(|config| config.limits.lag_allowance = Duration::ZERO).await;
    let players = server.game(json!({ "clock": { "seconds": 600 } }), "f5d6").await;
    let left = async |server: &Running| {
        server.get(&players.path()).await.json()["clock"]["left_ms"]["black"].as_u64().unwrap()
    };
    eventually(async || left(&server).await < 599_800).await;
    let before = left(&server).await;
    let data = server.stop().await;
    let server = start_in(data, |_| {}).await;
    let after = left(&server).await;
    assert!(after <= before && after > 540_000, "{before} became {after}");

    let data = server.stop().await;
    database(data.path()).execute("UPDATE uptime SET ms = ms + 600000", []).unwrap();
    start_in(data, |_| {}).await.metric_reaches("gusheh_games_finished_total 1").await;
}

#[tokio::test]
async fn a_full_disk_refuses_a_move_that_can_be_sent_again_later() {
    let server = start(|config| config.limits.database_bytes = Some(1 << 20)).await;
    let players = server.game(json!({ "clock": { "seconds": 600 } }), "f5d6").await;
    let mut socket = server.client().watch(&players.id).await.unwrap();
    let db = database(server.data.path());
    db.execute_batch(FILL_THE_DISK).unwrap();
    assert_refused(&server.play(&players, "f5d6c3").await, 507, "disk-full");
    let held = server.get(&players.path()).await.json();
    assert_eq!(held["moves"], "f5d6");
    server.metric_reaches("gusheh_commit_failures_total 1").await;
    assert_eq!(server.get(&players.path()).await.json()["clock"], held["clock"], "the clock waits");

    db.execute_batch("DROP TRIGGER fill").unwrap();
    assert_eq!(server.play(&players, "f5d6c4").await.status, 200);
    assert_eq!(sees(&mut socket, |game| game["moves"] != "f5d6").await["moves"], "f5d6c4");
}

/// A log that has filled the disk cannot be emptied, since the database must first grow.
#[tokio::test]
async fn the_log_stays_small() {
    let server = start(|_| {}).await;
    for _ in 0..120 {
        server.game(json!({}), "f5").await;
    }
    let log = fs::metadata(server.data.path().join("games.sqlite-wal")).unwrap().len();
    assert!(log < 1_500_000, "the log has {log} bytes");
}

#[tokio::test]
async fn the_list_of_games_shows_a_name_that_the_operator_has_changed() {
    let server = start(|_| {}).await;
    let (members, players) = server.matched("").await;
    server.play(&players, "f5").await.accepted().unwrap();
    let rename = "UPDATE players SET name = 'Renamed' WHERE id = ?";
    database(server.data.path()).execute(rename, [&members.black.id]).unwrap();
    assert!(server.get("/api/live").await.text.contains("Renamed"));
}

#[tokio::test]
async fn tokens_are_not_stored() {
    let server = start(|_| {}).await;
    let players = server.game(json!({}), "f5d6").await;
    let files = fs::read_dir(server.data.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(stored.contains("f5d6"));
    assert!(!stored.contains(&players.tokens.black) && !stored.contains(&players.tokens.white));
}

#[tokio::test]
async fn a_backup_of_a_running_server_is_a_data_folder() {
    let (server, out) = (start(|_| {}).await, tempfile::tempdir().unwrap());
    let players = server.game(json!({}), "f5d6").await;
    assert!(matches!(backup(out.path(), server.data.path()), Err(BackupError::Nothing(_))));
    assert_eq!(backup(server.data.path(), out.path()).unwrap(), [out.path().join("games.sqlite")]);
    assert!(matches!(backup(server.data.path(), out.path()), Err(BackupError::Exists(_))));
    assert_eq!(server.play(&players, "f5d6c3").await.status, 200);
    assert_eq!(start_in(out, |_| {}).await.play(&players, "f5d6c4").await.json()["moves"], "f5d6c4");
}

#[tokio::test]
async fn a_folder_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let server = start(|_| {}).await;
    assert!(matches!(Server::bind(config(server.data.path())).await, Err(StartError::InUse(_))));
    let data = server.stop().await;
    database(data.path()).pragma_update(None, "user_version", 999).unwrap();
    assert!(matches!(Server::bind(config(data.path())).await, Err(StartError::Newer(_))));

    let data = tempfile::tempdir().unwrap();
    let (path, text) = (data.path().join("games.sqlite"), "not a database ".repeat(99));
    fs::write(&path, &text).unwrap();
    assert!(matches!(Server::bind(config(data.path())).await, Err(StartError::Database(..))));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[tokio::test]
async fn the_games_of_version_1_go_on() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("../fixtures/games-1.sql")).unwrap();
    let server = start_in(data, |_| {}).await;
    let seated = |id: &str| Players {
        id: id.into(),
        tokens: ByColor { black: "b".repeat(32), white: "w".repeat(32) },
    };

    let game = server.act(&seated("playing"), Black, "accept", Some("takeback")).await.json();
    assert_eq!((&game["moves"], &game["takebacks"]), (&json!("f4d3c4"), &json!(1)));
    assert_eq!(
        (&game["players"]["white"]["name"], &game["clock"]["running"]),
        (&json!("سفید"), &json!("white"))
    );

    let game = server.get(&seated("finished").path()).await.json();
    assert_eq!(game["result"], json!({ "winner": "black", "reason": "resignation" }));
    assert_eq!(game["declined"], json!({ "kind": "rematch", "by": "white" }));

    assert_eq!(server.get("/api/codes/123456").await.json()["id"], "waiting");
    assert_eq!(server.get("/api/games").await.json()["games"][0]["size"], 6);
    assert_eq!(server.post("/api/games/waiting/join", None, json!({})).await.json()["color"], "white");
}

#[tokio::test]
async fn the_players_and_games_of_version_2_go_on() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("../fixtures/games-2.sql")).unwrap();
    let server = start_in(data, |_| {}).await;
    let oren = server.send("GET", "/api/me", "q1wtjh1qv2jrr8rpcpynbt3b", json!(null)).await.json();
    assert_eq!(oren["ratings"]["8"]["rating"].as_f64().unwrap().round(), 1338.0);
    assert_eq!(server.get("/api/games/6q1wys7gf2tb").await.json()["called_off"], "black");
    assert_refused(&server.post("/api/players", None, json!({ "name": "0REN" })).await, 409, "name-taken");

    let path = format!("/api/games/{}/actions", oren["game"]["id"].as_str().unwrap());
    let game = server.post(&path, oren["game"]["token"].as_str(), json!({ "action": "resign" })).await.json();
    assert_eq!(game["moves"], "f5d6c3");
    let first = &server.get("/api/leaderboard").await.json()["players"][0];
    assert_eq!((&first["name"], &first["games"]), (&json!("سارا"), &json!(2)));
}
