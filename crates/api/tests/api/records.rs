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

#[test]
fn warnings_the_encoding_and_a_sheets_numbers_reach_the_page() {
    let file = BASE64_STANDARD.encode(b"Black: \xd1\xd6\xc7\nDate: 1403/12/24\nRound: 2\nHello\nf5");
    let named =
        call("records", json!({ "kind": "read", "file": file, "tables": [], "encoding": "windows-1251" }))
            .unwrap();
    let record = &named["games"][0]["record"];
    assert_eq!([&record["players"]["black"], &record["date"], &record["round"]], ["СЦЗ", "2025-03-14", "2"]);
    assert_eq!(
        named["warnings"],
        json!([{ "game": null, "line": 4, "code": "unused-text", "number": 0, "text": "Hello", "board": "" }])
    );

    let sheet =
        read(&format!(",a,b,c,d,e,f\n1,1\n{}", (2..=6).map(|row| format!("{row},\n")).collect::<String>()))
            .unwrap();
    assert_eq!(sheet["problems"][0]["sheet"]["numbers"], json!([[1, "a1"]]));
}

#[test]
fn a_download_of_any_size_is_read_in_parts_wherever_they_are_cut() {
    let games = ["f5d6", WIPEOUT, "f5f6", "e6f4"].map(|moves| record(moves, Value::Null));
    for format in ["pgn", "sgf", "ggf", "transcript"] {
        let text = write(&games.iter().cycle().take(24).collect::<Vec<_>>(), format).unwrap()["text"].take();
        let text = text.as_str().unwrap().replace('\n', "\r\n");
        for step in [3, 4, 5].map(|parts| text.len() / parts) {
            let (mut rest, mut found) = (Some(text.as_bytes()), Vec::new());
            while let Some(bytes) = rest {
                let (file, part) = if bytes.len() > step { (&bytes[..step], "cut") } else { (bytes, "last") };
                let reply = call("records", json!({ "kind": "read", "file": BASE64_STANDARD.encode(file), "tables": [], "part": part })).unwrap();
                assert_eq!([&reply["problems"], &reply["warnings"]], [&json!([]); 2], "{format}");
                found.extend(reply["games"].as_array().unwrap().clone());
                rest = reply["stop"]["bytes"].as_u64().map(|length| &bytes[length as usize..]);
            }
            assert_eq!(json!(found), read(&text).unwrap()["games"], "{format}");
        }
    }
}
