use serde_json::{Value, json};

use crate::{BLACK_MUST_PASS, PERFECT_SIX, WIPEOUT, assert_has, complaint, objects, printed};

/// Black's f1 wins by 6, and e5 loses by 8.
const ENDING: &str = "OOOOO-OXXOOOOXOXOXOOXOXXOXOX-XXXXXX- X";

fn moves_of(game: &str) -> Vec<Value> {
    objects(&["review", game], "")[0]["moves"].as_array().unwrap().clone()
}

#[test]
fn perfect_play_loses_nothing_once_it_can_be_proven() {
    let moves = moves_of(PERFECT_SIX);
    assert_eq!(moves.len(), 32);
    for (number, judged) in (1..).zip(&moves) {
        assert_eq!(judged["number"], number);
        assert!(!judged["text"].as_str().unwrap().is_empty());
        if 33 - number <= 18 {
            let score = if judged["color"] == "white" { 4 } else { -4 };
            assert_eq!(json!([judged["exact"], judged["loss"], judged["score"]]), json!([true, 0, score]));
            assert_eq!(judged["best"], judged["move"]);
        }
    }
}

#[test]
fn a_pass_is_not_a_move() {
    let moves = moves_of(&format!("{BLACK_MUST_PASS}c3"));
    assert_eq!(
        json!([moves[15]["color"], moves[16]["color"], moves[16]["number"]]),
        json!(["white", "white", 17])
    );
}

#[test]
fn a_wipeout_is_blamed_on_the_move_that_allowed_it() {
    let moves = moves_of(WIPEOUT);
    assert_eq!(
        json!([moves[7]["grade"], moves[7]["reasons"][0]["kind"]]),
        json!(["blunder", "allows-wipeout"])
    );
    assert_eq!(json!([moves[8]["score"].as_f64(), moves[8]["reasons"][0]["kind"]]), json!([64.0, "wipeout"]));
}

#[test]
fn a_set_up_start_is_reviewed_in_words() {
    let game = format!("{ENDING} e5f6f1");
    let text = printed(&["review", &game], "");
    assert_has(
        &text,
        &[
            "1.  Black e5  Blunder: loses 14 discs; best was f1",
            "With perfect play f1 wins by 6, but e5 loses by 8.",
            "Better: f1 e5 f6",
            "The moments that decided the game:",
        ],
    );
    let persian = printed(&["review", &game, "--lang", "fa"], "");
    assert_has(&persian, &["اشتباه بزرگ", "۱۴"]);
    assert!(!persian.contains(['{', '$']), "{persian}");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let review = |threads| objects(&["review", &PERFECT_SIX[..40], "--threads", threads], "");
    assert_eq!(review("1"), review("3"));
}

#[test]
fn each_game_gets_one_object_and_a_position_has_no_moves() {
    let reviews = objects(&["review", "-"], &format!("f5d6\n{ENDING}\n"));
    assert_eq!(
        reviews.iter().map(|review| review["moves"].as_array().unwrap().len()).collect::<Vec<_>>(),
        [2, 0]
    );
    assert_has(&complaint(&["review", "f5d6a1"]), &["a1"]);
}

#[test]
fn dealt_moves_are_not_graded_and_convert_keeps_that_they_were_dealt() {
    let xot = "[Variant \"xot\"]\n\n1. f5 f6 2. f7 d6 3. c5 b6 4. d3 e3 5. b5 *\n";
    for input in [xot.to_owned(), printed(&["convert", "-", "--to", "pgn"], xot)] {
        let review = &objects(&["review", "-"], &input)[0];
        let is_dealt = |judged: &Value| judged["reasons"][0]["kind"] == "dealt" && judged["loss"] == 0.0;
        let dealt: Vec<bool> = review["moves"].as_array().unwrap().iter().map(is_dealt).collect();
        assert_eq!(dealt, [[true; 8].as_slice(), &[false]].concat());
        assert_eq!(review["accuracy"]["white"], Value::Null);
    }
}

#[test]
fn no_loss_is_told_as_more_discs_than_the_board_has() {
    let text = printed(&["review", WIPEOUT], "");
    assert_has(&text, &["White f5  Blunder: turns a win by about", "into a loss by about 64"]);
}

#[test]
fn a_review_ends_in_a_lesson() {
    let game = format!("{ENDING} e5f6f1");
    let lesson = &objects(&["review", &game], "")[0]["lessons"]["black"];
    assert_eq!(json!([lesson["course"], lesson["turn"], lesson["habit"]]), json!(["threw", 1, "corner"]));
    assert_has(
        &printed(&["review", &game], ""),
        &["Black was in the game until move 1", "look at the corners"],
    );
}
