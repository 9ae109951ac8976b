//! What whoever runs the server relies on.

use std::{fs, time::Duration};

use gusheh_rules::Color::Black;
use gusheh_server::{BackupError, Server, StartError, backup};
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_damaged_database_is_not_backed_up() {
    let server = start(|_| {}).await;
    server.game(json!({}), "f5d6").await;
    let (data, out) = (server.stop().await, tempfile::tempdir().unwrap());
    let path = data.path().join("games.sqlite");
    database(data.path()).execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let whole = fs::read(&path).unwrap();
    let moves = whole.windows(6).position(|text| text == br#""f5d6""#).unwrap();
    // An index's page, a move inside a row, and everything.
    for (place, length) in [(2 * 4096, whole.len()), (moves + 1, whole.len()), (0, 0)] {
        let mut damaged = whole.clone();
        damaged[place] = b'a';
        fs::write(&path, &damaged[..length]).unwrap();
        assert!(matches!(backup(data.path(), out.path()), Err(BackupError::Damaged(..))), "{place}");
        assert_eq!(fs::read_dir(out.path()).unwrap().count(), 0);
    }
    fs::write(&path, whole).unwrap();
    fs::write(data.path().join("archive.sqlite"), "").unwrap();
    assert!(matches!(backup(data.path(), out.path()), Err(BackupError::Damaged(..))));
    assert!(out.path().join("games.sqlite").exists(), "the sound one is copied all the same");
}

#[tokio::test]
async fn an_emptied_database_is_refused_and_its_log_is_kept() {
    let (server, data) = (start(|_| {}).await, tempfile::tempdir().unwrap());
    server.game(json!({}), "f5d6").await;
    let (path, log_path) = (data.path().join("games.sqlite"), data.path().join("games.sqlite-wal"));
    let log = fs::read(server.data.path().join("games.sqlite-wal")).unwrap();
    fs::write(&log_path, &log).unwrap();
    for _missing_then_empty in 0..2 {
        assert!(matches!(Server::bind(config(data.path())).await, Err(StartError::Emptied(_))));
        assert!(matches!(backup(data.path(), &data.path().join("copy")), Err(BackupError::Damaged(..))));
        assert_eq!(fs::read(&log_path).unwrap(), log);
        fs::write(&path, "").unwrap();
    }
}

#[tokio::test]
async fn the_server_is_healthy_only_while_it_can_store() {
    let server = start(|config| config.limits.database_bytes = Some(1 << 20)).await;
    assert_eq!(server.get("/healthz").await.text, "ok\n");
    let db = database(server.data.path());
    db.execute_batch("CREATE TABLE ballast AS SELECT zeroblob(1100000)").unwrap();
    assert_eq!(server.get("/healthz").await.status, 503);
    db.execute_batch("DROP TABLE ballast").unwrap();
    assert_eq!(server.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn old_anonymous_games_go_only_if_that_is_set() {
    let server = start(|_| {}).await;
    let (old, (_, rated)) = (server.game(json!({}), "f5").await, server.matched("").await);
    let running = server.game(json!({ "clock": { "seconds": 600 } }), "f5d6").await;
    for finished in [&old, &rated] {
        server.act(finished, Black, "resign", None).await;
    }
    let day = Duration::from_secs(24 * 60 * 60);
    let age = "UPDATE games SET idle_since_ms = idle_since_ms - 2 * 24 * 60 * 60 * 1000";
    database(server.data.path()).execute(age, []).unwrap();
    let server = start_in(server.stop().await, |_| {}).await;
    let recent = server.game(json!({}), "f5").await;
    assert_eq!(server.get(&old.path()).await.status, 200);

    let server = start_in(server.stop().await, |config| config.limits.keep_anonymous_games = Some(day)).await;
    let count = || database(server.data.path()).query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    eventually(async || count() == Ok(3)).await;
    for (game, status) in [(old, 404), (rated, 200), (running, 200), (recent, 200)] {
        assert_eq!(server.get(&game.path()).await.status, status);
    }
}
