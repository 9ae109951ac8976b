use std::{collections::BTreeSet, time::Duration};

use gusheh_api::Bounds;
use gusheh_engine::Cancel;
use serde_json::{Value, json};

use crate::{WIPEOUT, call, call_within, game};

const TO_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn choose(moves: &str, level: u8, seed: u32) -> Value {
    json!({ "kind": "choose", "game": game(moves), "level": level, "seed": seed })
}

#[test]
fn a_view_has_made_the_forced_pass_and_explains_every_square() {
    let view = call("play", json!({ "kind": "view", "game": game(TO_A_PASS) })).unwrap();
    assert_eq!((&view["turn"], &view["last"]["passed"]), (&json!("white"), &json!(true)));
    let legal: Vec<_> = view["legal"].as_array().unwrap().iter().map(|legal| &legal["square"]).collect();
    assert_eq!(legal, ["c3", "g3", "b4"]);
    assert_eq!(view["illegal"].as_object().unwrap().len(), 61);
}

#[test]
fn the_computer_makes_one_move_and_a_seed_repeats_it() {
    let moves = |seed| call("play", choose("", 1, seed)).unwrap()["game"]["moves"].to_string();
    assert_eq!(moves(3), moves(3));
    assert!((0..16).map(moves).collect::<BTreeSet<_>>().len() > 1);
    assert_eq!(call("play", choose(TO_A_PASS, 4, 0)).unwrap()["movers"].as_array().unwrap().len(), 17);
}

#[test]
fn a_call_that_is_cancelled_or_out_of_time_still_gives_a_move() {
    let cancel = Cancel::default();
    cancel.cancel();
    for bounds in [Bounds::new(Duration::MAX, 0).with_cancel(cancel), Bounds::new(Duration::ZERO, 0)] {
        let view = call_within("play", choose(TO_A_PASS, 10, 0), &bounds).unwrap();
        assert_eq!(view["last"]["color"], "white");
    }
}

#[test]
fn refusals_name_their_cause() {
    for (request, code) in [
        (choose("", 0, 0), "bad-level"),
        (choose("", 11, 0), "bad-level"),
        (choose(WIPEOUT, 10, 0), "game-over"),
        (json!({ "kind": "hint", "game": game(WIPEOUT) }), "game-over"),
        (json!({ "kind": "view", "game": game("f5a1") }), "bad-game"),
        (json!({ "kind": "resign" }), "bad-request"),
    ] {
        assert_eq!(call("play", request).unwrap_err().code(), code);
    }
}
