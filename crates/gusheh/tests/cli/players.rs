//! `players`, beside a running server.

use std::process::Stdio;

use gusheh_load::{Client, Member, Players, ServerProcess};
use gusheh_rules::Color;
use serde_json::json;

use crate::{assert_has, complaint, objects, printed, serve::binary};

#[tokio::test]
async fn the_operator_lists_renames_bars_and_removes_players() {
    let data = tempfile::tempdir().unwrap();
    let with = |rest: &[&'static str]| [&["players", "--data", data.path().to_str().unwrap()], rest].concat();
    assert_has(&complaint(&with(&[])), &["has no players"]);
    let server = ServerProcess::start(binary(), data.path(), &[], Stdio::null()).unwrap();
    let mut client = Client::new(server.port());
    let members = Member::pair(&mut client, "x").await.unwrap();
    let [a, b] = &members;
    assert_has(&printed(&with(&[]), ""), &[&a.id, "8x8 1500? (0)", "bx"]);

    assert_has(&complaint(&with(&["ax", "--rename", "BX"])), &["another player has that name"]);
    assert_has(&complaint(&with(&["nobody", "--bar"])), &["“nobody”"]);
    printed(&with(&["AX", "--rename", "Mina"]), "");
    assert_eq!(client.get(&a.path()).await.unwrap().json()["name"], "Mina");

    let game = Players::meet(&mut client, &members, &json!({ "clock": { "seconds": 600 }, "rated": true }))
        .await
        .unwrap();
    let (actions, resign) = (game.path() + "/actions", json!({ "action": "resign" }));
    assert_eq!(objects(&with(&["Mina", "--bar"]), "")[0]["barred"], true);
    assert_eq!(a.get(&mut client, "/api/me").await.unwrap().json()["code"], "barred");
    assert_eq!(client.post(&actions, Some(&a.token), resign.clone()).await.unwrap().status, 403);
    printed(&with(&["Mina", "--unbar"]), "");
    let color: Color = a.game_in_progress(&mut client).await.unwrap().unwrap().color;

    assert_has(&printed(&with(&["Mina", "--remove"]), ""), &["Removed Mina"]);
    assert_eq!(client.post(&actions, Some(&game.tokens[color]), resign.clone()).await.unwrap().status, 403);
    assert_eq!(client.post(&actions, Some(&b.token), resign).await.unwrap().status, 200);
    let left = objects(&with(&[]), "");
    assert_eq!((left.len(), &left[0]["ratings"]["8"]["games"]), (1, &json!(1)));

    assert_eq!(client.get("/api/leaderboard").await.unwrap().json()["players"][0]["name"], "bx");
    printed(&with(&["bx", "--bar"]), "");
    assert_eq!(client.get("/api/leaderboard").await.unwrap().json()["players"], json!([]));
}
