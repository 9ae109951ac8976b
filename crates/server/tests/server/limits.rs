use std::num::NonZeroU32;

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn games_and_guesses_are_limited_for_each_address() {
    let server = start(|config| {
        config.limits.games_per_minute = NonZeroU32::MIN;
        config.limits.codes_per_minute = NonZeroU32::MIN;
    })
    .await;
    for (method, path, status, code) in
        [("POST", "/api/games", 200, "too-many-games"), ("GET", "/api/codes/0", 404, "too-many-codes")]
    {
        let from = async |address| {
            server
                .client()
                .request(method, path, &[("x-forwarded-for", address)], String::new())
                .await
                .unwrap()
        };
        assert_eq!(from("192.0.2.1").await.status, status);
        let refused = from("192.0.2.1").await;
        assert_refused(&refused, 429, code);
        assert!((1..=60).contains(&refused.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap()));
        assert_eq!(from("192.0.2.2").await.status, status);
    }
}

#[tokio::test]
async fn a_classroom_behind_one_address_meets_no_limit() {
    let server = start(|_| {}).await;
    let mut sockets = Vec::new();
    for _ in 0..40 {
        let (_, made) = server.invite(json!({})).await;
        assert_eq!(server.get("/api/codes/0").await.status, 404);
        assert_eq!(server.get(&format!("/api/codes/{}", made["code"].as_str().unwrap())).await.status, 200);
        sockets.push(server.client().watch(made["id"].as_str().unwrap()).await.unwrap());
    }
    server.metric_reaches("gusheh_sockets 40").await;
}

#[tokio::test]
async fn sockets_are_limited_and_a_closed_one_makes_room() {
    for (in_all, per_address, status) in [(1, 9, "503"), (9, 1, "429")] {
        let server = start(|config| {
            (config.limits.sockets, config.limits.sockets_per_address) = (in_all, per_address)
        })
        .await;
        let (id, client) = (server.game(json!({}), "").await.id, server.client());
        let first = client.watch(&id).await.unwrap();
        assert!(client.watch(&id).await.is_err_and(|error| error.to_string().contains(status)));
        drop(first);
        eventually(async || client.watch(&id).await.is_ok()).await;
    }
}

#[tokio::test]
async fn a_body_over_its_limit_is_refused() {
    let server = start(|config| config.limits.call_bytes = 5000).await;
    for path in ["/api/games", "/api/call"] {
        assert_refused(&server.post(path, None, json!({ "name": "x".repeat(5000) })).await, 413, "too-large");
    }
}
