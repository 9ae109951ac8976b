use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::*;

#[test]
fn show_names_the_last_named_position_that_a_game_passed() {
    let shown = objects(&["show", "-"], &format!("f5d6c3d3c4\n\nd3c5e6f5f6c2\n\nf5\n\n{PERFECT_SIX}"));
    let names: Value = shown.iter().map(|game| game["opening"].clone()).collect();
    assert_eq!(names, json!(["Tiger", "Tiger", null, null]));
    assert_has(&printed(&["show", "f5d6c3d3c4"], ""), &["Opening: Tiger"]);
    assert_has(&printed(&["show", "f5d6c3d3c4", "--lang", "fa"], ""), &["ببر", "Tiger"]);
}

#[test]
fn book_scores_every_move_the_best_first_and_says_when_it_cannot() {
    let entries = objects(&["book", "-"], &format!("f5\n\n{BLACK_MUST_PASS}"));
    let moves = entries[0]["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &moves[2]["move"]), (3, &json!("f4")));
    assert!(moves.is_sorted_by(|a, b| a["score"].as_f64() >= b["score"].as_f64()));
    assert_eq!(entries[1]["moves"], json!([]));
    assert_has(&printed(&["book", "f5"], ""), &["White to move", "f4  Parallel Opening"]);
    assert_has(&printed(&["book", BLACK_MUST_PASS], ""), &["not in the book"]);
    assert_has(&printed(&["book", "c2", "--size", "6"], ""), &["8x8"]);
    assert_has(&complaint(&["book", "f5f5"]), &["the square is taken"]);
}

#[test]
fn the_starts_are_games_that_the_other_commands_read() {
    for (size, length) in [("8", 16), ("6", 12)] {
        let starts = objects(&["starts", "--size", size], "");
        let shown = objects(&["show", "-", "--size", size], &printed(&["starts", "--size", size], ""));
        assert_eq!(starts.len(), shown.len());
        for (start, game) in starts.iter().zip(shown) {
            assert_eq!((&start["moves"], game["moves"].as_str().unwrap().len()), (&game["moves"], length));
            assert!(start["score"].as_f64().unwrap().abs() <= 2.0);
        }
    }
}

#[test]
fn review_says_where_each_side_left_the_book() {
    let review = &objects(&["review", "f5d6c3d3c4g6"], "")[0];
    let white = &review["left_book"]["white"];
    assert_eq!((&review["opening"], &review["left_book"]["black"]), (&json!("Tiger"), &json!(null)));
    assert_eq!((&white["number"], &white["move"], &white["best"]), (&json!(6), &json!("g6"), &json!("f4")));
    assert!(white["loss"].as_f64().unwrap() > 6.0);
    let text = printed(&["review", "f5d6c3d3c4g6"], "");
    assert_has(
        &text,
        &["Opening: Tiger", "Black kept to the book", "White left the book at move 6 with g6, which cost"],
    );
}

#[test]
fn the_top_level_plays_from_the_book_unless_told_not_to() {
    // Of the levels' moves, only those from the book come with a score.
    let answer = |flags: &[&str]| {
        let moves = ["F5", "D6", "C3", "D3", "C4", "F4"].map(|square| format!("move {square}\n")).concat();
        let text = printed(&[&["nboard", "--threads", "1", "--hash", "1"], flags].concat(), moves + "go\n");
        text.lines().find_map(|line| line.strip_prefix("=== ")).unwrap().to_owned()
    };
    let scored = |answer: String| !answer.split('/').nth(1).unwrap().is_empty();
    assert!(scored(answer(&["--level", "10"])));
    assert!(scored(answer(&["--move-time", "20"])));
    assert!(!scored(answer(&["--move-time", "20", "--no-book"])));
    assert!(!scored(answer(&["--level", "9"])));
}

#[test]
fn the_top_level_varies_its_openings() {
    let game = "clear_board\nplay black f5\n".to_owned() + &"genmove white\ngenmove black\n".repeat(3);
    let text = printed(&["gtp", "--seed", "1", "--hash", "1", "--move-time", "20"], game.repeat(12));
    let replies: Vec<_> = text.split("\n\n").collect();
    assert!(replies.chunks_exact(8).collect::<BTreeSet<_>>().len() >= 3, "{text}");
}

#[test]
fn dealt_moves_in_the_terminal_cannot_be_undone() {
    let text = printed(&["play", "--two-players", "--dealt", "--seed", "3"], "undo\nquit\n");
    let dealt = text.lines().find_map(|line| line.split_once("Dealt: ")).unwrap().1;
    assert_eq!(dealt.len(), 16);
    assert_has(&text, &[&format!("Moves: {dealt}")]);
    assert_has(&complaint(&["play", "--dealt", "--from", "f5"]), &["cannot be used with"]);
}
