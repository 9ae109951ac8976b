use std::{num::NonZeroUsize, time::Duration};

use serde_json::{Value, json};

use crate::harness::*;

fn game(moves: &str) -> Value {
    json!({ "size": 8, "start": "standard", "moves": moves })
}

fn choose(level: impl Into<Value>) -> Value {
    json!({ "area": "play", "request": { "kind": "choose", "level": level.into(), "game": game("f5") } })
}

#[tokio::test]
async fn cheap_requests_are_answered_while_every_search_slot_is_taken() {
    let server = start(|config| {
        (config.limits.searches, config.limits.waiting_searches) = (NonZeroUsize::MIN, 0);
        config.limits.search_time = Duration::from_secs(3600);
    })
    .await;
    let endless = json!({ "area": "coach", "request": { "kind": "scores", "depth": 60, "game": game("") } });
    let meanwhile = async {
        server.metric_reaches("gusheh_searches 1").await;
        assert_refused(&server.post("/api/call", None, choose(10)).await, 503, "busy");
        for level in 1..=9 {
            assert_eq!(server.post("/api/call", None, choose(level)).await.json()["turn"], "black");
        }
        let themes = json!({ "area": "learn", "request": { "kind": "themes" } });
        assert!(server.post("/api/call", None, themes).await.json()["themes"].is_array());
        let file = "ZjVkNmMz".to_owned() + &"ICAg".repeat(10_000);
        let read = json!({ "area": "records", "request": { "kind": "read", "file": file, "tables": [] } });
        assert_eq!(server.post("/api/call", None, read).await.json()["games"].as_array().unwrap().len(), 1);
    };
    tokio::select! {
        _ = server.post("/api/call", None, endless) => panic!("the start position was solved"),
        () = meanwhile => {}
    }
    server.metric_reaches("gusheh_searches 0").await;
}

#[tokio::test]
async fn a_quick_call_is_never_a_search() {
    let server = start(|_| {}).await;
    assert_eq!(server.post("/api/call?quick", None, choose(6)).await.json()["turn"], "black");
    for level in [json!("bear"), json!(10)] {
        assert_eq!(server.post("/api/call?quick", None, choose(level)).await.status, 204);
    }
    server.metric_reaches("gusheh_searches_asked_total 0").await;
    server.post("/api/call", None, choose(10)).await.accepted().unwrap();
    server.metric_reaches("gusheh_searches_asked_total 1").await;
}

#[tokio::test]
async fn each_kind_of_request_has_its_own_bound() {
    let server = start(|_| {}).await;
    let lesson = |lesson| json!({ "area": "learn", "request": { "kind": "check-lesson", "lesson": lesson } });
    let games = |extra| json!({ "area": "records", "request": { "kind": "read", "file": "", "tables": [], "extra": extra } });
    let (text, values) = (|bytes| json!("x".repeat(bytes)), |count| json!(vec![0; count]));
    for body in [lesson(text(2 << 20)), lesson(values(40_000)), games(values(600_000))] {
        assert_refused(&server.post("/api/call", None, body).await, 413, "too-large");
    }
    assert_refused(&server.post("/api/call", None, lesson(text(200_000))).await, 400, "bad-lesson");
    for body in [games(text(2 << 20)), games(values(40_000))] {
        assert_eq!(server.post("/api/call", None, body).await.status, 200);
    }
}
