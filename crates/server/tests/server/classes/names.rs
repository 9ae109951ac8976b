use std::fs;

use super::*;

#[tokio::test]
async fn a_pasted_list_is_taken_whole_or_its_bad_line_is_named() {
    let school = School::with(0).await;
    let create = async |sent| school.server.post("/api/classes", Some(&school.teacher), sent).await;
    let twice = create(json!({ "name": "4A", "pupils": ["علی", "", "Mina", "علي"] })).await;
    assert_refused(&twice, 400, "bad-pupil");
    assert_eq!(
        twice.json()["details"],
        json!({ "line": 4, "name": "علي", "reason": "twice", "other": "علی" })
    );
    let crowd: Vec<_> = (2..103).map(|number| format!("p{number}")).collect();
    assert_refused(&create(json!({ "name": "4A", "pupils": crowd })).await, 400, "class-limit");
    assert_refused(&create(json!({ "name": " ", "pupils": [] })).await, 400, "empty-name");

    let keyed = json!({ "name": "4A", "pupils": [" Ana ", "  ", "Bo"], "key": "k".repeat(32) });
    assert_eq!(body(create(keyed.clone()).await), body(create(keyed).await));
    let listed = body(school.server.send("GET", "/api/classes", &school.teacher, Value::Null).await);
    assert_eq!(each(&listed["classes"], "pupils"), json!([2, 5]));

    let change = async |sent| school.post(&school.teacher, "/changes", sent).await;
    assert_refused(
        &change(json!({ "change": "add-pupils", "names": ["Zed", "0REN"] })).await,
        400,
        "bad-pupil",
    );
    assert_refused(
        &change(json!({ "change": "rename-pupil", "pupil": 3, "name": "oren" })).await,
        400,
        "bad-pupil",
    );
    let renamed = body(change(json!({ "change": "rename-pupil", "pupil": 2, "name": "OREN" })).await);
    assert_eq!(each(&renamed["pupils"], "name"), json!(["سارا", "OREN", "Mina", "Kian", "Lale"]));
}

#[tokio::test]
async fn a_name_has_one_phone_until_it_is_freed_or_given_up() {
    let school = School::with(0).await;
    let (one, other) = tokio::join!(school.join("Oren"), school.join("oren"));
    let (taken, refused) = if one.status == 200 { (one, other) } else { (other, one) };
    assert_refused(&refused, 409, "name-taken");
    assert_refused(&school.join("Nobody").await, 404, "no-pupil");
    assert_eq!(
        each(&body(school.door().await)["pupils"], "is_taken"),
        json!([false, true, false, false, false])
    );

    let old = text(&body(taken)["token"]);
    school.teach("/changes", json!({ "change": "free", "pupil": 2 })).await;
    assert_refused(&school.get(&old, "/me").await, 401, "unknown-token");
    let (new, me) = ("n".repeat(32), format!("{}/me", school.path));
    for _ in 0..2 {
        body(school.post("", "/join", json!({ "code": school.code, "pupil": "Oren", "token": new })).await);
    }
    body(school.server.send("DELETE", &me, &old, Value::Null).await);
    assert_eq!(body(school.get(&new, "/me").await)["pupil"]["name"], "Oren");
    body(school.server.send("DELETE", &me, &new, Value::Null).await);
    body(school.join("Oren").await);
}

#[tokio::test]
async fn a_closed_class_shows_no_names_and_freeing_all_lets_everyone_back_to_their_results() {
    let school = School::with(2).await;
    let tries = json!({ "tries": [attempt(&school.assign().await, "0", 1, "right")] });
    body(school.post(&school.tokens[0], "/tries", tries).await);
    school.teach("/changes", json!({ "change": "open", "is_open": false })).await;
    assert_refused(&school.door().await, 409, "class-closed");
    for name in ["Mina", "Nobody"] {
        assert_refused(&school.join(name).await, 409, "class-closed");
    }
    let before = school.me(0).await;
    school.teach("/changes", json!({ "change": "free-all" })).await;
    assert_eq!(body(school.get(&school.token_for("سارا").await, "/me").await), before);
    school.teach("/changes", json!({ "change": "new-code" })).await;
    assert_refused(&school.join("Oren").await, 403, "wrong-code");
}

#[tokio::test]
async fn only_wrong_codes_are_limited_and_then_a_right_one_tells_nothing() {
    let server = start(|config| config.limits.codes_per_minute = 2.try_into().unwrap()).await;
    let school = School::on(server, 5).await;
    assert_refused(&school.server.get("/api/class-codes/1").await, 404, "no-class");
    assert_refused(
        &school.post("", "/join", json!({ "code": "2", "pupil": "Oren" })).await,
        403,
        "wrong-code",
    );
    assert_refused(&school.door().await, 429, "too-many-codes");
    assert_refused(&school.join("Oren").await, 429, "too-many-codes");
    school.me(0).await;
}

#[tokio::test]
async fn a_deleted_class_leaves_nothing_behind() {
    let school = School::with(3).await;
    let tries = json!({ "tries": [attempt(&school.assign().await, "0", 1, "right")] });
    body(school.post(&school.tokens[0], "/tries", tries).await);
    let game = text(&school.teach("/rounds", json!({ "by": "random" })).await["boards"][0]["id"]);
    let mut socket = school.server.client().watch(&game).await.unwrap();
    let School { server, teacher, path, .. } = &school;
    let account = format!(
        "/api/players/{}",
        text(&body(server.send("GET", "/api/me", teacher, Value::Null).await)["id"])
    );
    assert_refused(&server.send("DELETE", &account, teacher, Value::Null).await, 409, "has-classes");

    body(server.send("DELETE", path, teacher, Value::Null).await);
    assert_eq!(closing(&mut socket).await, "closed with 1000");
    assert_refused(&school.get(&school.tokens[0], "/me").await, 404, "no-class");
    assert_refused(&server.get(&format!("/api/games/{game}")).await, 404, "no-game");
    let data = school.server.stop().await;
    let db = database(data.path());
    let rows = "SELECT (SELECT count(*) FROM class_tries) + (SELECT count(*) FROM class_lessons) + count(*) FROM games";
    assert_eq!(db.query_row(rows, [], |row| row.get(0)), Ok(0));
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let stored = String::from_utf8_lossy(&fs::read(data.path().join("games.sqlite")).unwrap()).into_owned();
    assert!(stored.contains("Teacher") && !NAMES.iter().any(|name| stored.contains(name)));
}
