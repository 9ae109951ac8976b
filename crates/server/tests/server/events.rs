//! Tournaments: published copies, and events that are played here.

use gusheh_load::Member;
use serde_json::{Value, json};

use crate::harness::*;

pub const DIRECTOR: &str = "0123456789abcdef0123456789abcdef";

pub fn hosting(name: &str, revision: u32, is_online: bool) -> Value {
    let event =
        json!({ "format": 1, "settings": { "name": name }, "entrants": [], "entered": 0, "rounds": [] });
    let play = json!({ "clock": { "seconds": 600, "increment": 0 }, "dealt": false, "wait_seconds": 600, "is_open": true });
    json!({ "event": event, "revision": revision, "play": is_online.then_some(play) })
}

pub async fn host(server: &Running, is_online: bool) -> (String, Value) {
    let made = server
        .post("/api/events", Some(DIRECTOR), hosting("Cup", 5, is_online))
        .await
        .accepted()
        .unwrap()
        .json();
    (format!("/api/events/{}", made["id"].as_str().unwrap()), made)
}

#[tokio::test]
async fn a_published_event_follows_its_directors_newest_copy() {
    let server = start(|_| {}).await;
    let (path, made) = host(&server, false).await;
    assert_eq!(host(&server, false).await.1, made);
    let (copy, waiting) = (format!("{path}/copy"), format!("{path}?after=1"));
    let (heard, _) =
        tokio::join!(server.get(&waiting), server.post(&copy, Some(DIRECTOR), hosting("Open", 7, false)));
    assert_eq!(heard.json()["view"]["settings"]["name"], "Open");
    assert_refused(
        &server.post(&copy, Some(DIRECTOR), hosting("Old", 6, false)).await,
        409,
        "event-newer-copy",
    );
    let member = server.member("Ana").await;
    assert_refused(
        &server.post(&format!("{path}/players"), Some(&member.token), json!({})).await,
        409,
        "event-closed",
    );

    server.send("DELETE", &path, DIRECTOR, Value::Null).await.accepted().unwrap();
    assert_refused(&server.get(&path).await, 404, "no-event");
}

#[tokio::test]
async fn a_director_overrules_a_game_and_a_deleted_player_is_not_paired() {
    let server = start(|_| {}).await;
    let (path, _) = host(&server, true).await;
    let mut members: Vec<Member> = Vec::new();
    for name in ["Ana", "Bo", "Cy"] {
        members.push(server.member(name).await);
        for _ in 0..2 {
            server
                .post(&format!("{path}/players"), Some(&members.last().unwrap().token), json!({}))
                .await
                .accepted()
                .unwrap();
        }
    }
    server.send("DELETE", &members[2].path(), &members[2].token, Value::Null).await.accepted().unwrap();
    let direct = async |change: Value| {
        server.post(&format!("{path}/changes"), Some(DIRECTOR), json!({ "change": change })).await
    };
    let paired = direct(json!({ "kind": "pair", "round": 1 })).await.json();
    assert_eq!(paired["view"]["players"].as_array().unwrap().len(), 2);
    assert_refused(&direct(json!({ "kind": "pair", "round": 2 })).await, 409, "event-missing-result");

    let board = &paired["boards"][0];
    let act = async |board: &Value, action: Value| {
        server
            .post(
                &format!("/api/games/{}/actions", board["game"].as_str().unwrap()),
                Some(&members[0].token),
                action,
            )
            .await
    };
    assert_refused(&act(board, json!({ "action": "cancel" })).await, 409, "event-game");
    let score = |score: Value| json!({ "kind": "score", "round": 1, "black": board["black"], "white": board["white"], "score": score });
    direct(score(json!({ "black": 32, "white": 32, "by": { "kind": "played" } }))).await.accepted().unwrap();
    act(board, json!({ "action": "resign" })).await.accepted().unwrap();
    let winner = async || server.get(&path).await.json()["view"]["standings"][0].take();
    assert_eq!(winner().await["points"], 0.5);

    // Clearing the result opens the game anew, and that one counts.
    let again = direct(score(Value::Null)).await.json();
    act(&again["boards"][0], json!({ "action": "resign" })).await.accepted().unwrap();
    let first = winner().await;
    assert_eq!((&first["name"], &first["discs"]), (&json!("Bo"), &json!(64)));
}

#[tokio::test]
async fn an_event_of_version_3_goes_on() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("../fixtures/games-3.sql")).unwrap();
    let server = start_in(data, |_| {}).await;
    let (path, event) = host(&server, true).await;
    assert_eq!(event["view"]["players"][0]["name"], "سارا");
    let actions = format!("/api/games/{}/actions", event["boards"][0]["game"].as_str().unwrap());
    server
        .post(&actions, Some("dmp1xa65wf1wj9sbt7erxbr4"), json!({ "action": "resign" }))
        .await
        .accepted()
        .unwrap();
    assert_eq!(server.get(&path).await.json()["view"]["standings"][0]["name"], "Oren");
}
