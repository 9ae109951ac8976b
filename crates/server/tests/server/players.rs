use std::fs;

use gusheh_rules::Color::White;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn a_player_is_a_name_and_a_secret_that_is_neither_shown_nor_stored() {
    let server = start(|_| {}).await;
    let member = server.member(" علی  کریمی ").await;
    let profile = server.get(&member.path()).await;
    let new = json!({ "rating": 1500.0, "deviation": 350.0, "games": 0, "provisional": true });
    assert_eq!(profile.json()["name"], "علی کریمی");
    assert_eq!(profile.json()["ratings"], json!({ "6": new, "8": new }));
    assert!(!profile.text.contains("token") && !profile.text.contains(&member.token));

    let files = fs::read_dir(server.data.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(stored.contains(&member.id) && !stored.contains(&member.token));
    for part in ["", "/games", "/history"] {
        assert_refused(&server.get(&format!("/api/players/nobody{part}")).await, 404, "no-player");
    }
}

#[tokio::test]
async fn a_name_must_be_visible_short_and_unlike_any_other() {
    let server = start(|_| {}).await;
    let (_, other) = (server.member("علی").await, server.member("Sara").await);
    for (name, status, code) in [
        ("عل\u{200d}ي", 409, "name-taken"),
        ("\u{200c} ", 400, "empty-name"),
        (&"x".repeat(25), 400, "long-name"),
    ] {
        assert_refused(&server.post("/api/players", None, json!({ "name": name })).await, status, code);
        assert_refused(
            &server.send("PATCH", &other.path(), &other.token, json!({ "name": name })).await,
            status,
            code,
        );
    }
    assert_eq!(
        server.send("PATCH", &other.path(), &other.token, json!({ "name": "SARA" })).await.json()["name"],
        "SARA"
    );
}

#[tokio::test]
async fn a_sign_up_whose_reply_was_lost_can_be_repeated() {
    let server = start(|_| {}).await;
    let sign_up = async |key: &str| {
        server.post("/api/players", None, json!({ "name": "Sara", "key": key.repeat(16) })).await
    };
    assert_eq!(sign_up("7c").await.accepted().unwrap().json(), sign_up("7c").await.json());
    assert_refused(&sign_up("8d").await, 409, "name-taken");
}

#[tokio::test]
async fn a_player_moves_to_another_device_by_link_or_typed_code() {
    let server = start(|config| config.public_url = Some("https://othello.example".into())).await;
    let member = server.member("Sara").await;
    let link =
        server.send("GET", &format!("{}/transfer", member.path()), &member.token, Value::Null).await.json();
    assert_eq!(link["url"], format!("https://othello.example/#/online/me/{}", member.token));
    assert!(link["qr"][0].as_str().unwrap().starts_with("#######."));

    let code = member.token.to_uppercase().replace('0', "O").replace('1', "l").replace('4', "۴");
    let typed: String = code.chars().flat_map(|typed| [typed, '-', ' ']).collect();
    let found = server.post("/api/recover", None, json!({ "code": typed })).await.json();
    assert_eq!(found, json!({ "id": member.id, "name": "Sara", "token": member.token }));
    assert_refused(
        &server.post("/api/recover", None, json!({ "code": member.token[1..] })).await,
        401,
        "unknown-token",
    );
}

#[tokio::test]
async fn a_replaced_secret_stops_working_even_on_an_open_socket() {
    let server = start(|_| {}).await;
    let (members, mut players) = server.matched("").await;
    let (old, path) = (&members.white, format!("{}/token", members.white.path()));
    let mut thief = players.connect(&server.client(), White).await.unwrap();
    sees(&mut thief, |game| game["you"] == "white").await;
    server.play(&players, "f5").await;

    let replace =
        async |key: &str| server.post(&path, Some(&old.token), json!({ "key": key.repeat(16) })).await;
    let new = replace("7c").await.accepted().unwrap().json();
    assert_eq!(replace("7c").await.json(), new, "a lost reply loses nothing");
    assert_refused(&replace("8d").await, 401, "unknown-token");
    assert_refused(&server.play(&players, "f5d6").await, 403, "not-seated");
    thief.say(json!({ "number": 2, "move": "f6" })).await.unwrap();
    assert_eq!(sees(&mut thief, |said| said["refused"].is_object()).await["refused"]["code"], "not-seated");

    let own = server.send("GET", "/api/me", new["token"].as_str().unwrap(), Value::Null).await.json();
    players.tokens.white = own["game"]["token"].as_str().unwrap().into();
    assert_eq!(server.play(&players, "f5d6").await.json()["moves"], "f5d6");
}

#[tokio::test]
async fn old_games_follow_a_new_name_and_lose_a_deleted_one() {
    let server = start(|_| {}).await;
    let (members, players) = server.matched("").await;
    let (path, token) = (members.white.path(), &members.white.token);
    let seat = async || server.get(&players.path()).await.json()["players"]["white"].take();
    server.send("PATCH", &path, token, json!({ "name": "Mina" })).await;
    assert_eq!(seat().await["name"], "Mina");
    assert_refused(&server.send("DELETE", &path, token, Value::Null).await, 409, "in-game");

    server.act(&players, White, "resign", None).await;
    assert_eq!(server.send("DELETE", &path, token, Value::Null).await.status, 200);
    assert_eq!(seat().await, json!({ "name": "", "connected": false }));
    assert_refused(&server.get(&path).await, 404, "no-player");
    assert_refused(&server.send("GET", "/api/me", token, Value::Null).await, 401, "unknown-token");
    let games = server.get(&format!("{}/games", members.black.path())).await.json();
    assert_eq!(games["games"][0]["names"]["white"], "");
    assert_eq!(server.get("/api/leaderboard").await.json()["players"].as_array().unwrap().len(), 1);
    server.member("Mina").await;
}
