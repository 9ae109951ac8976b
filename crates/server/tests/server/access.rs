//! Every route with no token, a wrong one, another player's, and one that is good for seats alone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{events, harness::*};

/// The statuses for those four.
const OPEN: [u16; 4] = [200; 4];
const OWNER: [u16; 4] = [401, 401, 403, 401];
const SEAT: [u16; 4] = [401, 403, 403, 403];
const SEEKER: [u16; 4] = [401, 401, 404, 401];
const DIRECTOR: [u16; 4] = [401, 403, 403, 403];
const ANY_PLAYER: [u16; 4] = [401, 401, 200, 401];

#[tokio::test]
async fn no_route_lets_a_stranger_see_a_secret_or_change_anything() {
    let server = start(|_| {}).await;
    let ((members, players), (strangers, elsewhere)) = (server.matched("1").await, server.matched("2").await);
    let (victim, tokens) = (&members.black, &players.tokens);
    let seek = server.post("/api/seeks", Some(&victim.token), rated()).await.json();
    let (_, invited) = server.invite(json!({})).await;
    let (event, hosted) = events::host(&server, true).await;
    let body = json!({
        "event": hosted["event"], "revision": 9,
        "name": "b1", "code": "none", "number": 1, "move": "f5", "action": "resign", "clock": { "seconds": 60 },
    });
    let routes = [
        ("POST", "/api/games", OPEN),
        ("GET", "/api/games", OPEN),
        ("GET", "/api/live", OPEN),
        ("GET", "/api/codes/{code}", OPEN),
        ("GET", "/api/games/{id}", OPEN),
        ("GET", "/api/games/{id}/invitation", OPEN),
        ("POST", "/api/games/{id}/join", [409; 4]),
        ("POST", "/api/games/{id}/moves", SEAT),
        ("POST", "/api/games/{id}/actions", SEAT),
        ("GET", "/api/games/{id}/live", [400; 4]),
        ("POST", "/api/players", [409; 4]),
        ("POST", "/api/recover", [401; 4]),
        ("GET", "/api/me", ANY_PLAYER),
        ("GET", "/api/players/{id}", OPEN),
        ("PATCH", "/api/players/{id}", OWNER),
        ("DELETE", "/api/players/{id}", OWNER),
        ("POST", "/api/players/{id}/token", OWNER),
        ("GET", "/api/players/{id}/transfer", OWNER),
        ("GET", "/api/players/{id}/games", OPEN),
        ("GET", "/api/players/{id}/history", OPEN),
        ("GET", "/api/leaderboard", OPEN),
        ("POST", "/api/seeks", ANY_PLAYER),
        ("GET", "/api/seeks/{id}", SEEKER),
        ("DELETE", "/api/seeks/{id}", SEEKER),
        // Any long secret makes an event of one's own.
        ("POST", "/api/events", [401, 400, 400, 200]),
        ("GET", "/api/event-codes/{code}", OPEN),
        ("GET", "/api/events/{id}", OPEN),
        ("GET", "/api/events/{id}/invitation", OPEN),
        ("DELETE", "/api/events/{id}", DIRECTOR),
        ("POST", "/api/events/{id}/copy", DIRECTOR),
        ("POST", "/api/events/{id}/changes", DIRECTOR),
        ("POST", "/api/events/{id}/players", ANY_PLAYER),
        ("DELETE", "/api/events/{id}/players", ANY_PLAYER),
    ];
    let served =
        include_str!("../../src/online/routes/mod.rs").split('"').filter(|text| text.starts_with("/api/"));
    assert_eq!(BTreeSet::from_iter(served), routes.iter().map(|route| route.1).collect());

    let state = async || {
        let own = server.send("GET", "/api/me", &victim.token, Value::Null).await.accepted().unwrap().json();
        (own, server.get(&players.path()).await.json()["version"].take())
    };
    let before = state().await;
    let tried = [None, Some("wrong"), Some(&*strangers.black.token), Some(&*elsewhere.tokens.black)];
    for (method, route, statuses) in routes {
        let path =
            (route.replace("/api/games/{id}", &players.path()).replace("/api/players/{id}", &victim.path()))
                .replace("/api/events/{id}", &event)
                .replace("event-codes/{code}", &format!("event-codes/{}", hosted["code"].as_str().unwrap()))
                .replace("{id}", seek["id"].as_str().unwrap())
                .replace("{code}", invited["code"].as_str().unwrap());
        for (token, status) in tried.into_iter().zip(statuses) {
            let reply = server.client().send(method, &path, token, body.clone()).await.unwrap();
            assert_eq!(reply.status, status, "{method} {route} with {token:?}: {}", reply.text);
            assert!(
                ![&victim.token, &tokens.black, &tokens.white]
                    .iter()
                    .any(|secret| reply.text.contains(*secret))
            );
            assert!(reply.json()["you"].is_null());
        }
    }
    for token in tried {
        let mut socket = server.client().watch(&players.id).await.unwrap();
        socket.say(json!({ "token": token })).await.unwrap();
        socket.say(json!({ "number": 1, "move": "f5" })).await.unwrap();
        assert_eq!(
            sees(&mut socket, |said| said["refused"].is_object()).await["refused"]["code"],
            "not-seated"
        );
    }
    assert_refused(
        &server.send("DELETE", &victim.path(), &tokens.black, Value::Null).await,
        401,
        "unknown-token",
    );
    assert_eq!(state().await, before);
}
