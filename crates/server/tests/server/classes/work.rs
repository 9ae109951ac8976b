use super::*;

#[tokio::test]
async fn the_grid_follows_tries_that_come_late_and_twice_and_outlives_a_restart() {
    let school = School::with(2).await;
    let heard = school.hears(&school.tokens[0], "/me", school.assign()).await;
    let id = &heard["assignments"][0]["id"];
    assert_eq!(body(school.get(&school.tokens[0], &format!("/lessons/{id}")).await)["text"], "format = 1");
    let send = async |pupil: usize, tries| {
        body(school.post(&school.tokens[pupil], "/tries", json!({ "tries": tries })).await)
    };
    let others = school.me(1).await;

    let first =
        json!([attempt(id, "0", 1, "right"), attempt(id, "1", 3, "right"), attempt(id, "gone", 9, "right")]);
    let grid = school.hears(&school.teacher, "", send(0, first)).await;
    assert_eq!(each(&grid["pupils"][0]["results"], "mark"), json!(["first", "first"]));
    for _ in 0..2 {
        send(0, json!([attempt(id, "2", 4, "shown"), attempt(id, "1", 2, "wrong")])).await;
    }
    assert_eq!(school.me(1).await, others, "nothing of another pupil's shows");
    send(1, json!([attempt(id, "1", 2, "wrong")])).await;

    let school = school.restarted().await;
    let grid = school.look("").await;
    assert_eq!(each(&grid["pupils"][0]["results"], "mark"), json!(["first", "later", "failed"]));
    assert_eq!(each(&grid["pupils"][0]["results"], "misses"), json!([0, 1, 0]));
    assert_eq!(grid["tasks"][1]["wrong"], json!([{ "position": null, "answer": "b2", "pupils": [1, 2] }]));
    assert_eq!(grid["most_missed"], json!({ "theme": "parity", "missed": 3, "tried": 4 }));
    assert_eq!(school.me(0).await["results"], grid["pupils"][0]["results"]);

    let grid = school.teach("/changes", json!({ "change": "remove-pupil", "pupil": 1 })).await;
    assert_eq!(grid["most_missed"]["tried"], 1);
    let grid = school.teach("/changes", json!({ "change": "unassign", "assignment": id })).await;
    assert_eq!(grid["pupils"][0]["results"], json!([]));
    assert_refused(&school.get(&school.teacher, &format!("/lessons/{id}")).await, 404, "no-assignment");
}

#[tokio::test]
async fn a_phone_that_lost_its_name_hands_in_only_what_was_done_before() {
    let school = School::with(1).await;
    let id = school.assign().await;
    school.teach("/changes", json!({ "change": "free", "pupil": 1 })).await;
    let tries = [attempt(&id, "0", 1, "right"), attempt(&id, "1", 600_000, "right")];
    let reply = school.post(&school.tokens[0], "/tries", json!({ "tries": tries, "sent_ms": 600_000 })).await;
    assert_eq!(body(reply), Value::Null);
    assert_eq!(each(&school.look("").await["pupils"][0]["results"], "task"), json!(["0"]));
}

#[tokio::test]
async fn work_at_the_old_address_counts_until_the_name_is_taken_at_the_new_one() {
    let school = School::with(1).await;
    let id = school.assign().await;
    let send = async |task| {
        let tries = json!({ "tries": [attempt(&id, task, 1, "right")], "sent_ms": 1 });
        body(school.post(&school.tokens[0], "/tries", tries).await)
    };
    school.teach("/changes", json!({ "change": "free-all" })).await;
    assert_refused(&school.get(&school.tokens[0], "/me").await, 401, "unknown-token");
    send("0").await;
    let new = school.token_for("سارا").await;
    send("1").await;
    assert_eq!(each(&body(school.get(&new, "/me").await)["results"], "task"), json!(["0"]));
}

#[tokio::test]
async fn puzzles_are_the_same_for_all_and_new_to_the_class() {
    let school = School::with(2).await;
    let work = json!({ "kind": "puzzles", "theme": "corner", "size": 8, "rating": 800, "count": 4 });
    for key in ["a", "a", "b"] {
        school.teach("/changes", json!({ "change": "assign", "work": work, "key": key })).await;
    }
    let set = school.me(0).await["assignments"].take();
    assert_eq!((set.as_array().unwrap().len(), &set), (2, &school.me(1).await["assignments"]));
    assert_eq!(each(&set[0]["tasks"], "themes"), json!(vec![["corner"]; 4]));
    assert!(
        set[1]["tasks"]
            .as_array()
            .unwrap()
            .iter()
            .all(|task| !set[0]["tasks"].as_array().unwrap().contains(task))
    );
    let unknown = json!({ "change": "assign", "work": { "kind": "opponent", "level": "11", "size": 8 } });
    assert_refused(&school.post(&school.teacher, "/changes", unknown).await, 400, "bad-request");
}

#[tokio::test]
async fn phones_follow_the_show_and_each_has_one_vote() {
    let school = School::with(3).await;
    let show = |moves, question| {
        let game = json!({ "size": 8, "start": "standard", "moves": moves });
        json!({ "show": { "game": game, "rings": [if question == "open" { "a1" } else { "h8" }], "question": question } })
    };
    let heard = school.hears(&school.tokens[0], "/me", school.teach("/show", show("f5", "open"))).await;
    assert_eq!(heard["show"]["show"]["rings"], json!(["a1"]));
    let question = &heard["show"]["question"];
    let vote = async |school: &School, pupil: usize, answer| {
        school.post(&school.tokens[pupil], "/vote", json!({ "question": question, "answer": answer })).await
    };
    assert_eq!(school.hears(&school.teacher, "/show", vote(&school, 0, "d6")).await["voted"], 1);
    for (pupil, answer) in [(0, "f6"), (1, "f6"), (2, "d6")] {
        assert_eq!(body(vote(&school, pupil, answer).await)["show"]["tally"], Value::Null);
    }
    assert_refused(&vote(&school, 0, "a1").await, 422, "bad-vote");

    let school = school.restarted().await;
    assert_eq!(school.me(0).await["show"], Value::Null, "the teacher's page is not back");
    let tally = json!([{ "answer": "f6", "votes": 2 }, { "answer": "d6", "votes": 1 }]);
    assert_eq!(school.hears(&school.tokens[0], "/me", school.look("/show")).await["show"]["vote"], "f6");
    school.teach("/show", show("f5", "closed")).await;
    assert_eq!(school.me(2).await["show"]["tally"], tally);
    assert_refused(&vote(&school, 0, "d6").await, 409, "no-question");
    assert_eq!(school.teach("/show", show("f5d6", "open")).await["voted"], 0);
    assert_refused(&vote(&school, 0, "c3").await, 409, "no-question");
}
