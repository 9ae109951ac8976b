use std::collections::BTreeSet;

use super::*;

/// The statuses for no token, a made-up one, another teacher, a pupil of theirs, a pupil, and the teacher.
const TEACHER: [u16; 6] = [401, 401, 403, 401, 401, 200];
const PUPIL: [u16; 6] = [401, 401, 401, 401, 200, 401];
const ANY_PLAYER: [u16; 6] = [401, 401, 200, 401, 401, 200];

#[tokio::test]
async fn no_route_shows_a_name_or_changes_anything_for_anyone_else() {
    let school = School::with(2).await;
    let (server, rival) = (&school.server, school.server.member("Rival").await.token);
    let other =
        body(server.post("/api/classes", Some(&rival), json!({ "name": "4A", "pupils": ["Zed"] })).await);
    let joining = json!({ "code": other["code"], "pupil": "Zed" });
    let zed = text(
        &body(server.post(&format!("/api/classes/{}/join", text(&other["id"])), None, joining).await)["token"],
    );
    let assignment = school.assign().await;
    let show = json!({ "game": { "size": 8, "start": "standard", "moves": "" }, "question": "open" });
    let routes = [
        ("POST", "/api/classes", json!({ "name": "5C", "pupils": [] }), ANY_PLAYER),
        ("GET", "/api/classes", json!(null), ANY_PLAYER),
        ("GET", "/api/classes/{id}", json!(null), TEACHER),
        ("POST", "/api/classes/{id}/changes", json!({ "change": "rename", "name": "Mine" }), TEACHER),
        ("GET", "/api/classes/{id}/invitation", json!(null), TEACHER),
        ("POST", "/api/classes/{id}/rounds", json!({ "by": "random" }), TEACHER),
        ("GET", "/api/classes/{id}/wall", json!(null), TEACHER),
        ("POST", "/api/classes/{id}/stop", json!({}), TEACHER),
        ("GET", "/api/classes/{id}/export", json!(null), TEACHER),
        ("POST", "/api/classes/{id}/show", json!({ "show": show }), TEACHER),
        ("GET", "/api/classes/{id}/show", json!(null), TEACHER),
        ("GET", "/api/class-codes/{code}", json!(null), [404; 6]),
        ("POST", "/api/classes/{id}/join", json!({ "code": other["code"], "pupil": "Mina" }), [403; 6]),
        ("GET", "/api/classes/{id}/lessons/{assignment}", json!(null), [401, 401, 403, 401, 200, 200]),
        ("GET", "/api/classes/{id}/me", json!(null), PUPIL),
        (
            "POST",
            "/api/classes/{id}/tries",
            json!({ "tries": [attempt(&assignment, "0", 1, "right")] }),
            PUPIL,
        ),
        ("POST", "/api/classes/{id}/vote", json!({ "question": 1, "answer": "f5" }), PUPIL),
        ("DELETE", "/api/classes/{id}/me", json!(null), PUPIL),
        ("DELETE", "/api/classes/{id}", json!(null), TEACHER),
    ];
    let source = include_str!("../../../src/online/routes/classes/mod.rs");
    let served = source.split('"').filter(|text| text.starts_with("/api/"));
    assert_eq!(BTreeSet::from_iter(served), routes.iter().map(|route| route.1).collect());

    let state = async || (school.look("/export").await, school.look("/show").await);
    for (method, route, sent, statuses) in routes {
        let path = (route.replace("/api/classes/{id}", &school.path).replace("{code}", "0"))
            .replace("{assignment}", &assignment.to_string());
        // The first pupil leaves near the end.
        let pupil = &school.tokens[usize::from(statuses == TEACHER)];
        let tried = [None, Some("wrong"), Some(&rival), Some(&zed), Some(pupil), Some(&school.teacher)];
        for (token, status) in tried.into_iter().zip(statuses) {
            let before = state().await;
            let reply = server.client().send(method, &path, token, sent.clone()).await.unwrap();
            assert_eq!(reply.status, status, "{method} {route} with {token:?}: {}", reply.text);
            if token != Some(&school.teacher) {
                assert!(!reply.text.contains("Mina") && !reply.text.contains(&school.code), "{route}");
            }
            if status != 200 {
                assert_eq!(state().await, before, "{method} {route} with {token:?}");
            }
        }
    }
}
