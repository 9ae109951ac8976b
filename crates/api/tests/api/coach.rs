use serde_json::{Value, json};

use crate::{ENDING, WIPEOUT, call, each, game};

fn ending(moves: &str) -> Value {
    json!({ "size": 6, "start": "standard", "setup": ENDING, "moves": moves })
}

fn judge(game: Value) -> Value {
    call("coach", json!({ "kind": "judge", "game": game })).unwrap()["judgement"].take()
}

#[test]
fn the_last_move_is_judged_by_the_solver() {
    let judged = judge(ending("e5"));
    let facts =
        ["color", "move", "best", "score", "bestScore", "loss", "exact", "grade"].map(|key| &judged[key]);
    assert_eq!(json!(facts), json!(["black", "e5", "f1", -8.0, 6.0, 14.0, true, "blunder"]));
    assert_eq!(judged["bestLine"], json!(["f1", "e5", "f6"]));
    let blamed = each(&judged["reasons"], "/move");
    assert!(blamed[0] == "e5" && blamed.as_array().unwrap().iter().all(|square| square == "e5"), "{blamed}");

    assert_eq!(judge(ending("f1"))["grade"], "best");
    assert_eq!(judge(ending("e5f6"))["grade"], "forced");
}

#[test]
fn a_move_after_a_pass_is_put_down_to_the_side_that_made_it() {
    assert_eq!(judge(game("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8c3"))["color"], "white");
}

#[test]
fn a_hint_and_the_scores_agree_on_the_best_move() {
    assert_eq!(call("coach", json!({ "kind": "hint", "game": ending("") })).unwrap()["hint"]["best"], "f1");
    let scores = call("coach", json!({ "kind": "scores", "game": ending(""), "depth": 60 })).unwrap();
    assert_eq!(each(&scores["moves"], "/square"), json!(["f1", "e5"]));
    assert_eq!((each(&scores["moves"], "/score"), &scores["exact"]), (json!([6.0, -8.0]), &json!(true)));

    let opening = call("coach", json!({ "kind": "scores", "game": game("f5"), "depth": 2 })).unwrap();
    assert_eq!(
        (each(&opening["moves"], "/exact"), &opening["depth"]),
        (json!([false, false, false]), &json!(2))
    );
}

#[test]
fn a_summary_of_the_judgements_finds_the_move_that_lost_the_game() {
    let moves = ["e5", "e5f6", "e5f6f1"].map(|moves| judge(ending(moves)));
    let summary = call("coach", json!({ "kind": "summary", "moves": moves })).unwrap()["summary"].take();
    assert_eq!(summary["moments"], json!([1]));
    assert!(summary["accuracy"]["black"].as_f64().unwrap() < 50.0);
}

#[test]
fn refusals_name_their_cause() {
    for (request, code) in [
        (json!({ "kind": "judge", "game": game("") }), "no-move"),
        (json!({ "kind": "judge", "game": game("f5a1") }), "bad-game"),
        (json!({ "kind": "hint", "game": game(WIPEOUT) }), "game-over"),
        (json!({ "kind": "scores", "game": game(WIPEOUT), "depth": 4 }), "game-over"),
        (json!({ "kind": "scores", "game": game(""), "depth": -1 }), "bad-request"),
    ] {
        assert_eq!(call("coach", request).unwrap_err().code(), code);
    }
}
