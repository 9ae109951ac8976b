use std::time::Duration;

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn looking_takes_no_seat_and_one_guest_gets_it() {
    let server = start(|_| {}).await;
    let (path, made) = server.invite(json!({ "size": 6, "color": "white", "name": "\u{202e}<b>Sara" })).await;
    let seen = server.get(&path).await;
    assert_eq!(
        seen.json()["players"],
        json!({ "black": null, "white": { "name": "<b>Sara", "connected": false } })
    );
    assert!(!seen.text.contains("token") && !seen.text.contains(made["token"].as_str().unwrap()));
    let join = format!("{path}/join");
    assert_refused(&server.get(&join).await, 405, "bad-method");
    let (first, second) =
        tokio::join!(server.post(&join, None, json!({})), server.post(&join, None, json!({})));
    assert_eq!(first.status + second.status, 200 + 409);
}

#[tokio::test]
async fn a_join_whose_reply_was_lost_can_be_repeated() {
    let server = start(|_| {}).await;
    let join = server.invite(json!({ "color": "black" })).await.0 + "/join";
    assert_refused(&server.post(&join, None, json!({ "token": "short" })).await, 400, "bad-request");
    for _ in 0..2 {
        assert_eq!(
            server.post(&join, None, json!({ "token": "7c".repeat(16) })).await.json()["color"],
            "white"
        );
    }
    assert_refused(&server.post(&join, None, json!({ "token": "8d".repeat(16) })).await, 409, "seats-taken");
}

#[tokio::test]
async fn a_code_leads_to_its_game_in_any_digits() {
    let server = start(|_| {}).await;
    let (_, made) = server.invite(json!({})).await;
    let code = made["code"].as_str().unwrap();
    let persian: String = code.chars().map(|digit| format!("%DB%B{digit}%20")).collect();
    for typed in [code, &persian] {
        assert_eq!(server.get(&format!("/api/codes/{typed}")).await.json()["id"], made["id"]);
    }
    assert_refused(&server.get("/api/codes/1'%20OR%20'1'='1").await, 404, "no-game");
}

#[tokio::test]
async fn only_open_games_that_asked_for_it_are_listed() {
    let server = start(|_| {}).await;
    server.invite(json!({})).await;
    server.game(json!({ "listed": true }), "").await;
    let (path, made) = server.invite(json!({ "listed": true })).await;
    let listed = server.get("/api/games").await.json();
    assert_eq!((listed["games"].as_array().unwrap().len(), &listed["games"][0]["id"]), (1, &made["id"]));
    let mut socket = server.client().watch(made["id"].as_str().unwrap()).await.unwrap();
    server.post(&format!("{path}/actions"), made["token"].as_str(), json!({ "action": "cancel" })).await;
    sees(&mut socket, |game| game["status"] == "withdrawn").await;
    assert_eq!(closing(&mut socket).await, "closed with 1000");
    assert_eq!(server.get("/api/games").await.json()["games"], json!([]));
    assert_refused(&server.get(&path).await, 404, "no-game");
}

#[tokio::test]
async fn an_unjoined_game_expires_with_its_code() {
    let server = start(|config| config.limits.invitation_time = Duration::from_millis(100)).await;
    let (path, made) = server.invite(json!({})).await;
    eventually(async || server.get(&path).await.status == 404).await;
    assert_refused(&server.post(&format!("{path}/join"), None, json!({})).await, 404, "no-game");
    assert_refused(
        &server.get(&format!("/api/codes/{}", made["code"].as_str().unwrap())).await,
        404,
        "no-game",
    );
}

#[tokio::test]
async fn a_link_is_offered_only_at_an_address_that_others_can_reach() {
    for (public, page, base) in [
        (None, "http://127.0.0.1:8064/", None),
        (None, "http://localhost:8064/", None),
        (None, "http://%5B::1%5D:8064/", None),
        (None, "javascript:alert(1)", None),
        (None, "http://club.example/othello/", Some("http://club.example/othello")),
        (Some("https://othello.example"), "http://club.example/", Some("https://othello.example")),
    ] {
        let server = start(|config| config.public_url = public.map(str::to_owned)).await;
        let (path, made) = server.invite(json!({})).await;
        let invitation =
            server.get(&format!("{path}/invitation?page={page}")).await.accepted().unwrap().json();
        let link = base.map(|base| format!("{base}/#/online/{}", made["id"].as_str().unwrap()));
        assert_eq!(invitation["url"], json!(link));
        assert_eq!(invitation["qr"][0].as_str().map(|row| row.starts_with("#######.")), link.map(|_| true));
    }
}

#[tokio::test]
async fn a_bad_setup_is_refused_with_its_cause() {
    let server = start(|_| {}).await;
    for (setup, cause) in [
        (json!({ "size": 7 }), "size"),
        (json!({ "color": "red" }), "color"),
        (json!({ "clock": { "seconds": 0 } }), "clock"),
        (json!({ "clock": { "seconds": 60, "increment": 4_000_000_000_u32 } }), "increment"),
        (json!({ "clock": { "minutes": 5 } }), "seconds"),
        (json!({ "name": "x".repeat(25) }), "24"),
    ] {
        let reply = server.post("/api/games", None, setup).await;
        assert!(reply.status == 400 && reply.text.contains(cause), "{reply:?}");
    }
}

#[tokio::test]
async fn the_list_of_open_games_loads_none_of_them() {
    let server = start(|_| {}).await;
    for _ in 0..3 {
        server.invite(json!({ "listed": true })).await;
    }
    assert_eq!(server.get("/api/games").await.json()["games"].as_array().unwrap().len(), 3);
    assert!(server.get("/metrics").await.text.contains("gusheh_games_loaded 0\n"));
}
