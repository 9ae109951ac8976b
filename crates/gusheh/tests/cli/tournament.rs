//! `standings` and `pair`, and an event played on a real server.

use std::{collections::HashMap, process::Stdio, time::Duration};

use gusheh_load::{Client, Member, ServerProcess};
use gusheh_rules::{Color, Game, MoveList, Position, Scoring};
use serde_json::{Value, json};

use crate::{assert_has, gusheh, objects, serve::binary};

const RESULTS: &str =
    "round;black;white;black_discs;white_discs\r\n1;Ana;Bo;33;31\r\n1;Cy;;;\r\n2;Bo;Cy;۵۰;۱۴\r\n2;Ana;;;\r\n";

#[test]
fn a_table_of_results_gives_the_standings_and_the_next_round() {
    let first = json!({ "place": 1, "name": "Ana", "points": 2, "brightwell": 83, "discs": 73 });
    assert_eq!(objects(&["standings", "-"], RESULTS)[0], first);
    assert_eq!(objects(&["standings", "-", "--brightwell", "0.5"], RESULTS)[0]["brightwell"], 66.5);
    let round = objects(&["pair", "-", "--seed", "3"], RESULTS);
    assert_eq!(round, [json!({ "black": "Cy", "white": "Ana" }), json!({ "black": "Bo", "white": null })]);
}

#[test]
fn bad_results_are_named() {
    for (good, bad, parts) in
        [("33;31", "33;32", ["ine 2", "Ana – Bo"]), ("33;31", ";", ["Round 1", "Ana – Bo"])]
    {
        for command in ["standings", "pair"] {
            let run =
                gusheh(&[command, "-"]).write_stdin(RESULTS.replace(good, bad)).assert().failure().stdout("");
            assert_has(&String::from_utf8_lossy(&run.get_output().stderr), &parts);
        }
    }
}

#[test]
fn a_name_that_may_be_misspelt_is_pointed_out() {
    let run = gusheh(&["standings", "-"]).write_stdin(RESULTS.replace("2;Ana", "2;Anna")).assert().success();
    assert_has(&String::from_utf8_lossy(&run.get_output().stderr), &["Round 2", "Anna", "lacks Ana"]);
}

const KEY: &str = "0123456789abcdef0123456789abcdef";

#[tokio::test]
async fn sixteen_players_finish_an_online_event_through_a_no_show_and_a_killed_server() {
    let data = tempfile::tempdir().unwrap();
    let start = || ServerProcess::start(binary(), data.path(), &[], Stdio::null()).unwrap();
    let mut server = start();
    let mut client = Client::new(server.port());
    let event =
        json!({ "format": 1, "settings": { "rounds": 3 }, "entrants": [], "entered": 0, "rounds": [] });
    let play = |wait: u32| json!({ "clock": { "seconds": 600, "increment": 0 }, "dealt": true, "wait_seconds": wait, "is_open": true });
    let hosting = json!({ "event": event, "revision": 0, "play": play(600) });
    let made = client.post("/api/events", Some(KEY), hosting).await.unwrap().accepted().unwrap().json();
    let found =
        client.get(&format!("/api/event-codes/{}", made["code"].as_str().unwrap())).await.unwrap().json();
    let path = format!("/api/events/{}", found["id"].as_str().unwrap());
    let mut tokens = HashMap::new();
    for number in 0..16 {
        let name = format!("player {}", char::from(b'n' + number / 4)) + &"x".repeat(usize::from(number % 4));
        let member = Member::register(&mut client, &name).await.unwrap();
        client
            .post(&format!("{path}/players"), Some(&member.token), json!({}))
            .await
            .unwrap()
            .accepted()
            .unwrap();
        tokens.insert(name, member.token);
    }

    let mut results = String::new();
    for round in 1..=3 {
        // In the last round one player never comes, and is not waited for long.
        let pairing = json!({ "change": { "kind": "pair", "round": round }, "play": play(if round == 3 { 8 } else { 600 }) });
        let paired = client
            .post(&format!("{path}/changes"), Some(KEY), pairing)
            .await
            .unwrap()
            .accepted()
            .unwrap()
            .json();
        let boards = paired["boards"].as_array().unwrap().iter().filter(|board| board["round"] == round);
        let games: Vec<String> =
            boards.map(|board| format!("/api/games/{}", board["game"].as_str().unwrap())).collect();
        assert_eq!(games.len(), 8);
        for (pass, moves) in [2, 20, 60].into_iter().enumerate() {
            for game in games.iter().skip(usize::from(round == 3)) {
                play_on(&mut client, game, &tokens, moves).await;
            }
            if (round, pass) == (2, 1) {
                drop(server);
                server = start();
                client = Client::new(server.port());
            }
        }
        for game in &games {
            results += &result_row(&mut client, game, round).await;
        }
    }

    assert_eq!(results.matches("no-show").count(), 1);
    let computed = objects(&["standings", "-"], &results.replace("no-show", ""));
    let hosted = client.get(&path).await.unwrap().json();
    let line = |row: &Value| {
        (row["name"].to_string(), ["points", "brightwell", "discs"].map(|field| row[field].as_f64()))
    };
    let lines = |rows: &[Value]| rows.iter().map(line).collect::<HashMap<_, _>>();
    assert_eq!(
        (lines(hosted["view"]["standings"].as_array().unwrap()), computed.len()),
        (lines(&computed), 16)
    );
}

fn replayed(seen: &Value) -> Game {
    seen["moves"].as_str().unwrap().parse::<MoveList>().unwrap().replay(Position::default()).unwrap()
}

async fn play_on(client: &mut Client, path: &str, tokens: &HashMap<String, String>, moves: usize) {
    let seen = client.get(path).await.unwrap().json();
    assert_eq!(seen["dealt"], 8);
    let mut game = replayed(&seen);
    for _ in 0..moves {
        let Some(square) = fastrand::choice(Vec::from_iter(game.position().legal_moves())) else { return };
        let mover = game.play(square).unwrap().color().to_string();
        let token = &tokens[seen["players"][mover]["name"].as_str().unwrap()];
        let body = json!({ "number": game.plies().len(), "move": square.to_string() });
        client.post(&format!("{path}/moves"), Some(token), body).await.unwrap().accepted().unwrap();
    }
}

/// From the game alone, once it has ended.
async fn result_row(client: &mut Client, path: &str, round: u32) -> String {
    let seen = loop {
        let seen = client.get(path).await.unwrap().json();
        if seen["status"] != "playing" {
            break seen;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    };
    let name = |color: Color| seen["players"][color.to_string()]["name"].as_str().unwrap();
    let score = replayed(&seen).position().score(Scoring::Official);
    let score = match seen["called_off"].as_str() {
        Some("black") => "0,64no-show".into(),
        Some(_) => "64,0no-show".into(),
        None => format!("{},{}", score.black, score.white),
    };
    format!("{round},{},{},{score}\n", name(Color::Black), name(Color::White))
}
