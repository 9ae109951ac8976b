use std::fs;

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn every_reply_carries_a_strict_policy() {
    let page = tempfile::tempdir().unwrap();
    fs::write(page.path().join("index.html"), "<!doctype html>").unwrap();
    let server = start(|config| config.page = Some(page.path().to_owned())).await;
    for (path, status) in
        [("/", 200), ("/healthz", 200), ("/api/host", 200), ("/api/call", 405), ("/none", 404)]
    {
        let reply = server.get(path).await;
        assert_eq!(reply.status, status, "{path}");
        let policy = reply.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{path}");
        assert!(!policy.contains("unsafe") && !policy.contains('*') && !policy.contains("http"));
        assert_eq!(reply.headers["x-content-type-options"], "nosniff");
    }
    server.metric_reaches(r#"gusheh_http_responses_total{status="405"} 1"#).await;
}

#[tokio::test]
async fn no_path_leaves_the_pages_folder() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("page")).unwrap();
    fs::write(root.path().join("beside.txt"), "private").unwrap();
    let server = start(|config| config.page = Some(root.path().join("page"))).await;
    let absolute = format!("/{}", root.path().join("beside.txt").display());
    for path in ["/../beside.txt", "/%2e%2e/beside.txt", "/..%2fbeside.txt", &absolute] {
        assert_refused(&server.get(path).await, 404, "not-found");
    }
}

#[tokio::test]
async fn a_call_is_answered_or_refused_with_a_reason() {
    let server = start(|_| {}).await;
    let view = |moves| {
        let game = json!({ "size": 8, "start": "standard", "moves": moves });
        json!({ "area": "play", "request": { "kind": "view", "game": game } })
    };
    assert_eq!(server.post("/api/call", None, view("f5")).await.json()["turn"], "white");
    assert_refused(&server.post("/api/call", None, view("f5f5")).await, 400, "bad-game");
    let padded = view("f5").to_string() + &" ".repeat(100_000);
    assert_eq!(
        server.client().request("POST", "/api/call", &[], padded).await.unwrap().json()["turn"],
        "white"
    );
    for body in ["", "{", "null", r#"{"area": "none"}"#, &"[".repeat(100_000)] {
        let reply = server.client().request("POST", "/api/call", &[], body.to_owned()).await.unwrap();
        assert_refused(&reply, 400, "bad-request");
    }
}

#[tokio::test]
async fn the_server_has_the_opening_book() {
    let game = json!({ "size": 8, "start": "standard", "moves": "f5" });
    let request = json!({ "area": "openings", "request": { "kind": "book", "game": game } });
    let reply = start(|_| {}).await.post("/api/call", None, request).await.json();
    assert_eq!(reply["moves"][2]["square"], "f4");
}

#[tokio::test]
async fn a_form_on_another_site_cannot_post_here() {
    let server = start(|_| {}).await;
    let form = [("origin", "https://other.example"), ("content-type", "text/plain")];
    for path in ["/api/games", "/api/call"] {
        assert_refused(
            &server.client().request("POST", path, &form, "{}".into()).await.unwrap(),
            415,
            "not-json",
        );
    }
}
