use base64::{Engine, prelude::BASE64_STANDARD};
use gusheh_api::Error;
use serde_json::{Value, json};

use crate::{WIPEOUT, call, each, game};

fn read(text: &str) -> Result<Value, Error> {
    call("records", json!({ "kind": "read", "file": BASE64_STANDARD.encode(text), "tables": [] }))
}

fn write(games: &[&Value], format: &str) -> Result<Value, Error> {
    call("records", json!({ "kind": "write", "games": games, "format": format }))
}

fn record(moves: &str, result: Value) -> Value {
    let players = json!({ "black": "مریم [1]", "white": "Zoë" });
    json!({ "game": game(moves), "players": players, "event": "Cup", "date": "2021.03.11", "result": result })
}

#[test]
fn games_come_back_whole_from_each_format_that_holds_names() {
    let won = record(
        WIPEOUT,
        json!({ "winner": "black", "reason": "board", "score": { "black": 64, "white": 0 } }),
    );
    let resigned = record("f5d6", json!({ "winner": "white", "reason": "resign", "score": null }));
    for format in ["pgn", "sgf", "ggf"] {
        let file = write(&[&won, &resigned], format).unwrap();
        assert_eq!(file["extension"], format);
        let games = read(file["text"].as_str().unwrap()).unwrap()["games"].take();
        for field in ["/game", "/players", "/event", "/result/winner", "/result/reason"] {
            assert_eq!(
                each(&games, &format!("/record{field}")),
                each(&json!([won, resigned]), field),
                "{format}"
            );
        }
    }
}

#[test]
fn a_file_gets_the_official_score_whatever_the_page_showed() {
    let shown = record(
        WIPEOUT,
        json!({ "winner": "black", "reason": "board", "score": { "black": 13, "white": 0 } }),
    );
    assert!(write(&[&shown], "pgn").unwrap()["text"].as_str().unwrap().contains("[Result \"64-0\"]"));
    assert!(write(&[&shown], "svg").unwrap()["text"].as_str().unwrap().contains("<svg"));
}

#[test]
fn a_bad_game_is_named_and_the_others_are_read() {
    let read = read("f5d6\n\nf5f5\n\nc4e3").unwrap();
    assert_eq!(each(&read["games"], "/record/game/moves"), json!(["f5d6", "c4e3"]));
    assert_eq!(
        read["problems"],
        json!([{ "game": 2, "line": 3, "code": "taken", "number": 2, "text": "f5" }])
    );
}

#[test]
fn refusals_name_their_cause() {
    for (refused, code) in [
        (call("records", json!({ "kind": "read", "file": "not Base64!", "tables": [] })), "bad-request"),
        (read(&"f5d6\n\n".repeat(10_001)), "too-many-records"),
        (write(&[], "svg"), "bad-request"),
        (write(&[&record("f5a1", Value::Null)], "pgn"), "bad-game"),
    ] {
        assert_eq!(refused.unwrap_err().code(), code);
    }
}
