use std::time::Duration;

use super::*;

#[tokio::test]
async fn a_game_goes_on_from_a_new_phone_and_only_its_own_people_see_its_names() {
    let school = School::with(4).await;
    let pairing = json!({ "by": "strength", "clock": { "seconds": 600 } });
    let heard = school.hears(&school.tokens[0], "/me", school.teach("/rounds", pairing)).await;
    let wall = school.look("/wall").await;
    assert!(each(&wall["boards"], "id").as_array().unwrap().contains(&heard["game"]["id"]));
    let (board, black) = (&wall["boards"][0], &wall["boards"][0]["players"]["black"]);
    let (old, neighbour) = (school.seated(board, "black"), school.seated(&wall["boards"][1], "black"));
    for (token, name) in [
        (old, &black["name"]),
        (&school.teacher, &black["name"]),
        (neighbour, &json!("")),
        ("none", &json!("")),
    ] {
        assert_eq!(body(school.at(board, token, "", Value::Null).await)["players"]["black"]["name"], *name);
    }
    for token in [neighbour, &school.teacher] {
        assert_refused(&school.play(board, token, 1, "f5").await, 403, "not-seated");
    }
    for list in ["/api/games", "/api/live"] {
        assert_eq!(body(school.server.get(list).await)["games"], json!([]));
    }
    let heard = school.hears(&school.teacher, "/wall", school.play(board, old, 1, "f5")).await;
    assert_eq!(heard["boards"][0]["last"], "f5");
    body(school.play(board, school.seated(board, "white"), 2, "d6").await);

    let mut socket = school.server.client().watch(&text(&board["id"])).await.unwrap();
    socket.say(json!({ "token": old })).await.unwrap();
    sees(&mut socket, |game| game["you"] == "black").await;
    school.teach("/changes", json!({ "change": "free", "pupil": black["pupil"] })).await;
    socket.say(json!({ "number": 3, "move": "c3" })).await.unwrap();
    assert_eq!(sees(&mut socket, |said| said["refused"].is_object()).await["refused"]["code"], "not-seated");
    let school = school.restarted().await;
    let new = school.token_for(&text(&black["name"])).await;
    assert_eq!(body(school.get(&new, "/me").await)["game"]["id"], board["id"]);
    assert_eq!(body(school.play(board, &new, 3, "c4").await)["moves"], "f5d6c4");
}

#[tokio::test]
async fn nobody_loses_by_being_slow_and_the_teacher_ends_a_round() {
    let server = start(|config| {
        (config.limits.first_move_time, config.limits.abandon_after) = (Duration::ZERO, Duration::ZERO);
    });
    let school = School::on(server.await, 4).await;
    let pairing =
        |absent: &[u32]| json!({ "by": "random", "size": 6, "start": { "kind": "even" }, "absent": absent });
    let board = &school.teach("/rounds", pairing(&[3, 4])).await["boards"][0];
    assert!(board["game"]["dealt"].as_u64() > Some(0));
    for color in ["black", "white"] {
        let token = school.seated(board, color);
        let mut socket = school.server.client().watch(&text(&board["id"])).await.unwrap();
        socket.say(json!({ "token": token })).await.unwrap();
        let game = sees(&mut socket, |game| game["you"] == color).await;
        assert!(game["first_move_in_ms"].is_null() && game["claim_in_ms"].is_null());
        assert_refused(
            &school.at(board, token, "/actions", json!({ "action": "claim" })).await,
            409,
            "class-game",
        );
    }
    assert_refused(&school.post(&school.teacher, "/rounds", pairing(&[3, 4])).await, 409, "round-open");
    let with_latecomers = school.teach("/rounds", pairing(&[])).await;
    assert_eq!(
        (&with_latecomers["round"], each(&with_latecomers["boards"], "status")),
        (&json!(1), json!(["playing", "playing"]))
    );

    let one = school.teach("/stop", json!({ "game": board["id"] })).await;
    assert_eq!(each(&one["boards"], "status"), json!(["withdrawn", "playing"]));
    let heard = school.hears(&school.tokens[3], "/me", school.teach("/stop", json!({}))).await;
    assert_eq!(heard["game"]["is_over"], true);
    assert_eq!(each(&school.look("").await["pupils"], "losses"), json!([0, 0, 0, 0, 0]));
    assert_eq!(school.teach("/rounds", pairing(&[])).await["round"], 2);
    assert_eq!(school.look("/wall?round=1").await["boards"][0]["id"], board["id"]);
}

#[tokio::test]
async fn the_computer_plays_the_odd_pupil_from_a_set_position_through_a_restart() {
    let school = School::with(1).await;
    // Each side has one move: c1, and then c6.
    let position = format!("XO----{}OX---- X", "-".repeat(24));
    let pairing = json!({ "by": "swiss", "start": { "kind": "position", "position": position }, "level": 3 });
    let board = &school.teach("/rounds", pairing).await["boards"][0];
    assert_eq!((&board["game"]["setup"], &board["players"]["white"]["level"]), (&json!(position), &json!(3)));
    let school = school.restarted().await;
    let mut socket = school.server.client().watch(&text(&board["id"])).await.unwrap();
    body(school.at(board, &school.tokens[0], "/actions", json!({ "action": "offer", "kind": "draw" })).await);
    sees(&mut socket, |game| game["declined"]["kind"] == "draw").await;
    body(school.play(board, &school.tokens[0], 1, "c1").await);
    assert_eq!(sees(&mut socket, |game| game["status"] == "finished").await["moves"], "c1c6");
    let export = school.look("/export").await;
    assert_eq!(export["class"]["pupils"][0]["draws"], 1);
    assert_eq!(export["rounds"][0]["boards"][0]["game"]["moves"], "c1c6");
}

#[tokio::test]
async fn swiss_winners_meet_and_a_bye_scores() {
    let school = School::with(5).await;
    let first = school.teach("/rounds", json!({ "by": "swiss" })).await["boards"].take();
    for board in &first.as_array().unwrap()[..2] {
        body(
            school.at(board, school.seated(board, "white"), "/actions", json!({ "action": "resign" })).await,
        );
    }
    let wall = school.teach("/stop", json!({})).await;
    assert_eq!(each(&wall["standings"], "points"), json!([1.0, 1.0, 1.0, 0.0, 0.0]));
    let absent = [&first[2]["players"]["black"]["pupil"]];
    let second = school.teach("/rounds", json!({ "by": "swiss", "absent": absent })).await;
    for color in ["black", "white"] {
        let pupil = &second["boards"][0]["players"][color]["pupil"];
        assert!((0..2).any(|board| first[board]["players"]["black"]["pupil"] == *pupil));
    }
    let wall = school.teach("/stop", json!({})).await;
    assert_eq!(each(&wall["standings"], "points"), json!([1.5, 1.5, 1.0, 0.5, 0.5]));
    let fresh = school.teach("/rounds", json!({ "by": "swiss", "absent": absent, "fresh": true })).await;
    assert_eq!(each(&fresh["standings"], "points"), json!([0.0, 0.0, 0.0, 0.0]));
}
