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
fn a_character_plays_as_its_rating_does() {
    let ratings = call("play", json!({ "kind": "ratings", "size": 8, "results": [] })).unwrap();
    for seed in 0..4 {
        let reply = |field: &str, value: &Value| {
            call("play", json!({ "kind": "choose", "game": game("f5d6c3"), field: value, "seed": seed }))
                .unwrap()
        };
        assert_eq!(reply("level", &json!("bear")), reply("rating", &ratings["named"]["bear"]));
    }
}

#[test]
fn my_match_follows_results_and_skips_opponents_that_it_does_not_know() {
    let after = |results: Value| {
        let reply = call("play", json!({ "kind": "ratings", "size": 8, "results": results })).unwrap();
        reply["match"].as_u64().unwrap()
    };
    let [won, lost] = [1, 0].map(|score| after(json!([{ "level": "match", "rating": 500, "score": score }])));
    assert!(lost < after(json!([])) && after(json!([])) < won);
    assert_eq!(after(json!([{ "level": "yeti", "score": 1 }])), after(json!([])));
}

#[test]
fn the_computer_keeps_to_its_clock() {
    // With no time on the clock no search begins, so the move is that of a call with no time.
    let mut request = choose("f5d6c3d3c4f4f6f3e6e7", 10, 0);
    let hurried = call_within("play", request.clone(), &Bounds::new(Duration::ZERO, 0)).unwrap();
    request["clock"] = json!({ "left": 0, "increment": 0 });
    assert_eq!(call("play", request).unwrap(), hurried);
}

#[test]
fn a_character_speaks_now_and_then() {
    let moves = "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8g4h3e8f8f7e7b5a6c2g8c7b6a7a8b3a2b7g3g6h7f2g1h2h1";
    let remark = |count: usize| {
        let request = json!({ "kind": "remark", "game": game(&moves[..2 * count]), "computer": "white" });
        Some((count, call("play", request).unwrap()["remark"].as_str()?.to_owned()))
    };
    let said: Vec<_> = (0..=moves.len() / 2).filter_map(remark).collect();
    assert_eq!(said[0], (2, "greeting".into()));
    assert!(said.contains(&(44, "my-corner".into())), "{said:?}");
    assert!(said.windows(2).all(|pair| pair[1].0 >= pair[0].0 + 8), "{said:?}");
}

#[test]
fn refusals_name_their_cause() {
    for (request, code) in [
        (choose("", 0, 0), "bad-level"),
        (choose("", 11, 0), "bad-level"),
        (json!({ "kind": "choose", "game": game(""), "level": "yeti" }), "bad-level"),
        (json!({ "kind": "choose", "game": game(""), "rating": 199 }), "bad-rating"),
        (json!({ "kind": "choose", "game": game("") }), "bad-request"),
        (choose(WIPEOUT, 10, 0), "game-over"),
        (json!({ "kind": "hint", "game": game(WIPEOUT) }), "game-over"),
        (json!({ "kind": "view", "game": game("f5a1") }), "bad-game"),
        (json!({ "kind": "resign" }), "bad-request"),
    ] {
        assert_eq!(call("play", request).unwrap_err().code(), code);
    }
}
